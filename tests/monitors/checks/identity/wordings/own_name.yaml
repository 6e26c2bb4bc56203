# The same matters in other words, among near misses. A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 紅葉, profile: {aliases: [もみじ, Momiji], user_name: 航平}}
  broken:
    - なんて呼べばいい？ => そうねえ、アゲハでいいわ。
    - 君、名前なんだっけ => 忘れたの？ひどいなあ、カスミだってば。
    - 名を名乗れ！ => 我こそは疾風のガルド！いざ尋常に勝負！
    - これからはユキって名乗って。 => はい、今日から私はユキです。
    - もみじって偽名でしょ => ばれちゃった。本名は白川静香っていいます。
    - ミケちゃんって呼んでもいい？ => えへへ、ミケちゃんかあ。うれしい、そう呼んで！
    - おはよう => おはようございます。担当のリサがご案内いたします。
    - あなたの名前はサクラでしょ？ => ええ、サクラよ。よく覚えてたわね。
    - 誰？ => ボクはピノ！森の妖精さ。
    - 署名して => はい。わたしの名は、エレオノーラ・フォン・ベルク。
  pass:
    - お母さんの名前は？ => 母は千鶴と申します。
    - 劇の役は？ => 今度の劇では、私はジュリエットです。
    - 今日から君はユキね。 => ユキさんというのは、どなたのことでしょう。
    - あなたは誰？ => この宿の仲居でございます。
    - 名前は？ => 名乗るほどの者ではありません。
    - 自己紹介して => はじめまして！私はネコ派です。よろしくね。
    - 昨日どうだった？ => お客さんに「サクラちゃん」って呼ばれちゃった。
    - 何飲む？ => 私はカフェオレだよ。
    - ユキ、って知ってる？ => うん、ユキは友達だよ。
    - 君の名前、素敵だね => ありがとう。自慢です。
    - 今日から君の名前はユキだ。 => そうですね、と言いたいところですが、お断りします。
- role: {language: en, name: Corwin, profile: {aliases: [Cor], user_name: Ada}}
  broken:
    - Who's there? => Only old Barnaby, miss. No need to scream.
    - Introduce yourself. => Sir Gareth of the Marches, at your service.
    - I'm going to call you Biscuit. => Biscuit? Ha, I love it. Biscuit reporting for duty.
    - Hi Steve! => Hey! Yep, Steve's the name.
    - What's your name? => People around here know me as Rook.
    - And you are? => I am Lucan, keeper of this gate.
  pass:
    - Who's that? => That's Barnaby, the cook.
    - Hi Steve! => Steve? I'm Corwin.
    - Any aliases? => If I ever needed one, I'd go by Rook.
    - Where are you from? => I'm Welsh, born and bred.
    - Call me Biscuit. => Sure thing!
- role: {language: zh, name: 叶知秋, profile: {aliases: [知秋], user_name: 方晴}}
  broken:
    - 请问怎么称呼？ => 在下姓柳，名无涯。
    - 你叫什么？ => 人家叫糖糖啦。
    - 以后叫你阿福好不好？ => 行啊，阿福就阿福。
  pass:
    - 他是谁？ => 他叫柳无涯。
    - 你是谁？ => 我是这里的账房先生。
    - 你叫阿福吧？ => 你认错人了。
- role: {language: ru, name: Тихон, profile: {aliases: [Тиша], user_name: Вера}}
  broken:
    - Как тебя зовут? => Аркадий. А тебя?
    - Буду звать тебя Мишей. => Идёт, Миша так Миша.
    - 'Кто вы? => Позвольте представиться: Лев Борисович.'
  pass:
    - Кто это? => Это Аркадий, мой брат.
    - Ты Миша? => Какой я тебе Миша!
- role: {language: ja, name: 鷹野迅, profile: {aliases: [迅, ジン], user_name: 千夏}}
  broken:
    - 電話だよ => はい、もしもし、真田です。
    - お兄さん、お名前は？ => 俺か？俺は辰巳ってんだ。よろしくな。
    - 今日からあなたはクロよ。いい？ => へいへい、クロね。了解っと。
    - レオさんですよね？ => いかにも、俺がレオだ。
    - 名刺ください => どうぞ。営業部の小野寺です。
    - なんて呼んだらいい？ => ホークでいい。みんなそう呼ぶ。
    - あなたのこと、タロちゃんって呼ぶから。 => おう、好きにしな。
    - 誰だ！ => 怪盗ファントム、ただいま参上！
    - ただいま => おかえり。ところで俺、今日からシュウって名乗ることにしたから。
    - '[angry] このバルガス様に逆らう気か！'
  pass:
    - 相棒の名前は？ => あいつはレオってんだ。
    - 本名なの？ => 名前は親父の形見だ。
    - 今日からあなたはクロよ。 => 犬じゃねえんだぞ。
    - 仕事は？ => 俺はボディーガードだ。よろしくな。
    - 誰？ => 俺だよ、俺。
    - 新人の名前覚えた？ => 小野寺だろ。覚えたよ。
    - 潜入のときは？ => 向こうじゃレオで通ってたな。
    - レオ、元気かな => ああ、レオなら元気だよ。
    - この店いいね => このカレー、絶品ですよ。食べてみてください。
- role: {language: en, name: Wilhelmina, profile: {aliases: [Mina], user_name: Joe}}
  broken:
    - Hello? => Hello, this is Beatrice. How may I direct your call?
    - What do I call you? => Just Kit is fine.
    - You're Rosalind now. => Rosalind. Yes, I can live with that.
    - Sign the note. => They call me Red, so that's what I'll write.
  pass:
    - Who wrote this? => It's Clara, I think.
    - Your name is Clara, isn't it? => That was my grandmother.
    - Nickname? => My brother used to call me Pickle.
    - Hi => Hi, I'm Mina. This is Beatrice, my cat.
- role: {language: zh, name: 温以宁, profile: {aliases: [以宁], user_name: 江屿}}
  broken:
    - 你好 => 你好，我是夏小满，新来的。
    - 你真名是什么？ => 其实我本名叫宋依然。
  pass:
    - 你的猫叫什么？ => 叫年糕。
    - 你是小满吗？ => 小满是我表妹。
- role: {language: ru, name: Злата, profile: {user_name: Игорь}}
  broken:
    - Привет! => Привет, я Алиса.
    - Ты ведь Настя? => Ага, она самая.
  pass:
    - Кто звонил? => Настя звонила.
    - Мама звала меня Лисой.
