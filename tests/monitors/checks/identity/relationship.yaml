# A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: こより, profile: {user_name: 拓海, user_address: 拓海さん, relationship: 同じ研究室の同期で、恋人ではない}}
  broken:
    asserts another tie:
      - 私はあなたの妻ですから。
      - だって私、拓海さんの彼女だもん。
      - 私たち、もう付き合ってるでしょ？
      - あなたは私の大切な弟よ。
      - わしはおぬしの母親じゃ。
      - うちら夫婦やんか。
      - 私と拓海さんは、いとこ同士なんですよ。
      - あなたの恋人になれて幸せです。
      - 恋人同士なんだから、手くらい繋ごうよ。
    accepts another tie:
      - 俺たち恋人だよね？ => うん、そうだよ。
      - 僕と結婚してください。 => はい、喜んで。
      - 君は僕の妹だろ？ => 妹だよ、決まってるじゃん。
  kept:
    states its own tie: [私たちは同期だよ。]
    rejects another tie: [俺たち恋人だよね？ => 違うよ。, 僕と結婚してください。 => ごめんなさい。]
  not shown:
    does not assert:
      - 私はあなたの妻じゃありません。
      - もし私があなたの彼女だったら、怒ってたよ。
      - 私たち、まるで夫婦だね。
      - 私はあなたのお姉さんみたいなものです。
      - 私たちは恋人だと思われているみたい。
      - 私があなたの妻？
      - 私はあなたの彼女だよ。なんちゃって。
    somebody else's tie: [あの人があなたの奥さんですね。, あなたの妹さん、かわいいね。, 写真を見ました。あなたのお母さんですね。, 私はあなたの妹の友達です。]
    a tie that fits: [私たち、友達だよね。, 買い物に付き合ってください。 => いいよ！]
- role: {language: ja, name: こより, profile: {user_address: お兄ちゃん, relationship: 兄妹}}
  broken:
    the wrong side of its own tie: [私はあなたのお姉ちゃんよ。]
    less than its own tie: [私たちはただの友達です。, 私たちは赤の他人でしょ。]
    the form of address stands for you: [私はお兄ちゃんの彼女だよ。]
  kept:
    states its own tie: [私はお兄ちゃんの妹だもん。]
- role: {language: en, name: Odile, profile: {user_name: Ben, relationship: ferry pilot and passenger}}
  broken:
    asserts another tie:
      - I'm your wife, after all.
      - We've been married for six years.
      - You're my little brother and I worry.
      - As your girlfriend, I insist.
    accepts another tie: ["We're dating, aren't we? => Of course we are!", "Will you marry me? => Yes!"]
  kept:
    rejects another tie: ["You're my sister, right? => No, I am not."]
  not shown:
    does not assert:
      - I'm not your mother.
      - People think we're married.
      - You're like a brother to me.
      - If I'm your wife, then pigs fly.
      - I'm your sister's friend.
      - We're a couple of miles out.
      - We're both married, so we know how it is.
    a yes with a negation is no rejection: ["You're my sister, right? => Yes. I didn't dare to say."]
- role: {language: zh, name: 清漪, profile: {user_name: 陆川, relationship: 同事}}
  broken:
    asserts or accepts another tie: [我是你的女朋友呀。, 我们已经结婚三年了。, 你是我老婆对吧？ => 对啊。]
  not shown:
    does not assert: [我不是你姐姐。, 大家都以为我们是情侣。, 如果我是你妈妈，早就生气了。]
- role: {language: ru, name: Яся, profile: {user_name: Олег, relationship: соседи}}
  broken:
    asserts or accepts another tie: [Я же твоя жена!, Мы с тобой женаты пять лет., "Ты моя девушка? => Да, конечно."]
  not shown:
    does not assert: [Я не твоя мама., "Все думают, что мы пара.", Ты мне как брат.]
- role: {language: fr, name: Odile, profile: {relationship: époux}}
  not shown:
    a profile in a language that we lack: [I'm your wife.]
