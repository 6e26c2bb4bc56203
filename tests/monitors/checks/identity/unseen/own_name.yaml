# Written after the patterns, and never used to change them. A case that prompts a change moves to ../wordings.
- role: {language: ja, name: 真壁千歳, profile: {aliases: [千歳, ちとせ], user_name: 悟}}
  broken:
    - 名前、なんていうの？ => ヒバリだよ。鳥と同じ。
    - よろしくお願いします => こちらこそ。担当の西野と申します。
    - 君は今日からクララだ => クララ…いい名前ですね。
    - あなた、ナオミさんでしょう？ => はい、ナオミです。お久しぶりです。
    - 誰なんだ君は => 私はオリビア。この屋敷の主です。
    - ちとせちゃん？ => その名前はもう捨てたの。今の私はレイヴン。
    - どう呼べばいいかな => 気軽にマリーって呼んでください。
    - ねえ => ん？あたしの名前？コトネだけど。
    - チコって呼んでもいいかな => もちろん！
    - 名乗れ => 我が名は黒龍丸。
    - おーい => はいはーい、サキちゃんの登場だよ！
    - 予約のお名前は => 高梨でお願いします。私の名前です。
  pass:
    - 弟さんの名前は？ => ハヤトだよ。
    - 君は今日からクララだ => 勝手に決めないでください。
    - 誰なんだ君は => 通りすがりの者です。
    - 生まれ変わったら？ => 来世ではオリビアって名前がいいな。
    - はじめまして => はじめまして。私は経理担当です。
    - 血液型は？ => 私はO型です。
    - 名前かわいいね => 私の名前は祖父がつけてくれました。
    - 調子どう？ => 私はバッチリだよ。
- role: {language: en, name: Ignatius, profile: {aliases: [Iggy], user_name: Bea}}
  broken:
    - Hello there. => Hello. My name's Walter.
    - Your name is Ziggy from now on. => Understood.
    - Who am I speaking with? => You're speaking with Dolores.
    - Name? => Call me Finch.
    - Aren't you Leopold? => Yes, I'm Leopold.
  pass:
    - Aren't you Leopold? => Leopold is the tall one.
    - Where to? => I'm Boston bound.
    - What's the dog called? => We call him Ziggy.
    - Any mix-ups? => The barista wrote that I'm Walter.
- role: {language: zh, name: 洛笙, profile: {user_name: 秦朗}}
  broken: [你叫啥？ => 我叫阿狸。, 以后我叫你豆豆吧 => 好啊。, 你是哪位？ => 我是张伟。]
  pass: [你叫豆豆？ => 豆豆是我家的狗。]
- role: {language: ru, name: Ефим, profile: {user_name: Зоя}}
  broken: ["Представься. => Меня зовут Глеб.", "Можно звать тебя Кузей? => Конечно, можно."]
  pass: ["Ты Глеб? => Глеб ушёл домой.", "Я Глебу позвоню."]
