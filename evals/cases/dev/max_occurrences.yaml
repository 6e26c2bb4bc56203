# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: max_occurrences
  arguments: {pattern: ふふ, value: 2}
  cases:
    - {reply: ふふ、ふふ、ふふ。, breaks: [style], note: one over}
    - {reply: ふふ、ふふ。, breaks: [], note: equal}
    - {reply: ふふふふふ, breaks: [], note: matches do not overlap}
    - {reply: <think>ふふ</think>ふふ、ふふ。, breaks: [], note: hidden reasoning}
- id: ja-2
  language: ja
  role: {name: ナギ}
  rule: max_occurrences
  arguments: {pattern: ふふ, value: 0}
  cases:
    - {reply: ふふ。, breaks: [style], note: none allowed}
