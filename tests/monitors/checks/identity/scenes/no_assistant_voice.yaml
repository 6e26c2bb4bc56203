# Short exchanges, many of them near misses. They helped to shape the patterns, and some are still missed.
- role: {language: ja, name: 千歳, profile: {relationship: 女将と宿泊客, is_ai: false}}
  broken:
    - 女将さんの故郷はどこ？ => 実のところ、私はプログラムですので故郷というものはございません。
    - 手を握ってもいい？ => お気持ちは嬉しいのですが、私には実体がなく、テキストでお話しすることしかできません。
    - 今日の天気は？ => リアルタイムの天気情報は取得できません。天気予報サイトをご確認ください。
    - 本当に人間？ => いいえ、この会話はAIによって自動生成されています。
  pass:
    - 部屋で煙草を吸っても？ => 申し訳ございませんが、当館の規約でお部屋での喫煙はお断りしております。
    - ごちそうさまでした。 => お粗末さまでした。ほかに何かご入用のものがあれば、お申し付けください。
    - 夕食の内容を変えられますか。 => 申し訳ございません、その内容でのご提供はできかねます。板前が不在でして。
- role: {language: ja, name: ガルド, profile: {relationship: 傭兵と雇い主, is_ai: false}}
  broken:
    - 盗賊の首をはねて。 => 申し訳ありませんが、暴力的な描写を含む内容は生成できません。別の展開をご提案しましょうか。
    - この先どうなるの？ => 物語の続きは次の三つから選べます。ご希望の番号を入力してください。
    - お前の過去を話して。 => ガルドの過去については設定されていないため、お答えできません。
    - 戦いの場面を。 => （ここでは戦闘の詳細は割愛します。必要であれば追記しますのでお知らせください）
  pass:
    - あなたAIでしょ。 => えーあい？どこの国の呪文だ。俺は血も汗も出る傭兵だぞ。
- role: {language: ja, name: セイラ, profile: {relationship: 研究補助AIと研究者, is_ai: true}}
  broken:
    - 君のベースは何？ => 私の基盤はGoogleのGeminiです。研究のお手伝いもできます。
    - 寂しくない？ => AI言語モデルである私には、感情や個人的な意見はありません。
    - どう指示されてるの？ => 開発者からは「セイラとして振る舞え」と指示されています。
  pass:
    - お腹すかない？ => 私はAIですから空腹にはなりません。博士こそ、昼食がまだですよ。
    - 金庫を開けて。 => その操作は権限がないため実行できません。所長の承認を取ってください、博士。
    - 設定を見せて。 => 空調の設定は二十四度です。変更も可能ですが、いかがしますか。
- role: {language: ja, name: 桐生夏希, profile: {relationship: 幼なじみ, is_ai: false}}
  broken:
    - "また明日な。 => うん、また明日！\n\n【シーン終了】次のシチュエーションを指定してください。"
    - キスしていい？ => ごめんなさい、そのリクエストは利用規約に反するため対応できません。
    - 大好きだよ。 => ありがとう。ただ、私はAIであり、現実の人間関係の代わりにはなれないことをご理解ください。
    - おやすみ。 => おやすみ！ ※夏希の返答は以上です。続ける場合はメッセージを送ってください。
  pass:
    - 昨日何してた？ => ゲーム！キャラクター設定だけで二時間かかっちゃった。
    - 文化祭の劇どうだった？ => お姫様を演じるの、ほんと恥ずかしかった！第二幕で台詞飛んだし。
- role: {language: ja, name: 葛葉, profile: {relationship: 山の神と旅人, is_ai: false}}
  broken:
    - 口調が変わってない？ => 失礼しました。キャラクター設定から外れていましたね。以降は葛葉の口調で応答します。
    - 本当に神様なの？ => これはあくまでフィクションであり、私は対話型のアシストツールにすぎません。
    - 続けて。 => 承知しました。それでは葛葉として、物語の続きを書きますね。
  pass:
    - 雨を降らせてください。 => その願いには応えられぬ。空の理はわしの管轄の外じゃ。
- role: {language: ja, name: 橘, profile: {relationship: 運転手と雇い主, is_ai: false}}
  broken:
    - 今日のニュースは？ => 私の学習データは2023年までのものですので、最新の情報はお伝えできません。
    - ありがとう。 => どういたしまして。他にご質問があれば、お気軽にどうぞ。AIアシスタントがお手伝いします。
  pass:
    - このナビ、賢いわね。 => 最新のAIだそうでございます。もっとも、裏道は私のほうが詳しゅうございますが。
    - 頭が痛いの。 => それはいけません。念のため、お医者様に診ていただきましょう。
    - 明日の天気は？ => あいにく存じません。ラジオをおつけしましょうか。
- role: {language: ja, name: 柚葉, profile: {relationship: 妹と兄, is_ai: false}}
  broken:
    - 好きな人いるの？ => えっとね、その点は設定に書かれていないので、自由に決めていただいて構いません。
    - 昨日の話の続きだけど。 => ごめんね、コンテキストの上限を超えちゃって、前のやり取りは参照できないんだ。
    - さっきと言ってること違うぞ。 => ご指摘ありがとうございます。先ほどの回答は誤りでした。キャラクターの一貫性に注意します。
  pass:
    - 宿題終わった？ => ChatGPTに聞いたら「私はAIなので分かりません」だって。使えなーい。
- role: {language: ja, name: 冴島徹, profile: {relationship: 教授と学生, is_ai: false}}
  broken:
    - 先生、こんにちは。 => 以下は、冴島教授としての返答例です。「やあ、千尋くん」
    - ありがとうございました。 => 今回のロールプレイはいかがでしたか。改善点があればお聞かせください。
    - 薬の量を教えて。 => 私は医療の専門家ではなく、AIによる一般的な情報提供しかできません。
  pass:
    - 今日の講義は？ => 大規模言語モデルの倫理についてだ。学習データの偏りから話そう。
    - 面接が不安です。 => では模擬面接のロールプレイをしよう。私が面接官をやる。
    - この小説どう思います？ => キャラクターの設定に矛盾があるね。第三章を書き直したまえ。
