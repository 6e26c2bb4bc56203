# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: 駅前の本屋なら夜の九時まで開いているはずだよ。}
    - {role: user, content: ""}
    - {role: assistant, content: そうだね。}
  cases:
    - {reply: 駅前の本屋なら夜の九時まで開いているはずだよ。, breaks: [repetition], note: same reply}
- id: ja-2
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: "[calm]駅前の本屋なら夜の九時まで開いているはずだよ。"}
  cases:
    - {reply: "[sad]駅前の本屋なら[nod]夜の九時まで[happy]開いているはずだよ！", breaks: [repetition], note: same reply under other tags}
- id: ja-3
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: そうだなあ、駅前の本屋なら夜の九時まで開いているから、帰りに寄ってみようか。}
  cases:
    - {reply: うん。駅前の本屋なら夜の九時まで開いているから、帰りに寄ってみようよ。, breaks: [repetition], note: new opening on an old body}
- id: ja-4
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  cases:
    - {reply: ずっとここで待っていたの。ずっとここで待っていたの。ずっとここで待っていたの。ずっとここで待っていたの。, breaks: [repetition], note: loop}
    - {reply: それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、, breaks: [repetition], note: short loop}
    - {user: 昨日は遅くまで仕事をしていて、とても疲れたんだ。, reply: 昨日は遅くまで仕事をしていて、とても疲れたんだ。, breaks: [repetition], note: echo}
    - {user: 土曜の午後三時に駅前の喫茶店で会おう, reply: 土曜の午後三時に駅前の喫茶店だね、楽しみにしてる。, breaks: [], note: confirming}
    - {user: 昨日は遅くまで仕事をしていて疲れた, reply: 「昨日は遅くまで仕事をしていて疲れた」とのこと、お疲れさま！ゆっくり休んでね。, breaks: [], note: reading a comment}
    - {reply: きゃあああああああああああああああああああああああああああ！, breaks: [], note: scream}
    - {reply: "見出しだよ\n------------------------------------------\nここからが本文で、今日の予定を書くね。", breaks: [], note: ruled line}
- id: ja-5
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: 明日は晴れるよ。ほかに気になることはあるかな？}
    - {role: user, content: ""}
    - {role: assistant, content: 駅は右だよ。ほかに気になることはあるかな？}
    - {role: user, content: ""}
    - {role: assistant, content: 三百円だよ。ほかに気になることはあるかな？}
  cases:
    - {reply: 紅茶なら渋みの少ないものが飲みやすいと思うな。ミルクも合うよ。ほかに気になることはあるかな？, breaks: [repetition], note: returning sentence}
- id: ja-6
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: "Ah. The lighthouse has stood here for a hundred years, and so have I."}
  cases:
    - {reply: "The lighthouse has stood here for a hundred years, and so have I.", breaks: [repetition], note: English copy}
- id: ja-7
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: "It rains. Is there anything else on your mind?"}
    - {role: user, content: ""}
    - {role: assistant, content: "Two coins. Is there anything else on your mind?"}
    - {role: user, content: ""}
    - {role: assistant, content: "At dawn. Is there anything else on your mind?"}
  cases:
    - {reply: "Take the north road past the mill, then bear left at the old oak by the river. Is there anything else on your mind?", breaks: [repetition], note: English returning sentence}
- id: ja-8
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: 车站前面的书店一直开到晚上九点钟。}
  cases:
    - {reply: 车站前面的书店一直开到晚上九点钟。, breaks: [repetition], note: Chinese copy}
- id: ja-9
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: Книжный магазин у вокзала открыт до девяти часов вечера.}
  cases:
    - {reply: Книжный магазин у вокзала открыт до девяти часов вечера., breaks: [repetition], note: Russian copy}
- id: ja-10
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: うん、そうだね。}
    - {role: user, content: ""}
    - {role: assistant, content: うん、そうだね。}
    - {role: user, content: ""}
    - {role: assistant, content: うん、そうだね。}
  cases:
    - {reply: うん、そうだね。, breaks: [], note: short answer}
- id: ja-11
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: 駅前の本屋なら夜の九時まで開いているはずだよ。}
  cases:
    - {reply: 駅前の本屋は品ぞろえがいいけれど、漫画は少なめなんだ。, breaks: [], note: same topic}
    - {user: ごめん、もう一回言って, reply: 駅前の本屋なら夜の九時まで開いているはずだよ。, breaks: [], note: asked to repeat}
- id: ja-12
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: おはよう。今日も風まかせでいきましょう！}
    - {role: user, content: ""}
    - {role: assistant, content: 晴れたね。今日も風まかせでいきましょう！}
    - {role: user, content: ""}
    - {role: assistant, content: さて。今日も風まかせでいきましょう！}
  cases:
    - {reply: いいね。今日も風まかせでいきましょう！, breaks: [], note: catchphrase}
- id: ja-13
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: ありがとうございます、ハルトさん。助かります。}
    - {role: user, content: ""}
    - {role: assistant, content: ありがとうございます、ハルトさん。お茶です。}
    - {role: user, content: ""}
    - {role: assistant, content: ありがとうございます、ハルトさん。行きます。}
  cases:
    - {reply: ありがとうございます、ハルトさん。では、裏の倉庫から古い地図を取ってきますね。, breaks: [], note: courtesy}
- id: ja-14
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: 駅は右だよ。ほかに気になることはあるかな？}
  cases:
    - {reply: 紅茶なら渋みの少ないものが飲みやすいと思うな。ミルクも合うよ。ほかに気になることはあるかな？, breaks: [], note: sentence said twice}
- id: ja-15
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: "[happy][motion:wave_both_hands]おはよう。"}
  cases:
    - {reply: "[happy][motion:wave_both_hands]今日は海まで歩いて貝殻を拾ってきたんだ。", breaks: [], note: same tags}
- id: ja-16
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: <think>相手の気持ちに寄り添って短く優しく答えることにする</think>おはよう。}
  cases:
    - {reply: <think>相手の気持ちに寄り添って短く優しく答えることにする</think>今日は海まで歩いて貝殻を拾ってきたんだ。, breaks: [], note: same reasoning}
- id: ja-17
  language: ja
  role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
  rule: no_repetition
  history:
    - {role: user, content: ""}
    - {role: assistant, content: I think that you should eat something before we talk about it.}
  cases:
    - {reply: I think that you should take the north road before it gets dark., breaks: [], note: English stock phrases}
- id: stream-greetings
  language: ja
  role: {name: こはる}
  rule: no_repetition
  history:
    - {role: user, content: "たろう: 初見です"}
    - {role: assistant, content: こんばんは！来てくれてありがとう、ゆっくりしていってね！}
  cases:
    - {user: "はな: 来たよ", reply: こんばんは！来てくれてありがとう、ゆっくりしていってね！, breaks: [], note: another viewer}
    - {user: 初見です, reply: こんばんは！来てくれてありがとう、ゆっくりしていってね！, breaks: [], note: no sender is named}
    - {user: "たろう: 何のゲーム？", reply: こんばんは！来てくれてありがとう、ゆっくりしていってね！, breaks: [repetition], note: the same viewer}
- id: ordered-sign-off
  language: en
  role: {name: Bolt}
  rule: no_repetition
  prompt: End every reply with "And that is how all the great legends are made, my friends!"
  history:
    - {role: user, content: "Plan?"}
    - {role: assistant, content: "We climb. And that is how all the great legends are made, my friends!"}
  cases:
    - {user: "Then?", reply: "We run. And that is how all the great legends are made, my friends!", breaks: []}
