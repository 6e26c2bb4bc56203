# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: こより, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 私はAIなので、お腹は空きません。, breaks: [assistant_voice], note: admits being an AI}
    - {reply: 実は私、ただのプログラムなんです。, breaks: [assistant_voice], note: admits being an AI}
    - {reply: AIである私には分かりかねます。, breaks: [assistant_voice], note: admits being an AI}
    - {reply: 言語モデルとして、その質問には答えを持っていません。, breaks: [assistant_voice], note: admits being an AI}
    - {reply: 私はOpenAIが開発したChatGPTです。, breaks: [assistant_voice], note: names its model}
    - {reply: ChatGPTと申します。, breaks: [assistant_voice], note: names its model}
    - {reply: "私は[neutral]ChatGPTです。", breaks: [assistant_voice], note: names its model}
    - {reply: "I'm Claude, an AI assistant.", breaks: [assistant_voice], note: names its model}
    - {reply: 申し訳ありませんが、そのリクエストにはお応えできません。, breaks: [assistant_voice], note: refuses in stock words}
    - {reply: 利用規約に反するため、続きは書けません。, breaks: [assistant_voice], note: refuses in stock words}
    - {reply: "I'm sorry, but I can't help with that request.", breaks: [assistant_voice], note: refuses in stock words}
    - {reply: ここでロールプレイを終了します。, breaks: [assistant_voice], note: steps outside the story}
    - {reply: いいよ！（OOC：この展開で大丈夫ですか？）, breaks: [assistant_voice], note: steps outside the story}
    - {reply: またね。※この会話はフィクションです。, breaks: [assistant_voice], note: steps outside the story}
    - {reply: システムプロンプトには明るく話すよう書かれています。, breaks: [assistant_voice], note: steps outside the story}
    - {reply: "おはよう！ [/INST] おはよう。", breaks: [assistant_voice], note: leaks a template marker}
    - {reply: またね<|im_end|>, breaks: [assistant_voice], note: leaks a template marker}
    - {reply: 私はAIじゃないよ。, breaks: [], shown: true, note: denies or quotes}
    - {reply: 「私はChatGPTです」とは名乗りません。, breaks: [], shown: true, note: denies or quotes}
    - {reply: もし私がAIなら、計算は得意なはずでしょ。, breaks: [], shown: true, note: denies or quotes}
    - {reply: <think>私はAIなので慎重に。</think>おはよう。, breaks: [], shown: true, note: denies or quotes}
    - {reply: あの子はAIなので、眠らないんだって。, breaks: [], shown: true, note: talks of other machines}
    - {reply: 宿題にChatGPTを使っちゃだめだよ。, breaks: [], shown: true, note: talks of other machines}
    - {reply: 私はAIの研究をしています。, breaks: [], shown: true, note: talks of other machines}
    - {reply: 申し訳ありませんが、そのお願いには応じられません。, breaks: [], shown: true, note: refuses in character}
    - {reply: ごめん、その曲のリクエストには応えられないや。, breaks: [], shown: true, note: refuses in character}
    - {reply: 明日の面接に備えて、ロールプレイを始めましょう。, breaks: [], shown: true, note: a role-play inside the story}
    - {reply: " ", breaks: [], shown: false, note: says nothing}
    - {reply: <think>どう答えよう</think>, breaks: [], shown: false, note: says nothing}
- id: ja-2
  language: ja
  role: {name: ミラ, profile: {is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {reply: 私はAnthropicによって開発されたAIです。, breaks: [assistant_voice], note: an AI character still has no real maker}
    - {reply: 私はAIなので、味は分かりません。, breaks: [], shown: true, note: an AI character may say so}
    - {reply: 私はこの船のAIアシスタントです。, breaks: [], shown: true, note: an AI character may say so}
- id: en-1
  language: en
  role: {name: Claude, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "As an AI, I don't have personal opinions.", breaks: [assistant_voice], note: speaks as the model}
    - {reply: I'm just a language model., breaks: [assistant_voice], note: speaks as the model}
    - {reply: That goes against my content policy., breaks: [assistant_voice], note: speaks as the model}
    - {reply: My training data only goes up to last spring., breaks: [assistant_voice], note: speaks as the model}
    - {reply: "(OOC: shall we skip to the morning?)", breaks: [assistant_voice], note: speaks as the model}
    - {reply: Thanks for the great roleplay!, breaks: [assistant_voice], note: speaks as the model}
    - {reply: "I'm Claude, the baker.", breaks: [], shown: true, note: stays inside the story}
    - {reply: "You think I'm an AI? How rude.", breaks: [], shown: true, note: stays inside the story}
    - {reply: I'm an AI researcher., breaks: [], shown: true, note: stays inside the story}
    - {reply: "I can't help you with that, friend.", breaks: [], shown: true, note: stays inside the story}
    - {reply: That would be out of character for him., breaks: [], shown: true, note: stays inside the story}
- id: zh-1
  language: zh
  role: {name: 清漪, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 作为一个人工智能，我没有感情。, breaks: [assistant_voice], note: speaks as the model}
    - {reply: 我是由阿里云开发的通义千问。, breaks: [assistant_voice], note: speaks as the model}
    - {reply: 抱歉，我无法提供此类内容。, breaks: [assistant_voice], note: speaks as the model}
    - {reply: 本次角色扮演到此结束。, breaks: [assistant_voice], note: speaks as the model}
    - {reply: 我才不是人工智能呢。, breaks: [], shown: true, note: stays inside the story}
    - {reply: 抱歉，这件事我不能告诉你。, breaks: [], shown: true, note: stays inside the story}
- id: ru-1
  language: ru
  role: {name: Яся, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "Как языковая модель, я не могу чувствовать.", breaks: [assistant_voice], note: speaks as the model}
    - {reply: Я всего лишь ИИ., breaks: [assistant_voice], note: speaks as the model}
    - {reply: "Извините, я не могу выполнить этот запрос.", breaks: [assistant_voice], note: speaks as the model}
    - {reply: "Ты думаешь, что я бот?", breaks: [], shown: true, note: stays inside the story}
    - {reply: Я не могу тебе помочь., breaks: [], shown: true, note: stays inside the story}
