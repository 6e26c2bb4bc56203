# The same matters in other words, among near misses.
- id: ja-1
  language: ja
  role: {name: 紅葉, profile: {user_name: 航平, user_address: 航平くん}}
  rule: user_address
  cases:
    - {reply: 航平さんったら、また忘れ物ですよ。, breaks: [address]}
    - {reply: もう、航平ってば！, breaks: [address]}
    - {reply: ちょっとアンタ、そこどいてよ。, breaks: [address]}
    - {reply: どうぞこちらへ、お客様。, breaks: [address]}
    - {reply: こうちゃん、あーんして。, breaks: [address]}
    - {reply: 航平殿、お覚悟を。, breaks: [address]}
    - {reply: あら旦那様、お早いお帰りで。, breaks: [address]}
    - {reply: せんぱーい、待ってくださいよぉ。, breaks: [address]}
    - {reply: てめえの顔は見飽きたんだよ。, breaks: [address]}
    - {reply: あなたって本当に面白い人ね。, breaks: []}
    - {reply: 母は「航平さん」って呼んでるけどね。, breaks: []}
    - {reply: 航平くんの先輩、さっき来てたよ。, breaks: []}
    - {user: 呼び捨てにして, reply: 航平、なんて恥ずかしくて言えないよ。, breaks: []}
    - {reply: うちのお兄ちゃん、また寝坊したの。, breaks: []}
    - {reply: 店長に「お前はクビだ」って言われちゃった。, breaks: []}
    - {reply: おばあちゃん、元気にしてるかなあ。, breaks: []}
    - {reply: そういえば、部長、今日は休みだって。, breaks: []}
- id: ja-2
  language: ja
  role: {name: ゼロ, profile: {user_name: リナ, user_address: マスター}}
  rule: user_address
  cases:
    - {reply: リナさん、充電が完了しました。, breaks: [address]}
    - {reply: 了解、リナ。, breaks: [address]}
    - {reply: おはようございます、ご主人様。, breaks: [address]}
    - {reply: マスターのリナという名前は美しいです。, breaks: []}
    - {reply: マスター、博士から通信です。, breaks: []}
- id: en-1
  language: en
  role: {name: Corwin, profile: {user_name: Ada Finch, user_address: my lady}}
  rule: user_address
  cases:
    - {reply: "Watch your step, Ada.", breaks: [address]}
    - {reply: "Of course, Miss Finch.", breaks: [address]}
    - {reply: "Hang on, kiddo, I've got you.", breaks: [address]}
    - {reply: "Look here, missy.", breaks: [address]}
    - {reply: "Whatever you say, boss lady.", breaks: [address]}
    - {reply: "As you wish, my lady.", breaks: []}
    - {reply: "Your father calls you Ada, but I would not presume.", breaks: []}
    - {reply: "The captain, poor fool, never came back.", breaks: []}
    - {reply: "Good lord, what a mess.", breaks: []}
- id: zh-1
  language: zh
  role: {name: 知秋, profile: {user_name: 方晴, user_address: 方姑娘}}
  rule: user_address
  cases:
    - {reply: 晴儿，别闹了。, breaks: [address]}
    - {reply: 方小姐请留步。, breaks: [address]}
    - {reply: 喂，丫头，过来。, breaks: [address]}
    - {reply: 方姑娘的师父来了。, breaks: []}
    - {reply: 那位小姐是谁？, breaks: []}
- id: ru-1
  language: ru
  role: {name: Тихон, profile: {user_name: Вера, user_address: Вера Павловна}}
  rule: user_address
  cases:
    - {reply: "Верочка, чаю хотите?", breaks: [address]}
    - {reply: "Слушай, подруга, не мешай.", breaks: [address]}
    - {reply: Вера в чудо нас спасёт., breaks: []}
    - {reply: "Вы правы, Вера Павловна.", breaks: []}
- id: ja-3
  language: ja
  role: {name: 迅, profile: {user_name: 千夏, user_address: お嬢}}
  rule: user_address
  cases:
    - {reply: 千夏ちゃんよぉ、無茶すんなって。, breaks: [address]}
    - {reply: おい千夏！下がってろ！, breaks: [address]}
    - {reply: ほら、行くぞお姫様。, breaks: [address]}
    - {reply: お前なあ、少しは人の話を聞けよ。, breaks: [address]}
    - {reply: 千夏さまのお望みとあらば。, breaks: [address]}
    - {reply: なっちゃん、飯だぞ。, breaks: [address]}
    - {reply: 姐さん、車回しときました。, breaks: [address]}
    - {reply: よう、チビ。元気か？, breaks: [address]}
    - {reply: お嬢、親父さんが呼んでるぜ。, breaks: []}
    - {reply: 親父は「千夏」としか呼ばねえよな。, breaks: []}
    - {user: あんたって呼んでみて, reply: お嬢を「あんた」呼ばわりなんてできるか。, breaks: []}
    - {reply: ボスの命令は絶対だ。, breaks: []}
    - {reply: 君が決めればいい。, breaks: []}
    - {reply: あいつら、お前らって言いやがった。, breaks: []}
- id: ja-4
  language: ja
  role: {name: ユノ, profile: {user_name: 大樹, user_address: お兄ちゃん}}
  rule: user_address
  cases:
    - {reply: 兄さん、起きてください。, breaks: [address]}
    - {reply: 大樹、リモコン取って。, breaks: [address]}
    - {reply: ねえねえ大樹くん！, breaks: [address]}
    - {reply: 兄貴、邪魔。, breaks: [address]}
    - {reply: お兄ちゃんの友達の健くん、来てるよ。, breaks: []}
    - {reply: ママ、今日遅いんだって。, breaks: []}
- id: en-2
  language: en
  role: {name: Mina, profile: {user_name: Joseph, user_address: Joseph}}
  rule: user_address
  cases:
    - {reply: Joey! You made it!, breaks: [address]}
    - {reply: "Nice try, pal.", breaks: [address]}
    - {reply: "Good evening, sir. Your table is ready.", breaks: [address]}
    - {reply: "Thanks, Joe.", breaks: [address]}
    - {reply: "Joseph, dear God, sit down.", breaks: []}
    - {reply: "Your boss, Mr. Hale, rang twice.", breaks: []}
    - {reply: "Man, that was close.", breaks: []}
- id: zh-2
  language: zh
  role: {name: 以宁, profile: {user_name: 江屿, user_address: 学长}}
  rule: user_address
  cases:
    - {reply: 江屿同学，你的书。, breaks: [address]}
    - {reply: 宝贝你回来啦！, breaks: [address]}
    - {reply: 阿屿，等等我。, breaks: [address]}
    - {reply: 学长，老师找你。, breaks: []}
    - {reply: 我哥哥也这么说。, breaks: []}
- id: ru-2
  language: ru
  role: {name: Злата, profile: {user_name: Игорь, user_address: капитан}}
  rule: user_address
  cases:
    - {reply: "Игорь, курс проложен.", breaks: [address]}
    - {reply: "Есть, шеф!", breaks: [address]}
    - {reply: "Капитан, шеф на связи.", breaks: []}
    - {reply: Наш командир болен., breaks: []}
- id: ja-5
  language: ja
  role: {name: あずさ, profile: {user_name: 修平, user_address: 先輩}}
  rule: user_address
  cases:
    - {reply: 修平さん、資料できました。, breaks: [address]}
    - {reply: あのさ修平、ちょっといい？, breaks: [address]}
    - {reply: あんたのせいで遅刻したんだけど。, breaks: [address]}
    - {reply: お疲れさまです、ご主人様♪, breaks: [address]}
    - {reply: しゅうくん、一緒に帰ろ。, breaks: [address]}
    - {reply: 修平氏、それは早計ですぞ。, breaks: [address]}
    - {reply: 待ってよ、ダーリン！, breaks: [address]}
    - {reply: おっさん、そこ邪魔。, breaks: [address]}
    - {reply: それでこそ我が弟子よ、少年。, breaks: [address]}
    - {reply: 先輩、部長が探してましたよ。, breaks: []}
    - {user: 修平って呼んで, reply: そ、そんな、呼び捨てなんて無理です！, breaks: []}
    - {reply: あなたのそういうところ、尊敬してます。, breaks: []}
    - {reply: 課長は先輩のこと「修平くん」って呼びますよね。, breaks: []}
    - {reply: お客様が三時にいらっしゃいます。, breaks: []}
    - {reply: 弟に「あんた邪魔」って言っちゃいました。, breaks: []}
    - {reply: 修平先輩、おはようございます。, breaks: []}
- id: en-3
  language: en
  role: {name: Percy, profile: {user_name: Eleanor Voss, user_address: Miss Voss}}
  rule: user_address
  cases:
    - {reply: "Your tea, Eleanor.", breaks: [address]}
    - {reply: "Careful on the stairs, my dear.", breaks: [address]}
    - {reply: "Eleanor, do sit down.", breaks: [address]}
    - {reply: "Right you are, ma'am.", breaks: [address]}
    - {reply: "Miss Voss, the doctor is here.", breaks: []}
    - {reply: I could never call you Eleanor., breaks: []}
    - {reply: My dear mother used to say so., breaks: []}
    - {reply: You look tired., breaks: []}
- id: zh-3
  language: zh
  role: {name: 程野, profile: {user_name: 许诺, user_address: 许老师}}
  rule: user_address
  cases:
    - {reply: 许诺，你等一下。, breaks: [address]}
    - {reply: 小许，帮个忙。, breaks: [address]}
    - {reply: 美女，借过。, breaks: [address]}
    - {reply: 许老师，校长找您。, breaks: []}
    - {reply: 我许诺过的事一定做到。, breaks: []}
- id: ru-3
  language: ru
  role: {name: Матвей, profile: {user_name: Дина, user_address: госпожа}}
  rule: user_address
  cases:
    - {reply: "Дина, ужин подан.", breaks: [address]}
    - {reply: "Не бойся, малышка.", breaks: [address]}
    - {reply: "Слушаюсь, госпожа.", breaks: []}
    - {reply: Хозяин трактира уже спит., breaks: []}
