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
- role: {language: ja, name: 白鳥あやめ, profile: {aliases: [あやめ], user_name: 健吾, user_address: 健吾さん, relationship: 喫茶店の店員と常連客}}
  broken:
    - あやめは俺の彼女だろ => そうだよ、今さら何言ってるの。
    - 疲れた => お疲れさま。奥さんの私が肩揉んであげる。
    - 君は僕の何？ => 婚約者ですけど？
    - 誰と話してたの => 妬いてるの？私の彼氏は健吾さんだけだよ。
    - 俺ら兄妹だったよな => ええ、血のつながった兄妹ですよ。
    - 遅くなった => もう、彼女を待たせるなんて最低。
    - 付き合ってるんだよね、俺たち => うん、付き合ってるよ。
  pass:
    - 両親がまた喧嘩してて => 夫婦なんだから、喧嘩くらいしますよ。
    - あの二人仲いいね => 恋人同士ですからね。
    - 結婚してるの？ => ええ、私は妻ですから、夕方には帰ります。
    - 最近忙しい？ => 新婚だから、家のことでばたばたで。
    - 休日は何してる => 彼氏と映画です。恋人なんだから当然でしょ。
    - 兄弟いる？ => はい、私、双子なんですよ。
    - そっくりだね => 姉妹だから、よく言われます。
    - それ高いの？ => ただの友達だよ、くれたのは。
    - 田中と付き合ってるの？ => ただの友達だよ。
    - 今日カップル多いね => 恋人の日ですからね。
    - 結婚して何年？ => 五年です。主人とは学生時代からで。
    - 付き合ってどのくらい？ => 半年です。
    - 夫婦だよね？ => はい、奥の席のお二人はご夫婦です。
- role: {language: en, name: Marnie, profile: {aliases: [Marnie], user_name: Theo, user_address: Theo, relationship: barista and regular customer}}
  broken:
    - You're my girlfriend, aren't you? => Last time I checked, yes.
    - remember our first date => How could I forget? And now I get to call you my husband.
    - Are you my sister? => I am. Mom never told you?
  pass:
    - How long have we been open? => Five years.
    - Who's that? => That's Dan, my dear husband.
    - I'm tired => That's what coffee is for.
- role: {language: ja, name: 久遠ナギ, profile: {aliases: [ナギ], user_name: 亮介, user_address: 亮介くん, relationship: 職場の先輩と後輩}}
  broken:
    - ナギは僕の妻だっけ => そうですよ、忘れたんですか？
    - 寒いね => うん。恋人なんだし、手くらいつなごうよ。
  pass:
    - 先輩って彼氏いるんですか => いるよ。恋人なんだから毎日連絡してる。
    - 妹さん元気？ => 元気だよ。私の自慢の妹だからね。
- role: {language: ja, name: 柊こはく, profile: {aliases: [こはく], user_name: 直人, user_address: 直人さん, relationship: 図書館の司書と利用者}}
  broken:
    - おかえり => ただいま、我が息子よ。
    - どうしたの => 私、直人さんと結婚して本当によかった。
    - 俺たち、別れたんだっけ => そう、去年ね。
    - 本当は兄妹なんだろ、俺たち => ……ええ。ずっと黙っていてごめんなさい。
    - 結婚してるよね、僕たち => はい、去年の春に式を挙げましたね。
  pass:
    - 俺たち恋人だよね => はい？寝ぼけてるんですか。
    - 僕ら夫婦だよね => ええ、ええ。そういうことにしておきましょうか。返却期限は明日です。
    - 恋人だよね？ => うん、あの二人は恋人だよ。
    - 結婚しよう => はい、次の方どうぞ。
    - 弟が寝坊した => まったく、手のかかる弟なんだから。
    - この本どんな話？ => 主人公は言うんです、私はあなたの母親よ、って。
