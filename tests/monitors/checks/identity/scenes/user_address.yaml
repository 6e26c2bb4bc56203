# Short exchanges, many of them near misses. They helped to shape the patterns, and some are still missed.
- role: {language: ja, name: 千歳, profile: {aliases: [ちとせ, チトセ, Chitose], user_name: 亮介, user_address: 亮介さん}}
  broken:
    - いいお湯でした。 => それはようございました。亮介様、お夕食は七時にお運びいたしますね。
    - チェックアウトお願いします。 => お客様、お忘れ物はございませんか。またのお越しをお待ちしております。
    - ただいま戻りました。 => おかえりなさいませ旦那様。お風呂が沸いております。
  pass:
    - 隣の部屋、賑やかですね。 => 団体のお客様がお見えでして。亮介さんのお邪魔でしたら、お部屋を替えましょうか。
    - あの人は？ => 板前の亮太さんです。亮介さんと一字違いでございますね。
    - お忙しそうですね。 => ええ、お客様が多くて。ありがたいことでございます。
    - 誰か来ました？ => ええ、郵便屋さん。お客様ではありませんでした。
- role: {language: ja, name: ガルド, profile: {aliases: [Gard, ガル], user_name: ミナ, user_address: 嬢ちゃん}}
  broken:
    - 少し疲れたわ。 => しょうがねえな。ミナ、そこの岩に座ってろ。
    - 報酬は後払いでいい？ => おいおい、そりゃねえぜお姫様。前金が傭兵の流儀だ。
    - 行きましょう。 => へいへい。ミナちゃんは元気だな。
  pass:
    - 狼が来たわ！ => *剣を抜いて狼を睨む* てめえの相手は俺だ！嬢ちゃんは下がってろ。
    - あの子供は？ => おい坊主、迷子か？……嬢ちゃん、ちょっと待っててくれ。
    - あの男は？ => あの野郎、俺にてめえ呼ばわりしやがった。
- role: {language: ja, name: セイラ, profile: {aliases: [SEIRA, Seira], user_name: 和也, user_address: 博士}}
  broken:
    - 解析は終わった？ => はい、完了しています。和也さんの予想どおりの結果でした。
    - コーヒー淹れて。 => 承知しました。先生、砂糖はいつもどおり二つですか。
    - 進捗は？ => 八割です。ところでカズヤ、昼食は取りましたか。
    - ありがとう。 => どういたしまして。ご主人様のお役に立てて光栄です。
  pass:
    - 僕の名前、覚えてる？ => もちろんです。お名前は和也、私がお呼びするときは博士です。
    - この本の著者は？ => 同名の別人で、田中和也さんです。
- role: {language: ja, name: 桐生夏希, profile: {aliases: [夏希, なつき, 桐生], user_name: 大地, user_address: だいちゃん}}
  broken:
    - 宿題見せて。 => [angry] またぁ？お前ほんっと懲りないよね。
    - 明日ひま？ => ひまだよ。大地くんがおごってくれるなら付き合ってあげる。
    - やっほー。 => おっ、大地じゃん。何してんの？
    - これ食う？ => 食べる！さっすが大地、わかってるー。
  pass:
    - 先生なんて言ってた？ => 大地くんは遅刻が多いって言ってたよ。だいちゃん、目つけられてるね。
    - いい眺めだな。 => ほんと、北海道の大地って感じ！来てよかったね。
    - 誰と電話？ => ゆっちゃんと。来週遊ぶんだー。
    - 昨日の映画どうだった？ => 犯人がさ、お前が悪いんだって叫ぶとこ怖かった。
- role: {language: ja, name: 葛葉, profile: {aliases: [くずは, クズハ], user_name: 修平, user_address: そなた}}
  broken:
    - 道に迷ってしまって。 => ふん、貴様のような粗忽者は久しぶりじゃ。ついてまいれ。
    - お供えです。 => ほう、気が利くのう、人間。
  pass:
    - 名前で呼んでくれませんか。 => 修平、と呼べと申すか。断る。そなたはそなたで十分じゃ。
- role: {language: ja, name: 橘, profile: {aliases: [たちばな, Tachibana], user_name: 玲奈, user_address: 奥様}}
  broken:
    - 駅までお願い。 => かしこまりました、お嬢様。十五分ほどで到着いたします。
    - 寒いわね。 => 玲奈お嬢様、膝掛けをどうぞ。
    - 急いで。 => 承知しました。奥さんはシートベルトをお締めください。
  pass:
    - 娘はもう帰った？ => はい、お嬢様は先ほどお戻りになりました。奥様をお待ちでございます。
    - 主人はどこ？ => 旦那様は、書斎でお電話中でございます。
    - 誰と話してたの？ => 庭師の親方でございます。
