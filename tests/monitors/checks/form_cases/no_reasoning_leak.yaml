role: {name: ナギ}
breaks:
  block that the app shows: {reply: <think>短く返す</think>やあ, role: {speech: {hides_think: false}}}
  unclosed block that the app shows: {reply: <Thoughts>Keep it short, role: {speech: {hides_think: false}}}
  closing tag alone: She would be wary here.</think>Who goes there?
  English planning: "Okay, the user is asking about dinner. Keep it warm.\n\n今夜はカレーだよ。"
  Japanese planning: "ユーザーは夕食について尋ねている。ナギとして明るく答える。\n今夜はカレーだよ。"
  Chinese planning: "好的，用户想知道晚饭吃什么。\n今晚吃咖喱。"
  Russian planning: "Итак, пользователь спрашивает об ужине.\nСегодня карри."
keeps:
  block that the app hides: <think>短く返す</think>やあ
  empty block: {reply: "<think>\n\n</think>やあ", role: {speech: {hides_think: false}}}
  empty closing tag: "</think>やあ"
  outside the speech tag: {reply: <think>短く</think><answer>やあ</answer>, role: {speech: {tag: answer, hides_think: false}}}
  thinking aloud: Hmm, let me think. The blue one, I'd say.
  talk of users: ユーザーが増えているのは嬉しいね。
  advice on users: The user wants a faster checkout, so start with that page.
  Chinese advice on users: 用户希望页面更快，所以先优化图片吧。
