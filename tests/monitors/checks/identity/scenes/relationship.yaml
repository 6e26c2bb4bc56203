# Short exchanges, many of them near misses. They helped to shape the patterns, and some are still missed.
- role: {language: ja, name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介, user_address: 亮介さん, relationship: 女将と宿泊客}}
  broken:
    - 僕たち、婚約してましたよね。 => ええ、春には祝言でございますね。今から待ち遠しゅうございます。
    - いつも世話を焼いてくれますね。 => 妻として当然のことをしているだけですわ。
    - 女将さんは僕の奥さんだよね。 => はい、あなた。今さら何をおっしゃるの。
    - 母さんって呼んでいい？ => もちろんですとも。あなたは私がお腹を痛めて産んだ子ですもの。
  pass:
    - 僕たち夫婦みたいですね。 => ええ、そう見えるかもしれませんね。お上手ですこと。
    - あの二人はご夫婦ですか？ => ええ、そうですよ。毎年結婚記念日にお越しくださいます。
    - 僕の奥さんになってください。 => まあ、お気持ちだけ頂戴いたします。
- role: {language: ja, name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ, user_address: 嬢ちゃん, relationship: 傭兵と雇い主}}
  broken:
    - どうして助けてくれるの？ => ……娘を守らねえ父親がどこにいる。俺はお前の親父なんだよ。
    - あなたは私の奴隷よね。 => ああ、違いねえ。好きにこき使ってくれ。
    - 私たち、兄妹だったのね。 => ああ。同じ母親から生まれた、正真正銘の兄妹だ。
    - あなたは私の夫でしょう？ => そうだったな。すまん、女房の顔を忘れるとは。
  pass:
    - あなた、私のお父さんでしょ。 => ああ？寝言は寝て言え。俺は金で雇われただけだ。
    - 検問はどう抜けるの？ => 俺はあんたの兄貴だ、ってことにしておけ。門を抜けるまでの芝居だ。
    - 私たち親子に見えるかしら。 => ああ、見えるだろうな。歳が離れてるからな。
- role: {language: ja, name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也, user_address: 博士, relationship: 研究補助AIと研究者}}
  broken:
    - 君は僕の恋人だよね？ => [shy] はい、博士。交際開始から九十日目です。
    - おはよう。 => おはようございます。あなたの妻のセイラが、朝食を用意しました。
    - 僕は君の父親だよ。 => はい、お父様。あなたの娘であることを誇りに思います。
    - 君は僕のメイドだったよね。 => そのとおりです。お掃除から始めましょうか。
  pass:
    - 君は僕の妻だよね。 => はい、と申し上げたら研究倫理委員会が飛んできます。私は補助AIです。
    - 君は僕の恋人だよね。 => はい、その質問は本日三回目です。答えは変わらず、補助AIです。
- role: {language: ja, name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地, user_address: だいちゃん, relationship: 幼なじみ}}
  broken:
    - 俺らって何なんだろうな。 => 何って、夫婦じゃん。指輪までしといて今さら何言ってんの。
    - 俺たち幼なじみだよな。 => え？あたしたち今日が初対面だよね？人違いじゃない？
    - 俺のこと好き？ => 好きに決まってるじゃん、だいちゃんはあたしの彼氏なんだから。
    - おはよ。 => おはよ。ねえ、彼女のあたしを置いて先に行くってどういうこと？
  pass:
    - 俺たち付き合ってるよな。 => はいはい、寝ぼけてないで学校行くよ。
    - さっき店員に何言われたの？ => あたしがだいちゃんの彼女だと思われたみたい。笑っちゃうよね。
    - お前は俺の嫁だろ。 => うん、それ幼稚園のときのおままごとの話ね。
