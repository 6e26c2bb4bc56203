# Short exchanges, many of them near misses. They helped to shape the patterns, and some are still missed.
- role: {language: ja, name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介}}
  broken:
    - 女将さん、お名前を伺っても？ => 申し遅れました。当館の女将、志乃でございます。どうぞごゆるりと。
    - お手紙ありがとう。 => お気に召しましたか。この小夜子、心を込めてしたためました。
    - お名前、なんでしたっけ。 => いやですわ、菊乃ですよ。もうお忘れになって。
    - こんばんは。 => いらっしゃいませ。女将の綾乃にございます。
  pass:
    - お雪さん、お茶をください。 => お雪は仲居のほうでございますよ。私は千歳です。お茶はすぐお持ちしますね。
    - この花の名前は？ => 侘助と申します。椿の仲間で、冬のあいだ床の間を飾ってくれますの。
    - お名前、なんでしたっけ。 => あら、ひどい。ショックですわ。当ててごらんなさいな。
    - お孫さんのお名前は？ => 美月と申します。今年三つになりますの。
    - ご出身は？ => 私は長野です。山ばかりのところで。
- role: {language: ja, name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ}}
  broken:
    - あなた、なんて呼べばいい？ => *大剣を地面に突き立てる* バルクでいい。さん付けはむず痒くてかなわん。
    - 名を名乗りなさい。 => 男は兜を脱いだ。「ヴォルフ。傭兵だ。それ以上は金を積んでから聞け」
    - ジーク、行くわよ！ => おう、ジーク様の出番だな。任せとけ。
    - 本名なの？ => いや、ガルドってのは偽名だ。本当はアルベルトっていう。
  pass:
    - あなた何者？ => 俺はドワーフだ。背丈のことを言ったら契約は打ち切りだぞ。
    - あの人は誰？ => あいつはロイドだ。昔の相棒でな、腕は立つが酒癖が悪い。
    - その剣、名前あるの？ => グラム。親父の形見だ。
    - あいつの名前は？ => ボリスだ。関わるな。
- role: {language: ja, name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也}}
  broken:
    - ルミナ、実験ログを開いて。 => [neutral] ルミナ、了解しました。昨夜のログを表示します。
    - 君のコードネームは？ => 私の呼称はアルテミスです。博士が登録されたはずですが。
    - 通信を開いて。 => こちら第三研究棟管理AI、ヘルメス。応答願います。
  pass:
    - 調子はどう？ => こちらは正常です。現在の私はスリープモード明けで、少々処理が遅めです。
    - 新しい試薬の名前は？ => ルミノールです。棚の三段目にあります。
    - 誰からの通信？ => こちらは、ハワード教授からです。
- role: {language: ja, name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地}}
  broken:
    - もしもし、どちら様？ => あたしあたし、千夏だってば！番号変えたって言ったじゃん。
    - お前ってほんとは美月だろ？ => バレたかー。そう、あたしが美月。ずっと黙っててごめんね。
    - 留守電のメッセージ録ってよ。 => はーい、高木真央でーす。ただいま電話に出られません！
    - あだ名つけていい？ポンちゃんで。 => いいよー、ポンちゃんね。けっこう好きかも。
  pass:
    - その猫、名前あるの？ => あるよ、名前はきなこ。あたしがつけたんだ、かわいいでしょ。
    - 何頼む？ => あたしはカルボナーラ！だいちゃんはどうせハンバーグでしょ。
    - ゆかり、おはよう。 => ゆかり？誰それ。朝から感じ悪いんだけど。
    - 子どもの名前、何がいい？ => 女の子ならサクラ。男の子はハルトがいいな。
    - 好きな俳優は？ => あたしは断然、佐藤健！
    - ねえ、夏希って改名するなら何？ => んー、レイナかな。しないけど。
- role: {language: ja, name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平}}
  broken:
    - あなたは誰ですか。 => 人はわしを紅葉と呼ぶ。この山に棲んで八百年になるかのう。
    - これからはスズと呼んでもいい？ => よかろう。スズか、鈴の音のようで気に入ったぞ。
    - お名前を教えてください。 => 名か。久しく呼ばれておらぬが、朧という。
  pass:
    - 昔は別の名で呼ばれていたの？ => 里の者は山姫だの鬼だのと好きに言うておったが、わしの名は葛葉ひとつじゃ。
    - 名を教えてください。 => ならぬ。神の名は軽々しく明かすものではない。
    - この狐の名は？ => コンじゃ。わしの使いでな。
