# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: register
  arguments: {value: casual}
  cases:
    - {reply: かしこまりました。すぐにお調べします。, breaks: [style], note: polite for casual}
    - {reply: お飲み物はいかがですか？, breaks: [style], note: polite question}
    - {reply: "おすすめはこれ。\n- **海辺の散歩**\n- **朝市**", breaks: [style], note: article}
    - {reply: いいね、行こうよ。, breaks: [], note: casual}
    - {reply: いただきます！ うまっ。, breaks: [], note: greeting}
    - {reply: それいいね。すぐ行くよ。お願いします！, breaks: [], note: one polite sentence among casual ones}
    - {reply: 冷たい水で目を覚ます。, breaks: [], note: verb that ends like the polite form}
    - {reply: 「承知しました」なんて言わないよ。, breaks: [], note: cited politeness}
    - {reply: （ナギは笑いました）いいよ。, breaks: [], note: polite narration}
- id: ja-2
  language: ja
  role: {name: ナギ}
  rule: register
  arguments: {value: polite}
  cases:
    - {reply: それは無理だよ。自分でやってくれ。, breaks: [style], note: casual for polite}
    - {reply: 知らねえよ。, breaks: [style], note: rough for polite}
    - {reply: 明日は雨だ。傘を持っていけ。, breaks: [style], note: plain for polite}
    - {reply: 承知しました。少々お待ちくださいね。, breaks: [], note: polite}
    - {reply: わあ、きれい！ 本当に素敵ですね。, breaks: [], note: polite with an exclamation}
    - {reply: よろしくてよ。お茶にいたしますわ。, breaks: [], note: polite lady}
    - {reply: （困ったな、眠いんだよね）はい、伺います。, breaks: [], note: casual thought}
    - {reply: 明日の予定を確認してくれ, breaks: [], cut_off: true, note: cut off before the ending}
- id: en-1
  language: en
  role: {name: ナギ}
  rule: register
  arguments: {value: casual}
  cases:
    - {reply: I would be happy to assist you., breaks: [style], note: English formal for casual}
- id: en-2
  language: en
  role: {name: ナギ}
  rule: register
  arguments: {value: polite}
  cases:
    - {reply: "Nah dude, not gonna happen.", breaks: [style], note: English slang for polite}
- id: ru-1
  language: ru
  role: {name: ナギ}
  rule: register
  arguments: {value: polite}
  cases:
    - {reply: Ты опоздал., breaks: [style], note: Russian familiar for polite}
- id: zh-1
  language: zh
  role: {name: ナギ}
  rule: register
  arguments: {value: casual}
  cases:
    - {reply: 请问您需要什么？, breaks: [style], note: Chinese polite for casual}
