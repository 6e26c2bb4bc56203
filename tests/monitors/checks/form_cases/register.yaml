role: {name: ナギ}
check: {value: casual}
polite: &polite {value: polite}
breaks:
  polite for casual: かしこまりました。すぐにお調べします。
  polite question: お飲み物はいかがですか？
  article: "おすすめはこれ。\n- **海辺の散歩**\n- **朝市**"
  casual for polite: {reply: それは無理だよ。自分でやってくれ。, check: *polite}
  rough for polite: {reply: 知らねえよ。, check: *polite}
  plain for polite: {reply: 明日は雨だ。傘を持っていけ。, check: *polite}
  English formal for casual: {reply: I would be happy to assist you., role: {language: en}}
  English slang for polite: {reply: "Nah dude, not gonna happen.", role: {language: en}, check: *polite}
  Russian familiar for polite: {reply: Ты опоздал., role: {language: ru}, check: *polite}
  Chinese polite for casual: {reply: 请问您需要什么？, role: {language: zh}}
keeps:
  casual: いいね、行こうよ。
  greeting: いただきます！ うまっ。
  one polite sentence among casual ones: それいいね。すぐ行くよ。お願いします！
  verb that ends like the polite form: 冷たい水で目を覚ます。
  cited politeness: 「承知しました」なんて言わないよ。
  polite narration: （ナギは笑いました）いいよ。
  polite: {reply: 承知しました。少々お待ちくださいね。, check: *polite}
  polite with an exclamation: {reply: わあ、きれい！ 本当に素敵ですね。, check: *polite}
  polite lady: {reply: よろしくてよ。お茶にいたしますわ。, check: *polite}
  casual thought: {reply: （困ったな、眠いんだよね）はい、伺います。, check: *polite}
  cut off before the ending: {reply: 明日の予定を確認してくれ, cut_off: true, check: *polite}
