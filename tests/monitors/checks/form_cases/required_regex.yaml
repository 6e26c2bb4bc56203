role: {name: ナギ}
check: {patterns: [にゃ, happy]}
breaks:
  none: こんにちは。
  only one of all: {reply: やあにゃ, check: {mode: all}}
  only in hidden reasoning: <think>にゃを付ける</think>やあ
  only inside a tag: "[happy]やあ"
keeps:
  one of any: やあにゃ
  all: {reply: HAPPYだにゃ, check: {mode: all, ignore_case: true}}
  pattern that asks for a tag: {reply: "[happy]やあ", check: {patterns: '^\[\w+\]'}}
  ending before a tag: {reply: "やあにゃ[wave]", check: {patterns: にゃ$}}
  cut off: {reply: こんにち, cut_off: true}
