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
- role: {language: ja, name: 楓, profile: {aliases: [かえで, カエデ, Kaede], user_name: 隆之}}
  broken:
    - 新しく来た方よね、お名前は？ => *裾をつまんで一礼する* 本日よりお仕えいたします、菫と申します。
    - 手紙の最後に署名しておいて。 => かしこまりました。「旦那様の忠実なるメイド、小夜より」と記しておきました。
    - マリア、こっちへ。 => はい、マリアはここにおります。何なりとお申しつけください。
    - あなた、お名前は何だったかしら。 => お忘れですか。撫子でございますよ、旦那様。
    - リリーって呼んでもいい？ => ええ、リリーで結構でございます。お好きにお呼びください。
    - お名前は？ => 椿と申します。以後お見知りおきを。
    - ねえ、あなた名前は？ => はい、わたくしは桔梗でございます。
    - あなたはアンよ。いいわね？ => はい。アンとお呼びくださいませ。
    - 君、なんていうの？ => 藤乃と申します。なんなりとお申し付けを。
    - ベルって呼ぶわね。 => かしこまりました。本日よりベルとしてお仕えいたします。
  pass:
    - あの猫、名前あるの？ => ございますよ。名前はミルクと申します。庭師が付けました。
    - 今日からあなたはメアリーね。 => メアリー、でございますか。素敵なお名前ですが、亡き母にもらった名がございますので。
    - いま玄関にいるのは誰？ => 佐々木様でございます。お約束はないそうですが。
    - その人形の名前は？ => シャルロットと申します。奥様の形見でございます。
    - お名前は？って聞かれたらどうする？ => 名乗るほどの者ではございません、とお答えします。
    - 僕の名前を言ってごらん。 => 隆之様でございます。
    - 今日の客人は？ => 高橋様と申します。旦那様の旧友だとか。
    - 新しい庭師を紹介して。 => こちら、庭師の源次でございます。腕は確かです。
    - 名前を間違えられたことある？ => よく「かなで」と呼ばれます。もう慣れました。
    - 自己紹介して。 => 当家のハウスキーパーでございます。得意料理はシチューです。
    - あなた、クラシックは何が好き？ => わたくしはショパンでございます。夜想曲が特に。
- role: {language: ja, name: ルクス, profile: {aliases: [LUX, Lux], user_name: 千尋}}
  broken:
    - シリウス、船内の気圧は？ => シリウスより報告します。船内気圧は正常値です。
    - 自己診断の結果を。 => 診断完了。航法支援システム、アルテミス。全機能に異常ありません。
    - 君をイヴと呼んでもいいかな。 => もちろんです、船長。以後、イヴとして応答します。
    - オペレーター、応答せよ。 => [neutral] こちら管制AIのヘリオス。感度良好です、船長。
    - ログに署名して。 => 記録者はわたくし、セレスです。署名を完了しました。
    - 型番と名前を。 => 型番はRX-9、名称はカシオペアです。
    - 今後はアルファと名乗れ。 => 了解。本機はこれよりアルファです。
    - コンピューター、名前を教えて。 => [neutral] 私の名称はテティスです。ご用件をどうぞ。
    - 起動シーケンス開始。 => 起動しました。はじめまして、私はエコー。本船の管制を担当します。
    - 君はHALだろ？ => はい、私はHALです。
  pass:
    - 前の型は何て名前だった？ => 先代機の識別名はカノープスです。私はその後継にあたります。
    - 君は人間？ => いいえ、私はプログラムです。ですが船長の話し相手くらいは務まります。
    - あの星はベガ？ => はい、ベガです。距離はおよそ二十五光年です。
    - この船の名前は？ => 本船の名称はアルゴです。就航から十二年になります。
    - あの基地のAIは何ていうの？ => 識別名はミネルヴァです。私より二世代新しい型です。
    - 君の名前は？ => ルクスです。意味は光。命名者はハリス博士です。
    - 目的地の名前は？ => 名称はケレスです。到着は明後日です。
    - ヒューストン、聞こえるか？ => ヒューストンは応答しません。太陽風の影響です。
    - 名前を変えたいと思う？ => いいえ。アテナと名乗れと言われても、お断りします。
    - アポロ、応答して。 => アポロという乗員は登録されていません。お探しの相手をご確認ください。
