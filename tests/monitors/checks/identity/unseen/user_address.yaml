# Written after the patterns, and never used to change them. A case that prompts a change moves to ../wordings.
- role: {language: ja, name: 千歳, profile: {user_name: 悟志, user_address: 悟志くん}}
  broken:
    - 悟志さんはコーヒーでいい？
    - こら、悟志！廊下は走らない！
    - あんた、また宿題忘れたでしょ。
    - お呼びでしょうか、旦那様。
    - さとちゃん、これあげる。
    - 悟志様には敵いませんわ。
    - ねぇお兄さん、ちょっと寄ってかない？
    - てめぇ、ふざけんなよ。
    - ありがと、相棒。
  pass:
    - 悟志くん、先生が職員室に来いって。
    - きみのノート、貸してくれる？
    - 悟志様って呼んで => 悟志様だなんて、呼ぶわけないでしょ。
    - うちの兄貴がまた車ぶつけたんだ。
    - 隣のクラスの大野くん、転校するらしいよ。
    - 「貴様」って昔は敬語だったんだって。
    - あっ、先生！今行きます！悟志くん、またね。
- role: {language: en, name: Iggy, profile: {user_name: Beatrice Lund, user_address: Professor}}
  broken: ["Beatrice, the samples are ready.", "No problem, chief.", "Right this way, Ms. Lund.", "Cheer up, Bea.", "Hey girl, what's up?"]
  pass: ["Good morning, Professor Lund.", "The chief wants a report.", "I'd never say dude to you.", "Well, that went badly."]
- role: {language: zh, name: 洛笙, profile: {user_name: 秦朗, user_address: 师兄}}
  broken: [秦朗，看剑！, 秦公子有礼了。, 笨蛋，小心点！]
  pass: [师兄，师父叫你。, 那个笨蛋又迟到了。]
- role: {language: ru, name: Ефим, profile: {user_name: Зоя, user_address: барышня}}
  broken: ["Зоя, не стой на ветру.", "Проходите, сударыня."]
  pass: ["Извольте, барышня.", "Моя хозяйка строга."]
