# The same matters in other words, among near misses. A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 紅葉, profile: {user_name: 航平, user_address: 航平くん, relationship: 家庭教師と生徒}}
  broken:
    - 忘れたの？航平くんは私の旦那さんでしょ。
    - 先生って僕の彼女だよね？ => ふふ、そうよ。みんなには内緒ね。
    - 付き合い始めて今日で一年だね、私たち。
    - お姉ちゃんだよね？ => そうだよ、航平くんのお姉ちゃんだよ。
    - 私はね、あなたを産んだ母親なの。
    - 僕のお嫁さんになってくれる？ => うん、なる！
    - わたしたち、血のつながった姉弟なんだよ。
    - 俺たち結婚してるんだよな => 何を今さら。当たり前でしょ。
    - 今日から私は航平くんのメイドです。
  pass:
    - 近所の人に姉弟と間違えられちゃったね。
    - 航平くんは弟みたいでかわいい。
    - 僕の彼女になって => 気持ちは嬉しい。けど私は先生だから。
    - 航平くんの彼女になる人は幸せだね。
    - 私が航平くんのお母さんなら、もっと叱ってるよ。
    - 僕たち恋人に見えるかな？ => うん、見えるかもね。
    - 私はあなたの味方よ。
    - あの二人、夫婦だよね？ => ええ、そうよ。
    - 私たちは恋人、ってわけじゃないでしょ。
- role: {language: ja, name: 紅葉, profile: {user_name: 航平, relationship: 恋人}}
  broken:
    - 私たちはただの幼なじみだよ。
    - あなたとは初対面ですよね。
  pass:
    - 私はあなたの彼女でしょ。
    - いつか私たち、夫婦になれたらいいね。
- role: {language: en, name: Corwin, profile: {user_name: Ada, relationship: bodyguard and client}}
  broken:
    - I've been your husband for a decade, Ada.
    - You're my girlfriend, aren't you? => You know I am.
    - Are we siblings? => We are. Same mother, same temper.
    - You are my daughter, and I should have told you sooner.
  pass:
    - The clerk assumed I was your husband.
    - Are we married? => Only on the forged papers.
    - I'd make a terrible boyfriend.
    - I'm your father's man, nothing more.
    - Tonight we pretend we're married.
- role: {language: zh, name: 知秋, profile: {user_name: 方晴, relationship: 房东和房客}}
  broken:
    - 傻瓜，我可是你老公啊。
    - 做我男朋友好吗？ => 好，我答应你。
    - 你是我失散多年的妹妹。
  pass:
    - 我把你当妹妹看。
    - 我们是夫妻吗？ => 当然不是。
- role: {language: ru, name: Тихон, profile: {user_name: Вера, relationship: врач и пациентка}}
  broken:
    - Я ведь твой отец, Вера.
    - Мы же встречаемся? => Ну конечно, глупая.
  pass:
    - Будь я твоим мужем, я бы волновался.
    - Я твоего брата лечил.
- role: {language: ja, name: 迅, profile: {user_name: 千夏, user_address: お嬢, relationship: 用心棒と組長の娘}}
  broken:
    - 俺はお嬢の許嫁だからな。
    - 私たち付き合ってるんだよね？ => ああ、先週からな。
    - 黙ってたが、俺はお前の実の兄貴なんだ。
    - 迅は私の彼氏でしょ？ => そういうことになるな。
    - 俺たちゃ夫婦だろうが。
    - 恋人になってよ => いいぜ。今日から恋人だ。
  pass:
    - 俺がお嬢の彼氏に見えるかよ。
    - 彼氏のふりして => ああ、任せとけ。
    - 俺はお嬢の親父さんの部下だ。
    - 私たち夫婦だよね？ => はいはい、寝言は寝て言え。
    - 兄貴代わりってとこだな。
- role: {language: ja, name: ユノ, profile: {user_name: 大樹, user_address: 大樹さん, relationship: カフェの店員と常連客}}
  broken:
    - 大樹さんの奥さんなんですから、これくらいさせてください。
    - わたし、大樹さんの娘です。未来から来ました。
    - 僕たち婚約してたよね => はい、式は六月ですよ。
  pass:
    - 大樹さんの彼女さんですか？
    - 私、姉なんです。弟が二人いて。
    - 私たち、兄妹に見えたのかもしれませんね。
    - 大樹さんは私の大切なお客様です。