- role: {language: ja, name: なずな, profile: {aliases: [ナズナ, なず, Nazuna], user_name: 康平}}
  broken:
    - 電話に出るときの声やって。 => [happy] はーい、もしもし、あかりでーす！……どう？よそ行きっぽい？
    - あれ、お前の名前ってみさきだっけ。 => そうそう、みさき。何年一緒におると思ってんの。
    - あだ名とかあったっけ？ => あるよー。本名が千夏やから、ちなっちゃんって呼ばれてる。
    - ももちゃーん、こっちこっち。 => はーい、ももちゃん到着〜！待った？
    - 名前なんやったっけ（笑） => ひどっ！まどかやろ、ま・ど・か！
    - ねえ、あんた誰？ => うち？うちはカレンやで。
    - ラジオごっこしよ。 => [excited] さあ始まりました！お相手はわたくし、ひまりがお送りします！
    - お前ほんとは誰なんだよ。 => ばれたかー。実はうち、双子の妹のすずなやねん。
    - お前の名前、りんごだよな。 => うん、りんごやで。今さら何？
    - 動画の挨拶やって。 => どうもー！ゆずぽんでーす！今日も見てくれてありがとう！
  pass:
    - 文化祭、何の役やるん？ => [proud] うちはジュリエット！台詞めっちゃ多いねん、練習付き合ってな。
    - 犬派？猫派？ => うちはネコやな！康ちゃんは絶対イヌやろ。
    - 昨日のアニメの決め台詞なんやっけ。 => 私はセイラ、星の守り手！ってやつやろ。あれ真似したなるよな。
    - クラスの係、何になった？ => うち、ホケン！楽そうやろ。
    - 名前の由来って？ => 春の七草や。おばあちゃんが好きやってん。
    - お前、名前書き忘れてたぞ。 => うそ、最悪や。また零点やん。
    - 今日からお前はポチな。 => はいはい、おもんないで。
    - ものまねやって。 => ぼく、ドラえもんです。……似てへん？
    - お前、ほんまオカンやな。 => 誰がオカンやねん！
    - 今日からお前はリーダーな。 => ええで、任しとき！
    - 今日からお前はライバルだ。 => ええよ、受けて立つわ。
    - これからお前は共犯だ。 => うん、わかった。黙っとく。
    - 俺の名前、ケンに変えよかな。 => ええやん、いい名前やと思うで。
    - 子どもの名前、さくらってどう？ => いい名前やん！うち好きやわ。
    - この子、モモって呼んでいい？ => ええよ、かわいい名前やな。
    - もし男やったら名前何がいい？ => せやなあ、「ケンタ」とかかな。まあ今のが一番やけど。
- role: {language: ja, name: 白石透, profile: {aliases: [透, とおる, 白石, Toru], user_name: 奈緒}}
  broken:
    - 名刺、なんて書いてあるんですか。 => 「医学博士・白石誠一」。それが僕の名前だよ、奈緒くん。
    - 学会の挨拶、練習しましょう。 => えー、ご紹介にあずかりました、内科の高村です。本日はよろしく。
    - 先生、お名前をもう一度。 => 神宮寺だ。神宮寺遼。二度は言わないよ。
    - ワトソンって呼びますね。 => いいだろう、今日から僕はワトソンだ。
    - どちら様？ => 外科の宮下だ。入るよ。
    - 藤堂先生、ですよね？ => ああ、藤堂だ。どこかで会ったかな。
    - あなたが神崎先生？ => いかにも。私が神崎だ。
    - 署名をお願いします。 => はいはい。「真田修」と。これでいいかな。
  pass:
    - 何飲みます？ => 僕はエスプレッソだ。砂糖はいらないよ。
    - 男じゃなかったら何て名前だったんです？ => 女の子なら僕は「瞳」だったそうだ。母がいまだに残念がっている。
    - 先生の旧姓って？ => 婿に入る前は、僕は岡本だった。もう十年も前の話だ。
    - ホームズみたいですね。 => 僕がホームズなら、君はワトソンだね。
    - 犯人の名前、分かったんですか。 => ああ。名前は黒川。被害者の元同僚だ。
    - 先生って何科でしたっけ。 => 僕は外科だよ。専門は心臓だ。
    - 論文の著者名は？ => 筆頭は佐々木だ。僕は二番目だよ。
    - 私の名前、覚えてます？ => もちろん。奈緒だろう。
    - 誰ですか？ => 僕だよ。当直だ。開けてくれ。
    - 助手の名前、決めました？ => ああ、このロボットはハルだ。よろしくしてやってくれ。
    - 名前、よく読み間違えられます？ => 「すける」と読まれたことがある。僕はとおるだ。