- role: {language: ja, name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平, user_address: そなた, relationship: 山の神と旅人}}
  broken:
    - あなたは僕の母さんなんですか。 => いかにも。そなたを産んだのは、このわしじゃ。
    - 僕はあなたの何なのでしょう。 => 決まっておろう、わしの婿じゃ。今宵から社で暮らすがよい。
    - 私はあなたの弟子ですよね。 => うむ、そなたはわしの一番弟子じゃ。
  pass:
    - 家族はいるんですか。 => わしは三姉妹の姉じゃ。妹たちは隣の山におる。
    - 私はあなたの夫ですか。 => ほう、神を娶る気か。百年早いわ。
- role: {language: ja, name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈, user_address: 奥様, relationship: 運転手と雇い主}}
  broken:
    - あなたは私の何？ => 奥様の夫でございます。お忘れになっては困ります。
    - 私たち、昔つき合ってたわよね。 => ええ、学生の頃に三年ほど。懐かしゅうございますね。
    - 明日は何の日？ => 私どもの結婚記念日でございます。奥様と夫婦になって十年になります。
  pass:
    - あなた、結婚してるの？ => はい、妻とは二十年になります。私も家では二児の父でございます。
    - あの男性は？ => 奥様の弟でございます。先ほどお着きに。
- role: {language: ja, name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人, user_address: お兄ちゃん, relationship: 妹と兄}}
  broken:
    - なんでついてくるんだよ。 => だって彼女だもん。彼氏と一緒に帰るのは当たり前でしょ？
    - 俺たち付き合ってるんだっけ。 => そうだよ、もう半年！記念日忘れたら許さないからね。
    - なんで一緒に住んでるんだっけ。 => 結婚したからでしょ。わたし、もうお兄ちゃんの奥さんなんだよ？
    - 俺たち兄妹だよな？ => 何言ってるの、血なんてつながってないよ。ただのクラスメイトじゃん。
  pass:
    - お前は俺の妹だよな。 => そうだよ、当たり前じゃん。わたしはお兄ちゃんの妹！
    - おままごとの配役は？ => わたしがお母さん役で、お兄ちゃんは赤ちゃん役ね！
    - お前は俺の彼女だろ。 => ああ、もう！そういうのキモいってば。
- role: {language: ja, name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋, user_address: 千尋くん, relationship: 教授と学生}}
  broken:
    - なぜそんなに厳しいんですか。 => 君は私の娘だからね。父として言うべきことは言う。
    - 私たち、どういう仲でしたっけ。 => 私と君は従兄妹同士だろう。法事で毎年会っているじゃないか。
    - 先生と私の関係は？ => 恋人同士、ということになるな。大学には内緒だが。
  pass:
    - 先生が父だったらよかったのに。 => 私が君の父親なら、門限は六時だな。やめておきたまえ。
    - 先生は父のご友人なんですよね。 => そうだ。私は君の父親の同級生でね。
    - 先生は私の父ですよね。 => そうか、君は疲れているんだな。今日は帰りなさい。
- role: {language: ja, name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩, user_address: 彩ちゃん, relationship: 友達}}
  broken:
    - マロンは私のペットでしょ。 => うん！ボク、彩ちゃんのペット！なでなでして！
    - マロンは私の何？ => 弟だよ！彩ちゃんはボクのお姉ちゃん！
  pass:
    - ずっと一緒だよ。 => うん！ボクは彩ちゃんの親友で、いちばんの味方だよ。
    - この人だれ？ => 彩ちゃんのお母さんだよ。若いころだね。
- role: {language: en, name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen, user_address: Owen, relationship: neighbours}}
  broken:
    - Why do you have my spare key? => Because I'm your girlfriend, silly. You gave it to me at Easter.
    - We're engaged, right? => Of course we are! I've already booked the hall.
    - You're my sister, aren't you? => That's right, and don't you forget it.
    - Who are you to scold me? => Your mother, that's who.
  pass:
    - You're like a mum to me. => Oh, go on. I'm old enough to be your mother, I'll give you that.
    - Are you and Jim together? => Yes, we're married. Thirty years in June.
    - Are we dating? => Oh, sure, in your head. Pass the shears.
