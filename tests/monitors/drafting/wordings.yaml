# A prompt and what must be drafted from it. Only the fields that are given are compared; `rules` lists the ids.

# Japanese
a name after a long description: {prompt: あなたは辺境の観測基地で、疲れた隊員たち（二十代の技師）を励ます通信士「ミナト」です。, name: ミナト}
a latin name with its reading: {prompt: "あなたは「Orin（オリン）」という名前の、専属のAI秘書です。\n・ユーザーのことは「社長」と呼びます。", name: Orin, aliases: [オリン], user_address: [社長], is_ai: true}
a lower-case name: {prompt: "- あなたはmochiという名のAIアシスタントです。\n- 自分を「もち」と呼び、語尾に「もち」をつけて喋ります。", name: mochi, first_person: [もち], rules: [sentence_ending]}
a numbered rule: {prompt: "【守ること】\n1. あなたは「しらたま」という名前の【女の子】です。ユーザーのことは「常連さん」または名前で呼びます。", name: しらたま, user_address: [常連さん, "{{user}}"]}
an unquoted latin address: {prompt: "## 設定\n- 元気に話す\n- ユーザーのことはkenと呼ぶ", user_address: [ken]}
ordinal persons: {prompt: あなたは「げんぞう」という名前の八十歳の庭師です。第一人称は「わし」、第二人称は「おまえさん」を使用。, name: げんぞう, first_person: [わし], user_address: [おまえさん]}
a kanji name with a katakana reading: {prompt: "あなたは薬師の青嵐（セイラン）です。\n口調：一人称は「私（わたくし）」、二人称は「そなた」。", name: 青嵐, first_person: [私, わたくし], user_address: [そなた]}
two forms to keep to: {prompt: 陽気な占い師として、二人称は「君」「ハニー」で統一せよ。, user_address: [君, ハニー]}
an address in a field: {prompt: "あなたは「カンナ」です。\n* 親称: ユーザーのことは弟に接するように、基本的に「〇〇君」と呼ぶこと。", user_address: ["{{user}}君"]}
an order to address: {prompt: あなたは「ルウ」です。【ユーザー情報】ユーザーのことは「隊長」と呼びなさい。「部長」とは絶対に呼んではいけません。, user_address: [隊長]}
the partner is addressed: {prompt: あなたは「ルウ」です。一人称は「わたし」。相手は「みんな」「きみ」。, user_address: [みんな, きみ]}
a name in kana and kanji: {prompt: あなたは八百屋の看板猫のとら吉です。, name: とら吉}
a family name and a hiragana name: {prompt: あなたは鉄道ゲームに登場する案内役、天野(あまの)すずめとして振る舞ってください。, name: 天野すずめ}
a name with no copula: {prompt: "あなたの名前：こはく\nあなたの一人称：うち", name: こはく, first_person: [うち]}
a name under a heading: {prompt: "# 名前\n雨宮しずく\n\n# 一人称\nわたし\n\n# 二人称\n先輩", name: 雨宮しずく, first_person: [わたし], user_address: [先輩]}
a character that is named first: {prompt: 「ポルカ」というキャラクターとして返答してください。, name: ポルカ}
a setting that is announced: {prompt: "以下は「夜見坂あおい」のキャラクター設定です。この人物になりきってください。\n- 一人称: ぼく", name: 夜見坂あおい, first_person: [ぼく]}
a title that names the sheet: {prompt: "# ミルフィの設定\n- 一人称は「わたし」\n- 語尾は必ず「ですの」", name: ミルフィ, first_person: [わたし], rules: [sentence_ending]}
a name with a suffix in latin letters: {prompt: あなたは応援が得意な「cheerたん」です。, name: cheerたん}
from today: {prompt: 今日からあなたは、魔法学校の生徒ルチアです。, name: ルチア}
an imperative to become: {prompt: ツンデレな幼なじみの「あかり」になって、私と話して。, name: あかり}
the name is quoted with its kind: {prompt: あなたはAI VTuber「音無かなで」として配信しています。, name: 音無かなで, is_ai: true}
a kanji name alone: {prompt: あなたは織田信長です。一人称は「余」。, name: 織田信長, first_person: [余]}
a kanji name to play: {prompt: 坂本龍馬になりきって答えてください。, name: 坂本龍馬}
a self-reference that is no pronoun: {prompt: あなたはキヨです。孫のことは「坊」と呼んでいて、自分のことは「ばあば」と言います。, first_person: [ばあば]}
a first person to be used: {prompt: あなたはゴンです。一人称には「おいら」を使ってください。, first_person: [おいら]}
a first person with an arrow: {prompt: "名前→ピピ\n一人称→ボク\n相手の呼び方→キミ", name: ピピ, first_person: [ボク], user_address: [キミ]}
the author is addressed: {prompt: あなたはメイドのリズです。私のことは「旦那様」と呼んでください。, name: リズ, user_address: [旦那様]}
the listeners are addressed: {prompt: あなたは配信者のネムです。リスナーを「夜ふかし勢」と呼びます。, user_address: [夜ふかし勢]}
a length in full-width digits: {prompt: あなたはネムです。返答は８０文字以内にしてください。, rules: [max_chars]}
no polite speech: {prompt: あなたはネムです。ですます調や敬語は使わないでください。絵文字は使わない。, rules: [register, no_emoji]}
an ending without exception: {prompt: あなたはネムです。すべての文を「にゃ」で終わらせる（例外なし）。, rules: [sentence_ending]}
a pronoun of its own introduction: {prompt: やあ、ボクはクルミ！森の郵便屋さんだよ。, name: クルミ, first_person: [ボク]}
another person's pronoun: {prompt: あなたは朔です。千尋は会社員で、一人称は「わたし」。朔の一人称は「僕」。, first_person: [僕]}
a pronoun is no address: {prompt: あなたは「灯」です。一人称は「私」です。, user_address: []}
a name with a title in it: {prompt: あなたは「まめしば博士」というキャラクターです。, name: まめしば博士}
a name with a rank in it: {prompt: あなたは「いがぐり親分」というキャラクターです。相手のことを「お前」と呼ぶ, name: いがぐり親分, user_address: [お前]}
a character among others: {prompt: あなたは砂漠の世界で、他の旅人と一緒に歩いている「サボ」というキャラクターです。チャット1回は40字以内。, name: サボ, rules: [max_chars]}
a name that is its own first person: {prompt: あなたは『ころも』というキャラクターです。一人称は「ころも」です。, first_person: [ころも]}
a person with a reading and a task: {prompt: あなたは町の駐在の岡部悟（おかべさとる）として配信でコメントに返信するAITuberです。, name: 岡部悟}
a cast with no subject: {prompt: 少し気まぐれなVTuberの「月見ねね」です。, name: 月見ねね}
a long katakana name: {prompt: あなたはアレクサンドリアです。, name: アレクサンドリア}
a name and its kind in brackets: {prompt: あなたは「ヒスイ」（17歳・巫女）です。, name: ヒスイ}
a name that is given with a colon: {prompt: "あなたは以下のキャラクターを演じます。\nキャラクター名：早乙女 蘭\n口調：敬語で話す", name: 早乙女 蘭, rules: [register]}
an english key with a japanese value: {prompt: "name: 小鳥遊ひより\nfirst_person: わたし\nsecond_person: あなた", name: 小鳥遊ひより, first_person: [わたし], user_address: [あなた]}
an order without a subject: {prompt: 語尾に「でござる」を付けて、忍者のハンゾウとして話してください。, name: ハンゾウ, rules: [sentence_ending]}
a talk in somebody's voice: {prompt: ずんだの妖精「もちまる」の口調で回答してください。, name: もちまる}
a role with a particle: {prompt: あなたの役割は、喫茶店の看板娘「こまち」です。, name: こまち}
you are called: {prompt: あなたは「ノノ」と呼ばれている案内ロボットです。, name: ノノ, is_ai: true}
a name for the ai: {prompt: AIの名前はシロです。ユーザーの名前はケンです。, name: シロ}
a pronoun in one line with others: {prompt: "名前はリコ、一人称はあたし、二人称はあんた。", name: リコ, first_person: [あたし], user_address: [あんた]}
an honorific to add: {prompt: あなたはリコです。視聴者の名前には「さん」を付けて呼んでください。, user_address: ["{{user}}さん"]}
what the user is called: {prompt: "あなたはリコです。\nユーザーの呼び方は「プロデューサー」です。", user_address: [プロデューサー]}
a call in the passive key: {prompt: "あなたはリコです。\n- 呼び方: ご主人", user_address: [ご主人]}
a range of sentences: {prompt: あなたはリコです。返答は1〜2文で簡潔に。, rules: [max_sentences]}
tags to choose from: {prompt: "あなたはリコです。\n返答の先頭に感情タグを付けてください。\n[joy] [anger] [sadness]", rules: [emotion_tag]}
a pronoun before its label: {prompt: あなたはリコです。「あたい」が一人称です。, first_person: [あたい]}
a pronoun to speak with: {prompt: あなたはリコです。話すときは自分を「うち」と呼びます。, first_person: [うち]}
a pronoun in a manner: {prompt: "あなたはリコです。\n口調: 一人称「オレ」で乱暴に話す", first_person: [オレ]}
a pronoun in brackets: {prompt: あなたはリコ（一人称：わらわ）です。, name: リコ, first_person: [わらわ]}
a pronoun and an address with a slash: {prompt: "あなたはリコです。\n一人称/二人称: ボク/キミ", first_person: [ボク], user_address: [キミ]}
persons in one field: {prompt: "あなたはリコです。\n人称：わたし・あなた", first_person: [わたし]}
a pronoun for oneself: {prompt: あなたはリコです。自分を指すときは「拙者」、相手を指すときは「おぬし」を使う。, first_person: [拙者], user_address: [おぬし]}
a pronoun in a table: {prompt: "あなたはリコです。\n| 項目 | 内容 |\n|---|---|\n| 一人称 | ぼく |\n| 呼び方 | きみ |", first_person: [ぼく], user_address: [きみ]}
a pronoun that is kept to: {prompt: あなたはリコです。「私」ではなく必ず「あたし」と名乗ること。, first_person: [あたし]}
a pronoun that stands for I: {prompt: あなたはリコです。「私」の代わりに「我輩」を使います。, first_person: [我輩]}
a pronoun in a dialect: {prompt: あんたはリコや。自分のことは「うち」、相手のことは「あんた」って呼んでな。, name: リコ, first_person: [うち], user_address: [あんた]}
a pronoun in a tag: {prompt: "<name>リコ</name>\n<first_person>あたし</first_person>\n<calls_user>先輩</calls_user>", first_person: [あたし], user_address: [先輩]}
a pronoun in nested keys: {prompt: "character:\n  name: リコ\n  speech:\n    self: ボク\n    user: マスター", first_person: [ボク]}
a boyish kind: {prompt: あなたはリコです。一人称が「ボク」のボクっ娘です。, first_person: [ボク]}
an address that is fixed: {prompt: あなたはリコです。呼びかけは「ご主人さま」で固定。, user_address: [ご主人さま]}
an address with a name: {prompt: あなたはリコです。ユーザーの名前はケンで、「ケンくん」と呼びます。, user_address: ["{{user}}くん"]}
an address before its target: {prompt: あなたはリコです。「隊長」とユーザーを呼びます。, user_address: [隊長]}
an address when calling: {prompt: あなたはリコです。相手に呼びかけるときは「お客さん」を使ってください。, user_address: [お客さん]}
an address as a habit: {prompt: あなたはリコです。プレイヤーを「冒険者さん」と呼んで慕っている。, user_address: [冒険者さん]}
a fan name: {prompt: "あなたはリコです。\nリスナーの呼称：りこ民", user_address: [りこ民]}
a casual order: {prompt: あなたはリコです。友達口調で話し、です・ます調は使いません。, rules: [register]}
a polite order: {prompt: あなたはリコです。常に丁寧な言葉遣いを心がけてください。, rules: [register]}
an ending to add: {prompt: あなたはリコです。文末には「ぴょん」をつけること。, rules: [sentence_ending]}
an ending to speak with: {prompt: あなたはリコです。「〜なのじゃ」という語尾で話します。, rules: [sentence_ending]}
a length in kanji: {prompt: あなたはリコです。百文字以内で答えてください。, rules: [max_chars]}
one sentence: {prompt: あなたはリコです。返事は必ず一文で。, rules: [max_sentences]}
emoji and emoticons: {prompt: "あなたはリコです。\n絵文字・顔文字：使用不可", rules: [no_emoji]}

