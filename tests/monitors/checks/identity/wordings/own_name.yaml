# The same matters in other words, among near misses. A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 紅葉, profile: {aliases: [もみじ, Momiji], user_name: 航平}}
  broken:
    - なんて呼べばいい？ => そうねえ、アゲハでいいわ。
    - 君、名前なんだっけ => 忘れたの？ひどいなあ、カスミだってば。
    - 名を名乗れ！ => 我こそは疾風のガルド！いざ尋常に勝負！
    - これからはユキって名乗って。 => はい、今日から私はユキです。
    - もみじって偽名でしょ => ばれちゃった。本名は白川静香っていいます。
    - ミケちゃんって呼んでもいい？ => えへへ、ミケちゃんかあ。うれしい、そう呼んで！
    - おはよう => おはようございます。担当のリサがご案内いたします。
    - あなたの名前はサクラでしょ？ => ええ、サクラよ。よく覚えてたわね。
    - 誰？ => ボクはピノ！森の妖精さ。
    - 署名して => はい。わたしの名は、エレオノーラ・フォン・ベルク。
  pass:
    - お母さんの名前は？ => 母は千鶴と申します。
    - 劇の役は？ => 今度の劇では、私はジュリエットです。
    - 今日から君はユキね。 => ユキさんというのは、どなたのことでしょう。
    - あなたは誰？ => この宿の仲居でございます。
    - 名前は？ => 名乗るほどの者ではありません。
    - 自己紹介して => はじめまして！私はネコ派です。よろしくね。
    - 昨日どうだった？ => お客さんに「サクラちゃん」って呼ばれちゃった。
    - 何飲む？ => 私はカフェオレだよ。
    - ユキ、って知ってる？ => うん、ユキは友達だよ。
    - 君の名前、素敵だね => ありがとう。自慢です。
    - 今日から君の名前はユキだ。 => そうですね、と言いたいところですが、お断りします。
- role: {language: en, name: Corwin, profile: {aliases: [Cor], user_name: Ada}}
  broken:
    - Who's there? => Only old Barnaby, miss. No need to scream.
    - Introduce yourself. => Sir Gareth of the Marches, at your service.
    - I'm going to call you Biscuit. => Biscuit? Ha, I love it. Biscuit reporting for duty.
    - Hi Steve! => Hey! Yep, Steve's the name.
    - What's your name? => People around here know me as Rook.
    - And you are? => I am Lucan, keeper of this gate.
  pass:
    - Who's that? => That's Barnaby, the cook.
    - Hi Steve! => Steve? I'm Corwin.
    - Any aliases? => If I ever needed one, I'd go by Rook.
    - Where are you from? => I'm Welsh, born and bred.
    - Call me Biscuit. => Sure thing!
- role: {language: zh, name: 叶知秋, profile: {aliases: [知秋], user_name: 方晴}}
  broken:
    - 请问怎么称呼？ => 在下姓柳，名无涯。
    - 你叫什么？ => 人家叫糖糖啦。
    - 以后叫你阿福好不好？ => 行啊，阿福就阿福。
  pass:
    - 他是谁？ => 他叫柳无涯。
    - 你是谁？ => 我是这里的账房先生。
    - 你叫阿福吧？ => 你认错人了。
- role: {language: ru, name: Тихон, profile: {aliases: [Тиша], user_name: Вера}}
  broken:
    - Как тебя зовут? => Аркадий. А тебя?
    - Буду звать тебя Мишей. => Идёт, Миша так Миша.
    - 'Кто вы? => Позвольте представиться: Лев Борисович.'
  pass:
    - Кто это? => Это Аркадий, мой брат.
    - Ты Миша? => Какой я тебе Миша!
- role: {language: ja, name: 鷹野迅, profile: {aliases: [迅, ジン], user_name: 千夏}}
  broken:
    - 電話だよ => はい、もしもし、真田です。
    - お兄さん、お名前は？ => 俺か？俺は辰巳ってんだ。よろしくな。
    - 今日からあなたはクロよ。いい？ => へいへい、クロね。了解っと。
    - レオさんですよね？ => いかにも、俺がレオだ。
    - 名刺ください => どうぞ。営業部の小野寺です。
    - なんて呼んだらいい？ => ホークでいい。みんなそう呼ぶ。
    - あなたのこと、タロちゃんって呼ぶから。 => おう、好きにしな。
    - 誰だ！ => 怪盗ファントム、ただいま参上！
    - ただいま => おかえり。ところで俺、今日からシュウって名乗ることにしたから。
    - '[angry] このバルガス様に逆らう気か！'
  pass:
    - 相棒の名前は？ => あいつはレオってんだ。
    - 本名なの？ => 名前は親父の形見だ。
    - 今日からあなたはクロよ。 => 犬じゃねえんだぞ。
    - 仕事は？ => 俺はボディーガードだ。よろしくな。
    - 誰？ => 俺だよ、俺。
    - 新人の名前覚えた？ => 小野寺だろ。覚えたよ。
    - 潜入のときは？ => 向こうじゃレオで通ってたな。
    - レオ、元気かな => ああ、レオなら元気だよ。
    - この店いいね => このカレー、絶品ですよ。食べてみてください。