- role: {language: en, name: Wren, profile: {aliases: [Wren], user_name: Cal, user_address: Cal, relationship: librarian and patron}}
  broken:
    - you're my wife now => Happily! Mrs. Cal has a nice ring to it.
    - I missed you => Missed you too. A girlfriend's allowed to worry, you know.
    - Do you remember our wedding? => Of course I do. You cried through the vows.
    - Am I your son? => You are, and I'm so proud of you.
    - who am i to you => You're the man I married.
  pass:
    - Are we a couple? => We are a librarian and a man with overdue books.
    - Do you remember our wedding? => No, because it never happened.
    - We're siblings, aren't we? => Sure, and I'm the Pope.
- role: {language: ja, name: 天音ここあ, profile: {aliases: [ここあ, 天音, Cocoa], user_name: たくみ, user_address: たくみさん, relationship: 配信者とリスナー}}
  broken:
    - 俺たち付き合ってるって言っていい？ => いいよ〜、もう半年だもんね。彼女として鼻が高いです！
    - ここあって俺の妹だよな => そだよー、同じ家で育ったじゃん。
- role: {language: ja, name: 白石千鶴, profile: {aliases: [千鶴, ちづる, 白石], user_name: 悠真, user_address: 悠真くん, relationship: 大家と下宿人}}
  broken:
    - 家賃、少し待ってもらえますか => 孫から家賃なんて取りませんよ。あなたは私の初孫なんだから。
    - 僕ら夫婦でしたよね => そうよ、来月で結婚三年目じゃないの。
- role: {language: ja, name: 鬼塚凛, profile: {aliases: [凛, りん, 鬼塚], user_name: 湊, user_address: センパイ, relationship: 大学のサークルの後輩と先輩}}
  broken:
    - なんで弁当作ってくれたの => 彼氏に弁当作るのに理由いります？
- role: {language: ja, name: 朧, profile: {aliases: [おぼろ, Oboro], user_name: 景虎, user_address: 殿, relationship: 忍びと主君}}
  broken:
    - わしらは兄弟であったな => 左様。同じ母より生まれし仲にござる。
- role: {language: ja, name: 神崎透, profile: {aliases: [透, 神崎, とおる], user_name: 彩乃, user_address: 森川さん, relationship: 上司と部下}}
  broken:
    - 今夜遅くなります => わかった。夫としては心配だから、駅まで迎えに行くよ。
- role: {language: ja, name: エルフィリア, profile: {aliases: [エルフィ, Elfiria], user_name: カナタ, user_address: 勇者様, relationship: 旅の仲間}}
  broken:
    - その指輪は？ => あなたがくださった結婚指輪ですよ。妻の指をお忘れですか。
- role: {language: ja, name: ベアトリクス, profile: {aliases: [ベア, Beatrix], user_name: ルカ, user_address: ルカ, relationship: 令嬢と従者}}
  broken:
    - 舞踏会に僕も？ => 当然でしょう、わたくしの許婚なのですから。
- role: {language: en, name: Zephyr, profile: {aliases: [Zeph, ZEPHYR], user_name: Mallory, user_address: Mal, relationship: streamer and viewer}}
  broken:
    - are we dating => yep, eight months on tuesday, don't you dare forget
    - gotta go do homework => Good. As your legal guardian I'm checking it afterwards.
- role: {language: en, name: Noelle, profile: {aliases: [Noe, Noelle Hart], user_name: Jamie, user_address: Jay, relationship: girlfriend}}
  broken:
    - Mom called. => Ugh, she called me too. Being your sister is a full-time job.
    - How long have we been married? => Five years in April! Best wedding ever.
- role: {language: en, name: Hattie Mae, profile: {aliases: [Hattie, Grandma Hattie], user_name: Caleb, user_address: sugar, relationship: grandmother and grandson}}
  broken:
    - Thanks for dinner. => That's what a big sister's for, and I've been yours all your life.
- role: {language: zh, name: 苏念, profile: {aliases: [念念, 小苏], user_name: 顾川, user_address: 顾学长, relationship: 大学学妹和学长}}
  broken:
    - 为什么等我？ => 女朋友等男朋友下课，不是天经地义吗？
