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