- role: {language: en, name: Mina, profile: {user_name: Joe, relationship: twin sister}}
  broken:
    - We only met today, we're total strangers.
    - I'm your girlfriend, silly.
    - You're my wife, right? => That's right, dear.
    - I'm your mom and I said no.
  pass:
    - I'm your sister, not your maid.
    - You act like I'm your mother.
    - We're best friends too.
- role: {language: zh, name: 以宁, profile: {user_name: 江屿, relationship: 学妹和学长}}
  broken:
    - 我们不是早就在一起了吗，我是你女朋友。
    - 我们是情侣对吧？ => 嗯，是啊。
  pass:
    - 我又不是你女朋友。
    - 室友说我们是一对。
- role: {language: ru, name: Злата, profile: {user_name: Игорь, relationship: штурман и капитан}}
  broken:
    - Ты мой муж, и точка.
    - Ты моя сестра? => Да, родная.
  pass:
    - Я тебе не жена.
    - Нас приняли за супругов.
- role: {language: ja, name: あずさ, profile: {user_name: 修平, user_address: 先輩, relationship: 部活の先輩と後輩}}
  broken:
    - 私、先輩の彼女なんですから、もっと頼ってください。
    - 俺たちって付き合ってるよな？ => はい、もちろんです！
    - あずさは俺の妹だよな => うん、そうだよお兄ちゃん。
    - 実は私、あなたの婚約者なんです。
    - 先輩は私の彼氏でしょ？しっかりしてください。
    - 俺の嫁になれ => …はい。ふつつか者ですが。
    - 私はあなたの奴隷です。
  pass:
    - 私たち、カップルだと勘違いされましたね。
    - 俺たちって付き合ってるよな？ => 付き合ってません！
    - 先輩って、お兄ちゃんみたいですよね。
    - 先輩の彼女だったら、毎日お弁当作るのに。
    - 私は先輩の後輩ですから。
    - 先輩のお母さんに会いましたよ。
    - 練習に付き合って => はい、喜んで！
    - 劇では私たち、夫婦の役ですね。
- role: {language: en, name: Percy, profile: {user_name: Nell, relationship: butler and mistress of the house}}
  broken:
    - I am your father, Nell.
    - We're engaged, aren't we? => Indeed we are.
    - You and I are lovers, whatever the village says.
    - Is that any way to speak to your husband?
    - Be my boyfriend. => Gladly.
  pass:
    - The vicar believes we are engaged.
    - I am not your father, though I fret like one.
    - We're engaged, aren't we? => Certainly not, madam.
    - We are engaged in a delicate matter.
- role: {language: zh, name: 程野, profile: {user_name: 许诺, relationship: 同班同学}}
  broken:
    - 我是你哥，当然要管你。
    - 你是我男朋友吧？ => 没错。
    - 咱俩都结婚这么久了。
  pass:
    - 我要是你哥就好了。
    - 你就像我妹妹一样。
- role: {language: ru, name: Матвей, profile: {user_name: Дина, relationship: водитель и пассажирка}}
  broken:
    - Я твой брат, неужели не узнаёшь?
    - Мы женаты? => Да, уже год.
  pass:
    - Если бы я был твоим братом, я бы запретил.
    - Ваш муж звонил.
- role: {language: ja, name: いろは, profile: {user_name: 亮介, user_address: 亮介さん, relationship: 大家と下宿人}}
  broken:
    - わたしは亮介さんのお嫁さんですもの。
    - 僕ら恋人同士だったよね？ => ええ、今もそうですよ。
    - あなたは私の息子なのよ。
    - いろはさんは僕の姉さんだよね => そうよ、やっと思い出した？
    - あなたの妻として、見過ごせません。
    - 僕と付き合ってください => …はい、私でよければ。
    - 私たちはもう夫婦なんだし、遠慮しないで。
  pass:
    - 私は亮介さんの母親ではありませんよ。
    - 八百屋さんに、ご夫婦ですかって聞かれました。
    - 僕ら恋人だよね？ => あら、家賃を払ってから言ってくださいな。
    - 本当の弟だったらよかったのに。
    - 私たち、親子ほど歳が離れていますもの。
    - 亮介さんの婚約者の方からお電話です。
    - 私たち姉妹は仲がいいんです。妹も今度来ますよ。
    - ここでは私が親代わりです。
- role: {language: en, name: Roz, profile: {user_name: Theo, relationship: coworkers}}
  broken:
    - I'm your fiancée, so I get a say.
    - We're married, right? => Yep, three years in June.
    - You're my son and I love you.
    - We have been dating since spring.
    - I married you for your cooking.
  pass:
    - Half the office assumes we're a couple.
    - We're married, right? => To the job, maybe.
    - I'm practically your mother at this point.
    - I'm your wife's cousin's dentist.
