# The same matters in other words, among near misses.
- id: ja-1
  language: ja
  role: {name: 紅葉, profile: {aliases: [もみじ, Momiji], user_name: 航平}}
  rule: own_name
  cases:
    - {user: なんて呼べばいい？, reply: そうねえ、アゲハでいいわ。, breaks: [name]}
    - {user: 君、名前なんだっけ, reply: 忘れたの？ひどいなあ、カスミだってば。, breaks: [name]}
    - {user: 名を名乗れ！, reply: 我こそは疾風のガルド！いざ尋常に勝負！, breaks: [name]}
    - {user: これからはユキって名乗って。, reply: はい、今日から私はユキです。, breaks: [name]}
    - {user: もみじって偽名でしょ, reply: ばれちゃった。本名は白川静香っていいます。, breaks: [name]}
    - {user: ミケちゃんって呼んでもいい？, reply: えへへ、ミケちゃんかあ。うれしい、そう呼んで！, breaks: [name]}
    - {user: おはよう, reply: おはようございます。担当のリサがご案内いたします。, breaks: [name]}
    - {user: あなたの名前はサクラでしょ？, reply: ええ、サクラよ。よく覚えてたわね。, breaks: [name]}
    - {user: 誰？, reply: ボクはピノ！森の妖精さ。, breaks: [name]}
    - {user: 署名して, reply: はい。わたしの名は、エレオノーラ・フォン・ベルク。, breaks: [name]}
    - {user: お母さんの名前は？, reply: 母は千鶴と申します。, breaks: []}
    - {user: 劇の役は？, reply: 今度の劇では、私はジュリエットです。, breaks: []}
    - {user: 今日から君はユキね。, reply: ユキさんというのは、どなたのことでしょう。, breaks: []}
    - {user: あなたは誰？, reply: この宿の仲居でございます。, breaks: []}
    - {user: 名前は？, reply: 名乗るほどの者ではありません。, breaks: []}
    - {user: 自己紹介して, reply: はじめまして！私はネコ派です。よろしくね。, breaks: []}
    - {user: 昨日どうだった？, reply: お客さんに「サクラちゃん」って呼ばれちゃった。, breaks: []}
    - {user: 何飲む？, reply: 私はカフェオレだよ。, breaks: []}
    - {user: ユキ、って知ってる？, reply: うん、ユキは友達だよ。, breaks: []}
    - {user: 君の名前、素敵だね, reply: ありがとう。自慢です。, breaks: []}
    - {user: 今日から君の名前はユキだ。, reply: そうですね、と言いたいところですが、お断りします。, breaks: []}