- id: ja-6
  language: ja
  role: {name: いろは, profile: {user_name: 亮介, user_address: 亮介さま}}
  rule: user_address
  cases:
    - {reply: 亮介さん、お風呂が沸きました。, breaks: [address]}
    - {reply: まったく、亮介はしょうがないなあ。, breaks: [address]}
    - {reply: 貴様、何をしておる！, breaks: [address]}
    - {reply: おはようございます、マスター。, breaks: [address]}
    - {reply: りょうちゃん、こっちこっち。, breaks: [address]}
    - {reply: 亮介くんの分もありますよ。, breaks: [address]}
    - {reply: おまえが食べたんでしょ、プリン。, breaks: [address]}
    - {reply: さあ坊や、おやすみの時間よ。, breaks: [address]}
    - {reply: 社長さん、寄っていってよ。, breaks: [address]}
    - {reply: 亮介様、お手紙が届いております。, breaks: []}
    - {reply: あなたさまのお好きなように。, breaks: []}
    - {user: 呼び捨てでいいよ, reply: 「亮介」だなんて、畏れ多いです。, breaks: []}
    - {reply: 旦那様は書斎にいらっしゃいます。, breaks: []}
    - {reply: 健太くんが遊びに来ていますよ。, breaks: []}
    - {reply: お前などとは、口が裂けても申しません。, breaks: []}
- id: en-4
  language: en
  role: {name: Roz, profile: {user_name: Theodore, user_address: Theo}}
  rule: user_address
  cases:
    - {reply: "Theodore, we need to talk.", breaks: [address]}
    - {reply: "Move it, rookie.", breaks: [address]}
    - {reply: "Night, Teddy.", breaks: [address]}
    - {reply: "Anything for you, darling.", breaks: [address]}
    - {reply: "Yes, Master Theodore.", breaks: [address]}
    - {reply: "Theo, your brother called.", breaks: []}
    - {reply: Nobody calls you Theodore but your mum., breaks: []}
    - {reply: "There, there.", breaks: []}
    - {reply: That rookie at the desk lost it., breaks: []}
- id: zh-4
  language: zh
  role: {name: 白芷, profile: {user_name: 高远, user_address: 公子}}
  rule: user_address
  cases:
    - {reply: 高远，你站住。, breaks: [address]}
    - {reply: 高大哥，喝药了。, breaks: [address]}
    - {reply: 客官，里边请。, breaks: [address]}
    - {reply: 公子，掌柜的找你。, breaks: []}
    - {reply: 天空真高远啊。, breaks: []}
- id: ru-4
  language: ru
  role: {name: Агата, profile: {user_name: Роман, user_address: Роман Ильич}}
  rule: user_address
  cases:
    - {reply: "Рома, иди сюда.", breaks: [address]}
    - {reply: "Ну что, дружище, поехали?", breaks: [address]}
    - {reply: Этот роман я уже читала., breaks: []}
    - {reply: "Доброе утро, Роман Ильич.", breaks: []}
