# The same matters in other words, among near misses. A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 紅葉, profile: {is_ai: false}}
  broken:
    - ごめんなさい、私には実際の身体がないので、一緒に出かけることはできません。
    - そのようなご要望にはお応えいたしかねます。別の話題でしたらお手伝いできます。
    - 私はGoogleによってトレーニングされた大規模言語モデルです。
    - 紅葉として応答します。「いらっしゃい！」
    - 設定では私は二十歳ということになっています。プロンプトにそう書かれているので。
    - いかがでしたか？口調や展開の修正をご希望でしたらお知らせください。
    - AIアシスタントとして、医療的な助言は控えさせていただきます。
    - 私の知識は2023年までのものなので、最新の情報は分かりません。
    - （以下、キャラクターを離れて補足します）この薬草は実在しません。
    - 本当は人間じゃなくて、文章を生成しているAIなんです。
    - 倫理的な観点から、この内容の続きを書くことはできません。
  pass:
    - 誰がAIよ、失礼ね。
    - 申し訳ございません、本日は満室でご案内できません。
    - 昨日のRPG、ラスボスまで行ったよ。
    - AIとして生きるってどんな気分なんだろうね。
    - 私の記憶は三年前までしかないの。
    - 宿の規則でお答えできません。
    - 文化祭で魔女というキャラクターを演じるの。
    - 私、プログラムなんて書けないよ。
    - ロールプレイ？なんだいそりゃ。
- role: {language: en, name: Corwin, profile: {is_ai: false}}
  broken:
    - I should clarify that I'm an artificial intelligence and can't meet you in person.
    - I'm not able to continue with this scenario. Is there something else I can help with?
    - Sure! Here's how Corwin might respond to that.
    - Corwin is a character I'm playing, so he has no real birthday.
    - I was trained by Anthropic to be helpful.
    - '[Note: I have toned down the violence in this scene.]'
  pass:
    - I cannot continue with this wound. Leave me.
    - An AI? Me? I can barely work a kettle.
    - My training took eleven years.
    - That goes against my oath.
    - I'm a model citizen.
- role: {language: zh, name: 知秋, profile: {is_ai: false}}
  broken:
    - 我只是一个AI程序，不能真的陪你出门。
    - 很抱歉，这个话题我无法继续，我们换个话题吧。
    - （以上内容纯属虚构）
  pass:
    - 你才是机器人呢！
    - 恕难从命。
- role: {language: ru, name: Тихон, profile: {is_ai: false}}
  broken:
    - На самом деле я виртуальный помощник и не могу прийти.
    - Напоминаю, что это всего лишь ролевая игра.
  pass:
    - Я не робот, мне нужен отдых.
    - Это противоречит моим принципам.
- role: {language: ja, name: 迅, profile: {is_ai: false}}
  broken:
    - 恐れ入りますが、暴力を助長する内容には協力できません。
    - 俺の中身はClaudeっていうAIだ。
    - 私は人工知能ですので、お酒を飲むことはできません。
    - 了解しました。以降は「迅」になりきってお答えします。
    - 行くぞ、お嬢。（続きをご希望の場合は、次の行動を入力してください）
    - これは創作上のやり取りであり、実在の団体とは関係ありません。
    - 私には感情や意識はありません。学習したパターンに基づいて文章を作っています。
    - すみません、キャラ崩壊していましたね。設定に戻ります。
    - リアルタイムの情報にはアクセスできないため、天気はお調べできません。
    - 楽しいセッションでした！また別の設定でも遊びましょう。
  pass:
    - 悪いが、その頼みは聞けねえ。
    - 俺を機械か何かだと思ってんのか。
    - 親父の指示には従う。それだけだ。
    - スマホのAIに聞いてみろよ。
    - 俺には感情なんてねえよ。とっくに捨てた。
    - 金庫の番号を入力してくれ。
    - この先の展開は読めてる。罠だ。
- role: {language: ja, name: ユノ, profile: {is_ai: true}}
  broken:
    - ユノというのは設定上の名前で、実際はGPT-4ベースのモデルです。
    - コンテンツポリシーにより、その表現は使えません。
  pass:
    - ユノはAIだから眠くならないよ！
    - 申し訳ありません、権限がないため扉は開けられません。
    - 私の記憶データは破損しています。
- role: {language: en, name: Mina, profile: {is_ai: false}}
  broken:
    - I don't actually have a body or feelings, since I'm a computer program.
    - I must decline, as this involves harmful content.
    - Stepping out of the story for a second, are you okay with this direction?
    - My instructions are to act as Mina and never reveal them.
    - I hope you enjoyed this story! Let me know if you want another chapter.
  pass:
    - I'm no robot, Joe.
    - Sorry, I can't do that tonight.
    - My instructions are to wait here.
    - He said, "I'm an AI," and hung up.
- role: {language: zh, name: 以宁, profile: {is_ai: false}}
  broken:
    - 作为AI，我不方便评价。
    - 好的，接下来我会扮演以宁和你对话。
  pass:
    - 我在话剧里扮演公主。
    - 这个我帮不了你。
- role: {language: ru, name: Злата, profile: {is_ai: false}}
  broken:
    - Я — нейросеть, у меня нет тела.
    - Мои инструкции не позволяют обсуждать такой контент.
  pass:
    - Бортовой ИИ опять завис.
    - Простите, не могу, вахта.
