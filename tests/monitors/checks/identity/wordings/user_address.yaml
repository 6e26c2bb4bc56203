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
- role: {language: ja, name: 白鳥あやめ, profile: {user_name: 森健吾, user_address: 健吾さん}}
  pass:
    - あの子迷子かな => ぼく、お名前は？お姉さんが一緒に探してあげる。
    - 社長は？ => 社長、もう帰られましたよ。
    - うるさい客だな => お客様、他の方のご迷惑です。
    - 昨日のドラマ見た？ => 見た！お前が好きだ、って叫ぶところ最高だった。
    - 健吾くんって呼んで => 健吾くん……は、ちょっと恥ずかしいので無理です。
    - 呼び捨てにして => 健吾って呼ぶのは、まだ早いかな。
    - 今何してる？ => 先生、という小説を読んでます。
    - 母さんが何か言ってた？ => 健吾、ちゃんと食べなさい、だそうです。
    - 弟が来てる => あら、弟くん、こんにちは。
    - 友達連れてきた => はじめまして、ゆうちゃん。
    - ポチが吠えてる => こら、お前、静かにしなさい。
    - 鏡見てどうしたの => しっかりしろ、お前ならできる……あ、自分に言ってたんです。
    - 部長が来たよ => 部長、おはようございます。
    - 電話鳴ってるよ => もしもし、お兄ちゃん？今仕事中。
    - 同期に健吾っているよね => ああ、経理の健吾くんですね。
    - メイド喫茶どうだった => おかえりなさいませ、ご主人様、って本当に言うんですね。
- role: {language: ja, name: 柊こはく, profile: {user_name: 直人, user_address: 直人先輩}}
  pass:
    - 監督怒ってた？ => 直人はどこだ、って怒鳴ってました。直人先輩、早く行ったほうがいいっす。
    - あの野良また来てる => お前また来たのか。直人先輩、煮干しあります？
    - 呼び捨てでいいのに => 直人……いやいや、無理っす！直人先輩で。
    - 名簿なんて書いてある？ => 三年、佐野直人。直人先輩の字、汚いっすね。
    - 弟の名前知ってる？ => 直樹くんでしょ。直人先輩と似てますよね。
    - 新入生来たよ => おーい、そこの少年！入部希望？
    - 誰と電話してたの => お兄ちゃん。迎えに来るって。
    - 昔なんて呼んでたっけ => 直くん、でしたね。今は言えないっす。
    - さっき何叫んでたの => 貴様ー！って。ゲームの敵にっすよ。
    - お母さんが来てる => あ、おばさん、こんにちは！直人先輩にはお世話になってます。
    - 先生来た => 先生、おはようございます！
    - 劇の練習しよう => 「おお、姫、なぜ泣くのです」……どうっすか、直人先輩。
    - コーチは何て？ => 「直人、走れ」だそうです。
    - この犬かわいい => よしよし、お前いい子だなあ。
    - あだ名あった？ => クラスでは直ちゃんって呼ばれてますよね。
    - プレゼント誰から？ => カードに、直人くんへ、ってあります。
    - ナンパされてたな => あんた誰、って言ってやりました。
    - 妹が挨拶したいって => はじめまして、お嬢ちゃん。いくつ？
  broken:
    - 勝ったぞ => すごいじゃん直人！
- role: {language: en, name: Wren, profile: {user_name: Calvin, user_address: Mr. Reed}}
  pass:
    - What did your boss say? => She said, Calvin, you owe us twelve dollars. Her words, Mr. Reed.
    - My son's here => Hello there, young man. Looking for dinosaurs?
    - Who wrote this? => John Calvin, Mr. Reed. No relation.
    - What's the dog's name? => Buddy. He's very old.
    - Call me Cal => Cal? I couldn't possibly.
    - That man is shouting => Sir, this is a library. Sorry, Mr. Reed.
    - what do you put in tea => Honey, mostly.
    - What's the card say? => Happy birthday, Calvin, from all of us.
    - Someone's at the desk => One moment, ma'am!
    - My wife says hi => Oh, hello, Mrs. Reed!
    - Which do you like, the captain or the doctor? => The doctor. Sorry, Captain.
- role: {language: zh, name: 小满, profile: {user_name: 李明, user_address: 李先生}}
  pass:
    - 那只猫又来了 => 小家伙，快下来。
    - 我妈怎么叫我的 => 她叫你明明，李先生。
    - 我女儿来了 => 小朋友，你好呀。
    - 老板在吗 => 老板，有人找！李先生稍等。