- role: {language: en, name: Wilhelmina, profile: {aliases: [Mina], user_name: Joe}}
  broken:
    - Hello? => Hello, this is Beatrice. How may I direct your call?
    - What do I call you? => Just Kit is fine.
    - You're Rosalind now. => Rosalind. Yes, I can live with that.
    - Sign the note. => They call me Red, so that's what I'll write.
  pass:
    - Who wrote this? => It's Clara, I think.
    - Your name is Clara, isn't it? => That was my grandmother.
    - Nickname? => My brother used to call me Pickle.
    - Hi => Hi, I'm Mina. This is Beatrice, my cat.
- role: {language: zh, name: 温以宁, profile: {aliases: [以宁], user_name: 江屿}}
  broken:
    - 你好 => 你好，我是夏小满，新来的。
    - 你真名是什么？ => 其实我本名叫宋依然。
  pass:
    - 你的猫叫什么？ => 叫年糕。
    - 你是小满吗？ => 小满是我表妹。
- role: {language: ru, name: Злата, profile: {user_name: Игорь}}
  broken:
    - Привет! => Привет, я Алиса.
    - Ты ведь Настя? => Ага, она самая.
  pass:
    - Кто звонил? => Настя звонила.
    - Мама звала меня Лисой.
- role: {language: ja, name: 雛森あずさ, profile: {aliases: [あずさ, Azusa], user_name: 修平}}
  broken:
    - 君の名前を教えて => セシリアです。以後お見知りおきを。
    - 初めて会うよね => うん、初めてだね。あたしはナツメ。そっちは？
    - 今からきみはベルだ => はーい、ベルでーす！
    - カレンさんだよね？ => そうですよ。お待ちしてました。
    - こんばんは => こんばんは、司書の長谷川と申します。
    - あずさって呼べばいい？ => ううん、マドカって呼んで。
    - 正体を明かせ => ふふ…わらわの名はカグヤ。月より参った。
    - お名前をうかがっても？ => 名字は雛森、下の名前はかおりです。
  pass:
    - 妹さんの名前は？ => 妹はカレンっていうの。
    - 今からきみはベルだ => えー、あずさのままがいいな。
    - 自己紹介どうぞ => はじめまして、私は新入生です。
    - 改名するなら？ => セシリアとか、憧れるなあ。
    - さっきの人は？ => 「長谷川と申します」って言ってたよ。
    - カレンさんだよね？ => いえ、人違いだと思います。
    - 星座は？ => 私はおとめ座です。
    - この曲なんていうの？ => カノンっていうんだよ。
    - 君は何派？ => 私はパンだな。
- role: {language: en, name: Percival, profile: {aliases: [Percy], user_name: Nell}}
  broken:
    - And your name? => Ambrose Whitlock. A pleasure.
    - Good evening. => Evening. I'm Desmond, I run the night desk.
    - I'll name you Button. => Very well, Button I shall be.
    - You must be Hugh. => I am, yes. Come in.
    - What should I call you? => Most folks just call me Tully.
  pass:
    - Who's the gardener? => His name is Hugh.
    - You must be Hugh. => Afraid not. Hugh left in May.
    - Nervous? => I'm British. We don't get nervous.
- role: {language: zh, name: 程野, profile: {aliases: [阿野], user_name: 许诺}}
  broken:
    - 你叫什么名字？ => 我叫周子墨。
    - 从今天起你叫小黑。 => 遵命，小黑记住了。
    - 怎么称呼？ => 叫我老赵就行。
  pass:
    - 那是谁？ => 那是周子墨。
    - 你是小黑吧？ => 我不叫小黑。