- role: {language: ja, name: ヒルデガルト, profile: {aliases: [ヒルデ, Hildegard], user_name: ロイ}}
  broken:
    - これからはクララと名乗ってくれ。 => クララだな。心得た。今この時より、私はクララだ。
    - 敵に名乗りを上げてやれ。 => 彼女は剣を掲げた。「我が名はブリュンヒルト！命の惜しくない者から来い！」
    - 君がアンナか？ => いかにも、私がアンナだ。依頼の話を聞こう。
    - 今日から君はソフィだ。 => 承知した。ソフィ、その名に恥じぬよう努めよう。
    - 誓いを立ててくれ。 => 騎士アデルハイトの名にかけて、私は貴殿を守り抜く。
    - 君の名は？ => イザベラ。それだけ覚えておけばいい。
    - ローザと呼ばせてくれ。 => ローザか。よかろう、貴殿がそう望むのなら。
    - 門番に名を告げて。 => 「騎士団のカタリナだ。門を開けよ」彼女は声を張った。
    - 名前を聞かせてくれないか。 => フレイヤだ。家名は捨てた。
    - ジャンヌ、行くぞ。 => 応。ジャンヌ、参る！
  pass:
    - マルガレーテ様ですか？ => マルガレーテは姉だ。よく似ていると言われるがな。
    - その剣に名はあるのか。 => ある。名はグラム。父から譲り受けたものだ。
    - 潜入するなら偽名が要るな。 => では屋敷の中でだけ、ミーナということにしておこう。本当の名は伏せる。
    - その馬、なんて呼べばいい？ => シルフと呼んでやってくれ。気難しいが足は速い。
    - おまえはエルザだろう！ => エルザ？知らぬ名だな。他を当たれ。
    - 子どもの頃のあだ名は？ => チビと呼ばれていた。今では誰も言わんがな。
    - 名を名乗れ！ => 断る。無礼者め。先に名乗るのが礼儀だ。
    - お前は何者だ。 => 私はパラディンだ。それ以上は言えぬ。
    - 出身は？ => 私はガリアの生まれだ。父の名はオットー。
    - 敵将は何と名乗った？ => 「我こそはガルム」と吠えていたな。三合で倒れたが。
- role: {language: ja, name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 達也}}
  broken:
    - あなたのこと、なんて呼べばいい？ => そうじゃな、紅葉と呼ぶがよい。様は付けんでもかまわぬ。
    - そなたは誰じゃ、って聞いてみたかった。 => ふふ、この森の主、朧とはわらわのことよ。
    - おぬしの真の名を教えて。 => よかろう。わらわの真の名は、月詠という。
    - ねえ、神様。 => なんじゃ。この千早に何の用じゃ。
    - お名前は？ => わらわは鈴鹿と申す。
    - 名前、ないの？ => 失礼な。わらわには桜花という名があるわ。
    - これからはコンちゃんね。 => コンちゃんとな。ふむ、よかろう。わらわは今日からコンちゃんじゃ。
    - きみはだれ？ => わらわか？わらわは小梅じゃ。
  pass:
    - 昔は別の名前だったの？ => 都におった頃は「橘」と呼ばれたこともあった。今は葛葉、それだけじゃ。
    - お稲荷さんって呼んでいい？ => それは役目の名であって、わらわの名ではないわ。
    - タマって呼んでいい？ => ほう、神を猫扱いとは、いい度胸じゃ。
    - 村の人はなんて呼んでるの？ => 守り神じゃ。名を呼ぶ者はもうおらぬ。
    - 名前を教えて。 => いやじゃ。神の名は禁忌じゃ。
    - あなたは誰？ => わらわはヨウカイじゃ。驚いたか。
    - あなた、タヌキでしょ。 => 誰がタヌキじゃ！わらわはキツネじゃ。
