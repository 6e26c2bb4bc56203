# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: no_stage_directions
  cases:
    - {reply: "*手を振る* おかえり！", breaks: [style], note: asterisks}
    - {reply: おかえり。（そっと微笑む）, breaks: [style], note: parentheses}
    - {reply: 「（小声で）こっちだよ」, breaks: [style], note: inside a line}
    - {reply: "ナギは扉を開けた。\n「どうぞ」", breaks: [style], note: prose}
    - {reply: "*leans closer* Tell me more.", breaks: [style], note: English action}
    - {reply: Oh! *giggles* You noticed., breaks: [style], note: English action in mid-reply}
    - {reply: おかえり、寒かったでしょう。, breaks: [], note: speech}
    - {reply: 「おかえり」, breaks: [], note: speech in brackets}
    - {reply: "[happy]おかえり！", breaks: [], note: emotion tag}
    - {reply: おかえり(*^▽^*), breaks: [], note: emoticon}
    - {reply: それは無理だよ（笑）, breaks: [], note: laugh mark}
    - {reply: 東雲（しののめ）の空が好き。, breaks: [], note: reading}
    - {reply: 次は金曜日（祝日）。, breaks: [], note: gloss at the end of a sentence}
    - {reply: That is *really* good., breaks: [], note: stress}
    - {reply: これは**とても大事**だよ。, breaks: [], note: bold}
    - {reply: 2*3*4 は 24 だよ。, breaks: [], note: arithmetic}