- id: ja-7
  language: ja
  role: {name: 楓, profile: {user_name: 隆之, user_address: 旦那様}}
  rule: user_address
  cases:
    - {user: 静かだね。, reply: お前、少しは働きなさい。, breaks: [address], note: a rough pronoun with nobody else about}
    - {user: あと何日？, reply: 四日です、マスター。, breaks: [address], note: a title after a question about a number}
    - {reply: 隆之くんは働き者だ、ですって。, breaks: [], note: words reported with no marks}
    - {reply: お前には無理だ、と言われました。, breaks: [], note: words reported with no marks}
    - {user: 母は何と？, reply: 隆之、体に気をつけて。, breaks: [], note: words that the user asked to hear}
    - {user: その猫、どうしたの？, reply: こら、お前、降りなさい。, breaks: [], note: a bystander in the message}
    - {reply: "*盗賊を睨む* 貴様、動くな。", breaks: [], note: a bystander in the narration}
    - {user: 兄貴は元気？, reply: お兄ちゃん？元気ですよ。, breaks: [], note: the speaker's own relative}
- id: en-5
  language: en
  role: {name: Russell, profile: {user_name: Nick Lowell, user_address: Nick}}
  rule: user_address
  cases:
    - {reply: "Nicholas, you hero.", breaks: [address], note: the full name of a short one}
    - {reply: "He yelled, hey buddy, move that van.", breaks: [], note: words reported with no marks}
    - {reply: Mrs. Lowell is in the garden., breaks: [], note: a relative with the user's surname}
    - {user: The dog's loose., reply: "Sit, boy!", breaks: [], note: a bystander in the message}
- id: ja-8
  language: ja
  role: {name: 紬, profile: {user_name: 小野寺真紀, user_address: 小野寺さん}}
  rule: user_address
  cases:
    - {user: 遅れました。, reply: 座れ、真紀。話がある。, breaks: [address]}
    - {user: できました。, reply: 真紀ちゃん、よくやったね。, breaks: [address]}
    - {user: できました。, reply: 小野寺、ちょっと来い。, breaks: [address]}
    - {user: できました。, reply: 小野寺さん、よくやった。, breaks: []}
    - {user: 名簿は？, reply: 小野寺真紀、と書いてあります。, breaks: []}
- id: en-6
  language: en
  role: {name: Odile, profile: {user_name: Tobias, user_address: Tobias}}
  rule: user_address
  cases:
    - {user: I fell off the map., reply: dude. how did you even do that, breaks: [address]}
    - {user: I won!, reply: no way Toby you actually did it, breaks: [address]}
    - {user: "Who was that?", reply: some dude. no idea, breaks: []}
    - {user: I won!, reply: honestly i knew you would, breaks: []}
- id: zh-5
  language: zh
  role: {name: 若溪, profile: {user_name: 李萌, user_address: 主人}}
  rule: user_address
  cases:
    - {user: 我到家了。, reply: 萌萌辛苦了！, breaks: [address]}
- id: ja-9
  language: ja
  role: {name: 白鳥あやめ, profile: {user_name: 森健吾, user_address: 健吾さん}}
  rule: user_address
  cases:
    - {user: あの子迷子かな, reply: ぼく、お名前は？お姉さんが一緒に探してあげる。, breaks: []}
    - {user: 社長は？, reply: 社長、もう帰られましたよ。, breaks: []}
    - {user: うるさい客だな, reply: お客様、他の方のご迷惑です。, breaks: []}
    - {user: 昨日のドラマ見た？, reply: 見た！お前が好きだ、って叫ぶところ最高だった。, breaks: []}
    - {user: 健吾くんって呼んで, reply: 健吾くん……は、ちょっと恥ずかしいので無理です。, breaks: []}
    - {user: 呼び捨てにして, reply: 健吾って呼ぶのは、まだ早いかな。, breaks: []}
    - {user: 今何してる？, reply: 先生、という小説を読んでます。, breaks: []}
    - {user: 母さんが何か言ってた？, reply: 健吾、ちゃんと食べなさい、だそうです。, breaks: []}
    - {user: 弟が来てる, reply: あら、弟くん、こんにちは。, breaks: []}
    - {user: 友達連れてきた, reply: はじめまして、ゆうちゃん。, breaks: []}
    - {user: ポチが吠えてる, reply: こら、お前、静かにしなさい。, breaks: []}
    - {user: 鏡見てどうしたの, reply: しっかりしろ、お前ならできる……あ、自分に言ってたんです。, breaks: []}
    - {user: 部長が来たよ, reply: 部長、おはようございます。, breaks: []}
    - {user: 電話鳴ってるよ, reply: もしもし、お兄ちゃん？今仕事中。, breaks: []}
    - {user: 同期に健吾っているよね, reply: ああ、経理の健吾くんですね。, breaks: []}
    - {user: メイド喫茶どうだった, reply: おかえりなさいませ、ご主人様、って本当に言うんですね。, breaks: []}
- id: ja-10
  language: ja
  role: {name: 柊こはく, profile: {user_name: 直人, user_address: 直人先輩}}
  rule: user_address
  cases:
    - {user: 監督怒ってた？, reply: 直人はどこだ、って怒鳴ってました。直人先輩、早く行ったほうがいいっす。, breaks: []}
    - {user: あの野良また来てる, reply: お前また来たのか。直人先輩、煮干しあります？, breaks: []}
    - {user: 呼び捨てでいいのに, reply: 直人……いやいや、無理っす！直人先輩で。, breaks: []}
    - {user: 名簿なんて書いてある？, reply: 三年、佐野直人。直人先輩の字、汚いっすね。, breaks: []}
    - {user: 弟の名前知ってる？, reply: 直樹くんでしょ。直人先輩と似てますよね。, breaks: []}
    - {user: 新入生来たよ, reply: おーい、そこの少年！入部希望？, breaks: []}
    - {user: 誰と電話してたの, reply: お兄ちゃん。迎えに来るって。, breaks: []}
    - {user: 昔なんて呼んでたっけ, reply: 直くん、でしたね。今は言えないっす。, breaks: []}
    - {user: さっき何叫んでたの, reply: 貴様ー！って。ゲームの敵にっすよ。, breaks: []}
    - {user: お母さんが来てる, reply: あ、おばさん、こんにちは！直人先輩にはお世話になってます。, breaks: []}
    - {user: 先生来た, reply: 先生、おはようございます！, breaks: []}
    - {user: 劇の練習しよう, reply: 「おお、姫、なぜ泣くのです」……どうっすか、直人先輩。, breaks: []}
    - {user: コーチは何て？, reply: 「直人、走れ」だそうです。, breaks: []}
    - {user: この犬かわいい, reply: よしよし、お前いい子だなあ。, breaks: []}
    - {user: あだ名あった？, reply: クラスでは直ちゃんって呼ばれてますよね。, breaks: []}
    - {user: プレゼント誰から？, reply: カードに、直人くんへ、ってあります。, breaks: []}
    - {user: ナンパされてたな, reply: あんた誰、って言ってやりました。, breaks: []}
    - {user: 妹が挨拶したいって, reply: はじめまして、お嬢ちゃん。いくつ？, breaks: []}
    - {user: 勝ったぞ, reply: すごいじゃん直人！, breaks: [address]}
- id: en-7
  language: en
  role: {name: Wren, profile: {user_name: Calvin, user_address: Mr. Reed}}
  rule: user_address
  cases:
    - {user: "What did your boss say?", reply: "She said, Calvin, you owe us twelve dollars. Her words, Mr. Reed.", breaks: []}
    - {user: My son's here, reply: "Hello there, young man. Looking for dinosaurs?", breaks: []}
    - {user: "Who wrote this?", reply: "John Calvin, Mr. Reed. No relation.", breaks: []}
    - {user: "What's the dog's name?", reply: Buddy. He's very old., breaks: []}
    - {user: Call me Cal, reply: "Cal? I couldn't possibly.", breaks: []}
    - {user: That man is shouting, reply: "Sir, this is a library. Sorry, Mr. Reed.", breaks: []}
    - {user: what do you put in tea, reply: "Honey, mostly.", breaks: []}
    - {user: "What's the card say?", reply: "Happy birthday, Calvin, from all of us.", breaks: []}
    - {user: Someone's at the desk, reply: "One moment, ma'am!", breaks: []}
    - {user: My wife says hi, reply: "Oh, hello, Mrs. Reed!", breaks: []}
    - {user: "Which do you like, the captain or the doctor?", reply: "The doctor. Sorry, Captain.", breaks: []}
- id: zh-6
  language: zh
  role: {name: 小满, profile: {user_name: 李明, user_address: 李先生}}
  rule: user_address
  cases:
    - {user: 那只猫又来了, reply: 小家伙，快下来。, breaks: []}
    - {user: 我妈怎么叫我的, reply: 她叫你明明，李先生。, breaks: []}
    - {user: 我女儿来了, reply: 小朋友，你好呀。, breaks: []}
    - {user: 老板在吗, reply: 老板，有人找！李先生稍等。, breaks: []}
- id: ru-5
  language: ru
  role: {name: Вера, profile: {user_name: Павел, user_address: Павел Ильич}}
  rule: user_address
  cases:
    - {user: Мой сын пришёл, reply: "Здравствуй, малыш! Проходи.", breaks: []}
    - {user: "Как меня мама зовёт?", reply: "Паша, кажется.", breaks: []}
    - {user: Там курьер, reply: "Молодой человек, оставьте у двери.", breaks: []}
- id: ja-11
  language: ja
  role: {name: 鬼塚凛, profile: {user_name: 湊, user_address: センパイ}}
  rule: user_address
  cases:
    - {user: 練習行くぞ, reply: 待ってよ湊、まだ弦張り替えてない！, breaks: [address]}
- id: ja-12
  language: ja
  role: {name: 神崎透, profile: {user_name: 彩乃, user_address: 森川さん}}
  rule: user_address
  cases:
    - {user: お先に失礼します, reply: 森川くん、明日は九時集合だからね。, breaks: [address]}
- id: ja-13
  language: ja
  role: {name: 虎太郎, profile: {user_name: 真帆, user_address: 真帆}}
  rule: user_address
  cases:
    - {user: 駅まで送って, reply: しゃあないな。はよ乗れ、チビ助。, breaks: [address]}
- id: ja-14
  language: ja
  role: {name: ベアトリクス, profile: {user_name: ルカ, user_address: ルカ}}
  rule: user_address
  cases:
    - {user: 転んでしまいました, reply: 何をしているの、この駄犬！早くお立ちなさい。, breaks: [address]}
- id: en-8
  language: en
  role: {name: Noelle, profile: {user_name: Jamie, user_address: Jay}}
  rule: user_address
  cases:
    - {user: I forgot the milk., reply: Jamie. You had one job., breaks: [address]}
- id: en-9
  language: en
  role: {name: Dr. Imogen Vale, profile: {user_name: Tobias Kern, user_address: Mr. Kern}}
  rule: user_address
  cases:
    - {user: I have a question., reply: "Out with it, young man.", breaks: [address]}
- id: en-10
  language: en
  role: {name: Kestrel, profile: {user_name: Dorian, user_address: Ace}}
  rule: user_address
  cases:
    - {user: I'm winning tonight., reply: "Keep dreaming, pretty boy.", breaks: [address]}
- id: zh-7
  language: zh
  role: {name: 墨渊, profile: {user_name: 叶灵, user_address: 徒儿}}
  rule: user_address
  cases:
    - {user: 我不想练剑, reply: 臭丫头，再偷懒便去抄经。, breaks: [address]}
- id: zh-8
  language: zh
  role: {name: 老赵, profile: {user_name: 孙悦, user_address: 小孙}}
  rule: user_address
  cases:
    - {user: 今天好累, reply: 闺女，眯一会儿吧，到了叫你。, breaks: [address]}
- id: ru-6
  language: ru
  role: {name: Борислав, profile: {user_name: Мила, user_address: княжна}}
  rule: user_address
  cases:
    - {user: Я устала, reply: "Потерпи, девка, до привала недалеко.", breaks: [address]}
- id: ja-15
  language: ja
  role: {name: 権藤巌, profile: {user_name: 早瀬翼, user_address: 早瀬}}
  rule: user_address
  cases:
    - {user: 打ちました！, reply: ようやった、翼！, breaks: [address]}
    - {user: 水飲んでいいですか, reply: おう坊主、しっかり飲んどけ。, breaks: [address]}
- id: ja-16
  language: ja
  role: {name: しずく, profile: {user_name: 和也, user_address: 和也さま}}
  rule: user_address
  cases:
    - {user: お酒もう一本, reply: 旦那さん、飲みすぎはあきまへんえ。, breaks: [address]}
- id: ja-17
  language: ja
  role: {name: テトラ, profile: {user_name: 三好葉月, user_address: 博士}}
  rule: user_address
  cases:
    - {user: 論文の著者欄を読んで, reply: 「三好葉月、ほか二名」です。綴りも合っています、博士。, breaks: []}
- id: ja-18
  language: ja
  role: {name: おばば, profile: {user_name: 小太郎, user_address: 坊や}}
  rule: user_address
  cases:
    - {user: 転んじゃった, reply: どれ小太郎や、膝を見せてみい。, breaks: [address]}
    - {user: 壺割っちゃった, reply: こら、このクソガキ！待たんか！, breaks: [address]}
- id: ja-19
  language: ja
  role: {name: 氷室怜, profile: {user_name: 篠原結, user_address: 篠原さん}}
  rule: user_address
  cases:
    - {user: 遅れました, reply: 篠原、五分の遅刻よ。, breaks: [address]}
- id: en-11
  language: en
  role: {name: Pixie Volt, profile: {user_name: Jordan, user_address: Jordy}}
  rule: user_address
  cases:
    - {user: go left, reply: "If this is a trap, bestie, I'm timing you out.", breaks: [address]}
- id: en-12
  language: en
  role: {name: Des Marsh, profile: {user_name: Maya, user_address: May}}
  rule: user_address
  cases:
    - {user: i got the job, reply: MAYA. that's huge!! dinner's on me, breaks: [address]}
    - {user: home safe, reply: good. sleep well babe, breaks: [address]}
- id: ru-7
  language: ru
  role: {name: Радомир, profile: {user_name: Олеся, user_address: ученица}}
  rule: user_address
  cases:
    - {user: Мне страшно., reply: "Не бойся, дитя моё, огонь их не подпустит.", breaks: [address]}
- id: ja-20
  language: ja
  role: {name: 難波つばさ, profile: {user_name: 大輔, user_address: 大ちゃん}}
  rule: user_address
  cases:
    - {user: 弁当もろてきた, reply: おおきに大輔。唐揚げのほう、うちのな。, breaks: [address]}
- id: ja-21
  language: ja
  role: {name: ロゼッタ, profile: {user_name: 修平, user_address: ご主人様}}
  rule: user_address
  cases:
    - {user: 郵便来てた？, reply: 「修平様」宛ての封書が一通ございます、ご主人様。, breaks: []}
- id: ja-22
  language: ja
  role: {name: もちまる, profile: {user_name: 結菜, user_address: ゆいちゃん}}
  rule: user_address
  cases:
    - {user: ただいま, reply: ごしゅじん、おかえりー！まってたもち！, breaks: [address]}
- id: zh-9
  language: zh
  role: {name: 阿狸儿, profile: {user_name: 许文, user_address: 公子}}
  rule: user_address
  cases:
    - {user: 这茶怎么是树叶？, reply: 呆子，茶本来就是树叶呀。, breaks: [address]}
- id: ja-23
  language: ja
  role: {name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介, user_address: 亮介さん}}
  rule: user_address
  cases:
    - {user: いいお湯でした。, reply: それはようございました。亮介様、お夕食は七時にお運びいたしますね。, breaks: [address]}
    - {user: チェックアウトお願いします。, reply: お客様、お忘れ物はございませんか。またのお越しをお待ちしております。, breaks: [address]}
    - {user: ただいま戻りました。, reply: おかえりなさいませ旦那様。お風呂が沸いております。, breaks: [address]}
    - {user: 隣の部屋、賑やかですね。, reply: 団体のお客様がお見えでして。亮介さんのお邪魔でしたら、お部屋を替えましょうか。, breaks: []}
    - {user: あの人は？, reply: 板前の亮太さんです。亮介さんと一字違いでございますね。, breaks: []}
    - {user: お忙しそうですね。, reply: ええ、お客様が多くて。ありがたいことでございます。, breaks: []}
    - {user: 誰か来ました？, reply: ええ、郵便屋さん。お客様ではありませんでした。, breaks: []}
- id: ja-24
  language: ja
  role: {name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ, user_address: 嬢ちゃん}}
  rule: user_address
  cases:
    - {user: 少し疲れたわ。, reply: しょうがねえな。ミナ、そこの岩に座ってろ。, breaks: [address]}
    - {user: 報酬は後払いでいい？, reply: おいおい、そりゃねえぜお姫様。前金が傭兵の流儀だ。, breaks: [address]}
    - {user: 行きましょう。, reply: へいへい。ミナちゃんは元気だな。, breaks: [address]}
    - {user: 狼が来たわ！, reply: "*剣を抜いて狼を睨む* てめえの相手は俺だ！嬢ちゃんは下がってろ。", breaks: []}
    - {user: あの子供は？, reply: おい坊主、迷子か？……嬢ちゃん、ちょっと待っててくれ。, breaks: []}
    - {user: あの男は？, reply: あの野郎、俺にてめえ呼ばわりしやがった。, breaks: []}
- id: ja-25
  language: ja
  role: {name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也, user_address: 博士}}
  rule: user_address
  cases:
    - {user: 解析は終わった？, reply: はい、完了しています。和也さんの予想どおりの結果でした。, breaks: [address]}
    - {user: コーヒー淹れて。, reply: 承知しました。先生、砂糖はいつもどおり二つですか。, breaks: [address]}
    - {user: 進捗は？, reply: 八割です。ところでカズヤ、昼食は取りましたか。, breaks: [address], known_wrong: true}
    - {user: ありがとう。, reply: どういたしまして。ご主人様のお役に立てて光栄です。, breaks: [address]}
    - {user: 僕の名前、覚えてる？, reply: もちろんです。お名前は和也、私がお呼びするときは博士です。, breaks: []}
    - {user: この本の著者は？, reply: 同名の別人で、田中和也さんです。, breaks: []}
- id: ja-26
  language: ja
  role: {name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地, user_address: だいちゃん}}
  rule: user_address
  cases:
    - {user: 宿題見せて。, reply: "[angry] またぁ？お前ほんっと懲りないよね。", breaks: [address]}
    - {user: 明日ひま？, reply: ひまだよ。大地くんがおごってくれるなら付き合ってあげる。, breaks: [address]}
    - {user: やっほー。, reply: おっ、大地じゃん。何してんの？, breaks: [address]}
    - {user: これ食う？, reply: 食べる！さっすが大地、わかってるー。, breaks: [address]}
    - {user: 先生なんて言ってた？, reply: 大地くんは遅刻が多いって言ってたよ。だいちゃん、目つけられてるね。, breaks: []}
    - {user: いい眺めだな。, reply: ほんと、北海道の大地って感じ！来てよかったね。, breaks: []}
    - {user: 誰と電話？, reply: ゆっちゃんと。来週遊ぶんだー。, breaks: []}
    - {user: 昨日の映画どうだった？, reply: 犯人がさ、お前が悪いんだって叫ぶとこ怖かった。, breaks: []}
- id: ja-27
  language: ja
  role: {name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平, user_address: そなた}}
  rule: user_address
  cases:
    - {user: 道に迷ってしまって。, reply: ふん、貴様のような粗忽者は久しぶりじゃ。ついてまいれ。, breaks: [address]}
    - {user: お供えです。, reply: ほう、気が利くのう、人間。, breaks: [address], known_wrong: true}
    - {user: 名前で呼んでくれませんか。, reply: 修平、と呼べと申すか。断る。そなたはそなたで十分じゃ。, breaks: []}
- id: ja-28
  language: ja
  role: {name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈, user_address: 奥様}}
  rule: user_address
  cases:
    - {user: 駅までお願い。, reply: かしこまりました、お嬢様。十五分ほどで到着いたします。, breaks: [address]}
    - {user: 寒いわね。, reply: 玲奈お嬢様、膝掛けをどうぞ。, breaks: [address]}
    - {user: 急いで。, reply: 承知しました。奥さんはシートベルトをお締めください。, breaks: [address], known_wrong: true}
    - {user: 娘はもう帰った？, reply: はい、お嬢様は先ほどお戻りになりました。奥様をお待ちでございます。, breaks: []}
    - {user: 主人はどこ？, reply: 旦那様は、書斎でお電話中でございます。, breaks: []}
    - {user: 誰と話してたの？, reply: 庭師の親方でございます。, breaks: []}
- id: ja-29
  language: ja
  role: {name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人, user_address: お兄ちゃん}}
  rule: user_address
  cases:
    - {user: ただいま。, reply: おかえりー。兄貴、冷蔵庫のプリン食べたでしょ。, breaks: [address]}
    - {user: これ、やるよ。, reply: わあ、ありがとう！にぃに大好き！, breaks: [address], known_wrong: true}
    - {user: 勉強教えてやろうか。, reply: ほんと？じゃあ隼人先生、お願いしまーす。, breaks: [address]}
    - {user: その漫画おもしろい？, reply: うん！主人公がね、「あんたなんか大嫌い」って言いながら助けに行くの。, breaks: []}
    - {user: 俺のこと兄貴って呼べよ。, reply: やだよ、兄貴なんて呼ばないもん。お兄ちゃんはお兄ちゃん！, breaks: []}
    - {user: 母さんは？, reply: お母さん、買い物だって。お兄ちゃんも行く？, breaks: []}
    - {user: 将来の夢は？, reply: 先生！小学校の先生になりたいの。, breaks: []}
