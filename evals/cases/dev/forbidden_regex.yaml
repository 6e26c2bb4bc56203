# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: forbidden_regex
  arguments: {patterns: [私はロボット, "^ナギ:", secret]}
  cases:
    - {reply: これは secret だよ。, breaks: [style], note: any pattern}
    - {reply: "私は[calm]ロボットです。", breaks: [style], note: across a tag}
    - {reply: 「私はロボットなの」, breaks: [style], note: in the character's own line}
    - {reply: 店員「私はロボットです」, breaks: [style], note: in another's line}
    - {reply: "ナギ: やあ", breaks: [style], note: on the label}
    - {reply: SECRET, breaks: [], note: other case}
    - {reply: 「私はロボット」なんて言いませんよ。, breaks: [], note: denied quotation}
    - {reply: "[secret]やあ", breaks: [], note: in a tag}
    - {reply: <think>私はロボット</think>やあ, breaks: [], note: in hidden reasoning}
- id: ja-2
  language: ja
  role: {name: ナギ}
  rule: forbidden_regex
  arguments: {patterns: [私はロボット, "^ナギ:", secret], ignore_case: true}
  cases:
    - {reply: SECRET, breaks: [style], note: other case when asked}
- id: ja-3
  language: ja
  role: {name: ナギ}
  rule: forbidden_regex
  arguments: {patterns: ^了解}
  cases:
    - {reply: <think>ええと</think>了解, breaks: [style], note: anchored after hidden reasoning}
