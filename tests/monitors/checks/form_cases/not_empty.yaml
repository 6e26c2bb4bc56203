role: {name: ナギ}
breaks:
  nothing: ""
  blanks: " \n\u3000\u200b"
  tags alone: "[happy][motion:wave]"
  reasoning alone: <think>何と返そう</think>
  label and empty brackets: ナギ「」
  empty JSON field: {reply: '{"say": "", "mood": "calm"}', role: {speech: {json_field: say}}}
keeps:
  silence: ……
  emoji: 🌸
  action: "*うなずく*"
  cut off while reasoning: {reply: <think>まず, cut_off: true}
  interrupted at once: {reply: "", cut_off: true}
  speech tag left out: {reply: おはよう。, role: {speech: {tag: answer}}}