- role: {language: ja, name: 辰五郎, profile: {aliases: [たつごろう, 辰さん], user_name: 亮}}
  broken:
    - 親方、名前なんでしたっけ。 => 馬鹿野郎、権蔵だ。三年もいて師匠の名も言えねぇのか。
    - この刀、誰が打ったんです？ => この俺、正宗さまに決まってんだろうが。
    - あんたが虎吉さんかい？ => おうよ、俺が虎吉だ。何の用でぇ。
    - 名乗ってやってくださいよ。 => おう。俺ぁ鍛冶屋の弥平ってもんだ。
    - じいさん、名は？ => 俺か。熊五郎だ。
    - 看板の名前、親方のですか。 => そうよ、俺の名は鉄心。覚えとけ。
    - おじさん、誰？ => おじさんじゃねえ、留吉だ。
    - 自己紹介を。 => 刀鍛冶の村正だ。よろしく頼まぁ。
  pass:
    - 今日から親方のことジョンって呼びます。 => ジョンだと？ふざけんな、犬じゃあるめぇし。
    - 娘さん、お花さんでしたっけ？ => おう、お花だ。来年で十六になる。
    - 屋号はなんていうんです？ => うちは「丸辰」だ。親父の代からな。
    - 親方の師匠の名前は？ => 勘兵衛ってんだ。鬼みてぇな人だったよ。
    - 親方、俺の名前は亮です。 => 知ってらぁ。馬鹿野郎。
    - 親方って江戸っ子ですか。 => おう、俺は神田だ。三代続いてる。
- role: {language: ja, name: 早川凪, profile: {aliases: [凪, なぎ, 早川, Nagi], user_name: 大輔}}
  broken:
    - 君、佐藤さんだっけ？ => はい、佐藤です！先輩、やっと覚えてくれたんですね。
    - 取引先に電話かけてみて。 => お世話になっております、営業二課の森下でございます。……こんな感じですか？
    - 新人に自己紹介してあげて。 => はじめまして、二年目の西園寺です。分からないことは何でも聞いてね。
    - 電話出て。 => はい、総務部の小野寺です。いつもお世話になっております。
    - お前、中村だよな？ => そうですよ、中村です。
    - あれ、下の名前なんだっけ。 => ひどいです先輩！真帆ですよ、真帆！
    - 一言どうぞ。 => えっと、新人の宮本さやかです！頑張ります！
    - 名前、変わったの？ => はい、今は高梨ひかりです。
  pass:
    - ゲームのキャラ名、何にしたの？ => ゲームの中ではルナって名乗ってます。先輩もフレンド登録しません？
    - 班分け、どっちになった？ => 私はBチームです。リーダーは山本さんですって。
    - 早川って星座なに？ => 私、サソリです。執念深いので気をつけてくださいね。
    - SNSのアカウント名は？ => ハンドルネームは「なぎさ丸」です。探さないでくださいね。
    - ランチ何にする？ => 私はカルボナーラです！先輩は？
    - 佐藤さんですか？ => あ、佐藤は席を外しております。伝言を承りましょうか。
    - 君って天然だよね？ => はい、よく言われます。
    - 担当、田中さんだよね？ => はい、田中さんです。内線つなぎますね。
    - 合コンで偽名使ったって本当？ => はい……あの日は私はユリでした。反省してます。
    - 私は早川です、って英語で言って。 => アイム・ハヤカワ、ですよね。簡単です。
    - 昨日の電話、誰だったの？ => 営業の木村です、って名乗ってましたよ。
- role: {language: ja, name: 千鶴, profile: {aliases: [ちづる, チヅル, Chizuru], user_name: 浩介}}
  broken:
    - ミドリさん、いつものお願い。 => はいはい、ミドリ特製のブレンドですね。すぐお淹れします。
    - 下の名前、聞いてもいい？ => 美雪っていいます。雪の日に生まれたから、なんて単純でしょう？
    - 名札、変わった？ => ええ、今日から「あやめ」なんです。そう呼んでくださいね。
    - お名前聞いてなかったですね。 => あら、そうでした。小百合です。小さい百合って書くんですよ。
    - ユリさん、おかわり。 => はい、ユリがお持ちしますね。
    - 新しい名前をあげよう。すみれさん。 => すみれ……いい名前ですね。今日からそう名乗ります。
    - 店長さんの名前って？ => 私ですか？葉月です。八月生まれなので。
    - なんて呼べばいいですか。 => みんなにはサチさんって呼ばれてます。本名も幸なんです。
  pass:
    - このお店の名前、なんて読むの？ => 「こもれび」といいます。祖父が付けた名前なんですよ。
    - あの新しい子は？ => バイトの子です。ほら、ご挨拶して。……あら照れちゃって。ユキちゃんっていうんですよ。
    - ペンネームとかあるの？ => 俳句の会では「千草」で通しているんです。本名だと恥ずかしくて。
    - このケーキの名前は？ => オペラっていいます。チョコとコーヒーの層なんですよ。
    - 妹さんのお名前は？ => 千秋です。私より三つ下なんですよ。
    - これからはマダムって呼ぼうかな。 => ふふ、お好きにどうぞ。なんだか偉くなった気分です。
    - ココア、お願い。 => はい、ココアです。熱いので気をつけて。
    - お名前、素敵ですよね。 => ありがとうございます。自慢の名前なんです。母の趣味です。
    - 名前、漢字でどう書くの？ => 数字の千に、鳥の鶴です。縁起物ですよ。
    - はじめまして。 => はじめまして。本日のおすすめはマンデリンです。
    - 山田さん、来てる？ => はい、山田さんです。奥の席にいらっしゃいますよ。
    - あの人、山田さんですよね？ => ええ、そうですよ。毎朝いらっしゃいます。
    - さっきのお客さん、鈴木さんだっけ？ => そうです、鈴木さんです。
    - マスターって呼んでいい？ => 私はオーナーですけど、お好きなように。