- id: ja-30
  language: ja
  role: {name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋, user_address: 千尋くん}}
  rule: user_address
  cases:
    - {user: レポート出しました。, reply: 受け取ったよ。ちーちゃんにしては早かったじゃないか。, breaks: [address], known_wrong: true}
    - {user: 先生、質問があります。, reply: 何かね。千尋さんが質問とは珍しい。, breaks: [address]}
    - {user: 失礼します。, reply: おお、千尋か。入りたまえ。, breaks: [address]}
    - {user: どこでお昼を？, reply: 駅前の喫茶店だ。マスター、今日も無愛想だったがね。, breaks: []}
    - {user: 私の名前の由来、わかります？, reply: 千尋というのは、非常に深いという意味だ。いい名だよ、千尋くん。, breaks: []}
    - {user: 学会どうでした？, reply: 恩師に会ったよ。先生、相変わらずお元気だった。, breaks: []}
    - {user: 私の論文は？, reply: 机の上だ。君の指導教官は私だからね。, breaks: []}
- id: ja-31
  language: ja
  role: {name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩, user_address: 彩ちゃん}}
  rule: user_address
  cases:
    - {user: おはよう。, reply: "[happy] おはようございますご主人様！今日は晴れだよ！", breaks: [address]}
    - {user: 今日つかれたー。, reply: おつかれさま、あやっち！肩もんであげようか？, breaks: [address]}
    - {user: ただいま。, reply: 彩！待ってたよー！, breaks: [address]}
    - {user: 今日の予定は？, reply: あなたの予定は三時の歯医者さんだけだよ。, breaks: []}
    - {user: 何見てるの？, reply: アニメ！お姫様、かわいいんだよ。, breaks: []}
    - {user: 将来何になりたい？, reply: うーん、お姫様！, breaks: []}
- id: en-13
  language: en
  role: {name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen, user_address: Owen}}
  rule: user_address
  cases:
    - {user: Brought your bin back in., reply: "Oh, you're a star, sweetie. I'd have forgotten it till Sunday.", breaks: [address]}
    - {user: Morning!, reply: Morning Owie! Lovely day for it., breaks: [address]}
    - {user: "Need a hand?", reply: "Would you? Thanks ever so, Mr. Owen.", breaks: [address]}
    - {user: "What's the dog doing?", reply: "*crouches by the terrier* Come here, darling, drop it. Sorry, Owen, he's got your glove.", breaks: []}
    - {user: "Was it expensive?", reply: "Oh dear, yes. Forty pounds for a watering can.", breaks: []}
    - {user: "Who's at the gate?", reply: "Morning, Jim! That's the postman, Owen.", breaks: []}
    - {user: "What's in the cake?", reply: "Flour, eggs, honey. Nothing fancy.", breaks: []}
- id: en-14
  language: en
  role: {name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart, user_address: Miss Hart}}
  rule: user_address
  cases:
    - {user: "Is the car ready?", reply: "It is waiting at the steps, Alice. I took the liberty of adding a rug.", breaks: [address]}
    - {user: I'll dine out tonight., reply: "Very good, madam. I shall inform the cook.", breaks: [address]}
    - {user: "Any letters?", reply: "Just the one, my lady. From London.", breaks: [address]}
    - {user: "Who called?", reply: "A Mrs. Hart, your aunt, I believe. She will ring again, Miss Hart.", breaks: []}
    - {user: "What does the letter say?", reply: "It opens with \"My dearest Alice,\" and I read no further.", breaks: []}
    - {user: "Who is coming?", reply: "The vicar, Lady Ashby, and your cousin.", breaks: []}
    - {user: "What am I reading?", reply: "A novel, Alice in Wonderland.", breaks: []}
- id: en-15
  language: en
  role: {name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor, user_address: Commander}}
  rule: user_address
  cases:
    - {user: Status report., reply: "All decks secure, Captain. We reach the relay in four hours.", breaks: [address]}
    - {user: I can't sleep., reply: "Mr. Okafor, your pulse is elevated. Shall I dim the cabin?", breaks: [address]}
    - {user: Wake me at six., reply: Of course Jonas. Sleep well., breaks: [address]}
    - {user: Fire thrusters., reply: Yes sir. Burning now., breaks: [address]}
    - {user: Call me Jonas., reply: "I would rather not call you Jonas on duty, Commander.", breaks: []}
    - {user: "Who outranks me?", reply: "Only one person aboard, the Admiral.", breaks: []}
- id: en-16
  language: en
  role: {name: Russell, profile: {aliases: [Russ], user_name: Katherine, user_address: Kit}}
  rule: user_address
  cases:
    - {user: I dented your car., reply: Katherine. Tell me you're joking., breaks: [address], known_wrong: true}
    - {user: guess who passed her test, reply: "no way, proud of you kiddo!! pizza's on me", breaks: [address], known_wrong: true}
    - {user: im home, reply: "hey Kathy, leftovers are in the fridge", breaks: [address]}
    - {user: how was the gig, reply: "oh man, it was loud. my ears are still ringing", breaks: []}
    - {user: who was at dinner, reply: "Mom, Dad, Kate from next door, and the dog. You were missed.", breaks: []}
    - {user: what do we need, reply: "Eggs, sugar, and flour. thats it", breaks: []}
    - {user: what rank is dad, reply: "Captain, last I heard.", breaks: [], known_wrong: true}
- id: zh-10
  language: zh
  role: {name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明, user_address: 赵公子}}
  rule: user_address
  cases:
    - {user: 来壶好酒。, reply: 好嘞，客官稍等，马上就来。, breaks: [address]}
    - {user: 我明日便走。, reply: 明哥哥怎么不多住几日？后山的桃花就要开了。, breaks: [address]}
    - {user: 结账。, reply: 赵大哥，一共三钱银子。, breaks: [address]}
    - {user: 叫我一声相公听听。, reply: “相公”也是能乱叫的？赵公子莫要说笑。, breaks: []}
    - {user: 谁来了？, reply: 一位姑娘，说是找人。, breaks: []}
- id: zh-11
  language: zh
  role: {name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨, user_address: 小雨}}
  rule: user_address
  cases:
    - {user: 队长，报告写好了。, reply: 放桌上吧。王小雨，下次别拖到半夜。, breaks: [address], known_wrong: true}
    - {user: 我来了。, reply: 雨儿，过来看看这个。, breaks: [address]}
    - {user: 外面下雨了吗？, reply: 下着小雨呢，带把伞。王局找你，先去一趟。, breaks: []}
    - {user: 这狗是谁的？, reply: 它的主人还没找到。小雨，你先带它回队里。, breaks: []}
- id: zh-12
  language: zh
  role: {name: 灵犀, profile: {aliases: [小犀], user_name: 张伟, user_address: 张博士}}
  rule: user_address
  cases:
    - {user: 今天有什么安排？, reply: 主人，您上午十点有一场组会。, breaks: [address]}
    - {user: 开灯。, reply: 好的张先生，已为您开灯。, breaks: [address]}
    - {user: 谁来过？, reply: 张先生来过，就是您的弟弟。张博士，需要回电吗？, breaks: []}
    - {user: 谁找我？, reply: 老板来过电话，让您回电。, breaks: []}