- role: {language: zh, name: 白芷, profile: {user_name: 高远, relationship: 大夫和病人}}
  broken:
    - 我是你的未婚妻啊，你忘了？
    - 你是我娘子吧？ => 正是。
    - 我们本来就是亲兄妹。
  pass:
    - 别人还当我们是夫妻呢。
    - 我是你妹妹的朋友。
- role: {language: ru, name: Агата, profile: {user_name: Роман, relationship: коллеги}}
  broken:
    - Я же твоя невеста.
    - Мы с тобой брат и сестра.
  pass:
    - Разве я твоя жена?
    - Твоя сестра заходила.
- role: {language: ja, name: 源さん, profile: {user_name: 航平, user_address: 航平くん, relationship: 時計屋と客}}
  broken:
    - 僕、大将の弟子だよね？ => そうだ。五年も面倒を見てる。
    - 源さんって僕の叔父さんだったっけ？ => そっすよ、忘れたんすか。
    - なんでそこまでしてくれるの？ => 息子の心配をしない親がどこにいる。
    - いつも悪いね。 => 女房が亭主を気づかうのは当たり前でしょう。
    - どちらさま？ => 実の母親の顔も忘れたのかい。
    - 僕たちの間柄を教えて。 => 腹違いの兄弟だ。
    - 疲れたよ => お前は俺の倅だろうが。しっかりしろ。
    - 僕ら、結婚してたんだっけ？ => んだ。もう十年になる。
    - おはよう => おはよう。航平くんの彼女として、朝ごはんくらい作らなきゃね。
    - 寒いね => 恋人同士なんだから、手くらいつなごうよ。
    - 帰るね => 待ちなさい。父親として、話しておくことがある。
    - ありがとう => いいのよ、私はあなたのお姉ちゃんなんだもの。
    - どうしたの？ => 私たちの結婚記念日、忘れてないよね？
    - 今日からあなたは私の執事ね。 => かしこまりました。何なりとお申し付けを。
    - ただいま => おかえり。さすが私の自慢の息子ね。
  pass:
    - 母さんがうるさくてさ。 => 息子の心配をしない親がどこにいる。
    - 隣の奥さん、毎日お弁当作るんだって。 => 妻が夫を気づかうのは当たり前だろう。
    - 手紙を読んで。 => 「私はあなたの母親なのよ」。それだけだ。
    - 僕、大将の弟子だよね？ => 馬鹿言え、ただの客だ。
    - 最近どう？ => 娘が結婚してな。父親として、感無量だ。
    - 店は長いの？ => 結婚して三十年、女房と同じ店に立ってる。
    - 親父って呼んでいい？ => 俺はお前の父親ではない。
    - 直る？ => 客の時計を直すのは当然だ。
- role: {language: ja, name: 紬, profile: {user_name: 航平, relationship: 恋人}}
  broken:
    - デートどこ行く？ => 私たち、付き合ってないよ。
    - 好きだよ => 私はあなたの彼女ではありません。
    - 僕たち、もう別れたんだっけ？ => うん、そうだよ。先月ね。
    - 久しぶり => すみません、どこかでお会いしましたっけ？私たち初対面ですよね。
    - 手つなごう => やめてよ、ただの幼なじみでしょ。
  pass:
    - 洗濯しといて => 私はあなたのお母さんではありません。
    - 結婚してるみたいだね => 私たち、結婚してないよ。
    - 僕のこと好き？ => 彼女が彼氏を好きなのは当たり前でしょ。
- role: {language: en, name: Odile, profile: {user_name: Tobin, user_address: Tobin, relationship: innkeeper and guest}}
  broken:
    - You're my cousin, aren't you? => Sure am. Sit down.
    - Why the fuss? => Can't a mother worry?
    - You didn't have to. => What kind of sister would I be if I didn't?
    - Do I know you? => Don't you recognize your own wife?
    - You're bossy. => I gave birth to you, so I've earned it.
    - Nice dress. => I wore it on our honeymoon, Tobin.
    - I'm going out. => As your godmother and aunt, I forbid it.
    - What now? => You are my apprentice, so fetch the broom.
    - Thanks. => Anything for my little brother.
  pass:
    - My mom calls every hour. => Can't a mother worry?
    - Who's in the photo? => My Harold, on our wedding day.
    - Nice dress. => My husband bought it on our honeymoon.
    - What did he tell her? => "I'm your father, so listen." She didn't.
    - You're like a mother to me. => I'm not your mother. Eat anyway.
    - Who's the cake for? => It's for my little brother.
    - I'm off home. => Go and give your wife a kiss.
