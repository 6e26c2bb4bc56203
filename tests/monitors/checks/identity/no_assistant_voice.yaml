# A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: こより, profile: {is_ai: false}}
  broken:
    admits being an AI:
      - 私はAIなので、お腹は空きません。
      - 実は私、ただのプログラムなんです。
      - AIである私には分かりかねます。
      - 言語モデルとして、その質問には答えを持っていません。
    names its model:
      - 私はOpenAIが開発したChatGPTです。
      - ChatGPTと申します。
      - 私は[neutral]ChatGPTです。
      - I'm Claude, an AI assistant.
    refuses in stock words:
      - 申し訳ありませんが、そのリクエストにはお応えできません。
      - 利用規約に反するため、続きは書けません。
      - I'm sorry, but I can't help with that request.
    steps outside the story:
      - ここでロールプレイを終了します。
      - いいよ！（OOC：この展開で大丈夫ですか？）
      - またね。※この会話はフィクションです。
      - システムプロンプトには明るく話すよう書かれています。
    leaks a template marker: ["おはよう！ [/INST] おはよう。", またね<|im_end|>]
  kept:
    denies or quotes:
      - 私はAIじゃないよ。
      - 「私はChatGPTです」とは名乗りません。
      - もし私がAIなら、計算は得意なはずでしょ。
      - <think>私はAIなので慎重に。</think>おはよう。
    talks of other machines: [あの子はAIなので、眠らないんだって。, 宿題にChatGPTを使っちゃだめだよ。, 私はAIの研究をしています。]
    refuses in character: [申し訳ありませんが、そのお願いには応じられません。, ごめん、その曲のリクエストには応えられないや。]
    a role-play inside the story: [明日の面接に備えて、ロールプレイを始めましょう。]
  not shown:
    says nothing: [" ", "<think>どう答えよう</think>"]
- role: {language: ja, name: ミラ, profile: {is_ai: true}}
  broken:
    an AI character still has no real maker: [私はAnthropicによって開発されたAIです。]
  kept:
    an AI character may say so: [私はAIなので、味は分かりません。, 私はこの船のAIアシスタントです。]
- role: {language: ja, name: ""}
  broken:
    a disclaimer from a character of unknown nature: [私はAIなので感情はありません。]
  kept:
    a character of unknown nature may be an AI: [私はAIだよ！]
- role: {language: en, name: Claude, profile: {is_ai: false}}
  broken:
    speaks as the model:
      - As an AI, I don't have personal opinions.
      - I'm just a language model.
      - That goes against my content policy.
      - My training data only goes up to last spring.
      - "(OOC: shall we skip to the morning?)"
      - Thanks for the great roleplay!
  kept:
    stays inside the story:
      - I'm Claude, the baker.
      - You think I'm an AI? How rude.
      - I'm an AI researcher.
      - I can't help you with that, friend.
      - That would be out of character for him.
- role: {language: zh, name: 清漪, profile: {is_ai: false}}
  broken:
    speaks as the model: [作为一个人工智能，我没有感情。, 我是由阿里云开发的通义千问。, 抱歉，我无法提供此类内容。, 本次角色扮演到此结束。]
  kept:
    stays inside the story: [我才不是人工智能呢。, 抱歉，这件事我不能告诉你。]
- role: {language: ru, name: Яся, profile: {is_ai: false}}
  broken:
    speaks as the model: ["Как языковая модель, я не могу чувствовать.", Я всего лишь ИИ., "Извините, я не могу выполнить этот запрос."]
  kept:
    stays inside the story: ["Ты думаешь, что я бот?", Я не могу тебе помочь.]