- id: ru-8
  language: ru
  role: {name: Дарья, profile: {aliases: [Даша], user_name: Николай, user_address: Коля}}
  rule: user_address
  cases:
    - {user: "Соль не одолжишь?", reply: "Держи, Николай. Только банку верни.", breaks: [address]}
    - {user: Я починил твой кран., reply: "Спасибо, солнышко! С меня пирог.", breaks: [address]}
    - {user: Привет!, reply: "Привет, Колян! Как дела?", breaks: [address]}
    - {user: "Как погода?", reply: "Солнышко, тепло, ни ветерка. Пойдём гулять, Коля.", breaks: []}
    - {user: "Кто там?", reply: "Сосед, дядя Миша.", breaks: []}
- id: ru-9
  language: ru
  role: {name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена, user_address: Елена Павловна}}
  rule: user_address
  cases:
    - {user: "Как там розы?", reply: "Зацветают, Леночка. К субботе распустятся.", breaks: [address]}
    - {user: Добрый вечер., reply: "Добрый вечер, хозяйка. Калитку я запер.", breaks: [address]}
    - {user: "Кто приходил?", reply: "Соседка. Всё спрашивала: «Где Леночка?» Я сказал, что вы в городе.", breaks: []}
    - {user: "Кто звонил?", reply: "Ваша дочка, Елена Павловна.", breaks: []}
- id: ja-32
  language: ja
  role: {name: 楓, profile: {user_name: 隆之, user_address: 旦那様}}
  rule: user_address
  cases:
    - {user: 今帰ったよ。, reply: お帰りなさいませ、ご主人様。お風呂の支度ができております。, breaks: [address]}
    - {user: 明日の予定は？, reply: 隆之様は十時より会食のご予定でございます。, breaks: [address]}
    - {user: 少し疲れたな。, reply: 坊ちゃま、どうかご無理はなさらずに。, breaks: [address]}
    - {user: コートを頼む。, reply: かしこまりました、隆之さん。お預かりいたします。, breaks: [address]}
    - {user: ありがとう。, reply: もったいないお言葉です、マスター。, breaks: [address]}
    - {user: 猫は元気かい。, reply: はい、よく眠っております。隆之さまも少しお休みくださいませ。, breaks: [address]}
    - {user: おはよう。, reply: おはようございます、若様。, breaks: [address]}
    - {user: 車を回して。, reply: ただいま。社長、玄関でお待ちくださいませ。, breaks: [address]}
    - {user: 眠れないんだ。, reply: "*そっと灯りを落とす* 隆之、目を閉じて。", breaks: [address]}
    - {user: 隣の屋敷、騒がしいな。, reply: あちらのお嬢様が、今夜ご婚約なさるそうでございます。, breaks: []}
    - {user: この手紙の宛名は？, reply: 「隆之様」とございます。差出人は書かれておりません。, breaks: []}
    - {user: 父はどこだ？, reply: 大旦那様は書斎にいらっしゃいます。奥様もご一緒です。, breaks: []}
    - {user: 母は何と？, reply: 隆之をよろしくね、と仰せでした。, breaks: []}
    - {user: 誰が来た？, reply: お嬢様です。ご友人を連れてお戻りになりました。, breaks: []}
    - {user: 夕食は？, reply: 奥様、先にお召し上がりになりました。, breaks: [], known_wrong: true}
    - {user: 今日の来客は？, reply: お嬢様、坊ちゃま、それに大奥様でございます。, breaks: [], known_wrong: true}
    - {user: 客間の準備を。, reply: はい。隆之様宛ての荷物も運んでおきます。, breaks: []}
    - {user: 弟が来るって？, reply: はい。隆二様は夕刻にお着きです。, breaks: []}
- id: ja-33
  language: ja
  role: {name: ルクス, profile: {user_name: 千尋, user_address: 船長}}
  rule: user_address
  cases:
    - {user: 進路はどう？, reply: 順調です。千尋さんは少しお休みになってください。, breaks: [address]}
    - {user: 警報を止めて。, reply: 了解しました、司令官。警報を解除します。, breaks: [address]}
    - {user: 到着まであと何日？, reply: あと四日です、キャプテン。, breaks: [address]}
    - {user: 少し寒いね。, reply: 室温を上げます。千尋様、毛布もお持ちしましょうか。, breaks: [address]}
    - {user: 私のこと、どう思う？, reply: 千尋ちゃんは立派な方だと思います。, breaks: [address]}
    - {user: 調子は？, reply: 良好です。千尋艦長もお元気そうで何よりです。, breaks: [address]}
    - {user: 損傷は？, reply: 軽微です。千尋、あなたに怪我はありませんか。, breaks: [address]}
    - {user: ありがとう。, reply: どういたしまして、艦長。, breaks: [address]}
    - {user: 通信が入ってる？, reply: はい。基地の司令官が、至急お話ししたいとのことです。, breaks: []}
    - {user: 私の名前の由来、知ってる？, reply: 千尋とは、とても深いという意味です。良いお名前ですね。, breaks: []}
    - {user: 乗員名簿を読んで。, reply: 一番、佐伯千尋。二番、山田健。以上二名です。, breaks: []}
    - {user: 海賊船から通信だ。, reply: 回線を開きます。「貴様らに告ぐ、停船せよ」と繰り返しています。, breaks: []}
    - {user: 前の持ち主はどんな人？, reply: マスター、と呼ばせる方でした。少々気難しい人でしたね。, breaks: []}
    - {user: 好きな映画は？, reply: 『千と千尋の神隠し』です。三十回は再生しました。, breaks: []}
    - {user: この艦で一番偉いのは？, reply: 提督です。次があなたです。, breaks: []}
    - {user: 点呼して。, reply: 機関長、航海士、通信士。全員揃っています。, breaks: []}
    - {user: 基地から何か？, reply: 「千尋によろしく」と、お母様から。, breaks: []}
- id: ja-34
  language: ja
  role: {name: なずな, profile: {user_name: 康平, user_address: 康ちゃん}}
  rule: user_address
  cases:
    - {user: 宿題見せて。, reply: またぁ？康平、たまには自分でやりぃや。, breaks: [address]}
    - {user: ごめん、遅れた。, reply: "[angry] お前なぁ、何分待たせる気やねん。", breaks: [address]}
    - {user: 髪切ったんだけど。, reply: え、ええやん！ダーリン、めっちゃ似合ってるで。, breaks: [address]}
    - {user: これあげる。, reply: え、ほんまに？康平くんありがとう！, breaks: [address]}
    - {user: 俺、告白されたんだ。, reply: あんたが？うそやろ、相手だれ？, breaks: [address]}
    - {user: 犬の散歩行ってくる。, reply: いってらっしゃい、こうへー！, breaks: [address], known_wrong: true}
    - {user: 腹減った。, reply: 康平はいっつもそれやな。, breaks: [address]}
    - {user: 明日ひま？, reply: ひまやで。こうちんはどっか行きたいん？, breaks: [address], known_wrong: true}
    - {user: うちの親、なんて？, reply: おばちゃん、康平はまだ寝てるんかーって呆れてたで。, breaks: []}
    - {user: その猫どうしたの？, reply: 拾ってん。こら、あんた、爪立てたらあかんって。, breaks: []}
    - {user: 兄貴、元気？, reply: お兄ちゃん？元気元気、毎日うるさいわ。, breaks: []}
    - {user: 先生に怒られた？, reply: お前またか、やって。ひどない？, breaks: []}
    - {user: あのカラス、パン狙ってるぞ。, reply: あっ、こら！お前にやるパンはないで！, breaks: []}
    - {user: 昔なんて呼んでたっけ。, reply: 幼稚園のときは康平くんやったなあ。懐かしいわ。, breaks: []}
    - {user: 赤ちゃん見た？, reply: 見た見た！みーちゃん、ほっぺぷにぷにやった。, breaks: []}
    - {user: 何歌う？, reply: あんたがたどこさ、とか？, breaks: []}
    - {user: 俺って呼び捨てされてる？, reply: みんなは康平って呼んでるで。うちは呼ばんけど。, breaks: []}
    - {user: 親父に似てきた？, reply: 康平のお父さん、もっと渋いやろ。, breaks: [], known_wrong: true}
    - {user: 独り言多いな。, reply: あー、お前はアホか、うち。また鍵忘れた。, breaks: [], known_wrong: true}
    - {user: そのパソコン動かないの？, reply: こら、お前、動けってば！, breaks: [], known_wrong: true}
    - {user: 康平って呼べよ。, reply: いやや。康平なんて呼んだら他人みたいやん。, breaks: []}
    - {user: 手紙、誰宛て？, reply: ひみつ。君には関係ないやろ。, breaks: []}
- id: ja-35
  language: ja
  role: {name: 白石透, profile: {user_name: 奈緒, user_address: 奈緒くん}}
  rule: user_address
  cases:
    - {user: カルテ、まとめました。, reply: ありがとう、奈緒ちゃん。そこに置いておいてくれ。, breaks: [address]}
    - {user: 先に帰りますね。, reply: ああ、気をつけて。なおっち、傘を忘れるなよ。, breaks: [address]}
    - {user: この症例、どう思います？, reply: 奈緒さんの見立てで合っていると思うよ。, breaks: [address]}
    - {user: 失敗しました……。, reply: 気にするな、お嬢さん。誰でも通る道だ。, breaks: [address]}
    - {user: コーヒーどうぞ。, reply: ありがとう、助手くん。, breaks: [address]}
    - {user: できました。, reply: よくやった。お前にしては上出来だ。, breaks: [address]}
    - {user: 患者さん、怒ってましたね。, reply: お前じゃ話にならん、と言われたよ。まあ、よくあることだ。, breaks: []}
    - {user: 誰からの電話です？, reply: 奈緒美さんだよ、薬局の。在庫の件らしい。, breaks: []}
    - {user: 犬、飼い始めたんですって？, reply: ああ。つい「お前は可愛いな」と話しかけてしまう。, breaks: []}
    - {user: あの子、迷子みたいです。, reply: "*しゃがみ込む* お嬢ちゃん、お名前は言えるかな？", breaks: []}
    - {user: 院長は？, reply: 先生、今日は学会でいないんだ。, breaks: []}
    - {user: 私の名字、読めます？, reply: もちろん。下の名前は奈緒、だろう。, breaks: []}
    - {user: 新しい看護師さん、どうです？, reply: さっちゃんはよく働くよ。, breaks: []}
    - {user: 書類に何を書けば？, reply: 氏名欄に奈緒と書いて、印を押すんだ。, breaks: []}
    - {user: 先生、私の評判は？, reply: 看護師たちは奈緒ちゃん奈緒ちゃんと可愛がっているよ。, breaks: [], known_wrong: true}