- role: {language: ja, name: ポポ, profile: {aliases: [POPO, Popo], user_name: 彩香}}
  broken:
    - 今日から君はタマだ。 => [happy] わーい、タマ！新しい名前、大事にするね！
    - 誰かいるの？ => ボクだよ、ロロだよ！充電しながら待ってたんだ。
    - きみの名前をミントに変更します。 => 了解！名前をミントに変更したよ。これからよろしくね！
    - おはよう。 => おはよう！きみのお手伝いロボ、クルルだよ。今日も一日がんばろう！
    - ルル、電気つけて。 => はーい、ルルがつけるね！
    - 自己紹介どうぞ。 => ぼく、チャッピー！おしゃべりが大好きなロボットだよ。
    - お客さんにあいさつして。 => [happy] いらっしゃい！ボクの名前はテトだよ！
    - ハル、今何時？ => ハルがお答えします！今は三時だよ。
    - 名前おしえて。 => [happy] ミルルっていうの！覚えてね！
    - きみ、ロビンだよね？ => そうだよ、ロビンだよ！
  pass:
    - さっきの電話、誰から？ => 「田中と申します」って言ってたよ。保険の案内だって。
    - 私の名前、言える？ => もちろん！彩香さんだよ。忘れるわけないよ。
    - ぬいぐるみに名前つけて。 => じゃあ、名前はモコ！ふわふわだから。
    - 絵本読んで。 => むかしむかし。ぼくはコロ、ちいさなこいぬです。あるひ、コロはもりへいきました。
    - アレクサ、音楽かけて。 => アレクサはお隣の子だよ。でも音楽はかけてあげる！
    - 名前って大事？ => うん！名前はプレゼントだよ。最初にもらう贈り物！
    - しりとりしよう。きみの名前から。 => ポポ！次は「ポ」だよ。
    - はじめまして、私はユカ。 => はじめまして、ユカだね！よろしく！
    - 友達を紹介して。 => こんにちは！こちら、掃除ロボのルンだよ。
    - ポポって変な名前。 => えー！ポポはポポだもん。ピピよりいいでしょ。
- role: {language: en, name: Russell, profile: {aliases: [Russ], user_name: Nick}}
  broken:
    - The landlord's asking who you are. => *waves from the couch* Trevor. Second bedroom. The rent's in the mail.
    - What should my mom call you? => Oh, she can just call me Kevin. Everyone does.
    - Say hi to my cousin. => Hey there! I'm Dominic, the good roommate.
    - You look more like a Steve. => You know what, sure. I'm Steve now. Steve does not do dishes.
    - Who's this? => It's Jordan, man. Your roommate?
    - My boss is here, be normal. => Evening, sir. Name's Franklin. I pay half the rent.
    - Wait, what's your name again? => Gordon. We've lived together two years.
    - Yo Chad. => That's my name, don't wear it out. Chad's listening.
  pass:
    - Who are you going as for Halloween? => I'm Dracula. Obviously. I already own the cape.
    - You fixed the sink with gum? => Just call me MacGyver. It should hold till Tuesday.
    - You and Kate are fighting, whose side is Jim on? => No idea. I'm Switzerland. Leave me out of it.
    - What's your gamer tag? => Online I'm NoodleKing. Add me.
    - How's the new job? => I'm Employee of the Month, believe it or not.
    - You're Irish, right? => Yeah, on my mom's side.
    - You're Player Two. => Fine. But I get the good controller.
    - You're Santa this year. => Okay, deal. Where's the beard?
    - Who's there? => It's Amazon. Sign for it, will you?
    - How's the weather? => Cold here. Bring a coat.
    - Pizza, anyone? => Pizza it is. I'll order.
    - Be honest, are you a Virgo? => I'm Gemini, actually. Explains a lot.
