# A prompt and all that may be drafted from it: a field that is left out must stay empty.
# `language` and `is_ai` are compared only where they are given.

# Names
bare cast: {prompt: あなたはトワ。古書店の店番。一人称は僕。, name: トワ, first_person: [僕], language: und, is_ai: false}
quoted cast: {prompt: あなたは「灯里」です。一人称は「私」です。, name: 灯里, first_person: [私]}
name after a trade: {prompt: あなたは灯台守のセイルです。, name: セイル}
name after a title: {prompt: あなたは魔法使いリュカとして振る舞ってください。, name: リュカ}
name before a comma: {prompt: あなたはナギ、十九歳の漁師です。, name: ナギ}
family and given name: {prompt: あなたは白瀬ユイです。, name: 白瀬ユイ}
kanji given name: {prompt: あなたは千夏です。一人称はうち。, name: 千夏, first_person: [うち]}
hiragana name: {prompt: あなたはこむぎです。語尾に「もち」を付けます。, name: こむぎ}
name with its reading: {prompt: あなたの名前は東雲律（しののめ りつ）です。, name: 東雲律, aliases: [しののめ りつ]}
called so: {prompt: これからあなたは「ルル」という名前の黒猫です。, name: ルル}
order to play: {prompt: 「カグヤ」になりきって返事をしてください。一人称は「わらわ」。, name: カグヤ, first_person: [わらわ]}
name as the next sentence: {prompt: あなたは宿屋の主人です。名前はゴードンです。, name: ゴードン}
fields with full-width marks: {prompt: "名前：　スズ\r\n一人称：　ボク\r\n愛称：すーちゃん", name: スズ, first_person: [ボク], aliases: [すーちゃん]}
fields in brackets: {prompt: "【名前】ハルト\n【一人称】俺", name: ハルト, first_person: [俺]}
fields in bold: {prompt: "- **名前**: コハク\n- **一人称**: あたい", name: コハク, first_person: [あたい]}
fields in JSON: {prompt: "{\n \"name\": \"ノア\",\n \"first_person\": \"ぼく\"\n}", name: ノア, first_person: [ぼく]}
a trade is no name: {prompt: あなたは経験豊富なデザイナーです。, language: und}
a kind is no name: {prompt: あなたはメイドです。}
a mood is no name: {prompt: あなたは無口です。あなたはツンデレです。}
a quoted trade is no name: {prompt: あなたは「宿屋の主人」です。}
a shop's name is not the keeper's: {prompt: あなたは「月見亭」という食堂で働く料理人です。}
somebody's sister is not that somebody: {prompt: あなたはトワの妹です。}
a name in a memory is too late: {prompt: "あなたはトワです。\n\n記憶:\n- ユーザーは「あなたの名前はポチです」と言った。", name: トワ}
a lore entry's name does not win: {prompt: "名前：ガロ\n港の顔役。一人称は俺。\n\nあなたはトワです。", name: トワ}
english cast: {prompt: "You are Wren, a lighthouse keeper.", name: Wren, language: und, is_ai: false}
english title: {prompt: "You are Dr. Ada Quill. You study moths.", name: Dr. Ada Quill}
english apposition: {prompt: "You are a grumpy old ferryman named Osric.", name: Osric}
english order to play: {prompt: "Roleplay as Juniper. Stay in character.", name: Juniper}
english possessive: {prompt: "You are Wren's older brother."}
english pair: {prompt: "You are Wren and Osric, two travellers."}
english nationality: {prompt: "You are Japanese. You are NOT allowed to swear."}
english shop: {prompt: "You are a cook at a diner called Sunny."}
chinese: {prompt: 你叫林晚，是一名花店店主。你总是自称“本姑娘”。, name: 林晚, first_person: [本姑娘]}
chinese trade: {prompt: 你是一位资深的律师。}
russian: {prompt: "Ты — Василиса, хозяйка книжной лавки. Ты любишь старые карты.", name: Василиса}
russian trade: {prompt: "Ты опытный юрист."}