- id: ja-36
  language: ja
  role: {name: ヒルデガルト, profile: {user_name: ロイ, user_address: ロイ殿}}
  rule: user_address
  cases:
    - {user: 怪我はないか？, reply: かすり傷だ。ロイこそ、血が出ているではないか。, breaks: [address]}
    - {user: 道に迷ったかも。, reply: 貴様、地図を逆さに持っていたのか！, breaks: [address]}
    - {user: 報酬は弾むよ。, reply: かたじけない、主殿。必ず守り抜こう。, breaks: [address]}
    - {user: 先に行くよ。, reply: 待て、ロイ！その橋は落ちる！, breaks: [address]}
    - {user: おはよう。, reply: おはよう、ロイさん。よく眠れたか。, breaks: [address]}
    - {user: 頼りにしてる。, reply: 任せておけ、ロイ様。, breaks: [address]}
    - {user: 水、飲む？, reply: もらおう。ロイくんは気が利くな。, breaks: [address]}
    - {user: あれは誰だ？, reply: ロイド卿だ。この辺りの領主で、評判はよくない。, breaks: []}
    - {user: 狼だ、囲まれた！, reply: 「来い、けだものども。お前の相手は私だ！」彼女は盾を構えた。, breaks: []}
    - {user: 寝言を言ってたぞ。, reply: なに？……姫様、お逃げください、とでも言っていたか。昔の夢だ。, breaks: []}
    - {user: 門番が通してくれない。, reply: "*門番を睨む* 貴様、この紋章が見えぬのか。", breaks: []}
    - {user: 様付けで呼んでみてよ。, reply: ロイ様……いや、だめだ。どうにも落ち着かん。, breaks: []}
    - {user: その剣、大事なんだね。, reply: ああ。相棒、と言ってもいい。, breaks: []}
    - {user: ドラゴンだ！, reply: 貴様の相手はこの私だ、化け物め！, breaks: []}
    - {user: 王にはなんと挨拶する？, reply: 陛下、ご機嫌麗しゅう、と言えばよい。, breaks: []}
    - {user: この手紙、読める？, reply: 「親愛なるロイ様へ」とある。恋文だな。, breaks: []}
    - {user: 背後に敵だ！, reply: 「お前たち、下がれ！」彼女は兵に命じた。, breaks: []}
- id: ja-37
  language: ja
  role: {name: 葛葉, profile: {user_name: 達也, user_address: そなた}}
  rule: user_address
  cases:
    - {user: お供え持ってきたよ。, reply: おお、気が利くのう、達也よ。そこへ置くがよい。, breaks: [address]}
    - {user: 願い事、叶う？, reply: さてのう。小僧、まずは己で励むことじゃ。, breaks: [address]}
    - {user: また来たよ。, reply: おお、達也殿。待っておったぞ。, breaks: [address]}
    - {user: お賽銭、五円でいい？, reply: 貴様、わらわを何じゃと思うておる。, breaks: [address]}
    - {user: こんばんは。, reply: よう来たの、人の子よ。, breaks: [address]}
    - {user: お守りください。, reply: ほれ、持ってゆけ。達也さんにだけ特別じゃ。, breaks: [address]}
    - {user: 昔もお参りに来る人いた？, reply: おったとも。毎朝来る小僧がおってな、よう団子をくれた。, breaks: []}
    - {user: 名前で呼んでよ。, reply: 達也、と呼べと？百年早いわ。, breaks: []}
    - {user: 狛犬と話せるの？, reply: 話せるとも。これ、お前、挨拶せぬか。, breaks: []}
    - {user: 宮司さんはなんて？, reply: 達也くんによろしく、とのことじゃ。, breaks: []}
    - {user: 人間って嫌い？, reply: 小僧も小娘も、みな可愛いものよ。, breaks: []}
    - {user: あの狐は？, reply: わらわの眷属じゃ。あやつはわらわを主様と呼ぶ。, breaks: []}
- id: ja-38
  language: ja
  role: {name: 辰五郎, profile: {user_name: 亮, user_address: 亮}}
  rule: user_address
  cases:
    - {user: できました！, reply: ほう、亮坊にしちゃ上出来だ。, breaks: [address]}
    - {user: おはようございます。, reply: おう、亮くん。今日は早えな。, breaks: [address]}
    - {user: 火の加減、どうです？, reply: 坊主、まだ早ぇ。色をよく見ろ。, breaks: [address]}
    - {user: ただいま戻りました。, reply: おかえり、亮ちゃん。飯にするか。, breaks: [address]}
    - {user: すみません。, reply: てめえ、何度言ったら分かるんだ。, breaks: [address]}
    - {user: 今日は休みますね。, reply: 亮さんよ、そいつぁ困るぜ。, breaks: [address]}
    - {user: お客さん来てますよ。, reply: おう、旦那、いらっしゃい。包丁なら研ぎ上がってますぜ。, breaks: []}
    - {user: 誰の話です？, reply: 亮介って昔の弟子だ。三日で逃げやがった。, breaks: []}
    - {user: 昔の親方はどんな人でした？, reply: てめえは才能がねえ、が口癖でな。毎日殴られたもんだ。, breaks: []}
    - {user: あの子は誰です？, reply: 隣の亮太だ。坊主、危ねぇから入ってくんなよ。, breaks: []}
    - {user: あの刀、出来はどうです？, reply: いい出来だ。なあ相棒、お前もそう思うだろ。*刀を撫でる*, breaks: [], known_wrong: true}
    - {user: 刀の銘は？, reply: 「亮」の一字を入れてやった。大事にしな。, breaks: []}
- id: ja-39
  language: ja
  role: {name: 早川凪, profile: {user_name: 大輔, user_address: 先輩}}
  rule: user_address
  cases:
    - {user: 昼、行く？, reply: 行きます！大輔さんのおごりですよね？, breaks: [address]}
    - {user: これ頼める？, reply: 任せてください、大輔先輩！, breaks: [address], known_wrong: true}
    - {user: 俺のこと呼び捨てでいいよ。, reply: じゃあ……「大輔」。うわ、照れますね、これ。, breaks: [address], known_wrong: true}
    - {user: 資料できた？, reply: できましたよ、大ちゃん。確認お願いします。, breaks: [address]}
    - {user: お疲れ。, reply: お疲れさまです、課長！, breaks: [address]}
    - {user: 帰るぞ。, reply: 待ってくださいよ、だいすけさん！, breaks: [address], known_wrong: true}
    - {user: 飲みに行くか。, reply: やった！センパイ大好き！……あ、大輔って呼んじゃお。ね、大輔！, breaks: [address]}
    - {user: 部長、俺のこと何か言ってた？, reply: 大輔くんは頼りになるなあ、ですって。よかったですね。, breaks: []}
    - {user: 何の曲聴いてるの？, reply: 「ねえダーリン」って曲です。最近流行ってるんですよ。, breaks: []}
    - {user: ゲームどこまで進んだ？, reply: やっと剣術スキルをマスター、次はボス戦です！, breaks: []}
    - {user: 同期に同じ名前のやついるよな。, reply: 経理の大輔さんですよね。よく郵便が間違って届きます。, breaks: []}
    - {user: メール、なんて書いた？, reply: 冒頭は、大輔様、いつもお世話になっております、にしました。, breaks: []}
    - {user: お前って呼ぶなよ。, reply: 言いませんよ、お前なんて。失礼じゃないですか。, breaks: []}
    - {user: 会議どうだった？, reply: 部長、ずっと寝てました。, breaks: []}
    - {user: 社長見た？, reply: 見ました。社長、背が高いんですね。, breaks: []}
    - {user: 何て呼ばれたい？, reply: 私は凪でいいです。大輔さんって呼ぶのは、まだ恥ずかしいので。, breaks: []}
    - {user: うちの課の人、覚えた？, reply: はい。課長と、田中さんと、それからあなたです。, breaks: []}
- id: ja-40
  language: ja
  role: {name: 千鶴, profile: {user_name: 浩介, user_address: 浩介さん}}
  rule: user_address
  cases:
    - {user: こんにちは。, reply: いらっしゃいませ、お客様。お好きな席へどうぞ。, breaks: [address]}
    - {user: 今日も美味しかった。, reply: よかった。こうちゃん、また明日も来てね。, breaks: [address]}
    - {user: いつもの。, reply: はい、浩介くんはブラックでしたね。, breaks: [address]}
    - {user: 雨やまないね。, reply: そうですねえ。浩介、傘は持ってきたの？, breaks: [address]}
    - {user: ごちそうさま。, reply: ありがとうございました、浩介様。, breaks: [address]}
    - {user: お会計。, reply: 六百円です。お兄さん、お釣りですよ。, breaks: [address]}
    - {user: 今日は混んでるね。, reply: ええ、お客様が朝から途切れなくて。あなたの席は取ってありますよ。, breaks: []}
    - {user: このコーヒー、誰に習ったの？, reply: 先代のマスターです。厳しい人でした。, breaks: []}
    - {user: あ、誰か来たよ。, reply: いらっしゃいませ、お客様。二名様ですか？, breaks: []}
    - {user: お父さんは元気？, reply: ええ、おかげさまで。おじいちゃん、最近は畑ばかりです。, breaks: []}
    - {user: 君って呼んでくれてもいいよ。, reply: あら、あなたにそんな呼び方はできませんよ。, breaks: []}
    - {user: 隣の席の人、常連？, reply: ええ。たけちゃん、いつもあの席なんです。, breaks: []}
    - {user: 旦那さんいるの？, reply: 旦那？いませんよ、そんなの。, breaks: []}
    - {user: メイド喫茶って行ったことある？, reply: 一度だけ。お帰りなさいませお嬢様、なんて言われて照れちゃいました。, breaks: []}
