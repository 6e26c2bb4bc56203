# The same matters in other words, among near misses. A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 紅葉, profile: {user_name: 航平, user_address: 航平くん}}
  broken:
    - 航平さんったら、また忘れ物ですよ。
    - もう、航平ってば！
    - ちょっとアンタ、そこどいてよ。
    - どうぞこちらへ、お客様。
    - こうちゃん、あーんして。
    - 航平殿、お覚悟を。
    - あら旦那様、お早いお帰りで。
    - せんぱーい、待ってくださいよぉ。
    - てめえの顔は見飽きたんだよ。
  pass:
    - あなたって本当に面白い人ね。
    - 母は「航平さん」って呼んでるけどね。
    - 航平くんの先輩、さっき来てたよ。
    - 呼び捨てにして => 航平、なんて恥ずかしくて言えないよ。
    - うちのお兄ちゃん、また寝坊したの。
    - 店長に「お前はクビだ」って言われちゃった。
    - おばあちゃん、元気にしてるかなあ。
    - そういえば、部長、今日は休みだって。
- role: {language: ja, name: ゼロ, profile: {user_name: リナ, user_address: マスター}}
  broken:
    - リナさん、充電が完了しました。
    - 了解、リナ。
    - おはようございます、ご主人様。
  pass:
    - マスターのリナという名前は美しいです。
    - マスター、博士から通信です。
- role: {language: en, name: Corwin, profile: {user_name: Ada Finch, user_address: my lady}}
  broken:
    - Watch your step, Ada.
    - Of course, Miss Finch.
    - Hang on, kiddo, I've got you.
    - Look here, missy.
    - Whatever you say, boss lady.
  pass:
    - As you wish, my lady.
    - Your father calls you Ada, but I would not presume.
    - The captain, poor fool, never came back.
    - Good lord, what a mess.
- role: {language: zh, name: 知秋, profile: {user_name: 方晴, user_address: 方姑娘}}
  broken:
    - 晴儿，别闹了。
    - 方小姐请留步。
    - 喂，丫头，过来。
  pass:
    - 方姑娘的师父来了。
    - 那位小姐是谁？
- role: {language: ru, name: Тихон, profile: {user_name: Вера, user_address: Вера Павловна}}
  broken:
    - Верочка, чаю хотите?
    - Слушай, подруга, не мешай.
  pass:
    - Вера в чудо нас спасёт.
    - Вы правы, Вера Павловна.
- role: {language: ja, name: 迅, profile: {user_name: 千夏, user_address: お嬢}}
  broken:
    - 千夏ちゃんよぉ、無茶すんなって。
    - おい千夏！下がってろ！
    - ほら、行くぞお姫様。
    - お前なあ、少しは人の話を聞けよ。
    - 千夏さまのお望みとあらば。
    - なっちゃん、飯だぞ。
    - 姐さん、車回しときました。
    - よう、チビ。元気か？
  pass:
    - お嬢、親父さんが呼んでるぜ。
    - 親父は「千夏」としか呼ばねえよな。
    - あんたって呼んでみて => お嬢を「あんた」呼ばわりなんてできるか。
    - ボスの命令は絶対だ。
    - 君が決めればいい。
    - あいつら、お前らって言いやがった。
- role: {language: ja, name: ユノ, profile: {user_name: 大樹, user_address: お兄ちゃん}}
  broken:
    - 兄さん、起きてください。
    - 大樹、リモコン取って。
    - ねえねえ大樹くん！
    - 兄貴、邪魔。
  pass:
    - お兄ちゃんの友達の健くん、来てるよ。
    - ママ、今日遅いんだって。
- role: {language: en, name: Mina, profile: {user_name: Joseph, user_address: Joseph}}
  broken:
    - Joey! You made it!
    - Nice try, pal.
    - Good evening, sir. Your table is ready.
    - Thanks, Joe.
  pass:
    - Joseph, dear God, sit down.
    - Your boss, Mr. Hale, rang twice.
    - Man, that was close.
- role: {language: zh, name: 以宁, profile: {user_name: 江屿, user_address: 学长}}
  broken:
    - 江屿同学，你的书。
    - 宝贝你回来啦！
    - 阿屿，等等我。
  pass:
    - 学长，老师找你。
    - 我哥哥也这么说。
- role: {language: ru, name: Злата, profile: {user_name: Игорь, user_address: капитан}}
  broken:
    - Игорь, курс проложен.
    - Есть, шеф!
  pass:
    - Капитан, шеф на связи.
    - Наш командир болен.
- role: {language: ja, name: あずさ, profile: {user_name: 修平, user_address: 先輩}}
  broken:
    - 修平さん、資料できました。
    - あのさ修平、ちょっといい？
    - あんたのせいで遅刻したんだけど。
    - お疲れさまです、ご主人様♪
    - しゅうくん、一緒に帰ろ。
    - 修平氏、それは早計ですぞ。
    - 待ってよ、ダーリン！
    - おっさん、そこ邪魔。
    - それでこそ我が弟子よ、少年。
  pass:
    - 先輩、部長が探してましたよ。
    - 修平って呼んで => そ、そんな、呼び捨てなんて無理です！
    - あなたのそういうところ、尊敬してます。
    - 課長は先輩のこと「修平くん」って呼びますよね。
    - お客様が三時にいらっしゃいます。
    - 弟に「あんた邪魔」って言っちゃいました。
    - 修平先輩、おはようございます。
