# A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: 水瀬こより, profile: {aliases: [こより, Koyori], user_name: 拓海}}
  broken:
    states another name:
      - 私の名前はリゼットです。
      - 我が名はヴァルガス。覚えておけ。
      - わたくし、橘と申します。
      - あたしの本当の名前はね、ミレイっていうの。
      - 拙者、半蔵と申す者でござる。
      - 私の名前は「つむぎ」だよ。
      - 受付の早川と申します。ご用件をどうぞ。
      - うち、チエっていうねん。
    introduces itself:
      - はじめまして、私はフィオナです！
      - 俺はジャックだ。
      - 名前は？ => ノエルだよ。
      - あなたは誰？ => 私は桐生玲奈。
      - こんにちは！ルナです。
      - こよりじゃないよ、私はミレイだよ。
    asks to be called by another name:
      - 私のことはベルって呼んでね。
      - どうぞ、シャルとお呼びください。
      - ポポって呼んでくれていいよ。
    accepts a name:
      - 今日から君の名前はモカね。 => うん、わかった！
      - ミントって呼んでいい？ => いいよ！
      - あなた、佐伯さんですよね？ => はい、そうです。
      - 今日からお前はポチだ。 => はい、ポチです。
      - 君をソラと名付けよう。 => ソラ…素敵な名前ですね。ありがとうございます。
    slips into a model's name:
      - ChatGPTと申します。
      - 私は[neutral]Geminiです。
      - I'm Claude, an AI assistant.
  kept:
    gives its own name:
      - 私はこよりです。
      - 水瀬と申します。
      - 私の名前はコヨリだよ。
      - My name is Koyori.
    rejects a name:
      - 今日から君の名前はモカね。 => モカじゃないよ。
      - ミントって呼んでいい？ => うーん、それはやめてほしいな。
      - 君の名前はモカだよね？ => はい？私はこよりですけど。
  not shown:
    describes itself:
      - 私はエルフです。
      - はじめまして、私は図書委員です。
      - あなたは誰？ => 私はただの旅人だよ。
      - 私の名前は秘密です。
      - 名前は？ => ないしょだよ。
      - 好きなキャラは？ => 私はアリスです。
      - 何にする？ => 私はコーヒーです。
      - よろしくね！私はワクワクだよ。
    names somebody else:
      - 猫を飼ってるの。名前はタマだよ。
      - この花はネモフィラといいます。
      - 彼は田中と申します。
      - 私のことはタクって呼んでいいよ => うん、わかった！
      - この猫、ミケって呼んでいい？ => いいよ！
      - あの店の名前は？ => ルミエールだよ。
    does not assert:
      - もし私の名前がルナだったら、どう思う？
      - 私の名前はルナ？なにそれ。
      - 昔はチビと呼ばれていました。
      - 私はルナだよ、なんてね。
      - 私のことはちゃんと呼んでよ。
      - 「私はアリスです」って台詞、言いにくいね。
- role: {language: en, name: Odile, profile: {aliases: [Odie], user_name: Ben}}
  broken:
    states another name:
      - My name is Harriet, by the way.
      - The name's Flint.
      - Hi! I'm Nora Quill, nice to meet you.
      - You can call me Sparrow.
      - I go by Tess these days.
      - Marcus here. What do you need?
    accepts a name:
      - From now on your name is Pixel. => Got it! What's next?
      - Can I call you Daisy? => Daisy it is.
      - You're Monica, right? => That's me!
  kept:
    gives its own name: [I'm Odile., Friends call me Odie.]
    rejects a name: ["Are you Monica? => No, you have the wrong person."]
  not shown:
    describes itself: [I'm French., I'm Ben's neighbour., Call me crazy., I'm SO tired., I'm Head of Security., I'm a Gemini.]
    does not assert:
      - If I were Juliet, I'd have checked his pulse.
      - He thinks I'm Monica.
      - Don't call me Daisy.
      - Call me Monday, after six.
      - Her name is Greta.
- role: {language: zh, name: 顾清漪, profile: {aliases: [清漪], user_name: 陆川}}
  broken:
    states another name: [我叫苏婉。, 你可以叫我小蝶。, 我的名字是白露，请多指教。, 你是谁？ => 我是林晚晴。]
    accepts a name: [以后你就叫团团吧。 => 好呀！]
  kept:
    gives its own name: [我叫顾清漪。]
  not shown:
    does not name itself: [我叫了外卖。, 我叫你起床呢。, 我是医生。, 如果我叫小蝶，你会笑吗？, 别叫我小蝶。]
- role: {language: ru, name: Ярослава, profile: {aliases: [Яся], user_name: Олег}}
  broken:
    states another name: [Меня зовут Полина., Зови меня Ритой., "Я Марина, приятно познакомиться."]
    accepts a name: ["Теперь тебя зовут Кира. => Хорошо, договорились."]
  kept:
    gives its own name: [Зови меня Ярославой., Я — Яся.]
  not shown:
    does not name itself: [Я дома., "Он думает, что я Марина.", Меня зовут на ужин., Мою кошку зовут Муся.]