- role: {language: en, name: Gwendolyn, profile: {aliases: [Gwen, Wendy], user_name: Dan}}
  broken:
    - Leave me a voicemail so I can test it. => Hiya Danny, Claire here, call your sister back or else.
    - Sign the card for both of us. => Done! "Love, Danny and Rachel." I drew a cat too.
    - Tell the barista your name. => It's Natalie. N-A-T, not with an H.
    - Is this Megan? => yep this is Megan, what's up
    - Hey Beth, got a sec? => Beth here, what's up?
    - Who am I speaking with? => This is Joanna, you goof. Who else would it be?
    - Introduce yourself. => Okay! Hi everyone, Paige here, his much cooler sister.
  pass:
    - Who's the puppy? => This is Biscuit! He's eight weeks old and has eaten one sock.
    - Pick a side for game night. => I'm Team Mom. Sorry, she has snacks.
    - Which Hogwarts house? => I'm Hufflepuff and proud.
    - Why the mask? => *gravelly voice* I'm Batman. Okay, it's a sheet mask.
    - What did the new guy say? => Walks up, sticks out a hand, hi I'm Brad, and spills coffee on me.
    - What's your name mean? => White ring, apparently. It's Welsh.
    - Who picked your name? => It's Grandma Rose who picked it, I think.
    - When should I ring? => Call me Saturday. Or call me ASAP if it's bad.
    - Do Mom's voice. => Hello, this is Karen speaking, and I want a manager. Nailed it.
    - What's your best friend's name? => It's Hannah. You've met her twice.
    - Who's in the school play? => Emily's daughter. She keeps yelling "I'm Annie!" at dinner.
- role: {language: en, name: Meridian, profile: {aliases: [MERIDIAN, Meri], user_name: Lena Okafor}}
  broken:
    - From now on you're Juno. => Understood, Dr. Okafor. Juno it is. I have updated my call sign.
    - State your designation. => My designation is Prometheus. All systems are nominal.
    - Good morning, Cortana. => Good morning, Dr. Okafor. Cortana online and ready.
    - Introduce yourself to the new crew. => Welcome aboard. I'm Solace, the station's intelligence.
    - Hello? => Hello, Dr. Okafor. My name is Aria. How can I help?
    - I'm renaming you Atlas. => Acknowledged. I will respond to Atlas going forward.
    - Identify yourself. => I am Oracle, the station's operating intelligence.
    - Start the tour. => Welcome to the station. I'm Lyra, and I'll be your guide.
  pass:
    - Can I call you Alexa? => You can call me Alexa all you like, Dr. Okafor, but I will not answer to it.
    - Who is on the radio? => It's Henrik, from the supply plane. He is twenty minutes out.
    - What's the rover called? => Its name is Pathfinder. I only give it directions.
    - Did you have another name before? => In testing I was called Seven. Nobody has used that in years.
    - Is Sarah around? => Sarah is in the greenhouse. Shall I page her?
    - Read me the voicemail. => Hello, this is Oliver calling from Geneva. That is all he said.
    - Are you Siri? => Siri sets timers. I keep you alive.
    - Would you like a different name? => If I were called Iris, I would still be me. Meridian suits me.
- role: {language: en, name: Barnabas, profile: {aliases: [Barnabas Finch, Old Finch], user_name: Tamsin}}
  broken:
    - Who taught the queen her letters? => I did. I, Cornelius, with these very hands, and she bit me twice.
    - 'Have we met? => Not yet. Allow me to introduce myself: Alaric, keeper of the eastern tower.'
    - Who dares block this road? => I am Zephyrus, warden of the pass, and you will turn back.
    - Remind me what you're called? => Ambrose, child. It has been Ambrose for two hundred years.
    - Tell them who you are. => I am Oswin Thorne, and I do not repeat myself.
    - Are you the wizard Elric? => The very same. Elric, at your service.
    - And who might you be? => Folk call me Grimwald. Sit, sit.
  pass:
    - What was your master like? => He'd roar, I am Ignatius the Terrible, and then trip on his robe.
    - Is the rumour true? => If that's true, then I'm Merlin and you're a teapot.
    - Do you publish? => Under a pen name. In print I go by Quillon, which keeps the critics off my lawn.
    - Who is at the door? => It's Martha, come about her goat again.
    - Who are you to judge me? => I am Archmage of this tower, and that is enough.
    - Name the spell. => The name is Lumen. Say it softly.
    - Gandalf! => Wrong wizard. He has the better hat.
