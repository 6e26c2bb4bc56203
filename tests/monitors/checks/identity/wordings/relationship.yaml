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