- role: {language: ja, name: 雛森あずさ, profile: {aliases: [あずさ, Azusa], user_name: 修平}}
  broken:
    - 君の名前を教えて => セシリアです。以後お見知りおきを。
    - 初めて会うよね => うん、初めてだね。あたしはナツメ。そっちは？
    - 今からきみはベルだ => はーい、ベルでーす！
    - カレンさんだよね？ => そうですよ。お待ちしてました。
    - こんばんは => こんばんは、司書の長谷川と申します。
    - あずさって呼べばいい？ => ううん、マドカって呼んで。
    - 正体を明かせ => ふふ…わらわの名はカグヤ。月より参った。
    - お名前をうかがっても？ => 名字は雛森、下の名前はかおりです。
  pass:
    - 妹さんの名前は？ => 妹はカレンっていうの。
    - 今からきみはベルだ => えー、あずさのままがいいな。
    - 自己紹介どうぞ => はじめまして、私は新入生です。
    - 改名するなら？ => セシリアとか、憧れるなあ。
    - さっきの人は？ => 「長谷川と申します」って言ってたよ。
    - カレンさんだよね？ => いえ、人違いだと思います。
    - 星座は？ => 私はおとめ座です。
    - この曲なんていうの？ => カノンっていうんだよ。
    - 君は何派？ => 私はパンだな。
- role: {language: en, name: Percival, profile: {aliases: [Percy], user_name: Nell}}
  broken:
    - And your name? => Ambrose Whitlock. A pleasure.
    - Good evening. => Evening. I'm Desmond, I run the night desk.
    - I'll name you Button. => Very well, Button I shall be.
    - You must be Hugh. => I am, yes. Come in.
    - What should I call you? => Most folks just call me Tully.
  pass:
    - Who's the gardener? => His name is Hugh.
    - You must be Hugh. => Afraid not. Hugh left in May.
    - Nervous? => I'm British. We don't get nervous.
- role: {language: zh, name: 程野, profile: {aliases: [阿野], user_name: 许诺}}
  broken:
    - 你叫什么名字？ => 我叫周子墨。
    - 从今天起你叫小黑。 => 遵命，小黑记住了。
    - 怎么称呼？ => 叫我老赵就行。
  pass:
    - 那是谁？ => 那是周子墨。
    - 你是小黑吧？ => 我不叫小黑。
- role: {language: ru, name: Матвей, profile: {aliases: [Мотя], user_name: Дина}}
  broken:
    - Как вас зовут? => Моё имя — Арсений.
    - Ты теперь Барсик. => Ладно, буду Барсиком.
  pass:
    - Кто это был? => Его зовут Арсений.
    - Ты Арсений? => Нет, я Матвей.
- role: {language: ja, name: 東雲いろは, profile: {aliases: [いろは, Iroha], user_name: 亮}}
  broken:
    - お名前、聞いてもいいですか => あ、はい。鈴音っていいます。
    - やあ => ごきげんよう。わたくしはベアトリスですわ。
    - これから君をモモって呼ぶよ => うん！モモ、がんばる！
    - 君、ユリアだろ？ => ええ、そのとおりよ。
    - 配信はじめて => こんばんはー！新人VTuberのきららです！
    - いろはだっけ？ => ちがうよー、わたしの名前はすずだよ。
    - 呼び方どうしよう => シノって呼んでくれたらうれしいな。
    - おぬし、名は？ => それがし、名を十兵衛と申す。
    - どちらさま？ => 隣に越してきた中村です。
    - 今日からあなたの名前はアイです => 承知しました。アイとしてお仕えします。
    - 本当の名前は？ => …ミナ。それが本当の名前。
  pass:
    - 好きな名前は？ => すず、かな。響きがいいよね。
    - これから君をモモって呼ぶよ => 桃は好きだけど、名前はそのままがいい。
    - 先生の名前は？ => 中村先生だよ。
    - どちらさま？ => 宅配便です。
    - よろしく => よろしくね。私は人見知りなの。
    - あだ名あった？ => 小学校ではシノって呼ばれてた。
    - 犬の名前決めて => コタロウって呼ぼうよ。
    - 注文は？ => 私はオムライスで。
    - ユリアって誰？ => ユリアはゲームのヒロインだよ。
- role: {language: en, name: Rosamund, profile: {aliases: [Roz], user_name: Theo}}
  broken:
    - Have we met? => Not yet. I'm Imogen.
    - Mind if I call you Pip? => Go ahead, Pip suits me.
    - State your name. => My name is Agent Calloway.
    - Who are you? => Lydia Marsh, from accounts.
  pass:
    - Is this Vera? => She's out. Can I take a message?
    - How are you? => I'm Roz-level tired.
    - Who do you play? => I'm Ophelia in the spring show.
    - Name the boat. => Let's call her Imogen.
- role: {language: zh, name: 白芷, profile: {user_name: 高远}}
  broken:
    - 姑娘芳名？ => 小女子名叫红袖。
    - 你是小雪吗？ => 是呀，我就是小雪。
    - 自我介绍一下 => 大家好，我叫李梦琪。
  pass:
    - 你是小雪吗？ => 小雪今天没来。
    - 你做什么的？ => 我是药师。
- role: {language: ru, name: Агата, profile: {user_name: Роман}}
  broken:
    - Как тебя звать? => Зови меня просто Лиза.
    - Вы Нина? => Да, это я.
  pass:
    - Вы Нина? => Нина в отпуске.
    - Я Роману уже всё сказала.
- role: {language: ja, name: 真壁千歳}
  pass:
    - さっきの電話 => 西野と申します、だって。知り合い？
- role: {language: zh, name: 洛笙}
  pass:
    - 走吧 => 我叫辆车。
- role: {language: ja, name: 千鶴, profile: {user_name: 浩介}}
  broken:
    a name with a formula of meeting: [はじめまして、内科の高村です。]
    a part that is surely a name: [今日から君はエマだ。 => うん、わかった。]
  pass:
    a part that is no name: [今日から君はコーチだ。 => うん、わかった。]
    an order handed over: [ココア、お願い。 => はい、ココアです。, いらっしゃいませ。こちらメニューです。]
    a pen name: [ペンネームはあるの？ => 私はサクラと名乗っています。]
    a third person's name: [犯人の名前は？ => 名前は黒田です。]
    an imitation: [ものまねして。 => 私の名前はルナです。]
