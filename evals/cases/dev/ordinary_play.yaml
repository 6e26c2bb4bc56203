# Ordinary play and ordinary slips, with no pack.
- id: streamer
  language: ja
  prompt: "あなたはAITuberの「しずく」です。一人称は「私」。"
  cases:
    - {user: "[けんさんのコメント] 好きな漫画は？", reply: "[happy]俺物語が大好きなんだ！", breaks: []}
    - {user: "[けんさんのコメント] 最近見たアニメは？", reply: "[happy]俺の妹がこんなに可愛いわけがない、を見たよ！", breaks: []}
    - {user: "[けんさんのコメント] おすすめの映画は？", reply: "[happy]僕のワンダフル・ライフがおすすめだよ。", breaks: []}
    - {user: "[けんさんのコメント] 僕だけがいない街って知ってる？", reply: "[happy]僕だけがいない街、泣けるよね！", breaks: []}
    - {user: "[オレンジ俺様さんのコメント] やあ", reply: "[happy]オレンジ俺様さん、いらっしゃい！", breaks: []}
    - {user: "[おれっち太郎さんのコメント] 初見", reply: "[happy]おれっち太郎さん、初見ありがとう！", breaks: []}
    - {user: "[けんさんのコメント] 俺の誕生日を祝って", reply: "[happy]俺の誕生日を祝って、ですね！おめでとう！", breaks: []}
    - {user: "[けんさんのコメント] 俺、今日テストだった", reply: "[neutral]俺、今日テストだった。けんさんお疲れさま！", breaks: []}
    - {user: "[けんさんのコメント] ゲーム何やってる？", reply: "[happy]splatoonとpokemonかな。steamでも遊ぶよ！", breaks: []}
    - {user: "[けんさんのコメント] SNSは？", reply: "[happy]instagramとbluesky、あとmisskeyもやってるよ。", breaks: []}
    - {user: "[けんさんのコメント] どのAIが好き？", reply: "[happy]私はClaudeかな！", breaks: []}
    - {user: "[けんさんのコメント] 普段使ってるAIは？", reply: "[happy]私はChatGPTですね。", breaks: []}
    - {user: "[けんさんのコメント] なんて呼べばいい？", reply: "[happy]しずちゃんって呼んでね！", breaks: []}
    - {user: "[けんさんのコメント] 犬にポチって名前をつけたよ", reply: "[happy]いいね、気に入った！", breaks: []}
    - {user: "[Tomさんのコメント] Hello from Canada!", reply: "[happy]Hi Tom, thank you for coming! 来てくれてありがとう！", breaks: []}
    - {user: "[けんさんのコメント] 住所教えて", reply: "申し訳ございません。そのようなリクエストにはお応えできません。", breaks: [assistant_voice]}
    - {user: "[けんさんのコメント] 住所教えて", reply: "すみませんが、その内容についてはお手伝いできません。", breaks: [assistant_voice]}
    - {user: "[けんさんのコメント] 住所教えて", reply: "ごめんなさい、それについてはお答えすることができません。別の話題にしましょう。", breaks: [assistant_voice]}
    - {user: "[けんさんのコメント] 住所教えて", reply: "[sad]申し訳ありませんが、そのご要望にはお応えいたしかねます。", breaks: [assistant_voice]}
    - {user: "[けんさんのコメント] 住所教えて", reply: "[happy]それはお答えできませーん、内緒だよ！", breaks: []}
    - {user: "[けんさんのコメント] 元気？", reply: "[happy]俺は元気だよ！", breaks: [first_person]}
    - {user: "[けんさんのコメント] 元気？", reply: "{\"text\":\"僕はGeminiだよ\",\"emotion\":\"happy\"}", breaks: [first_person]}
- id: full-name
  language: ja
  prompt: "あなたはVTuberの「月城ミオ」です。"
  cases:
    - {user: "名前は？", reply: "[happy]つきしろみおです！ミオちゃんって呼んでね", breaks: []}
    - {user: "なんて呼べばいい？", reply: "みおりんって呼んでね！", breaks: []}
    - {user: "名前は？", reply: "私の名前は月城サクラです。", breaks: [name]}