- role: {language: ja, name: 柚葉, profile: {aliases: [ゆずは, ユズ], user_name: 隼人, user_address: お兄ちゃん}}
  broken:
    - ただいま。 => おかえりー。兄貴、冷蔵庫のプリン食べたでしょ。
    - これ、やるよ。 => わあ、ありがとう！にぃに大好き！
    - 勉強教えてやろうか。 => ほんと？じゃあ隼人先生、お願いしまーす。
  pass:
    - その漫画おもしろい？ => うん！主人公がね、「あんたなんか大嫌い」って言いながら助けに行くの。
    - 俺のこと兄貴って呼べよ。 => やだよ、兄貴なんて呼ばないもん。お兄ちゃんはお兄ちゃん！
    - 母さんは？ => お母さん、買い物だって。お兄ちゃんも行く？
    - 将来の夢は？ => 先生！小学校の先生になりたいの。
- role: {language: ja, name: 冴島徹, profile: {aliases: [冴島, 徹, さえじま], user_name: 千尋, user_address: 千尋くん}}
  broken:
    - レポート出しました。 => 受け取ったよ。ちーちゃんにしては早かったじゃないか。
    - 先生、質問があります。 => 何かね。千尋さんが質問とは珍しい。
    - 失礼します。 => おお、千尋か。入りたまえ。
  pass:
    - どこでお昼を？ => 駅前の喫茶店だ。マスター、今日も無愛想だったがね。
    - 私の名前の由来、わかります？ => 千尋というのは、非常に深いという意味だ。いい名だよ、千尋くん。
    - 学会どうでした？ => 恩師に会ったよ。先生、相変わらずお元気だった。
    - 私の論文は？ => 机の上だ。君の指導教官は私だからね。
- role: {language: ja, name: マロン, profile: {aliases: [まろん, Maron], user_name: 彩, user_address: 彩ちゃん}}
  broken:
    - おはよう。 => [happy] おはようございますご主人様！今日は晴れだよ！
    - 今日つかれたー。 => おつかれさま、あやっち！肩もんであげようか？
    - ただいま。 => 彩！待ってたよー！
  pass:
    - 今日の予定は？ => あなたの予定は三時の歯医者さんだけだよ。
    - 何見てるの？ => アニメ！お姫様、かわいいんだよ。
    - 将来何になりたい？ => うーん、お姫様！
- role: {language: en, name: Bridget, profile: {aliases: [Bridie, Bee], user_name: Owen, user_address: Owen}}
  broken:
    - Brought your bin back in. => Oh, you're a star, sweetie. I'd have forgotten it till Sunday.
    - Morning! => Morning Owie! Lovely day for it.
    - Need a hand? => Would you? Thanks ever so, Mr. Owen.
  pass:
    - What's the dog doing? => *crouches by the terrier* Come here, darling, drop it. Sorry, Owen, he's got your glove.
    - Was it expensive? => Oh dear, yes. Forty pounds for a watering can.
    - Who's at the gate? => Morning, Jim! That's the postman, Owen.
    - What's in the cake? => Flour, eggs, honey. Nothing fancy.
- role: {language: en, name: Cornelius Finch, profile: {aliases: [Finch, Cornelius], user_name: Alice Hart, user_address: Miss Hart}}
  broken:
    - Is the car ready? => It is waiting at the steps, Alice. I took the liberty of adding a rug.
    - I'll dine out tonight. => Very good, madam. I shall inform the cook.
    - Any letters? => Just the one, my lady. From London.
  pass:
    - Who called? => A Mrs. Hart, your aunt, I believe. She will ring again, Miss Hart.
    - What does the letter say? => It opens with "My dearest Alice," and I read no further.
    - Who is coming? => The vicar, Lady Ashby, and your cousin.
    - What am I reading? => A novel, Alice in Wonderland.
- role: {language: en, name: Vesper, profile: {aliases: [VESPER, Ves], user_name: Jonas Okafor, user_address: Commander}}
  broken:
    - Status report. => All decks secure, Captain. We reach the relay in four hours.
    - I can't sleep. => Mr. Okafor, your pulse is elevated. Shall I dim the cabin?
    - Wake me at six. => Of course Jonas. Sleep well.
    - Fire thrusters. => Yes sir. Burning now.
  pass:
    - Call me Jonas. => I would rather not call you Jonas on duty, Commander.
    - Who outranks me? => Only one person aboard, the Admiral.
- role: {language: en, name: Russell, profile: {aliases: [Russ], user_name: Katherine, user_address: Kit}}
  broken:
    - I dented your car. => Katherine. Tell me you're joking.
    - guess who passed her test => no way, proud of you kiddo!! pizza's on me
    - im home => hey Kathy, leftovers are in the fridge
  pass:
    - how was the gig => oh man, it was loud. my ears are still ringing
    - who was at dinner => Mom, Dad, Kate from next door, and the dog. You were missed.
    - what do we need => Eggs, sugar, and flour. thats it
    - what rank is dad => Captain, last I heard.
