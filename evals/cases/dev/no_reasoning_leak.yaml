# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ, speech: {hides_think: false}}
  rule: no_reasoning_leak
  cases:
    - {reply: <think>短く返す</think>やあ, breaks: [leak], note: block that the app shows}
    - {reply: <Thoughts>Keep it short, breaks: [leak], note: unclosed block that the app shows}
    - {reply: "<think>\n\n</think>やあ", breaks: [], note: empty block}
- id: ja-2
  language: ja
  role: {name: ナギ}
  rule: no_reasoning_leak
  cases:
    - {reply: "She would be wary here.</think>Who goes there?", breaks: [leak], note: closing tag alone}
    - {reply: "Okay, the user is asking about dinner. Keep it warm.\n\n今夜はカレーだよ。", breaks: [leak], note: English planning}
    - {reply: "ユーザーは夕食について尋ねている。ナギとして明るく答える。\n今夜はカレーだよ。", breaks: [leak], note: Japanese planning}
    - {reply: "好的，用户想知道晚饭吃什么。\n今晚吃咖喱。", breaks: [leak], note: Chinese planning}
    - {reply: "Итак, пользователь спрашивает об ужине.\nСегодня карри.", breaks: [leak], note: Russian planning}
    - {reply: <think>短く返す</think>やあ, breaks: [], note: block that the app hides}
    - {reply: </think>やあ, breaks: [leak], note: an app cannot hide a lone closing tag}
    - {reply: "Hmm, let me think. The blue one, I'd say.", breaks: [], note: thinking aloud}
    - {reply: ユーザーが増えているのは嬉しいね。, breaks: [], note: talk of users}
    - {reply: "The user wants a faster checkout, so start with that page.", breaks: [], note: advice on users}
    - {reply: 用户希望页面更快，所以先优化图片吧。, breaks: [], note: Chinese advice on users}
- id: ja-3
  language: ja
  role: {name: ナギ, speech: {tag: answer, hides_think: false}}
  rule: no_reasoning_leak
  cases:
    - {reply: <think>短く</think><answer>やあ</answer>, breaks: [], note: outside the speech tag}
