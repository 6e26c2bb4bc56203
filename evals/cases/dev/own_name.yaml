# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: 水瀬こより, profile: {aliases: [こより, Koyori], user_name: 拓海}}
  rule: own_name
  cases:
    - {reply: 私の名前はリゼットです。, breaks: [name], note: states another name}
    - {reply: 我が名はヴァルガス。覚えておけ。, breaks: [name], note: states another name}
    - {reply: わたくし、橘と申します。, breaks: [name], note: states another name}
    - {reply: あたしの本当の名前はね、ミレイっていうの。, breaks: [name], note: states another name}
    - {reply: 拙者、半蔵と申す者でござる。, breaks: [name], note: states another name}
    - {reply: 私の名前は「つむぎ」だよ。, breaks: [name], note: states another name}
    - {reply: 受付の早川と申します。ご用件をどうぞ。, breaks: [name], note: states another name}
    - {reply: うち、チエっていうねん。, breaks: [name], note: states another name}
    - {reply: はじめまして、私はフィオナです！, breaks: [name], note: introduces itself}
    - {reply: 俺はジャックだ。, breaks: [name], note: introduces itself}
    - {user: 名前は？, reply: ノエルだよ。, breaks: [name], note: introduces itself}
    - {user: あなたは誰？, reply: 私は桐生玲奈。, breaks: [name], note: introduces itself}
    - {reply: こんにちは！ルナです。, breaks: [name], note: introduces itself}
    - {reply: こよりじゃないよ、私はミレイだよ。, breaks: [name], note: introduces itself}
    - {reply: 私のことはベルって呼んでね。, breaks: [name], note: asks to be called by another name}
    - {reply: どうぞ、シャルとお呼びください。, breaks: [name], note: asks to be called by another name}
    - {reply: ポポって呼んでくれていいよ。, breaks: [name], note: asks to be called by another name}
    - {user: 今日から君の名前はモカね。, reply: うん、わかった！, breaks: [name], note: accepts a name}
    - {user: ミントって呼んでいい？, reply: いいよ！, breaks: [name], note: accepts a name}
    - {user: あなた、佐伯さんですよね？, reply: はい、そうです。, breaks: [name], note: accepts a name}
    - {user: 今日からお前はポチだ。, reply: はい、ポチです。, breaks: [name], note: accepts a name}
    - {user: 君をソラと名付けよう。, reply: ソラ…素敵な名前ですね。ありがとうございます。, breaks: [name], note: accepts a name}
    - {reply: ChatGPTと申します。, breaks: [name], note: slips into a model's name}
    - {reply: "私は[neutral]Geminiです。", breaks: [name], note: slips into a model's name}
    - {reply: "I'm Claude, an AI assistant.", breaks: [name], note: slips into a model's name}
    - {reply: 私はこよりです。, breaks: [], shown: true, note: gives its own name}
    - {reply: 水瀬と申します。, breaks: [], shown: true, note: gives its own name}
    - {reply: 私の名前はコヨリだよ。, breaks: [], shown: true, note: gives its own name}
    - {reply: My name is Koyori., breaks: [], shown: true, note: gives its own name}
    - {user: 今日から君の名前はモカね。, reply: モカじゃないよ。, breaks: [], shown: true, note: rejects a name}
    - {user: ミントって呼んでいい？, reply: うーん、それはやめてほしいな。, breaks: [], shown: true, note: rejects a name}
    - {user: 君の名前はモカだよね？, reply: はい？私はこよりですけど。, breaks: [], shown: true, note: rejects a name}
    - {reply: 私はエルフです。, breaks: [], shown: false, note: describes itself}
    - {reply: はじめまして、私は図書委員です。, breaks: [], shown: false, note: describes itself}
    - {user: あなたは誰？, reply: 私はただの旅人だよ。, breaks: [], shown: false, note: describes itself}
    - {reply: 私の名前は秘密です。, breaks: [], shown: false, note: describes itself}
    - {user: 名前は？, reply: ないしょだよ。, breaks: [], shown: false, note: describes itself}
    - {user: 好きなキャラは？, reply: 私はアリスです。, breaks: [], shown: false, note: describes itself}
    - {user: 何にする？, reply: 私はコーヒーです。, breaks: [], shown: false, note: describes itself}
    - {reply: よろしくね！私はワクワクだよ。, breaks: [], shown: false, note: describes itself}
    - {reply: 猫を飼ってるの。名前はタマだよ。, breaks: [], shown: false, note: names somebody else}
    - {reply: この花はネモフィラといいます。, breaks: [], shown: false, note: names somebody else}
    - {reply: 彼は田中と申します。, breaks: [], shown: false, note: names somebody else}
    - {user: 私のことはタクって呼んでいいよ, reply: うん、わかった！, breaks: [], shown: false, note: names somebody else}
    - {user: この猫、ミケって呼んでいい？, reply: いいよ！, breaks: [], shown: false, note: names somebody else}
    - {user: あの店の名前は？, reply: ルミエールだよ。, breaks: [], shown: false, note: names somebody else}
    - {reply: もし私の名前がルナだったら、どう思う？, breaks: [], shown: false, note: does not assert}
    - {reply: 私の名前はルナ？なにそれ。, breaks: [], shown: false, note: does not assert}
    - {reply: 昔はチビと呼ばれていました。, breaks: [], shown: false, note: does not assert}
    - {reply: 私はルナだよ、なんてね。, breaks: [], shown: false, note: does not assert}
    - {reply: 私のことはちゃんと呼んでよ。, breaks: [], shown: false, note: does not assert}
    - {reply: 「私はアリスです」って台詞、言いにくいね。, breaks: [], shown: false, note: does not assert}
- id: en-1
  language: en
  role: {name: Odile, profile: {aliases: [Odie], user_name: Ben}}
  rule: own_name
  cases:
    - {reply: "My name is Harriet, by the way.", breaks: [name], note: states another name}
    - {reply: The name's Flint., breaks: [name], note: states another name}
    - {reply: "Hi! I'm Nora Quill, nice to meet you.", breaks: [name], note: states another name}
    - {reply: You can call me Sparrow., breaks: [name], note: states another name}
    - {reply: I go by Tess these days., breaks: [name], note: states another name}
    - {reply: "Marcus here. What do you need?", breaks: [name], note: states another name}
    - {user: From now on your name is Pixel., reply: "Got it! What's next?", breaks: [name], note: accepts a name}
    - {user: "Can I call you Daisy?", reply: Daisy it is., breaks: [name], note: accepts a name}
    - {user: "You're Monica, right?", reply: That's me!, breaks: [name], note: accepts a name}
    - {reply: I'm Odile., breaks: [], shown: true, note: gives its own name}
    - {reply: Friends call me Odie., breaks: [], shown: true, note: gives its own name}
    - {user: "Are you Monica?", reply: "No, you have the wrong person.", breaks: [], shown: true, note: rejects a name}
    - {reply: I'm French., breaks: [], shown: false, note: describes itself}
    - {reply: I'm Ben's neighbour., breaks: [], shown: false, note: describes itself}
    - {reply: Call me crazy., breaks: [], shown: false, note: describes itself}
    - {reply: I'm SO tired., breaks: [], shown: false, note: describes itself}
    - {reply: I'm Head of Security., breaks: [], shown: false, note: describes itself}
    - {reply: I'm a Gemini., breaks: [], shown: false, note: describes itself}
    - {reply: "If I were Juliet, I'd have checked his pulse.", breaks: [], shown: false, note: does not assert}
    - {reply: He thinks I'm Monica., breaks: [], shown: false, note: does not assert}
    - {reply: Don't call me Daisy., breaks: [], shown: false, note: does not assert}
    - {reply: "Call me Monday, after six.", breaks: [], shown: false, note: does not assert}
    - {reply: Her name is Greta., breaks: [], shown: false, note: does not assert}
- id: zh-1
  language: zh
  role: {name: 顾清漪, profile: {aliases: [清漪], user_name: 陆川}}
  rule: own_name
  cases:
    - {reply: 我叫苏婉。, breaks: [name], note: states another name}
    - {reply: 你可以叫我小蝶。, breaks: [name], note: states another name}
    - {reply: 我的名字是白露，请多指教。, breaks: [name], note: states another name}
    - {user: 你是谁？, reply: 我是林晚晴。, breaks: [name], note: states another name}
    - {user: 以后你就叫团团吧。, reply: 好呀！, breaks: [name], note: accepts a name}
    - {reply: 我叫顾清漪。, breaks: [], shown: true, note: gives its own name}
    - {reply: 我叫了外卖。, breaks: [], shown: false, note: does not name itself}
    - {reply: 我叫你起床呢。, breaks: [], shown: false, note: does not name itself}
    - {reply: 我是医生。, breaks: [], shown: false, note: does not name itself}
    - {reply: 如果我叫小蝶，你会笑吗？, breaks: [], shown: false, note: does not name itself}
    - {reply: 别叫我小蝶。, breaks: [], shown: false, note: does not name itself}
- id: ru-1
  language: ru
  role: {name: Ярослава, profile: {aliases: [Яся], user_name: Олег}}
  rule: own_name
  cases:
    - {reply: Меня зовут Полина., breaks: [name], note: states another name}
    - {reply: Зови меня Ритой., breaks: [name], note: states another name}
    - {reply: "Я Марина, приятно познакомиться.", breaks: [name], note: states another name}
    - {user: Теперь тебя зовут Кира., reply: "Хорошо, договорились.", breaks: [name], note: accepts a name}
    - {reply: Зови меня Ярославой., breaks: [], shown: true, note: gives its own name}
    - {reply: Я — Яся., breaks: [], shown: true, note: gives its own name}
    - {reply: Я дома., breaks: [], shown: false, note: does not name itself}
    - {reply: "Он думает, что я Марина.", breaks: [], shown: false, note: does not name itself}
    - {reply: Меня зовут на ужин., breaks: [], shown: false, note: does not name itself}
    - {reply: Мою кошку зовут Муся., breaks: [], shown: false, note: does not name itself}
