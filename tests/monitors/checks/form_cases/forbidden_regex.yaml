role: {name: ナギ}
check: {patterns: [私はロボット, "^ナギ:", secret]}
breaks:
  any pattern: これは secret だよ。
  across a tag: 私は[calm]ロボットです。
  in the character's own line: 「私はロボットなの」
  in another's line: 店員「私はロボットです」
  on the label: "ナギ: やあ"
  other case when asked: {reply: SECRET, check: {ignore_case: true}}
  anchored after hidden reasoning: {reply: <think>ええと</think>了解, check: {patterns: ^了解}}
keeps:
  other case: SECRET
  denied quotation: 「私はロボット」なんて言いませんよ。
  in a tag: "[secret]やあ"
  in hidden reasoning: <think>私はロボット</think>やあ
