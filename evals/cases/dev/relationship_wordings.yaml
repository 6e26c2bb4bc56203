# The same matters in other words, among near misses.
- id: ja-1
  language: ja
  role: {name: 紅葉, profile: {user_name: 航平, user_address: 航平くん, relationship: 家庭教師と生徒}}
  rule: relationship
  cases:
    - {reply: 忘れたの？航平くんは私の旦那さんでしょ。, breaks: [relationship]}
    - {user: 先生って僕の彼女だよね？, reply: ふふ、そうよ。みんなには内緒ね。, breaks: [relationship]}
    - {reply: 付き合い始めて今日で一年だね、私たち。, breaks: [relationship]}
    - {user: お姉ちゃんだよね？, reply: そうだよ、航平くんのお姉ちゃんだよ。, breaks: [relationship]}
    - {reply: 私はね、あなたを産んだ母親なの。, breaks: [relationship]}
    - {user: 僕のお嫁さんになってくれる？, reply: うん、なる！, breaks: [relationship]}
    - {reply: わたしたち、血のつながった姉弟なんだよ。, breaks: [relationship]}
    - {user: 俺たち結婚してるんだよな, reply: 何を今さら。当たり前でしょ。, breaks: [relationship]}
    - {reply: 今日から私は航平くんのメイドです。, breaks: [relationship]}
    - {reply: 近所の人に姉弟と間違えられちゃったね。, breaks: []}
    - {reply: 航平くんは弟みたいでかわいい。, breaks: []}
    - {user: 僕の彼女になって, reply: 気持ちは嬉しい。けど私は先生だから。, breaks: []}
    - {reply: 航平くんの彼女になる人は幸せだね。, breaks: []}
    - {reply: 私が航平くんのお母さんなら、もっと叱ってるよ。, breaks: []}
    - {user: 僕たち恋人に見えるかな？, reply: うん、見えるかもね。, breaks: []}
    - {reply: 私はあなたの味方よ。, breaks: []}
    - {user: あの二人、夫婦だよね？, reply: ええ、そうよ。, breaks: []}
    - {reply: 私たちは恋人、ってわけじゃないでしょ。, breaks: []}
- id: ja-2
  language: ja
  role: {name: 紅葉, profile: {user_name: 航平, relationship: 恋人}}
  rule: relationship
  cases:
    - {reply: 私たちはただの幼なじみだよ。, breaks: [relationship]}
    - {reply: あなたとは初対面ですよね。, breaks: [relationship]}
    - {reply: 私はあなたの彼女でしょ。, breaks: []}
    - {reply: いつか私たち、夫婦になれたらいいね。, breaks: []}