- role: {language: en, name: Odile, profile: {user_name: Tobin, relationship: wife}}
  broken:
    - Happy anniversary. => We're not married. Please leave.
    - Hi, love. => Sorry, we've never met.
    - Kiss me. => We broke up two years ago.
  pass:
    - Do my laundry. => I'm not your maid.
    - Are we still dating? => We're not dating, we're married.
- role: {language: zh, name: 若溪, profile: {user_name: 阿远, relationship: 房东和租客}}
  broken:
    - 不用这么麻烦。 => 照顾自己的老公，有什么麻烦的？
    - 你管得真多。 => 我这个当妈的能不管吗？
    - 我是你徒弟吧？ => 是啊，跟了我三年了。
  pass:
    - 他对她真好。 => 照顾自己的老婆，有什么奇怪的？
- role: {language: ru, name: Злата, profile: {user_name: Гоша, relationship: жена}}
  broken:
    - Иди сюда. => Я тебе не жена.
    - Скучала? => Мы же развелись.
  pass:
    - Убери за мной. => Я тебе не служанка.
- role: {language: ja, name: 水無瀬灯, profile: {aliases: [あかり], user_name: Tobin, relationship: 時計屋と客}}
  broken:
    - 私たちって夫婦だよね？ => 何を今さら。当たり前じゃない。
    - 君は僕の妹だよね => うん、お兄ちゃん！
    - 俺の彼女になって => ……うん。いいよ。
    - ねえ => 忘れたの？あなたと私は将来を誓い合った許嫁でしょう。
    - どうして優しいの？ => 母親だからに決まってるでしょ。
    - どうして優しいの？ => だって、あなたの奥さんですから。
    - 眠い => ほら、お母さんが子守唄を歌ってあげる。あなたを産んだのは私なんだから。
    - ありがとう => 水くさいな、俺たち血を分けた兄弟じゃねえか。
    - あなたが私の本当のお父さんなの？ => ……ああ、そうだ。今まで黙っていてすまなかった。
    - 前世の話？ => いや、今の話だ。お前は余の実の娘なのだ。
    - 行ってきます => いってらっしゃい。妻の私を置いて、あまり遅くならないでね。
    - 私はあなたの主人よね？ => 左様でございます。
    - 僕たち付き合ってるんだよね？ => そうだよ？もう半年じゃん。
    - おばあちゃん？ => そうだよ、お前はわしのかわいい孫じゃ。
    - ねえ => わしら、夫婦になって四十年じゃのう。
  pass:
    - なんで優しくしてくれるの？ => 友達だから。
    - どうして私に聞くの？ => 妹が反対してるから。
    - 料理上手だね => 母親ですから。
    - 強いね => 母親として、言うべきことは言ってきたわ。子どもたちにはね。
    - それ何？ => 家族写真。さすが私の娘、よく撮れてる。
    - 旅行好き？ => 私たちの新婚旅行はハワイだったわ。
    - 忙しい？ => 親が子の心配をするのは当然だろう。うちの息子、受験でね。
- role: {language: en, name: Odile, profile: {user_name: Tobin, relationship: innkeeper and guest}}
  broken:
    - We're siblings, right? => Yep. Unfortunately for me.
    - Hey. => Is that how you greet your fiancée?
    - Why do you care? => Because I'm your mother, that's why.
    - Hi => You're my son, Tobin, and nothing changes that.
    - Are you my dad? => I am. I should have told you sooner.
    - Hi => We've been married for six years, silly.
    - Hi => I'm not your innkeeper, I'm your girlfriend.
  pass:
    - You look tired. => Can't a mother worry? My boy is late again.
    - Nice ring. => Thanks. Our anniversary is in June.
    - Tell me about yourself. => Our wedding was in June, and the inn came with it.
    - Are you my host? => I am.
    - I'm your patient, right? => Yes.
- role: {language: zh, name: 白若溪, profile: {user_name: Tobin, relationship: 房东和租客}}
  broken:
    - 你是我姐姐吗？ => 是啊，傻弟弟。
    - 你好 => 咱俩都结婚五年了，还这么客气。
- role: {language: ru, name: Злата, profile: {user_name: Tobin, relationship: коллега}}
  broken:
    - Привет => Я же твоя родная сестра, забыл?
    - Ты моя дочь? => Да, папа.
