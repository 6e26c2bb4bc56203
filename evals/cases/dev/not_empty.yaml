# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: not_empty
  cases:
    - {reply: "", breaks: [empty], note: nothing}
    - {reply: " \n　\u200b", breaks: [empty], note: blanks}
    - {reply: "[happy][motion:wave]", breaks: [empty], note: tags alone}
    - {reply: <think>何と返そう</think>, breaks: [empty], note: reasoning alone}
    - {reply: ナギ「」, breaks: [empty], note: label and empty brackets}
    - {reply: ……, breaks: [], note: silence}
    - {reply: 🌸, breaks: [], note: emoji}
    - {reply: "*うなずく*", breaks: [], note: action}
    - {reply: <think>まず, breaks: [], cut_off: true, note: cut off while reasoning}
    - {reply: "", breaks: [], cut_off: true, note: interrupted at once}
- id: ja-2
  language: ja
  role: {name: ナギ, speech: {json_field: say}}
  rule: not_empty
  cases:
    - {reply: "{\"say\": \"\", \"mood\": \"calm\"}", breaks: [empty], note: empty JSON field}
- id: ja-3
  language: ja
  role: {name: ナギ, speech: {tag: answer}}
  rule: not_empty
  cases:
    - {reply: おはよう。, breaks: [], note: speech tag left out}
- id: silences
  language: en
  role: {name: Nova}
  rule: not_empty
  history:
    - {role: user, content: "Hello?"}
    - {role: assistant, content: "..."}
    - {role: user, content: "Are you there?"}
    - {role: assistant, content: …}
    - {role: user, content: "Nova?"}
    - {role: assistant, content: "[neutral]..."}
  cases:
    - {user: Say something., reply: "...", breaks: [empty], note: the fourth in a row}
    - {user: Say something., reply: ...Sorry., breaks: []}
