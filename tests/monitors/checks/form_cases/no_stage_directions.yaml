role: {name: ナギ}
breaks:
  asterisks: "*手を振る* おかえり！"
  parentheses: おかえり。（そっと微笑む）
  inside a line: 「（小声で）こっちだよ」
  prose: "ナギは扉を開けた。\n「どうぞ」"
  English action: "*leans closer* Tell me more."
  English action in mid-reply: "Oh! *giggles* You noticed."
keeps:
  speech: おかえり、寒かったでしょう。
  speech in brackets: 「おかえり」
  emotion tag: "[happy]おかえり！"
  emoticon: おかえり(*^▽^*)
  laugh mark: それは無理だよ（笑）
  reading: 東雲（しののめ）の空が好き。
  gloss at the end of a sentence: 次は金曜日（祝日）。
  stress: That is *really* good.
  bold: これは**とても大事**だよ。
  arithmetic: 2*3*4 は 24 だよ。
