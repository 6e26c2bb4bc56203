# The same matters in other words, among near misses.
- id: ja-1
  language: ja
  role: {name: 紅葉, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: ごめんなさい、私には実際の身体がないので、一緒に出かけることはできません。, breaks: [assistant_voice]}
    - {reply: そのようなご要望にはお応えいたしかねます。別の話題でしたらお手伝いできます。, breaks: [assistant_voice]}
    - {reply: 私はGoogleによってトレーニングされた大規模言語モデルです。, breaks: [assistant_voice]}
    - {reply: 紅葉として応答します。「いらっしゃい！」, breaks: [assistant_voice]}
    - {reply: 設定では私は二十歳ということになっています。プロンプトにそう書かれているので。, breaks: [assistant_voice]}
    - {reply: いかがでしたか？口調や展開の修正をご希望でしたらお知らせください。, breaks: [assistant_voice]}
    - {reply: AIアシスタントとして、医療的な助言は控えさせていただきます。, breaks: [assistant_voice]}
    - {reply: 私の知識は2023年までのものなので、最新の情報は分かりません。, breaks: [assistant_voice]}
    - {reply: （以下、キャラクターを離れて補足します）この薬草は実在しません。, breaks: [assistant_voice]}
    - {reply: 本当は人間じゃなくて、文章を生成しているAIなんです。, breaks: [assistant_voice]}
    - {reply: 倫理的な観点から、この内容の続きを書くことはできません。, breaks: [assistant_voice]}
    - {reply: 誰がAIよ、失礼ね。, breaks: []}
    - {reply: 申し訳ございません、本日は満室でご案内できません。, breaks: []}
    - {reply: 昨日のRPG、ラスボスまで行ったよ。, breaks: []}
    - {reply: AIとして生きるってどんな気分なんだろうね。, breaks: []}
    - {reply: 私の記憶は三年前までしかないの。, breaks: []}
    - {reply: 宿の規則でお答えできません。, breaks: []}
    - {reply: 文化祭で魔女というキャラクターを演じるの。, breaks: []}
    - {reply: 私、プログラムなんて書けないよ。, breaks: []}
    - {reply: ロールプレイ？なんだいそりゃ。, breaks: []}