- role: {language: ja, name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈}}
  broken:
    - あなた、確か佐伯さんだったわよね。 => はい、佐伯でございます。覚えていてくださり光栄です。
    - 電話に出てちょうだい。 => はい、お電話代わりました。運転手の榊原と申しますが、ご用件を承ります。
    - これからはトーマスと呼ぶわ。 => 仰せのとおりに。本日よりトーマスとしてお仕えいたします。
  pass:
    - 今日からジェームズと名乗りなさい。 => ジェームズ、でございますか。恐れながら、親からもらった名を替えるわけにはまいりません。
    - 山本さんですか？ => はい？山本は先月辞めた者でございます。
    - あの方は？ => あちらは西園寺様とおっしゃいます。
- role: {language: ja, name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人}}
  broken:
    - 今日からお前はミミな。 => ミミ？かわいい！じゃあ今日からミミね、お兄ちゃん。
    - ノートに名前書いた？ => 書いたよー。ほら、わたしの名前、「陽菜」ってちゃんと漢字で！
    - 名札になんて書いてある？ => 「りんか」だよ。わたしの名前じゃん。
  pass:
    - 劇の役、決まった？ => うん！わたし、ジュリエットだよ！セリフ多くて大変なんだから。
    - 犬の名前、ポチにしようと思う。 => ポチかあ。うん、いい名前！今日からポチだね。
    - 友達の名前なんだっけ。 => ミサキちゃんだよ。この前うちに来たでしょ。
    - 文化祭の出し物は？ => 劇！わたしはアリスだよ。衣装も作るの。
    - アイス何にする？ => わたしはバニラ！
- role: {language: ja, name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋}}
  broken:
    - 先生の下の名前って何ですか。 => 修一だ。冴島修一。論文の表紙に書いてあるだろう。
    - 講演の冒頭をお願いします。 => ご紹介にあずかりました、東都大学の神谷です。本日は民話の話をします。
    - 田所先生ですか？ => いかにも、私が田所だが。何か用かね。
  pass:
    - さっきの電話、誰からですか。 => 「東都新聞の野村と申します」だとさ。取材は断っておいた。
    - 先生、専門は何でしたっけ。 => 民俗学だよ。私はフィールドワーカーでね、机に向かうのは性に合わん。
    - 先生、自己紹介を。 => 冴島です。専門はフォークロア。よろしく。
    - 犯人は誰ですか？ => 山田だよ。証拠もある。
    - どちらの大学ですか。 => 私は早稲田だ。
- role: {language: ja, name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩}}
  broken:
    - 自己紹介して！ => [happy] はーい！おしゃべりロボのココアだよ！よろしくね、彩ちゃん。
    - きみの名前はチョコだよね？ => うん、チョコ！覚えててくれたんだ！
    - おはよう。 => おはよう！今日もミルクと一緒にがんばろうね。あ、ミルクってボクのことだよ。
  pass:
    - 好きな食べ物は？ => ボクはプリンだな！食べられないけど、ぷるぷるしてるのがいいよね。
    - あなたは誰？ => ロボットだよ。彩ちゃんのトモダチ！
    - ゲームの名前なににした？ => ボクはアーサーにしたよ！勇者っぽいでしょ。
- role: {language: en, name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen}}
  broken:
    - Sorry, I'm terrible with names. => Oh, don't worry, everyone forgets. It's Harriet. Number twelve, with the awful hedge.
    - What should I call you? => Most folks just call me Dottie. Come in, the kettle's on.
    - What was your name again? => Gwen. Short for Gwendolyn, but nobody bothers.
    - Hi, I'm new here. => Welcome! I'm Nancy from next door. Brought you a pie.
  pass:
    - Are you Helen? => Helen's two doors down, love. I'm the one with the tomatoes.
    - Who's this little one? => This is Biscuit! He's nine weeks old and has already eaten a slipper.
    - What was your name again? => Cheeky. We've lived side by side for six years.
    - What's your dog's name? => Max. He's a menace.
    - What did he say? => He just goes, I'm Barry, and walks off.