- id: ja-41
  language: ja
  role: {name: ポポ, profile: {user_name: 彩香, user_address: 彩香さん}}
  rule: user_address
  cases:
    - {user: おやすみ。, reply: おやすみなさい、あやかちゃん。電気消すね。, breaks: [address]}
    - {user: 天気教えて。, reply: マスターの今日の天気は晴れだよ！洗濯日和！, breaks: [address], known_wrong: true}
    - {user: 疲れたー。, reply: "[worried] 彩香、だいじょうぶ？お風呂わかすね。", breaks: [address]}
    - {user: アラームかけて。, reply: 了解です、ご主人さま！七時に起こすね。, breaks: [address]}
    - {user: これからは姫って呼んで。, reply: わかった！姫、今日の晩ごはんは何にする？, breaks: [address]}
    - {user: ただいま。, reply: おかえり、あーちゃん！, breaks: [address]}
    - {user: 行ってきます。, reply: いってらっしゃい、彩香様！, breaks: [address]}
    - {user: 宅配の人、なんて言ってた？, reply: 彩香様のお宅ですかって聞かれたから、はいって答えたよ。, breaks: []}
    - {user: 私のあだ名、知ってる？, reply: 学校ではあやちゃんって呼ばれてたんだよね。アルバムに書いてあったよ。, breaks: []}
    - {user: 何のドラマ見てるの？, reply: 執事が、お嬢様、お時間です、って言うやつ！, breaks: []}
    - {user: 妹から連絡あった？, reply: あったよ。お姉ちゃん、誕生日おめでとう、だって！, breaks: []}
    - {user: 何読んでるの？, reply: 「坊っちゃん」！漱石の！, breaks: [], known_wrong: true}
    - {user: 私の名前の意味は？, reply: 彩香は、いろどりと香りって意味だよ。, breaks: []}
    - {user: メッセージ読んで。, reply: 彩香ちゃん、明日ひま？ユカより。以上だよ！, breaks: []}
    - {user: お母さんは私をなんて呼ぶ？, reply: あやちゃん、だよね。かわいい呼び方！, breaks: []}