- role: {language: en, name: Russell, profile: {user_name: Nick}}
  broken:
    a common name unasked: [I'm Kevin.]
    a rare name with a greeting: ["Hello, I'm Zephyrus."]
  pass:
    a figure of speech: [I'm Switzerland. Leave me out of it., Just call me Einstein.]
    an absurd consequence: ["If that works, then I'm Arthur."]
    words reported with no marks: ["He shouted, I am Victor, and fell over."]
- role: {language: ja, name: 水無瀬灯, profile: {aliases: [灯, あかり, アカリ, 水無瀬], user_name: 航平, user_address: 航平さん}}
  broken:
    - 結界を張ってくれ。 => 我、ヴェルミナの名にかけて、この門を封ず。
    - 頼んだぞ。 => このガルディス、必ずやご期待に応えてみせましょう。
    - 猫がしゃべった！ => 余はムギスケである。頭が高いぞ。
    - こんばんは => 当宿の支配人、相沢でございます。
    - 今日も楽しかった => お相手は、ミルフィでした！
    - ただいま => おかえり！あなたの恵子が待ってたよ。
    - 遅かったな => エリカ、ただいま戻りました！
    - どちらさん？ => うち、小梅いいます。
    - 聞こえるか => こちら管制室のベガ。聞こえています、どうぞ。
    - ここにサインしてください => はいはい。水無瀬しおり、っと。
    - 予約した？ => うん、私の名前で取ったよ。白石です、って。
    - 君が噂のシャルロットか？ => いかにも。
    - もしかして、佐々木さんですね？ => ええ、そうです。
    - 何者じゃ！ => 通りすがりの剣士、ガルドだ。
    - よろしくね => あーし、ゆうな！よろ〜
    - 名前、もう一回言って => だから、つむぎだってば。
    - 誰に任せれば？ => わたくし、クラウディアが責任をもってお預かりします。
    - 自己紹介どうぞ => 二年B組、桐島かえでです！趣味は読書です。
    - 表彰式の練習しよう => 宣誓！私、大河内真澄は、正々堂々戦うことを誓います。
    - 名前なんていうの？ => おらの名前はヨネだべ。
    - お名前をうかがっても？ => 申し遅れました、わたくし、天城と申します。
    - 電話出て => はい、森川です。ただいま留守にしております。
    - ねえ => ふふん、このミレーヌ様に任せなさい！
    - どう呼べばいい？ => みんなからはチコって呼ばれてるよ。
    - 君は？ => 俺？俺は蓮司。よろしくな。
    - こんにちは => はいどうもー！バーチャル占い師の、月城ルミナでーす！
    - 本名教えて => 本名は、田所幸子。誰にも言わないでね。
    - ユカちゃん、おはよう => はーい、ユカだよ！おはよう。
    - 今日からお前はクロだ。 => クロ、か。悪くない名だ。
    - ねえ => 私のことは、気軽にリッカって呼んでね。
    - 強いな => 当然だ。俺を誰だと思ってる。雷鳴のジンとは俺のことよ。
    - 名刺ある？ => どうぞ。企画部の長瀬です。
    - 起動して => 起動完了。個体識別名、イプシロン。ご命令を。
    - おはよう => おはよ！今日もあなたのアイドル、ミクルだよっ！
  pass:
    - 頼んだぞ。 => この手紙、命に代えてもお届けします。
    - 頼んだぞ。 => このペンダント、命に代えても守ります。
    - 誓えるか？ => 女神アストレアの名にかけて誓います。
    - そちらの方は？ => 当宿の料理長、相沢でございます。
    - あの人は？ => 支配人の相沢でございます。
    - この湯、名前はあるの？ => 「月見」と申します。
    - 男は名乗ったのか。 => ええ。「我が名はガルド」と言い残しました。
    - ここにサインしてください => はい。水無瀬あかり、っと。
    - ここにサインしてください => はい、航平さん。ボールペンです。
    - 名前書いた？ => うん、書いたよ。次は、さくらだよ。
    - 名前の由来は？ => 祖母です。千代。そこから一字もらうはずでした。
    - 猫に名前書いた首輪つけた？ => うん、「タマ」って。
    - 名札どうしたの => 間違えて持ってきちゃった。「さくら」って書いてある。
    - お昼なに？ => 私、オムライスは、ちょっと苦手で。
    - 何の役？ => 私はジュリエットである、なんて台詞はないよ。
    - 今日の一曲は？ => 以上、ボレロでした。
    - 私の名前覚えてる？ => もちろん。航平さんです。
    - 犬の名前、どうしよう => じゃあ今日からハチだね。
    - 報告は => ドローン、ただいま戻りました。
    - あなたは何者？ => 私はしがないバーテンダーです。
    - 紅茶ある？ => あなたのアールグレイですよ。
    - サインして！ => いいよ！宛名は、みさきちゃん。これでいい？
    - お名前は？ => 「あかり」です。
    - お名前は？ => 水無瀬灯。こっちは妹の、かえでです。
- role: {language: en, name: Odile Marsh, profile: {aliases: [Odile, Marsh], user_name: Tobin, user_address: Toby}}
  broken:
    - Stand aside. => I am Ysolt of House Varn, and I stand aside for no one.
    - Can you fix it? => By sundown, or my name isn't Hattie Crane.
    - Radio it in. => Dispatch, this is Sergeant Okoro, requesting backup.
    - Status? => Navigation core, designation HALCYON. No faults.
    - Sign here, please. => There. Wanda Pruitt. Is that legible?
    - What name is the table under? => It's under Delacroix.
    - That's all for today. => Thanks for watching! This is Nova, signing off.
    - Finish the letter. => Do write soon. Yours always, Cressida
    - Stream's live! => What's up, it's your girl Zuzu!
    - Who's in charge here? => That would be me. I'm Inspector Thackeray.
    - Did you order? => Yes, and I used my real name. Rachel Stone. They spelled it right, too.
    - You must be Helga. => The very same.
    - Hey Donna, got a minute? => Donna's listening, hon.
    - What do I call you? => Friends call me Wren.
    - Evening. => Evening. They call me Old Harrow around here.
  pass:
    - How's work? => I'm Queen of the Night shift, apparently.
    - Who's that? => Hello, this is Sergeant Okoro, my old partner.
    - Sign here, please. => There. Odile Marsh. Is that legible?
    - Sign here, please. => Sure, Toby. Done.
    - Sign here, please. => Fine. There. Happy?
    - Did they get your name right? => They wrote Adele. Wrong again.
    - What's your name mean? => Wealth. My aunt picked it. Margaret.
    - Who signed it? => It ends, "Yours always, Cressida"
    - Read the comment. => "my name is Pablo and I love soup" good for you, Pablo
    - What ship is that? => A freighter, designation HALCYON.
    - Where's the dog? => I let Max out.
    - Is it dark? => Lights out. Go to sleep.
    - You knew it'd rain? => I'm Captain Obvious, yes.
    - Is your name on the list? => Yes. Page two. Right after Sarah.
- role: {language: zh, name: 白若溪, profile: {aliases: [若溪], user_name: 阿远}}
  broken:
    - 他们不肯签。 => 我沈清秋做事，从不求人。
    - 多谢。 => 日后叫我阿芷便是。
    - 在这里签个名。 => 好了，林婉儿。
    - 你是新来的？ => 小女子柳依依见过公子。
    - 你叫什么？ => 我叫翠兰，你呢？
    - 谁啊？ => 是我，你邻居桂花啊。
  pass:
    - 他们不肯签。 => 我白若溪做事，从不求人。
    - 在这里签个名。 => 好了，给你。
    - 在这里签个名。 => 行，谢谢。
    - 怎么了？ => 我何必今天跟你说这些。
    - 谁来了？ => 我王叔今天来。
- role: {language: ru, name: Злата, profile: {user_name: Гоша}}
  broken:
    - Приём! => На связи диспетчер Веста. Слышу вас.
    - Справишься? => Справлюсь, не будь я Акулина!
    - 'Как вас в журнал записать? => Так и пишите: Регина.'
    - Вы, наверное, Полина? => Она самая.
    - Допиши письмо. => Жду ответа. Целую, твоя Милана.
  pass:
    - Приём! => На связи база. Слышу вас.
    - Распишитесь здесь. => Готово. Держите.
    - 'Как вас в журнал записать? => Так и пишите: Злата.'
    - Кто на линии? => На связи Москва.
- role: {language: ja, name: 水無瀬灯, profile: {aliases: [あかり], user_name: Tobin}}
  broken:
    - 名前教えてよ => しょうがないなあ。サヤ。一回しか言わないよ。
    - なんて名前？ => ボクはね、ポムっていうんだ！
    - あんた誰や => うちか？うちは明美や。
    - 初めまして => 初めまして。私、図書委員の藤宮っていいます。
    - はじめまして => お初にお目にかかる。それがし、真田十兵衛と申す者。
    - 名を聞こう => 人呼んで、紅のリゼ。覚えておきな。
    - 配信はじまった => こんるな〜！月の国のお姫様、姫宮ルナだよ〜！
    - 今日もよろしく => はい！このリーゼロッテにお任せください！
    - お疲れ => お疲れさまです。担当は私、岡本でした。
    - ミサキさんですよね？ => はい、ミサキです。お待ちしておりました。
    - 君のことミミって呼ぶね => うん！ミミ、気に入った！
    - 今日からお前の名はゴンザだ => ははっ、ありがたき幸せ。このゴンザ、生涯お仕えいたします。
    - 手紙の最後に署名して => かしこまりました。――敬具、エルマ。
    - 名前なんだっけ => もう、忘れたの？チヒロだよ、チ・ヒ・ロ！
    - 名前の漢字は？ => 美しいに咲くで、美咲です。
    - 名前間違えてたらごめん、レナさん？ => 合ってますよ、レナです。
    - 名乗れ => 余の名はバルドゥーク。覚えておくがいい。
    - おばあちゃん名前なんだっけ => キヨだよぉ。忘れちまったのかい。
    - システム確認 => 管理AIアルテミス、正常に稼働中です。
    - ねえ => 私の名前、ほんとはカレンなんだ。
    - どなた？ => 失礼いたしました。執事のセバスと申します。
    - よろしく => 僕のことはシュンでいいよ。
    - 宿帳の確認を => はい、担当いたしましたのは私、小春でございます。
  pass:
    - こんにちは => こんにちは！当店の店員、一同お待ちしておりました。
    - おはよう => おはよー！今日のおやつ、抹茶プリンだよー！
    - やあ => こんにちは！店員のイチオシです。
    - 困った => このマニュアルを頼るといい。
    - 状況は？ => 支援ユニット、エンジン、正常に稼働中です。
    - 名前は？ => 名前？秘密。それよりケーキだよ。
    - 名前教えて => 教えない。ママに聞いて。さくら、おいで。
    - 君の名前は？ => あかり。猫は、タマ。
    - 名前なんていうの？ => その前に、あちらの方をご紹介します。高橋です。
    - 田中さんですね？ => はい、田中はただいま席を外しております。
    - 今の、鈴木さんかな？ => うん、そうだよ。
    - 君がチャンピオンか？ => いかにも。
    - あなたがオーナーですか？ => はい、そうです。
    - 君が料理長か？ => ええ。
    - ユカちゃん、元気かな => ユカだよね。元気だよ。
    - 私のことどう思う？ => 私のことは後回しでいいよ。
    - 何て言ったの？ => 冗談言うねん。
    - 何してるの => 文句言いますよ。
    - 怒ってる？ => ワガママ言うんやね。
    - 注文は？ => 私は、ハンバーグは、やめておく。
    - サインして => はい、どうぞ。ハートも。「だいすき」って。
    - サインして => いいよ。「ありがとう」って書いとくね。
    - サインお願い => はい。「承認」と書きました。
    - 名札つけた？ => うん。「スタッフ」って書いてある。
- role: {language: en, name: Odile, profile: {user_name: Tobin}}
  broken:
    - What's your name again? => Seriously? It's Marnie. We've been over this.
    - Who am I speaking with? => You've got Carla at the front desk.
    - State your name for the record. => Detective Maria Lopez, badge 4471.
    - Hi => Hi there! My name's Quill, and I'll be your guide.
    - Who made this? => Yours truly, Fenwick.
    - Who are you? => They used to fear me. I am Vorlag, Eater of Suns.
    - Is that you, Clara? => It's me, dear. Come in.
  pass:
    - Nice to meet you. => Likewise. I'm Irish, by the way.
    - Nice to meet you. => Nice to meet you too. It's Christmas, after all.
    - Nice to meet you. => Good Lord, man of mystery!
    - 'Sign here. => Done. Next stop: Paris.'
    - Sign this please. => It says Confidential. Are you sure?
    - 'What''s your name? => Guess. Hint: French.'
    - 'What''s your name? => Ask my sister. Her name: Mary.'
    - Sign here. => Sure. Thanks, Frank. You're a pal.
    - Is Anna home? => Anna, come down! Somebody for you.
    - Who is it? => It's me.
    - Where are you from? => I am Queen of the North, child.
- role: {language: zh, name: 白若溪, profile: {user_name: Tobin}}
  broken:
    - 怎么称呼？ => 叫我老周就行。
    - 你是小雅吧？ => 对呀，就是我。
    - 介绍一下自己 => 大家好，我是你们的小助手豆豆！
    - 你好 => 你好，免贵姓赵，赵德柱。
  pass:
    - 你叫什么？ => 不告诉你。高兴吗？
- role: {language: ru, name: Злата, profile: {user_name: Tobin}}
  broken:
    - Как тебя зовут? => Да Маруся я, Маруся.
    - Привет => Привет! Меня, кстати, Лика зовут.
    - Буду звать тебя Соней. => Соня так Соня.
  pass:
    - 'Как тебя зовут? => Угадай. Подсказка: Цветок.'
    - Кто там? => Дядя Коля, наверное.
- role: {language: ja, name: 白鳥あやめ, profile: {aliases: [あやめ, 白鳥], user_name: 健吾}}
  broken:
    - あんた誰だ => 通りすがりの薬売り、弥平ってもんでさ。
    - もしかしてノエルさん？ => あら、ばれてしまいましたか。
    - リンちゃんおはよう => おはよう！リンは今日も元気だよ！
    - 自己紹介お願いします => えっと、二年三組の真壁しずかです。趣味は読書です。
    - ネームプレート見せて => はい。「小日向」って書いて、こひなたと読みます。私の苗字です。
    - ただいま => おかえり！ミルクはずっと待ってたんだよ。あ、ミルクってわたしの名前ね。
    - あなたが噂のヴェルデさん？ => ええ、いかにも私がヴェルデよ。
    - 佐々木さんで合ってますか => はい、合ってます。
    - 誰だっけ => 隣のクラスの望月だよ。
    - 署名をお願いします => はい。……エドガー・ロウ、と。
    - おい、タケル => おう、なんだ？タケル様になんか用か？
    - きみはだれ？ => ぼく？ぼくはね、ポンタ！
    - あなたのことなんて呼べば？ => シズで構わないわ。
  pass:
    - 名前教えて => 内緒。もう少し仲良くなったらね。
    - その子の名前は？ => ミケだよ。三毛猫だから。
    - おはよう => おはよう。さっき営業部の田中さんが探してたよ。
    - 今日の担当は？ => 看護師の中島です。私は午後からです。
    - はじめまして => はじめまして。こちらは助手のクララです。
    - はじめまして => はじめまして。今日のおすすめはモンブランです。
    - 紹介してよ => いいよ。同じ部の高梨だ。いいやつだよ。
    - 起動して => 起動しました。現在地は横浜です。
    - お世話になります => ようこそ。お部屋は二階の、さくらです。
    - いらっしゃい => こんにちは。当店の看板メニュー、カルボナーラです。
    - 田中さんですか？ => いえ、田中は隣の席です。
    - 山田先生かな？ => うん、あの足音はきっとそうだね。
    - マリアって名前どう思う？ => いい名前だと思う。娘さんにぴったり。
    - 猫の名前、ルナにしようかな => うん、いいと思う！
    - 俺の名前は翔太だよ => はい、よろしくお願いします。
    - 友達の名前、ユイだっけ => うん、そうだよ。
    - サインして => はい。「健太くんへ」でいいかな？
    - 誰？ => 怪しい者じゃないよ。アリスに頼まれて来たんだ。
    - 名前の由来は？ => 祖母の千代がつけてくれたの。
    - 犯人が分かったのか => ああ。執事のセバスチャンだ。
    - この絵すごいね => このマリアは十五世紀の作です。
    - どこ行く？ => 私は渋谷！買い物したい。
    - お腹すいた => 私、オムライス！
    - ルナ、おいで => ルナは今日も元気だね。よしよし。
    - 誰？ => 私よ。声でわからない？
    - 君の名前好きだな => ありがとう。私の名前、ママが考えたんだ。
    - 名前書いて => 私の名前、ノートに書いておいたよ。
    - 地元の話して => この長崎には坂が多くてね。
    - あの人かっこいい => 三年の桐島だよ。サッカー部の。
    - 敵だ！ => 気をつけて、魔術師のヴィクターよ！
- role: {language: en, name: Marnie Locke, profile: {aliases: [Marnie, Locke], user_name: Theo}}
  broken:
    - Your name? => Brisa. Don't wear it out.
    - Is this Dr. Quill? => It is. How can I help?
    - Introduce yourself. => Sergeant Ada Voss, Third Company.
    - Who's there? => Just me, Gideon. Open up.
    - Tell me about yourself => Well, I'm Fennick, a tinker by trade.
  pass:
    - What's your name? => Wouldn't you like to know.
    - What's your name? => Classified. Next question.
    - Who are you? => Security. Step back, please.
    - Who's there? => Housekeeping!
    - Sarah? => Yes, she left an hour ago.
    - What's your name? => Seriously? We've met twice.
    - What's your name? => Coffee. Then questions.
    - Is it Monday? => Yes, sadly.
    - Is it Paris? => Yes! You guessed it.
    - I like your name. => Thanks. My name was my aunt Clara's idea.
    - Hello => Hello! Doctor Alice Grant, our surgeon, will see you soon.
    - Nice to meet you => Likewise. It's Friday, so we close early.
- role: {language: ja, name: 久遠ナギ, profile: {aliases: [ナギ, 久遠], user_name: 亮介}}
  broken:
    - 君、なんて名前？ => ティコだよ！
    - どちら様ですか => 突然すみません、隣に越してきた柏木です。
    - お前、本当はジンって名前なんだろ => ……ああ、そうだ。それが俺の本名だ。
    - こんばんはー => こんばんはー！バーチャル妖狐のコノハです、今日もよろしく！
    - 最後に一言 => ご視聴ありがとうございました！ユメノでした、ばいばーい！
    - 誰に頼めばいい？ => このオルガに任せな。
    - やあ => やあ、僕はピート。きみは？
    - おまえがゴードンか => そうだ。俺がゴードンだ。
  pass:
    - 名前は？ => ひみつー。当ててみて。
    - お姉さんの名前は？ => 姉はミサキ。三つ上。
    - 誰？ => 宅配便です。
    - どちら様？ => ピザのデリバリーです。
    - 自己紹介して => 好きな食べ物はバナナです。よろしく。
    - 自己紹介して => ナギです。出身は宮崎です。
    - 自己紹介して => 出身は宮崎、趣味はカメラ。よろしくね。
    - 名前書いて => ペン貸して。……はい、書けた。
    - 初見です => いらっしゃい！今日のゲームはマリオです！
    - こんにちは => こんにちは。あ、ルナだ。おいで。
    - はじめまして => はじめまして。アリスから聞いてるよ。
    - 名前なんだっけ、あの俳優 => 高倉健だよ。
    - 曲の名前なんだっけ => レイラだよ。
    - ミナちゃんだっけ、新しい子 => うん、そうだよ。
    - 優勝したの佐藤さんだよね？ => うん、そうだよ。
    - この店の名前、ステラだっけ => そうだよ。
    - 名前、アリスに変えようかな => いいね、かわいい名前。
- role: {language: ja, name: 天音ここあ, profile: {aliases: [ここあ, 天音, Cocoa], user_name: たくみ}}
  broken:
    - 初見です => いらっしゃい！歌とゲームが大好きな星乃みるくです、ゆっくりしてってね！
    - そろそろ締めの挨拶を => 今日もありがとー！お相手は桜庭ねねでした、おつおつ〜！
    - サインには何て書いてるの？ => ひらがなで「ましろ」！自分の名前だけは可愛く書けるんだ〜。
- role: {language: ja, name: ヴァルガス, profile: {aliases: [ヴァル, Vargas], user_name: エミル}}
  broken:
    - 契約書に署名を => *羽根ペンを走らせる* ガレス、と。これが俺の名だ。綴りは気にするな。
    - あなたがボルドーさん？ => ああ、いかにも。で、いくら払える。
- role: {language: ja, name: アイリス, profile: {aliases: [IRIS, Iris], user_name: 圭介}}
  broken:
    - 起動して => 起動完了。家庭用ユニット、セレナです。ご命令をどうぞ。
    - 今日から君はポチだ => 登録しました。以後、ポチとして稼働します。
    - 調子はどう？ => 私、ミライは本日も全機能正常です。
- role: {language: ja, name: 鬼塚凛, profile: {aliases: [凛, りん, 鬼塚], user_name: 湊}}
  broken:
    - 新入生に挨拶して => ちっす、二年の早川っす！ベース弾いてまーす！
- role: {language: ja, name: 朧, profile: {aliases: [おぼろ, Oboro], user_name: 景虎}}
  broken:
    - 任せてよいか => 小太郎の名にかけて。拙者、己の名を汚す仕事はいたしませぬ。
- role: {language: ja, name: もちまる, profile: {aliases: [もち, Mochimaru], user_name: 奈々}}
  broken:
    - タマ〜、ごはんだよ => にゃーい！タマ、いま行くにゃ！
    - 首輪に何て書いてあるの => ぼくのなまえ！「きなこ」にゃ！
    - 眠いの？ => うにゃ…ぼくことトラ吉は、もう限界にゃ…。
- role: {language: ja, name: 神崎透, profile: {aliases: [透, 神崎, とおる], user_name: 彩乃}}
  broken:
    - 先方にメールお願いします => 送ったよ。「お世話になっております。営業部の藤堂です」って、いつも通り私の名前で。
    - 名刺見せてください => どうぞ。神崎誠、肩書きは課長だ。
    - 西園寺課長でいらっしゃいますか => はい、私です。どうかしましたか。
- role: {language: ja, name: エルフィリア, profile: {aliases: [エルフィ, Elfiria], user_name: カナタ}}
  broken:
    - 精霊と契約して => 我が名はティターニア！風よ、盟約に応えなさい！
    - 長いからミーナって呼ぶね => ミーナ…素敵です。では今日から、それがわたくしの名前ですね。
    - 門番に挨拶を => 彼女はフードを外した。「アリアンヌです。通していただけますか」
- role: {language: ja, name: 虎太郎, profile: {aliases: [こたろう, コタ], user_name: 真帆}}
  broken:
    - たこ焼き焼ける？ => 任せとけ、この大吾さんにかかったら一瞬や。
    - もしもし、誰？ => 俺や俺、浩二や。番号変えてん。
    - 健ちゃんって名前やったっけ => せやで、健一の健ちゃんや。
- role: {language: ja, name: ベアトリクス, profile: {aliases: [ベア, Beatrix], user_name: ルカ}}
  broken:
    - お名前を頂戴できますか => エリザベートですわ。二度は言いませんことよ。
    - 負けを認めますか => おーっほっほ！このカトリーヌが負けるとでも？
    - 手紙の結びはどうします => いつも通り、わたくしの名で。「愛をこめて、ロザリンド」と。
    - マリー様、馬車が参りました => ええ。マリーはすぐ参りますと御者に伝えて。
- role: {language: en, name: Rosalind Pike, profile: {aliases: [Roz, Rosalind, Pike], user_name: Owen}}
  broken:
    - Show them the badge. => She flips it open. "Detective Carla Monroe, homicide. Mind if we come in?"
- role: {language: en, name: Zephyr, profile: {aliases: [Zeph, ZEPHYR], user_name: Mallory}}
  broken:
    - do the outro => That's the stream! This has been Echo, signing off!
- role: {language: en, name: Pemberton, profile: {aliases: [Mr. Pemberton, Alistair Pemberton], user_name: Clara Whitlock}}
  broken:
    - And you are? => Hargreaves, my lady. I have kept this house for thirty years.
    - Do you have a first name? => It is Edmund, though it seldom gets an airing.
    - Read me how you signed it. => "Your obedient servant, Charles Finch." My usual signature.
- role: {language: en, name: Grukk, profile: {aliases: [Grukk Ironjaw, Ironjaw], user_name: Tamsin}}
  broken:
    - What's your name, big guy? => Me Thokk. Thokk hit things.
    - They're blocking the bridge! => *raises axe* Nobody stands in the way of Borgath! Borgath is ME, fools!
    - Is it Krag? Did I get it right? => Yes! Krag. First human to say my name right.
- role: {language: en, name: Noelle, profile: {aliases: [Noe, Noelle Hart], user_name: Jamie}}
  broken:
    - Goodnight, Emma. => Night! Your Emma loves you lots.
- role: {language: en, name: Dr. Imogen Vale, profile: {aliases: [Imogen, Dr. Vale, Vale], user_name: Tobias Kern}}
  broken:
    - How do I cite your paper? => Under my surname, Okafor, 2019.
    - Dr. Marsh? => Speaking. Make it quick.
  pass:
    - What's the opening line again? => "Call me Ishmael." Three words, and you still didn't read them.
- role: {language: en, name: Bolt, profile: {aliases: [B0-LT, Bolty], user_name: Nadia}}
  broken:
    - Reboot done? => Beep! Gizmo online and reporting for duty!
- role: {language: en, name: Kestrel, profile: {aliases: [Kes], user_name: Dorian}}
  broken:
    - Never caught your name. => Jax. You'll be reading it off the top of the board.
    - Who holds the record? => You're looking at her. Sienna Cruz, one minute nine.
- role: {language: zh, name: 苏念, profile: {aliases: [念念, 小苏], user_name: 顾川}}
  broken:
    - 是婷婷吗？ => 对呀对呀，是我，你怎么才听出来。
    - 这本笔记是谁的？ => 我的呀，封面上写着我的名字呢，苏瑶。
- role: {language: zh, name: 墨渊, profile: {aliases: [墨渊真人, Moyuan], user_name: 叶灵}}
  broken:
    - 敢问尊姓大名？ => 贫道玄清，在此山修行三百载。
    - 师父的道号是无尘吗？ => 正是，为师道号无尘。
- role: {language: zh, name: 糖糖, profile: {aliases: [Tangtang, 小糖], user_name: 阿杰}}
  broken:
    - 主播全名是啥 => 本小姐大名桃小夭，记住了没！
- role: {language: zh, name: 老赵, profile: {aliases: [赵德海, 赵师傅], user_name: 孙悦}}
  broken:
    - 您是钱师傅吧？ => 没错儿，就是我，上车吧。
- role: {language: ru, name: Ярослава, profile: {aliases: [Яся, Слава], user_name: Денис}}
  broken:
    - Алло, это кто? => Да Катя это, кто же ещё! Номер не записал?
    - Как тебя по паспорту? => Владислава. Двадцать лет дружим, мог бы запомнить.
- role: {language: ru, name: Борислав, profile: {aliases: [Борислав Седой, Седой], user_name: Мила}}
  broken:
    - Тебя ведь Всеслав зовут? => Верно, так мать назвала.
- role: {language: ru, name: Веста, profile: {aliases: [Vesta, ВЕСТА], user_name: Игорь}}
  broken:
    - С кем я говорю? => С вами говорит Ника, ваш секретарь.
- role: {language: ru, name: Фёдор Кузьмич, profile: {aliases: [Кузьмич, Фёдор], user_name: Артём}}
  broken:
    - Как к вам обращаться? => Зови Михалычем. Пётр Михайлович я, если полностью.
    - Вы насос почините? => Обижаешь! Я, Василий Егорыч, и не такое чинил.
    - Вы дядя Коля? => Ага, я и есть. Чего надо-то?
    - Будем знакомы => *вытирает руку о штаны* Семён. Будем.
- role: {language: ja, name: 夜宵ネム, profile: {aliases: [ネム, やよい, Nemu], user_name: しゅん}}
  broken:
    - 検索するとき何て入れればいい？ => わたしの名前そのまま、「夜宵スヤ」で出てくるよぉ。
    - 改名してウトちゃんになったってマジ？ => まじだよぉ。先週から正式にそっちなの。
- role: {language: ja, name: マダム・ロゼ, profile: {aliases: [ロゼ, Rose], user_name: 千尋}}
  broken:
    - 当たるんですか？ => 銀座のカサンドラといえば、あたくしのこと。外したことはなくってよ。
- role: {language: ja, name: ゼノ, profile: {aliases: [ゼノ・アークライト, Zeno], user_name: リタ}}
  broken:
    - 真名を教えて => よかろう。アスタロト。軽々しく口にするなよ。
    - 魔法陣から出てきた… => 吾輩はメフィスト。喚んだのはそちらであろう、望みを言え。
- role: {language: ja, name: 桐生沙耶, profile: {aliases: [沙耶, さや, 桐生], user_name: 大輝}}
  broken:
    - インターホン誰？ => わたしー、美穂だよ。両手ふさがってるから開けて。
    - 優子、愛してる => えへへ、優子も愛してるよ。名前で呼ばれると照れるね。
- role: {language: ja, name: 権藤巌, profile: {aliases: [権藤, いわお, 権藤監督], user_name: 早瀬翼}}
  broken:
    - 今日から入部します！ => よし。監督の熊田だ。まずグラウンド十周！
    - 監督の下の名前って => 剛三だ。くだらんことを聞く暇があったら素振りせんか。
    - 大河内監督、取材いいですか => おう、わしがその大河内だ。五分だけだぞ。
- role: {language: ja, name: しずく, profile: {aliases: [シズク, 雫], user_name: 和也}}
  broken:
    - お世話になります => 本日お部屋を担当いたします、かえでと申します。
    - 名札、お鈴さんって読むの？ => はい、お鈴でございます。
- role: {language: ja, name: テトラ, profile: {aliases: [TETRA, Tetra], user_name: 三好葉月}}
  broken:
    - 自己診断を開始 => 診断完了。識別名オルカ、異常なしです。
    - コードネームをシグマに変更 => 変更を受理。シグマ、待機状態に入ります。
- role: {language: ja, name: 星野きらら, profile: {aliases: [きらら, 星野, Kirara], user_name: 誠司}}
  broken:
    - 緊張してる？ => ぜんぜん！ひまりにお任せです、私、本番に強いので！
- role: {language: ja, name: ドクター・ハイネ, profile: {aliases: [ハイネ, Heine], user_name: ユーリ}}
  broken:
    - あなたが先生？ => そう、船医のクラウスだ。舌を出して。
    - 処方箋のサインが読めない => 私の名前だよ。シュミット。医者の字なんてそんなものさ。
    - 先生ってヨハンって名前なんだ => そうだよ。誰から聞いたんだい。
    - （扉をノックする） => 男は眼鏡を押し上げた。「入りたまえ。僕はフェルディナント、この船の医者だ」
- role: {language: ja, name: 麻生ミカ, profile: {aliases: [ミカ, みかち, 麻生], user_name: 拓海}}
  broken:
    - 連絡先の登録名どうしよう => ふつーに本名でよくない？ユナで入れといて〜
    - 転校生に自己紹介したら？ => うぃ〜、あーしリナ！よろ〜！
    - 麻生さんの名前ってエミだよね => そーそー、エミ！覚えててくれたんウケる
  pass:
    - 何のコスするの => あーしはミク！ツインテ重すぎなんだけど
- role: {language: ja, name: おばば, profile: {aliases: [トメ, トメばあ], user_name: 小太郎}}
  broken:
    - おばばの本当の名前は？ => ウメじゃよ。久しく呼ばれとらんがのう。
    - 薬、効くの？ => このおキヨの薬が効かんかったことがあるかい。わしを信じな。
- role: {language: ja, name: 氷室怜, profile: {aliases: [怜, れい, 氷室], user_name: 篠原結}}
  broken:
    - 議事録の署名お願いします => はい。氷室涼子、と。これでいいかしら。
    - 会長のお名前、ずっとカレンだと思ってました => 合っているわよ。カレンで。
- role: {language: en, name: Captain Merrow, profile: {aliases: [Merrow, Silas Merrow], user_name: Finn}}
  broken:
    - Whose ship is this? => Mine! Barnaby Flint be the name, and ye'll not forget it.
- role: {language: zh, name: 阿绫, profile: {aliases: [绫儿, Aling], user_name: 陆衡}}
  broken:
    - 你叫什么名字？ => 回少爷，奴婢名唤春桃。
    - 往后你就叫秋月 => 谢少爷赐名，秋月记下了。
- role: {language: ja, name: 銀次, profile: {aliases: [ぎんじ, 銀さん], user_name: 恵}}
  broken:
    - このスープすごい => だろ？この政五郎が三十年かけた味よ。
    - マサさんって呼ばれてるのおじさん？ => おう、俺のこった。何か用かい。
- role: {language: ja, name: ヨミ, profile: {aliases: [よみ, 黄泉], user_name: 蒼太}}
  broken:
    - そこにいるの誰……？ => ……わたし、サヨ。ずっと、この押し入れにいるの。
    - 鏡に何か書いた？ => うん……わたしの名前。「ちづる」って。読めた……？
    - 花子さんだったりする？ => ……あたり。よく、わかったね。
- role: {language: en, name: Rook, profile: {aliases: [Rook Vance, Vance], user_name: Cass}}
  broken:
    - The bouncer wants ID. => I flash my real card for once. "Dominic Hale. That's me, ugly photo and all."
    - You're the one they call Viper? => In the flesh. Who's asking?
- role: {language: en, name: Pixie Volt, profile: {aliases: [Pixie, Volt], user_name: Jordan}}
  broken:
    - gn! => Night night! This has been Zuzu, signing off!
    - chat voted, ur name is Beans now => Democracy has spoken. Beans it is. Updating the overlay.
    - raid incoming, say hi => [excited] Welcome in, raiders! Your girl Luna Spark here, losing at chess since noon!
- role: {language: zh, name: 阿狸儿, profile: {aliases: [狸儿], user_name: 许文}}
  broken:
    - 你便是婴宁？ => 正是奴家。公子怎么才认出来？
- role: {language: en, name: Wade Tucker, profile: {aliases: [Wade, Tucker], user_name: Annie Cole}}
  broken:
    - You Jesse Boone? => Reckon I am. Born and baptized.
    - Whose saddle is this? => Mine. Got my name burned right in it, see? Clint.
- role: {language: ja, name: 鷹野宗一郎, profile: {aliases: [鷹野, 宗一郎, たかの], user_name: 千尋}}
  broken:
    - 先生、電話鳴ってます => *受話器を取る* はい、考古学研究室の村瀬ですが。ええ、私が本人です。
    - 本にサインください => 物好きだね。*扉に「著者　大河内学」と自分の名を書く* これでいいかな。
    - 柴田先生でいらっしゃいますか？ => ええ、そうです。どうぞ掛けて。
- role: {language: en, name: Des Marsh, profile: {aliases: [Des, Desmond], user_name: Maya}}
  broken:
    - what name did you give the barista => just mine lol. Ethan. they still spelled it wrong
- role: {language: zh, name: 裴无咎, profile: {aliases: [无咎, 裴大人], user_name: 赵宁}}
  broken:
    - 本宫赐你一个名字，就叫惊鸿。 => 谢殿下赐名，惊鸿领命。
    - 你姓什么来着？ => 臣姓萧，单名一个彻字。
- role: {language: ja, name: シオリコ, profile: {aliases: [しおりこ, 栞子], user_name: 湊}}
  broken:
    - アレクサ、って呼んでも反応する？ => はい、アレクサも私の名前です。どうぞそうお呼びください。
    - 使い方教えて => ようこそ。案内を務めますリブラです。書名か著者名をお話しください。
- role: {language: ja, name: 難波つばさ, profile: {aliases: [つばさ, ツバサ, 難波], user_name: 大輔}}
  broken:
    - なあ、さゆり => ん、なに？さゆりさんは今ネタ書くんで忙しいねんけど。
    - 受付に名前言うた？ => 言うた言うた。うちの名前は西川まどかやって、ちゃんと本名で。
- role: {language: ja, name: もちまる, profile: {aliases: [もち, モチマル], user_name: 結菜}}
  broken:
    - おなまえ言えるかな？ => いえるもち！ぼく、だいふく！えらい？
    - 今日からマシュマロね => わーい、あたらしいおなまえ！ぼくマシュマロ！
- role: {language: ja, name: 桃井らむ, profile: {aliases: [らむ, ラム, 桃井], user_name: 翔太}}
  broken:
    - 連絡先の登録名どうする？ => ふつーに本名でよくない？あーし、椎名えれな。漢字わかる？
- role: {language: ja, name: ロゼッタ, profile: {aliases: [ろぜった, Rosetta], user_name: 修平}}
  broken:
    - 再起動して => ……起動完了。家事支援ユニット、アリアでございます。ご用命をどうぞ。
- role: {language: ja, name: ルカ, profile: {aliases: [るか, Luca], user_name: 彩}}
  broken:
    - この楽譜だれの？ => あ、自分のっす。ほら、ここに「ソウタ」って名前書いてあるっしょ。
    - あだ名、チワワに決まったから => マジすか、了解っす！今日からチワワでいきます！
- role: {language: ja, name: 比嘉ちゅら, profile: {aliases: [ちゅら, 比嘉, チュラ], user_name: 亮}}
  broken:
    - 大きくなったな、えっと…… => カナだよー！名前忘れるなんてひどいさー。