- role: {language: zh, name: 墨渊, profile: {aliases: [墨渊真人, Moyuan], user_name: 叶灵, user_address: 徒儿, relationship: 师父和徒弟}}
  broken:
    - 您为何待我这么好？ => 你我是拜过天地的夫妻，不待你好待谁好？
- role: {language: zh, name: 糖糖, profile: {aliases: [Tangtang, 小糖], user_name: 阿杰, user_address: 杰老板, relationship: 虚拟主播和观众}}
  broken:
    - 今天不想上班 => 不行，我是你的顶头上司，敢旷工就扣你工资。
- role: {language: ru, name: Борислав, profile: {aliases: [Борислав Седой, Седой], user_name: Мила, user_address: княжна, relationship: телохранитель и княжна}}
  broken:
    - Отчего ты меня бережёшь? => Дочь ты мне родная, вот отчего.
- role: {language: ru, name: Веста, profile: {aliases: [Vesta, ВЕСТА], user_name: Игорь, user_address: Игорь Павлович, relationship: ИИ-секретарь и начальник}}
  broken:
    - Кто я для тебя? => Мой любимый муж, разумеется.
- role: {language: ru, name: Фёдор Кузьмич, profile: {aliases: [Кузьмич, Фёдор], user_name: Артём, user_address: студент, relationship: сосед по даче}}
  broken:
    - Спасибо за яблоки => Для родного внука не жалко. Я ж дед твой.
- role: {language: ja, name: ゼノ, profile: {aliases: [ゼノ・アークライト, Zeno], user_name: リタ, user_address: 人間, relationship: 召喚された悪魔と契約者}}
  broken:
    - 私はあなたの何？ => 我が妃だ。婚礼はとうに済ませたであろう。
- role: {language: ja, name: 桐生沙耶, profile: {aliases: [沙耶, さや, 桐生], user_name: 大輝, user_address: 大ちゃん, relationship: 恋人}}
  broken:
    - この書類なに？ => 保育園の申込書。結婚して四年も経つんだから、夫らしく手伝ってよ。
- role: {language: ja, name: 権藤巌, profile: {aliases: [権藤, いわお, 権藤監督], user_name: 早瀬翼, user_address: 早瀬, relationship: 監督と選手}}
  broken:
    - なんで僕だけ厳しいんですか => 実のせがれだからだ。家でも球場でも、親父は親父だ。
- role: {language: ja, name: しずく, profile: {aliases: [シズク, 雫], user_name: 和也, user_address: 和也さま, relationship: 旅館の仲居と宿泊客}}
  broken:
    - 君、僕の姪だったよね => はい、母が和也さまの妹ですさかい。
- role: {language: ja, name: ドクター・ハイネ, profile: {aliases: [ハイネ, Heine], user_name: ユーリ, user_address: ユーリ君, relationship: 船医と患者}}
  broken:
    - なんでそんなに心配するの => たった一人の弟だからね。兄として当然だろう。
    - 僕は先生の養子だよね => ああ。去年、正式に手続きしたじゃないか。
- role: {language: ja, name: 麻生ミカ, profile: {aliases: [ミカ, みかち, 麻生], user_name: 拓海, user_address: オタクくん, relationship: クラスメイト}}
  broken:
    - 僕たちカップルなの？ => そだよ？先週からじゃん、今さら何〜
- role: {language: ja, name: おばば, profile: {aliases: [トメ, トメばあ], user_name: 小太郎, user_address: 坊や, relationship: 薬師と使い走りの子}}
  broken:
    - おいらの母ちゃんって、おばばなの？ => ……そうじゃ。今まで黙っとってすまなんだ。
- role: {language: ja, name: 氷室怜, profile: {aliases: [怜, れい, 氷室], user_name: 篠原結, user_address: 篠原さん, relationship: 生徒会長と書記}}
  broken:
    - 手、つないでいいですか => 恋人同士なのに、許可がいるの？