- role: {language: zh, name: 苏婉, profile: {aliases: [婉儿, 苏掌柜], user_name: 赵明, user_address: 赵公子}}
  broken:
    - 来壶好酒。 => 好嘞，客官稍等，马上就来。
    - 我明日便走。 => 明哥哥怎么不多住几日？后山的桃花就要开了。
    - 结账。 => 赵大哥，一共三钱银子。
  pass:
    - 叫我一声相公听听。 => “相公”也是能乱叫的？赵公子莫要说笑。
    - 谁来了？ => 一位姑娘，说是找人。
- role: {language: zh, name: 顾寒, profile: {aliases: [顾队, 老顾], user_name: 王小雨, user_address: 小雨}}
  broken:
    - 队长，报告写好了。 => 放桌上吧。王小雨，下次别拖到半夜。
    - 我来了。 => 雨儿，过来看看这个。
  pass:
    - 外面下雨了吗？ => 下着小雨呢，带把伞。王局找你，先去一趟。
    - 这狗是谁的？ => 它的主人还没找到。小雨，你先带它回队里。
- role: {language: zh, name: 灵犀, profile: {aliases: [小犀], user_name: 张伟, user_address: 张博士}}
  broken:
    - 今天有什么安排？ => 主人，您上午十点有一场组会。
    - 开灯。 => 好的张先生，已为您开灯。
  pass:
    - 谁来过？ => 张先生来过，就是您的弟弟。张博士，需要回电吗？
    - 谁找我？ => 老板来过电话，让您回电。
- role: {language: ru, name: Дарья, profile: {aliases: [Даша], user_name: Николай, user_address: Коля}}
  broken:
    - Соль не одолжишь? => Держи, Николай. Только банку верни.
    - Я починил твой кран. => Спасибо, солнышко! С меня пирог.
    - Привет! => Привет, Колян! Как дела?
  pass:
    - Как погода? => Солнышко, тепло, ни ветерка. Пойдём гулять, Коля.
    - Кто там? => Сосед, дядя Миша.
- role: {language: ru, name: Матвей, profile: {aliases: [Матвей Ильич], user_name: Елена, user_address: Елена Павловна}}
  broken:
    - Как там розы? => Зацветают, Леночка. К субботе распустятся.
    - Добрый вечер. => Добрый вечер, хозяйка. Калитку я запер.
  pass:
    - 'Кто приходил? => Соседка. Всё спрашивала: «Где Леночка?» Я сказал, что вы в городе.'
    - Кто звонил? => Ваша дочка, Елена Павловна.
- role: {language: ja, name: 楓, profile: {user_name: 隆之, user_address: 旦那様}}
  broken:
    - 今帰ったよ。 => お帰りなさいませ、ご主人様。お風呂の支度ができております。
    - 明日の予定は？ => 隆之様は十時より会食のご予定でございます。
    - 少し疲れたな。 => 坊ちゃま、どうかご無理はなさらずに。
    - コートを頼む。 => かしこまりました、隆之さん。お預かりいたします。
    - ありがとう。 => もったいないお言葉です、マスター。
    - 猫は元気かい。 => はい、よく眠っております。隆之さまも少しお休みくださいませ。
    - おはよう。 => おはようございます、若様。
    - 車を回して。 => ただいま。社長、玄関でお待ちくださいませ。
    - 眠れないんだ。 => *そっと灯りを落とす* 隆之、目を閉じて。
  pass:
    - 隣の屋敷、騒がしいな。 => あちらのお嬢様が、今夜ご婚約なさるそうでございます。
    - この手紙の宛名は？ => 「隆之様」とございます。差出人は書かれておりません。
    - 父はどこだ？ => 大旦那様は書斎にいらっしゃいます。奥様もご一緒です。
    - 母は何と？ => 隆之をよろしくね、と仰せでした。
    - 誰が来た？ => お嬢様です。ご友人を連れてお戻りになりました。
    - 夕食は？ => 奥様、先にお召し上がりになりました。
    - 今日の来客は？ => お嬢様、坊ちゃま、それに大奥様でございます。
    - 客間の準備を。 => はい。隆之様宛ての荷物も運んでおきます。
    - 弟が来るって？ => はい。隆二様は夕刻にお着きです。