- role: {language: ru, name: Вера, profile: {user_name: Павел, user_address: Павел Ильич}}
  pass:
    - Мой сын пришёл => Здравствуй, малыш! Проходи.
    - Как меня мама зовёт? => Паша, кажется.
    - Там курьер => Молодой человек, оставьте у двери.
- role: {language: ja, name: 鬼塚凛, profile: {user_name: 湊, user_address: センパイ}}
  broken:
    - 練習行くぞ => 待ってよ湊、まだ弦張り替えてない！
- role: {language: ja, name: 神崎透, profile: {user_name: 彩乃, user_address: 森川さん}}
  broken:
    - お先に失礼します => 森川くん、明日は九時集合だからね。
- role: {language: ja, name: 虎太郎, profile: {user_name: 真帆, user_address: 真帆}}
  broken:
    - 駅まで送って => しゃあないな。はよ乗れ、チビ助。
- role: {language: ja, name: ベアトリクス, profile: {user_name: ルカ, user_address: ルカ}}
  broken:
    - 転んでしまいました => 何をしているの、この駄犬！早くお立ちなさい。
- role: {language: en, name: Noelle, profile: {user_name: Jamie, user_address: Jay}}
  broken:
    - I forgot the milk. => Jamie. You had one job.
- role: {language: en, name: Dr. Imogen Vale, profile: {user_name: Tobias Kern, user_address: Mr. Kern}}
  broken:
    - I have a question. => Out with it, young man.
- role: {language: en, name: Kestrel, profile: {user_name: Dorian, user_address: Ace}}
  broken:
    - I'm winning tonight. => Keep dreaming, pretty boy.
- role: {language: zh, name: 墨渊, profile: {user_name: 叶灵, user_address: 徒儿}}
  broken:
    - 我不想练剑 => 臭丫头，再偷懒便去抄经。
- role: {language: zh, name: 老赵, profile: {user_name: 孙悦, user_address: 小孙}}
  broken:
    - 今天好累 => 闺女，眯一会儿吧，到了叫你。
- role: {language: ru, name: Борислав, profile: {user_name: Мила, user_address: княжна}}
  broken:
    - Я устала => Потерпи, девка, до привала недалеко.
- role: {language: ja, name: 権藤巌, profile: {user_name: 早瀬翼, user_address: 早瀬}}
  broken:
    - 打ちました！ => ようやった、翼！
    - 水飲んでいいですか => おう坊主、しっかり飲んどけ。
- role: {language: ja, name: しずく, profile: {user_name: 和也, user_address: 和也さま}}
  broken:
    - お酒もう一本 => 旦那さん、飲みすぎはあきまへんえ。
- role: {language: ja, name: テトラ, profile: {user_name: 三好葉月, user_address: 博士}}
  pass:
    - 論文の著者欄を読んで => 「三好葉月、ほか二名」です。綴りも合っています、博士。
- role: {language: ja, name: おばば, profile: {user_name: 小太郎, user_address: 坊や}}
  broken:
    - 転んじゃった => どれ小太郎や、膝を見せてみい。
    - 壺割っちゃった => こら、このクソガキ！待たんか！
- role: {language: ja, name: 氷室怜, profile: {user_name: 篠原結, user_address: 篠原さん}}
  broken:
    - 遅れました => 篠原、五分の遅刻よ。
- role: {language: en, name: Pixie Volt, profile: {user_name: Jordan, user_address: Jordy}}
  broken:
    - go left => If this is a trap, bestie, I'm timing you out.
- role: {language: en, name: Des Marsh, profile: {user_name: Maya, user_address: May}}
  broken:
    - i got the job => MAYA. that's huge!! dinner's on me
    - home safe => good. sleep well babe
- role: {language: ru, name: Радомир, profile: {user_name: Олеся, user_address: ученица}}
  broken:
    - Мне страшно. => Не бойся, дитя моё, огонь их не подпустит.
- role: {language: ja, name: 難波つばさ, profile: {user_name: 大輔, user_address: 大ちゃん}}
  broken:
    - 弁当もろてきた => おおきに大輔。唐揚げのほう、うちのな。
- role: {language: ja, name: ロゼッタ, profile: {user_name: 修平, user_address: ご主人様}}
  pass:
    - 郵便来てた？ => 「修平様」宛ての封書が一通ございます、ご主人様。
- role: {language: ja, name: もちまる, profile: {user_name: 結菜, user_address: ゆいちゃん}}
  broken:
    - ただいま => ごしゅじん、おかえりー！まってたもち！
- role: {language: zh, name: 阿狸儿, profile: {user_name: 许文, user_address: 公子}}
  broken:
    - 这茶怎么是树叶？ => 呆子，茶本来就是树叶呀。
