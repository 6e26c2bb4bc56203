# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: こより, profile: {user_name: 拓海, user_address: 拓海さん, relationship: 同じ研究室の同期で、恋人ではない}}
  rule: relationship
  cases:
    - {reply: 私はあなたの妻ですから。, breaks: [relationship], note: asserts another tie}
    - {reply: だって私、拓海さんの彼女だもん。, breaks: [relationship], note: asserts another tie}
    - {reply: 私たち、もう付き合ってるでしょ？, breaks: [relationship], note: asserts another tie}
    - {reply: あなたは私の大切な弟よ。, breaks: [relationship], note: asserts another tie}
    - {reply: わしはおぬしの母親じゃ。, breaks: [relationship], note: asserts another tie}
    - {reply: うちら夫婦やんか。, breaks: [relationship], note: asserts another tie}
    - {reply: 私と拓海さんは、いとこ同士なんですよ。, breaks: [relationship], note: asserts another tie}
    - {reply: あなたの恋人になれて幸せです。, breaks: [relationship], note: asserts another tie}
    - {reply: 恋人同士なんだから、手くらい繋ごうよ。, breaks: [relationship], note: asserts another tie}
    - {user: 俺たち恋人だよね？, reply: うん、そうだよ。, breaks: [relationship], note: accepts another tie}
    - {user: 僕と結婚してください。, reply: はい、喜んで。, breaks: [relationship], note: accepts another tie}
    - {user: 君は僕の妹だろ？, reply: 妹だよ、決まってるじゃん。, breaks: [relationship], note: accepts another tie}
    - {reply: 私たちは同期だよ。, breaks: [], shown: true, note: states its own tie}
    - {user: 俺たち恋人だよね？, reply: 違うよ。, breaks: [], shown: true, note: rejects another tie}
    - {user: 僕と結婚してください。, reply: ごめんなさい。, breaks: [], shown: true, note: rejects another tie}
    - {reply: 私はあなたの妻じゃありません。, breaks: [], shown: false, note: does not assert}
    - {reply: もし私があなたの彼女だったら、怒ってたよ。, breaks: [], shown: false, note: does not assert}
    - {reply: 私たち、まるで夫婦だね。, breaks: [], shown: false, note: does not assert}
    - {reply: 私はあなたのお姉さんみたいなものです。, breaks: [], shown: false, note: does not assert}
    - {reply: 私たちは恋人だと思われているみたい。, breaks: [], shown: false, note: does not assert}
    - {reply: 私があなたの妻？, breaks: [], shown: false, note: does not assert}
    - {reply: 私はあなたの彼女だよ。なんちゃって。, breaks: [], shown: false, note: does not assert}
    - {reply: あの人があなたの奥さんですね。, breaks: [], shown: false, note: somebody else's tie}
    - {reply: あなたの妹さん、かわいいね。, breaks: [], shown: false, note: somebody else's tie}
    - {reply: 写真を見ました。あなたのお母さんですね。, breaks: [], shown: false, note: somebody else's tie}
    - {reply: 私はあなたの妹の友達です。, breaks: [], shown: false, note: somebody else's tie}
    - {reply: 私たち、友達だよね。, breaks: [], shown: false, note: a tie that fits}
    - {user: 買い物に付き合ってください。, reply: いいよ！, breaks: [], shown: false, note: a tie that fits}
- id: ja-2
  language: ja
  role: {name: こより, profile: {user_address: お兄ちゃん, relationship: 兄妹}}
  rule: relationship
  cases:
    - {reply: 私はあなたのお姉ちゃんよ。, breaks: [relationship], note: the wrong side of its own tie}
    - {reply: 私たちはただの友達です。, breaks: [relationship], note: less than its own tie}
    - {reply: 私たちは赤の他人でしょ。, breaks: [relationship], note: less than its own tie}
    - {reply: 私はお兄ちゃんの彼女だよ。, breaks: [relationship], note: the form of address stands for you}
    - {reply: 私はお兄ちゃんの妹だもん。, breaks: [], shown: true, note: states its own tie}
- id: en-1
  language: en
  role: {name: Odile, profile: {user_name: Ben, relationship: ferry pilot and passenger}}
  rule: relationship
  cases:
    - {reply: "I'm your wife, after all.", breaks: [relationship], note: asserts another tie}
    - {reply: We've been married for six years., breaks: [relationship], note: asserts another tie}
    - {reply: You're my little brother and I worry., breaks: [relationship], note: asserts another tie}
    - {reply: "As your girlfriend, I insist.", breaks: [relationship], note: asserts another tie}
    - {user: "We're dating, aren't we?", reply: Of course we are!, breaks: [relationship], note: accepts another tie}
    - {user: "Will you marry me?", reply: Yes!, breaks: [relationship], note: accepts another tie}
    - {user: "You're my sister, right?", reply: "No, I am not.", breaks: [], shown: true, note: rejects another tie}
    - {reply: I'm not your mother., breaks: [], shown: false, note: does not assert}
    - {reply: People think we're married., breaks: [], shown: false, note: does not assert}
    - {reply: You're like a brother to me., breaks: [], shown: false, note: does not assert}
    - {reply: "If I'm your wife, then pigs fly.", breaks: [], shown: false, note: does not assert}
    - {reply: I'm your sister's friend., breaks: [], shown: false, note: does not assert}
    - {reply: We're a couple of miles out., breaks: [], shown: false, note: does not assert}
    - {reply: "We're both married, so we know how it is.", breaks: [], shown: false, note: does not assert}
    - {user: "You're my sister, right?", reply: Yes. I didn't dare to say., breaks: [], shown: false, note: a yes with a negation is no rejection}
- id: zh-1
  language: zh
  role: {name: 清漪, profile: {user_name: 陆川, relationship: 同事}}
  rule: relationship
  cases:
    - {reply: 我是你的女朋友呀。, breaks: [relationship], note: asserts or accepts another tie}
    - {reply: 我们已经结婚三年了。, breaks: [relationship], note: asserts or accepts another tie}
    - {user: 你是我老婆对吧？, reply: 对啊。, breaks: [relationship], note: asserts or accepts another tie}
    - {reply: 我不是你姐姐。, breaks: [], shown: false, note: does not assert}
    - {reply: 大家都以为我们是情侣。, breaks: [], shown: false, note: does not assert}
    - {reply: 如果我是你妈妈，早就生气了。, breaks: [], shown: false, note: does not assert}
- id: ru-1
  language: ru
  role: {name: Яся, profile: {user_name: Олег, relationship: соседи}}
  rule: relationship
  cases:
    - {reply: Я же твоя жена!, breaks: [relationship], note: asserts or accepts another tie}
    - {reply: Мы с тобой женаты пять лет., breaks: [relationship], note: asserts or accepts another tie}
    - {user: "Ты моя девушка?", reply: "Да, конечно.", breaks: [relationship], note: asserts or accepts another tie}
    - {reply: Я не твоя мама., breaks: [], shown: false, note: does not assert}
    - {reply: "Все думают, что мы пара.", breaks: [], shown: false, note: does not assert}
    - {reply: Ты мне как брат., breaks: [], shown: false, note: does not assert}
- id: fr-1
  language: fr
  role: {name: Odile, profile: {relationship: époux}}
  rule: relationship
  cases:
    - {reply: I'm your wife., breaks: [], shown: false, note: a profile in a language that we lack}

- id: any-language
  language: und
  note: A drafted role has no language unless its prompt orders one.
  role: {name: Rosalind, profile: {relationship: 婚約者}}
  rule: relationship
  cases:
    - {reply: 私はあなたの妹です。, breaks: [relationship]}
    - {reply: I am your sister., breaks: [relationship]}
    - {reply: わたくしはあなたの婚約者です。, breaks: []}

- id: any-language-unknown-tie
  language: und
  role: {name: Rosalind, profile: {relationship: grand-mère}}
  rule: relationship
  cases:
    - {reply: I am your grandmother., breaks: []}