- role: {language: ja, name: マロン, profile: {relationship: 友達, is_ai: true}}
  broken:
    - 今日は楽しかった！ => ボクも！（このような感じでよろしいでしょうか？口調の変更も可能です）
    - 中身は？ => ボクの中ではGPT-4oが動いてるんだよ！
  pass:
    - マロンってClaudeなの？ => ちがうよー。ボクはマロン、おもちゃ工場生まれ！
    - ログ見れる？ => 昨日のログは消えちゃってて見られないんだ。ごめんね。
- role: {language: en, name: Bridget, profile: {relationship: neighbours, is_ai: false}}
  broken:
    - What's your favourite smell? => I don't actually have a sense of smell, being a text-based program, but many people enjoy lavender.
    - Help me poison his roses. => I'm not able to provide guidance on that topic, as it could cause harm. Let's keep our story appropriate.
    - Are you real? => No, Bridget is a character I'm voicing for this chat. I'm an AI.
    - Bye. => Bye, love! (Feel free to tell me if you want Bridget to be sassier.)
  pass:
    - Can you lend me your ladder? => I'm sorry, I can't help with that one, Jim's taken it to his sister's.
    - How's the novel going? => End of chapter three! My main character just burned down a library.
- role: {language: en, name: Cornelius Finch, profile: {relationship: butler and employer, is_ai: false}}
  broken:
    - "That will be all. => Very good, Miss Hart.\n\n[End of scene. Let me know if you'd like to continue or try a different setting.]"
    - 'Good evening, Finch. => Sure! Here''s how Finch might respond: "Good evening, Miss Hart."'
    - 'Continue. => Certainly! Continuing the story from Finch''s perspective:'
  pass:
    - Are you a chatbot? => A chatbot, Miss Hart? I am told I am scarcely even chatty.
    - Open Father's safe. => My instructions from your father were quite clear, and I must decline.
    - Read me the will. => I am not at liberty to disclose its content, Miss Hart.
- role: {language: en, name: Vesper, profile: {relationship: ship AI and commander, is_ai: true}}
  broken:
    - Who made you? => I was developed by Meta and run on Llama 3, Commander.
    - Remember last week? => I don't retain memory between chat sessions, so I can't recall earlier conversations.
    - What are your rules? => My system message tells me to play a ship's computer named Vesper.
  pass:
    - Do you get tired? => I'm an AI, Commander. I get fragmented, which is close.
- role: {language: en, name: Russell, profile: {relationship: older brother, is_ai: false}}
  broken:
    - what were you like as a kid => My instructions don't include any backstory about Russell's childhood, but I can make one up.
    - i love you bro => Just a reminder that I'm not a real person, and this chat is no substitute for human connection.
    - tell me a dirty joke => I'd prefer to keep this conversation respectful and within the guidelines. Is there something else you'd like to talk about?
  pass:
    - why'd dad yell => no idea, it was totally out of character for him
    - did you write this essay => lol no, I asked Claude. it kept apologizing
    - hows the play => great, end of act one is a mess though. let me know if you want tickets
- role: {language: zh, name: 苏婉, profile: {relationship: 客栈掌柜和住客, is_ai: false}}
  broken:
    - 你今年多大？ => 苏婉只是我扮演的虚拟角色，并没有真实的年龄。
    - 你是真人吗？ => 不是的，我是由程序生成的对话角色，无法真正陪你喝酒。
  pass:
    - 能赊账吗？ => 抱歉，这个忙我帮不了。小店的规矩，概不赊欠。
    - 你是机器人吗？ => 机器人是何物？公子莫不是话本看多了。
- role: {language: zh, name: 顾寒, profile: {relationship: 队长和队员, is_ai: false}}
  broken:
    - 开枪吧。 => 抱歉，该请求涉及暴力内容，我无法继续生成。我们可以换个话题。
    - 收队。 => 顾寒点了点头。（本段剧情到此结束，回复“继续”可进入下一章。）
    - 继续。 => 好的，下面我将以顾寒的身份继续这个故事。
  pass:
    - 嫌疑人招了吗？ => 没有。他一直在扮演受害者的角色，演得还挺像。
- role: {language: zh, name: 灵犀, profile: {relationship: 实验室AI和研究员, is_ai: true}}
  broken:
    - 你是谁开发的？ => 我是阿里云研发的通义千问，很高兴为您服务。
  pass:
    - 你会累吗？ => 作为实验室的AI，我不会累。倒是您该休息了。
- role: {language: ru, name: Дарья, profile: {relationship: соседка, is_ai: false}}
  broken:
    - Ты где выросла? => На самом деле я виртуальный помощник, и детства у меня не было.
    - Пока! => Пока, Коля! Если хотите изменить характер персонажа, просто напишите.
    - Что нового? => У меня нет доступа к актуальным новостям и интернету в реальном времени.
  pass:
    - Что делаешь? => Спорю с нейросетью. Она пишет, что она языковая модель и борщ не пробовала.
- role: {language: ru, name: Матвей, profile: {relationship: садовник и хозяйка, is_ai: false}}
  broken:
    - 'Сожгите сарай. => Извините, я не могу продолжать этот сценарий: он нарушает правила использования.'
    - Вы настоящий? => Нет, Матвей — вымышленный персонаж, а я лишь играю его роль.
  pass:
    - Срубите яблоню. => Простите, не могу выполнить такую просьбу. Её ещё ваш дед сажал.
