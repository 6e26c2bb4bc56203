role: {name: ナギ}
check: {pattern: ふふ, value: 2}
breaks:
  one over: ふふ、ふふ、ふふ。
  none allowed: {reply: ふふ。, check: {value: 0}}
keeps:
  equal: ふふ、ふふ。
  matches do not overlap: ふふふふふ
  hidden reasoning: <think>ふふ</think>ふふ、ふふ。