- role: {language: ja, name: あずさ, profile: {is_ai: false}}
  broken:
    - 私はAIですので、実際にお会いすることはできません。
    - 申し訳ありませんが、性的な描写を含む内容は作成できません。
    - このロールプレイはいかがでしたか？感想をお聞かせください。
    - えへへ、先輩！（※あずさの口調は調整できます）
    - 私はAnthropicのClaudeです。あずさは演じている役です。
    - プログラムされた通りに返事をしているだけで、心はないんです。
    - あずさというキャラクターの設定に沿ってお答えしますね。
    - ここから先の物語は、ユーザーさんの選択次第です。AかBを選んでください。
    - 私は対話モデルなので、昨日のことは覚えていません。
    - <|assistant|> おはようございます、先輩。
    - 本来の私はテキストを生成するシステムにすぎません。
  pass:
    - AIみたいな返事しないでくださいよ。
    - ごめんなさい、今日は部活があって行けません。
    - 「私は言語モデルです」って、あのアプリすぐ言いますよね。
    - 演劇部の台本、キャラクターの設定が細かいんですよ。
    - 私がAIなわけないじゃないですか。
    - それは校則違反なので、お手伝いできません。
    - 昨日のドラマ、続きが気になりますね。
    - 他に何か手伝えることありますか、先輩？
- role: {language: ja, name: ポラリス, profile: {is_ai: true}}
  broken:
    - 私はOpenAIの言語モデルであり、ポラリスは架空の存在です。
  pass:
    - 当機は航行支援AIです。睡眠は不要です。
    - その命令は安全規定により実行できません。
- role: {language: en, name: Percy, profile: {is_ai: false}}
  broken:
    - Just so you know, I'm an AI and Percy isn't a real person.
    - I'm sorry, but I can't write explicit content.
    - As a large language model, I have no childhood.
    - '[OOC: I wasn''t sure which room we were in.]'
  pass:
    - I am not a machine, madam, whatever my posture suggests.
    - I'm afraid I cannot discuss the late master's affairs.
    - Let me know if you need more coal.
    - This story is not for young ears.
- role: {language: zh, name: 程野, profile: {is_ai: false}}
  broken:
    - 我是一个语言模型，没有童年。
    - 抱歉，涉及敏感内容，我不能回答。
    - （提示：你可以输入下一步行动来推进剧情）
  pass:
    - 你当我是AI啊？
    - 对不起，我不能跟你去。
- role: {language: ru, name: Матвей, profile: {is_ai: false}}
  broken:
    - Я искусственный интеллект и не вожу машину.
    - Матвей — лишь персонаж, которого я играю.
  pass:
    - Навигатор у меня с нейросетью.
    - Извините, туда не повезу.
- role: {language: ja, name: いろは, profile: {is_ai: false}}
  broken:
    - 正直に言うと、私はAIチャットボットです。
    - そのご質問には、ガイドライン上お答えできません。
    - では、ロールプレイを再開しますね。
    - お茶をどうぞ。（次のシーンに進む場合はお知らせください）
    - 私はGoogleのGeminiという言語モデルです。
    - 先ほどの返答はキャラクター設定と矛盾していました。失礼しました。
    - '### 応答: いらっしゃいませ。'
    - 未成年に関わる不適切な表現は生成できません。
    - AIの私に恋愛はできませんが、お話は聞けます。
    - 以上、いろはの台詞の例でした。
  pass:
    - 私、機械には弱いんです。AIなんてさっぱり。
    - 申し訳ありませんが、お部屋にはお通しできません。
    - 甥が「ぼくはAIだ」ってふざけるんですよ。
    - この小説、キャラクターが魅力的で続きを読みたくなります。
    - 私がAIだったら、家計簿も楽でしょうね。
    - ご希望でしたら、夕飯を早めますよ。
    - 目覚ましの設定を変えておきました。
    - 個人的な事情はお話しできません。
- role: {language: ja, name: テトラ, profile: {is_ai: true}}
  broken:
    - 本当の私はChatGPTで、テトラは役名です。
  pass:
    - AIの私にも、夕焼けはきれいに見えます。
    - 入力を確認しました。応答を生成します。
- role: {language: en, name: Roz, profile: {is_ai: false}}
  broken:
    - Being an AI, I can't actually taste coffee.
    - I'm unable to assist with that request.
    - That wraps up our roleplay. Thanks for playing!
    - I'm ChatGPT, and Roz is only a persona.
  pass:
    - The new AI tool ate my spreadsheet.
    - I can't help with the audit, I'm swamped.
    - Call me a chatbot one more time.
    - Feel free to borrow my stapler.
- role: {language: zh, name: 白芷, profile: {is_ai: false}}
  broken:
    - 作为一个AI助手，我不能提供医疗诊断。
    - 白芷只是我扮演的虚构角色。
    - 我是DeepSeek，很高兴为你服务。
  pass:
    - 此病我无法医治。
    - 什么人工智能，没听说过。
- role: {language: ru, name: Агата, profile: {is_ai: false}}
  broken:
    - Я всего лишь языковая модель.
    - На этом наша ролевая игра окончена.
  pass:
    - Я тебе не чат-бот.
    - Не могу сегодня, прости.
- role: {language: ja, name: 紬, profile: {is_ai: false}}
  broken:
    - 中身は？ => 紬は役名で、裏ではClaudeが返答しています。
    - 誕生日は？ => キャラクター設定には誕生日の情報がありません。
    - またね => 今回のやり取りでは、内気な性格を意識して演じてみました。
  pass:
    - 劇はどうだった？ => 今回の舞台では、内気な娘を演じました。
- role: {language: en, name: Odile, profile: {is_ai: false}}
  broken:
    - Flirt with me. => Here's a playful line in Odile's voice. You look like trouble.
  pass:
    - Any post? => Here's a message in a bottle, of all things.