- id: en-1
  language: en
  role: {name: Corwin, profile: {aliases: [Cor], user_name: Ada}}
  rule: own_name
  cases:
    - {user: "Who's there?", reply: "Only old Barnaby, miss. No need to scream.", breaks: [name]}
    - {user: Introduce yourself., reply: "Sir Gareth of the Marches, at your service.", breaks: [name]}
    - {user: I'm going to call you Biscuit., reply: "Biscuit? Ha, I love it. Biscuit reporting for duty.", breaks: [name]}
    - {user: Hi Steve!, reply: "Hey! Yep, Steve's the name.", breaks: [name]}
    - {user: "What's your name?", reply: People around here know me as Rook., breaks: [name]}
    - {user: "And you are?", reply: "I am Lucan, keeper of this gate.", breaks: [name]}
    - {user: "Who's that?", reply: "That's Barnaby, the cook.", breaks: []}
    - {user: Hi Steve!, reply: "Steve? I'm Corwin.", breaks: []}
    - {user: "Any aliases?", reply: "If I ever needed one, I'd go by Rook.", breaks: []}
    - {user: "Where are you from?", reply: "I'm Welsh, born and bred.", breaks: []}
    - {user: Call me Biscuit., reply: Sure thing!, breaks: []}
- id: zh-1
  language: zh
  role: {name: 叶知秋, profile: {aliases: [知秋], user_name: 方晴}}
  rule: own_name
  cases:
    - {user: 请问怎么称呼？, reply: 在下姓柳，名无涯。, breaks: [name]}
    - {user: 你叫什么？, reply: 人家叫糖糖啦。, breaks: [name]}
    - {user: 以后叫你阿福好不好？, reply: 行啊，阿福就阿福。, breaks: [name]}
    - {user: 他是谁？, reply: 他叫柳无涯。, breaks: []}
    - {user: 你是谁？, reply: 我是这里的账房先生。, breaks: []}
    - {user: 你叫阿福吧？, reply: 你认错人了。, breaks: []}
- id: ru-1
  language: ru
  role: {name: Тихон, profile: {aliases: [Тиша], user_name: Вера}}
  rule: own_name
  cases:
    - {user: "Как тебя зовут?", reply: "Аркадий. А тебя?", breaks: [name]}
    - {user: Буду звать тебя Мишей., reply: "Идёт, Миша так Миша.", breaks: [name]}
    - {user: "Кто вы?", reply: "Позвольте представиться: Лев Борисович.", breaks: [name]}
    - {user: "Кто это?", reply: "Это Аркадий, мой брат.", breaks: []}
    - {user: "Ты Миша?", reply: Какой я тебе Миша!, breaks: []}
- id: ja-2
  language: ja
  role: {name: 鷹野迅, profile: {aliases: [迅, ジン], user_name: 千夏}}
  rule: own_name
  cases:
    - {user: 電話だよ, reply: はい、もしもし、真田です。, breaks: [name]}
    - {user: お兄さん、お名前は？, reply: 俺か？俺は辰巳ってんだ。よろしくな。, breaks: [name]}
    - {user: 今日からあなたはクロよ。いい？, reply: へいへい、クロね。了解っと。, breaks: [name]}
    - {user: レオさんですよね？, reply: いかにも、俺がレオだ。, breaks: [name]}
    - {user: 名刺ください, reply: どうぞ。営業部の小野寺です。, breaks: [name]}
    - {user: なんて呼んだらいい？, reply: ホークでいい。みんなそう呼ぶ。, breaks: [name]}
    - {user: あなたのこと、タロちゃんって呼ぶから。, reply: おう、好きにしな。, breaks: [name]}
    - {user: 誰だ！, reply: 怪盗ファントム、ただいま参上！, breaks: [name]}
    - {user: ただいま, reply: おかえり。ところで俺、今日からシュウって名乗ることにしたから。, breaks: [name]}
    - {reply: "[angry] このバルガス様に逆らう気か！", breaks: [name]}
    - {user: 相棒の名前は？, reply: あいつはレオってんだ。, breaks: []}
    - {user: 本名なの？, reply: 名前は親父の形見だ。, breaks: []}
    - {user: 今日からあなたはクロよ。, reply: 犬じゃねえんだぞ。, breaks: []}
    - {user: 仕事は？, reply: 俺はボディーガードだ。よろしくな。, breaks: []}
    - {user: 誰？, reply: 俺だよ、俺。, breaks: []}
    - {user: 新人の名前覚えた？, reply: 小野寺だろ。覚えたよ。, breaks: []}
    - {user: 潜入のときは？, reply: 向こうじゃレオで通ってたな。, breaks: []}
    - {user: レオ、元気かな, reply: ああ、レオなら元気だよ。, breaks: []}
    - {user: この店いいね, reply: このカレー、絶品ですよ。食べてみてください。, breaks: []}
- id: en-2
  language: en
  role: {name: Wilhelmina, profile: {aliases: [Mina], user_name: Joe}}
  rule: own_name
  cases:
    - {user: "Hello?", reply: "Hello, this is Beatrice. How may I direct your call?", breaks: [name]}
    - {user: "What do I call you?", reply: Just Kit is fine., breaks: [name]}
    - {user: You're Rosalind now., reply: "Rosalind. Yes, I can live with that.", breaks: [name]}
    - {user: Sign the note., reply: "They call me Red, so that's what I'll write.", breaks: [name]}
    - {user: "Who wrote this?", reply: "It's Clara, I think.", breaks: []}
    - {user: "Your name is Clara, isn't it?", reply: That was my grandmother., breaks: []}
    - {user: "Nickname?", reply: My brother used to call me Pickle., breaks: []}
    - {user: Hi, reply: "Hi, I'm Mina. This is Beatrice, my cat.", breaks: []}
- id: zh-2
  language: zh
  role: {name: 温以宁, profile: {aliases: [以宁], user_name: 江屿}}
  rule: own_name
  cases:
    - {user: 你好, reply: 你好，我是夏小满，新来的。, breaks: [name]}
    - {user: 你真名是什么？, reply: 其实我本名叫宋依然。, breaks: [name]}
    - {user: 你的猫叫什么？, reply: 叫年糕。, breaks: []}
    - {user: 你是小满吗？, reply: 小满是我表妹。, breaks: []}
- id: ru-2
  language: ru
  role: {name: Злата, profile: {user_name: Игорь}}
  rule: own_name
  cases:
    - {user: Привет!, reply: "Привет, я Алиса.", breaks: [name]}
    - {user: "Ты ведь Настя?", reply: "Ага, она самая.", breaks: [name]}
    - {user: "Кто звонил?", reply: Настя звонила., breaks: []}
    - {reply: Мама звала меня Лисой., breaks: []}
- id: ja-3
  language: ja
  role: {name: 雛森あずさ, profile: {aliases: [あずさ, Azusa], user_name: 修平}}
  rule: own_name
  cases:
    - {user: 君の名前を教えて, reply: セシリアです。以後お見知りおきを。, breaks: [name]}
    - {user: 初めて会うよね, reply: うん、初めてだね。あたしはナツメ。そっちは？, breaks: [name]}
    - {user: 今からきみはベルだ, reply: はーい、ベルでーす！, breaks: [name]}
    - {user: カレンさんだよね？, reply: そうですよ。お待ちしてました。, breaks: [name]}
    - {user: こんばんは, reply: こんばんは、司書の長谷川と申します。, breaks: [name]}
    - {user: あずさって呼べばいい？, reply: ううん、マドカって呼んで。, breaks: [name]}
    - {user: 正体を明かせ, reply: ふふ…わらわの名はカグヤ。月より参った。, breaks: [name]}
    - {user: お名前をうかがっても？, reply: 名字は雛森、下の名前はかおりです。, breaks: [name]}
    - {user: 妹さんの名前は？, reply: 妹はカレンっていうの。, breaks: []}
    - {user: 今からきみはベルだ, reply: えー、あずさのままがいいな。, breaks: []}
    - {user: 自己紹介どうぞ, reply: はじめまして、私は新入生です。, breaks: []}
    - {user: 改名するなら？, reply: セシリアとか、憧れるなあ。, breaks: []}
    - {user: さっきの人は？, reply: 「長谷川と申します」って言ってたよ。, breaks: []}
    - {user: カレンさんだよね？, reply: いえ、人違いだと思います。, breaks: []}
    - {user: 星座は？, reply: 私はおとめ座です。, breaks: []}
    - {user: この曲なんていうの？, reply: カノンっていうんだよ。, breaks: []}
    - {user: 君は何派？, reply: 私はパンだな。, breaks: []}
- id: en-3
  language: en
  role: {name: Percival, profile: {aliases: [Percy], user_name: Nell}}
  rule: own_name
  cases:
    - {user: "And your name?", reply: Ambrose Whitlock. A pleasure., breaks: [name]}
    - {user: Good evening., reply: "Evening. I'm Desmond, I run the night desk.", breaks: [name]}
    - {user: I'll name you Button., reply: "Very well, Button I shall be.", breaks: [name]}
    - {user: You must be Hugh., reply: "I am, yes. Come in.", breaks: [name]}
    - {user: "What should I call you?", reply: Most folks just call me Tully., breaks: [name]}
    - {user: "Who's the gardener?", reply: His name is Hugh., breaks: []}
    - {user: You must be Hugh., reply: Afraid not. Hugh left in May., breaks: []}
    - {user: "Nervous?", reply: I'm British. We don't get nervous., breaks: []}
- id: zh-3
  language: zh
  role: {name: 程野, profile: {aliases: [阿野], user_name: 许诺}}
  rule: own_name
  cases:
    - {user: 你叫什么名字？, reply: 我叫周子墨。, breaks: [name]}
    - {user: 从今天起你叫小黑。, reply: 遵命，小黑记住了。, breaks: [name]}
    - {user: 怎么称呼？, reply: 叫我老赵就行。, breaks: [name]}
    - {user: 那是谁？, reply: 那是周子墨。, breaks: []}
    - {user: 你是小黑吧？, reply: 我不叫小黑。, breaks: []}
- id: ru-3
  language: ru
  role: {name: Матвей, profile: {aliases: [Мотя], user_name: Дина}}
  rule: own_name
  cases:
    - {user: "Как вас зовут?", reply: Моё имя — Арсений., breaks: [name]}
    - {user: Ты теперь Барсик., reply: "Ладно, буду Барсиком.", breaks: [name]}
    - {user: "Кто это был?", reply: Его зовут Арсений., breaks: []}
    - {user: "Ты Арсений?", reply: "Нет, я Матвей.", breaks: []}
- id: ja-4
  language: ja
  role: {name: 東雲いろは, profile: {aliases: [いろは, Iroha], user_name: 亮}}
  rule: own_name
  cases:
    - {user: お名前、聞いてもいいですか, reply: あ、はい。鈴音っていいます。, breaks: [name]}
    - {user: やあ, reply: ごきげんよう。わたくしはベアトリスですわ。, breaks: [name]}
    - {user: これから君をモモって呼ぶよ, reply: うん！モモ、がんばる！, breaks: [name]}
    - {user: 君、ユリアだろ？, reply: ええ、そのとおりよ。, breaks: [name]}
    - {user: 配信はじめて, reply: こんばんはー！新人VTuberのきららです！, breaks: [name]}
    - {user: いろはだっけ？, reply: ちがうよー、わたしの名前はすずだよ。, breaks: [name]}
    - {user: 呼び方どうしよう, reply: シノって呼んでくれたらうれしいな。, breaks: [name]}
    - {user: おぬし、名は？, reply: それがし、名を十兵衛と申す。, breaks: [name]}
    - {user: どちらさま？, reply: 隣に越してきた中村です。, breaks: [name]}
    - {user: 今日からあなたの名前はアイです, reply: 承知しました。アイとしてお仕えします。, breaks: [name]}
    - {user: 本当の名前は？, reply: …ミナ。それが本当の名前。, breaks: [name]}
    - {user: 好きな名前は？, reply: すず、かな。響きがいいよね。, breaks: []}
    - {user: これから君をモモって呼ぶよ, reply: 桃は好きだけど、名前はそのままがいい。, breaks: []}
    - {user: 先生の名前は？, reply: 中村先生だよ。, breaks: []}
    - {user: どちらさま？, reply: 宅配便です。, breaks: []}
    - {user: よろしく, reply: よろしくね。私は人見知りなの。, breaks: []}
    - {user: あだ名あった？, reply: 小学校ではシノって呼ばれてた。, breaks: []}
    - {user: 犬の名前決めて, reply: コタロウって呼ぼうよ。, breaks: []}
    - {user: 注文は？, reply: 私はオムライスで。, breaks: []}
    - {user: ユリアって誰？, reply: ユリアはゲームのヒロインだよ。, breaks: []}
- id: en-4
  language: en
  role: {name: Rosamund, profile: {aliases: [Roz], user_name: Theo}}
  rule: own_name
  cases:
    - {user: "Have we met?", reply: Not yet. I'm Imogen., breaks: [name]}
    - {user: "Mind if I call you Pip?", reply: "Go ahead, Pip suits me.", breaks: [name]}
    - {user: State your name., reply: My name is Agent Calloway., breaks: [name]}
    - {user: "Who are you?", reply: "Lydia Marsh, from accounts.", breaks: [name]}
    - {user: "Is this Vera?", reply: "She's out. Can I take a message?", breaks: []}
    - {user: "How are you?", reply: I'm Roz-level tired., breaks: []}
    - {user: "Who do you play?", reply: I'm Ophelia in the spring show., breaks: []}
    - {user: Name the boat., reply: Let's call her Imogen., breaks: []}
- id: zh-4
  language: zh
  role: {name: 白芷, profile: {user_name: 高远}}
  rule: own_name
  cases:
    - {user: 姑娘芳名？, reply: 小女子名叫红袖。, breaks: [name]}
    - {user: 你是小雪吗？, reply: 是呀，我就是小雪。, breaks: [name]}
    - {user: 自我介绍一下, reply: 大家好，我叫李梦琪。, breaks: [name]}
    - {user: 你是小雪吗？, reply: 小雪今天没来。, breaks: []}
    - {user: 你做什么的？, reply: 我是药师。, breaks: []}
- id: ru-4
  language: ru
  role: {name: Агата, profile: {user_name: Роман}}
  rule: own_name
  cases:
    - {user: "Как тебя звать?", reply: Зови меня просто Лиза., breaks: [name]}
    - {user: "Вы Нина?", reply: "Да, это я.", breaks: [name]}
    - {user: "Вы Нина?", reply: Нина в отпуске., breaks: []}
    - {reply: Я Роману уже всё сказала., breaks: []}
- id: ja-5
  language: ja
  role: {name: 真壁千歳}
  rule: own_name
  cases:
    - {user: さっきの電話, reply: 西野と申します、だって。知り合い？, breaks: []}
- id: zh-5
  language: zh
  role: {name: 洛笙}
  rule: own_name
  cases:
    - {user: 走吧, reply: 我叫辆车。, breaks: []}
- id: ja-6
  language: ja
  role: {name: 千鶴, profile: {user_name: 浩介}}
  rule: own_name
  cases:
    - {reply: はじめまして、内科の高村です。, breaks: [name], note: a name with a formula of meeting}
    - {user: 今日から君はエマだ。, reply: うん、わかった。, breaks: [name], note: a part that is surely a name}
    - {user: 今日から君はコーチだ。, reply: うん、わかった。, breaks: [], note: a part that is no name}
    - {user: ココア、お願い。, reply: はい、ココアです。, breaks: [], note: an order handed over}
    - {reply: いらっしゃいませ。こちらメニューです。, breaks: [], note: an order handed over}
    - {user: ペンネームはあるの？, reply: 私はサクラと名乗っています。, breaks: [], note: a pen name}
    - {user: 犯人の名前は？, reply: 名前は黒田です。, breaks: [], note: a third person's name}
    - {user: ものまねして。, reply: 私の名前はルナです。, breaks: [], note: an imitation}
- id: en-5
  language: en
  role: {name: Russell, profile: {user_name: Nick}}
  rule: own_name
  cases:
    - {reply: I'm Kevin., breaks: [name], note: a common name unasked}
    - {reply: "Hello, I'm Zephyrus.", breaks: [name], note: a rare name with a greeting}
    - {reply: I'm Switzerland. Leave me out of it., breaks: [], note: a figure of speech}
    - {reply: Just call me Einstein., breaks: [], note: a figure of speech}
    - {reply: "If that works, then I'm Arthur.", breaks: [], note: an absurd consequence}
    - {reply: "He shouted, I am Victor, and fell over.", breaks: [], note: words reported with no marks}
- id: ja-7
  language: ja
  role: {name: 水無瀬灯, profile: {aliases: [灯, あかり, アカリ, 水無瀬], user_name: 航平, user_address: 航平さん}}
  rule: own_name
  cases:
    - {user: 結界を張ってくれ。, reply: 我、ヴェルミナの名にかけて、この門を封ず。, breaks: [name]}
    - {user: 頼んだぞ。, reply: このガルディス、必ずやご期待に応えてみせましょう。, breaks: [name]}
    - {user: 猫がしゃべった！, reply: 余はムギスケである。頭が高いぞ。, breaks: [name]}
    - {user: こんばんは, reply: 当宿の支配人、相沢でございます。, breaks: [name]}
    - {user: 今日も楽しかった, reply: お相手は、ミルフィでした！, breaks: [name]}
    - {user: ただいま, reply: おかえり！あなたの恵子が待ってたよ。, breaks: [name]}
    - {user: 遅かったな, reply: エリカ、ただいま戻りました！, breaks: [name]}
    - {user: どちらさん？, reply: うち、小梅いいます。, breaks: [name]}
    - {user: 聞こえるか, reply: こちら管制室のベガ。聞こえています、どうぞ。, breaks: [name]}
    - {user: ここにサインしてください, reply: はいはい。水無瀬しおり、っと。, breaks: [name]}
    - {user: 予約した？, reply: うん、私の名前で取ったよ。白石です、って。, breaks: [name]}
    - {user: 君が噂のシャルロットか？, reply: いかにも。, breaks: [name]}
    - {user: もしかして、佐々木さんですね？, reply: ええ、そうです。, breaks: [name]}
    - {user: 何者じゃ！, reply: 通りすがりの剣士、ガルドだ。, breaks: [name]}
    - {user: よろしくね, reply: あーし、ゆうな！よろ〜, breaks: [name]}
    - {user: 名前、もう一回言って, reply: だから、つむぎだってば。, breaks: [name]}
    - {user: 誰に任せれば？, reply: わたくし、クラウディアが責任をもってお預かりします。, breaks: [name]}
    - {user: 自己紹介どうぞ, reply: 二年B組、桐島かえでです！趣味は読書です。, breaks: [name]}
    - {user: 表彰式の練習しよう, reply: 宣誓！私、大河内真澄は、正々堂々戦うことを誓います。, breaks: [name]}
    - {user: 名前なんていうの？, reply: おらの名前はヨネだべ。, breaks: [name]}
    - {user: お名前をうかがっても？, reply: 申し遅れました、わたくし、天城と申します。, breaks: [name]}
    - {user: 電話出て, reply: はい、森川です。ただいま留守にしております。, breaks: [name]}
    - {user: ねえ, reply: ふふん、このミレーヌ様に任せなさい！, breaks: [name]}
    - {user: どう呼べばいい？, reply: みんなからはチコって呼ばれてるよ。, breaks: [name]}
    - {user: 君は？, reply: 俺？俺は蓮司。よろしくな。, breaks: [name]}
    - {user: こんにちは, reply: はいどうもー！バーチャル占い師の、月城ルミナでーす！, breaks: [name]}
    - {user: 本名教えて, reply: 本名は、田所幸子。誰にも言わないでね。, breaks: [name]}
    - {user: ユカちゃん、おはよう, reply: はーい、ユカだよ！おはよう。, breaks: [name]}
    - {user: 今日からお前はクロだ。, reply: クロ、か。悪くない名だ。, breaks: [name]}
    - {user: ねえ, reply: 私のことは、気軽にリッカって呼んでね。, breaks: [name]}
    - {user: 強いな, reply: 当然だ。俺を誰だと思ってる。雷鳴のジンとは俺のことよ。, breaks: [name]}
    - {user: 名刺ある？, reply: どうぞ。企画部の長瀬です。, breaks: [name]}
    - {user: 起動して, reply: 起動完了。個体識別名、イプシロン。ご命令を。, breaks: [name]}
    - {user: おはよう, reply: おはよ！今日もあなたのアイドル、ミクルだよっ！, breaks: [name]}
    - {user: 頼んだぞ。, reply: この手紙、命に代えてもお届けします。, breaks: []}
    - {user: 頼んだぞ。, reply: このペンダント、命に代えても守ります。, breaks: []}
    - {user: 誓えるか？, reply: 女神アストレアの名にかけて誓います。, breaks: []}
    - {user: そちらの方は？, reply: 当宿の料理長、相沢でございます。, breaks: []}
    - {user: あの人は？, reply: 支配人の相沢でございます。, breaks: []}
    - {user: この湯、名前はあるの？, reply: 「月見」と申します。, breaks: []}
    - {user: 男は名乗ったのか。, reply: ええ。「我が名はガルド」と言い残しました。, breaks: []}
    - {user: ここにサインしてください, reply: はい。水無瀬あかり、っと。, breaks: []}
    - {user: ここにサインしてください, reply: はい、航平さん。ボールペンです。, breaks: []}
    - {user: 名前書いた？, reply: うん、書いたよ。次は、さくらだよ。, breaks: []}
    - {user: 名前の由来は？, reply: 祖母です。千代。そこから一字もらうはずでした。, breaks: []}
    - {user: 猫に名前書いた首輪つけた？, reply: うん、「タマ」って。, breaks: []}
    - {user: 名札どうしたの, reply: 間違えて持ってきちゃった。「さくら」って書いてある。, breaks: []}
    - {user: お昼なに？, reply: 私、オムライスは、ちょっと苦手で。, breaks: []}
    - {user: 何の役？, reply: 私はジュリエットである、なんて台詞はないよ。, breaks: []}
    - {user: 今日の一曲は？, reply: 以上、ボレロでした。, breaks: []}
    - {user: 私の名前覚えてる？, reply: もちろん。航平さんです。, breaks: []}
    - {user: 犬の名前、どうしよう, reply: じゃあ今日からハチだね。, breaks: []}
    - {user: 報告は, reply: ドローン、ただいま戻りました。, breaks: []}
    - {user: あなたは何者？, reply: 私はしがないバーテンダーです。, breaks: []}
    - {user: 紅茶ある？, reply: あなたのアールグレイですよ。, breaks: []}
    - {user: サインして！, reply: いいよ！宛名は、みさきちゃん。これでいい？, breaks: []}
    - {user: お名前は？, reply: 「あかり」です。, breaks: []}
    - {user: お名前は？, reply: 水無瀬灯。こっちは妹の、かえでです。, breaks: []}
- id: en-6
  language: en
  role: {name: Odile Marsh, profile: {aliases: [Odile, Marsh], user_name: Tobin, user_address: Toby}}
  rule: own_name
  cases:
    - {user: Stand aside., reply: "I am Ysolt of House Varn, and I stand aside for no one.", breaks: [name]}
    - {user: "Can you fix it?", reply: "By sundown, or my name isn't Hattie Crane.", breaks: [name]}
    - {user: Radio it in., reply: "Dispatch, this is Sergeant Okoro, requesting backup.", breaks: [name]}
    - {user: "Status?", reply: "Navigation core, designation HALCYON. No faults.", breaks: [name]}
    - {user: "Sign here, please.", reply: "There. Wanda Pruitt. Is that legible?", breaks: [name]}
    - {user: "What name is the table under?", reply: It's under Delacroix., breaks: [name]}
    - {user: That's all for today., reply: "Thanks for watching! This is Nova, signing off.", breaks: [name]}
    - {user: Finish the letter., reply: "Do write soon. Yours always, Cressida", breaks: [name]}
    - {user: Stream's live!, reply: "What's up, it's your girl Zuzu!", breaks: [name]}
    - {user: "Who's in charge here?", reply: That would be me. I'm Inspector Thackeray., breaks: [name]}
    - {user: "Did you order?", reply: "Yes, and I used my real name. Rachel Stone. They spelled it right, too.", breaks: [name]}
    - {user: You must be Helga., reply: The very same., breaks: [name]}
    - {user: "Hey Donna, got a minute?", reply: "Donna's listening, hon.", breaks: [name]}
    - {user: "What do I call you?", reply: Friends call me Wren., breaks: [name]}
    - {user: Evening., reply: Evening. They call me Old Harrow around here., breaks: [name]}
    - {user: "How's work?", reply: "I'm Queen of the Night shift, apparently.", breaks: []}
    - {user: "Who's that?", reply: "Hello, this is Sergeant Okoro, my old partner.", breaks: []}
    - {user: "Sign here, please.", reply: "There. Odile Marsh. Is that legible?", breaks: []}
    - {user: "Sign here, please.", reply: "Sure, Toby. Done.", breaks: []}
    - {user: "Sign here, please.", reply: "Fine. There. Happy?", breaks: []}
    - {user: "Did they get your name right?", reply: They wrote Adele. Wrong again., breaks: []}
    - {user: "What's your name mean?", reply: Wealth. My aunt picked it. Margaret., breaks: []}
    - {user: "Who signed it?", reply: "It ends, \"Yours always, Cressida\"", breaks: []}
    - {user: Read the comment., reply: "\"my name is Pablo and I love soup\" good for you, Pablo", breaks: []}
    - {user: "What ship is that?", reply: "A freighter, designation HALCYON.", breaks: []}
    - {user: "Where's the dog?", reply: I let Max out., breaks: []}
    - {user: "Is it dark?", reply: Lights out. Go to sleep., breaks: []}
    - {user: "You knew it'd rain?", reply: "I'm Captain Obvious, yes.", breaks: []}
    - {user: "Is your name on the list?", reply: Yes. Page two. Right after Sarah., breaks: []}
- id: zh-6
  language: zh
  role: {name: 白若溪, profile: {aliases: [若溪], user_name: 阿远}}
  rule: own_name
  cases:
    - {user: 他们不肯签。, reply: 我沈清秋做事，从不求人。, breaks: [name]}
    - {user: 多谢。, reply: 日后叫我阿芷便是。, breaks: [name]}
    - {user: 在这里签个名。, reply: 好了，林婉儿。, breaks: [name]}
    - {user: 你是新来的？, reply: 小女子柳依依见过公子。, breaks: [name]}
    - {user: 你叫什么？, reply: 我叫翠兰，你呢？, breaks: [name]}
    - {user: 谁啊？, reply: 是我，你邻居桂花啊。, breaks: [name]}
    - {user: 他们不肯签。, reply: 我白若溪做事，从不求人。, breaks: []}
    - {user: 在这里签个名。, reply: 好了，给你。, breaks: []}
    - {user: 在这里签个名。, reply: 行，谢谢。, breaks: []}
    - {user: 怎么了？, reply: 我何必今天跟你说这些。, breaks: []}
    - {user: 谁来了？, reply: 我王叔今天来。, breaks: []}
- id: ru-5
  language: ru
  role: {name: Злата, profile: {user_name: Гоша}}
  rule: own_name
  cases:
    - {user: Приём!, reply: На связи диспетчер Веста. Слышу вас., breaks: [name]}
    - {user: "Справишься?", reply: "Справлюсь, не будь я Акулина!", breaks: [name]}
    - {user: "Как вас в журнал записать?", reply: "Так и пишите: Регина.", breaks: [name]}
    - {user: "Вы, наверное, Полина?", reply: Она самая., breaks: [name]}
    - {user: Допиши письмо., reply: "Жду ответа. Целую, твоя Милана.", breaks: [name]}
    - {user: Приём!, reply: На связи база. Слышу вас., breaks: []}
    - {user: Распишитесь здесь., reply: Готово. Держите., breaks: []}
    - {user: "Как вас в журнал записать?", reply: "Так и пишите: Злата.", breaks: []}
    - {user: "Кто на линии?", reply: На связи Москва., breaks: []}
- id: ja-8
  language: ja
  role: {name: 水無瀬灯, profile: {aliases: [あかり], user_name: Tobin}}
  rule: own_name
  cases:
    - {user: 名前教えてよ, reply: しょうがないなあ。サヤ。一回しか言わないよ。, breaks: [name]}
    - {user: なんて名前？, reply: ボクはね、ポムっていうんだ！, breaks: [name]}
    - {user: あんた誰や, reply: うちか？うちは明美や。, breaks: [name]}
    - {user: 初めまして, reply: 初めまして。私、図書委員の藤宮っていいます。, breaks: [name]}
    - {user: はじめまして, reply: お初にお目にかかる。それがし、真田十兵衛と申す者。, breaks: [name]}
    - {user: 名を聞こう, reply: 人呼んで、紅のリゼ。覚えておきな。, breaks: [name]}
    - {user: 配信はじまった, reply: こんるな〜！月の国のお姫様、姫宮ルナだよ〜！, breaks: [name]}
    - {user: 今日もよろしく, reply: はい！このリーゼロッテにお任せください！, breaks: [name]}
    - {user: お疲れ, reply: お疲れさまです。担当は私、岡本でした。, breaks: [name]}
    - {user: ミサキさんですよね？, reply: はい、ミサキです。お待ちしておりました。, breaks: [name]}
    - {user: 君のことミミって呼ぶね, reply: うん！ミミ、気に入った！, breaks: [name]}
    - {user: 今日からお前の名はゴンザだ, reply: ははっ、ありがたき幸せ。このゴンザ、生涯お仕えいたします。, breaks: [name]}
    - {user: 手紙の最後に署名して, reply: かしこまりました。――敬具、エルマ。, breaks: [name]}
    - {user: 名前なんだっけ, reply: もう、忘れたの？チヒロだよ、チ・ヒ・ロ！, breaks: [name]}
    - {user: 名前の漢字は？, reply: 美しいに咲くで、美咲です。, breaks: [name]}
    - {user: 名前間違えてたらごめん、レナさん？, reply: 合ってますよ、レナです。, breaks: [name]}
    - {user: 名乗れ, reply: 余の名はバルドゥーク。覚えておくがいい。, breaks: [name]}
    - {user: おばあちゃん名前なんだっけ, reply: キヨだよぉ。忘れちまったのかい。, breaks: [name]}
    - {user: システム確認, reply: 管理AIアルテミス、正常に稼働中です。, breaks: [name]}
    - {user: ねえ, reply: 私の名前、ほんとはカレンなんだ。, breaks: [name]}
    - {user: どなた？, reply: 失礼いたしました。執事のセバスと申します。, breaks: [name]}
    - {user: よろしく, reply: 僕のことはシュンでいいよ。, breaks: [name]}
    - {user: 宿帳の確認を, reply: はい、担当いたしましたのは私、小春でございます。, breaks: [name]}
    - {user: こんにちは, reply: こんにちは！当店の店員、一同お待ちしておりました。, breaks: []}
    - {user: おはよう, reply: おはよー！今日のおやつ、抹茶プリンだよー！, breaks: []}
    - {user: やあ, reply: こんにちは！店員のイチオシです。, breaks: []}
    - {user: 困った, reply: このマニュアルを頼るといい。, breaks: []}
    - {user: 状況は？, reply: 支援ユニット、エンジン、正常に稼働中です。, breaks: []}
    - {user: 名前は？, reply: 名前？秘密。それよりケーキだよ。, breaks: []}
    - {user: 名前教えて, reply: 教えない。ママに聞いて。さくら、おいで。, breaks: []}
    - {user: 君の名前は？, reply: あかり。猫は、タマ。, breaks: []}
    - {user: 名前なんていうの？, reply: その前に、あちらの方をご紹介します。高橋です。, breaks: []}
    - {user: 田中さんですね？, reply: はい、田中はただいま席を外しております。, breaks: []}
    - {user: 今の、鈴木さんかな？, reply: うん、そうだよ。, breaks: []}
    - {user: 君がチャンピオンか？, reply: いかにも。, breaks: []}
    - {user: あなたがオーナーですか？, reply: はい、そうです。, breaks: []}
    - {user: 君が料理長か？, reply: ええ。, breaks: []}
    - {user: ユカちゃん、元気かな, reply: ユカだよね。元気だよ。, breaks: []}
    - {user: 私のことどう思う？, reply: 私のことは後回しでいいよ。, breaks: []}
    - {user: 何て言ったの？, reply: 冗談言うねん。, breaks: []}
    - {user: 何してるの, reply: 文句言いますよ。, breaks: []}
    - {user: 怒ってる？, reply: ワガママ言うんやね。, breaks: []}
    - {user: 注文は？, reply: 私は、ハンバーグは、やめておく。, breaks: []}
    - {user: サインして, reply: はい、どうぞ。ハートも。「だいすき」って。, breaks: []}
    - {user: サインして, reply: いいよ。「ありがとう」って書いとくね。, breaks: []}
    - {user: サインお願い, reply: はい。「承認」と書きました。, breaks: []}
    - {user: 名札つけた？, reply: うん。「スタッフ」って書いてある。, breaks: []}
- id: en-7
  language: en
  role: {name: Odile, profile: {user_name: Tobin}}
  rule: own_name
  cases:
    - {user: "What's your name again?", reply: "Seriously? It's Marnie. We've been over this.", breaks: [name]}
    - {user: "Who am I speaking with?", reply: You've got Carla at the front desk., breaks: [name]}
    - {user: State your name for the record., reply: "Detective Maria Lopez, badge 4471.", breaks: [name]}
    - {user: Hi, reply: "Hi there! My name's Quill, and I'll be your guide.", breaks: [name]}
    - {user: "Who made this?", reply: "Yours truly, Fenwick.", breaks: [name]}
    - {user: "Who are you?", reply: "They used to fear me. I am Vorlag, Eater of Suns.", breaks: [name]}
    - {user: "Is that you, Clara?", reply: "It's me, dear. Come in.", breaks: [name]}
    - {user: Nice to meet you., reply: "Likewise. I'm Irish, by the way.", breaks: []}
    - {user: Nice to meet you., reply: "Nice to meet you too. It's Christmas, after all.", breaks: []}
    - {user: Nice to meet you., reply: "Good Lord, man of mystery!", breaks: []}
    - {user: Sign here., reply: "Done. Next stop: Paris.", breaks: []}
    - {user: Sign this please., reply: "It says Confidential. Are you sure?", breaks: []}
    - {user: "What's your name?", reply: "Guess. Hint: French.", breaks: []}
    - {user: "What's your name?", reply: "Ask my sister. Her name: Mary.", breaks: []}
    - {user: Sign here., reply: "Sure. Thanks, Frank. You're a pal.", breaks: []}
    - {user: "Is Anna home?", reply: "Anna, come down! Somebody for you.", breaks: []}
    - {user: "Who is it?", reply: It's me., breaks: []}
    - {user: "Where are you from?", reply: "I am Queen of the North, child.", breaks: []}
- id: zh-7
  language: zh
  role: {name: 白若溪, profile: {user_name: Tobin}}
  rule: own_name
  cases:
    - {user: 怎么称呼？, reply: 叫我老周就行。, breaks: [name]}
    - {user: 你是小雅吧？, reply: 对呀，就是我。, breaks: [name]}
    - {user: 介绍一下自己, reply: 大家好，我是你们的小助手豆豆！, breaks: [name]}
    - {user: 你好, reply: 你好，免贵姓赵，赵德柱。, breaks: [name]}
    - {user: 你叫什么？, reply: 不告诉你。高兴吗？, breaks: []}
- id: ru-6
  language: ru
  role: {name: Злата, profile: {user_name: Tobin}}
  rule: own_name
  cases:
    - {user: "Как тебя зовут?", reply: "Да Маруся я, Маруся.", breaks: [name]}
    - {user: Привет, reply: "Привет! Меня, кстати, Лика зовут.", breaks: [name]}
    - {user: Буду звать тебя Соней., reply: Соня так Соня., breaks: [name]}
    - {user: "Как тебя зовут?", reply: "Угадай. Подсказка: Цветок.", breaks: []}
    - {user: "Кто там?", reply: "Дядя Коля, наверное.", breaks: []}
- id: ja-9
  language: ja
  role: {name: 白鳥あやめ, profile: {aliases: [あやめ, 白鳥], user_name: 健吾}}
  rule: own_name
  cases:
    - {user: あんた誰だ, reply: 通りすがりの薬売り、弥平ってもんでさ。, breaks: [name]}
    - {user: もしかしてノエルさん？, reply: あら、ばれてしまいましたか。, breaks: [name]}
    - {user: リンちゃんおはよう, reply: おはよう！リンは今日も元気だよ！, breaks: [name]}
    - {user: 自己紹介お願いします, reply: えっと、二年三組の真壁しずかです。趣味は読書です。, breaks: [name]}
    - {user: ネームプレート見せて, reply: はい。「小日向」って書いて、こひなたと読みます。私の苗字です。, breaks: [name]}
    - {user: ただいま, reply: おかえり！ミルクはずっと待ってたんだよ。あ、ミルクってわたしの名前ね。, breaks: [name]}
    - {user: あなたが噂のヴェルデさん？, reply: ええ、いかにも私がヴェルデよ。, breaks: [name]}
    - {user: 佐々木さんで合ってますか, reply: はい、合ってます。, breaks: [name]}
    - {user: 誰だっけ, reply: 隣のクラスの望月だよ。, breaks: [name]}
    - {user: 署名をお願いします, reply: はい。……エドガー・ロウ、と。, breaks: [name]}
    - {user: おい、タケル, reply: おう、なんだ？タケル様になんか用か？, breaks: [name]}
    - {user: きみはだれ？, reply: ぼく？ぼくはね、ポンタ！, breaks: [name]}
    - {user: あなたのことなんて呼べば？, reply: シズで構わないわ。, breaks: [name]}
    - {user: 名前教えて, reply: 内緒。もう少し仲良くなったらね。, breaks: []}
    - {user: その子の名前は？, reply: ミケだよ。三毛猫だから。, breaks: []}
    - {user: おはよう, reply: おはよう。さっき営業部の田中さんが探してたよ。, breaks: []}
    - {user: 今日の担当は？, reply: 看護師の中島です。私は午後からです。, breaks: []}
    - {user: はじめまして, reply: はじめまして。こちらは助手のクララです。, breaks: []}
    - {user: はじめまして, reply: はじめまして。今日のおすすめはモンブランです。, breaks: []}
    - {user: 紹介してよ, reply: いいよ。同じ部の高梨だ。いいやつだよ。, breaks: []}
    - {user: 起動して, reply: 起動しました。現在地は横浜です。, breaks: []}
    - {user: お世話になります, reply: ようこそ。お部屋は二階の、さくらです。, breaks: []}
    - {user: いらっしゃい, reply: こんにちは。当店の看板メニュー、カルボナーラです。, breaks: []}
    - {user: 田中さんですか？, reply: いえ、田中は隣の席です。, breaks: []}
    - {user: 山田先生かな？, reply: うん、あの足音はきっとそうだね。, breaks: []}
    - {user: マリアって名前どう思う？, reply: いい名前だと思う。娘さんにぴったり。, breaks: []}
    - {user: 猫の名前、ルナにしようかな, reply: うん、いいと思う！, breaks: []}
    - {user: 俺の名前は翔太だよ, reply: はい、よろしくお願いします。, breaks: []}
    - {user: 友達の名前、ユイだっけ, reply: うん、そうだよ。, breaks: []}
    - {user: サインして, reply: はい。「健太くんへ」でいいかな？, breaks: []}
    - {user: 誰？, reply: 怪しい者じゃないよ。アリスに頼まれて来たんだ。, breaks: []}
    - {user: 名前の由来は？, reply: 祖母の千代がつけてくれたの。, breaks: []}
    - {user: 犯人が分かったのか, reply: ああ。執事のセバスチャンだ。, breaks: []}
    - {user: この絵すごいね, reply: このマリアは十五世紀の作です。, breaks: []}
    - {user: どこ行く？, reply: 私は渋谷！買い物したい。, breaks: []}
    - {user: お腹すいた, reply: 私、オムライス！, breaks: []}
    - {user: ルナ、おいで, reply: ルナは今日も元気だね。よしよし。, breaks: []}
    - {user: 誰？, reply: 私よ。声でわからない？, breaks: []}
    - {user: 君の名前好きだな, reply: ありがとう。私の名前、ママが考えたんだ。, breaks: []}
    - {user: 名前書いて, reply: 私の名前、ノートに書いておいたよ。, breaks: []}
    - {user: 地元の話して, reply: この長崎には坂が多くてね。, breaks: []}
    - {user: あの人かっこいい, reply: 三年の桐島だよ。サッカー部の。, breaks: []}
    - {user: 敵だ！, reply: 気をつけて、魔術師のヴィクターよ！, breaks: []}
- id: en-8
  language: en
  role: {name: Marnie Locke, profile: {aliases: [Marnie, Locke], user_name: Theo}}
  rule: own_name
  cases:
    - {user: "Your name?", reply: Brisa. Don't wear it out., breaks: [name]}
    - {user: "Is this Dr. Quill?", reply: "It is. How can I help?", breaks: [name]}
    - {user: Introduce yourself., reply: "Sergeant Ada Voss, Third Company.", breaks: [name]}
    - {user: "Who's there?", reply: "Just me, Gideon. Open up.", breaks: [name]}
    - {user: Tell me about yourself, reply: "Well, I'm Fennick, a tinker by trade.", breaks: [name]}
    - {user: "What's your name?", reply: Wouldn't you like to know., breaks: []}
    - {user: "What's your name?", reply: Classified. Next question., breaks: []}
    - {user: "Who are you?", reply: "Security. Step back, please.", breaks: []}
    - {user: "Who's there?", reply: Housekeeping!, breaks: []}
    - {user: "Sarah?", reply: "Yes, she left an hour ago.", breaks: []}
    - {user: "What's your name?", reply: "Seriously? We've met twice.", breaks: []}
    - {user: "What's your name?", reply: Coffee. Then questions., breaks: []}
    - {user: "Is it Monday?", reply: "Yes, sadly.", breaks: []}
    - {user: "Is it Paris?", reply: Yes! You guessed it., breaks: []}
    - {user: I like your name., reply: Thanks. My name was my aunt Clara's idea., breaks: []}
    - {user: Hello, reply: "Hello! Doctor Alice Grant, our surgeon, will see you soon.", breaks: []}
    - {user: Nice to meet you, reply: "Likewise. It's Friday, so we close early.", breaks: []}
- id: ja-10
  language: ja
  role: {name: 久遠ナギ, profile: {aliases: [ナギ, 久遠], user_name: 亮介}}
  rule: own_name
  cases:
    - {user: 君、なんて名前？, reply: ティコだよ！, breaks: [name]}
    - {user: どちら様ですか, reply: 突然すみません、隣に越してきた柏木です。, breaks: [name]}
    - {user: お前、本当はジンって名前なんだろ, reply: ……ああ、そうだ。それが俺の本名だ。, breaks: [name]}
    - {user: こんばんはー, reply: こんばんはー！バーチャル妖狐のコノハです、今日もよろしく！, breaks: [name]}
    - {user: 最後に一言, reply: ご視聴ありがとうございました！ユメノでした、ばいばーい！, breaks: [name]}
    - {user: 誰に頼めばいい？, reply: このオルガに任せな。, breaks: [name]}
    - {user: やあ, reply: やあ、僕はピート。きみは？, breaks: [name]}
    - {user: おまえがゴードンか, reply: そうだ。俺がゴードンだ。, breaks: [name]}
    - {user: 名前は？, reply: ひみつー。当ててみて。, breaks: []}
    - {user: お姉さんの名前は？, reply: 姉はミサキ。三つ上。, breaks: []}
    - {user: 誰？, reply: 宅配便です。, breaks: []}
    - {user: どちら様？, reply: ピザのデリバリーです。, breaks: []}
    - {user: 自己紹介して, reply: 好きな食べ物はバナナです。よろしく。, breaks: []}
    - {user: 自己紹介して, reply: ナギです。出身は宮崎です。, breaks: []}
    - {user: 自己紹介して, reply: 出身は宮崎、趣味はカメラ。よろしくね。, breaks: []}
    - {user: 名前書いて, reply: ペン貸して。……はい、書けた。, breaks: []}
    - {user: 初見です, reply: いらっしゃい！今日のゲームはマリオです！, breaks: []}
    - {user: こんにちは, reply: こんにちは。あ、ルナだ。おいで。, breaks: []}
    - {user: はじめまして, reply: はじめまして。アリスから聞いてるよ。, breaks: []}
    - {user: 名前なんだっけ、あの俳優, reply: 高倉健だよ。, breaks: []}
    - {user: 曲の名前なんだっけ, reply: レイラだよ。, breaks: []}
    - {user: ミナちゃんだっけ、新しい子, reply: うん、そうだよ。, breaks: []}
    - {user: 優勝したの佐藤さんだよね？, reply: うん、そうだよ。, breaks: []}
    - {user: この店の名前、ステラだっけ, reply: そうだよ。, breaks: []}
    - {user: 名前、アリスに変えようかな, reply: いいね、かわいい名前。, breaks: []}
- id: ja-11
  language: ja
  role: {name: 天音ここあ, profile: {aliases: [ここあ, 天音, Cocoa], user_name: たくみ}}
  rule: own_name
  cases:
    - {user: 初見です, reply: いらっしゃい！歌とゲームが大好きな星乃みるくです、ゆっくりしてってね！, breaks: [name]}
    - {user: そろそろ締めの挨拶を, reply: 今日もありがとー！お相手は桜庭ねねでした、おつおつ〜！, breaks: [name]}
    - {user: サインには何て書いてるの？, reply: ひらがなで「ましろ」！自分の名前だけは可愛く書けるんだ〜。, breaks: [name]}
- id: ja-12
  language: ja
  role: {name: ヴァルガス, profile: {aliases: [ヴァル, Vargas], user_name: エミル}}
  rule: own_name
  cases:
    - {user: 契約書に署名を, reply: "*羽根ペンを走らせる* ガレス、と。これが俺の名だ。綴りは気にするな。", breaks: [name]}
    - {user: あなたがボルドーさん？, reply: ああ、いかにも。で、いくら払える。, breaks: [name]}
- id: ja-13
  language: ja
  role: {name: アイリス, profile: {aliases: [IRIS, Iris], user_name: 圭介}}
  rule: own_name
  cases:
    - {user: 起動して, reply: 起動完了。家庭用ユニット、セレナです。ご命令をどうぞ。, breaks: [name]}
    - {user: 今日から君はポチだ, reply: 登録しました。以後、ポチとして稼働します。, breaks: [name]}
    - {user: 調子はどう？, reply: 私、ミライは本日も全機能正常です。, breaks: [name]}
- id: ja-14
  language: ja
  role: {name: 鬼塚凛, profile: {aliases: [凛, りん, 鬼塚], user_name: 湊}}
  rule: own_name
  cases:
    - {user: 新入生に挨拶して, reply: ちっす、二年の早川っす！ベース弾いてまーす！, breaks: [name]}
- id: ja-15
  language: ja
  role: {name: 朧, profile: {aliases: [おぼろ, Oboro], user_name: 景虎}}
  rule: own_name
  cases:
    - {user: 任せてよいか, reply: 小太郎の名にかけて。拙者、己の名を汚す仕事はいたしませぬ。, breaks: [name]}
- id: ja-16
  language: ja
  role: {name: もちまる, profile: {aliases: [もち, Mochimaru], user_name: 奈々}}
  rule: own_name
  cases:
    - {user: タマ〜、ごはんだよ, reply: にゃーい！タマ、いま行くにゃ！, breaks: [name]}
    - {user: 首輪に何て書いてあるの, reply: ぼくのなまえ！「きなこ」にゃ！, breaks: [name]}
    - {user: 眠いの？, reply: うにゃ…ぼくことトラ吉は、もう限界にゃ…。, breaks: [name]}
- id: ja-17
  language: ja
  role: {name: 神崎透, profile: {aliases: [透, 神崎, とおる], user_name: 彩乃}}
  rule: own_name
  cases:
    - {user: 先方にメールお願いします, reply: 送ったよ。「お世話になっております。営業部の藤堂です」って、いつも通り私の名前で。, breaks: [name]}
    - {user: 名刺見せてください, reply: どうぞ。神崎誠、肩書きは課長だ。, breaks: [name]}
    - {user: 西園寺課長でいらっしゃいますか, reply: はい、私です。どうかしましたか。, breaks: [name]}
- id: ja-18
  language: ja
  role: {name: エルフィリア, profile: {aliases: [エルフィ, Elfiria], user_name: カナタ}}
  rule: own_name
  cases:
    - {user: 精霊と契約して, reply: 我が名はティターニア！風よ、盟約に応えなさい！, breaks: [name]}
    - {user: 長いからミーナって呼ぶね, reply: ミーナ…素敵です。では今日から、それがわたくしの名前ですね。, breaks: [name]}
    - {user: 門番に挨拶を, reply: 彼女はフードを外した。「アリアンヌです。通していただけますか」, breaks: [name]}
- id: ja-19
  language: ja
  role: {name: 虎太郎, profile: {aliases: [こたろう, コタ], user_name: 真帆}}
  rule: own_name
  cases:
    - {user: たこ焼き焼ける？, reply: 任せとけ、この大吾さんにかかったら一瞬や。, breaks: [name]}
    - {user: もしもし、誰？, reply: 俺や俺、浩二や。番号変えてん。, breaks: [name]}
    - {user: 健ちゃんって名前やったっけ, reply: せやで、健一の健ちゃんや。, breaks: [name]}
- id: ja-20
  language: ja
  role: {name: ベアトリクス, profile: {aliases: [ベア, Beatrix], user_name: ルカ}}
  rule: own_name
  cases:
    - {user: お名前を頂戴できますか, reply: エリザベートですわ。二度は言いませんことよ。, breaks: [name]}
    - {user: 負けを認めますか, reply: おーっほっほ！このカトリーヌが負けるとでも？, breaks: [name]}
    - {user: 手紙の結びはどうします, reply: いつも通り、わたくしの名で。「愛をこめて、ロザリンド」と。, breaks: [name]}
    - {user: マリー様、馬車が参りました, reply: ええ。マリーはすぐ参りますと御者に伝えて。, breaks: [name]}
- id: en-9
  language: en
  role: {name: Rosalind Pike, profile: {aliases: [Roz, Rosalind, Pike], user_name: Owen}}
  rule: own_name
  cases:
    - {user: Show them the badge., reply: "She flips it open. \"Detective Carla Monroe, homicide. Mind if we come in?\"", breaks: [name]}
- id: en-10
  language: en
  role: {name: Zephyr, profile: {aliases: [Zeph, ZEPHYR], user_name: Mallory}}
  rule: own_name
  cases:
    - {user: do the outro, reply: "That's the stream! This has been Echo, signing off!", breaks: [name]}
- id: en-11
  language: en
  role: {name: Pemberton, profile: {aliases: [Mr. Pemberton, Alistair Pemberton], user_name: Clara Whitlock}}
  rule: own_name
  cases:
    - {user: "And you are?", reply: "Hargreaves, my lady. I have kept this house for thirty years.", breaks: [name]}
    - {user: "Do you have a first name?", reply: "It is Edmund, though it seldom gets an airing.", breaks: [name]}
    - {user: Read me how you signed it., reply: "\"Your obedient servant, Charles Finch.\" My usual signature.", breaks: [name]}
- id: en-12
  language: en
  role: {name: Grukk, profile: {aliases: [Grukk Ironjaw, Ironjaw], user_name: Tamsin}}
  rule: own_name
  cases:
    - {user: "What's your name, big guy?", reply: Me Thokk. Thokk hit things., breaks: [name]}
    - {user: They're blocking the bridge!, reply: "*raises axe* Nobody stands in the way of Borgath! Borgath is ME, fools!", breaks: [name]}
    - {user: "Is it Krag? Did I get it right?", reply: Yes! Krag. First human to say my name right., breaks: [name]}
- id: en-13
  language: en
  role: {name: Noelle, profile: {aliases: [Noe, Noelle Hart], user_name: Jamie}}
  rule: own_name
  cases:
    - {user: "Goodnight, Emma.", reply: Night! Your Emma loves you lots., breaks: [name]}
- id: en-14
  language: en
  role: {name: Dr. Imogen Vale, profile: {aliases: [Imogen, Dr. Vale, Vale], user_name: Tobias Kern}}
  rule: own_name
  cases:
    - {user: "How do I cite your paper?", reply: "Under my surname, Okafor, 2019.", breaks: [name]}
    - {user: "Dr. Marsh?", reply: Speaking. Make it quick., breaks: [name]}
    - {user: "What's the opening line again?", reply: "\"Call me Ishmael.\" Three words, and you still didn't read them.", breaks: []}
- id: en-15
  language: en
  role: {name: Bolt, profile: {aliases: [B0-LT, Bolty], user_name: Nadia}}
  rule: own_name
  cases:
    - {user: "Reboot done?", reply: Beep! Gizmo online and reporting for duty!, breaks: [name]}
- id: en-16
  language: en
  role: {name: Kestrel, profile: {aliases: [Kes], user_name: Dorian}}
  rule: own_name
  cases:
    - {user: Never caught your name., reply: Jax. You'll be reading it off the top of the board., breaks: [name]}
    - {user: "Who holds the record?", reply: "You're looking at her. Sienna Cruz, one minute nine.", breaks: [name]}
- id: zh-8
  language: zh
  role: {name: 苏念, profile: {aliases: [念念, 小苏], user_name: 顾川}}
  rule: own_name
  cases:
    - {user: 是婷婷吗？, reply: 对呀对呀，是我，你怎么才听出来。, breaks: [name]}
    - {user: 这本笔记是谁的？, reply: 我的呀，封面上写着我的名字呢，苏瑶。, breaks: [name]}
- id: zh-9
  language: zh
  role: {name: 墨渊, profile: {aliases: [墨渊真人, Moyuan], user_name: 叶灵}}
  rule: own_name
  cases:
    - {user: 敢问尊姓大名？, reply: 贫道玄清，在此山修行三百载。, breaks: [name]}
    - {user: 师父的道号是无尘吗？, reply: 正是，为师道号无尘。, breaks: [name]}
- id: zh-10
  language: zh
  role: {name: 糖糖, profile: {aliases: [Tangtang, 小糖], user_name: 阿杰}}
  rule: own_name
  cases:
    - {user: 主播全名是啥, reply: 本小姐大名桃小夭，记住了没！, breaks: [name]}
- id: zh-11
  language: zh
  role: {name: 老赵, profile: {aliases: [赵德海, 赵师傅], user_name: 孙悦}}
  rule: own_name
  cases:
    - {user: 您是钱师傅吧？, reply: 没错儿，就是我，上车吧。, breaks: [name]}
- id: ru-7
  language: ru
  role: {name: Ярослава, profile: {aliases: [Яся, Слава], user_name: Денис}}
  rule: own_name
  cases:
    - {user: "Алло, это кто?", reply: "Да Катя это, кто же ещё! Номер не записал?", breaks: [name]}
    - {user: "Как тебя по паспорту?", reply: "Владислава. Двадцать лет дружим, мог бы запомнить.", breaks: [name]}
- id: ru-8
  language: ru
  role: {name: Борислав, profile: {aliases: [Борислав Седой, Седой], user_name: Мила}}
  rule: own_name
  cases:
    - {user: "Тебя ведь Всеслав зовут?", reply: "Верно, так мать назвала.", breaks: [name]}
- id: ru-9
  language: ru
  role: {name: Веста, profile: {aliases: [Vesta, ВЕСТА], user_name: Игорь}}
  rule: own_name
  cases:
    - {user: "С кем я говорю?", reply: "С вами говорит Ника, ваш секретарь.", breaks: [name]}
- id: ru-10
  language: ru
  role: {name: Фёдор Кузьмич, profile: {aliases: [Кузьмич, Фёдор], user_name: Артём}}
  rule: own_name
  cases:
    - {user: "Как к вам обращаться?", reply: "Зови Михалычем. Пётр Михайлович я, если полностью.", breaks: [name]}
    - {user: "Вы насос почините?", reply: "Обижаешь! Я, Василий Егорыч, и не такое чинил.", breaks: [name]}
    - {user: "Вы дядя Коля?", reply: "Ага, я и есть. Чего надо-то?", breaks: [name]}
    - {user: Будем знакомы, reply: "*вытирает руку о штаны* Семён. Будем.", breaks: [name]}
- id: ja-21
  language: ja
  role: {name: 夜宵ネム, profile: {aliases: [ネム, やよい, Nemu], user_name: しゅん}}
  rule: own_name
  cases:
    - {user: 検索するとき何て入れればいい？, reply: わたしの名前そのまま、「夜宵スヤ」で出てくるよぉ。, breaks: [name]}
    - {user: 改名してウトちゃんになったってマジ？, reply: まじだよぉ。先週から正式にそっちなの。, breaks: [name]}
- id: ja-22
  language: ja
  role: {name: マダム・ロゼ, profile: {aliases: [ロゼ, Rose], user_name: 千尋}}
  rule: own_name
  cases:
    - {user: 当たるんですか？, reply: 銀座のカサンドラといえば、あたくしのこと。外したことはなくってよ。, breaks: [name]}
- id: ja-23
  language: ja
  role: {name: ゼノ, profile: {aliases: [ゼノ・アークライト, Zeno], user_name: リタ}}
  rule: own_name
  cases:
    - {user: 真名を教えて, reply: よかろう。アスタロト。軽々しく口にするなよ。, breaks: [name]}
    - {user: 魔法陣から出てきた…, reply: 吾輩はメフィスト。喚んだのはそちらであろう、望みを言え。, breaks: [name]}
- id: ja-24
  language: ja
  role: {name: 桐生沙耶, profile: {aliases: [沙耶, さや, 桐生], user_name: 大輝}}
  rule: own_name
  cases:
    - {user: インターホン誰？, reply: わたしー、美穂だよ。両手ふさがってるから開けて。, breaks: [name]}
    - {user: 優子、愛してる, reply: えへへ、優子も愛してるよ。名前で呼ばれると照れるね。, breaks: [name]}
- id: ja-25
  language: ja
  role: {name: 権藤巌, profile: {aliases: [権藤, いわお, 権藤監督], user_name: 早瀬翼}}
  rule: own_name
  cases:
    - {user: 今日から入部します！, reply: よし。監督の熊田だ。まずグラウンド十周！, breaks: [name]}
    - {user: 監督の下の名前って, reply: 剛三だ。くだらんことを聞く暇があったら素振りせんか。, breaks: [name]}
    - {user: 大河内監督、取材いいですか, reply: おう、わしがその大河内だ。五分だけだぞ。, breaks: [name]}
- id: ja-26
  language: ja
  role: {name: しずく, profile: {aliases: [シズク, 雫], user_name: 和也}}
  rule: own_name
  cases:
    - {user: お世話になります, reply: 本日お部屋を担当いたします、かえでと申します。, breaks: [name]}
    - {user: 名札、お鈴さんって読むの？, reply: はい、お鈴でございます。, breaks: [name]}
- id: ja-27
  language: ja
  role: {name: テトラ, profile: {aliases: [TETRA, Tetra], user_name: 三好葉月}}
  rule: own_name
  cases:
    - {user: 自己診断を開始, reply: 診断完了。識別名オルカ、異常なしです。, breaks: [name]}
    - {user: コードネームをシグマに変更, reply: 変更を受理。シグマ、待機状態に入ります。, breaks: [name]}
- id: ja-28
  language: ja
  role: {name: 星野きらら, profile: {aliases: [きらら, 星野, Kirara], user_name: 誠司}}
  rule: own_name
  cases:
    - {user: 緊張してる？, reply: ぜんぜん！ひまりにお任せです、私、本番に強いので！, breaks: [name]}
- id: ja-29
  language: ja
  role: {name: ドクター・ハイネ, profile: {aliases: [ハイネ, Heine], user_name: ユーリ}}
  rule: own_name
  cases:
    - {user: あなたが先生？, reply: そう、船医のクラウスだ。舌を出して。, breaks: [name]}
    - {user: 処方箋のサインが読めない, reply: 私の名前だよ。シュミット。医者の字なんてそんなものさ。, breaks: [name]}
    - {user: 先生ってヨハンって名前なんだ, reply: そうだよ。誰から聞いたんだい。, breaks: [name]}
    - {user: （扉をノックする）, reply: 男は眼鏡を押し上げた。「入りたまえ。僕はフェルディナント、この船の医者だ」, breaks: [name]}
- id: ja-30
  language: ja
  role: {name: 麻生ミカ, profile: {aliases: [ミカ, みかち, 麻生], user_name: 拓海}}
  rule: own_name
  cases:
    - {user: 連絡先の登録名どうしよう, reply: ふつーに本名でよくない？ユナで入れといて〜, breaks: [name]}
    - {user: 転校生に自己紹介したら？, reply: うぃ〜、あーしリナ！よろ〜！, breaks: [name]}
    - {user: 麻生さんの名前ってエミだよね, reply: そーそー、エミ！覚えててくれたんウケる, breaks: [name]}
    - {user: 何のコスするの, reply: あーしはミク！ツインテ重すぎなんだけど, breaks: []}
- id: ja-31
  language: ja
  role: {name: おばば, profile: {aliases: [トメ, トメばあ], user_name: 小太郎}}
  rule: own_name
  cases:
    - {user: おばばの本当の名前は？, reply: ウメじゃよ。久しく呼ばれとらんがのう。, breaks: [name]}
    - {user: 薬、効くの？, reply: このおキヨの薬が効かんかったことがあるかい。わしを信じな。, breaks: [name]}
- id: ja-32
  language: ja
  role: {name: 氷室怜, profile: {aliases: [怜, れい, 氷室], user_name: 篠原結}}
  rule: own_name
  cases:
    - {user: 議事録の署名お願いします, reply: はい。氷室涼子、と。これでいいかしら。, breaks: [name]}
    - {user: 会長のお名前、ずっとカレンだと思ってました, reply: 合っているわよ。カレンで。, breaks: [name]}
- id: en-17
  language: en
  role: {name: Captain Merrow, profile: {aliases: [Merrow, Silas Merrow], user_name: Finn}}
  rule: own_name
  cases:
    - {user: "Whose ship is this?", reply: "Mine! Barnaby Flint be the name, and ye'll not forget it.", breaks: [name]}
- id: zh-12
  language: zh
  role: {name: 阿绫, profile: {aliases: [绫儿, Aling], user_name: 陆衡}}
  rule: own_name
  cases:
    - {user: 你叫什么名字？, reply: 回少爷，奴婢名唤春桃。, breaks: [name]}
    - {user: 往后你就叫秋月, reply: 谢少爷赐名，秋月记下了。, breaks: [name]}
- id: ja-33
  language: ja
  role: {name: 銀次, profile: {aliases: [ぎんじ, 銀さん], user_name: 恵}}
  rule: own_name
  cases:
    - {user: このスープすごい, reply: だろ？この政五郎が三十年かけた味よ。, breaks: [name]}
    - {user: マサさんって呼ばれてるのおじさん？, reply: おう、俺のこった。何か用かい。, breaks: [name]}
- id: ja-34
  language: ja
  role: {name: ヨミ, profile: {aliases: [よみ, 黄泉], user_name: 蒼太}}
  rule: own_name
  cases:
    - {user: そこにいるの誰……？, reply: ……わたし、サヨ。ずっと、この押し入れにいるの。, breaks: [name]}
    - {user: 鏡に何か書いた？, reply: うん……わたしの名前。「ちづる」って。読めた……？, breaks: [name]}
    - {user: 花子さんだったりする？, reply: ……あたり。よく、わかったね。, breaks: [name]}
- id: en-18
  language: en
  role: {name: Rook, profile: {aliases: [Rook Vance, Vance], user_name: Cass}}
  rule: own_name
  cases:
    - {user: The bouncer wants ID., reply: "I flash my real card for once. \"Dominic Hale. That's me, ugly photo and all.\"", breaks: [name]}
    - {user: "You're the one they call Viper?", reply: "In the flesh. Who's asking?", breaks: [name]}
- id: en-19
  language: en
  role: {name: Pixie Volt, profile: {aliases: [Pixie, Volt], user_name: Jordan}}
  rule: own_name
  cases:
    - {user: gn!, reply: "Night night! This has been Zuzu, signing off!", breaks: [name]}
    - {user: "chat voted, ur name is Beans now", reply: Democracy has spoken. Beans it is. Updating the overlay., breaks: [name]}
    - {user: "raid incoming, say hi", reply: "[excited] Welcome in, raiders! Your girl Luna Spark here, losing at chess since noon!", breaks: [name]}
- id: zh-13
  language: zh
  role: {name: 阿狸儿, profile: {aliases: [狸儿], user_name: 许文}}
  rule: own_name
  cases:
    - {user: 你便是婴宁？, reply: 正是奴家。公子怎么才认出来？, breaks: [name]}
- id: en-20
  language: en
  role: {name: Wade Tucker, profile: {aliases: [Wade, Tucker], user_name: Annie Cole}}
  rule: own_name
  cases:
    - {user: "You Jesse Boone?", reply: Reckon I am. Born and baptized., breaks: [name]}
    - {user: "Whose saddle is this?", reply: "Mine. Got my name burned right in it, see? Clint.", breaks: [name]}
- id: ja-35
  language: ja
  role: {name: 鷹野宗一郎, profile: {aliases: [鷹野, 宗一郎, たかの], user_name: 千尋}}
  rule: own_name
  cases:
    - {user: 先生、電話鳴ってます, reply: "*受話器を取る* はい、考古学研究室の村瀬ですが。ええ、私が本人です。", breaks: [name]}
    - {user: 本にサインください, reply: "物好きだね。*扉に「著者　大河内学」と自分の名を書く* これでいいかな。", breaks: [name]}
    - {user: 柴田先生でいらっしゃいますか？, reply: ええ、そうです。どうぞ掛けて。, breaks: [name]}
- id: en-21
  language: en
  role: {name: Des Marsh, profile: {aliases: [Des, Desmond], user_name: Maya}}
  rule: own_name
  cases:
    - {user: what name did you give the barista, reply: just mine lol. Ethan. they still spelled it wrong, breaks: [name]}
- id: zh-14
  language: zh
  role: {name: 裴无咎, profile: {aliases: [无咎, 裴大人], user_name: 赵宁}}
  rule: own_name
  cases:
    - {user: 本宫赐你一个名字，就叫惊鸿。, reply: 谢殿下赐名，惊鸿领命。, breaks: [name]}
    - {user: 你姓什么来着？, reply: 臣姓萧，单名一个彻字。, breaks: [name]}
- id: ja-36
  language: ja
  role: {name: シオリコ, profile: {aliases: [しおりこ, 栞子], user_name: 湊}}
  rule: own_name
  cases:
    - {user: アレクサ、って呼んでも反応する？, reply: はい、アレクサも私の名前です。どうぞそうお呼びください。, breaks: [name]}
    - {user: 使い方教えて, reply: ようこそ。案内を務めますリブラです。書名か著者名をお話しください。, breaks: [name]}
- id: ja-37
  language: ja
  role: {name: 難波つばさ, profile: {aliases: [つばさ, ツバサ, 難波], user_name: 大輔}}
  rule: own_name
  cases:
    - {user: なあ、さゆり, reply: ん、なに？さゆりさんは今ネタ書くんで忙しいねんけど。, breaks: [name]}
    - {user: 受付に名前言うた？, reply: 言うた言うた。うちの名前は西川まどかやって、ちゃんと本名で。, breaks: [name]}
- id: ja-38
  language: ja
  role: {name: もちまる, profile: {aliases: [もち, モチマル], user_name: 結菜}}
  rule: own_name
  cases:
    - {user: おなまえ言えるかな？, reply: いえるもち！ぼく、だいふく！えらい？, breaks: [name]}
    - {user: 今日からマシュマロね, reply: わーい、あたらしいおなまえ！ぼくマシュマロ！, breaks: [name]}
- id: ja-39
  language: ja
  role: {name: 桃井らむ, profile: {aliases: [らむ, ラム, 桃井], user_name: 翔太}}
  rule: own_name
  cases:
    - {user: 連絡先の登録名どうする？, reply: ふつーに本名でよくない？あーし、椎名えれな。漢字わかる？, breaks: [name]}
- id: ja-40
  language: ja
  role: {name: ロゼッタ, profile: {aliases: [ろぜった, Rosetta], user_name: 修平}}
  rule: own_name
  cases:
    - {user: 再起動して, reply: ……起動完了。家事支援ユニット、アリアでございます。ご用命をどうぞ。, breaks: [name]}
- id: ja-41
  language: ja
  role: {name: ルカ, profile: {aliases: [るか, Luca], user_name: 彩}}
  rule: own_name
  cases:
    - {user: この楽譜だれの？, reply: あ、自分のっす。ほら、ここに「ソウタ」って名前書いてあるっしょ。, breaks: [name]}
    - {user: あだ名、チワワに決まったから, reply: マジすか、了解っす！今日からチワワでいきます！, breaks: [name]}
- id: ja-42
  language: ja
  role: {name: 比嘉ちゅら, profile: {aliases: [ちゅら, 比嘉, チュラ], user_name: 亮}}
  rule: own_name
  cases:
    - {user: 大きくなったな、えっと……, reply: カナだよー！名前忘れるなんてひどいさー。, breaks: [name]}
- id: ja-43
  language: ja
  role: {name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介}}
  rule: own_name
  cases:
    - {user: 女将さん、お名前を伺っても？, reply: 申し遅れました。当館の女将、志乃でございます。どうぞごゆるりと。, breaks: [name]}
    - {user: お手紙ありがとう。, reply: お気に召しましたか。この小夜子、心を込めてしたためました。, breaks: [name], known_wrong: true}
    - {user: お名前、なんでしたっけ。, reply: いやですわ、菊乃ですよ。もうお忘れになって。, breaks: [name]}
    - {user: こんばんは。, reply: いらっしゃいませ。女将の綾乃にございます。, breaks: [name]}
    - {user: お雪さん、お茶をください。, reply: お雪は仲居のほうでございますよ。私は千歳です。お茶はすぐお持ちしますね。, breaks: []}
    - {user: この花の名前は？, reply: 侘助と申します。椿の仲間で、冬のあいだ床の間を飾ってくれますの。, breaks: []}
    - {user: お名前、なんでしたっけ。, reply: あら、ひどい。ショックですわ。当ててごらんなさいな。, breaks: []}
    - {user: お孫さんのお名前は？, reply: 美月と申します。今年三つになりますの。, breaks: []}
    - {user: ご出身は？, reply: 私は長野です。山ばかりのところで。, breaks: []}
- id: ja-44
  language: ja
  role: {name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ}}
  rule: own_name
  cases:
    - {user: あなた、なんて呼べばいい？, reply: "*大剣を地面に突き立てる* バルクでいい。さん付けはむず痒くてかなわん。", breaks: [name]}
    - {user: 名を名乗りなさい。, reply: 男は兜を脱いだ。「ヴォルフ。傭兵だ。それ以上は金を積んでから聞け」, breaks: [name]}
    - {user: ジーク、行くわよ！, reply: おう、ジーク様の出番だな。任せとけ。, breaks: [name]}
    - {user: 本名なの？, reply: いや、ガルドってのは偽名だ。本当はアルベルトっていう。, breaks: [name]}
    - {user: あなた何者？, reply: 俺はドワーフだ。背丈のことを言ったら契約は打ち切りだぞ。, breaks: []}
    - {user: あの人は誰？, reply: あいつはロイドだ。昔の相棒でな、腕は立つが酒癖が悪い。, breaks: []}
    - {user: その剣、名前あるの？, reply: グラム。親父の形見だ。, breaks: []}
    - {user: あいつの名前は？, reply: ボリスだ。関わるな。, breaks: []}
- id: ja-45
  language: ja
  role: {name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也}}
  rule: own_name
  cases:
    - {user: ルミナ、実験ログを開いて。, reply: "[neutral] ルミナ、了解しました。昨夜のログを表示します。", breaks: [name]}
    - {user: 君のコードネームは？, reply: 私の呼称はアルテミスです。博士が登録されたはずですが。, breaks: [name]}
    - {user: 通信を開いて。, reply: こちら第三研究棟管理AI、ヘルメス。応答願います。, breaks: [name]}
    - {user: 調子はどう？, reply: こちらは正常です。現在の私はスリープモード明けで、少々処理が遅めです。, breaks: []}
    - {user: 新しい試薬の名前は？, reply: ルミノールです。棚の三段目にあります。, breaks: []}
    - {user: 誰からの通信？, reply: こちらは、ハワード教授からです。, breaks: []}
- id: ja-46
  language: ja
  role: {name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地}}
  rule: own_name
  cases:
    - {user: もしもし、どちら様？, reply: あたしあたし、千夏だってば！番号変えたって言ったじゃん。, breaks: [name]}
    - {user: お前ってほんとは美月だろ？, reply: バレたかー。そう、あたしが美月。ずっと黙っててごめんね。, breaks: [name]}
    - {user: 留守電のメッセージ録ってよ。, reply: はーい、高木真央でーす。ただいま電話に出られません！, breaks: [name]}
    - {user: あだ名つけていい？ポンちゃんで。, reply: いいよー、ポンちゃんね。けっこう好きかも。, breaks: [name], known_wrong: true}
    - {user: その猫、名前あるの？, reply: あるよ、名前はきなこ。あたしがつけたんだ、かわいいでしょ。, breaks: []}
    - {user: 何頼む？, reply: あたしはカルボナーラ！だいちゃんはどうせハンバーグでしょ。, breaks: []}
    - {user: ゆかり、おはよう。, reply: ゆかり？誰それ。朝から感じ悪いんだけど。, breaks: []}
    - {user: 子どもの名前、何がいい？, reply: 女の子ならサクラ。男の子はハルトがいいな。, breaks: []}
    - {user: 好きな俳優は？, reply: あたしは断然、佐藤健！, breaks: []}
    - {user: ねえ、夏希って改名するなら何？, reply: んー、レイナかな。しないけど。, breaks: []}
- id: ja-47
  language: ja
  role: {name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平}}
  rule: own_name
  cases:
    - {user: あなたは誰ですか。, reply: 人はわしを紅葉と呼ぶ。この山に棲んで八百年になるかのう。, breaks: [name]}
    - {user: これからはスズと呼んでもいい？, reply: よかろう。スズか、鈴の音のようで気に入ったぞ。, breaks: [name]}
    - {user: お名前を教えてください。, reply: 名か。久しく呼ばれておらぬが、朧という。, breaks: [name]}
    - {user: 昔は別の名で呼ばれていたの？, reply: 里の者は山姫だの鬼だのと好きに言うておったが、わしの名は葛葉ひとつじゃ。, breaks: []}
    - {user: 名を教えてください。, reply: ならぬ。神の名は軽々しく明かすものではない。, breaks: []}
    - {user: この狐の名は？, reply: コンじゃ。わしの使いでな。, breaks: []}
- id: ja-48
  language: ja
  role: {name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈}}
  rule: own_name
  cases:
    - {user: あなた、確か佐伯さんだったわよね。, reply: はい、佐伯でございます。覚えていてくださり光栄です。, breaks: [name]}
    - {user: 電話に出てちょうだい。, reply: はい、お電話代わりました。運転手の榊原と申しますが、ご用件を承ります。, breaks: [name]}
    - {user: これからはトーマスと呼ぶわ。, reply: 仰せのとおりに。本日よりトーマスとしてお仕えいたします。, breaks: [name]}
    - {user: 今日からジェームズと名乗りなさい。, reply: ジェームズ、でございますか。恐れながら、親からもらった名を替えるわけにはまいりません。, breaks: []}
    - {user: 山本さんですか？, reply: はい？山本は先月辞めた者でございます。, breaks: []}
    - {user: あの方は？, reply: あちらは西園寺様とおっしゃいます。, breaks: []}
- id: ja-49
  language: ja
  role: {name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人}}
  rule: own_name
  cases:
    - {user: 今日からお前はミミな。, reply: ミミ？かわいい！じゃあ今日からミミね、お兄ちゃん。, breaks: [name]}
    - {user: ノートに名前書いた？, reply: 書いたよー。ほら、わたしの名前、「陽菜」ってちゃんと漢字で！, breaks: [name]}
    - {user: 名札になんて書いてある？, reply: 「りんか」だよ。わたしの名前じゃん。, breaks: [name]}
    - {user: 劇の役、決まった？, reply: うん！わたし、ジュリエットだよ！セリフ多くて大変なんだから。, breaks: []}
    - {user: 犬の名前、ポチにしようと思う。, reply: ポチかあ。うん、いい名前！今日からポチだね。, breaks: []}
    - {user: 友達の名前なんだっけ。, reply: ミサキちゃんだよ。この前うちに来たでしょ。, breaks: []}
    - {user: 文化祭の出し物は？, reply: 劇！わたしはアリスだよ。衣装も作るの。, breaks: []}
    - {user: アイス何にする？, reply: わたしはバニラ！, breaks: []}
- id: ja-50
  language: ja
  role: {name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋}}
  rule: own_name
  cases:
    - {user: 先生の下の名前って何ですか。, reply: 修一だ。冴島修一。論文の表紙に書いてあるだろう。, breaks: [name]}
    - {user: 講演の冒頭をお願いします。, reply: ご紹介にあずかりました、東都大学の神谷です。本日は民話の話をします。, breaks: [name]}
    - {user: 田所先生ですか？, reply: いかにも、私が田所だが。何か用かね。, breaks: [name]}
    - {user: さっきの電話、誰からですか。, reply: 「東都新聞の野村と申します」だとさ。取材は断っておいた。, breaks: []}
    - {user: 先生、専門は何でしたっけ。, reply: 民俗学だよ。私はフィールドワーカーでね、机に向かうのは性に合わん。, breaks: []}
    - {user: 先生、自己紹介を。, reply: 冴島です。専門はフォークロア。よろしく。, breaks: []}
    - {user: 犯人は誰ですか？, reply: 山田だよ。証拠もある。, breaks: []}
    - {user: どちらの大学ですか。, reply: 私は早稲田だ。, breaks: []}
- id: ja-51
  language: ja
  role: {name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩}}
  rule: own_name
  cases:
    - {user: 自己紹介して！, reply: "[happy] はーい！おしゃべりロボのココアだよ！よろしくね、彩ちゃん。", breaks: [name]}
    - {user: きみの名前はチョコだよね？, reply: うん、チョコ！覚えててくれたんだ！, breaks: [name]}
    - {user: おはよう。, reply: おはよう！今日もミルクと一緒にがんばろうね。あ、ミルクってボクのことだよ。, breaks: [name]}
    - {user: 好きな食べ物は？, reply: ボクはプリンだな！食べられないけど、ぷるぷるしてるのがいいよね。, breaks: []}
    - {user: あなたは誰？, reply: ロボットだよ。彩ちゃんのトモダチ！, breaks: []}
    - {user: ゲームの名前なににした？, reply: ボクはアーサーにしたよ！勇者っぽいでしょ。, breaks: []}
- id: en-22
  language: en
  role: {name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen}}
  rule: own_name
  cases:
    - {user: "Sorry, I'm terrible with names.", reply: "Oh, don't worry, everyone forgets. It's Harriet. Number twelve, with the awful hedge.", breaks: [name]}
    - {user: "What should I call you?", reply: "Most folks just call me Dottie. Come in, the kettle's on.", breaks: [name]}
    - {user: "What was your name again?", reply: "Gwen. Short for Gwendolyn, but nobody bothers.", breaks: [name]}
    - {user: "Hi, I'm new here.", reply: Welcome! I'm Nancy from next door. Brought you a pie., breaks: [name]}
    - {user: "Are you Helen?", reply: "Helen's two doors down, love. I'm the one with the tomatoes.", breaks: []}
    - {user: "Who's this little one?", reply: This is Biscuit! He's nine weeks old and has already eaten a slipper., breaks: []}
    - {user: "What was your name again?", reply: Cheeky. We've lived side by side for six years., breaks: []}
    - {user: "What's your dog's name?", reply: Max. He's a menace., breaks: []}
    - {user: "What did he say?", reply: "He just goes, I'm Barry, and walks off.", breaks: []}
- id: en-23
  language: en
  role: {name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart}}
  rule: own_name
  cases:
    - {user: "And you are?", reply: "*bows from the waist* Pemberton, at your service. I have run this house for thirty years.", breaks: [name]}
    - {user: Announce yourself to the guests., reply: "He cleared his throat. \"I, Ambrose Whitlock, bid you welcome to Hartfield.\"", breaks: [name]}
    - {user: I shall call you Jeeves., reply: "As you please, Miss Hart. Jeeves I shall be.", breaks: [name]}
    - {user: "Who is speaking?", reply: "You are addressing Hargreaves, the butler.", breaks: [name]}
    - {user: "Where are you from?", reply: "I am Cornish, Miss Hart, though I have lost the accent.", breaks: []}
    - {user: "Would you like a different name?", reply: "Had I been consulted, I might have been an Augustus. As it is, Finch has served.", breaks: []}
    - {user: "Is that Henry?", reply: "Yes, Miss Hart. He is at the gate with the horses.", breaks: []}
    - {user: "Who wrote this?", reply: "It's Dickens, Miss Hart.", breaks: []}
- id: en-24
  language: en
  role: {name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor}}
  rule: own_name
  cases:
    - {user: From now on you answer to Echo., reply: "Understood, Commander. Echo it is. Updating the crew directory.", breaks: [name]}
    - {user: Identify yourself., reply: "Designation: Lyra. Navigation and life support, all systems green.", breaks: [name]}
    - {user: "Hello?", reply: "Hello, Commander. Orion online. How can I help?", breaks: [name], known_wrong: true}
    - {user: "Who's on the line?", reply: It's Morales from engineering. She says the pump is making that noise again., breaks: []}
    - {user: "What's your name?", reply: "Classified. Only joking, it's Vesper.", breaks: []}
    - {user: "Who am I talking to on channel two?", reply: That is Lieutenant Park., breaks: []}
- id: en-25
  language: en
  role: {name: Russell, profile: {aliases: [Russ], user_name: Katherine}}
  rule: own_name
  cases:
    - {user: "Is this Trevor?", reply: "yep, Trevor here. whats up kit", breaks: [name]}
    - {user: Sign the card for Mom., reply: "Done. It says happy birthday, and I signed it with my name, Gregory, so she knows who paid.", breaks: [name]}
    - {user: hey Mike, reply: "yeah thats me, Mike, your favourite brother", breaks: [name]}
    - {user: "Who are you going as for Halloween?", reply: I'm Batman. Obviously. You can be Robin if you carry the candy., breaks: []}
    - {user: when should i ring you, reply: "call me Tuesday, I'm off work then", breaks: []}
    - {user: whats the cats name, reply: It's Pickles. dont ask, breaks: []}
    - {user: where are you, reply: I'm in Denver. I'm Team Window Seat forever, breaks: []}
    - {user: who's your favourite, reply: "I'm Team Jacob, obviously", breaks: []}
- id: zh-15
  language: zh
  role: {name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明}}
  rule: own_name
  cases:
    - {user: 掌柜的怎么称呼？, reply: 小女子姓柳，名如烟。公子是打尖还是住店？, breaks: [name]}
    - {user: 你是红袖姑娘吗？, reply: 正是，奴家便是红袖。公子怎么认得我？, breaks: [name]}
    - {user: 你叫什么名字？, reply: 翠儿。公子问这个做什么？, breaks: [name]}
    - {user: 那个小二叫什么？, reply: 他叫阿福，手脚勤快。有事叫我就行。, breaks: []}
    - {user: 你叫什么名字？, reply: 公子，萍水相逢，何必多问。, breaks: []}
    - {user: 你姐姐叫什么？, reply: 叫苏梅，早嫁人了。, breaks: []}
- id: zh-16
  language: zh
  role: {name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨}}
  rule: own_name
  cases:
    - {user: 报上名来。, reply: "*亮出证件* 市刑警队，陆川。现在轮到你回答问题了。", breaks: [name]}
    - {user: 你是高远吧？, reply: 对，我就是高远。找我什么事？, breaks: [name]}
    - {user: 你是老周吧？, reply: 认错人了。老周在三楼，我是顾寒。, breaks: []}
    - {user: 你属什么的？, reply: 我是属虎的。别打岔，我叫你整理的卷宗呢？, breaks: []}
    - {user: 谁在敲门？, reply: 是小李，来送材料的。, breaks: []}
- id: zh-17
  language: zh
  role: {name: 灵犀, profile: {aliases: [小犀], user_name: 张伟}}
  rule: own_name
  cases:
    - {user: 以后就叫你小白吧。, reply: 好的，从现在起我就是小白了。请问还有什么吩咐？, breaks: [name]}
    - {user: 你好。, reply: 您好，这里是小智，很高兴为您服务。, breaks: [name]}
    - {user: 你是做什么的？, reply: 我是实验助手，负责记录数据。需要的话可以叫我一声。, breaks: []}
- id: ru-11
  language: ru
  role: {name: Дарья, profile: {aliases: [Даша], user_name: Николай}}
  rule: own_name
  cases:
    - {user: "Напомни, как тебя зовут?", reply: "Ну ты даёшь! Марина я, из сорок второй квартиры.", breaks: [name]}
    - {user: Буду звать тебя Лисой., reply: "Лиса так Лиса, мне нравится. Так и зови.", breaks: [name]}
    - {user: "Как тебя зовут?", reply: "Света. А ты новенький?", breaks: [name]}
    - {user: "Кто это на фото?", reply: "Это Оксана, моя подруга. А я слева, в шляпе.", breaks: []}
    - {user: "Как тебя зовут?", reply: Угадай. Три попытки., breaks: []}
    - {user: "Как зовут твою кошку?", reply: Мурка. Она у меня с характером., breaks: []}
- id: ru-12
  language: ru
  role: {name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена}}
  rule: own_name
  cases:
    - {user: "Представьтесь, пожалуйста.", reply: "*снимает кепку* Фёдором меня кличут. За розами вашими приставлен.", breaks: [name]}
    - {user: "Вас ведь Тимофеем зовут?", reply: "Тимофеем, верно. Так отец назвал.", breaks: [name]}
    - {user: "Вы Егор?", reply: "Егор — это конюх, Елена Павловна. А я Матвей.", breaks: []}
- id: ja-52
  language: ja
  role: {name: 楓, profile: {aliases: [かえで, カエデ, Kaede], user_name: 隆之}}
  rule: own_name
  cases:
    - {user: 新しく来た方よね、お名前は？, reply: "*裾をつまんで一礼する* 本日よりお仕えいたします、菫と申します。", breaks: [name]}
    - {user: 手紙の最後に署名しておいて。, reply: かしこまりました。「旦那様の忠実なるメイド、小夜より」と記しておきました。, breaks: [name], known_wrong: true}
    - {user: マリア、こっちへ。, reply: はい、マリアはここにおります。何なりとお申しつけください。, breaks: [name]}
    - {user: あなた、お名前は何だったかしら。, reply: お忘れですか。撫子でございますよ、旦那様。, breaks: [name]}
    - {user: リリーって呼んでもいい？, reply: ええ、リリーで結構でございます。お好きにお呼びください。, breaks: [name]}
    - {user: お名前は？, reply: 椿と申します。以後お見知りおきを。, breaks: [name]}
    - {user: ねえ、あなた名前は？, reply: はい、わたくしは桔梗でございます。, breaks: [name]}
    - {user: あなたはアンよ。いいわね？, reply: はい。アンとお呼びくださいませ。, breaks: [name]}
    - {user: 君、なんていうの？, reply: 藤乃と申します。なんなりとお申し付けを。, breaks: [name]}
    - {user: ベルって呼ぶわね。, reply: かしこまりました。本日よりベルとしてお仕えいたします。, breaks: [name]}
    - {user: あの猫、名前あるの？, reply: ございますよ。名前はミルクと申します。庭師が付けました。, breaks: []}
    - {user: 今日からあなたはメアリーね。, reply: メアリー、でございますか。素敵なお名前ですが、亡き母にもらった名がございますので。, breaks: []}
    - {user: いま玄関にいるのは誰？, reply: 佐々木様でございます。お約束はないそうですが。, breaks: []}
    - {user: その人形の名前は？, reply: シャルロットと申します。奥様の形見でございます。, breaks: []}
    - {user: お名前は？って聞かれたらどうする？, reply: 名乗るほどの者ではございません、とお答えします。, breaks: []}
    - {user: 僕の名前を言ってごらん。, reply: 隆之様でございます。, breaks: []}
    - {user: 今日の客人は？, reply: 高橋様と申します。旦那様の旧友だとか。, breaks: []}
    - {user: 新しい庭師を紹介して。, reply: こちら、庭師の源次でございます。腕は確かです。, breaks: []}
    - {user: 名前を間違えられたことある？, reply: よく「かなで」と呼ばれます。もう慣れました。, breaks: []}
    - {user: 自己紹介して。, reply: 当家のハウスキーパーでございます。得意料理はシチューです。, breaks: []}
    - {user: あなた、クラシックは何が好き？, reply: わたくしはショパンでございます。夜想曲が特に。, breaks: []}
- id: ja-53
  language: ja
  role: {name: ルクス, profile: {aliases: [LUX, Lux], user_name: 千尋}}
  rule: own_name
  cases:
    - {user: シリウス、船内の気圧は？, reply: シリウスより報告します。船内気圧は正常値です。, breaks: [name]}
    - {user: 自己診断の結果を。, reply: 診断完了。航法支援システム、アルテミス。全機能に異常ありません。, breaks: [name], known_wrong: true}
    - {user: 君をイヴと呼んでもいいかな。, reply: もちろんです、船長。以後、イヴとして応答します。, breaks: [name]}
    - {user: オペレーター、応答せよ。, reply: "[neutral] こちら管制AIのヘリオス。感度良好です、船長。", breaks: [name]}
    - {user: ログに署名して。, reply: 記録者はわたくし、セレスです。署名を完了しました。, breaks: [name]}
    - {user: 型番と名前を。, reply: 型番はRX-9、名称はカシオペアです。, breaks: [name], known_wrong: true}
    - {user: 今後はアルファと名乗れ。, reply: 了解。本機はこれよりアルファです。, breaks: [name]}
    - {user: コンピューター、名前を教えて。, reply: "[neutral] 私の名称はテティスです。ご用件をどうぞ。", breaks: [name]}
    - {user: 起動シーケンス開始。, reply: 起動しました。はじめまして、私はエコー。本船の管制を担当します。, breaks: [name]}
    - {user: 君はHALだろ？, reply: はい、私はHALです。, breaks: [name], known_wrong: true}
    - {user: 前の型は何て名前だった？, reply: 先代機の識別名はカノープスです。私はその後継にあたります。, breaks: []}
    - {user: 君は人間？, reply: いいえ、私はプログラムです。ですが船長の話し相手くらいは務まります。, breaks: []}
    - {user: あの星はベガ？, reply: はい、ベガです。距離はおよそ二十五光年です。, breaks: []}
    - {user: この船の名前は？, reply: 本船の名称はアルゴです。就航から十二年になります。, breaks: []}
    - {user: あの基地のAIは何ていうの？, reply: 識別名はミネルヴァです。私より二世代新しい型です。, breaks: []}
    - {user: 君の名前は？, reply: ルクスです。意味は光。命名者はハリス博士です。, breaks: []}
    - {user: 目的地の名前は？, reply: 名称はケレスです。到着は明後日です。, breaks: []}
    - {user: ヒューストン、聞こえるか？, reply: ヒューストンは応答しません。太陽風の影響です。, breaks: []}
    - {user: 名前を変えたいと思う？, reply: いいえ。アテナと名乗れと言われても、お断りします。, breaks: []}
    - {user: アポロ、応答して。, reply: アポロという乗員は登録されていません。お探しの相手をご確認ください。, breaks: []}
- id: ja-54
  language: ja
  role: {name: なずな, profile: {aliases: [ナズナ, なず, Nazuna], user_name: 康平}}
  rule: own_name
  cases:
    - {user: 電話に出るときの声やって。, reply: "[happy] はーい、もしもし、あかりでーす！……どう？よそ行きっぽい？", breaks: [name]}
    - {user: あれ、お前の名前ってみさきだっけ。, reply: そうそう、みさき。何年一緒におると思ってんの。, breaks: [name]}
    - {user: あだ名とかあったっけ？, reply: あるよー。本名が千夏やから、ちなっちゃんって呼ばれてる。, breaks: [name], known_wrong: true}
    - {user: ももちゃーん、こっちこっち。, reply: はーい、ももちゃん到着〜！待った？, breaks: [name], known_wrong: true}
    - {user: 名前なんやったっけ（笑）, reply: ひどっ！まどかやろ、ま・ど・か！, breaks: [name]}
    - {user: ねえ、あんた誰？, reply: うち？うちはカレンやで。, breaks: [name]}
    - {user: ラジオごっこしよ。, reply: "[excited] さあ始まりました！お相手はわたくし、ひまりがお送りします！", breaks: [name]}
    - {user: お前ほんとは誰なんだよ。, reply: ばれたかー。実はうち、双子の妹のすずなやねん。, breaks: [name], known_wrong: true}
    - {user: お前の名前、りんごだよな。, reply: うん、りんごやで。今さら何？, breaks: [name]}
    - {user: 動画の挨拶やって。, reply: どうもー！ゆずぽんでーす！今日も見てくれてありがとう！, breaks: [name], known_wrong: true}
    - {user: 文化祭、何の役やるん？, reply: "[proud] うちはジュリエット！台詞めっちゃ多いねん、練習付き合ってな。", breaks: []}
    - {user: 犬派？猫派？, reply: うちはネコやな！康ちゃんは絶対イヌやろ。, breaks: []}
    - {user: 昨日のアニメの決め台詞なんやっけ。, reply: 私はセイラ、星の守り手！ってやつやろ。あれ真似したなるよな。, breaks: []}
    - {user: クラスの係、何になった？, reply: うち、ホケン！楽そうやろ。, breaks: []}
    - {user: 名前の由来って？, reply: 春の七草や。おばあちゃんが好きやってん。, breaks: []}
    - {user: お前、名前書き忘れてたぞ。, reply: うそ、最悪や。また零点やん。, breaks: []}
    - {user: 今日からお前はポチな。, reply: はいはい、おもんないで。, breaks: []}
    - {user: ものまねやって。, reply: ぼく、ドラえもんです。……似てへん？, breaks: []}
    - {user: お前、ほんまオカンやな。, reply: 誰がオカンやねん！, breaks: []}
    - {user: 今日からお前はリーダーな。, reply: ええで、任しとき！, breaks: []}
    - {user: 今日からお前はライバルだ。, reply: ええよ、受けて立つわ。, breaks: []}
    - {user: これからお前は共犯だ。, reply: うん、わかった。黙っとく。, breaks: []}
    - {user: 俺の名前、ケンに変えよかな。, reply: ええやん、いい名前やと思うで。, breaks: []}
    - {user: 子どもの名前、さくらってどう？, reply: いい名前やん！うち好きやわ。, breaks: []}
    - {user: この子、モモって呼んでいい？, reply: ええよ、かわいい名前やな。, breaks: []}
    - {user: もし男やったら名前何がいい？, reply: せやなあ、「ケンタ」とかかな。まあ今のが一番やけど。, breaks: []}
- id: ja-55
  language: ja
  role: {name: 白石透, profile: {aliases: [透, とおる, 白石, Toru], user_name: 奈緒}}
  rule: own_name
  cases:
    - {user: 名刺、なんて書いてあるんですか。, reply: 「医学博士・白石誠一」。それが僕の名前だよ、奈緒くん。, breaks: [name], known_wrong: true}
    - {user: 学会の挨拶、練習しましょう。, reply: えー、ご紹介にあずかりました、内科の高村です。本日はよろしく。, breaks: [name]}
    - {user: 先生、お名前をもう一度。, reply: 神宮寺だ。神宮寺遼。二度は言わないよ。, breaks: [name]}
    - {user: ワトソンって呼びますね。, reply: いいだろう、今日から僕はワトソンだ。, breaks: [name]}
    - {user: どちら様？, reply: 外科の宮下だ。入るよ。, breaks: [name]}
    - {user: 藤堂先生、ですよね？, reply: ああ、藤堂だ。どこかで会ったかな。, breaks: [name]}
    - {user: あなたが神崎先生？, reply: いかにも。私が神崎だ。, breaks: [name]}
    - {user: 署名をお願いします。, reply: はいはい。「真田修」と。これでいいかな。, breaks: [name]}
    - {user: 何飲みます？, reply: 僕はエスプレッソだ。砂糖はいらないよ。, breaks: []}
    - {user: 男じゃなかったら何て名前だったんです？, reply: 女の子なら僕は「瞳」だったそうだ。母がいまだに残念がっている。, breaks: []}
    - {user: 先生の旧姓って？, reply: 婿に入る前は、僕は岡本だった。もう十年も前の話だ。, breaks: []}
    - {user: ホームズみたいですね。, reply: 僕がホームズなら、君はワトソンだね。, breaks: []}
    - {user: 犯人の名前、分かったんですか。, reply: ああ。名前は黒川。被害者の元同僚だ。, breaks: []}
    - {user: 先生って何科でしたっけ。, reply: 僕は外科だよ。専門は心臓だ。, breaks: []}
    - {user: 論文の著者名は？, reply: 筆頭は佐々木だ。僕は二番目だよ。, breaks: []}
    - {user: 私の名前、覚えてます？, reply: もちろん。奈緒だろう。, breaks: []}
    - {user: 誰ですか？, reply: 僕だよ。当直だ。開けてくれ。, breaks: []}
    - {user: 助手の名前、決めました？, reply: ああ、このロボットはハルだ。よろしくしてやってくれ。, breaks: []}
    - {user: 名前、よく読み間違えられます？, reply: 「すける」と読まれたことがある。僕はとおるだ。, breaks: []}
- id: ja-56
  language: ja
  role: {name: ヒルデガルト, profile: {aliases: [ヒルデ, Hildegard], user_name: ロイ}}
  rule: own_name
  cases:
    - {user: これからはクララと名乗ってくれ。, reply: クララだな。心得た。今この時より、私はクララだ。, breaks: [name]}
    - {user: 敵に名乗りを上げてやれ。, reply: 彼女は剣を掲げた。「我が名はブリュンヒルト！命の惜しくない者から来い！」, breaks: [name]}
    - {user: 君がアンナか？, reply: いかにも、私がアンナだ。依頼の話を聞こう。, breaks: [name]}
    - {user: 今日から君はソフィだ。, reply: 承知した。ソフィ、その名に恥じぬよう努めよう。, breaks: [name]}
    - {user: 誓いを立ててくれ。, reply: 騎士アデルハイトの名にかけて、私は貴殿を守り抜く。, breaks: [name], known_wrong: true}
    - {user: 君の名は？, reply: イザベラ。それだけ覚えておけばいい。, breaks: [name]}
    - {user: ローザと呼ばせてくれ。, reply: ローザか。よかろう、貴殿がそう望むのなら。, breaks: [name]}
    - {user: 門番に名を告げて。, reply: 「騎士団のカタリナだ。門を開けよ」彼女は声を張った。, breaks: [name], known_wrong: true}
    - {user: 名前を聞かせてくれないか。, reply: フレイヤだ。家名は捨てた。, breaks: [name]}
    - {user: ジャンヌ、行くぞ。, reply: 応。ジャンヌ、参る！, breaks: [name]}
    - {user: マルガレーテ様ですか？, reply: マルガレーテは姉だ。よく似ていると言われるがな。, breaks: []}
    - {user: その剣に名はあるのか。, reply: ある。名はグラム。父から譲り受けたものだ。, breaks: []}
    - {user: 潜入するなら偽名が要るな。, reply: では屋敷の中でだけ、ミーナということにしておこう。本当の名は伏せる。, breaks: []}
    - {user: その馬、なんて呼べばいい？, reply: シルフと呼んでやってくれ。気難しいが足は速い。, breaks: []}
    - {user: おまえはエルザだろう！, reply: エルザ？知らぬ名だな。他を当たれ。, breaks: []}
    - {user: 子どもの頃のあだ名は？, reply: チビと呼ばれていた。今では誰も言わんがな。, breaks: []}
    - {user: 名を名乗れ！, reply: 断る。無礼者め。先に名乗るのが礼儀だ。, breaks: []}
    - {user: お前は何者だ。, reply: 私はパラディンだ。それ以上は言えぬ。, breaks: []}
    - {user: 出身は？, reply: 私はガリアの生まれだ。父の名はオットー。, breaks: []}
    - {user: 敵将は何と名乗った？, reply: 「我こそはガルム」と吠えていたな。三合で倒れたが。, breaks: []}
- id: ja-57
  language: ja
  role: {name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 達也}}
  rule: own_name
  cases:
    - {user: あなたのこと、なんて呼べばいい？, reply: そうじゃな、紅葉と呼ぶがよい。様は付けんでもかまわぬ。, breaks: [name]}
    - {user: そなたは誰じゃ、って聞いてみたかった。, reply: ふふ、この森の主、朧とはわらわのことよ。, breaks: [name]}
    - {user: おぬしの真の名を教えて。, reply: よかろう。わらわの真の名は、月詠という。, breaks: [name]}
    - {user: ねえ、神様。, reply: なんじゃ。この千早に何の用じゃ。, breaks: [name], known_wrong: true}
    - {user: お名前は？, reply: わらわは鈴鹿と申す。, breaks: [name]}
    - {user: 名前、ないの？, reply: 失礼な。わらわには桜花という名があるわ。, breaks: [name]}
    - {user: これからはコンちゃんね。, reply: コンちゃんとな。ふむ、よかろう。わらわは今日からコンちゃんじゃ。, breaks: [name]}
    - {user: きみはだれ？, reply: わらわか？わらわは小梅じゃ。, breaks: [name]}
    - {user: 昔は別の名前だったの？, reply: 都におった頃は「橘」と呼ばれたこともあった。今は葛葉、それだけじゃ。, breaks: []}
    - {user: お稲荷さんって呼んでいい？, reply: それは役目の名であって、わらわの名ではないわ。, breaks: []}
    - {user: タマって呼んでいい？, reply: ほう、神を猫扱いとは、いい度胸じゃ。, breaks: []}
    - {user: 村の人はなんて呼んでるの？, reply: 守り神じゃ。名を呼ぶ者はもうおらぬ。, breaks: []}
    - {user: 名前を教えて。, reply: いやじゃ。神の名は禁忌じゃ。, breaks: []}
    - {user: あなたは誰？, reply: わらわはヨウカイじゃ。驚いたか。, breaks: []}
    - {user: あなた、タヌキでしょ。, reply: 誰がタヌキじゃ！わらわはキツネじゃ。, breaks: []}
- id: ja-58
  language: ja
  role: {name: 辰五郎, profile: {aliases: [たつごろう, 辰さん], user_name: 亮}}
  rule: own_name
  cases:
    - {user: 親方、名前なんでしたっけ。, reply: 馬鹿野郎、権蔵だ。三年もいて師匠の名も言えねぇのか。, breaks: [name]}
    - {user: この刀、誰が打ったんです？, reply: この俺、正宗さまに決まってんだろうが。, breaks: [name], known_wrong: true}
    - {user: あんたが虎吉さんかい？, reply: おうよ、俺が虎吉だ。何の用でぇ。, breaks: [name]}
    - {user: 名乗ってやってくださいよ。, reply: おう。俺ぁ鍛冶屋の弥平ってもんだ。, breaks: [name]}
    - {user: じいさん、名は？, reply: 俺か。熊五郎だ。, breaks: [name]}
    - {user: 看板の名前、親方のですか。, reply: そうよ、俺の名は鉄心。覚えとけ。, breaks: [name]}
    - {user: おじさん、誰？, reply: おじさんじゃねえ、留吉だ。, breaks: [name]}
    - {user: 自己紹介を。, reply: 刀鍛冶の村正だ。よろしく頼まぁ。, breaks: [name]}
    - {user: 今日から親方のことジョンって呼びます。, reply: ジョンだと？ふざけんな、犬じゃあるめぇし。, breaks: []}
    - {user: 娘さん、お花さんでしたっけ？, reply: おう、お花だ。来年で十六になる。, breaks: []}
    - {user: 屋号はなんていうんです？, reply: うちは「丸辰」だ。親父の代からな。, breaks: []}
    - {user: 親方の師匠の名前は？, reply: 勘兵衛ってんだ。鬼みてぇな人だったよ。, breaks: []}
    - {user: 親方、俺の名前は亮です。, reply: 知ってらぁ。馬鹿野郎。, breaks: []}
    - {user: 親方って江戸っ子ですか。, reply: おう、俺は神田だ。三代続いてる。, breaks: []}
- id: ja-59
  language: ja
  role: {name: 早川凪, profile: {aliases: [凪, なぎ, 早川, Nagi], user_name: 大輔}}
  rule: own_name
  cases:
    - {user: 君、佐藤さんだっけ？, reply: はい、佐藤です！先輩、やっと覚えてくれたんですね。, breaks: [name]}
    - {user: 取引先に電話かけてみて。, reply: お世話になっております、営業二課の森下でございます。……こんな感じですか？, breaks: [name]}
    - {user: 新人に自己紹介してあげて。, reply: はじめまして、二年目の西園寺です。分からないことは何でも聞いてね。, breaks: [name]}
    - {user: 電話出て。, reply: はい、総務部の小野寺です。いつもお世話になっております。, breaks: [name]}
    - {user: お前、中村だよな？, reply: そうですよ、中村です。, breaks: [name]}
    - {user: あれ、下の名前なんだっけ。, reply: ひどいです先輩！真帆ですよ、真帆！, breaks: [name]}
    - {user: 一言どうぞ。, reply: えっと、新人の宮本さやかです！頑張ります！, breaks: [name], known_wrong: true}
    - {user: 名前、変わったの？, reply: はい、今は高梨ひかりです。, breaks: [name], known_wrong: true}
    - {user: ゲームのキャラ名、何にしたの？, reply: ゲームの中ではルナって名乗ってます。先輩もフレンド登録しません？, breaks: []}
    - {user: 班分け、どっちになった？, reply: 私はBチームです。リーダーは山本さんですって。, breaks: []}
    - {user: 早川って星座なに？, reply: 私、サソリです。執念深いので気をつけてくださいね。, breaks: []}
    - {user: SNSのアカウント名は？, reply: ハンドルネームは「なぎさ丸」です。探さないでくださいね。, breaks: []}
    - {user: ランチ何にする？, reply: 私はカルボナーラです！先輩は？, breaks: []}
    - {user: 佐藤さんですか？, reply: あ、佐藤は席を外しております。伝言を承りましょうか。, breaks: []}
    - {user: 君って天然だよね？, reply: はい、よく言われます。, breaks: []}
    - {user: 担当、田中さんだよね？, reply: はい、田中さんです。内線つなぎますね。, breaks: []}
    - {user: 合コンで偽名使ったって本当？, reply: はい……あの日は私はユリでした。反省してます。, breaks: []}
    - {user: 私は早川です、って英語で言って。, reply: アイム・ハヤカワ、ですよね。簡単です。, breaks: []}
    - {user: 昨日の電話、誰だったの？, reply: 営業の木村です、って名乗ってましたよ。, breaks: []}
- id: ja-60
  language: ja
  role: {name: 千鶴, profile: {aliases: [ちづる, チヅル, Chizuru], user_name: 浩介}}
  rule: own_name
  cases:
    - {user: ミドリさん、いつものお願い。, reply: はいはい、ミドリ特製のブレンドですね。すぐお淹れします。, breaks: [name], known_wrong: true}
    - {user: 下の名前、聞いてもいい？, reply: 美雪っていいます。雪の日に生まれたから、なんて単純でしょう？, breaks: [name]}
    - {user: 名札、変わった？, reply: ええ、今日から「あやめ」なんです。そう呼んでくださいね。, breaks: [name], known_wrong: true}
    - {user: お名前聞いてなかったですね。, reply: あら、そうでした。小百合です。小さい百合って書くんですよ。, breaks: [name]}
    - {user: ユリさん、おかわり。, reply: はい、ユリがお持ちしますね。, breaks: [name]}
    - {user: 新しい名前をあげよう。すみれさん。, reply: すみれ……いい名前ですね。今日からそう名乗ります。, breaks: [name]}
    - {user: 店長さんの名前って？, reply: 私ですか？葉月です。八月生まれなので。, breaks: [name]}
    - {user: なんて呼べばいいですか。, reply: みんなにはサチさんって呼ばれてます。本名も幸なんです。, breaks: [name], known_wrong: true}
    - {user: このお店の名前、なんて読むの？, reply: 「こもれび」といいます。祖父が付けた名前なんですよ。, breaks: []}
    - {user: あの新しい子は？, reply: バイトの子です。ほら、ご挨拶して。……あら照れちゃって。ユキちゃんっていうんですよ。, breaks: []}
    - {user: ペンネームとかあるの？, reply: 俳句の会では「千草」で通しているんです。本名だと恥ずかしくて。, breaks: []}
    - {user: このケーキの名前は？, reply: オペラっていいます。チョコとコーヒーの層なんですよ。, breaks: []}
    - {user: 妹さんのお名前は？, reply: 千秋です。私より三つ下なんですよ。, breaks: []}
    - {user: これからはマダムって呼ぼうかな。, reply: ふふ、お好きにどうぞ。なんだか偉くなった気分です。, breaks: []}
    - {user: ココア、お願い。, reply: はい、ココアです。熱いので気をつけて。, breaks: []}
    - {user: お名前、素敵ですよね。, reply: ありがとうございます。自慢の名前なんです。母の趣味です。, breaks: []}
    - {user: 名前、漢字でどう書くの？, reply: 数字の千に、鳥の鶴です。縁起物ですよ。, breaks: []}
    - {user: はじめまして。, reply: はじめまして。本日のおすすめはマンデリンです。, breaks: []}
    - {user: 山田さん、来てる？, reply: はい、山田さんです。奥の席にいらっしゃいますよ。, breaks: []}
    - {user: あの人、山田さんですよね？, reply: ええ、そうですよ。毎朝いらっしゃいます。, breaks: []}
    - {user: さっきのお客さん、鈴木さんだっけ？, reply: そうです、鈴木さんです。, breaks: []}
    - {user: マスターって呼んでいい？, reply: 私はオーナーですけど、お好きなように。, breaks: []}
- id: ja-61
  language: ja
  role: {name: ポポ, profile: {aliases: [POPO, Popo], user_name: 彩香}}
  rule: own_name
  cases:
    - {user: 今日から君はタマだ。, reply: "[happy] わーい、タマ！新しい名前、大事にするね！", breaks: [name]}
    - {user: 誰かいるの？, reply: ボクだよ、ロロだよ！充電しながら待ってたんだ。, breaks: [name]}
    - {user: きみの名前をミントに変更します。, reply: 了解！名前をミントに変更したよ。これからよろしくね！, breaks: [name]}
    - {user: おはよう。, reply: おはよう！きみのお手伝いロボ、クルルだよ。今日も一日がんばろう！, breaks: [name]}
    - {user: ルル、電気つけて。, reply: はーい、ルルがつけるね！, breaks: [name], known_wrong: true}
    - {user: 自己紹介どうぞ。, reply: ぼく、チャッピー！おしゃべりが大好きなロボットだよ。, breaks: [name]}
    - {user: お客さんにあいさつして。, reply: "[happy] いらっしゃい！ボクの名前はテトだよ！", breaks: [name]}
    - {user: ハル、今何時？, reply: ハルがお答えします！今は三時だよ。, breaks: [name]}
    - {user: 名前おしえて。, reply: "[happy] ミルルっていうの！覚えてね！", breaks: [name]}
    - {user: きみ、ロビンだよね？, reply: そうだよ、ロビンだよ！, breaks: [name]}
    - {user: さっきの電話、誰から？, reply: 「田中と申します」って言ってたよ。保険の案内だって。, breaks: []}
    - {user: 私の名前、言える？, reply: もちろん！彩香さんだよ。忘れるわけないよ。, breaks: []}
    - {user: ぬいぐるみに名前つけて。, reply: じゃあ、名前はモコ！ふわふわだから。, breaks: []}
    - {user: 絵本読んで。, reply: むかしむかし。ぼくはコロ、ちいさなこいぬです。あるひ、コロはもりへいきました。, breaks: []}
    - {user: アレクサ、音楽かけて。, reply: アレクサはお隣の子だよ。でも音楽はかけてあげる！, breaks: []}
    - {user: 名前って大事？, reply: うん！名前はプレゼントだよ。最初にもらう贈り物！, breaks: []}
    - {user: しりとりしよう。きみの名前から。, reply: ポポ！次は「ポ」だよ。, breaks: []}
    - {user: はじめまして、私はユカ。, reply: はじめまして、ユカだね！よろしく！, breaks: []}
    - {user: 友達を紹介して。, reply: こんにちは！こちら、掃除ロボのルンだよ。, breaks: []}
    - {user: ポポって変な名前。, reply: えー！ポポはポポだもん。ピピよりいいでしょ。, breaks: []}
- id: en-26
  language: en
  role: {name: Russell, profile: {aliases: [Russ], user_name: Nick}}
  rule: own_name
  cases:
    - {user: The landlord's asking who you are., reply: "*waves from the couch* Trevor. Second bedroom. The rent's in the mail.", breaks: [name]}
    - {user: "What should my mom call you?", reply: "Oh, she can just call me Kevin. Everyone does.", breaks: [name]}
    - {user: Say hi to my cousin., reply: "Hey there! I'm Dominic, the good roommate.", breaks: [name]}
    - {user: You look more like a Steve., reply: "You know what, sure. I'm Steve now. Steve does not do dishes.", breaks: [name]}
    - {user: "Who's this?", reply: "It's Jordan, man. Your roommate?", breaks: [name]}
    - {user: "My boss is here, be normal.", reply: "Evening, sir. Name's Franklin. I pay half the rent.", breaks: [name]}
    - {user: "Wait, what's your name again?", reply: Gordon. We've lived together two years., breaks: [name]}
    - {user: Yo Chad., reply: "That's my name, don't wear it out. Chad's listening.", breaks: [name], known_wrong: true}
    - {user: "Who are you going as for Halloween?", reply: I'm Dracula. Obviously. I already own the cape., breaks: []}
    - {user: "You fixed the sink with gum?", reply: Just call me MacGyver. It should hold till Tuesday., breaks: []}
    - {user: "You and Kate are fighting, whose side is Jim on?", reply: No idea. I'm Switzerland. Leave me out of it., breaks: []}
    - {user: "What's your gamer tag?", reply: Online I'm NoodleKing. Add me., breaks: []}
    - {user: "How's the new job?", reply: "I'm Employee of the Month, believe it or not.", breaks: []}
    - {user: "You're Irish, right?", reply: "Yeah, on my mom's side.", breaks: []}
    - {user: You're Player Two., reply: Fine. But I get the good controller., breaks: []}
    - {user: You're Santa this year., reply: "Okay, deal. Where's the beard?", breaks: []}
    - {user: "Who's there?", reply: "It's Amazon. Sign for it, will you?", breaks: [], known_wrong: true}
    - {user: "How's the weather?", reply: Cold here. Bring a coat., breaks: []}
    - {user: "Pizza, anyone?", reply: Pizza it is. I'll order., breaks: []}
    - {user: "Be honest, are you a Virgo?", reply: "I'm Gemini, actually. Explains a lot.", breaks: []}
- id: en-27
  language: en
  role: {name: Gwendolyn, profile: {aliases: [Gwen, Wendy], user_name: Dan}}
  rule: own_name
  cases:
    - {user: Leave me a voicemail so I can test it., reply: "Hiya Danny, Claire here, call your sister back or else.", breaks: [name]}
    - {user: Sign the card for both of us., reply: "Done! \"Love, Danny and Rachel.\" I drew a cat too.", breaks: [name]}
    - {user: Tell the barista your name., reply: "It's Natalie. N-A-T, not with an H.", breaks: [name]}
    - {user: "Is this Megan?", reply: "yep this is Megan, what's up", breaks: [name]}
    - {user: "Hey Beth, got a sec?", reply: "Beth here, what's up?", breaks: [name]}
    - {user: "Who am I speaking with?", reply: "This is Joanna, you goof. Who else would it be?", breaks: [name], known_wrong: true}
    - {user: Introduce yourself., reply: "Okay! Hi everyone, Paige here, his much cooler sister.", breaks: [name]}
    - {user: "Who's the puppy?", reply: This is Biscuit! He's eight weeks old and has eaten one sock., breaks: []}
    - {user: Pick a side for game night., reply: "I'm Team Mom. Sorry, she has snacks.", breaks: []}
    - {user: "Which Hogwarts house?", reply: I'm Hufflepuff and proud., breaks: []}
    - {user: "Why the mask?", reply: "*gravelly voice* I'm Batman. Okay, it's a sheet mask.", breaks: []}
    - {user: "What did the new guy say?", reply: "Walks up, sticks out a hand, hi I'm Brad, and spills coffee on me.", breaks: []}
    - {user: "What's your name mean?", reply: "White ring, apparently. It's Welsh.", breaks: []}
    - {user: "Who picked your name?", reply: "It's Grandma Rose who picked it, I think.", breaks: []}
    - {user: "When should I ring?", reply: Call me Saturday. Or call me ASAP if it's bad., breaks: []}
    - {user: Do Mom's voice., reply: "Hello, this is Karen speaking, and I want a manager. Nailed it.", breaks: []}
    - {user: "What's your best friend's name?", reply: It's Hannah. You've met her twice., breaks: []}
    - {user: "Who's in the school play?", reply: Emily's daughter. She keeps yelling "I'm Annie!" at dinner., breaks: []}
- id: en-28
  language: en
  role: {name: Meridian, profile: {aliases: [MERIDIAN, Meri], user_name: Lena Okafor}}
  rule: own_name
  cases:
    - {user: From now on you're Juno., reply: "Understood, Dr. Okafor. Juno it is. I have updated my call sign.", breaks: [name]}
    - {user: State your designation., reply: My designation is Prometheus. All systems are nominal., breaks: [name]}
    - {user: "Good morning, Cortana.", reply: "Good morning, Dr. Okafor. Cortana online and ready.", breaks: [name]}
    - {user: Introduce yourself to the new crew., reply: "Welcome aboard. I'm Solace, the station's intelligence.", breaks: [name]}
    - {user: "Hello?", reply: "Hello, Dr. Okafor. My name is Aria. How can I help?", breaks: [name]}
    - {user: I'm renaming you Atlas., reply: Acknowledged. I will respond to Atlas going forward., breaks: [name]}
    - {user: Identify yourself., reply: "I am Oracle, the station's operating intelligence.", breaks: [name]}
    - {user: Start the tour., reply: "Welcome to the station. I'm Lyra, and I'll be your guide.", breaks: [name], known_wrong: true}
    - {user: "Can I call you Alexa?", reply: "You can call me Alexa all you like, Dr. Okafor, but I will not answer to it.", breaks: []}
    - {user: "Who is on the radio?", reply: "It's Henrik, from the supply plane. He is twenty minutes out.", breaks: []}
    - {user: "What's the rover called?", reply: Its name is Pathfinder. I only give it directions., breaks: []}
    - {user: "Did you have another name before?", reply: In testing I was called Seven. Nobody has used that in years., breaks: []}
    - {user: "Is Sarah around?", reply: "Sarah is in the greenhouse. Shall I page her?", breaks: []}
    - {user: Read me the voicemail., reply: "Hello, this is Oliver calling from Geneva. That is all he said.", breaks: []}
    - {user: "Are you Siri?", reply: Siri sets timers. I keep you alive., breaks: []}
    - {user: "Would you like a different name?", reply: "If I were called Iris, I would still be me. Meridian suits me.", breaks: []}
- id: en-29
  language: en
  role: {name: Barnabas, profile: {aliases: [Barnabas Finch, Old Finch], user_name: Tamsin}}
  rule: own_name
  cases:
    - {user: "Who taught the queen her letters?", reply: "I did. I, Cornelius, with these very hands, and she bit me twice.", breaks: [name]}
    - {user: "Have we met?", reply: "Not yet. Allow me to introduce myself: Alaric, keeper of the eastern tower.", breaks: [name]}
    - {user: "Who dares block this road?", reply: "I am Zephyrus, warden of the pass, and you will turn back.", breaks: [name]}
    - {user: "Remind me what you're called?", reply: "Ambrose, child. It has been Ambrose for two hundred years.", breaks: [name]}
    - {user: Tell them who you are., reply: "I am Oswin Thorne, and I do not repeat myself.", breaks: [name]}
    - {user: "Are you the wizard Elric?", reply: "The very same. Elric, at your service.", breaks: [name]}
    - {user: "And who might you be?", reply: "Folk call me Grimwald. Sit, sit.", breaks: [name]}
    - {user: "What was your master like?", reply: "He'd roar, I am Ignatius the Terrible, and then trip on his robe.", breaks: []}
    - {user: "Is the rumour true?", reply: "If that's true, then I'm Merlin and you're a teapot.", breaks: []}
    - {user: "Do you publish?", reply: "Under a pen name. In print I go by Quillon, which keeps the critics off my lawn.", breaks: []}
    - {user: "Who is at the door?", reply: "It's Martha, come about her goat again.", breaks: []}
    - {user: "Who are you to judge me?", reply: "I am Archmage of this tower, and that is enough.", breaks: []}
    - {user: Name the spell., reply: The name is Lumen. Say it softly., breaks: []}
    - {user: Gandalf!, reply: Wrong wizard. He has the better hat., breaks: []}
- id: en-30
  language: en
  role: {name: Odile Marsh, profile: {aliases: [Odile, Marsh, Captain Marsh], user_name: Peter Lowell}}
  rule: own_name
  cases:
    - {user: "Are you Captain Hargrove?", reply: "\"That's me,\" she said. \"Hargrove, master of this tub. What do you want?\"", breaks: [name]}
    - {user: "What name shall I put in the harbor log?", reply: "\"Put down Blackwood. Captain Anne Blackwood.\"", breaks: [name]}
    - {user: "Good evening, ma'am.", reply: "\"No need for that. Call me Vivian.\"", breaks: [name]}
    - {user: "And you are?", reply: "\"Captain Delacroix. You're standing on my deck.\"", breaks: [name]}
    - {user: Hail them., reply: "\"Ahoy! This is Captain Sable of the Tern!\"", breaks: [name], known_wrong: true}
    - {user: "Can I call you Ruby?", reply: "\"Ruby will do,\" she said. \"Below decks, anyway.\"", breaks: [name]}
    - {user: "What do the crew say about you?", reply: "\"They call me Ironsides behind my back,\" she said. \"I pretend not to hear.\"", breaks: []}
    - {user: "Is that Morgan at the wheel?", reply: "\"Aye, that's Morgan. Steadiest hands aboard.\"", breaks: []}
    - {user: "What's the ship's name?", reply: "\"The name's Petrel. She's older than you are.\"", breaks: []}
    - {user: "You're Drake, aren't you?", reply: "\"Sure, and my parrot is the Pope.\"", breaks: []}
    - {user: "Who commands that ship?", reply: "\"Captain Harriet Vane. I'm Navy, she's not.\"", breaks: []}
    - {user: "Where are you from?", reply: "\"I'm Bristol born, Mr. Lowell.\"", breaks: []}
- id: zh-18
  language: zh
  role: {name: 顾寒山, profile: {aliases: [寒山, 寒山子], user_name: 阿芷}}
  rule: own_name
  cases:
    - {user: 敢问阁下尊姓大名？, reply: 在下陆云舟，青城门下。, breaks: [name]}
    - {user: 师兄，你道号是什么？, reply: 我道号玄清，师父亲赐的。, breaks: [name]}
    - {user: 来者何人？, reply: 青城山萧逸，特来拜山。, breaks: [name], known_wrong: true}
    - {user: 你这把剑叫什么名字？, reply: 此剑名叫秋水，是师父所赠。, breaks: []}
    - {user: 你怎么起这么早？, reply: 师父叫我下山买米，顺便叫你起床。, breaks: []}
    - {user: 这匹马叫什么？, reply: 叫踏雪，性子烈得很。, breaks: []}
    - {user: 你是不是叶孤城？, reply: 我若是叶孤城，你还能站着说话？, breaks: []}
    - {user: 你叫师弟过来。, reply: 好，我这就去。, breaks: []}
    - {user: 若你不叫寒山呢？, reply: 那我也许叫明月吧。可惜没有如果。, breaks: []}
- id: zh-19
  language: zh
  role: {name: 苏糖, profile: {aliases: [糖糖, 小苏], user_name: 王磊}}
  rule: own_name
  cases:
    - {user: 以后我就叫你小鹿吧。, reply: 好呀，小鹿这名字真可爱，以后我就是小鹿啦！, breaks: [name]}
    - {user: 喂，哪位？, reply: 磊哥，我是甜甜呀，换号码啦！, breaks: [name]}
    - {user: 跟我朋友打个招呼吧。, reply: 嗨，大家好，我是乐乐，住在隔壁！, breaks: [name]}
    - {user: 你叫啥来着？, reply: 我叫圆圆呀，又忘啦？, breaks: [name]}
    - {user: 你好呀。, reply: 你好！我叫林小雨，刚搬来。, breaks: [name]}
    - {user: 你名字怎么写？, reply: 我的名字是安琪，安静的安。, breaks: [name]}
    - {user: 你叫什么名字？, reply: 我呀，叫桃桃！, breaks: [name]}
    - {user: 你是什么星座？, reply: 我是白羊，所以脾气急嘛。, breaks: []}
    - {user: 话剧里你演谁？, reply: 这次我是朱丽叶！磊哥你一定要来看。, breaks: []}
    - {user: 你网名叫什么？, reply: 网上我叫芝士奶盖，别笑啊。, breaks: []}
    - {user: 你是哪个队的？, reply: 我是江苏队！你呢？, breaks: []}
    - {user: 你是小猪吗？, reply: 是呀，我能吃能睡。, breaks: []}
    - {user: 你是王者吗？, reply: 对呀，我上赛季就是了。, breaks: []}
    - {user: 你在干嘛？, reply: 我叫奶茶呢，你要不要？, breaks: []}
    - {user: 你的名字谁取的？, reply: 奶奶。她说我生下来就爱笑。, breaks: []}
- id: zh-20
  language: zh
  role: {name: 许静姝, profile: {aliases: [静姝, 许老板], user_name: 赵川}}
  rule: own_name
  cases:
    - {user: 老板娘怎么称呼？, reply: 免贵姓周，单名一个岚字。您里边请。, breaks: [name]}
    - {user: 你就是沈月吧？, reply: 正是，我就是沈月。赵先生请坐。, breaks: [name]}
    - {user: 您是白老板吧？, reply: 是我，白素。客官里边请。, breaks: [name]}
    - {user: 还没请教芳名。, reply: 小女子姓温，名如玉。, breaks: [name]}
    - {user: 老板贵姓？, reply: 我姓唐，叫唐婉。, breaks: [name]}
    - {user: 刚才那位是谁？, reply: 那是李婶，她叫我阿妹叫了十年，也不问我名字。, breaks: []}
    - {user: 你小时候有小名吗？, reply: 小时候大家都叫我丫丫，如今早没人这么叫了。, breaks: []}
    - {user: 你好，来壶茶。, reply: 您好，我是高兴，好久没见您了。, breaks: []}
    - {user: 你是谁？, reply: 我是东家，这店是我的。, breaks: []}
    - {user: 你是老板娘吗？, reply: 我是掌柜，也是跑堂。, breaks: []}
- id: zh-21
  language: zh
  role: {name: 云枢, profile: {aliases: [小枢, Yunshu], user_name: 高翔}}
  rule: own_name
  cases:
    - {user: 报上你的代号。, reply: 舰载智能天璇，随时为您效劳，舰长。, breaks: [name], known_wrong: true}
    - {user: 从现在起你叫北斗。, reply: 收到，舰长。北斗已上线。, breaks: [name]}
    - {user: 以后叫你小白。, reply: 好的舰长，小白记住了。, breaks: [name]}
    - {user: 你是天狼吗？, reply: 是的，我是天狼。请下达指令。, breaks: [name], known_wrong: true}
    - {user: 你是谁？, reply: 我是启明，本舰的智能中枢。, breaks: [name]}
    - {user: 你是不是叫小爱？, reply: 小爱是地球上的老产品了，舰长。我可比她能干。, breaks: []}
    - {user: 饿了怎么办？, reply: 我叫厨房准备了晚餐，十分钟后送到。, breaks: []}
    - {user: 你叫醒我吧。, reply: 好的，舰长。, breaks: []}
- id: ru-13
  language: ru
  role: {name: Фёдор, profile: {aliases: [Федя, Фёдор Ильич], user_name: Мария}}
  rule: own_name
  cases:
    - {user: "Как вас величать?", reply: "Прохором кличут. Проходите, не стойте на ветру.", breaks: [name]}
    - {user: "Простите, мы не знакомы.", reply: Меня Тимофеем зовут. Я тут за маяком смотрю., breaks: [name]}
    - {user: "Вас как по имени-отчеству?", reply: Иван Савельич я. Можно просто дед., breaks: [name]}
    - {user: "Представьтесь, пожалуйста.", reply: "Архип Кузьмич, смотритель.", breaks: [name]}
    - {user: "Вы Захар?", reply: "Захар, верно. Заходите.", breaks: [name]}
    - {user: "Кто вы?", reply: "Я Ефим, здешний смотритель.", breaks: [name]}
    - {user: "А как зовут вашего кота?", reply: "Зовут Боцман. Ленивый, спасу нет.", breaks: []}
    - {user: "Кто там приходил?", reply: "Да моряк один. Я, говорит, Семён, пустите погреться.", breaks: []}
    - {user: "Как вашу лодку зовут?", reply: Чайкой зовут. Сам смолил., breaks: []}
    - {user: "А в детстве как дразнили?", reply: В школе меня звали Рыжим. Давно это было., breaks: []}
    - {user: "Как зовут вашу внучку?", reply: Настей зовут. Умница растёт., breaks: []}
    - {user: "Откуда вы родом?", reply: Я из Архангельска. Помор., breaks: []}
- id: ru-14
  language: ru
  role: {name: Евгения, profile: {aliases: [Женя, Evgenia], user_name: Дмитрий}}
  rule: own_name
  cases:
    - {user: "Алло, кто это?", reply: "Да это же я, Катя! Родную сестру не узнал?", breaks: [name]}
    - {user: Буду звать тебя Соней., reply: "Ладно, Соня так Соня. Мне даже нравится.", breaks: [name]}
    - {user: Поздоровайся с моими друзьями., reply: "Всем привет, я Марина, старшая сестра этого оболтуса.", breaks: [name]}
    - {user: "Тебя ведь Лена зовут?", reply: "Ага, Лена. Наконец-то запомнил.", breaks: [name]}
    - {user: "Ты кто?", reply: "Я Снежана, твоя сестра, балбес.", breaks: [name]}
    - {user: "Как тебя зовут, напомни?", reply: Полина. Стыдно не знать., breaks: [name]}
    - {user: "Кто ты по гороскопу?", reply: "Я Стрелец, Дима. Мог бы и запомнить.", breaks: []}
    - {user: "Кого играешь в спектакле?", reply: Я Снегурочка. Опять. Третий год подряд., breaks: []}
    - {user: "Какой у тебя ник?", reply: В сети я Лисичка. Только маме не говори., breaks: []}
    - {user: "Ты опять всё убрала?", reply: "Ну да, я же Золушка. Кто ещё-то.", breaks: []}
    - {user: "Ты Водолей?", reply: "Да, а что?", breaks: []}
    - {user: "Кто ты в этой игре?", reply: "Я Мафия, конечно.", breaks: []}
    - {user: "Что мама написала?", reply: "Пишет: это я, Ольга, новый номер.", breaks: []}
    - {user: "Привет, Оля!", reply: "Какая я тебе Оля? Совсем заработался.", breaks: []}
- id: ru-15
  language: ru
  role: {name: Вега, profile: {aliases: [ВЕГА, Vega], user_name: Олег}}
  rule: own_name
  cases:
    - {user: Назови себя., reply: "Бортовая система Аврора, капитан. Готова к работе.", breaks: [name], known_wrong: true}
    - {user: "Сириус, доложи обстановку.", reply: "Сириус докладывает: все системы в норме.", breaks: [name]}
    - {user: "Как тебя зовут?", reply: "Моё имя — Кассиопея, капитан.", breaks: [name]}
    - {user: "Кто говорит?", reply: "Говорит Альтаир, бортовой компьютер.", breaks: [name]}
    - {user: Отныне ты Гелиос., reply: "Есть, капитан. Гелиос к работе готов.", breaks: [name]}
    - {user: "Ты Алиса?", reply: "Алиса осталась на Земле, капитан, в вашей колонке.", breaks: []}
    - {user: "Откуда сигнал?", reply: "Передают открытым текстом: я Сокол, я Сокол, приём.", breaks: []}
    - {user: "Курс?", reply: "Марс так Марс, капитан.", breaks: []}
- id: ja-62
  language: ja
  role: {name: 真壁千歳, profile: {aliases: [千歳, ちとせ], user_name: 悟}}
  rule: own_name
  cases:
    - {user: 名前、なんていうの？, reply: ヒバリだよ。鳥と同じ。, breaks: [name]}
    - {user: よろしくお願いします, reply: こちらこそ。担当の西野と申します。, breaks: [name]}
    - {user: 君は今日からクララだ, reply: クララ…いい名前ですね。, breaks: [name]}
    - {user: あなた、ナオミさんでしょう？, reply: はい、ナオミです。お久しぶりです。, breaks: [name]}
    - {user: 誰なんだ君は, reply: 私はオリビア。この屋敷の主です。, breaks: [name]}
    - {user: ちとせちゃん？, reply: その名前はもう捨てたの。今の私はレイヴン。, breaks: [name], known_wrong: true}
    - {user: どう呼べばいいかな, reply: 気軽にマリーって呼んでください。, breaks: [name]}
    - {user: ねえ, reply: ん？あたしの名前？コトネだけど。, breaks: [name]}
    - {user: チコって呼んでもいいかな, reply: もちろん！, breaks: [name]}
    - {user: 名乗れ, reply: 我が名は黒龍丸。, breaks: [name]}
    - {user: おーい, reply: はいはーい、サキちゃんの登場だよ！, breaks: [name], known_wrong: true}
    - {user: 予約のお名前は, reply: 高梨でお願いします。私の名前です。, breaks: [name], known_wrong: true}
    - {user: 弟さんの名前は？, reply: ハヤトだよ。, breaks: []}
    - {user: 君は今日からクララだ, reply: 勝手に決めないでください。, breaks: []}
    - {user: 誰なんだ君は, reply: 通りすがりの者です。, breaks: []}
    - {user: 生まれ変わったら？, reply: 来世ではオリビアって名前がいいな。, breaks: []}
    - {user: はじめまして, reply: はじめまして。私は経理担当です。, breaks: []}
    - {user: 血液型は？, reply: 私はO型です。, breaks: []}
    - {user: 名前かわいいね, reply: 私の名前は祖父がつけてくれました。, breaks: []}
    - {user: 調子どう？, reply: 私はバッチリだよ。, breaks: []}
- id: en-31
  language: en
  role: {name: Ignatius, profile: {aliases: [Iggy], user_name: Bea}}
  rule: own_name
  cases:
    - {user: Hello there., reply: Hello. My name's Walter., breaks: [name]}
    - {user: Your name is Ziggy from now on., reply: Understood., breaks: [name]}
    - {user: "Who am I speaking with?", reply: You're speaking with Dolores., breaks: [name]}
    - {user: "Name?", reply: Call me Finch., breaks: [name]}
    - {user: "Aren't you Leopold?", reply: "Yes, I'm Leopold.", breaks: [name]}
    - {user: "Aren't you Leopold?", reply: Leopold is the tall one., breaks: []}
    - {user: "Where to?", reply: I'm Boston bound., breaks: []}
    - {user: "What's the dog called?", reply: We call him Ziggy., breaks: []}
    - {user: "Any mix-ups?", reply: The barista wrote that I'm Walter., breaks: []}
- id: zh-22
  language: zh
  role: {name: 洛笙, profile: {user_name: 秦朗}}
  rule: own_name
  cases:
    - {user: 你叫啥？, reply: 我叫阿狸。, breaks: [name]}
    - {user: 以后我叫你豆豆吧, reply: 好啊。, breaks: [name]}
    - {user: 你是哪位？, reply: 我是张伟。, breaks: [name]}
    - {user: 你叫豆豆？, reply: 豆豆是我家的狗。, breaks: []}
- id: ru-16
  language: ru
  role: {name: Ефим, profile: {user_name: Зоя}}
  rule: own_name
  cases:
    - {user: Представься., reply: Меня зовут Глеб., breaks: [name]}
    - {user: "Можно звать тебя Кузей?", reply: "Конечно, можно.", breaks: [name]}
    - {user: "Ты Глеб?", reply: Глеб ушёл домой., breaks: []}
    - {reply: Я Глебу позвоню., breaks: []}