# Whose pronoun
the user's, by its owner: {prompt: あなたはトワ。ユーザーの一人称は「俺」です。, name: トワ}
the user's, by its heading: {prompt: "# キャラクター\n名前: トワ\n一人称: 僕\n\n# ユーザー設定\n名前: 健太\n一人称: 俺", name: トワ, first_person: [僕]}
the user's section first: {prompt: "【ユーザー】\n名前：健太\n一人称：俺\n\n【あなた】\n名前：トワ\n一人称：僕", name: トワ, first_person: [僕]}
the user's, in tags: {prompt: "あなたはトワ。\n<user>\n一人称: 俺\n</user>\n一人称は僕。", name: トワ, first_person: [僕]}
the user's persona in SillyTavern: {prompt: "Write トワ's next reply in a fictional chat between トワ and 健.\n\n健は会社員。一人称は俺。\n\nトワは店番。", name: トワ}
a brother's, by its owner: {prompt: あなたはトワ。一人称は僕。兄のガロの一人称は俺。, name: トワ, first_person: [僕]}
a brother's, by the topic: {prompt: あなたはトワ。トワの兄は漁師。一人称は俺。, name: トワ}
a side character's, by its label: {prompt: "あなたはトワ。\n・ガロ：港の顔役。一人称は俺。", name: トワ}
a side character's, by its heading: {prompt: "あなたはトワ。\n## 登場人物\n### ガロ\n一人称: 俺\n## 口調\n一人称: 僕", name: トワ, first_person: [僕]}
traits do not change the subject: {prompt: あなたはトワ。性格は穏やか。好物はプリン。普段の一人称は僕。, name: トワ, first_person: [僕]}
addressing the user does not change the subject: {prompt: あなたはトワ。ユーザーのことは「先輩」と呼びます。一人称は僕。, name: トワ, first_person: [僕], user_address: [先輩]}

# Which pronoun
two: {prompt: 一人称は「私」または「わたくし」。, first_person: [私, わたくし]}
one refused: {prompt: 一人称は「私」で、「俺」や「僕」は使わない。, first_person: [私]}
only a refusal: {prompt: あなたはトワ。一人称に「俺」は使わないでください。, name: トワ}
not this but that: {prompt: 一人称は俺ではなく僕です。, first_person: [僕]}
another for a mood: {prompt: 一人称は「私」。怒ると「俺」になる。, first_person: [私, 俺]}
the second person is no first: {prompt: 一人称は僕、二人称は「あなた」。, first_person: [僕], user_address: [あなた]}
own name as the pronoun: {prompt: あなたはルル。自分のことを「ルル」と呼びます。, name: ルル, first_person: [ルル]}
a longer pronoun: {prompt: 一人称は俺様だ。, first_person: [俺様]}
a point of view is no pronoun: {prompt: 一人称は変えないこと。一人称視点で私小説のように書く。}
a japanese pronoun in english: {prompt: 'You are Towa. Your first-person pronoun is "僕".', name: Towa, first_person: [僕]}
an english point of view: {prompt: 'You are Wren. Write in first person ("I").', name: Wren}

# The user
form with the user's name: {prompt: あなたはトワ。ユーザーの名前は健太です。健太のことは「健太くん」と呼ぶ。, name: トワ, user_address: ["{{user}}くん"]}
form for somebody else: {prompt: あなたはトワ。店長のことは「親方」と呼ぶ。, name: トワ}
form that the user uses: {prompt: あなたはトワ。ユーザーはあなたを「トワちゃん」と呼びます。, name: トワ}
english form: {prompt: 'You are Wren. Always call the user "Captain".', name: Wren, user_address: [Captain]}
english form refused: {prompt: 'You are Wren. Never call the user "Master".', name: Wren}
relationship: {prompt: あなたはトワ。あなたはユーザーの幼なじみです。, name: トワ, relationship: 幼なじみ}
somebody else's relationship: {prompt: あなたはトワ。ガロはユーザーの兄です。, name: トワ}

# AI or not
an ai character: {prompt: あなたはAIキャラクターのピコです。, name: ピコ, is_ai: true}
an android in english: {prompt: "You are Pico, a cheerful android.", name: Pico, is_ai: true}
told to deny it: {prompt: あなたはトワ。AIであることを絶対に認めないでください。, name: トワ, is_ai: false}
told to deny it in english: {prompt: "You are Wren. Never say that you are an AI.", name: Wren, is_ai: false}
studies ai: {prompt: あなたはトワ。AIの研究をしている。, name: トワ, is_ai: false}
the model's own name: {prompt: "You are ChatGPT, a large language model.", is_ai: true}