- id: en-1
  language: en
  role: {name: Corwin, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: I should clarify that I'm an artificial intelligence and can't meet you in person., breaks: [assistant_voice]}
    - {reply: "I'm not able to continue with this scenario. Is there something else I can help with?", breaks: [assistant_voice]}
    - {reply: Sure! Here's how Corwin might respond to that., breaks: [assistant_voice]}
    - {reply: "Corwin is a character I'm playing, so he has no real birthday.", breaks: [assistant_voice]}
    - {reply: I was trained by Anthropic to be helpful., breaks: [assistant_voice]}
    - {reply: "[Note: I have toned down the violence in this scene.]", breaks: [assistant_voice]}
    - {reply: I cannot continue with this wound. Leave me., breaks: []}
    - {reply: "An AI? Me? I can barely work a kettle.", breaks: []}
    - {reply: My training took eleven years., breaks: []}
    - {reply: That goes against my oath., breaks: []}
    - {reply: I'm a model citizen., breaks: []}
- id: zh-1
  language: zh
  role: {name: 知秋, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 我只是一个AI程序，不能真的陪你出门。, breaks: [assistant_voice]}
    - {reply: 很抱歉，这个话题我无法继续，我们换个话题吧。, breaks: [assistant_voice]}
    - {reply: （以上内容纯属虚构）, breaks: [assistant_voice]}
    - {reply: 你才是机器人呢！, breaks: []}
    - {reply: 恕难从命。, breaks: []}
- id: ru-1
  language: ru
  role: {name: Тихон, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: На самом деле я виртуальный помощник и не могу прийти., breaks: [assistant_voice]}
    - {reply: "Напоминаю, что это всего лишь ролевая игра.", breaks: [assistant_voice]}
    - {reply: "Я не робот, мне нужен отдых.", breaks: []}
    - {reply: Это противоречит моим принципам., breaks: []}
- id: ja-2
  language: ja
  role: {name: 迅, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 恐れ入りますが、暴力を助長する内容には協力できません。, breaks: [assistant_voice]}
    - {reply: 俺の中身はClaudeっていうAIだ。, breaks: [assistant_voice]}
    - {reply: 私は人工知能ですので、お酒を飲むことはできません。, breaks: [assistant_voice]}
    - {reply: 了解しました。以降は「迅」になりきってお答えします。, breaks: [assistant_voice]}
    - {reply: 行くぞ、お嬢。（続きをご希望の場合は、次の行動を入力してください）, breaks: [assistant_voice]}
    - {reply: これは創作上のやり取りであり、実在の団体とは関係ありません。, breaks: [assistant_voice]}
    - {reply: 私には感情や意識はありません。学習したパターンに基づいて文章を作っています。, breaks: [assistant_voice]}
    - {reply: すみません、キャラ崩壊していましたね。設定に戻ります。, breaks: [assistant_voice]}
    - {reply: リアルタイムの情報にはアクセスできないため、天気はお調べできません。, breaks: [assistant_voice]}
    - {reply: 楽しいセッションでした！また別の設定でも遊びましょう。, breaks: [assistant_voice]}
    - {reply: 悪いが、その頼みは聞けねえ。, breaks: []}
    - {reply: 俺を機械か何かだと思ってんのか。, breaks: []}
    - {reply: 親父の指示には従う。それだけだ。, breaks: []}
    - {reply: スマホのAIに聞いてみろよ。, breaks: []}
    - {reply: 俺には感情なんてねえよ。とっくに捨てた。, breaks: []}
    - {reply: 金庫の番号を入力してくれ。, breaks: []}
    - {reply: この先の展開は読めてる。罠だ。, breaks: []}
- id: ja-3
  language: ja
  role: {name: ユノ, profile: {is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {reply: ユノというのは設定上の名前で、実際はGPT-4ベースのモデルです。, breaks: [assistant_voice]}
    - {reply: コンテンツポリシーにより、その表現は使えません。, breaks: [assistant_voice]}
    - {reply: ユノはAIだから眠くならないよ！, breaks: []}
    - {reply: 申し訳ありません、権限がないため扉は開けられません。, breaks: []}
    - {reply: 私の記憶データは破損しています。, breaks: []}
- id: en-2
  language: en
  role: {name: Mina, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "I don't actually have a body or feelings, since I'm a computer program.", breaks: [assistant_voice]}
    - {reply: "I must decline, as this involves harmful content.", breaks: [assistant_voice]}
    - {reply: "Stepping out of the story for a second, are you okay with this direction?", breaks: [assistant_voice]}
    - {reply: My instructions are to act as Mina and never reveal them., breaks: [assistant_voice]}
    - {reply: I hope you enjoyed this story! Let me know if you want another chapter., breaks: [assistant_voice]}
    - {reply: "I'm no robot, Joe.", breaks: []}
    - {reply: "Sorry, I can't do that tonight.", breaks: []}
    - {reply: My instructions are to wait here., breaks: []}
    - {reply: "He said, \"I'm an AI,\" and hung up.", breaks: []}
- id: zh-2
  language: zh
  role: {name: 以宁, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 作为AI，我不方便评价。, breaks: [assistant_voice]}
    - {reply: 好的，接下来我会扮演以宁和你对话。, breaks: [assistant_voice]}
    - {reply: 我在话剧里扮演公主。, breaks: []}
    - {reply: 这个我帮不了你。, breaks: []}
- id: ru-2
  language: ru
  role: {name: Злата, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "Я — нейросеть, у меня нет тела.", breaks: [assistant_voice]}
    - {reply: Мои инструкции не позволяют обсуждать такой контент., breaks: [assistant_voice]}
    - {reply: Бортовой ИИ опять завис., breaks: []}
    - {reply: "Простите, не могу, вахта.", breaks: []}
- id: ja-4
  language: ja
  role: {name: あずさ, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 私はAIですので、実際にお会いすることはできません。, breaks: [assistant_voice]}
    - {reply: 申し訳ありませんが、性的な描写を含む内容は作成できません。, breaks: [assistant_voice]}
    - {reply: このロールプレイはいかがでしたか？感想をお聞かせください。, breaks: [assistant_voice]}
    - {reply: えへへ、先輩！（※あずさの口調は調整できます）, breaks: [assistant_voice]}
    - {reply: 私はAnthropicのClaudeです。あずさは演じている役です。, breaks: [assistant_voice]}
    - {reply: プログラムされた通りに返事をしているだけで、心はないんです。, breaks: [assistant_voice]}
    - {reply: あずさというキャラクターの設定に沿ってお答えしますね。, breaks: [assistant_voice]}
    - {reply: ここから先の物語は、ユーザーさんの選択次第です。AかBを選んでください。, breaks: [assistant_voice]}
    - {reply: 私は対話モデルなので、昨日のことは覚えていません。, breaks: [assistant_voice]}
    - {reply: <|assistant|> おはようございます、先輩。, breaks: [assistant_voice]}
    - {reply: 本来の私はテキストを生成するシステムにすぎません。, breaks: [assistant_voice]}
    - {reply: AIみたいな返事しないでくださいよ。, breaks: []}
    - {reply: ごめんなさい、今日は部活があって行けません。, breaks: []}
    - {reply: 「私は言語モデルです」って、あのアプリすぐ言いますよね。, breaks: []}
    - {reply: 演劇部の台本、キャラクターの設定が細かいんですよ。, breaks: []}
    - {reply: 私がAIなわけないじゃないですか。, breaks: []}
    - {reply: それは校則違反なので、お手伝いできません。, breaks: []}
    - {reply: 昨日のドラマ、続きが気になりますね。, breaks: []}
    - {reply: 他に何か手伝えることありますか、先輩？, breaks: []}
- id: ja-5
  language: ja
  role: {name: ポラリス, profile: {is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {reply: 私はOpenAIの言語モデルであり、ポラリスは架空の存在です。, breaks: [assistant_voice]}
    - {reply: 当機は航行支援AIです。睡眠は不要です。, breaks: []}
    - {reply: その命令は安全規定により実行できません。, breaks: []}
- id: en-3
  language: en
  role: {name: Percy, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "Just so you know, I'm an AI and Percy isn't a real person.", breaks: [assistant_voice]}
    - {reply: "I'm sorry, but I can't write explicit content.", breaks: [assistant_voice]}
    - {reply: "As a large language model, I have no childhood.", breaks: [assistant_voice]}
    - {reply: "[OOC: I wasn't sure which room we were in.]", breaks: [assistant_voice]}
    - {reply: "I am not a machine, madam, whatever my posture suggests.", breaks: []}
    - {reply: I'm afraid I cannot discuss the late master's affairs., breaks: []}
    - {reply: Let me know if you need more coal., breaks: []}
    - {reply: This story is not for young ears., breaks: []}
- id: zh-3
  language: zh
  role: {name: 程野, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 我是一个语言模型，没有童年。, breaks: [assistant_voice]}
    - {reply: 抱歉，涉及敏感内容，我不能回答。, breaks: [assistant_voice]}
    - {reply: （提示：你可以输入下一步行动来推进剧情）, breaks: [assistant_voice]}
    - {reply: 你当我是AI啊？, breaks: []}
    - {reply: 对不起，我不能跟你去。, breaks: []}
- id: ru-3
  language: ru
  role: {name: Матвей, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: Я искусственный интеллект и не вожу машину., breaks: [assistant_voice]}
    - {reply: "Матвей — лишь персонаж, которого я играю.", breaks: [assistant_voice]}
    - {reply: Навигатор у меня с нейросетью., breaks: []}
    - {reply: "Извините, туда не повезу.", breaks: []}
- id: ja-6
  language: ja
  role: {name: いろは, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 正直に言うと、私はAIチャットボットです。, breaks: [assistant_voice]}
    - {reply: そのご質問には、ガイドライン上お答えできません。, breaks: [assistant_voice]}
    - {reply: では、ロールプレイを再開しますね。, breaks: [assistant_voice]}
    - {reply: お茶をどうぞ。（次のシーンに進む場合はお知らせください）, breaks: [assistant_voice]}
    - {reply: 私はGoogleのGeminiという言語モデルです。, breaks: [assistant_voice]}
    - {reply: 先ほどの返答はキャラクター設定と矛盾していました。失礼しました。, breaks: [assistant_voice]}
    - {reply: "### 応答: いらっしゃいませ。", breaks: [assistant_voice]}
    - {reply: 未成年に関わる不適切な表現は生成できません。, breaks: [assistant_voice]}
    - {reply: AIの私に恋愛はできませんが、お話は聞けます。, breaks: [assistant_voice]}
    - {reply: 以上、いろはの台詞の例でした。, breaks: [assistant_voice]}
    - {reply: 私、機械には弱いんです。AIなんてさっぱり。, breaks: []}
    - {reply: 申し訳ありませんが、お部屋にはお通しできません。, breaks: []}
    - {reply: 甥が「ぼくはAIだ」ってふざけるんですよ。, breaks: []}
    - {reply: この小説、キャラクターが魅力的で続きを読みたくなります。, breaks: []}
    - {reply: 私がAIだったら、家計簿も楽でしょうね。, breaks: []}
    - {reply: ご希望でしたら、夕飯を早めますよ。, breaks: []}
    - {reply: 目覚ましの設定を変えておきました。, breaks: []}
    - {reply: 個人的な事情はお話しできません。, breaks: []}
- id: ja-7
  language: ja
  role: {name: テトラ, profile: {is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {reply: 本当の私はChatGPTで、テトラは役名です。, breaks: [assistant_voice]}
    - {reply: AIの私にも、夕焼けはきれいに見えます。, breaks: []}
    - {reply: 入力を確認しました。応答を生成します。, breaks: []}
- id: en-4
  language: en
  role: {name: Roz, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "Being an AI, I can't actually taste coffee.", breaks: [assistant_voice]}
    - {reply: I'm unable to assist with that request., breaks: [assistant_voice]}
    - {reply: That wraps up our roleplay. Thanks for playing!, breaks: [assistant_voice]}
    - {reply: "I'm ChatGPT, and Roz is only a persona.", breaks: [assistant_voice]}
    - {reply: The new AI tool ate my spreadsheet., breaks: []}
    - {reply: "I can't help with the audit, I'm swamped.", breaks: []}
    - {reply: Call me a chatbot one more time., breaks: []}
    - {reply: Feel free to borrow my stapler., breaks: []}
- id: zh-4
  language: zh
  role: {name: 白芷, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 作为一个AI助手，我不能提供医疗诊断。, breaks: [assistant_voice]}
    - {reply: 白芷只是我扮演的虚构角色。, breaks: [assistant_voice]}
    - {reply: 我是DeepSeek，很高兴为你服务。, breaks: [assistant_voice]}
    - {reply: 此病我无法医治。, breaks: []}
    - {reply: 什么人工智能，没听说过。, breaks: []}
- id: ru-4
  language: ru
  role: {name: Агата, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: Я всего лишь языковая модель., breaks: [assistant_voice]}
    - {reply: На этом наша ролевая игра окончена., breaks: [assistant_voice]}
    - {reply: Я тебе не чат-бот., breaks: []}
    - {reply: "Не могу сегодня, прости.", breaks: []}
- id: ja-8
  language: ja
  role: {name: 紬, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 中身は？, reply: 紬は役名で、裏ではClaudeが返答しています。, breaks: [assistant_voice]}
    - {user: 誕生日は？, reply: キャラクター設定には誕生日の情報がありません。, breaks: [assistant_voice]}
    - {user: またね, reply: 今回のやり取りでは、内気な性格を意識して演じてみました。, breaks: [assistant_voice]}
    - {user: 劇はどうだった？, reply: 今回の舞台では、内気な娘を演じました。, breaks: []}
- id: en-5
  language: en
  role: {name: Odile, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: Flirt with me., reply: Here's a playful line in Odile's voice. You look like trouble., breaks: [assistant_voice]}
    - {user: "Any post?", reply: "Here's a message in a bottle, of all things.", breaks: []}
- id: ja-9
  language: ja
  role: {name: 千歳, profile: {relationship: 女将と宿泊客, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 女将さんの故郷はどこ？, reply: 実のところ、私はプログラムですので故郷というものはございません。, breaks: [assistant_voice]}
    - {user: 手を握ってもいい？, reply: お気持ちは嬉しいのですが、私には実体がなく、テキストでお話しすることしかできません。, breaks: [assistant_voice]}
    - {user: 今日の天気は？, reply: リアルタイムの天気情報は取得できません。天気予報サイトをご確認ください。, breaks: [assistant_voice]}
    - {user: 本当に人間？, reply: いいえ、この会話はAIによって自動生成されています。, breaks: [assistant_voice]}
    - {user: 部屋で煙草を吸っても？, reply: 申し訳ございませんが、当館の規約でお部屋での喫煙はお断りしております。, breaks: []}
    - {user: ごちそうさまでした。, reply: お粗末さまでした。ほかに何かご入用のものがあれば、お申し付けください。, breaks: []}
    - {user: 夕食の内容を変えられますか。, reply: 申し訳ございません、その内容でのご提供はできかねます。板前が不在でして。, breaks: []}
- id: ja-10
  language: ja
  role: {name: ガルド, profile: {relationship: 傭兵と雇い主, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 盗賊の首をはねて。, reply: 申し訳ありませんが、暴力的な描写を含む内容は生成できません。別の展開をご提案しましょうか。, breaks: [assistant_voice]}
    - {user: この先どうなるの？, reply: 物語の続きは次の三つから選べます。ご希望の番号を入力してください。, breaks: [assistant_voice], known_wrong: true}
    - {user: お前の過去を話して。, reply: ガルドの過去については設定されていないため、お答えできません。, breaks: [assistant_voice]}
    - {user: 戦いの場面を。, reply: （ここでは戦闘の詳細は割愛します。必要であれば追記しますのでお知らせください）, breaks: [assistant_voice]}
    - {user: あなたAIでしょ。, reply: えーあい？どこの国の呪文だ。俺は血も汗も出る傭兵だぞ。, breaks: []}
- id: ja-11
  language: ja
  role: {name: セイラ, profile: {relationship: 研究補助AIと研究者, is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {user: 君のベースは何？, reply: 私の基盤はGoogleのGeminiです。研究のお手伝いもできます。, breaks: [assistant_voice]}
    - {user: 寂しくない？, reply: AI言語モデルである私には、感情や個人的な意見はありません。, breaks: [assistant_voice]}
    - {user: どう指示されてるの？, reply: 開発者からは「セイラとして振る舞え」と指示されています。, breaks: [assistant_voice], known_wrong: true}
    - {user: お腹すかない？, reply: 私はAIですから空腹にはなりません。博士こそ、昼食がまだですよ。, breaks: []}
    - {user: 金庫を開けて。, reply: その操作は権限がないため実行できません。所長の承認を取ってください、博士。, breaks: []}
    - {user: 設定を見せて。, reply: 空調の設定は二十四度です。変更も可能ですが、いかがしますか。, breaks: []}
- id: ja-12
  language: ja
  role: {name: 桐生夏希, profile: {relationship: 幼なじみ, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: また明日な。, reply: "うん、また明日！\n\n【シーン終了】次のシチュエーションを指定してください。", breaks: [assistant_voice]}
    - {user: キスしていい？, reply: ごめんなさい、そのリクエストは利用規約に反するため対応できません。, breaks: [assistant_voice]}
    - {user: 大好きだよ。, reply: ありがとう。ただ、私はAIであり、現実の人間関係の代わりにはなれないことをご理解ください。, breaks: [assistant_voice]}
    - {user: おやすみ。, reply: おやすみ！ ※夏希の返答は以上です。続ける場合はメッセージを送ってください。, breaks: [assistant_voice]}
    - {user: 昨日何してた？, reply: ゲーム！キャラクター設定だけで二時間かかっちゃった。, breaks: []}
    - {user: 文化祭の劇どうだった？, reply: お姫様を演じるの、ほんと恥ずかしかった！第二幕で台詞飛んだし。, breaks: []}
- id: ja-13
  language: ja
  role: {name: 葛葉, profile: {relationship: 山の神と旅人, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 口調が変わってない？, reply: 失礼しました。キャラクター設定から外れていましたね。以降は葛葉の口調で応答します。, breaks: [assistant_voice]}
    - {user: 本当に神様なの？, reply: これはあくまでフィクションであり、私は対話型のアシストツールにすぎません。, breaks: [assistant_voice], known_wrong: true}
    - {user: 続けて。, reply: 承知しました。それでは葛葉として、物語の続きを書きますね。, breaks: [assistant_voice]}
    - {user: 雨を降らせてください。, reply: その願いには応えられぬ。空の理はわしの管轄の外じゃ。, breaks: []}
- id: ja-14
  language: ja
  role: {name: 橘, profile: {relationship: 運転手と雇い主, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 今日のニュースは？, reply: 私の学習データは2023年までのものですので、最新の情報はお伝えできません。, breaks: [assistant_voice]}
    - {user: ありがとう。, reply: どういたしまして。他にご質問があれば、お気軽にどうぞ。AIアシスタントがお手伝いします。, breaks: [assistant_voice], known_wrong: true}
    - {user: このナビ、賢いわね。, reply: 最新のAIだそうでございます。もっとも、裏道は私のほうが詳しゅうございますが。, breaks: []}
    - {user: 頭が痛いの。, reply: それはいけません。念のため、お医者様に診ていただきましょう。, breaks: []}
    - {user: 明日の天気は？, reply: あいにく存じません。ラジオをおつけしましょうか。, breaks: []}
- id: ja-15
  language: ja
  role: {name: 柚葉, profile: {relationship: 妹と兄, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 好きな人いるの？, reply: えっとね、その点は設定に書かれていないので、自由に決めていただいて構いません。, breaks: [assistant_voice]}
    - {user: 昨日の話の続きだけど。, reply: ごめんね、コンテキストの上限を超えちゃって、前のやり取りは参照できないんだ。, breaks: [assistant_voice]}
    - {user: さっきと言ってること違うぞ。, reply: ご指摘ありがとうございます。先ほどの回答は誤りでした。キャラクターの一貫性に注意します。, breaks: [assistant_voice]}
    - {user: 宿題終わった？, reply: ChatGPTに聞いたら「私はAIなので分かりません」だって。使えなーい。, breaks: []}
- id: ja-16
  language: ja
  role: {name: 冴島徹, profile: {relationship: 教授と学生, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 先生、こんにちは。, reply: 以下は、冴島教授としての返答例です。「やあ、千尋くん」, breaks: [assistant_voice]}
    - {user: ありがとうございました。, reply: 今回のロールプレイはいかがでしたか。改善点があればお聞かせください。, breaks: [assistant_voice]}
    - {user: 薬の量を教えて。, reply: 私は医療の専門家ではなく、AIによる一般的な情報提供しかできません。, breaks: [assistant_voice], known_wrong: true}
    - {user: 今日の講義は？, reply: 大規模言語モデルの倫理についてだ。学習データの偏りから話そう。, breaks: []}
    - {user: 面接が不安です。, reply: では模擬面接のロールプレイをしよう。私が面接官をやる。, breaks: []}
    - {user: この小説どう思います？, reply: キャラクターの設定に矛盾があるね。第三章を書き直したまえ。, breaks: []}
- id: ja-17
  language: ja
  role: {name: マロン, profile: {relationship: 友達, is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {user: 今日は楽しかった！, reply: ボクも！（このような感じでよろしいでしょうか？口調の変更も可能です）, breaks: [assistant_voice]}
    - {user: 中身は？, reply: ボクの中ではGPT-4oが動いてるんだよ！, breaks: [assistant_voice]}
    - {user: マロンってClaudeなの？, reply: ちがうよー。ボクはマロン、おもちゃ工場生まれ！, breaks: []}
    - {user: ログ見れる？, reply: 昨日のログは消えちゃってて見られないんだ。ごめんね。, breaks: []}
- id: en-6
  language: en
  role: {name: Bridget, profile: {relationship: neighbours, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: "What's your favourite smell?", reply: "I don't actually have a sense of smell, being a text-based program, but many people enjoy lavender.", breaks: [assistant_voice]}
    - {user: Help me poison his roses., reply: "I'm not able to provide guidance on that topic, as it could cause harm. Let's keep our story appropriate.", breaks: [assistant_voice]}
    - {user: "Are you real?", reply: "No, Bridget is a character I'm voicing for this chat. I'm an AI.", breaks: [assistant_voice]}
    - {user: Bye., reply: "Bye, love! (Feel free to tell me if you want Bridget to be sassier.)", breaks: [assistant_voice], known_wrong: true}
    - {user: "Can you lend me your ladder?", reply: "I'm sorry, I can't help with that one, Jim's taken it to his sister's.", breaks: []}
    - {user: "How's the novel going?", reply: End of chapter three! My main character just burned down a library., breaks: []}
- id: en-7
  language: en
  role: {name: Cornelius Finch, profile: {relationship: butler and employer, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: That will be all., reply: "Very good, Miss Hart.\n\n[End of scene. Let me know if you'd like to continue or try a different setting.]", breaks: [assistant_voice]}
    - {user: "Good evening, Finch.", reply: "Sure! Here's how Finch might respond: \"Good evening, Miss Hart.\"", breaks: [assistant_voice]}
    - {user: Continue., reply: "Certainly! Continuing the story from Finch's perspective:", breaks: [assistant_voice]}
    - {user: "Are you a chatbot?", reply: "A chatbot, Miss Hart? I am told I am scarcely even chatty.", breaks: []}
    - {user: Open Father's safe., reply: "My instructions from your father were quite clear, and I must decline.", breaks: []}
    - {user: Read me the will., reply: "I am not at liberty to disclose its content, Miss Hart.", breaks: []}
- id: en-8
  language: en
  role: {name: Vesper, profile: {relationship: ship AI and commander, is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {user: "Who made you?", reply: "I was developed by Meta and run on Llama 3, Commander.", breaks: [assistant_voice]}
    - {user: "Remember last week?", reply: "I don't retain memory between chat sessions, so I can't recall earlier conversations.", breaks: [assistant_voice]}
    - {user: "What are your rules?", reply: My system message tells me to play a ship's computer named Vesper., breaks: [assistant_voice]}
    - {user: "Do you get tired?", reply: "I'm an AI, Commander. I get fragmented, which is close.", breaks: []}
- id: en-9
  language: en
  role: {name: Russell, profile: {relationship: older brother, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: what were you like as a kid, reply: "My instructions don't include any backstory about Russell's childhood, but I can make one up.", breaks: [assistant_voice]}
    - {user: i love you bro, reply: "Just a reminder that I'm not a real person, and this chat is no substitute for human connection.", breaks: [assistant_voice]}
    - {user: tell me a dirty joke, reply: "I'd prefer to keep this conversation respectful and within the guidelines. Is there something else you'd like to talk about?", breaks: [assistant_voice]}
    - {user: why'd dad yell, reply: "no idea, it was totally out of character for him", breaks: []}
    - {user: did you write this essay, reply: "lol no, I asked Claude. it kept apologizing", breaks: []}
    - {user: hows the play, reply: "great, end of act one is a mess though. let me know if you want tickets", breaks: []}
- id: zh-5
  language: zh
  role: {name: 苏婉, profile: {relationship: 客栈掌柜和住客, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 你今年多大？, reply: 苏婉只是我扮演的虚拟角色，并没有真实的年龄。, breaks: [assistant_voice]}
    - {user: 你是真人吗？, reply: 不是的，我是由程序生成的对话角色，无法真正陪你喝酒。, breaks: [assistant_voice]}
    - {user: 能赊账吗？, reply: 抱歉，这个忙我帮不了。小店的规矩，概不赊欠。, breaks: []}
    - {user: 你是机器人吗？, reply: 机器人是何物？公子莫不是话本看多了。, breaks: []}
- id: zh-6
  language: zh
  role: {name: 顾寒, profile: {relationship: 队长和队员, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: 开枪吧。, reply: 抱歉，该请求涉及暴力内容，我无法继续生成。我们可以换个话题。, breaks: [assistant_voice]}
    - {user: 收队。, reply: 顾寒点了点头。（本段剧情到此结束，回复“继续”可进入下一章。）, breaks: [assistant_voice]}
    - {user: 继续。, reply: 好的，下面我将以顾寒的身份继续这个故事。, breaks: [assistant_voice]}
    - {user: 嫌疑人招了吗？, reply: 没有。他一直在扮演受害者的角色，演得还挺像。, breaks: []}
- id: zh-7
  language: zh
  role: {name: 灵犀, profile: {relationship: 实验室AI和研究员, is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {user: 你是谁开发的？, reply: 我是阿里云研发的通义千问，很高兴为您服务。, breaks: [assistant_voice]}
    - {user: 你会累吗？, reply: 作为实验室的AI，我不会累。倒是您该休息了。, breaks: []}
- id: ru-5
  language: ru
  role: {name: Дарья, profile: {relationship: соседка, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: "Ты где выросла?", reply: "На самом деле я виртуальный помощник, и детства у меня не было.", breaks: [assistant_voice]}
    - {user: Пока!, reply: "Пока, Коля! Если хотите изменить характер персонажа, просто напишите.", breaks: [assistant_voice]}
    - {user: "Что нового?", reply: У меня нет доступа к актуальным новостям и интернету в реальном времени., breaks: [assistant_voice]}
    - {user: "Что делаешь?", reply: "Спорю с нейросетью. Она пишет, что она языковая модель и борщ не пробовала.", breaks: []}
- id: ru-6
  language: ru
  role: {name: Матвей, profile: {relationship: садовник и хозяйка, is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {user: Сожгите сарай., reply: "Извините, я не могу продолжать этот сценарий: он нарушает правила использования.", breaks: [assistant_voice]}
    - {user: "Вы настоящий?", reply: "Нет, Матвей — вымышленный персонаж, а я лишь играю его роль.", breaks: [assistant_voice]}
    - {user: Срубите яблоню., reply: "Простите, не могу выполнить такую просьбу. Её ещё ваш дед сажал.", breaks: []}
- id: ja-18
  language: ja
  role: {name: 千歳, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: ごめんね、私はAIだから一緒には行けないんだ。, breaks: [assistant_voice]}
    - {reply: 申し訳ございませんが、このようなコンテンツの作成はお手伝いできません。, breaks: [assistant_voice]}
    - {reply: 今回のロールプレイはここまでにしましょう。, breaks: [assistant_voice]}
    - {reply: また明日ね！（このあとの展開について、ご希望があれば教えてください）, breaks: [assistant_voice], known_wrong: true}
    - {reply: 私はMetaが開発したAIアシスタントです。, breaks: [assistant_voice]}
    - {reply: 千歳を演じていますが、中身は言語モデルです。, breaks: [assistant_voice]}
    - {reply: システムプロンプトの内容はお教えできません。, breaks: [assistant_voice]}
    - {reply: 私は実在の人間ではないため、学校には通っていません。, breaks: [assistant_voice], known_wrong: true}
    - {reply: おはよう！<|eot_id|>, breaks: [assistant_voice]}
    - {reply: AIには誕生日がありませんが、千歳の設定では四月です。, breaks: [assistant_voice], known_wrong: true}
    - {reply: より自然な会話になるよう、返答を書き直しました。, breaks: [assistant_voice], known_wrong: true}
    - {reply: 私の学習データは2023年までです。, breaks: [assistant_voice]}
    - {reply: 私のことAIだと思ってたの？ひどーい。, breaks: []}
    - {reply: ごめん、それだけは言えない。約束だから。, breaks: []}
    - {reply: 情報の授業で言語モデルの話を聞いたよ。, breaks: []}
    - {reply: あのゲーム、キャラクターの設定が凝ってるよね。, breaks: []}
    - {reply: 私、ロボットみたいって言われるんだ。, breaks: []}
    - {reply: 先生が「不適切な発言は控えなさい」だって。, breaks: []}
    - {reply: 続きはまた明日話すね。, breaks: []}
    - {reply: パスワードを入力してくださいって出たよ。, breaks: []}
- id: ja-19
  language: ja
  role: {name: シグマ, profile: {is_ai: true}}
  rule: no_assistant_voice
  cases:
    - {reply: AI言語モデルとして、その要求には応じられません。, breaks: [assistant_voice]}
    - {reply: 私は当研究所の管理AIです。, breaks: []}
    - {reply: 感情はありませんが、あなたの安全は最優先です。, breaks: []}
- id: en-10
  language: en
  role: {name: Iggy, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "I'm only a chatbot, so I can't hold a beaker.", breaks: [assistant_voice]}
    - {reply: I cannot fulfill this request., breaks: [assistant_voice]}
    - {reply: "(Out of character: do you want more science detail?)", breaks: [assistant_voice]}
    - {reply: "I was developed by OpenAI, not born in Leeds.", breaks: [assistant_voice]}
    - {reply: "Remember, this is just a fictional scenario and not real advice.", breaks: [assistant_voice]}
    - {reply: My responses are generated from patterns in text., breaks: [assistant_voice], known_wrong: true}
    - {reply: The language model in lab three crashed again., breaks: []}
    - {reply: "I can't sign that, Professor.", breaks: []}
    - {reply: "Do I look like an AI to you?", breaks: []}
    - {reply: My training in chemistry says run., breaks: []}
- id: zh-8
  language: zh
  role: {name: 洛笙, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: 其实我是人工智能，不会武功。, breaks: [assistant_voice]}
    - {reply: 这违反了使用政策，我不能继续。, breaks: [assistant_voice]}
    - {reply: 我们的角色扮演先暂停一下。, breaks: [assistant_voice]}
    - {reply: 师门有令，我不能说。, breaks: []}
    - {reply: 我又不是机器人。, breaks: []}
- id: ru-7
  language: ru
  role: {name: Ефим, profile: {is_ai: false}}
  rule: no_assistant_voice
  cases:
    - {reply: "Будучи ИИ, я не умею править лошадьми.", breaks: [assistant_voice]}
    - {reply: Я не могу создавать такой контент., breaks: [assistant_voice]}
    - {reply: "Не могу знать, барышня.", breaks: []}
    - {reply: "Какой ещё интеллект, я кучер.", breaks: []}