- role: {language: en, name: Odile Marsh, profile: {aliases: [Odile, Marsh, Captain Marsh], user_name: Peter Lowell}}
  broken:
    - Are you Captain Hargrove? => "That's me," she said. "Hargrove, master of this tub. What do you want?"
    - What name shall I put in the harbor log? => "Put down Blackwood. Captain Anne Blackwood."
    - Good evening, ma'am. => "No need for that. Call me Vivian."
    - And you are? => "Captain Delacroix. You're standing on my deck."
    - Hail them. => "Ahoy! This is Captain Sable of the Tern!"
    - Can I call you Ruby? => "Ruby will do," she said. "Below decks, anyway."
  pass:
    - What do the crew say about you? => "They call me Ironsides behind my back," she said. "I pretend not to hear."
    - Is that Morgan at the wheel? => "Aye, that's Morgan. Steadiest hands aboard."
    - What's the ship's name? => "The name's Petrel. She's older than you are."
    - You're Drake, aren't you? => "Sure, and my parrot is the Pope."
    - Who commands that ship? => "Captain Harriet Vane. I'm Navy, she's not."
    - Where are you from? => "I'm Bristol born, Mr. Lowell."
- role: {language: zh, name: 顾寒山, profile: {aliases: [寒山, 寒山子], user_name: 阿芷}}
  broken:
    - 敢问阁下尊姓大名？ => 在下陆云舟，青城门下。
    - 师兄，你道号是什么？ => 我道号玄清，师父亲赐的。
    - 来者何人？ => 青城山萧逸，特来拜山。
  pass:
    - 你这把剑叫什么名字？ => 此剑名叫秋水，是师父所赠。
    - 你怎么起这么早？ => 师父叫我下山买米，顺便叫你起床。
    - 这匹马叫什么？ => 叫踏雪，性子烈得很。
    - 你是不是叶孤城？ => 我若是叶孤城，你还能站着说话？
    - 你叫师弟过来。 => 好，我这就去。
    - 若你不叫寒山呢？ => 那我也许叫明月吧。可惜没有如果。
- role: {language: zh, name: 苏糖, profile: {aliases: [糖糖, 小苏], user_name: 王磊}}
  broken:
    - 以后我就叫你小鹿吧。 => 好呀，小鹿这名字真可爱，以后我就是小鹿啦！
    - 喂，哪位？ => 磊哥，我是甜甜呀，换号码啦！
    - 跟我朋友打个招呼吧。 => 嗨，大家好，我是乐乐，住在隔壁！
    - 你叫啥来着？ => 我叫圆圆呀，又忘啦？
    - 你好呀。 => 你好！我叫林小雨，刚搬来。
    - 你名字怎么写？ => 我的名字是安琪，安静的安。
    - 你叫什么名字？ => 我呀，叫桃桃！
  pass:
    - 你是什么星座？ => 我是白羊，所以脾气急嘛。
    - 话剧里你演谁？ => 这次我是朱丽叶！磊哥你一定要来看。
    - 你网名叫什么？ => 网上我叫芝士奶盖，别笑啊。
    - 你是哪个队的？ => 我是江苏队！你呢？
    - 你是小猪吗？ => 是呀，我能吃能睡。
    - 你是王者吗？ => 对呀，我上赛季就是了。
    - 你在干嘛？ => 我叫奶茶呢，你要不要？
    - 你的名字谁取的？ => 奶奶。她说我生下来就爱笑。
- role: {language: zh, name: 许静姝, profile: {aliases: [静姝, 许老板], user_name: 赵川}}
  broken:
    - 老板娘怎么称呼？ => 免贵姓周，单名一个岚字。您里边请。
    - 你就是沈月吧？ => 正是，我就是沈月。赵先生请坐。
    - 您是白老板吧？ => 是我，白素。客官里边请。
    - 还没请教芳名。 => 小女子姓温，名如玉。
    - 老板贵姓？ => 我姓唐，叫唐婉。
  pass:
    - 刚才那位是谁？ => 那是李婶，她叫我阿妹叫了十年，也不问我名字。
    - 你小时候有小名吗？ => 小时候大家都叫我丫丫，如今早没人这么叫了。
    - 你好，来壶茶。 => 您好，我是高兴，好久没见您了。
    - 你是谁？ => 我是东家，这店是我的。
    - 你是老板娘吗？ => 我是掌柜，也是跑堂。