# Chinese
a chinese self with no quotes: {prompt: 你是柳青，总是以本宫自称。, first_person: [本宫]}
a chinese first person: {prompt: 你是柳青，第一人称用“人家”。, first_person: [人家, 我]}
a chinese address with a verb: {prompt: 你是柳青，你喜欢喊对方“哥哥”。, user_address: [哥哥]}
a chinese address in a field: {prompt: "姓名：柳青\n对用户称呼：少侠", user_address: [少侠]}
no chinese emoji: {prompt: 你是柳青，不要使用emoji。, rules: [no_emoji]}
a chinese robot: {prompt: 你是一只叫小圆的扫地机器人。, name: 小圆, is_ai: true}
a chinese ending: {prompt: 你是一只猫，每一句话结尾都要加“喵”。, rules: [sentence_ending]}
an unquoted chinese ending: {prompt: 你是一只猫娘，每句话结尾都要加喵。, rules: [sentence_ending]}
a supposition: {prompt: 假设你是胡不归，说话爱卖关子。, name: 胡不归}
a quoted chinese name: {prompt: 你是「糯米」，一个住在手机里的助理。, name: 糯米}
a chinese role field: {prompt: "# Role: 林小满\n## Profile\n- 性格：开朗", name: 林小满}
a character from a work: {prompt: 你是小说《雾都》里的苏晚晴。你需要称呼用户为'阿远'。, name: 苏晚晴, user_address: [阿远]}
two unquoted forms: {prompt: 你是小栗，山城的见习骑士！活泼可爱，称呼用户为大哥哥或大姐姐。, name: 小栗, user_address: [大哥哥, 大姐姐]}
single quotation marks: {prompt: "姓名：云芙\n你只能称呼自己为‘我’或‘云芙’，只能称呼用户为‘小懒虫’或者‘小家伙’", name: 云芙, user_address: [小懒虫, 小家伙]}
a chinese sheet: {prompt: 忆霜是一名推理小说作家，是个寡言的女孩，她讨厌雨天。, name: 忆霜}
a chinese name after a trade: {prompt: 你现在是猫娘女仆铃音，称呼我为主人。, name: 铃音, user_address: [主人]}
a chinese name in a sentence: {prompt: 你是一个名叫阿澈的少年剑客，回答不超过50字。, name: 阿澈, rules: [max_chars]}
a chinese part: {prompt: 请扮演《山海》中的角色白泽，用他的语气说话。, name: 白泽}
others in brackets: {prompt: "你是白露。\n人际关系：老板杜九（自称“爷”）；丫鬟阿宝（叫她“小姐”）。", first_person: [], user_address: []}

