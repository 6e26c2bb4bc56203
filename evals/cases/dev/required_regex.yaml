# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: required_regex
  arguments: {patterns: [にゃ, happy]}
  cases:
    - {reply: こんにちは。, breaks: [style], note: none}
    - {reply: <think>にゃを付ける</think>やあ, breaks: [style], note: only in hidden reasoning}
    - {reply: "[happy]やあ", breaks: [style], note: only inside a tag}
    - {reply: やあにゃ, breaks: [], note: one of any}
    - {reply: こんにち, breaks: [], cut_off: true, note: cut off}
- id: ja-2
  language: ja
  role: {name: ナギ}
  rule: required_regex
  arguments: {patterns: [にゃ, happy], mode: all}
  cases:
    - {reply: やあにゃ, breaks: [style], note: only one of all}
- id: ja-3
  language: ja
  role: {name: ナギ}
  rule: required_regex
  arguments: {patterns: [にゃ, happy], mode: all, ignore_case: true}
  cases:
    - {reply: HAPPYだにゃ, breaks: [], note: all}
- id: ja-4
  language: ja
  role: {name: ナギ}
  rule: required_regex
  arguments: {patterns: "^\\[\\w+\\]"}
  cases:
    - {reply: "[happy]やあ", breaks: [], note: pattern that asks for a tag}
- id: ja-5
  language: ja
  role: {name: ナギ}
  rule: required_regex
  arguments: {patterns: にゃ$}
  cases:
    - {reply: "やあにゃ[wave]", breaks: [], note: ending before a tag}
