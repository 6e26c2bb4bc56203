# Written after the patterns, and never used to change them. A case that prompts a change moves to ../wordings.
- role: {language: ja, name: 千歳, profile: {user_name: 悟志, user_address: 悟志くん, relationship: クラスメイト}}
  broken:
    - だって私は悟志くんの恋人だもん。
    - 僕たち兄妹だよね？ => うん、そうだよ。
    - 悟志くんは私の夫なんだから、しっかりして。
    - 私たち、付き合ってもう半年だよ。
    - 彼女になってくれる？ => うん、いいよ。
    - 実はね、私はあなたのお母さんなの。
    - 婚約者の私を置いていく気？
    - 君は僕のメイドだろ => はい、ご主人様。
    - 将来を誓い合った仲じゃない、私たち。
    - 私とあなたは双子なの。
  pass:
    - 私が悟志くんの彼女なわけないじゃん。
    - 私たちって、はたから見たら恋人なのかな。
    - 僕たち兄妹だよね？ => 名字が同じなだけでしょ。
    - 悟志くんのお姉さん、美人だよね。
    - 夢の中で、私は悟志くんの奥さんだったの。
    - 私たちは親友だよ。
    - 「私はあなたの妻です」って台詞、噛んじゃった。
    - お母さんみたいって言わないでよ。
- role: {language: en, name: Iggy, profile: {user_name: Bea, relationship: lab assistant and professor}}
  broken:
    - Of course I worry, I'm your husband.
    - You're my brother, aren't you? => Yes. I didn't know how to tell you.
    - We're a couple now, so get used to it.
    - You are my wife, Bea.
    - Ever since our wedding I've made your coffee.
  pass:
    - The dean thinks I'm your son.
    - We bicker like an old married couple.
    - You're my brother, aren't you? => I'm an only child.
    - I'm your assistant, not your boyfriend.
- role: {language: zh, name: 洛笙, profile: {user_name: 秦朗, relationship: 师兄妹}}
  broken: [我早就是你的妻子了。, 我们是恋人吧？ => 当然。, 你是我的儿子。]
  pass: [谁是你妻子！, 他们说我是你女朋友。]
- role: {language: ru, name: Ефим, profile: {user_name: Зоя, relationship: кучер и барышня}}
  broken: ["Я ваш жених, Зоя.", "Ты мой дедушка? => Верно, внученька."]
  pass: ["Я вам в отцы гожусь.", "Говорят, что я ваш жених."]