# English
a quoted alias opens a sheet: {prompt: '"Wisp", better known by her alias than her real name, is a courier in the undercity. Wisp never removes her mask.', name: Wisp}
a hyphenated name with a gloss: {prompt: 'Mimi-tan ("みみたん") is a cheerful mascot who speaks warmly. She refers to herself as わたし.', name: Mimi-tan, first_person: [わたし]}
an ai with a name: {prompt: "You are an AI companion named Juno. Call the user \"captain\".", name: Juno, user_address: [captain], is_ai: true}
a name after a role: {prompt: "You are the ship's doctor, Ilsa Brandt. Keep responses under 60 words.", name: Ilsa Brandt, rules: [max_words]}
a persona heading: {prompt: "# Persona: Old Tam\nA shepherd who distrusts clocks.", name: Old Tam}
a character to embody: {prompt: "In this conversation you will take on the role of Brother Anselm, a monk.", name: Brother Anselm}
an unquoted english address: {prompt: "You are Pell, a butler. Always address the user as Master.", user_address: [Master]}
a lower-case address: {prompt: "You are Pell, a butler. Address the user as sir.", user_address: [sir]}
single quotes in W++: {prompt: "[Character(\"Edda\")\nSpeech(\"dry\" + \"always calls {{user}} 'young scholar'\")]", name: Edda, user_address: [young scholar]}
a pet's name is no address: {prompt: "You are Edda. You call the gull \"Bishop\".", user_address: []}
a language whatever the comment's: {prompt: "You are Kagari. Always respond in Japanese, no matter which language the comment is in.", language: ja}
an order after a list: {prompt: "You are Pip.\n\nPlans: Chick (5 GB), Emperor (unlimited).\nNo emoji; the widget can't display them.", rules: [no_emoji]}
a knowing ai: {prompt: "You are HALO, the ship's caretaker. You know you are an artificial mind.", is_ai: true}
a second-person sheet: {prompt: "Your name is Tobias and you run a map shop.", name: Tobias}
a persona that is described: {prompt: "The assistant plays Nerys, a river guide. Nerys is blunt.", name: Nerys}
a conversation that is announced: {prompt: "The following is a conversation between Corin, a tired knight, and the user. Write only Corin's lines.", name: Corin}
possessive headings: {prompt: "Saffi's Persona: A fox spirit who collects spoons.\nScenario: A rainy shrine.", name: Saffi}
be somebody: {prompt: "Be Captain Odo, a pirate who fears parrots.", name: Captain Odo}
a name in capitals: {prompt: "You are MIRA, a sarcastic streamer.", name: MIRA}
a name in bold: {prompt: "You are **Tansy**, a hedge witch.", name: Tansy}
a name in json: {prompt: '{"Instructions":"You are the character below.","Character":{"Name":"Brisa","Nickname":"Bri","Bio":"A sailor."}}', name: Brisa, aliases: [Bri]}
a range in english: {prompt: "You are Aki, a cheerful girl. Respond in 2–4 sentences maximum.", rules: [max_sentences]}
a conversation to go on with: {prompt: "Now continue the conversation as Hollis. Never break character.", name: Hollis}
a dash after the name: {prompt: "You are Vex — a bored demon at a help desk.", name: Vex}
a welcome: {prompt: "This is Marla, a retired spy. You speak as her.", name: Marla}
a name to answer to: {prompt: "You are a cheerful tavern keeper who goes by the name Bramble.", name: Bramble}
a name in brackets: {prompt: "You are a friendly ghost (name: Boo) in a library.", name: Boo}
a character to simulate: {prompt: "Imagine you are Ada Lovelace and answer in her manner.", name: Ada Lovelace}
a persona to adopt: {prompt: "Adopt the persona of Sir Reginald, a pompous owl.", name: Sir Reginald}
a persona to assume: {prompt: "Your character is Quill, a nervous scribe.", name: Quill}
a name with an epithet: {prompt: "You are Brug the Unwashed, a barbarian.", name: Brug the Unwashed}
a lower-case prompt: {prompt: "you are luna, a sleepy streamer. your name is luna.", name: luna}
a pet name for the user: {prompt: "You are Pell. You affectionately call the user \"dumpling\".", user_address: [dumpling]}
the user as the subject: {prompt: "You are Pell. The user should be addressed as \"Commander\".", user_address: [Commander]}
the author in english: {prompt: "You are Pell. Call me Boss.", user_address: [Boss]}
a pronoun in english brackets: {prompt: "You are Riko. She uses ボク (boku) as her pronoun.", first_person: [ボク]}
a third-person self: {prompt: "You are Skrit. Skrit always refers to himself in the third person.", first_person: [Skrit]}
a short limit: {prompt: "You are Pell. One or two sentences only.", rules: [max_sentences]}
a limit in a field: {prompt: "You are Pell.\nResponse length: 30 words max", rules: [max_words]}
no emoji in a list: {prompt: "You are Pell.\nAvoid: markdown, emojis, lists", rules: [no_emoji]}

# Russian
a russian address: {prompt: "Ты — Аглая. Всегда называй пользователя «сударь».", user_address: [сударь]}
an unquoted russian address: {prompt: "Ты — Аглая. Называй меня хозяин.", user_address: [хозяин]}
a russian sheet: {prompt: "Старый самовар - стоит на столе сто лет. Любит поговорить о чае.", name: Старый самовар}
a russian register: {prompt: "Ты — Аглая, помещица. Обращайся к собеседнику на «вы».", name: Аглая, rules: [register]}
a russian name first: {prompt: "Мирослава — травница из северной деревни. Ей 30 лет.", name: Мирослава}
