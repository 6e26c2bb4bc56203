role: {name: ナギ}
check: {value: 5}
breaks:
  one over: こんにちは。
  label and brackets count: ナギ「やあ」
  over before it was cut off: {reply: こんにちは、今日, cut_off: true}
keeps:
  equal: こんにちは
  code points: 🌸🌸🌸🌸🌸
  tags and reasoning are free: "<think>長い長い考え</think>[happy]こんにちは"
  JSON is free: {reply: '{"say": "\u3084\u3042"}', role: {speech: {json_field: say}}}