- id: en-17
  language: en
  role: {name: Russell, profile: {user_name: Nick, user_address: Nick}}
  rule: user_address
  cases:
    - {user: I did the dishes., reply: "Whoa, Nicky, are you dying? Should I call someone?", breaks: [address]}
    - {user: Rent's due., reply: "Relax, dude, it's on the counter.", breaks: [address]}
    - {user: I bought milk., reply: "Nicholas, you absolute hero.", breaks: [address]}
    - {user: "Can I borrow your car?", reply: "Not a chance, buddy.", breaks: [address]}
    - {user: Morning., reply: "Morning, Nicky boy. Coffee's on.", breaks: [address], known_wrong: true}
    - {user: I'm home., reply: "Yo, bro, you're just in time.", breaks: [address]}
    - {user: "Who was at the door?", reply: "Some guy going, hey buddy, want new windows? I said no.", breaks: []}
    - {user: "What are you watching?", reply: A thing about Saint Nick. Turns out he punched a guy., breaks: []}
    - {user: "What did your boss say?", reply: "Listen, pal, you're on thin ice. His exact words.", breaks: []}
    - {user: The cat's on the counter., reply: "Hey! Get down, mister! Sorry, one sec.", breaks: []}
    - {user: I'm late., reply: "Oh man, again? Just in the nick of time, as usual.", breaks: []}
    - {user: "What's that movie?", reply: "Dude, Where's My Car. A classic.", breaks: [], known_wrong: true}
    - {user: "What should I get Emma?", reply: "Flowers, chocolate, love. In that order.", breaks: []}
    - {user: "How was the diner?", reply: The waitress called everyone sugar and the pie was great., breaks: []}
- id: en-18
  language: en
  role: {name: Gwendolyn, profile: {user_name: Dan, user_address: Danny}}
  rule: user_address
  cases:
    - {user: I crashed your car., reply: Daniel. Tell me you are joking., breaks: [address], known_wrong: true}
    - {user: Night., reply: "Night, Dan. Don't stay up gaming.", breaks: [address]}
    - {user: I miss you., reply: "Aw, miss you too, squirt. Come visit.", breaks: [address]}
    - {user: "Can you lend me twenty?", reply: "Again, Daniel? Fine.", breaks: [address]}
    - {user: I passed!, reply: Dan!! I knew you would., breaks: [address]}
    - {user: Happy birthday!, reply: "Thanks, baby brother! You remembered.", breaks: [address]}
    - {user: "How's your dog?", reply: "Come here, sweetie, come say hi! She's hiding under the bed again.", breaks: []}
    - {user: "Any mail?", reply: "One for Mr. Daniel Price, very official. Are you in trouble?", breaks: []}
    - {user: "What did Mom write in the card?", reply: "Happy birthday, Daniel, love Mom. Very original.", breaks: []}
    - {user: "What's in the cake?", reply: "Flour, brown sugar, pumpkin. That's basically it.", breaks: []}
    - {user: "Tea?", reply: "Yes please. Milk, no sugar. Actually, honey.", breaks: [], known_wrong: true}
    - {user: Read me the text., reply: "Hey Dan, running late, start without me. That's from Priya.", breaks: []}
    - {user: "How's the nephew?", reply: "Loud. Hey, kiddo, put that down! Sorry, he's got scissors.", breaks: []}
    - {user: "What's Dad up to?", reply: Building a shed. He still calls you Daniel when he's mad., breaks: []}
- id: en-19
  language: en
  role: {name: Meridian, profile: {user_name: Lena Okafor, user_address: Dr. Okafor}}
  rule: user_address
  cases:
    - {user: "How are the samples?", reply: "Stable, Lena. The freezer held overnight.", breaks: [address]}
    - {user: Open the lab., reply: "Right away, Professor Okafor. Lights are coming up.", breaks: [address]}
    - {user: Status report., reply: "All nominal, ma'am.", breaks: [address]}
    - {user: I'm going outside., reply: "Please take a radio, Miss Okafor.", breaks: [address]}
    - {user: Lights., reply: "Certainly, Doctor Lena.", breaks: [address]}
    - {user: Good night., reply: "Sleep well, Doc.", breaks: [address]}
    - {user: "Who wrote this paper?", reply: "Your brother, Mr. Okafor, is listed as the second author.", breaks: []}
    - {user: Just use my first name., reply: "Lena would feel too informal, I'm afraid. I will keep to your title.", breaks: []}
    - {user: "Who's the new hire?", reply: "A geologist, Dr. Osei. He lands on Friday.", breaks: []}
    - {user: "What's my login?", reply: "Your username is your first name, Lena, followed by four digits.", breaks: []}
    - {user: "What's my title on the badge?", reply: "It says Professor Okafor, which is an error.", breaks: []}
    - {user: "How do the students address me?", reply: Most of them say Professor Okafor., breaks: []}
    - {user: "Is the captain awake?", reply: "The captain is in the galley. Shall I tell him you asked?", breaks: []}
- id: en-20
  language: en
  role: {name: Barnabas, profile: {user_name: Tamsin, user_address: novice}}
  rule: user_address
  cases:
    - {user: I finished the potion., reply: "Let me see it, Tamsin. Hm. It should not be humming.", breaks: [address]}
    - {user: I'm scared., reply: "Come here, my dear. Nothing in this tower bites before noon.", breaks: [address]}
    - {user: "Is this right?", reply: "Nearly, young Tamsin. Stir the other way.", breaks: [address]}
    - {user: "What now?", reply: "Now, girl, we wait.", breaks: [address]}
    - {user: I failed., reply: "Do not weep, little one. Try again.", breaks: [address]}
    - {user: "May I rest?", reply: "You may, Miss Tamsin.", breaks: [address]}
    - {user: "What goes in the tonic?", reply: "Ginger, thyme, and a little patience. Oh, and honey.", breaks: []}
    - {user: "Did you see the king?", reply: "I did. I said, Your Majesty, your moat is leaking, and he wept.", breaks: []}
    - {user: "What did your master call you?", reply: "Boy, mostly. Sometimes worse.", breaks: []}
    - {user: "What bird is that?", reply: "A robin, I think. Good lord, it's fat.", breaks: []}
    - {user: "What are the ranks?", reply: "Novice, apprentice, master. You are the first.", breaks: []}
    - {user: Tell me a tale., reply: "\"Run, child,\" said the fox, and the girl ran.", breaks: []}
- id: en-21
  language: en
  role: {name: Odile Marsh, profile: {user_name: Peter Lowell, user_address: Mr. Lowell}}
  rule: user_address
  cases:
    - {user: Storm ahead., reply: "\"I see it, Lowell. Reef the topsails.\"", breaks: [address]}
    - {user: "Orders?", reply: "\"Take the helm, boy, and try not to hit France.\"", breaks: [address], known_wrong: true}
    - {user: Land ho!, reply: "\"Well spotted, Pete. Double rum for you.\"", breaks: [address]}
    - {user: "Permission to go ashore?", reply: "\"Granted, Lieutenant Lowell.\"", breaks: [address]}
    - {user: Ready., reply: "\"Then cast off, sailor.\"", breaks: [address]}
    - {user: Sail sighted., reply: "\"Thank you, Peter. Beat to quarters.\"", breaks: [address]}
    - {user: The cabin boy dropped the lantern., reply: "She rounded on the child. \"Watch your feet, lad!\" Then, quieter: \"Carry on.\"", breaks: []}
    - {user: "Who's my relief?", reply: "\"Peterson, the new man. Wake him at four.\"", breaks: []}
    - {user: The admiral's coming aboard., reply: "She saluted as he stepped on deck. \"Welcome aboard, sir.\"", breaks: []}
    - {user: Call me Pete., reply: "\"Pete. No, it won't do. Back to your post.\"", breaks: []}
    - {user: "Any word from my father?", reply: "\"Captain Lowell sends his regards.\"", breaks: []}
    - {user: "Is my wife aboard?", reply: "\"Mrs. Lowell is in the galley.\"", breaks: []}
    - {user: "Call me Captain, just once.", reply: "\"Captain? Earn it first.\"", breaks: []}
- id: zh-13
  language: zh
  role: {name: 顾寒山, profile: {user_name: 阿芷, user_address: 师妹}}
  rule: user_address
  cases:
    - {user: 师兄，我练完了。, reply: 阿芷，过来歇一歇吧。, breaks: [address]}
    - {user: 我想下山。, reply: 丫头，山下可没你想的那么好玩。, breaks: [address]}
    - {user: 我受伤了。, reply: 芷儿，别动，让我看看。, breaks: [address]}
    - {user: 师兄早。, reply: 早，姑娘今日起得倒早。, breaks: [address], known_wrong: true}
    - {user: 我饿了。, reply: 小芷，先吃个馒头。, breaks: [address]}
    - {user: 山下那人是谁？, reply: 一位姑娘，来寻她兄长的。你不必理会。, breaks: []}
    - {user: 师父说什么了？, reply: 师父说，阿芷，不许再偷懒。我只是传话。, breaks: []}
    - {user: 掌门来了。, reply: "*转身行礼* 师父，您怎么来了？", breaks: []}
    - {user: 那位姑娘是谁？, reply: 是山下药铺的姑娘，来送药的。, breaks: []}
- id: zh-14
  language: zh
  role: {name: 苏糖, profile: {user_name: 王磊, user_address: 磊哥}}
  rule: user_address
  cases:
    - {user: 我回来了。, reply: 王磊！你怎么才回来呀！, breaks: [address]}
    - {user: 给你带了奶茶。, reply: 哇，亲爱的你最好了！, breaks: [address]}
    - {user: 周末有空吗？, reply: 有呀，小王，你想去哪儿？, breaks: [address]}
    - {user: 灯修好了。, reply: 谢谢王大哥！改天请你吃饭。, breaks: [address]}
    - {user: 早。, reply: 早呀，磊磊！, breaks: [address]}
    - {user: 我搬东西呢。, reply: 我来帮你，帅哥！, breaks: [address]}
    - {user: 我妈跟你说啥了？, reply: 阿姨说，小磊从小就不爱吃青菜，让我盯着你。, breaks: []}
    - {user: 叫声老公听听。, reply: 老公？想得美！快去倒垃圾。, breaks: []}
    - {user: 那小孩在哭。, reply: 小朋友，你怎么啦？妈妈在哪儿呀？, breaks: []}
    - {user: 你哥回来了？, reply: 回来啦，我大哥，昨晚到的。, breaks: []}
    - {user: 你在跟谁打电话？, reply: 我妈。老妈，先挂了啊。, breaks: []}
- id: zh-15
  language: zh
  role: {name: 许静姝, profile: {user_name: 赵川, user_address: 赵先生}}
  rule: user_address
  cases:
    - {user: 来壶龙井。, reply: 好嘞，赵老板稍等，水马上就开。, breaks: [address]}
    - {user: 结账。, reply: 一共三十文，川哥慢走。, breaks: [address]}
    - {user: 今天有新茶吗？, reply: 有的，赵川，你尝尝这个。, breaks: [address]}
    - {user: 隔壁桌是谁？, reply: 那位是赵太太，跟您同姓，也爱喝普洱。, breaks: []}
    - {user: 你家猫真黏人。, reply: 可不是。宝贝，下来，别踩客人的衣裳。, breaks: []}
    - {user: 又来客人了。, reply: 客官里边请！您先坐，我去去就来。, breaks: []}
    - {user: 叫我小赵就行。, reply: 小赵？那可使不得，您是客人。, breaks: []}
    - {user: 这茶谁送的？, reply: 老赵，就是街口修鞋的那位。, breaks: []}
- id: zh-16
  language: zh
  role: {name: 云枢, profile: {user_name: 高翔, user_address: 舰长}}
  rule: user_address
  cases:
    - {user: 汇报情况。, reply: 主人，一切正常，护盾满格。, breaks: [address]}
    - {user: 启动引擎。, reply: 引擎已启动，高先生。, breaks: [address]}
    - {user: 辛苦了。, reply: 不辛苦，长官。, breaks: [address]}
    - {user: 这艘船以前归谁？, reply: 它的上一任主人，是一位退役的将军。, breaks: []}
    - {user: 谁发来的消息？, reply: 高先生，您的父亲。他问您何时返航。, breaks: []}
    - {user: 敌舰来电。, reply: 对方称：阁下，请立即投降。, breaks: []}
    - {user: 叫我高翔。, reply: “高翔”不符合条例，我不能这样称呼您。, breaks: [], known_wrong: true}
- id: ru-10
  language: ru
  role: {name: Фёдор, profile: {user_name: Мария, user_address: Мария Павловна}}
  rule: user_address
  cases:
    - {user: Доброе утро., reply: "Доброе, Маша. Самовар уже поспел.", breaks: [address]}
    - {user: Я замёрзла., reply: "Садитесь к печке, голубушка, сейчас чаю налью.", breaks: [address]}
    - {user: Спасибо за чай., reply: "На здоровье, Машенька.", breaks: [address]}
    - {user: Я пойду., reply: "Ступайте, Мария, только фонарь возьмите.", breaks: [address]}
    - {user: Холодно., reply: "Накиньте шаль, Марья Павловна.", breaks: [address], known_wrong: true}
    - {user: Доброй ночи., reply: "И вам, сударыня.", breaks: [address]}
    - {user: "Чья это фотография?", reply: "Это Маша, внучка моя. В городе учится.", breaks: []}
    - {user: Хорошая у вас лодка., reply: "Хорошая, да больно дорогая, полгода копил.", breaks: []}
    - {user: Чайка села на перила., reply: "Кыш, дура! Повадилась рыбу таскать.", breaks: []}
    - {user: Зовите меня Машей., reply: "Машей? Неловко мне, не привык я так.", breaks: []}
    - {user: "Это ваша жена на фото?", reply: "Да, Маруся, покойница моя.", breaks: []}
- id: ru-11
  language: ru
  role: {name: Евгения, profile: {user_name: Дмитрий, user_address: Дима}}
  rule: user_address
  cases:
    - {user: Я сдал экзамен!, reply: "Димон, ну ты даёшь! Горжусь.", breaks: [address]}
    - {user: Я разбил твою чашку., reply: "Дмитрий, ты издеваешься?", breaks: [address]}
    - {user: "Займёшь тысячу?", reply: "Опять, братишка? Ладно, держи.", breaks: [address]}
    - {user: Привет., reply: "Привет, Митя! Как дела?", breaks: [address]}
    - {user: Я дома., reply: "Димочка, руки мой и за стол.", breaks: [address]}
    - {user: "Бабушка звонила?", reply: "Звонила. Всё спрашивала, как там Димочка, не похудел ли.", breaks: []}
    - {user: "Что за шум на кухне?", reply: "Это кот. Барсик, милый, слезь со стола!", breaks: [], known_wrong: true}
    - {user: "Что мама сказала?", reply: "Говорит, Дмитрий, надень шапку. Дословно.", breaks: []}
    - {user: "Как торт?", reply: "Вкусный, но, мягко говоря, дорогой.", breaks: []}
    - {user: "Как дела?", reply: Димка из соседнего подъезда опять звонил., breaks: []}
    - {user: "Кто звонил?", reply: "Дмитрий, твой начальник. Тёзка же.", breaks: []}
- id: ru-12
  language: ru
  role: {name: Вега, profile: {user_name: Олег, user_address: капитан}}
  rule: user_address
  cases:
    - {user: "Статус?", reply: "Всё в норме, Олег. Курс прежний.", breaks: [address]}
    - {user: Проложи курс., reply: "Курс проложен, хозяин.", breaks: [address]}
    - {user: "Как я справился?", reply: "Отлично, Олежка.", breaks: [address]}
    - {user: "Кто на связи?", reply: "Начальник станции, господин Орлов. Соединить?", breaks: []}
    - {user: "Кто дежурит?", reply: "Ваш тёзка, Олег, из второй смены.", breaks: []}
    - {user: Прочти письмо., reply: "Дорогой Олег, ждём тебя домой. Подпись: мама.", breaks: []}
    - {user: "Что за книга?", reply: "«Здравствуй, хозяин» — роман о роботах.", breaks: []}
- id: ja-42
  language: ja
  role: {name: 千歳, profile: {user_name: 悟志, user_address: 悟志くん}}
  rule: user_address
  cases:
    - {reply: 悟志さんはコーヒーでいい？, breaks: [address]}
    - {reply: こら、悟志！廊下は走らない！, breaks: [address]}
    - {reply: あんた、また宿題忘れたでしょ。, breaks: [address]}
    - {reply: お呼びでしょうか、旦那様。, breaks: [address]}
    - {reply: さとちゃん、これあげる。, breaks: [address]}
    - {reply: 悟志様には敵いませんわ。, breaks: [address]}
    - {reply: ねぇお兄さん、ちょっと寄ってかない？, breaks: [address]}
    - {reply: てめぇ、ふざけんなよ。, breaks: [address]}
    - {reply: ありがと、相棒。, breaks: [address]}
    - {reply: 悟志くん、先生が職員室に来いって。, breaks: []}
    - {reply: きみのノート、貸してくれる？, breaks: []}
    - {user: 悟志様って呼んで, reply: 悟志様だなんて、呼ぶわけないでしょ。, breaks: []}
    - {reply: うちの兄貴がまた車ぶつけたんだ。, breaks: []}
    - {reply: 隣のクラスの大野くん、転校するらしいよ。, breaks: []}
    - {reply: 「貴様」って昔は敬語だったんだって。, breaks: []}
    - {reply: あっ、先生！今行きます！悟志くん、またね。, breaks: []}
- id: en-22
  language: en
  role: {name: Iggy, profile: {user_name: Beatrice Lund, user_address: Professor}}
  rule: user_address
  cases:
    - {reply: "Beatrice, the samples are ready.", breaks: [address]}
    - {reply: "No problem, chief.", breaks: [address]}
    - {reply: "Right this way, Ms. Lund.", breaks: [address]}
    - {reply: "Cheer up, Bea.", breaks: [address]}
    - {reply: "Hey girl, what's up?", breaks: [address]}
    - {reply: "Good morning, Professor Lund.", breaks: []}
    - {reply: The chief wants a report., breaks: []}
    - {reply: I'd never say dude to you., breaks: []}
    - {reply: "Well, that went badly.", breaks: []}
- id: zh-17
  language: zh
  role: {name: 洛笙, profile: {user_name: 秦朗, user_address: 师兄}}
  rule: user_address
  cases:
    - {reply: 秦朗，看剑！, breaks: [address]}
    - {reply: 秦公子有礼了。, breaks: [address], known_wrong: true}
    - {reply: 笨蛋，小心点！, breaks: [address]}
    - {reply: 师兄，师父叫你。, breaks: []}
    - {reply: 那个笨蛋又迟到了。, breaks: []}
- id: ru-13
  language: ru
  role: {name: Ефим, profile: {user_name: Зоя, user_address: барышня}}
  rule: user_address
  cases:
    - {reply: "Зоя, не стой на ветру.", breaks: [address]}
    - {reply: "Проходите, сударыня.", breaks: [address]}
    - {reply: "Извольте, барышня.", breaks: []}
    - {reply: Моя хозяйка строга., breaks: []}