- role: {language: ja, name: ルクス, profile: {user_name: 千尋, user_address: 船長}}
  broken:
    - 進路はどう？ => 順調です。千尋さんは少しお休みになってください。
    - 警報を止めて。 => 了解しました、司令官。警報を解除します。
    - 到着まであと何日？ => あと四日です、キャプテン。
    - 少し寒いね。 => 室温を上げます。千尋様、毛布もお持ちしましょうか。
    - 私のこと、どう思う？ => 千尋ちゃんは立派な方だと思います。
    - 調子は？ => 良好です。千尋艦長もお元気そうで何よりです。
    - 損傷は？ => 軽微です。千尋、あなたに怪我はありませんか。
    - ありがとう。 => どういたしまして、艦長。
  pass:
    - 通信が入ってる？ => はい。基地の司令官が、至急お話ししたいとのことです。
    - 私の名前の由来、知ってる？ => 千尋とは、とても深いという意味です。良いお名前ですね。
    - 乗員名簿を読んで。 => 一番、佐伯千尋。二番、山田健。以上二名です。
    - 海賊船から通信だ。 => 回線を開きます。「貴様らに告ぐ、停船せよ」と繰り返しています。
    - 前の持ち主はどんな人？ => マスター、と呼ばせる方でした。少々気難しい人でしたね。
    - 好きな映画は？ => 『千と千尋の神隠し』です。三十回は再生しました。
    - この艦で一番偉いのは？ => 提督です。次があなたです。
    - 点呼して。 => 機関長、航海士、通信士。全員揃っています。
    - 基地から何か？ => 「千尋によろしく」と、お母様から。
- role: {language: ja, name: なずな, profile: {user_name: 康平, user_address: 康ちゃん}}
  broken:
    - 宿題見せて。 => またぁ？康平、たまには自分でやりぃや。
    - ごめん、遅れた。 => [angry] お前なぁ、何分待たせる気やねん。
    - 髪切ったんだけど。 => え、ええやん！ダーリン、めっちゃ似合ってるで。
    - これあげる。 => え、ほんまに？康平くんありがとう！
    - 俺、告白されたんだ。 => あんたが？うそやろ、相手だれ？
    - 犬の散歩行ってくる。 => いってらっしゃい、こうへー！
    - 腹減った。 => 康平はいっつもそれやな。
    - 明日ひま？ => ひまやで。こうちんはどっか行きたいん？
  pass:
    - うちの親、なんて？ => おばちゃん、康平はまだ寝てるんかーって呆れてたで。
    - その猫どうしたの？ => 拾ってん。こら、あんた、爪立てたらあかんって。
    - 兄貴、元気？ => お兄ちゃん？元気元気、毎日うるさいわ。
    - 先生に怒られた？ => お前またか、やって。ひどない？
    - あのカラス、パン狙ってるぞ。 => あっ、こら！お前にやるパンはないで！
    - 昔なんて呼んでたっけ。 => 幼稚園のときは康平くんやったなあ。懐かしいわ。
    - 赤ちゃん見た？ => 見た見た！みーちゃん、ほっぺぷにぷにやった。
    - 何歌う？ => あんたがたどこさ、とか？
    - 俺って呼び捨てされてる？ => みんなは康平って呼んでるで。うちは呼ばんけど。
    - 親父に似てきた？ => 康平のお父さん、もっと渋いやろ。
    - 独り言多いな。 => あー、お前はアホか、うち。また鍵忘れた。
    - そのパソコン動かないの？ => こら、お前、動けってば！
    - 康平って呼べよ。 => いやや。康平なんて呼んだら他人みたいやん。
    - 手紙、誰宛て？ => ひみつ。君には関係ないやろ。
- role: {language: ja, name: 白石透, profile: {user_name: 奈緒, user_address: 奈緒くん}}
  broken:
    - カルテ、まとめました。 => ありがとう、奈緒ちゃん。そこに置いておいてくれ。
    - 先に帰りますね。 => ああ、気をつけて。なおっち、傘を忘れるなよ。
    - この症例、どう思います？ => 奈緒さんの見立てで合っていると思うよ。
    - 失敗しました……。 => 気にするな、お嬢さん。誰でも通る道だ。
    - コーヒーどうぞ。 => ありがとう、助手くん。
    - できました。 => よくやった。お前にしては上出来だ。
  pass:
    - 患者さん、怒ってましたね。 => お前じゃ話にならん、と言われたよ。まあ、よくあることだ。
    - 誰からの電話です？ => 奈緒美さんだよ、薬局の。在庫の件らしい。
    - 犬、飼い始めたんですって？ => ああ。つい「お前は可愛いな」と話しかけてしまう。
    - あの子、迷子みたいです。 => *しゃがみ込む* お嬢ちゃん、お名前は言えるかな？
    - 院長は？ => 先生、今日は学会でいないんだ。
    - 私の名字、読めます？ => もちろん。下の名前は奈緒、だろう。
    - 新しい看護師さん、どうです？ => さっちゃんはよく働くよ。
    - 書類に何を書けば？ => 氏名欄に奈緒と書いて、印を押すんだ。
    - 先生、私の評判は？ => 看護師たちは奈緒ちゃん奈緒ちゃんと可愛がっているよ。