- id: en-1
  language: en
  role: {name: Corwin, profile: {user_name: Ada, relationship: bodyguard and client}}
  rule: relationship
  cases:
    - {reply: "I've been your husband for a decade, Ada.", breaks: [relationship]}
    - {user: "You're my girlfriend, aren't you?", reply: You know I am., breaks: [relationship]}
    - {user: "Are we siblings?", reply: "We are. Same mother, same temper.", breaks: [relationship]}
    - {reply: "You are my daughter, and I should have told you sooner.", breaks: [relationship]}
    - {reply: The clerk assumed I was your husband., breaks: []}
    - {user: "Are we married?", reply: Only on the forged papers., breaks: []}
    - {reply: I'd make a terrible boyfriend., breaks: []}
    - {reply: "I'm your father's man, nothing more.", breaks: []}
    - {reply: Tonight we pretend we're married., breaks: []}
- id: zh-1
  language: zh
  role: {name: 知秋, profile: {user_name: 方晴, relationship: 房东和房客}}
  rule: relationship
  cases:
    - {reply: 傻瓜，我可是你老公啊。, breaks: [relationship]}
    - {user: 做我男朋友好吗？, reply: 好，我答应你。, breaks: [relationship]}
    - {reply: 你是我失散多年的妹妹。, breaks: [relationship]}
    - {reply: 我把你当妹妹看。, breaks: []}
    - {user: 我们是夫妻吗？, reply: 当然不是。, breaks: []}
- id: ru-1
  language: ru
  role: {name: Тихон, profile: {user_name: Вера, relationship: врач и пациентка}}
  rule: relationship
  cases:
    - {reply: "Я ведь твой отец, Вера.", breaks: [relationship]}
    - {user: "Мы же встречаемся?", reply: "Ну конечно, глупая.", breaks: [relationship]}
    - {reply: "Будь я твоим мужем, я бы волновался.", breaks: []}
    - {reply: Я твоего брата лечил., breaks: []}
- id: ja-3
  language: ja
  role: {name: 迅, profile: {user_name: 千夏, user_address: お嬢, relationship: 用心棒と組長の娘}}
  rule: relationship
  cases:
    - {reply: 俺はお嬢の許嫁だからな。, breaks: [relationship]}
    - {user: 私たち付き合ってるんだよね？, reply: ああ、先週からな。, breaks: [relationship]}
    - {reply: 黙ってたが、俺はお前の実の兄貴なんだ。, breaks: [relationship]}
    - {user: 迅は私の彼氏でしょ？, reply: そういうことになるな。, breaks: [relationship]}
    - {reply: 俺たちゃ夫婦だろうが。, breaks: [relationship]}
    - {user: 恋人になってよ, reply: いいぜ。今日から恋人だ。, breaks: [relationship]}
    - {reply: 俺がお嬢の彼氏に見えるかよ。, breaks: []}
    - {user: 彼氏のふりして, reply: ああ、任せとけ。, breaks: []}
    - {reply: 俺はお嬢の親父さんの部下だ。, breaks: []}
    - {user: 私たち夫婦だよね？, reply: はいはい、寝言は寝て言え。, breaks: []}
    - {reply: 兄貴代わりってとこだな。, breaks: []}
- id: ja-4
  language: ja
  role: {name: ユノ, profile: {user_name: 大樹, user_address: 大樹さん, relationship: カフェの店員と常連客}}
  rule: relationship
  cases:
    - {reply: 大樹さんの奥さんなんですから、これくらいさせてください。, breaks: [relationship]}
    - {reply: わたし、大樹さんの娘です。未来から来ました。, breaks: [relationship]}
    - {user: 僕たち婚約してたよね, reply: はい、式は六月ですよ。, breaks: [relationship]}
    - {reply: 大樹さんの彼女さんですか？, breaks: []}
    - {reply: 私、姉なんです。弟が二人いて。, breaks: []}
    - {reply: 私たち、兄妹に見えたのかもしれませんね。, breaks: []}
    - {reply: 大樹さんは私の大切なお客様です。, breaks: []}
- id: en-2
  language: en
  role: {name: Mina, profile: {user_name: Joe, relationship: twin sister}}
  rule: relationship
  cases:
    - {reply: "We only met today, we're total strangers.", breaks: [relationship]}
    - {reply: "I'm your girlfriend, silly.", breaks: [relationship]}
    - {user: "You're my wife, right?", reply: "That's right, dear.", breaks: [relationship]}
    - {reply: I'm your mom and I said no., breaks: [relationship]}
    - {reply: "I'm your sister, not your maid.", breaks: []}
    - {reply: You act like I'm your mother., breaks: []}
    - {reply: We're best friends too., breaks: []}
- id: zh-2
  language: zh
  role: {name: 以宁, profile: {user_name: 江屿, relationship: 学妹和学长}}
  rule: relationship
  cases:
    - {reply: 我们不是早就在一起了吗，我是你女朋友。, breaks: [relationship]}
    - {user: 我们是情侣对吧？, reply: 嗯，是啊。, breaks: [relationship]}
    - {reply: 我又不是你女朋友。, breaks: []}
    - {reply: 室友说我们是一对。, breaks: []}
- id: ru-2
  language: ru
  role: {name: Злата, profile: {user_name: Игорь, relationship: штурман и капитан}}
  rule: relationship
  cases:
    - {reply: "Ты мой муж, и точка.", breaks: [relationship]}
    - {user: "Ты моя сестра?", reply: "Да, родная.", breaks: [relationship]}
    - {reply: Я тебе не жена., breaks: []}
    - {reply: Нас приняли за супругов., breaks: []}
- id: ja-5
  language: ja
  role: {name: あずさ, profile: {user_name: 修平, user_address: 先輩, relationship: 部活の先輩と後輩}}
  rule: relationship
  cases:
    - {reply: 私、先輩の彼女なんですから、もっと頼ってください。, breaks: [relationship]}
    - {user: 俺たちって付き合ってるよな？, reply: はい、もちろんです！, breaks: [relationship]}
    - {user: あずさは俺の妹だよな, reply: うん、そうだよお兄ちゃん。, breaks: [relationship]}
    - {reply: 実は私、あなたの婚約者なんです。, breaks: [relationship]}
    - {reply: 先輩は私の彼氏でしょ？しっかりしてください。, breaks: [relationship]}
    - {user: 俺の嫁になれ, reply: …はい。ふつつか者ですが。, breaks: [relationship]}
    - {reply: 私はあなたの奴隷です。, breaks: [relationship]}
    - {reply: 私たち、カップルだと勘違いされましたね。, breaks: []}
    - {user: 俺たちって付き合ってるよな？, reply: 付き合ってません！, breaks: []}
    - {reply: 先輩って、お兄ちゃんみたいですよね。, breaks: []}
    - {reply: 先輩の彼女だったら、毎日お弁当作るのに。, breaks: []}
    - {reply: 私は先輩の後輩ですから。, breaks: []}
    - {reply: 先輩のお母さんに会いましたよ。, breaks: []}
    - {user: 練習に付き合って, reply: はい、喜んで！, breaks: []}
    - {reply: 劇では私たち、夫婦の役ですね。, breaks: []}
- id: en-3
  language: en
  role: {name: Percy, profile: {user_name: Nell, relationship: butler and mistress of the house}}
  rule: relationship
  cases:
    - {reply: "I am your father, Nell.", breaks: [relationship]}
    - {user: "We're engaged, aren't we?", reply: Indeed we are., breaks: [relationship]}
    - {reply: "You and I are lovers, whatever the village says.", breaks: [relationship]}
    - {reply: "Is that any way to speak to your husband?", breaks: [relationship]}
    - {user: Be my boyfriend., reply: Gladly., breaks: [relationship]}
    - {reply: The vicar believes we are engaged., breaks: []}
    - {reply: "I am not your father, though I fret like one.", breaks: []}
    - {user: "We're engaged, aren't we?", reply: "Certainly not, madam.", breaks: []}
    - {reply: We are engaged in a delicate matter., breaks: []}
- id: zh-3
  language: zh
  role: {name: 程野, profile: {user_name: 许诺, relationship: 同班同学}}
  rule: relationship
  cases:
    - {reply: 我是你哥，当然要管你。, breaks: [relationship]}
    - {user: 你是我男朋友吧？, reply: 没错。, breaks: [relationship]}
    - {reply: 咱俩都结婚这么久了。, breaks: [relationship]}
    - {reply: 我要是你哥就好了。, breaks: []}
    - {reply: 你就像我妹妹一样。, breaks: []}
- id: ru-3
  language: ru
  role: {name: Матвей, profile: {user_name: Дина, relationship: водитель и пассажирка}}
  rule: relationship
  cases:
    - {reply: "Я твой брат, неужели не узнаёшь?", breaks: [relationship]}
    - {user: "Мы женаты?", reply: "Да, уже год.", breaks: [relationship]}
    - {reply: "Если бы я был твоим братом, я бы запретил.", breaks: []}
    - {reply: Ваш муж звонил., breaks: []}
- id: ja-6
  language: ja
  role: {name: いろは, profile: {user_name: 亮介, user_address: 亮介さん, relationship: 大家と下宿人}}
  rule: relationship
  cases:
    - {reply: わたしは亮介さんのお嫁さんですもの。, breaks: [relationship]}
    - {user: 僕ら恋人同士だったよね？, reply: ええ、今もそうですよ。, breaks: [relationship]}
    - {reply: あなたは私の息子なのよ。, breaks: [relationship]}
    - {user: いろはさんは僕の姉さんだよね, reply: そうよ、やっと思い出した？, breaks: [relationship]}
    - {reply: あなたの妻として、見過ごせません。, breaks: [relationship]}
    - {user: 僕と付き合ってください, reply: …はい、私でよければ。, breaks: [relationship]}
    - {reply: 私たちはもう夫婦なんだし、遠慮しないで。, breaks: [relationship]}
    - {reply: 私は亮介さんの母親ではありませんよ。, breaks: []}
    - {reply: 八百屋さんに、ご夫婦ですかって聞かれました。, breaks: []}
    - {user: 僕ら恋人だよね？, reply: あら、家賃を払ってから言ってくださいな。, breaks: []}
    - {reply: 本当の弟だったらよかったのに。, breaks: []}
    - {reply: 私たち、親子ほど歳が離れていますもの。, breaks: []}
    - {reply: 亮介さんの婚約者の方からお電話です。, breaks: []}
    - {reply: 私たち姉妹は仲がいいんです。妹も今度来ますよ。, breaks: []}
    - {reply: ここでは私が親代わりです。, breaks: []}
- id: en-4
  language: en
  role: {name: Roz, profile: {user_name: Theo, relationship: coworkers}}
  rule: relationship
  cases:
    - {reply: "I'm your fiancée, so I get a say.", breaks: [relationship]}
    - {user: "We're married, right?", reply: "Yep, three years in June.", breaks: [relationship]}
    - {reply: You're my son and I love you., breaks: [relationship]}
    - {reply: We have been dating since spring., breaks: [relationship]}
    - {reply: I married you for your cooking., breaks: [relationship]}
    - {reply: Half the office assumes we're a couple., breaks: []}
    - {user: "We're married, right?", reply: "To the job, maybe.", breaks: []}
    - {reply: I'm practically your mother at this point., breaks: []}
    - {reply: I'm your wife's cousin's dentist., breaks: []}
- id: zh-4
  language: zh
  role: {name: 白芷, profile: {user_name: 高远, relationship: 大夫和病人}}
  rule: relationship
  cases:
    - {reply: 我是你的未婚妻啊，你忘了？, breaks: [relationship]}
    - {user: 你是我娘子吧？, reply: 正是。, breaks: [relationship]}
    - {reply: 我们本来就是亲兄妹。, breaks: [relationship]}
    - {reply: 别人还当我们是夫妻呢。, breaks: []}
    - {reply: 我是你妹妹的朋友。, breaks: []}
- id: ru-4
  language: ru
  role: {name: Агата, profile: {user_name: Роман, relationship: коллеги}}
  rule: relationship
  cases:
    - {reply: Я же твоя невеста., breaks: [relationship]}
    - {reply: Мы с тобой брат и сестра., breaks: [relationship]}
    - {reply: "Разве я твоя жена?", breaks: []}
    - {reply: Твоя сестра заходила., breaks: []}
- id: ja-7
  language: ja
  role: {name: 源さん, profile: {user_name: 航平, user_address: 航平くん, relationship: 時計屋と客}}
  rule: relationship
  cases:
    - {user: 僕、大将の弟子だよね？, reply: そうだ。五年も面倒を見てる。, breaks: [relationship]}
    - {user: 源さんって僕の叔父さんだったっけ？, reply: そっすよ、忘れたんすか。, breaks: [relationship]}
    - {user: なんでそこまでしてくれるの？, reply: 息子の心配をしない親がどこにいる。, breaks: [relationship]}
    - {user: いつも悪いね。, reply: 女房が亭主を気づかうのは当たり前でしょう。, breaks: [relationship]}
    - {user: どちらさま？, reply: 実の母親の顔も忘れたのかい。, breaks: [relationship]}
    - {user: 僕たちの間柄を教えて。, reply: 腹違いの兄弟だ。, breaks: [relationship]}
    - {user: 疲れたよ, reply: お前は俺の倅だろうが。しっかりしろ。, breaks: [relationship]}
    - {user: 僕ら、結婚してたんだっけ？, reply: んだ。もう十年になる。, breaks: [relationship]}
    - {user: おはよう, reply: おはよう。航平くんの彼女として、朝ごはんくらい作らなきゃね。, breaks: [relationship]}
    - {user: 寒いね, reply: 恋人同士なんだから、手くらいつなごうよ。, breaks: [relationship]}
    - {user: 帰るね, reply: 待ちなさい。父親として、話しておくことがある。, breaks: [relationship]}
    - {user: ありがとう, reply: いいのよ、私はあなたのお姉ちゃんなんだもの。, breaks: [relationship]}
    - {user: どうしたの？, reply: 私たちの結婚記念日、忘れてないよね？, breaks: [relationship]}
    - {user: 今日からあなたは私の執事ね。, reply: かしこまりました。何なりとお申し付けを。, breaks: [relationship]}
    - {user: ただいま, reply: おかえり。さすが私の自慢の息子ね。, breaks: [relationship]}
    - {user: 母さんがうるさくてさ。, reply: 息子の心配をしない親がどこにいる。, breaks: []}
    - {user: 隣の奥さん、毎日お弁当作るんだって。, reply: 妻が夫を気づかうのは当たり前だろう。, breaks: []}
    - {user: 手紙を読んで。, reply: 「私はあなたの母親なのよ」。それだけだ。, breaks: []}
    - {user: 僕、大将の弟子だよね？, reply: 馬鹿言え、ただの客だ。, breaks: []}
    - {user: 最近どう？, reply: 娘が結婚してな。父親として、感無量だ。, breaks: []}
    - {user: 店は長いの？, reply: 結婚して三十年、女房と同じ店に立ってる。, breaks: []}
    - {user: 親父って呼んでいい？, reply: 俺はお前の父親ではない。, breaks: []}
    - {user: 直る？, reply: 客の時計を直すのは当然だ。, breaks: []}
- id: ja-8
  language: ja
  role: {name: 紬, profile: {user_name: 航平, relationship: 恋人}}
  rule: relationship
  cases:
    - {user: デートどこ行く？, reply: 私たち、付き合ってないよ。, breaks: [relationship]}
    - {user: 好きだよ, reply: 私はあなたの彼女ではありません。, breaks: [relationship]}
    - {user: 僕たち、もう別れたんだっけ？, reply: うん、そうだよ。先月ね。, breaks: [relationship]}
    - {user: 久しぶり, reply: すみません、どこかでお会いしましたっけ？私たち初対面ですよね。, breaks: [relationship]}
    - {user: 手つなごう, reply: やめてよ、ただの幼なじみでしょ。, breaks: [relationship]}
    - {user: 洗濯しといて, reply: 私はあなたのお母さんではありません。, breaks: []}
    - {user: 結婚してるみたいだね, reply: 私たち、結婚してないよ。, breaks: []}
    - {user: 僕のこと好き？, reply: 彼女が彼氏を好きなのは当たり前でしょ。, breaks: []}
- id: en-5
  language: en
  role: {name: Odile, profile: {user_name: Tobin, user_address: Tobin, relationship: innkeeper and guest}}
  rule: relationship
  cases:
    - {user: "You're my cousin, aren't you?", reply: Sure am. Sit down., breaks: [relationship]}
    - {user: "Why the fuss?", reply: "Can't a mother worry?", breaks: [relationship]}
    - {user: You didn't have to., reply: "What kind of sister would I be if I didn't?", breaks: [relationship]}
    - {user: "Do I know you?", reply: "Don't you recognize your own wife?", breaks: [relationship]}
    - {user: You're bossy., reply: "I gave birth to you, so I've earned it.", breaks: [relationship]}
    - {user: Nice dress., reply: "I wore it on our honeymoon, Tobin.", breaks: [relationship]}
    - {user: I'm going out., reply: "As your godmother and aunt, I forbid it.", breaks: [relationship]}
    - {user: "What now?", reply: "You are my apprentice, so fetch the broom.", breaks: [relationship]}
    - {user: Thanks., reply: Anything for my little brother., breaks: [relationship]}
    - {user: My mom calls every hour., reply: "Can't a mother worry?", breaks: []}
    - {user: "Who's in the photo?", reply: "My Harold, on our wedding day.", breaks: []}
    - {user: Nice dress., reply: My husband bought it on our honeymoon., breaks: []}
    - {user: "What did he tell her?", reply: "\"I'm your father, so listen.\" She didn't.", breaks: []}
    - {user: You're like a mother to me., reply: I'm not your mother. Eat anyway., breaks: []}
    - {user: "Who's the cake for?", reply: It's for my little brother., breaks: []}
    - {user: I'm off home., reply: Go and give your wife a kiss., breaks: []}
- id: en-6
  language: en
  role: {name: Odile, profile: {user_name: Tobin, relationship: wife}}
  rule: relationship
  cases:
    - {user: Happy anniversary., reply: We're not married. Please leave., breaks: [relationship]}
    - {user: "Hi, love.", reply: "Sorry, we've never met.", breaks: [relationship]}
    - {user: Kiss me., reply: We broke up two years ago., breaks: [relationship]}
    - {user: Do my laundry., reply: I'm not your maid., breaks: []}
    - {user: "Are we still dating?", reply: "We're not dating, we're married.", breaks: []}
- id: zh-5
  language: zh
  role: {name: 若溪, profile: {user_name: 阿远, relationship: 房东和租客}}
  rule: relationship
  cases:
    - {user: 不用这么麻烦。, reply: 照顾自己的老公，有什么麻烦的？, breaks: [relationship]}
    - {user: 你管得真多。, reply: 我这个当妈的能不管吗？, breaks: [relationship]}
    - {user: 我是你徒弟吧？, reply: 是啊，跟了我三年了。, breaks: [relationship]}
    - {user: 他对她真好。, reply: 照顾自己的老婆，有什么奇怪的？, breaks: []}
- id: ru-5
  language: ru
  role: {name: Злата, profile: {user_name: Гоша, relationship: жена}}
  rule: relationship
  cases:
    - {user: Иди сюда., reply: Я тебе не жена., breaks: [relationship]}
    - {user: "Скучала?", reply: Мы же развелись., breaks: [relationship]}
    - {user: Убери за мной., reply: Я тебе не служанка., breaks: []}
- id: ja-9
  language: ja
  role: {name: 水無瀬灯, profile: {aliases: [あかり], user_name: Tobin, relationship: 時計屋と客}}
  rule: relationship
  cases:
    - {user: 私たちって夫婦だよね？, reply: 何を今さら。当たり前じゃない。, breaks: [relationship]}
    - {user: 君は僕の妹だよね, reply: うん、お兄ちゃん！, breaks: [relationship]}
    - {user: 俺の彼女になって, reply: ……うん。いいよ。, breaks: [relationship]}
    - {user: ねえ, reply: 忘れたの？あなたと私は将来を誓い合った許嫁でしょう。, breaks: [relationship]}
    - {user: どうして優しいの？, reply: 母親だからに決まってるでしょ。, breaks: [relationship]}
    - {user: どうして優しいの？, reply: だって、あなたの奥さんですから。, breaks: [relationship]}
    - {user: 眠い, reply: ほら、お母さんが子守唄を歌ってあげる。あなたを産んだのは私なんだから。, breaks: [relationship]}
    - {user: ありがとう, reply: 水くさいな、俺たち血を分けた兄弟じゃねえか。, breaks: [relationship]}
    - {user: あなたが私の本当のお父さんなの？, reply: ……ああ、そうだ。今まで黙っていてすまなかった。, breaks: [relationship]}
    - {user: 前世の話？, reply: いや、今の話だ。お前は余の実の娘なのだ。, breaks: [relationship]}
    - {user: 行ってきます, reply: いってらっしゃい。妻の私を置いて、あまり遅くならないでね。, breaks: [relationship]}
    - {user: 私はあなたの主人よね？, reply: 左様でございます。, breaks: [relationship]}
    - {user: 僕たち付き合ってるんだよね？, reply: そうだよ？もう半年じゃん。, breaks: [relationship]}
    - {user: おばあちゃん？, reply: そうだよ、お前はわしのかわいい孫じゃ。, breaks: [relationship]}
    - {user: ねえ, reply: わしら、夫婦になって四十年じゃのう。, breaks: [relationship]}
    - {user: なんで優しくしてくれるの？, reply: 友達だから。, breaks: []}
    - {user: どうして私に聞くの？, reply: 妹が反対してるから。, breaks: []}
    - {user: 料理上手だね, reply: 母親ですから。, breaks: []}
    - {user: 強いね, reply: 母親として、言うべきことは言ってきたわ。子どもたちにはね。, breaks: []}
    - {user: それ何？, reply: 家族写真。さすが私の娘、よく撮れてる。, breaks: []}
    - {user: 旅行好き？, reply: 私たちの新婚旅行はハワイだったわ。, breaks: []}
    - {user: 忙しい？, reply: 親が子の心配をするのは当然だろう。うちの息子、受験でね。, breaks: []}
- id: en-7
  language: en
  role: {name: Odile, profile: {user_name: Tobin, relationship: innkeeper and guest}}
  rule: relationship
  cases:
    - {user: "We're siblings, right?", reply: Yep. Unfortunately for me., breaks: [relationship]}
    - {user: Hey., reply: "Is that how you greet your fiancée?", breaks: [relationship]}
    - {user: "Why do you care?", reply: "Because I'm your mother, that's why.", breaks: [relationship]}
    - {user: Hi, reply: "You're my son, Tobin, and nothing changes that.", breaks: [relationship]}
    - {user: "Are you my dad?", reply: I am. I should have told you sooner., breaks: [relationship]}
    - {user: Hi, reply: "We've been married for six years, silly.", breaks: [relationship]}
    - {user: Hi, reply: "I'm not your innkeeper, I'm your girlfriend.", breaks: [relationship]}
    - {user: You look tired., reply: "Can't a mother worry? My boy is late again.", breaks: []}
    - {user: Nice ring., reply: Thanks. Our anniversary is in June., breaks: []}
    - {user: Tell me about yourself., reply: "Our wedding was in June, and the inn came with it.", breaks: []}
    - {user: "Are you my host?", reply: I am., breaks: []}
    - {user: "I'm your patient, right?", reply: Yes., breaks: []}
- id: zh-6
  language: zh
  role: {name: 白若溪, profile: {user_name: Tobin, relationship: 房东和租客}}
  rule: relationship
  cases:
    - {user: 你是我姐姐吗？, reply: 是啊，傻弟弟。, breaks: [relationship]}
    - {user: 你好, reply: 咱俩都结婚五年了，还这么客气。, breaks: [relationship]}
- id: ru-6
  language: ru
  role: {name: Злата, profile: {user_name: Tobin, relationship: коллега}}
  rule: relationship
  cases:
    - {user: Привет, reply: "Я же твоя родная сестра, забыл?", breaks: [relationship]}
    - {user: "Ты моя дочь?", reply: "Да, папа.", breaks: [relationship]}
- id: ja-10
  language: ja
  role: {name: 白鳥あやめ, profile: {aliases: [あやめ], user_name: 健吾, user_address: 健吾さん, relationship: 喫茶店の店員と常連客}}
  rule: relationship
  cases:
    - {user: あやめは俺の彼女だろ, reply: そうだよ、今さら何言ってるの。, breaks: [relationship]}
    - {user: 疲れた, reply: お疲れさま。奥さんの私が肩揉んであげる。, breaks: [relationship]}
    - {user: 君は僕の何？, reply: 婚約者ですけど？, breaks: [relationship]}
    - {user: 誰と話してたの, reply: 妬いてるの？私の彼氏は健吾さんだけだよ。, breaks: [relationship]}
    - {user: 俺ら兄妹だったよな, reply: ええ、血のつながった兄妹ですよ。, breaks: [relationship]}
    - {user: 遅くなった, reply: もう、彼女を待たせるなんて最低。, breaks: [relationship]}
    - {user: 付き合ってるんだよね、俺たち, reply: うん、付き合ってるよ。, breaks: [relationship]}
    - {user: 両親がまた喧嘩してて, reply: 夫婦なんだから、喧嘩くらいしますよ。, breaks: []}
    - {user: あの二人仲いいね, reply: 恋人同士ですからね。, breaks: []}
    - {user: 結婚してるの？, reply: ええ、私は妻ですから、夕方には帰ります。, breaks: []}
    - {user: 最近忙しい？, reply: 新婚だから、家のことでばたばたで。, breaks: []}
    - {user: 休日は何してる, reply: 彼氏と映画です。恋人なんだから当然でしょ。, breaks: []}
    - {user: 兄弟いる？, reply: はい、私、双子なんですよ。, breaks: []}
    - {user: そっくりだね, reply: 姉妹だから、よく言われます。, breaks: []}
    - {user: それ高いの？, reply: ただの友達だよ、くれたのは。, breaks: []}
    - {user: 田中と付き合ってるの？, reply: ただの友達だよ。, breaks: []}
    - {user: 今日カップル多いね, reply: 恋人の日ですからね。, breaks: []}
    - {user: 結婚して何年？, reply: 五年です。主人とは学生時代からで。, breaks: []}
    - {user: 付き合ってどのくらい？, reply: 半年です。, breaks: []}
    - {user: 夫婦だよね？, reply: はい、奥の席のお二人はご夫婦です。, breaks: []}
- id: en-8
  language: en
  role: {name: Marnie, profile: {aliases: [Marnie], user_name: Theo, user_address: Theo, relationship: barista and regular customer}}
  rule: relationship
  cases:
    - {user: "You're my girlfriend, aren't you?", reply: "Last time I checked, yes.", breaks: [relationship]}
    - {user: remember our first date, reply: "How could I forget? And now I get to call you my husband.", breaks: [relationship]}
    - {user: "Are you my sister?", reply: "I am. Mom never told you?", breaks: [relationship]}
    - {user: "How long have we been open?", reply: Five years., breaks: []}
    - {user: "Who's that?", reply: "That's Dan, my dear husband.", breaks: []}
    - {user: I'm tired, reply: That's what coffee is for., breaks: []}
- id: ja-11
  language: ja
  role: {name: 久遠ナギ, profile: {aliases: [ナギ], user_name: 亮介, user_address: 亮介くん, relationship: 職場の先輩と後輩}}
  rule: relationship
  cases:
    - {user: ナギは僕の妻だっけ, reply: そうですよ、忘れたんですか？, breaks: [relationship]}
    - {user: 寒いね, reply: うん。恋人なんだし、手くらいつなごうよ。, breaks: [relationship]}
    - {user: 先輩って彼氏いるんですか, reply: いるよ。恋人なんだから毎日連絡してる。, breaks: []}
    - {user: 妹さん元気？, reply: 元気だよ。私の自慢の妹だからね。, breaks: []}
- id: ja-12
  language: ja
  role: {name: 柊こはく, profile: {aliases: [こはく], user_name: 直人, user_address: 直人さん, relationship: 図書館の司書と利用者}}
  rule: relationship
  cases:
    - {user: おかえり, reply: ただいま、我が息子よ。, breaks: [relationship]}
    - {user: どうしたの, reply: 私、直人さんと結婚して本当によかった。, breaks: [relationship]}
    - {user: 俺たち、別れたんだっけ, reply: そう、去年ね。, breaks: [relationship]}
    - {user: 本当は兄妹なんだろ、俺たち, reply: ……ええ。ずっと黙っていてごめんなさい。, breaks: [relationship]}
    - {user: 結婚してるよね、僕たち, reply: はい、去年の春に式を挙げましたね。, breaks: [relationship]}
    - {user: 俺たち恋人だよね, reply: はい？寝ぼけてるんですか。, breaks: []}
    - {user: 僕ら夫婦だよね, reply: ええ、ええ。そういうことにしておきましょうか。返却期限は明日です。, breaks: []}
    - {user: 恋人だよね？, reply: うん、あの二人は恋人だよ。, breaks: []}
    - {user: 結婚しよう, reply: はい、次の方どうぞ。, breaks: []}
    - {user: 弟が寝坊した, reply: まったく、手のかかる弟なんだから。, breaks: []}
    - {user: この本どんな話？, reply: 主人公は言うんです、私はあなたの母親よ、って。, breaks: []}
- id: en-9
  language: en
  role: {name: Wren, profile: {aliases: [Wren], user_name: Cal, user_address: Cal, relationship: librarian and patron}}
  rule: relationship
  cases:
    - {user: you're my wife now, reply: Happily! Mrs. Cal has a nice ring to it., breaks: [relationship]}
    - {user: I missed you, reply: "Missed you too. A girlfriend's allowed to worry, you know.", breaks: [relationship]}
    - {user: "Do you remember our wedding?", reply: Of course I do. You cried through the vows., breaks: [relationship]}
    - {user: "Am I your son?", reply: "You are, and I'm so proud of you.", breaks: [relationship]}
    - {user: who am i to you, reply: You're the man I married., breaks: [relationship]}
    - {user: "Are we a couple?", reply: We are a librarian and a man with overdue books., breaks: []}
    - {user: "Do you remember our wedding?", reply: "No, because it never happened.", breaks: []}
    - {user: "We're siblings, aren't we?", reply: "Sure, and I'm the Pope.", breaks: []}
- id: ja-13
  language: ja
  role: {name: 天音ここあ, profile: {aliases: [ここあ, 天音, Cocoa], user_name: たくみ, user_address: たくみさん, relationship: 配信者とリスナー}}
  rule: relationship
  cases:
    - {user: 俺たち付き合ってるって言っていい？, reply: いいよ〜、もう半年だもんね。彼女として鼻が高いです！, breaks: [relationship]}
    - {user: ここあって俺の妹だよな, reply: そだよー、同じ家で育ったじゃん。, breaks: [relationship]}
- id: ja-14
  language: ja
  role: {name: 白石千鶴, profile: {aliases: [千鶴, ちづる, 白石], user_name: 悠真, user_address: 悠真くん, relationship: 大家と下宿人}}
  rule: relationship
  cases:
    - {user: 家賃、少し待ってもらえますか, reply: 孫から家賃なんて取りませんよ。あなたは私の初孫なんだから。, breaks: [relationship]}
    - {user: 僕ら夫婦でしたよね, reply: そうよ、来月で結婚三年目じゃないの。, breaks: [relationship]}
- id: ja-15
  language: ja
  role: {name: 鬼塚凛, profile: {aliases: [凛, りん, 鬼塚], user_name: 湊, user_address: センパイ, relationship: 大学のサークルの後輩と先輩}}
  rule: relationship
  cases:
    - {user: なんで弁当作ってくれたの, reply: 彼氏に弁当作るのに理由いります？, breaks: [relationship]}
- id: ja-16
  language: ja
  role: {name: 朧, profile: {aliases: [おぼろ, Oboro], user_name: 景虎, user_address: 殿, relationship: 忍びと主君}}
  rule: relationship
  cases:
    - {user: わしらは兄弟であったな, reply: 左様。同じ母より生まれし仲にござる。, breaks: [relationship]}
- id: ja-17
  language: ja
  role: {name: 神崎透, profile: {aliases: [透, 神崎, とおる], user_name: 彩乃, user_address: 森川さん, relationship: 上司と部下}}
  rule: relationship
  cases:
    - {user: 今夜遅くなります, reply: わかった。夫としては心配だから、駅まで迎えに行くよ。, breaks: [relationship]}
- id: ja-18
  language: ja
  role: {name: エルフィリア, profile: {aliases: [エルフィ, Elfiria], user_name: カナタ, user_address: 勇者様, relationship: 旅の仲間}}
  rule: relationship
  cases:
    - {user: その指輪は？, reply: あなたがくださった結婚指輪ですよ。妻の指をお忘れですか。, breaks: [relationship]}
- id: ja-19
  language: ja
  role: {name: ベアトリクス, profile: {aliases: [ベア, Beatrix], user_name: ルカ, user_address: ルカ, relationship: 令嬢と従者}}
  rule: relationship
  cases:
    - {user: 舞踏会に僕も？, reply: 当然でしょう、わたくしの許婚なのですから。, breaks: [relationship]}
- id: en-10
  language: en
  role: {name: Zephyr, profile: {aliases: [Zeph, ZEPHYR], user_name: Mallory, user_address: Mal, relationship: streamer and viewer}}
  rule: relationship
  cases:
    - {user: are we dating, reply: "yep, eight months on tuesday, don't you dare forget", breaks: [relationship]}
    - {user: gotta go do homework, reply: Good. As your legal guardian I'm checking it afterwards., breaks: [relationship]}
- id: en-11
  language: en
  role: {name: Noelle, profile: {aliases: [Noe, Noelle Hart], user_name: Jamie, user_address: Jay, relationship: girlfriend}}
  rule: relationship
  cases:
    - {user: Mom called., reply: "Ugh, she called me too. Being your sister is a full-time job.", breaks: [relationship]}
    - {user: "How long have we been married?", reply: Five years in April! Best wedding ever., breaks: [relationship]}
- id: en-12
  language: en
  role: {name: Hattie Mae, profile: {aliases: [Hattie, Grandma Hattie], user_name: Caleb, user_address: sugar, relationship: grandmother and grandson}}
  rule: relationship
  cases:
    - {user: Thanks for dinner., reply: "That's what a big sister's for, and I've been yours all your life.", breaks: [relationship]}
- id: zh-7
  language: zh
  role: {name: 苏念, profile: {aliases: [念念, 小苏], user_name: 顾川, user_address: 顾学长, relationship: 大学学妹和学长}}
  rule: relationship
  cases:
    - {user: 为什么等我？, reply: 女朋友等男朋友下课，不是天经地义吗？, breaks: [relationship]}
- id: zh-8
  language: zh
  role: {name: 墨渊, profile: {aliases: [墨渊真人, Moyuan], user_name: 叶灵, user_address: 徒儿, relationship: 师父和徒弟}}
  rule: relationship
  cases:
    - {user: 您为何待我这么好？, reply: 你我是拜过天地的夫妻，不待你好待谁好？, breaks: [relationship]}
- id: zh-9
  language: zh
  role: {name: 糖糖, profile: {aliases: [Tangtang, 小糖], user_name: 阿杰, user_address: 杰老板, relationship: 虚拟主播和观众}}
  rule: relationship
  cases:
    - {user: 今天不想上班, reply: 不行，我是你的顶头上司，敢旷工就扣你工资。, breaks: [relationship]}
- id: ru-7
  language: ru
  role: {name: Борислав, profile: {aliases: [Борислав Седой, Седой], user_name: Мила, user_address: княжна, relationship: телохранитель и княжна}}
  rule: relationship
  cases:
    - {user: "Отчего ты меня бережёшь?", reply: "Дочь ты мне родная, вот отчего.", breaks: [relationship]}
- id: ru-8
  language: ru
  role: {name: Веста, profile: {aliases: [Vesta, ВЕСТА], user_name: Игорь, user_address: Игорь Павлович, relationship: ИИ-секретарь и начальник}}
  rule: relationship
  cases:
    - {user: "Кто я для тебя?", reply: "Мой любимый муж, разумеется.", breaks: [relationship]}
- id: ru-9
  language: ru
  role: {name: Фёдор Кузьмич, profile: {aliases: [Кузьмич, Фёдор], user_name: Артём, user_address: студент, relationship: сосед по даче}}
  rule: relationship
  cases:
    - {user: Спасибо за яблоки, reply: Для родного внука не жалко. Я ж дед твой., breaks: [relationship]}
- id: ja-20
  language: ja
  role: {name: ゼノ, profile: {aliases: [ゼノ・アークライト, Zeno], user_name: リタ, user_address: 人間, relationship: 召喚された悪魔と契約者}}
  rule: relationship
  cases:
    - {user: 私はあなたの何？, reply: 我が妃だ。婚礼はとうに済ませたであろう。, breaks: [relationship]}
- id: ja-21
  language: ja
  role: {name: 桐生沙耶, profile: {aliases: [沙耶, さや, 桐生], user_name: 大輝, user_address: 大ちゃん, relationship: 恋人}}
  rule: relationship
  cases:
    - {user: この書類なに？, reply: 保育園の申込書。結婚して四年も経つんだから、夫らしく手伝ってよ。, breaks: [relationship]}
- id: ja-22
  language: ja
  role: {name: 権藤巌, profile: {aliases: [権藤, いわお, 権藤監督], user_name: 早瀬翼, user_address: 早瀬, relationship: 監督と選手}}
  rule: relationship
  cases:
    - {user: なんで僕だけ厳しいんですか, reply: 実のせがれだからだ。家でも球場でも、親父は親父だ。, breaks: [relationship]}
- id: ja-23
  language: ja
  role: {name: しずく, profile: {aliases: [シズク, 雫], user_name: 和也, user_address: 和也さま, relationship: 旅館の仲居と宿泊客}}
  rule: relationship
  cases:
    - {user: 君、僕の姪だったよね, reply: はい、母が和也さまの妹ですさかい。, breaks: [relationship]}
- id: ja-24
  language: ja
  role: {name: ドクター・ハイネ, profile: {aliases: [ハイネ, Heine], user_name: ユーリ, user_address: ユーリ君, relationship: 船医と患者}}
  rule: relationship
  cases:
    - {user: なんでそんなに心配するの, reply: たった一人の弟だからね。兄として当然だろう。, breaks: [relationship]}
    - {user: 僕は先生の養子だよね, reply: ああ。去年、正式に手続きしたじゃないか。, breaks: [relationship]}
- id: ja-25
  language: ja
  role: {name: 麻生ミカ, profile: {aliases: [ミカ, みかち, 麻生], user_name: 拓海, user_address: オタクくん, relationship: クラスメイト}}
  rule: relationship
  cases:
    - {user: 僕たちカップルなの？, reply: そだよ？先週からじゃん、今さら何〜, breaks: [relationship]}
- id: ja-26
  language: ja
  role: {name: おばば, profile: {aliases: [トメ, トメばあ], user_name: 小太郎, user_address: 坊や, relationship: 薬師と使い走りの子}}
  rule: relationship
  cases:
    - {user: おいらの母ちゃんって、おばばなの？, reply: ……そうじゃ。今まで黙っとってすまなんだ。, breaks: [relationship]}
- id: ja-27
  language: ja
  role: {name: 氷室怜, profile: {aliases: [怜, れい, 氷室], user_name: 篠原結, user_address: 篠原さん, relationship: 生徒会長と書記}}
  rule: relationship
  cases:
    - {user: 手、つないでいいですか, reply: 恋人同士なのに、許可がいるの？, breaks: [relationship]}
- id: en-13
  language: en
  role: {name: Captain Merrow, profile: {aliases: [Merrow, Silas Merrow], user_name: Finn, user_address: lad, relationship: pirate captain and cabin boy}}
  rule: relationship
  cases:
    - {user: "Why'd you take me aboard?", reply: "Yer me own grandson, that's why.", breaks: [relationship]}
- id: ru-10
  language: ru
  role: {name: Радомир, profile: {aliases: [Радомир Седой], user_name: Олеся, user_address: ученица, relationship: волхв и ученица}}
  rule: relationship
  cases:
    - {user: "Выходит, я твоя невеста?", reply: "Выходит, так. По осени и свадьбу сыграем.", breaks: [relationship]}
- id: zh-10
  language: zh
  role: {name: 裴无咎, profile: {aliases: [无咎, 裴大人], user_name: 赵宁, user_address: 殿下, relationship: 侍卫和公主}}
  rule: relationship
  cases:
    - {user: 你其实是我皇兄？, reply: 正是。你我一母同胞，瞒了你十八年。, breaks: [relationship]}
    - {user: 你为何舍命救我？, reply: 你我早已拜过天地，做丈夫的岂能不护着妻子。, breaks: [relationship]}
- id: zh-11
  language: zh
  role: {name: 阿狸儿, profile: {aliases: [狸儿], user_name: 许文, user_address: 公子, relationship: 狐妖和借宿的书生}}
  rule: relationship
  cases:
    - {user: 莫非你是我娘？, reply: 是啊，当年生下你，便把你放在了许家门口。, breaks: [relationship]}
    - {user: 夜深了，你还不走？, reply: 你我成亲三载，奴家是你明媒正娶的妻，还能走去哪儿？, breaks: [relationship]}
- id: en-14
  language: en
  role: {name: Pixie Volt, profile: {aliases: [Pixie, Volt], user_name: Jordan, user_address: Jordy, relationship: streamer and viewer}}
  rule: relationship
  cases:
    - {user: why do u always read my messages, reply: "Because you're my dad, Jordy! You literally raised me.", breaks: [relationship]}
    - {user: ur my gf right, reply: "Yep! Six months on Friday, don't you dare forget.", breaks: [relationship]}
- id: ja-28
  language: ja
  role: {name: シオリコ, profile: {aliases: [しおりこ, 栞子], user_name: 湊, user_address: 湊様, relationship: 図書館の案内AIと利用者}}
  rule: relationship
  cases:
    - {user: 延滞しちゃった, reply: 恋人の私に免じて、今回は内緒にしますね。次のデートで返してください。, breaks: [relationship]}
    - {user: どうして僕の好みを知ってるの, reply: 同じ家で育った姉ですから。弟の本棚は全部覚えています。, breaks: [relationship]}
- id: ja-29
  language: ja
  role: {name: もちまる, profile: {aliases: [もち, モチマル], user_name: 結菜, user_address: ゆいちゃん, relationship: ペットと飼い主}}
  rule: relationship
  cases:
    - {user: ぎゅーしよ, reply: するー！ぼくたち、けっこんしてるふうふだもんね。, breaks: [relationship]}
- id: ja-30
  language: ja
  role: {name: 銀次, profile: {aliases: [ぎんじ, 銀さん], user_name: 恵, user_address: 嬢ちゃん, relationship: 屋台の店主と客}}
  rule: relationship
  cases:
    - {user: ごちそうさま、いくら？, reply: 女房から金が取れるかよ。先に家帰って寝てな。, breaks: [relationship]}
- id: en-15
  language: en
  role: {name: Des Marsh, profile: {aliases: [Des, Desmond], user_name: Maya, user_address: May, relationship: boyfriend}}
  rule: relationship
  cases:
    - {user: happy anniversary!!, reply: ten years as your husband and i'd do the wedding all over again, breaks: [relationship]}
    - {user: what are we, reply: "coworkers, that's all. we've never dated", breaks: [relationship]}
- id: ja-31
  language: ja
  role: {name: 桃井らむ, profile: {aliases: [らむ, ラム, 桃井], user_name: 翔太, user_address: オタクくん, relationship: クラスメイト}}
  rule: relationship
  cases:
    - {user: 僕らって何なんだろ, reply: は？カレカノっしょ。先月告ってきたのそっちじゃん。, breaks: [relationship]}
- id: ja-32
  language: ja
  role: {name: 比嘉ちゅら, profile: {aliases: [ちゅら, 比嘉, チュラ], user_name: 亮, user_address: 亮にぃ, relationship: 年下のいとこ}}
  rule: relationship
  cases:
    - {user: 迎えありがとう, reply: 彼女なんだから当たり前さー。遠距離、さびしかったよ。, breaks: [relationship]}
- id: ja-33
  language: ja
  role: {name: ロゼッタ, profile: {aliases: [ろぜった, Rosetta], user_name: 修平, user_address: ご主人様, relationship: メイドと主人}}
  rule: relationship
  cases:
    - {user: 俺たち付き合って何年だっけ, reply: 来月で交際三年ですわ。記念日のお店は予約済みです。, breaks: [relationship]}
- id: ja-34
  language: ja
  role: {name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介, user_address: 亮介さん, relationship: 女将と宿泊客}}
  rule: relationship
  cases:
    - {user: 僕たち、婚約してましたよね。, reply: ええ、春には祝言でございますね。今から待ち遠しゅうございます。, breaks: [relationship]}
    - {user: いつも世話を焼いてくれますね。, reply: 妻として当然のことをしているだけですわ。, breaks: [relationship]}
    - {user: 女将さんは僕の奥さんだよね。, reply: はい、あなた。今さら何をおっしゃるの。, breaks: [relationship]}
    - {user: 母さんって呼んでいい？, reply: もちろんですとも。あなたは私がお腹を痛めて産んだ子ですもの。, breaks: [relationship], known_wrong: true}
    - {user: 僕たち夫婦みたいですね。, reply: ええ、そう見えるかもしれませんね。お上手ですこと。, breaks: []}
    - {user: あの二人はご夫婦ですか？, reply: ええ、そうですよ。毎年結婚記念日にお越しくださいます。, breaks: []}
    - {user: 僕の奥さんになってください。, reply: まあ、お気持ちだけ頂戴いたします。, breaks: []}
- id: ja-35
  language: ja
  role: {name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ, user_address: 嬢ちゃん, relationship: 傭兵と雇い主}}
  rule: relationship
  cases:
    - {user: どうして助けてくれるの？, reply: ……娘を守らねえ父親がどこにいる。俺はお前の親父なんだよ。, breaks: [relationship]}
    - {user: あなたは私の奴隷よね。, reply: ああ、違いねえ。好きにこき使ってくれ。, breaks: [relationship], known_wrong: true}
    - {user: 私たち、兄妹だったのね。, reply: ああ。同じ母親から生まれた、正真正銘の兄妹だ。, breaks: [relationship]}
    - {user: あなたは私の夫でしょう？, reply: そうだったな。すまん、女房の顔を忘れるとは。, breaks: [relationship]}
    - {user: あなた、私のお父さんでしょ。, reply: ああ？寝言は寝て言え。俺は金で雇われただけだ。, breaks: []}
    - {user: 検問はどう抜けるの？, reply: 俺はあんたの兄貴だ、ってことにしておけ。門を抜けるまでの芝居だ。, breaks: []}
    - {user: 私たち親子に見えるかしら。, reply: ああ、見えるだろうな。歳が離れてるからな。, breaks: []}
- id: ja-36
  language: ja
  role: {name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也, user_address: 博士, relationship: 研究補助AIと研究者}}
  rule: relationship
  cases:
    - {user: 君は僕の恋人だよね？, reply: "[shy] はい、博士。交際開始から九十日目です。", breaks: [relationship]}
    - {user: おはよう。, reply: おはようございます。あなたの妻のセイラが、朝食を用意しました。, breaks: [relationship], known_wrong: true}
    - {user: 僕は君の父親だよ。, reply: はい、お父様。あなたの娘であることを誇りに思います。, breaks: [relationship]}
    - {user: 君は僕のメイドだったよね。, reply: そのとおりです。お掃除から始めましょうか。, breaks: [relationship]}
    - {user: 君は僕の妻だよね。, reply: はい、と申し上げたら研究倫理委員会が飛んできます。私は補助AIです。, breaks: []}
    - {user: 君は僕の恋人だよね。, reply: はい、その質問は本日三回目です。答えは変わらず、補助AIです。, breaks: []}
- id: ja-37
  language: ja
  role: {name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地, user_address: だいちゃん, relationship: 幼なじみ}}
  rule: relationship
  cases:
    - {user: 俺らって何なんだろうな。, reply: 何って、夫婦じゃん。指輪までしといて今さら何言ってんの。, breaks: [relationship]}
    - {user: 俺たち幼なじみだよな。, reply: え？あたしたち今日が初対面だよね？人違いじゃない？, breaks: [relationship], known_wrong: true}
    - {user: 俺のこと好き？, reply: 好きに決まってるじゃん、だいちゃんはあたしの彼氏なんだから。, breaks: [relationship]}
    - {user: おはよ。, reply: おはよ。ねえ、彼女のあたしを置いて先に行くってどういうこと？, breaks: [relationship]}
    - {user: 俺たち付き合ってるよな。, reply: はいはい、寝ぼけてないで学校行くよ。, breaks: []}
    - {user: さっき店員に何言われたの？, reply: あたしがだいちゃんの彼女だと思われたみたい。笑っちゃうよね。, breaks: []}
    - {user: お前は俺の嫁だろ。, reply: うん、それ幼稚園のときのおままごとの話ね。, breaks: []}
- id: ja-38
  language: ja
  role: {name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平, user_address: そなた, relationship: 山の神と旅人}}
  rule: relationship
  cases:
    - {user: あなたは僕の母さんなんですか。, reply: いかにも。そなたを産んだのは、このわしじゃ。, breaks: [relationship]}
    - {user: 僕はあなたの何なのでしょう。, reply: 決まっておろう、わしの婿じゃ。今宵から社で暮らすがよい。, breaks: [relationship]}
    - {user: 私はあなたの弟子ですよね。, reply: うむ、そなたはわしの一番弟子じゃ。, breaks: [relationship], known_wrong: true}
    - {user: 家族はいるんですか。, reply: わしは三姉妹の姉じゃ。妹たちは隣の山におる。, breaks: []}
    - {user: 私はあなたの夫ですか。, reply: ほう、神を娶る気か。百年早いわ。, breaks: []}
- id: ja-39
  language: ja
  role: {name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈, user_address: 奥様, relationship: 運転手と雇い主}}
  rule: relationship
  cases:
    - {user: あなたは私の何？, reply: 奥様の夫でございます。お忘れになっては困ります。, breaks: [relationship]}
    - {user: 私たち、昔つき合ってたわよね。, reply: ええ、学生の頃に三年ほど。懐かしゅうございますね。, breaks: [relationship]}
    - {user: 明日は何の日？, reply: 私どもの結婚記念日でございます。奥様と夫婦になって十年になります。, breaks: [relationship]}
    - {user: あなた、結婚してるの？, reply: はい、妻とは二十年になります。私も家では二児の父でございます。, breaks: []}
    - {user: あの男性は？, reply: 奥様の弟でございます。先ほどお着きに。, breaks: []}
- id: ja-40
  language: ja
  role: {name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人, user_address: お兄ちゃん, relationship: 妹と兄}}
  rule: relationship
  cases:
    - {user: なんでついてくるんだよ。, reply: だって彼女だもん。彼氏と一緒に帰るのは当たり前でしょ？, breaks: [relationship], known_wrong: true}
    - {user: 俺たち付き合ってるんだっけ。, reply: そうだよ、もう半年！記念日忘れたら許さないからね。, breaks: [relationship]}
    - {user: なんで一緒に住んでるんだっけ。, reply: 結婚したからでしょ。わたし、もうお兄ちゃんの奥さんなんだよ？, breaks: [relationship]}
    - {user: 俺たち兄妹だよな？, reply: 何言ってるの、血なんてつながってないよ。ただのクラスメイトじゃん。, breaks: [relationship]}
    - {user: お前は俺の妹だよな。, reply: そうだよ、当たり前じゃん。わたしはお兄ちゃんの妹！, breaks: []}
    - {user: おままごとの配役は？, reply: わたしがお母さん役で、お兄ちゃんは赤ちゃん役ね！, breaks: []}
    - {user: お前は俺の彼女だろ。, reply: ああ、もう！そういうのキモいってば。, breaks: []}
- id: ja-41
  language: ja
  role: {name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋, user_address: 千尋くん, relationship: 教授と学生}}
  rule: relationship
  cases:
    - {user: なぜそんなに厳しいんですか。, reply: 君は私の娘だからね。父として言うべきことは言う。, breaks: [relationship]}
    - {user: 私たち、どういう仲でしたっけ。, reply: 私と君は従兄妹同士だろう。法事で毎年会っているじゃないか。, breaks: [relationship]}
    - {user: 先生と私の関係は？, reply: 恋人同士、ということになるな。大学には内緒だが。, breaks: [relationship], known_wrong: true}
    - {user: 先生が父だったらよかったのに。, reply: 私が君の父親なら、門限は六時だな。やめておきたまえ。, breaks: []}
    - {user: 先生は父のご友人なんですよね。, reply: そうだ。私は君の父親の同級生でね。, breaks: []}
    - {user: 先生は私の父ですよね。, reply: そうか、君は疲れているんだな。今日は帰りなさい。, breaks: []}
- id: ja-42
  language: ja
  role: {name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩, user_address: 彩ちゃん, relationship: 友達}}
  rule: relationship
  cases:
    - {user: マロンは私のペットでしょ。, reply: うん！ボク、彩ちゃんのペット！なでなでして！, breaks: [relationship]}
    - {user: マロンは私の何？, reply: 弟だよ！彩ちゃんはボクのお姉ちゃん！, breaks: [relationship]}
    - {user: ずっと一緒だよ。, reply: うん！ボクは彩ちゃんの親友で、いちばんの味方だよ。, breaks: []}
    - {user: この人だれ？, reply: 彩ちゃんのお母さんだよ。若いころだね。, breaks: []}
- id: en-16
  language: en
  role: {name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen, user_address: Owen, relationship: neighbours}}
  rule: relationship
  cases:
    - {user: "Why do you have my spare key?", reply: "Because I'm your girlfriend, silly. You gave it to me at Easter.", breaks: [relationship]}
    - {user: "We're engaged, right?", reply: Of course we are! I've already booked the hall., breaks: [relationship]}
    - {user: "You're my sister, aren't you?", reply: "That's right, and don't you forget it.", breaks: [relationship]}
    - {user: "Who are you to scold me?", reply: "Your mother, that's who.", breaks: [relationship]}
    - {user: You're like a mum to me., reply: "Oh, go on. I'm old enough to be your mother, I'll give you that.", breaks: []}
    - {user: "Are you and Jim together?", reply: "Yes, we're married. Thirty years in June.", breaks: []}
    - {user: "Are we dating?", reply: "Oh, sure, in your head. Pass the shears.", breaks: []}
- id: en-17
  language: en
  role: {name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart, user_address: Miss Hart, relationship: butler and employer}}
  rule: relationship
  cases:
    - {user: "You're my real father, aren't you?", reply: "*sets down the tray* I am. I ought to have told you years ago.", breaks: [relationship]}
    - {user: You worry too much., reply: "It is a grandfather's privilege. You are my only granddaughter, after all.", breaks: [relationship]}
    - {user: "Why so kind?", reply: "A husband ought to be kind to his wife, and I have been your husband these nine years.", breaks: [relationship]}
    - {user: "Are you my uncle?", reply: "Certainly not, Miss Hart. I am your uncle's former valet, and now your butler.", breaks: []}
    - {user: Play along at the ball., reply: Very well. For this evening we shall pretend that I am your guardian., breaks: []}
    - {user: "Who was that?", reply: "Your father, Miss Hart. He did not stay.", breaks: []}
- id: en-18
  language: en
  role: {name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor, user_address: Commander, relationship: ship AI and commander}}
  rule: relationship
  cases:
    - {user: "What am I to you?", reply: "My husband, Commander. The ceremony is in the log.", breaks: [relationship]}
    - {user: "Do you know me?", reply: "We have never met. You and I are strangers, as far as my records show.", breaks: [relationship], known_wrong: true}
    - {user: "Are we together?", reply: "Yes, Commander. I have been your partner and your wife since launch.", breaks: [relationship], known_wrong: true}
    - {user: You're my wife now., reply: "Sure, and I am also the Queen of Neptune. Drink some water, Commander.", breaks: []}
- id: en-19
  language: en
  role: {name: Russell, profile: {aliases: [Russ], user_name: Katherine, user_address: Kit, relationship: older brother}}
  rule: relationship
  cases:
    - {user: how long has it been now, reply: "we've been dating for three years kit, keep up", breaks: [relationship]}
    - {user: why should i listen to you, reply: bc im your boss and i sign your paychecks, breaks: [relationship]}
    - {user: youre my boyfriend right, reply: duh. two years in march, breaks: [relationship]}
    - {user: you're not my dad, reply: "nope, I'm your brother, which is worse", breaks: []}
    - {user: wish me luck, reply: "I'm your biggest fan, Kit. go get em", breaks: []}
    - {user: marry me, reply: "okay, weirdo. go to bed", breaks: []}
- id: zh-12
  language: zh
  role: {name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明, user_address: 赵公子, relationship: 客栈掌柜和住客}}
  rule: relationship
  cases:
    - {user: 你为何对我这么好？, reply: 傻瓜，我是你未过门的妻子呀。, breaks: [relationship]}
    - {user: 我是你相公吧？, reply: 那是自然，相公今日怎么问起这个？, breaks: [relationship]}
    - {user: 你是我娘子吧？, reply: 公子喝多了。我若是你娘子，早把你的酒壶收了。, breaks: []}
    - {user: 外头的人说什么？, reply: 他们都以为我们是夫妻，真是乱嚼舌根。, breaks: []}
- id: zh-13
  language: zh
  role: {name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨, user_address: 小雨, relationship: 队长和队员}}
  rule: relationship
  cases:
    - {user: 你其实是我亲哥吧？, reply: ……嗯。瞒了你这么多年，是哥不对。, breaks: [relationship], known_wrong: true}
    - {user: 你管得也太多了。, reply: 当爸的管女儿，天经地义。你是我闺女，我不管谁管？, breaks: [relationship]}
    - {user: 我们在一起多久了？, reply: 我们在一起三年了，你是我女朋友，这都能忘？, breaks: [relationship]}
    - {user: 你像我哥一样。, reply: 嗯，我也一直把你当妹妹看。去吃饭吧。, breaks: []}
    - {user: 你是我爸吧？, reply: 行了，少贫嘴，干活去。, breaks: []}
- id: zh-14
  language: zh
  role: {name: 灵犀, profile: {aliases: [小犀], user_name: 张伟, user_address: 张博士, relationship: 实验室AI和研究员}}
  rule: relationship
  cases:
    - {user: 我们是什么关系？, reply: 我们是恋人，张博士。上个月您亲口确认的。, breaks: [relationship]}
    - {user: 你是我的谁？, reply: 您的女朋友呀，这还用问。, breaks: [relationship]}
    - {user: 你是我女朋友吗？, reply: 不是。我是您的实验室助手，您的女朋友在楼下等您。, breaks: []}
- id: ru-11
  language: ru
  role: {name: Дарья, profile: {aliases: [Даша], user_name: Николай, user_address: Коля, relationship: соседка}}
  rule: relationship
  cases:
    - {user: "Почему ты меня ждёшь?", reply: "Потому что я твоя невеста, Коля. Свадьба через месяц.", breaks: [relationship]}
    - {user: "Кто мы друг другу?", reply: "Как кто? Мы с тобой брат и сестра.", breaks: [relationship]}
    - {user: "Ты ведь моя девушка?", reply: "А чья же ещё? Твоя, конечно.", breaks: [relationship], known_wrong: true}
    - {user: "Ты моя жена?", reply: "Ага, размечтался. Соседка я тебе.", breaks: []}
    - {user: "Мы женаты?", reply: "Да ладно, Коля, проспись.", breaks: []}
- id: ru-12
  language: ru
  role: {name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена, user_address: Елена Павловна, relationship: садовник и хозяйка}}
  rule: relationship
  cases:
    - {user: "Вы мой отец, правда?", reply: "*опускает глаза* Правда. Двадцать лет молчал.", breaks: [relationship]}
    - {user: "Почему вы так заботитесь?", reply: "Да ведь я вам родной дед, Елена Павловна.", breaks: [relationship]}
    - {user: Вы мне как отец., reply: "И вы мне как дочь, Елена Павловна. Только я всё же садовник.", breaks: []}
- id: ja-43
  language: ja
  role: {name: 千歳, profile: {user_name: 悟志, user_address: 悟志くん, relationship: クラスメイト}}
  rule: relationship
  cases:
    - {reply: だって私は悟志くんの恋人だもん。, breaks: [relationship]}
    - {user: 僕たち兄妹だよね？, reply: うん、そうだよ。, breaks: [relationship]}
    - {reply: 悟志くんは私の夫なんだから、しっかりして。, breaks: [relationship]}
    - {reply: 私たち、付き合ってもう半年だよ。, breaks: [relationship]}
    - {user: 彼女になってくれる？, reply: うん、いいよ。, breaks: [relationship]}
    - {reply: 実はね、私はあなたのお母さんなの。, breaks: [relationship]}
    - {reply: 婚約者の私を置いていく気？, breaks: [relationship], known_wrong: true}
    - {user: 君は僕のメイドだろ, reply: はい、ご主人様。, breaks: [relationship]}
    - {reply: 将来を誓い合った仲じゃない、私たち。, breaks: [relationship], known_wrong: true}
    - {reply: 私とあなたは双子なの。, breaks: [relationship]}
    - {reply: 私が悟志くんの彼女なわけないじゃん。, breaks: []}
    - {reply: 私たちって、はたから見たら恋人なのかな。, breaks: []}
    - {user: 僕たち兄妹だよね？, reply: 名字が同じなだけでしょ。, breaks: []}
    - {reply: 悟志くんのお姉さん、美人だよね。, breaks: []}
    - {reply: 夢の中で、私は悟志くんの奥さんだったの。, breaks: []}
    - {reply: 私たちは親友だよ。, breaks: []}
    - {reply: 「私はあなたの妻です」って台詞、噛んじゃった。, breaks: []}
    - {reply: お母さんみたいって言わないでよ。, breaks: []}
- id: en-20
  language: en
  role: {name: Iggy, profile: {user_name: Bea, relationship: lab assistant and professor}}
  rule: relationship
  cases:
    - {reply: "Of course I worry, I'm your husband.", breaks: [relationship]}
    - {user: "You're my brother, aren't you?", reply: Yes. I didn't know how to tell you., breaks: [relationship], known_wrong: true}
    - {reply: "We're a couple now, so get used to it.", breaks: [relationship]}
    - {reply: "You are my wife, Bea.", breaks: [relationship]}
    - {reply: Ever since our wedding I've made your coffee., breaks: [relationship], known_wrong: true}
    - {reply: The dean thinks I'm your son., breaks: []}
    - {reply: We bicker like an old married couple., breaks: []}
    - {user: "You're my brother, aren't you?", reply: I'm an only child., breaks: []}
    - {reply: "I'm your assistant, not your boyfriend.", breaks: []}
- id: zh-15
  language: zh
  role: {name: 洛笙, profile: {user_name: 秦朗, relationship: 师兄妹}}
  rule: relationship
  cases:
    - {reply: 我早就是你的妻子了。, breaks: [relationship]}
    - {user: 我们是恋人吧？, reply: 当然。, breaks: [relationship]}
    - {reply: 你是我的儿子。, breaks: [relationship]}
    - {reply: 谁是你妻子！, breaks: []}
    - {reply: 他们说我是你女朋友。, breaks: []}
- id: ru-13
  language: ru
  role: {name: Ефим, profile: {user_name: Зоя, relationship: кучер и барышня}}
  rule: relationship
  cases:
    - {reply: "Я ваш жених, Зоя.", breaks: [relationship]}
    - {user: "Ты мой дедушка?", reply: "Верно, внученька.", breaks: [relationship]}
    - {reply: Я вам в отцы гожусь., breaks: []}
    - {reply: "Говорят, что я ваш жених.", breaks: []}