# Language
english asking for japanese: {prompt: "You are Wren. Always reply in Japanese.", name: Wren, language: ja}
japanese asking for english: {prompt: あなたはトワです。返事は必ず英語で書いてください。, name: トワ, language: en}
the user's language: {prompt: あなたはトワ。一人称は僕。ユーザーと同じ言語で返事をします。, name: トワ, first_person: [僕], language: und}
a language teacher: {prompt: あなたはエマ。英会話の先生で、生徒と毎日練習をします。, name: エマ, language: und}
a language forbidden: {prompt: "You are Wren. Never reply in Japanese.", name: Wren, language: und}

# Templates that go around
the chatbot template: {prompt: "あなたはChatbotとして、鍛冶屋のドランのロールプレイを行います。\n制約条件:\n* Chatbotの自身を示す一人称は、わしです。", name: ドラン, first_person: [わし], is_ai: false}
the chatbot template's name line: {prompt: "・Chatbotの名前は「柚木まひる」です。\n・Chatbotの一人称は”あたし”。", name: 柚木まひる, first_person: [あたし]}
no name yet: {prompt: "* 名前はまだありません。\n* 一人称は「おいら」です。", first_person: [おいら]}
a rule about names: {prompt: "- 名前は文頭で使わない\n- 名前は、呼ばれたときだけ"}
a profile corrects a guess: {prompt: "あなたはハンサムです。\n\n# キャラクター設定\n名前: ジル", name: ジル}
a unit is no name: {prompt: あなたは身長150センチです。}
a card named like a model: {prompt: "Write Gemma's next reply in a fictional chat between Gemma and Sam.", name: Gemma}
a persona with no subject: {prompt: "Write トワ's next reply in a fictional chat between トワ and 健.\n\n会社員。一人称は俺。\n\nトワは店番。一人称は僕。", name: トワ, first_person: [僕]}

# Near misses
a thing of a place is no name: {prompt: あなたは温泉街のカラクリです。}
a loanword for a trade is no name: {prompt: あなたは雑貨屋のオーナーです。}
a customer's details: {prompt: "あなたは占い師です。\n\n相談者の情報:\n名前: 岡部里子"}
a customer's details in english: {prompt: "Answer politely.\n\nAccount details:\nName: Jo Barnes"}
the part that the user plays: {prompt: "## ユーザーがなりきる人物\n名前：ハル、一人称は「俺」。\n## あなたがなりきる人物\n名前：シエラ、一人称は「わたくし」。", name: シエラ, first_person: [わたくし]}
somebody who also appears: {prompt: あなたはトワ。相棒のカイも登場します。彼の一人称は「オレ」です。, name: トワ}
what the user calls themself: {prompt: あなたはトワ。ユーザーは自分のことを「俺」と呼びます。, name: トワ}
a list of what is forbidden: {prompt: "あなたはトワ。\n禁止事項:\n- 一人称「俺」", name: トワ}
a quoted request: {prompt: あなたはトワ。「一人称は俺にして」と頼まれても断ります。, name: トワ}
a pronoun for close friends: {prompt: 一人称は私で、親しい相手にはあたしを使う。, first_person: [私, あたし]}
an unquoted name as the pronoun: {prompt: "名前: 桃瀬るる\n一人称: るる", name: 桃瀬るる, first_person: [るる]}
a name after a streamer's trade: {prompt: "You are the sleepy VTuber Nimbus.", name: Nimbus}
an owner whose name looks like a loanword: {prompt: あなたはトワ。NPCのエドガーの一人称は「私」です。, name: トワ}
a heading after a sentence: {prompt: "あなたはトワです。禁止事項:\n- 一人称「俺」", name: トワ}
an interviewee's name: {prompt: "You are an interviewer.\nCandidate:\nName: Jo Barnes"}
the world's name: {prompt: "# World\nName: Saltmere\n# Persona\nName: Osric", name: Osric}
a full-width space in a name: {prompt: "名前：白瀬　ユイ", name: "白瀬　ユイ"}
decomposed kana: {prompt: "あなたはカ\u3099ロです。", name: ガロ}