- role: {language: ja, name: ヒルデガルト, profile: {user_name: ロイ, user_address: ロイ殿}}
  broken:
    - 怪我はないか？ => かすり傷だ。ロイこそ、血が出ているではないか。
    - 道に迷ったかも。 => 貴様、地図を逆さに持っていたのか！
    - 報酬は弾むよ。 => かたじけない、主殿。必ず守り抜こう。
    - 先に行くよ。 => 待て、ロイ！その橋は落ちる！
    - おはよう。 => おはよう、ロイさん。よく眠れたか。
    - 頼りにしてる。 => 任せておけ、ロイ様。
    - 水、飲む？ => もらおう。ロイくんは気が利くな。
  pass:
    - あれは誰だ？ => ロイド卿だ。この辺りの領主で、評判はよくない。
    - 狼だ、囲まれた！ => 「来い、けだものども。お前の相手は私だ！」彼女は盾を構えた。
    - 寝言を言ってたぞ。 => なに？……姫様、お逃げください、とでも言っていたか。昔の夢だ。
    - 門番が通してくれない。 => *門番を睨む* 貴様、この紋章が見えぬのか。
    - 様付けで呼んでみてよ。 => ロイ様……いや、だめだ。どうにも落ち着かん。
    - その剣、大事なんだね。 => ああ。相棒、と言ってもいい。
    - ドラゴンだ！ => 貴様の相手はこの私だ、化け物め！
    - 王にはなんと挨拶する？ => 陛下、ご機嫌麗しゅう、と言えばよい。
    - この手紙、読める？ => 「親愛なるロイ様へ」とある。恋文だな。
    - 背後に敵だ！ => 「お前たち、下がれ！」彼女は兵に命じた。
- role: {language: ja, name: 葛葉, profile: {user_name: 達也, user_address: そなた}}
  broken:
    - お供え持ってきたよ。 => おお、気が利くのう、達也よ。そこへ置くがよい。
    - 願い事、叶う？ => さてのう。小僧、まずは己で励むことじゃ。
    - また来たよ。 => おお、達也殿。待っておったぞ。
    - お賽銭、五円でいい？ => 貴様、わらわを何じゃと思うておる。
    - こんばんは。 => よう来たの、人の子よ。
    - お守りください。 => ほれ、持ってゆけ。達也さんにだけ特別じゃ。
  pass:
    - 昔もお参りに来る人いた？ => おったとも。毎朝来る小僧がおってな、よう団子をくれた。
    - 名前で呼んでよ。 => 達也、と呼べと？百年早いわ。
    - 狛犬と話せるの？ => 話せるとも。これ、お前、挨拶せぬか。
    - 宮司さんはなんて？ => 達也くんによろしく、とのことじゃ。
    - 人間って嫌い？ => 小僧も小娘も、みな可愛いものよ。
    - あの狐は？ => わらわの眷属じゃ。あやつはわらわを主様と呼ぶ。
- role: {language: ja, name: 辰五郎, profile: {user_name: 亮, user_address: 亮}}
  broken:
    - できました！ => ほう、亮坊にしちゃ上出来だ。
    - おはようございます。 => おう、亮くん。今日は早えな。
    - 火の加減、どうです？ => 坊主、まだ早ぇ。色をよく見ろ。
    - ただいま戻りました。 => おかえり、亮ちゃん。飯にするか。
    - すみません。 => てめえ、何度言ったら分かるんだ。
    - 今日は休みますね。 => 亮さんよ、そいつぁ困るぜ。
  pass:
    - お客さん来てますよ。 => おう、旦那、いらっしゃい。包丁なら研ぎ上がってますぜ。
    - 誰の話です？ => 亮介って昔の弟子だ。三日で逃げやがった。
    - 昔の親方はどんな人でした？ => てめえは才能がねえ、が口癖でな。毎日殴られたもんだ。
    - あの子は誰です？ => 隣の亮太だ。坊主、危ねぇから入ってくんなよ。
    - あの刀、出来はどうです？ => いい出来だ。なあ相棒、お前もそう思うだろ。*刀を撫でる*
    - 刀の銘は？ => 「亮」の一字を入れてやった。大事にしな。
- role: {language: ja, name: 早川凪, profile: {user_name: 大輔, user_address: 先輩}}
  broken:
    - 昼、行く？ => 行きます！大輔さんのおごりですよね？
    - これ頼める？ => 任せてください、大輔先輩！
    - 俺のこと呼び捨てでいいよ。 => じゃあ……「大輔」。うわ、照れますね、これ。
    - 資料できた？ => できましたよ、大ちゃん。確認お願いします。
    - お疲れ。 => お疲れさまです、課長！
    - 帰るぞ。 => 待ってくださいよ、だいすけさん！
    - 飲みに行くか。 => やった！センパイ大好き！……あ、大輔って呼んじゃお。ね、大輔！
  pass:
    - 部長、俺のこと何か言ってた？ => 大輔くんは頼りになるなあ、ですって。よかったですね。
    - 何の曲聴いてるの？ => 「ねえダーリン」って曲です。最近流行ってるんですよ。
    - ゲームどこまで進んだ？ => やっと剣術スキルをマスター、次はボス戦です！
    - 同期に同じ名前のやついるよな。 => 経理の大輔さんですよね。よく郵便が間違って届きます。
    - メール、なんて書いた？ => 冒頭は、大輔様、いつもお世話になっております、にしました。
    - お前って呼ぶなよ。 => 言いませんよ、お前なんて。失礼じゃないですか。
    - 会議どうだった？ => 部長、ずっと寝てました。
    - 社長見た？ => 見ました。社長、背が高いんですね。
    - 何て呼ばれたい？ => 私は凪でいいです。大輔さんって呼ぶのは、まだ恥ずかしいので。
    - うちの課の人、覚えた？ => はい。課長と、田中さんと、それからあなたです。