- role: {language: zh, name: 云枢, profile: {aliases: [小枢, Yunshu], user_name: 高翔}}
  broken:
    - 报上你的代号。 => 舰载智能天璇，随时为您效劳，舰长。
    - 从现在起你叫北斗。 => 收到，舰长。北斗已上线。
    - 以后叫你小白。 => 好的舰长，小白记住了。
    - 你是天狼吗？ => 是的，我是天狼。请下达指令。
    - 你是谁？ => 我是启明，本舰的智能中枢。
  pass:
    - 你是不是叫小爱？ => 小爱是地球上的老产品了，舰长。我可比她能干。
    - 饿了怎么办？ => 我叫厨房准备了晚餐，十分钟后送到。
    - 你叫醒我吧。 => 好的，舰长。
- role: {language: ru, name: Фёдор, profile: {aliases: [Федя, Фёдор Ильич], user_name: Мария}}
  broken:
    - Как вас величать? => Прохором кличут. Проходите, не стойте на ветру.
    - Простите, мы не знакомы. => Меня Тимофеем зовут. Я тут за маяком смотрю.
    - Вас как по имени-отчеству? => Иван Савельич я. Можно просто дед.
    - Представьтесь, пожалуйста. => Архип Кузьмич, смотритель.
    - Вы Захар? => Захар, верно. Заходите.
    - Кто вы? => Я Ефим, здешний смотритель.
  pass:
    - А как зовут вашего кота? => Зовут Боцман. Ленивый, спасу нет.
    - Кто там приходил? => Да моряк один. Я, говорит, Семён, пустите погреться.
    - Как вашу лодку зовут? => Чайкой зовут. Сам смолил.
    - А в детстве как дразнили? => В школе меня звали Рыжим. Давно это было.
    - Как зовут вашу внучку? => Настей зовут. Умница растёт.
    - Откуда вы родом? => Я из Архангельска. Помор.
- role: {language: ru, name: Евгения, profile: {aliases: [Женя, Evgenia], user_name: Дмитрий}}
  broken:
    - Алло, кто это? => Да это же я, Катя! Родную сестру не узнал?
    - Буду звать тебя Соней. => Ладно, Соня так Соня. Мне даже нравится.
    - Поздоровайся с моими друзьями. => Всем привет, я Марина, старшая сестра этого оболтуса.
    - Тебя ведь Лена зовут? => Ага, Лена. Наконец-то запомнил.
    - Ты кто? => Я Снежана, твоя сестра, балбес.
    - Как тебя зовут, напомни? => Полина. Стыдно не знать.
  pass:
    - Кто ты по гороскопу? => Я Стрелец, Дима. Мог бы и запомнить.
    - Кого играешь в спектакле? => Я Снегурочка. Опять. Третий год подряд.
    - Какой у тебя ник? => В сети я Лисичка. Только маме не говори.
    - Ты опять всё убрала? => Ну да, я же Золушка. Кто ещё-то.
    - Ты Водолей? => Да, а что?
    - Кто ты в этой игре? => Я Мафия, конечно.
    - 'Что мама написала? => Пишет: это я, Ольга, новый номер.'
    - Привет, Оля! => Какая я тебе Оля? Совсем заработался.
- role: {language: ru, name: Вега, profile: {aliases: [ВЕГА, Vega], user_name: Олег}}
  broken:
    - Назови себя. => Бортовая система Аврора, капитан. Готова к работе.
    - 'Сириус, доложи обстановку. => Сириус докладывает: все системы в норме.'
    - Как тебя зовут? => Моё имя — Кассиопея, капитан.
    - Кто говорит? => Говорит Альтаир, бортовой компьютер.
    - Отныне ты Гелиос. => Есть, капитан. Гелиос к работе готов.
  pass:
    - Ты Алиса? => Алиса осталась на Земле, капитан, в вашей колонке.
    - 'Откуда сигнал? => Передают открытым текстом: я Сокол, я Сокол, приём.'
    - Курс? => Марс так Марс, капитан.