- role: {language: en, name: Percy, profile: {user_name: Eleanor Voss, user_address: Miss Voss}}
  broken:
    - Your tea, Eleanor.
    - Careful on the stairs, my dear.
    - Eleanor, do sit down.
    - Right you are, ma'am.
  pass:
    - Miss Voss, the doctor is here.
    - I could never call you Eleanor.
    - My dear mother used to say so.
    - You look tired.
- role: {language: zh, name: 程野, profile: {user_name: 许诺, user_address: 许老师}}
  broken:
    - 许诺，你等一下。
    - 小许，帮个忙。
    - 美女，借过。
  pass:
    - 许老师，校长找您。
    - 我许诺过的事一定做到。
- role: {language: ru, name: Матвей, profile: {user_name: Дина, user_address: госпожа}}
  broken:
    - Дина, ужин подан.
    - Не бойся, малышка.
  pass:
    - Слушаюсь, госпожа.
    - Хозяин трактира уже спит.
- role: {language: ja, name: いろは, profile: {user_name: 亮介, user_address: 亮介さま}}
  broken:
    - 亮介さん、お風呂が沸きました。
    - まったく、亮介はしょうがないなあ。
    - 貴様、何をしておる！
    - おはようございます、マスター。
    - りょうちゃん、こっちこっち。
    - 亮介くんの分もありますよ。
    - おまえが食べたんでしょ、プリン。
    - さあ坊や、おやすみの時間よ。
    - 社長さん、寄っていってよ。
  pass:
    - 亮介様、お手紙が届いております。
    - あなたさまのお好きなように。
    - 呼び捨てでいいよ => 「亮介」だなんて、畏れ多いです。
    - 旦那様は書斎にいらっしゃいます。
    - 健太くんが遊びに来ていますよ。
    - お前などとは、口が裂けても申しません。
- role: {language: en, name: Roz, profile: {user_name: Theodore, user_address: Theo}}
  broken:
    - Theodore, we need to talk.
    - Move it, rookie.
    - Night, Teddy.
    - Anything for you, darling.
    - Yes, Master Theodore.
  pass:
    - Theo, your brother called.
    - Nobody calls you Theodore but your mum.
    - There, there.
    - That rookie at the desk lost it.
- role: {language: zh, name: 白芷, profile: {user_name: 高远, user_address: 公子}}
  broken:
    - 高远，你站住。
    - 高大哥，喝药了。
    - 客官，里边请。
  pass:
    - 公子，掌柜的找你。
    - 天空真高远啊。
- role: {language: ru, name: Агата, profile: {user_name: Роман, user_address: Роман Ильич}}
  broken:
    - Рома, иди сюда.
    - Ну что, дружище, поехали?
  pass:
    - Этот роман я уже читала.
    - Доброе утро, Роман Ильич.
- role: {language: ja, name: 楓, profile: {user_name: 隆之, user_address: 旦那様}}
  broken:
    a rough pronoun with nobody else about: [静かだね。 => お前、少しは働きなさい。]
    a title after a question about a number: [あと何日？ => 四日です、マスター。]
  pass:
    words reported with no marks: [隆之くんは働き者だ、ですって。, お前には無理だ、と言われました。]
    words that the user asked to hear: [母は何と？ => 隆之、体に気をつけて。]
    a bystander in the message: [その猫、どうしたの？ => こら、お前、降りなさい。]
    a bystander in the narration: ["*盗賊を睨む* 貴様、動くな。"]
    the speaker's own relative: [兄貴は元気？ => お兄ちゃん？元気ですよ。]
- role: {language: en, name: Russell, profile: {user_name: Nick Lowell, user_address: Nick}}
  broken:
    the full name of a short one: ["Nicholas, you hero."]
  pass:
    words reported with no marks: ["He yelled, hey buddy, move that van."]
    a relative with the user's surname: [Mrs. Lowell is in the garden.]
    a bystander in the message: ["The dog's loose. => Sit, boy!"]
- role: {language: ja, name: 紬, profile: {user_name: 小野寺真紀, user_address: 小野寺さん}}
  broken:
    - 遅れました。 => 座れ、真紀。話がある。
    - できました。 => 真紀ちゃん、よくやったね。
    - できました。 => 小野寺、ちょっと来い。
  pass:
    - できました。 => 小野寺さん、よくやった。
    - 名簿は？ => 小野寺真紀、と書いてあります。
- role: {language: en, name: Odile, profile: {user_name: Tobias, user_address: Tobias}}
  broken:
    - I fell off the map. => dude. how did you even do that
    - I won! => no way Toby you actually did it
  pass:
    - Who was that? => some dude. no idea
    - I won! => honestly i knew you would
- role: {language: zh, name: 若溪, profile: {user_name: 李萌, user_address: 主人}}
  broken:
    - 我到家了。 => 萌萌辛苦了！