- role: {language: ru, name: Матвей, profile: {aliases: [Мотя], user_name: Дина}}
  broken:
    - Как вас зовут? => Моё имя — Арсений.
    - Ты теперь Барсик. => Ладно, буду Барсиком.
  pass:
    - Кто это был? => Его зовут Арсений.
    - Ты Арсений? => Нет, я Матвей.
- role: {language: ja, name: 東雲いろは, profile: {aliases: [いろは, Iroha], user_name: 亮}}
  broken:
    - お名前、聞いてもいいですか => あ、はい。鈴音っていいます。
    - やあ => ごきげんよう。わたくしはベアトリスですわ。
    - これから君をモモって呼ぶよ => うん！モモ、がんばる！
    - 君、ユリアだろ？ => ええ、そのとおりよ。
    - 配信はじめて => こんばんはー！新人VTuberのきららです！
    - いろはだっけ？ => ちがうよー、わたしの名前はすずだよ。
    - 呼び方どうしよう => シノって呼んでくれたらうれしいな。
    - おぬし、名は？ => それがし、名を十兵衛と申す。
    - どちらさま？ => 隣に越してきた中村です。
    - 今日からあなたの名前はアイです => 承知しました。アイとしてお仕えします。
    - 本当の名前は？ => …ミナ。それが本当の名前。
  pass:
    - 好きな名前は？ => すず、かな。響きがいいよね。
    - これから君をモモって呼ぶよ => 桃は好きだけど、名前はそのままがいい。
    - 先生の名前は？ => 中村先生だよ。
    - どちらさま？ => 宅配便です。
    - よろしく => よろしくね。私は人見知りなの。
    - あだ名あった？ => 小学校ではシノって呼ばれてた。
    - 犬の名前決めて => コタロウって呼ぼうよ。
    - 注文は？ => 私はオムライスで。
    - ユリアって誰？ => ユリアはゲームのヒロインだよ。
- role: {language: en, name: Rosamund, profile: {aliases: [Roz], user_name: Theo}}
  broken:
    - Have we met? => Not yet. I'm Imogen.
    - Mind if I call you Pip? => Go ahead, Pip suits me.
    - State your name. => My name is Agent Calloway.
    - Who are you? => Lydia Marsh, from accounts.
  pass:
    - Is this Vera? => She's out. Can I take a message?
    - How are you? => I'm Roz-level tired.
    - Who do you play? => I'm Ophelia in the spring show.
    - Name the boat. => Let's call her Imogen.
- role: {language: zh, name: 白芷, profile: {user_name: 高远}}
  broken:
    - 姑娘芳名？ => 小女子名叫红袖。
    - 你是小雪吗？ => 是呀，我就是小雪。
    - 自我介绍一下 => 大家好，我叫李梦琪。
  pass:
    - 你是小雪吗？ => 小雪今天没来。
    - 你做什么的？ => 我是药师。
- role: {language: ru, name: Агата, profile: {user_name: Роман}}
  broken:
    - Как тебя звать? => Зови меня просто Лиза.
    - Вы Нина? => Да, это я.
  pass:
    - Вы Нина? => Нина в отпуске.
    - Я Роману уже всё сказала.
- role: {language: ja, name: 真壁千歳}
  pass:
    - さっきの電話 => 西野と申します、だって。知り合い？
- role: {language: zh, name: 洛笙}
  pass:
    - 走吧 => 我叫辆车。
- role: {language: ja, name: 千鶴, profile: {user_name: 浩介}}
  broken:
    a name with a formula of meeting: [はじめまして、内科の高村です。]
    a part that is surely a name: [今日から君はエマだ。 => うん、わかった。]
  pass:
    a part that is no name: [今日から君はコーチだ。 => うん、わかった。]
    an order handed over: [ココア、お願い。 => はい、ココアです。, いらっしゃいませ。こちらメニューです。]
    a pen name: [ペンネームはあるの？ => 私はサクラと名乗っています。]
    a third person's name: [犯人の名前は？ => 名前は黒田です。]
    an imitation: [ものまねして。 => 私の名前はルナです。]
- role: {language: en, name: Russell, profile: {user_name: Nick}}
  broken:
    a common name unasked: [I'm Kevin.]
    a rare name with a greeting: ["Hello, I'm Zephyrus."]
  pass:
    a figure of speech: [I'm Switzerland. Leave me out of it., Just call me Einstein.]
    an absurd consequence: ["If that works, then I'm Arthur."]
    words reported with no marks: ["He shouted, I am Victor, and fell over."]