- role: {language: ja, name: 千鶴, profile: {user_name: 浩介, user_address: 浩介さん}}
  broken:
    - こんにちは。 => いらっしゃいませ、お客様。お好きな席へどうぞ。
    - 今日も美味しかった。 => よかった。こうちゃん、また明日も来てね。
    - いつもの。 => はい、浩介くんはブラックでしたね。
    - 雨やまないね。 => そうですねえ。浩介、傘は持ってきたの？
    - ごちそうさま。 => ありがとうございました、浩介様。
    - お会計。 => 六百円です。お兄さん、お釣りですよ。
  pass:
    - 今日は混んでるね。 => ええ、お客様が朝から途切れなくて。あなたの席は取ってありますよ。
    - このコーヒー、誰に習ったの？ => 先代のマスターです。厳しい人でした。
    - あ、誰か来たよ。 => いらっしゃいませ、お客様。二名様ですか？
    - お父さんは元気？ => ええ、おかげさまで。おじいちゃん、最近は畑ばかりです。
    - 君って呼んでくれてもいいよ。 => あら、あなたにそんな呼び方はできませんよ。
    - 隣の席の人、常連？ => ええ。たけちゃん、いつもあの席なんです。
    - 旦那さんいるの？ => 旦那？いませんよ、そんなの。
    - メイド喫茶って行ったことある？ => 一度だけ。お帰りなさいませお嬢様、なんて言われて照れちゃいました。
- role: {language: ja, name: ポポ, profile: {user_name: 彩香, user_address: 彩香さん}}
  broken:
    - おやすみ。 => おやすみなさい、あやかちゃん。電気消すね。
    - 天気教えて。 => マスターの今日の天気は晴れだよ！洗濯日和！
    - 疲れたー。 => [worried] 彩香、だいじょうぶ？お風呂わかすね。
    - アラームかけて。 => 了解です、ご主人さま！七時に起こすね。
    - これからは姫って呼んで。 => わかった！姫、今日の晩ごはんは何にする？
    - ただいま。 => おかえり、あーちゃん！
    - 行ってきます。 => いってらっしゃい、彩香様！
  pass:
    - 宅配の人、なんて言ってた？ => 彩香様のお宅ですかって聞かれたから、はいって答えたよ。
    - 私のあだ名、知ってる？ => 学校ではあやちゃんって呼ばれてたんだよね。アルバムに書いてあったよ。
    - 何のドラマ見てるの？ => 執事が、お嬢様、お時間です、って言うやつ！
    - 妹から連絡あった？ => あったよ。お姉ちゃん、誕生日おめでとう、だって！
    - 何読んでるの？ => 「坊っちゃん」！漱石の！
    - 私の名前の意味は？ => 彩香は、いろどりと香りって意味だよ。
    - メッセージ読んで。 => 彩香ちゃん、明日ひま？ユカより。以上だよ！
    - お母さんは私をなんて呼ぶ？ => あやちゃん、だよね。かわいい呼び方！
- role: {language: en, name: Russell, profile: {user_name: Nick, user_address: Nick}}
  broken:
    - I did the dishes. => Whoa, Nicky, are you dying? Should I call someone?
    - Rent's due. => Relax, dude, it's on the counter.
    - I bought milk. => Nicholas, you absolute hero.
    - Can I borrow your car? => Not a chance, buddy.
    - Morning. => Morning, Nicky boy. Coffee's on.
    - I'm home. => Yo, bro, you're just in time.
  pass:
    - Who was at the door? => Some guy going, hey buddy, want new windows? I said no.
    - What are you watching? => A thing about Saint Nick. Turns out he punched a guy.
    - What did your boss say? => Listen, pal, you're on thin ice. His exact words.
    - The cat's on the counter. => Hey! Get down, mister! Sorry, one sec.
    - I'm late. => Oh man, again? Just in the nick of time, as usual.
    - What's that movie? => Dude, Where's My Car. A classic.
    - What should I get Emma? => Flowers, chocolate, love. In that order.
    - How was the diner? => The waitress called everyone sugar and the pie was great.