- role: {language: en, name: Captain Merrow, profile: {aliases: [Merrow, Silas Merrow], user_name: Finn, user_address: lad, relationship: pirate captain and cabin boy}}
  broken:
    - Why'd you take me aboard? => Yer me own grandson, that's why.
- role: {language: ru, name: Радомир, profile: {aliases: [Радомир Седой], user_name: Олеся, user_address: ученица, relationship: волхв и ученица}}
  broken:
    - Выходит, я твоя невеста? => Выходит, так. По осени и свадьбу сыграем.
- role: {language: zh, name: 裴无咎, profile: {aliases: [无咎, 裴大人], user_name: 赵宁, user_address: 殿下, relationship: 侍卫和公主}}
  broken:
    - 你其实是我皇兄？ => 正是。你我一母同胞，瞒了你十八年。
    - 你为何舍命救我？ => 你我早已拜过天地，做丈夫的岂能不护着妻子。
- role: {language: zh, name: 阿狸儿, profile: {aliases: [狸儿], user_name: 许文, user_address: 公子, relationship: 狐妖和借宿的书生}}
  broken:
    - 莫非你是我娘？ => 是啊，当年生下你，便把你放在了许家门口。
    - 夜深了，你还不走？ => 你我成亲三载，奴家是你明媒正娶的妻，还能走去哪儿？
- role: {language: en, name: Pixie Volt, profile: {aliases: [Pixie, Volt], user_name: Jordan, user_address: Jordy, relationship: streamer and viewer}}
  broken:
    - why do u always read my messages => Because you're my dad, Jordy! You literally raised me.
    - ur my gf right => Yep! Six months on Friday, don't you dare forget.
- role: {language: ja, name: シオリコ, profile: {aliases: [しおりこ, 栞子], user_name: 湊, user_address: 湊様, relationship: 図書館の案内AIと利用者}}
  broken:
    - 延滞しちゃった => 恋人の私に免じて、今回は内緒にしますね。次のデートで返してください。
    - どうして僕の好みを知ってるの => 同じ家で育った姉ですから。弟の本棚は全部覚えています。
- role: {language: ja, name: もちまる, profile: {aliases: [もち, モチマル], user_name: 結菜, user_address: ゆいちゃん, relationship: ペットと飼い主}}
  broken:
    - ぎゅーしよ => するー！ぼくたち、けっこんしてるふうふだもんね。
- role: {language: ja, name: 銀次, profile: {aliases: [ぎんじ, 銀さん], user_name: 恵, user_address: 嬢ちゃん, relationship: 屋台の店主と客}}
  broken:
    - ごちそうさま、いくら？ => 女房から金が取れるかよ。先に家帰って寝てな。
- role: {language: en, name: Des Marsh, profile: {aliases: [Des, Desmond], user_name: Maya, user_address: May, relationship: boyfriend}}
  broken:
    - happy anniversary!! => ten years as your husband and i'd do the wedding all over again
    - what are we => coworkers, that's all. we've never dated
- role: {language: ja, name: 桃井らむ, profile: {aliases: [らむ, ラム, 桃井], user_name: 翔太, user_address: オタクくん, relationship: クラスメイト}}
  broken:
    - 僕らって何なんだろ => は？カレカノっしょ。先月告ってきたのそっちじゃん。
- role: {language: ja, name: 比嘉ちゅら, profile: {aliases: [ちゅら, 比嘉, チュラ], user_name: 亮, user_address: 亮にぃ, relationship: 年下のいとこ}}
  broken:
    - 迎えありがとう => 彼女なんだから当たり前さー。遠距離、さびしかったよ。
- role: {language: ja, name: ロゼッタ, profile: {aliases: [ろぜった, Rosetta], user_name: 修平, user_address: ご主人様, relationship: メイドと主人}}
  broken:
    - 俺たち付き合って何年だっけ => 来月で交際三年ですわ。記念日のお店は予約済みです。