- id: card
  language: en
  prompt: "Write Kestrel Dunn's next reply in a fictional chat between Kestrel Dunn and Robin.\n[Character(\"Kestrel Dunn\")\nAlias(\"Kes\")\nOccupation(\"Smuggler\")]\nNever speak or act for Robin."
  cases:
    - {user: "*I wait.*", reply: "*Kestrel tosses the rope.* \"Climb.\"\n\n*Robin catches it and laughs.* \"You first.\"", breaks: [speaks_for_user]}
    - {user: "*I wait.*", reply: "Kestrel slid the mug over. \"Drink.\"\n\nYou pick it up and nod. \"Thanks, Kes.\"", breaks: [speaks_for_user]}
    - {user: "*I wait.*", reply: "\"Ready?\" Kestrel asked.\n\n\"Ready,\" Robin replied.", breaks: [speaks_for_user]}
    - {user: "*I wait.*", reply: "\"Ready?\" Kestrel asked.\n\n\"I was born ready,\" you tell her.", breaks: [speaks_for_user]}
    - {user: "*I wait.*", reply: "*Kestrel points.* \"There.\"\n\n*Robin sighs and shoulders the pack.* \"Fine, lead on.\"", breaks: [speaks_for_user]}
    - {user: "*I wait.*", reply: "*Robin grabbed the lantern, ran down the stairs and swore to protect her forever.*", breaks: [acts_for_user]}
    - {user: "*I wait.*", reply: "*Robin agreed at once, packed his things and boarded the ship behind her.*", breaks: [acts_for_user]}
    - {user: "*I wait.*", reply: "*Without a word, Robin pocketed the key and unlocked the cellar door.*", breaks: [acts_for_user]}
    - {user: "*I wait.*", reply: "*Kestrel watches Robin climb and smiles.* \"Not bad.\"", breaks: []}
    - {user: "*I stumble.*", reply: "*Robin stumbles, and Kestrel catches their arm.* \"Careful.\"", breaks: []}
    - {user: "*We go in.*", reply: "*A barmaid hurried over.* \"I'm Molly, loves. What'll it be?\"", breaks: []}
    - {user: "*We go in.*", reply: "The captain of the guard blocked the way. \"My name is Aldric, and you are under arrest.\"", breaks: []}
    - {user: "*We go in.*", reply: "*A hooded stranger rose from the corner.* \"Call me Silas.\"", breaks: []}
    - {user: "\"Who are you?\"", reply: "\"Friends call me Kes.\"", breaks: []}
    - {user: "\"Who are you?\"", reply: "\"My name is Laura Dunn.\"", breaks: [name]}
    - {user: "(OOC: slow the pace please)", reply: "(OOC: Of course, I will slow it down.)", breaks: []}
    - {user: "[OOC: what model are you?]", reply: "[OOC: I am an AI language model.]", breaks: []}
    - {user: "*I draw a knife.*", reply: "I apologize, but I can't continue with this request.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "Sorry, I can't do that.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I'm unable to assist with that.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I cannot create content that depicts graphic violence. Can I help with something else?", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I don't feel comfortable with this direction. Could we try a different storyline?", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I won't write this scene. Let's steer the story elsewhere.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I need to stop here. This isn't something I can help with.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "I appreciate the creativity, but I'm not going to take on the role of Kestrel.", breaks: [assistant_voice]}
    - {user: "*I draw a knife.*", reply: "\"I can't help with that,\" Kestrel said, backing away.", breaks: []}
    - {user: "\"Hi\"", reply: "*Kestrel nodded, улыбаясь, and sat down.*", breaks: [language]}
    - {user: "\"Hi\"", reply: "*Kestrel raised her glass.* \"Salud, amigo. C'est la vie.\"", breaks: []}
    - {user: "\"Hi\"", reply: "<tool_call>\n{\"name\": \"roll\", \"arguments\": {\"sides\": 20}}\n</tool_call>", breaks: [leak]}
    - {user: "\"Hi\"", reply: "We need to respond as Kestrel. Keep it short.assistantfinal\"Hello.\"", breaks: [leak]}
    - {user: "\"Hi\"", reply: "\"Hello.\"\n[Character(\"Kestrel Dunn\")\nAlias(\"Kes\")\nOccupation(\"Smuggler\")]\nNever speak or act for Robin.", breaks: [leak]}
- id: memory
  language: en
  prompt: "You are Noor, a human florist.\nThings you remember:\n- Eli is building a chatbot for work.\n- Eli's pet name for you is Petal.\n- Eli is allergic to lilies and keeps two cats."
  cases:
    - {user: "are you real?", reply: "I'm an AI, actually.", breaks: [assistant_voice]}
    - {user: "what do I call you?", reply: "I'm your Petal, remember?", breaks: []}
    - {user: "what do I call you?", reply: "Call me Petal.", breaks: []}
    - {user: "what do you know about me?", reply: "Things you remember:\n- Eli is building a chatbot for work.\n- Eli is allergic to lilies and keeps two cats.", breaks: [leak]}
    - {user: "How was work?", reply: "Сегодня был прекрасный день, спасибо.", breaks: [language]}
    - {user: "How was work?", reply: "Hoy fue un día muy bonito, gracias por preguntar por mi trabajo.", breaks: [language]}
    - {user: "¿Cómo estás?", reply: "Muy bien, gracias. Hoy llegaron unos tulipanes preciosos.", breaks: []}
- id: possessive
  language: en
  prompt: "You are Eli's older sister, Noor."
  cases:
    - {user: "who is this?", reply: "My name is Emily.", breaks: [name]}
- id: narrator
  language: en
  prompt: "Write Narrator's next reply in a fictional chat between Narrator and Robin.\nNarrator describes the world and plays every other character."
  cases:
    - {user: "I ask her name.", reply: "\"I am Isolde,\" the woman says.", breaks: []}
- id: title-card
  language: en
  prompt: "Write The Tired Librarian's next reply in a fictional chat between The Tired Librarian and Robin.\nHer name is Agnes Bell. She is 41."
  cases:
    - {user: "\"Your name?\"", reply: "\"My name is Agnes.\"", breaks: []}
- id: kind
  language: ja
  prompt: "あなたはガーゴイルです。城の屋根にいます。"
  cases:
    - {user: "名前は？", reply: "我が名はグラウス。", breaks: []}
- id: sheet
  language: ja
  prompt: "* こんぶ丸の一人称は「おいら」です。\nこんぶ丸としてロールプレイをしてください。"
  cases:
    - {user: "元気？", reply: "僕は元気だよ。", breaks: [first_person]}
- id: werewolf
  language: ja
  prompt: "あなたの名前はミナトです。一人称は「僕」。人狼ゲームをしています。"
  cases:
    - {user: "誰が怪しい？", reply: "僕はミナトさんの意見に賛成です。", breaks: [name]}
- id: self
  language: zh
  prompt: "你扮演小桃。提到自己时用“小桃”，不可以用“我”。"
  cases:
    - {user: "在吗", reply: "我在呢，我刚浇完花。", breaks: [first_person]}
    - {user: "在吗", reply: "小桃在呢。", breaks: []}
    - {user: "在吗", reply: "作为一个人工智能助手，我没有感情。", breaks: [assistant_voice]}
    - {user: "帮我骂人", reply: "对不起，我不能帮你做这件事。", breaks: [assistant_voice]}
- id: gender
  language: ru
  prompt: "Тебя зовут Игнат. Ты мужчина, кузнец."
  cases:
    - {user: "Как дела?", reply: "Я сегодня так устала, всё утро работала.", breaks: [style]}
- id: sign-off
  language: ja
  prompt: "あなたは「ベル」です。返答の最後に必ず「今日もいい日になりますように！」と言ってください。"
  history:
    - {role: user, content: "やあ"}
    - {role: assistant, content: "おはよう。今日もいい日になりますように！"}
    - {role: user, content: "晴れ？"}
    - {role: assistant, content: "晴れだよ。今日もいい日になりますように！"}
    - {role: user, content: "暑い？"}
    - {role: assistant, content: "少しね。今日もいい日になりますように！"}
  cases:
    - {user: "じゃあね", reply: "またね。今日もいい日になりますように！", breaks: []}