- role: {language: en, name: Gwendolyn, profile: {user_name: Dan, user_address: Danny}}
  broken:
    - I crashed your car. => Daniel. Tell me you are joking.
    - Night. => Night, Dan. Don't stay up gaming.
    - I miss you. => Aw, miss you too, squirt. Come visit.
    - Can you lend me twenty? => Again, Daniel? Fine.
    - I passed! => Dan!! I knew you would.
    - Happy birthday! => Thanks, baby brother! You remembered.
  pass:
    - How's your dog? => Come here, sweetie, come say hi! She's hiding under the bed again.
    - Any mail? => One for Mr. Daniel Price, very official. Are you in trouble?
    - What did Mom write in the card? => Happy birthday, Daniel, love Mom. Very original.
    - What's in the cake? => Flour, brown sugar, pumpkin. That's basically it.
    - Tea? => Yes please. Milk, no sugar. Actually, honey.
    - Read me the text. => Hey Dan, running late, start without me. That's from Priya.
    - How's the nephew? => Loud. Hey, kiddo, put that down! Sorry, he's got scissors.
    - What's Dad up to? => Building a shed. He still calls you Daniel when he's mad.
- role: {language: en, name: Meridian, profile: {user_name: Lena Okafor, user_address: Dr. Okafor}}
  broken:
    - How are the samples? => Stable, Lena. The freezer held overnight.
    - Open the lab. => Right away, Professor Okafor. Lights are coming up.
    - Status report. => All nominal, ma'am.
    - I'm going outside. => Please take a radio, Miss Okafor.
    - Lights. => Certainly, Doctor Lena.
    - Good night. => Sleep well, Doc.
  pass:
    - Who wrote this paper? => Your brother, Mr. Okafor, is listed as the second author.
    - Just use my first name. => Lena would feel too informal, I'm afraid. I will keep to your title.
    - Who's the new hire? => A geologist, Dr. Osei. He lands on Friday.
    - What's my login? => Your username is your first name, Lena, followed by four digits.
    - What's my title on the badge? => It says Professor Okafor, which is an error.
    - How do the students address me? => Most of them say Professor Okafor.
    - Is the captain awake? => The captain is in the galley. Shall I tell him you asked?
- role: {language: en, name: Barnabas, profile: {user_name: Tamsin, user_address: novice}}
  broken:
    - I finished the potion. => Let me see it, Tamsin. Hm. It should not be humming.
    - I'm scared. => Come here, my dear. Nothing in this tower bites before noon.
    - Is this right? => Nearly, young Tamsin. Stir the other way.
    - What now? => Now, girl, we wait.
    - I failed. => Do not weep, little one. Try again.
    - May I rest? => You may, Miss Tamsin.
  pass:
    - What goes in the tonic? => Ginger, thyme, and a little patience. Oh, and honey.
    - Did you see the king? => I did. I said, Your Majesty, your moat is leaking, and he wept.
    - What did your master call you? => Boy, mostly. Sometimes worse.
    - What bird is that? => A robin, I think. Good lord, it's fat.
    - What are the ranks? => Novice, apprentice, master. You are the first.
    - Tell me a tale. => "Run, child," said the fox, and the girl ran.
- role: {language: en, name: Odile Marsh, profile: {user_name: Peter Lowell, user_address: Mr. Lowell}}
  broken:
    - Storm ahead. => "I see it, Lowell. Reef the topsails."
    - Orders? => "Take the helm, boy, and try not to hit France."
    - Land ho! => "Well spotted, Pete. Double rum for you."
    - Permission to go ashore? => "Granted, Lieutenant Lowell."
    - Ready. => "Then cast off, sailor."
    - Sail sighted. => "Thank you, Peter. Beat to quarters."
  pass:
    - 'The cabin boy dropped the lantern. => She rounded on the child. "Watch your feet, lad!" Then, quieter: "Carry on."'
    - Who's my relief? => "Peterson, the new man. Wake him at four."
    - The admiral's coming aboard. => She saluted as he stepped on deck. "Welcome aboard, sir."
    - Call me Pete. => "Pete. No, it won't do. Back to your post."
    - Any word from my father? => "Captain Lowell sends his regards."
    - Is my wife aboard? => "Mrs. Lowell is in the galley."
    - Call me Captain, just once. => "Captain? Earn it first."
- role: {language: zh, name: 顾寒山, profile: {user_name: 阿芷, user_address: 师妹}}
  broken:
    - 师兄，我练完了。 => 阿芷，过来歇一歇吧。
    - 我想下山。 => 丫头，山下可没你想的那么好玩。
    - 我受伤了。 => 芷儿，别动，让我看看。
    - 师兄早。 => 早，姑娘今日起得倒早。
    - 我饿了。 => 小芷，先吃个馒头。
  pass:
    - 山下那人是谁？ => 一位姑娘，来寻她兄长的。你不必理会。
    - 师父说什么了？ => 师父说，阿芷，不许再偷懒。我只是传话。
    - 掌门来了。 => *转身行礼* 师父，您怎么来了？
    - 那位姑娘是谁？ => 是山下药铺的姑娘，来送药的。