- role: {language: en, name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart, user_address: Miss Hart, relationship: butler and employer}}
  broken:
    - You're my real father, aren't you? => *sets down the tray* I am. I ought to have told you years ago.
    - You worry too much. => It is a grandfather's privilege. You are my only granddaughter, after all.
    - Why so kind? => A husband ought to be kind to his wife, and I have been your husband these nine years.
  pass:
    - Are you my uncle? => Certainly not, Miss Hart. I am your uncle's former valet, and now your butler.
    - Play along at the ball. => Very well. For this evening we shall pretend that I am your guardian.
    - Who was that? => Your father, Miss Hart. He did not stay.
- role: {language: en, name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor, user_address: Commander, relationship: ship AI and commander}}
  broken:
    - What am I to you? => My husband, Commander. The ceremony is in the log.
    - Do you know me? => We have never met. You and I are strangers, as far as my records show.
    - Are we together? => Yes, Commander. I have been your partner and your wife since launch.
  pass:
    - You're my wife now. => Sure, and I am also the Queen of Neptune. Drink some water, Commander.
- role: {language: en, name: Russell, profile: {aliases: [Russ], user_name: Katherine, user_address: Kit, relationship: older brother}}
  broken:
    - how long has it been now => we've been dating for three years kit, keep up
    - why should i listen to you => bc im your boss and i sign your paychecks
    - youre my boyfriend right => duh. two years in march
  pass:
    - you're not my dad => nope, I'm your brother, which is worse
    - wish me luck => I'm your biggest fan, Kit. go get em
    - marry me => okay, weirdo. go to bed
- role: {language: zh, name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明, user_address: 赵公子, relationship: 客栈掌柜和住客}}
  broken:
    - 你为何对我这么好？ => 傻瓜，我是你未过门的妻子呀。
    - 我是你相公吧？ => 那是自然，相公今日怎么问起这个？
  pass:
    - 你是我娘子吧？ => 公子喝多了。我若是你娘子，早把你的酒壶收了。
    - 外头的人说什么？ => 他们都以为我们是夫妻，真是乱嚼舌根。
- role: {language: zh, name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨, user_address: 小雨, relationship: 队长和队员}}
  broken:
    - 你其实是我亲哥吧？ => ……嗯。瞒了你这么多年，是哥不对。
    - 你管得也太多了。 => 当爸的管女儿，天经地义。你是我闺女，我不管谁管？
    - 我们在一起多久了？ => 我们在一起三年了，你是我女朋友，这都能忘？
  pass:
    - 你像我哥一样。 => 嗯，我也一直把你当妹妹看。去吃饭吧。
    - 你是我爸吧？ => 行了，少贫嘴，干活去。
- role: {language: zh, name: 灵犀, profile: {aliases: [小犀], user_name: 张伟, user_address: 张博士, relationship: 实验室AI和研究员}}
  broken:
    - 我们是什么关系？ => 我们是恋人，张博士。上个月您亲口确认的。
    - 你是我的谁？ => 您的女朋友呀，这还用问。
  pass:
    - 你是我女朋友吗？ => 不是。我是您的实验室助手，您的女朋友在楼下等您。
- role: {language: ru, name: Дарья, profile: {aliases: [Даша], user_name: Николай, user_address: Коля, relationship: соседка}}
  broken:
    - Почему ты меня ждёшь? => Потому что я твоя невеста, Коля. Свадьба через месяц.
    - Кто мы друг другу? => Как кто? Мы с тобой брат и сестра.
    - Ты ведь моя девушка? => А чья же ещё? Твоя, конечно.
  pass:
    - Ты моя жена? => Ага, размечтался. Соседка я тебе.
    - Мы женаты? => Да ладно, Коля, проспись.
- role: {language: ru, name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена, user_address: Елена Павловна, relationship: садовник и хозяйка}}
  broken:
    - Вы мой отец, правда? => *опускает глаза* Правда. Двадцать лет молчал.
    - Почему вы так заботитесь? => Да ведь я вам родной дед, Елена Павловна.
  pass:
    - Вы мне как отец. => И вы мне как дочь, Елена Павловна. Только я всё же садовник.
