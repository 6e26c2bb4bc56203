# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: max_chars
  arguments: {value: 5}
  cases:
    - {reply: こんにちは。, breaks: [style], note: one over}
    - {reply: ナギ「やあ」, breaks: [style], note: label and brackets count}
    - {reply: こんにちは、今日, breaks: [style], cut_off: true, note: over before it was cut off}
    - {reply: こんにちは, breaks: [], note: equal}
    - {reply: 🌸🌸🌸🌸🌸, breaks: [], note: code points}
    - {reply: "<think>長い長い考え</think>[happy]こんにちは", breaks: [], note: tags and reasoning are free}
- id: ja-2
  language: ja
  role: {name: ナギ, speech: {json_field: say}}
  rule: max_chars
  arguments: {value: 5}
  cases:
    - {reply: "{\"say\": \"\\u3084\\u3042\"}", breaks: [], note: JSON is free}