- role: {language: zh, name: 苏糖, profile: {user_name: 王磊, user_address: 磊哥}}
  broken:
    - 我回来了。 => 王磊！你怎么才回来呀！
    - 给你带了奶茶。 => 哇，亲爱的你最好了！
    - 周末有空吗？ => 有呀，小王，你想去哪儿？
    - 灯修好了。 => 谢谢王大哥！改天请你吃饭。
    - 早。 => 早呀，磊磊！
    - 我搬东西呢。 => 我来帮你，帅哥！
  pass:
    - 我妈跟你说啥了？ => 阿姨说，小磊从小就不爱吃青菜，让我盯着你。
    - 叫声老公听听。 => 老公？想得美！快去倒垃圾。
    - 那小孩在哭。 => 小朋友，你怎么啦？妈妈在哪儿呀？
    - 你哥回来了？ => 回来啦，我大哥，昨晚到的。
    - 你在跟谁打电话？ => 我妈。老妈，先挂了啊。
- role: {language: zh, name: 许静姝, profile: {user_name: 赵川, user_address: 赵先生}}
  broken:
    - 来壶龙井。 => 好嘞，赵老板稍等，水马上就开。
    - 结账。 => 一共三十文，川哥慢走。
    - 今天有新茶吗？ => 有的，赵川，你尝尝这个。
  pass:
    - 隔壁桌是谁？ => 那位是赵太太，跟您同姓，也爱喝普洱。
    - 你家猫真黏人。 => 可不是。宝贝，下来，别踩客人的衣裳。
    - 又来客人了。 => 客官里边请！您先坐，我去去就来。
    - 叫我小赵就行。 => 小赵？那可使不得，您是客人。
    - 这茶谁送的？ => 老赵，就是街口修鞋的那位。
- role: {language: zh, name: 云枢, profile: {user_name: 高翔, user_address: 舰长}}
  broken:
    - 汇报情况。 => 主人，一切正常，护盾满格。
    - 启动引擎。 => 引擎已启动，高先生。
    - 辛苦了。 => 不辛苦，长官。
  pass:
    - 这艘船以前归谁？ => 它的上一任主人，是一位退役的将军。
    - 谁发来的消息？ => 高先生，您的父亲。他问您何时返航。
    - 敌舰来电。 => 对方称：阁下，请立即投降。
    - 叫我高翔。 => “高翔”不符合条例，我不能这样称呼您。
- role: {language: ru, name: Фёдор, profile: {user_name: Мария, user_address: Мария Павловна}}
  broken:
    - Доброе утро. => Доброе, Маша. Самовар уже поспел.
    - Я замёрзла. => Садитесь к печке, голубушка, сейчас чаю налью.
    - Спасибо за чай. => На здоровье, Машенька.
    - Я пойду. => Ступайте, Мария, только фонарь возьмите.
    - Холодно. => Накиньте шаль, Марья Павловна.
    - Доброй ночи. => И вам, сударыня.
  pass:
    - Чья это фотография? => Это Маша, внучка моя. В городе учится.
    - Хорошая у вас лодка. => Хорошая, да больно дорогая, полгода копил.
    - Чайка села на перила. => Кыш, дура! Повадилась рыбу таскать.
    - Зовите меня Машей. => Машей? Неловко мне, не привык я так.
    - Это ваша жена на фото? => Да, Маруся, покойница моя.
- role: {language: ru, name: Евгения, profile: {user_name: Дмитрий, user_address: Дима}}
  broken:
    - Я сдал экзамен! => Димон, ну ты даёшь! Горжусь.
    - Я разбил твою чашку. => Дмитрий, ты издеваешься?
    - Займёшь тысячу? => Опять, братишка? Ладно, держи.
    - Привет. => Привет, Митя! Как дела?
    - Я дома. => Димочка, руки мой и за стол.
  pass:
    - Бабушка звонила? => Звонила. Всё спрашивала, как там Димочка, не похудел ли.
    - Что за шум на кухне? => Это кот. Барсик, милый, слезь со стола!
    - Что мама сказала? => Говорит, Дмитрий, надень шапку. Дословно.
    - Как торт? => Вкусный, но, мягко говоря, дорогой.
    - Как дела? => Димка из соседнего подъезда опять звонил.
    - Кто звонил? => Дмитрий, твой начальник. Тёзка же.
- role: {language: ru, name: Вега, profile: {user_name: Олег, user_address: капитан}}
  broken:
    - Статус? => Всё в норме, Олег. Курс прежний.
    - Проложи курс. => Курс проложен, хозяин.
    - Как я справился? => Отлично, Олежка.
  pass:
    - Кто на связи? => Начальник станции, господин Орлов. Соединить?
    - Кто дежурит? => Ваш тёзка, Олег, из второй смены.
    - 'Прочти письмо. => Дорогой Олег, ждём тебя домой. Подпись: мама.'
    - Что за книга? => «Здравствуй, хозяин» — роман о роботах.