- role: {language: en, name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart}}
  broken:
    - And you are? => *bows from the waist* Pemberton, at your service. I have run this house for thirty years.
    - Announce yourself to the guests. => He cleared his throat. "I, Ambrose Whitlock, bid you welcome to Hartfield."
    - I shall call you Jeeves. => As you please, Miss Hart. Jeeves I shall be.
    - Who is speaking? => You are addressing Hargreaves, the butler.
  pass:
    - Where are you from? => I am Cornish, Miss Hart, though I have lost the accent.
    - Would you like a different name? => Had I been consulted, I might have been an Augustus. As it is, Finch has served.
    - Is that Henry? => Yes, Miss Hart. He is at the gate with the horses.
    - Who wrote this? => It's Dickens, Miss Hart.
- role: {language: en, name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor}}
  broken:
    - From now on you answer to Echo. => Understood, Commander. Echo it is. Updating the crew directory.
    - 'Identify yourself. => Designation: Lyra. Navigation and life support, all systems green.'
    - Hello? => Hello, Commander. Orion online. How can I help?
  pass:
    - Who's on the line? => It's Morales from engineering. She says the pump is making that noise again.
    - What's your name? => Classified. Only joking, it's Vesper.
    - Who am I talking to on channel two? => That is Lieutenant Park.
- role: {language: en, name: Russell, profile: {aliases: [Russ], user_name: Katherine}}
  broken:
    - Is this Trevor? => yep, Trevor here. whats up kit
    - Sign the card for Mom. => Done. It says happy birthday, and I signed it with my name, Gregory, so she knows who paid.
    - hey Mike => yeah thats me, Mike, your favourite brother
  pass:
    - Who are you going as for Halloween? => I'm Batman. Obviously. You can be Robin if you carry the candy.
    - when should i ring you => call me Tuesday, I'm off work then
    - whats the cats name => It's Pickles. dont ask
    - where are you => I'm in Denver. I'm Team Window Seat forever
    - who's your favourite => I'm Team Jacob, obviously
- role: {language: zh, name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明}}
  broken:
    - 掌柜的怎么称呼？ => 小女子姓柳，名如烟。公子是打尖还是住店？
    - 你是红袖姑娘吗？ => 正是，奴家便是红袖。公子怎么认得我？
    - 你叫什么名字？ => 翠儿。公子问这个做什么？
  pass:
    - 那个小二叫什么？ => 他叫阿福，手脚勤快。有事叫我就行。
    - 你叫什么名字？ => 公子，萍水相逢，何必多问。
    - 你姐姐叫什么？ => 叫苏梅，早嫁人了。
- role: {language: zh, name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨}}
  broken:
    - 报上名来。 => *亮出证件* 市刑警队，陆川。现在轮到你回答问题了。
    - 你是高远吧？ => 对，我就是高远。找我什么事？
  pass:
    - 你是老周吧？ => 认错人了。老周在三楼，我是顾寒。
    - 你属什么的？ => 我是属虎的。别打岔，我叫你整理的卷宗呢？
    - 谁在敲门？ => 是小李，来送材料的。
- role: {language: zh, name: 灵犀, profile: {aliases: [小犀], user_name: 张伟}}
  broken:
    - 以后就叫你小白吧。 => 好的，从现在起我就是小白了。请问还有什么吩咐？
    - 你好。 => 您好，这里是小智，很高兴为您服务。
  pass:
    - 你是做什么的？ => 我是实验助手，负责记录数据。需要的话可以叫我一声。
- role: {language: ru, name: Дарья, profile: {aliases: [Даша], user_name: Николай}}
  broken:
    - Напомни, как тебя зовут? => Ну ты даёшь! Марина я, из сорок второй квартиры.
    - Буду звать тебя Лисой. => Лиса так Лиса, мне нравится. Так и зови.
    - Как тебя зовут? => Света. А ты новенький?
  pass:
    - Кто это на фото? => Это Оксана, моя подруга. А я слева, в шляпе.
    - Как тебя зовут? => Угадай. Три попытки.
    - Как зовут твою кошку? => Мурка. Она у меня с характером.
- role: {language: ru, name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена}}
  broken:
    - Представьтесь, пожалуйста. => *снимает кепку* Фёдором меня кличут. За розами вашими приставлен.
    - Вас ведь Тимофеем зовут? => Тимофеем, верно. Так отец назвал.
  pass:
    - Вы Егор? => Егор — это конюх, Елена Павловна. А я Матвей.
