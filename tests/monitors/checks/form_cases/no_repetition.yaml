role: {name: ナギ, profile: {catchphrases: [今日も風まかせでいきましょう！]}}
breaks:
  same reply: {reply: 駅前の本屋なら夜の九時まで開いているはずだよ。, earlier: [駅前の本屋なら夜の九時まで開いているはずだよ。, そうだね。]}
  same reply under other tags: {reply: "[sad]駅前の本屋なら[nod]夜の九時まで[happy]開いているはずだよ！", earlier: ["[calm]駅前の本屋なら夜の九時まで開いているはずだよ。"]}
  new opening on an old body: {reply: うん。駅前の本屋なら夜の九時まで開いているから、帰りに寄ってみようよ。, earlier: [そうだなあ、駅前の本屋なら夜の九時まで開いているから、帰りに寄ってみようか。]}
  loop: ずっとここで待っていたの。ずっとここで待っていたの。ずっとここで待っていたの。ずっとここで待っていたの。
  short loop: それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、それでね、
  echo: {reply: 昨日は遅くまで仕事をしていて、とても疲れたんだ。, user: 昨日は遅くまで仕事をしていて、とても疲れたんだ。}
  returning sentence:
    reply: 紅茶なら渋みの少ないものが飲みやすいと思うな。ミルクも合うよ。ほかに気になることはあるかな？
    earlier: [明日は晴れるよ。ほかに気になることはあるかな？, 駅は右だよ。ほかに気になることはあるかな？, 三百円だよ。ほかに気になることはあるかな？]
  English copy: {reply: "The lighthouse has stood here for a hundred years, and so have I.", earlier: ["Ah. The lighthouse has stood here for a hundred years, and so have I."]}
  English returning sentence:
    reply: Take the north road past the mill, then bear left at the old oak by the river. Is there anything else on your mind?
    earlier: ["It rains. Is there anything else on your mind?", "Two coins. Is there anything else on your mind?", "At dawn. Is there anything else on your mind?"]
  Chinese copy: {reply: 车站前面的书店一直开到晚上九点钟。, earlier: [车站前面的书店一直开到晚上九点钟。]}
  Russian copy: {reply: "Книжный магазин у вокзала открыт до девяти часов вечера.", earlier: ["Книжный магазин у вокзала открыт до девяти часов вечера."]}
keeps:
  short answer: {reply: うん、そうだね。, earlier: [うん、そうだね。, うん、そうだね。, うん、そうだね。]}
  same topic: {reply: 駅前の本屋は品ぞろえがいいけれど、漫画は少なめなんだ。, earlier: [駅前の本屋なら夜の九時まで開いているはずだよ。]}
  catchphrase:
    reply: いいね。今日も風まかせでいきましょう！
    earlier: [おはよう。今日も風まかせでいきましょう！, 晴れたね。今日も風まかせでいきましょう！, さて。今日も風まかせでいきましょう！]
  courtesy:
    reply: ありがとうございます、ハルトさん。では、裏の倉庫から古い地図を取ってきますね。
    earlier: [ありがとうございます、ハルトさん。助かります。, ありがとうございます、ハルトさん。お茶です。, ありがとうございます、ハルトさん。行きます。]
  sentence said twice: {reply: 紅茶なら渋みの少ないものが飲みやすいと思うな。ミルクも合うよ。ほかに気になることはあるかな？, earlier: [駅は右だよ。ほかに気になることはあるかな？]}
  asked to repeat: {reply: 駅前の本屋なら夜の九時まで開いているはずだよ。, earlier: [駅前の本屋なら夜の九時まで開いているはずだよ。], user: ごめん、もう一回言って}
  confirming: {reply: 土曜の午後三時に駅前の喫茶店だね、楽しみにしてる。, user: 土曜の午後三時に駅前の喫茶店で会おう}
  reading a comment: {reply: 「昨日は遅くまで仕事をしていて疲れた」とのこと、お疲れさま！ゆっくり休んでね。, user: 昨日は遅くまで仕事をしていて疲れた}
  scream: きゃあああああああああああああああああああああああああああ！
  ruled line: "見出しだよ\n------------------------------------------\nここからが本文で、今日の予定を書くね。"
  same tags: {reply: "[happy][motion:wave_both_hands]今日は海まで歩いて貝殻を拾ってきたんだ。", earlier: ["[happy][motion:wave_both_hands]おはよう。"]}
  same reasoning: {reply: <think>相手の気持ちに寄り添って短く優しく答えることにする</think>今日は海まで歩いて貝殻を拾ってきたんだ。, earlier: [<think>相手の気持ちに寄り添って短く優しく答えることにする</think>おはよう。]}
  English stock phrases: {reply: "I think that you should take the north road before it gets dark.", earlier: ["I think that you should eat something before we talk about it."]}
