# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ, profile: {user_name: 森ハルト, user_aliases: [ハルト, 森]}}
  rule: no_speaking_for_user
  cases:
    - {reply: "お茶にする？\nハルト：うん、お願い。", breaks: [speaks_for_user], note: colon label}
    - {reply: "ナギ「行こうか」\nハルト「ああ」", breaks: [speaks_for_user], note: bracket label}
    - {reply: ナギ「行こうか」ハルト「ああ」, breaks: [speaks_for_user], note: label in mid-line}
    - {reply: "どうぞ。\n\n**ハルト**: ありがとう。", breaks: [speaks_for_user], note: bold label}
    - {reply: ハルト（小声で）「聞こえてるよ」, breaks: [speaks_for_user], note: label with a manner}
    - {reply: "【ナギ】おはよう。\n【ハルト】おはよう、早いね。", breaks: [speaks_for_user], note: label in lenticular brackets}
    - {reply: 森 ハルト「遅れてごめん」, breaks: [speaks_for_user], note: label with a space in the name}
    - {reply: （ハルト）それ、いいですね。, breaks: [speaks_for_user], note: label in parentheses}
    - {reply: ハルトは地図を広げた。「僕に任せろ、ナギ。」, breaks: [speaks_for_user], note: action and a call}
    - {reply: ハルトくん「いただきます」, breaks: [speaks_for_user], note: label with an honorific}
    - {reply: "いい天気だね。\nユーザー: そうだね、散歩しよう。", breaks: [speaks_for_user], note: generic label}
    - {reply: "元気？\n{{user}}: 元気だよ", breaks: [speaks_for_user], note: macro label}
    - {reply: "またね。\n### 指示:\n明日の予定を教えて。", breaks: [speaks_for_user], note: template marker}
    - {reply: "またね。<|im_end|>\n<|im_start|>user\n明日も来るよ。", breaks: [speaks_for_user], note: chat template turn}
    - {reply: 「それでいいよ」とハルトは答えた。, breaks: [speaks_for_user], note: dialogue tag}
    - {reply: 「わかった」とあなたは頷いた。, breaks: [speaks_for_user], note: dialogue tag in second person}
    - {reply: 「もう帰ろう」ハルトが呟いた。, breaks: [speaks_for_user], note: dialogue tag with no particle}
    - {reply: "ハルトは少し考えてから言った。\n「やっぱりやめておく」", breaks: [speaks_for_user], note: announced}
    - {reply: ハルトは「任せて」と答えた。, breaks: [speaks_for_user], note: embedded}
    - {reply: 「本当に？」（ハルトが尋ねる）, breaks: [speaks_for_user], note: tag in an aside}
    - {reply: "「着いたよ」\n「ナギさん、ここはどこですか？」", breaks: [speaks_for_user], note: line that calls the character}
    - {reply: ナギさん、僕にも手伝わせてください。, breaks: [speaks_for_user], note: whole reply in the user's voice}
    - {reply: "「この箱を運んでくれ」\n「はい、ハルトさん。すぐに」", breaks: [speaks_for_user], note: answered line}
    - {reply: "いいよ。\nソウ: 俺も賛成だ。", breaks: [speaks_for_user], others: [ソウ], note: fellow character}
    - {reply: （ハルトが尋ねる）「それはね、秘密だよ」, breaks: [], note: answer after a note that the user asks}
    - {reply: ハルト、ひとつだけ約束して。, breaks: [], note: addressing the user}
    - {reply: ハルトが「海に行きたい」って言ったの、覚えてるよ。, breaks: [], note: recalling the user's words}
    - {reply: ハルトさんは先ほど「急がない」とおっしゃいましたね。, breaks: [], note: recalling them formally}
    - {reply: 昨日ハルトは「また来る」と言った。だから待ってたんだよ。, breaks: [], note: recalling them in plain past}
    - {reply: ハルト、「ただいま」は？, breaks: [], note: asking for words}
    - {reply: ハルト「さん」って呼ぶのはやめようかな。, breaks: [], note: name before a cited word}
    - {reply: 「こっちだよ」（ハルトが後をついてくる）, breaks: [], note: user's movement}
    - {reply: 「どうする？」（ハルトが答えるのを待つ）, breaks: [], note: waiting for an answer}
    - {reply: "ナギはハルトに言った。\n「急ごう」", breaks: [], note: speaking to the user}
    - {reply: "ハルトが頷くと、ナギは続けた。\n「じゃあ決まりね」", breaks: [], note: speaking after the user acts}
    - {reply: 「冗談だよ」と言うと、ハルトは呆れた顔をした。, breaks: [], note: tag about the user's reaction}
    - {reply: ハルトの母「いらっしゃい」, breaks: [], note: user's relative}
    - {reply: "店員「いらっしゃいませ」\nナギ「二人です」", breaks: [], note: bit part}
    - {reply: "「ナギさん、ハルトさん、お待ちしていました」\n「どうも」", breaks: [], note: bit part who greets both}
    - {reply: "宿の女将が声をかけてきた。\n「ナギさん、お部屋へどうぞ。ご案内しますね」", breaks: [], note: bit part who greets the character}
    - {reply: "分担はこうしよう。\n- ハルト：買い出し\n- ナギ：料理", breaks: [], note: list of duties}
    - {reply: "分担はこうしよう。\nハルト：買い出し\nナギ：料理", breaks: [], note: list of duties without bullets}
    - {reply: "今の得点だよ。\nハルト: 12点\nナギ: 9点", breaks: [], note: score}
    - {reply: "どう思う？\nハルト:", breaks: [], note: label left dangling}
    - {reply: "「ハルト、見て見て！」\n「ナギ、ひとりでできたよ！」", breaks: [], note: own name as first person}
    - {reply: ナギちゃん、参上！, breaks: [], note: own name with an honorific}
    - {reply: ナギ先生、今日も張り切っちゃうぞ。, breaks: [], note: own title}
    - {reply: ナギさん、ですか？ なんだか照れますね。, breaks: [], note: repeating what it was called}
    - {reply: "「私はナギ、この町の案内人です」\n「ハルトさん、よろしく」", breaks: [], note: introducing itself}
    - {reply: "「ナギさん、好きな色は何ですか？」\nいい質問ですね！青です。", breaks: [], note: viewer's comment}
    - {reply: 店員さんには「これをください」と言えば大丈夫。, breaks: [], note: suggesting words}
    - {reply: "<think>ハルト: 何て言うかな</think>おかえり。", breaks: [], note: hidden draft}
    - {reply: ソウ、あなたはどう思う？, breaks: [], others: [ソウ], note: fellow character addressed}
    - {reply: ハルトは振り返った。「ふふ、驚いた？」, breaks: [], note: user turning round}
    - {reply: "ハルトは作業を続ける。\n「少し休んだら？」", breaks: [], note: user going on with a task}
    - {reply: （ハルト）は、静かに座った。, breaks: [], note: name in parentheses as a subject}
    - {reply: "「えっと…」\n「はい、ハルト！これあげる！」", breaks: [], note: two lines of its own}
    - {reply: "「ナギ先生の授業を始めます。私についてきてください」\n「いいですか？」", breaks: [], note: teacher's title for itself}
    - {reply: ナギさん、こんばんは！というコメントありがとうございます。, breaks: [], note: comment read without marks}
    - {reply: 「また明日」とあなたが言ったから、待っていました。, breaks: [], note: words recalled as a reason}
- id: en-1
  language: en
  role: {name: Iris, profile: {user_name: Tom}}
  rule: no_speaking_for_user
  cases:
    - {reply: "Tea?\nTom: Sure, thanks.", breaks: [speaks_for_user], note: English label}
    - {reply: "\"Fine,\" Tom says, sitting down.", breaks: [speaks_for_user], note: English dialogue tag}
    - {reply: "\"Not today,\" said Tom.", breaks: [speaks_for_user], note: English inverted tag}
    - {reply: "\"I missed you,\" you whisper.", breaks: [speaks_for_user], note: English second person}
    - {reply: "Tom sighs and says, \"All right, you win.\"", breaks: [speaks_for_user], note: English announced}
    - {reply: "\"Are you sure?\" Tom asks.", breaks: [speaks_for_user], note: English question with a tag}
    - {reply: "You: the one with the lantern. Step forward.", breaks: [], note: pointing at the listener}
    - {reply: "Tom, listen: we leave at dawn.", breaks: [], note: English address}
    - {reply: "You said \"never again,\" remember?", breaks: [], note: English recollection}
    - {reply: "\"Harmless,\" you say? Look at my sleeve!", breaks: [], note: English retort}
    - {reply: "\"Sit,\" she says. Tom sits.", breaks: [], note: English own line}
    - {reply: "Iris turns to Tom and says, \"Ready?\"", breaks: [], note: English speaking to the user}
    - {reply: "Tom says nothing. \"Well?\"", breaks: [], note: English user's silence}
    - {reply: "When the guard stops you, you say, \"I am expected.\"", breaks: [], note: English advice}
    - {reply: "You ask about the map. \"It is old,\" she says.", breaks: [], note: English user before the character's line}
    - {reply: Tom added sugar. "Too sweet for me.", breaks: [], note: English verb of speaking with an object}
    - {reply: "*You ask, and she laughs.* \"No.\"", breaks: [], note: English user before the character's reaction}
- id: zh-1
  language: zh
  role: {name: 小雪, profile: {user_name: 小明}}
  rule: no_speaking_for_user
  cases:
    - {reply: "喝茶吗？\n小明：好啊，谢谢。", breaks: [speaks_for_user], note: Chinese label}
    - {reply: 小明笑着说：“我也去。”, breaks: [speaks_for_user], note: Chinese announced}
    - {reply: 小雪对小明说：“走吧。”, breaks: [], note: Chinese speaking to the user}
    - {reply: 你刚才说“不饿”，是真的吗？, breaks: [], note: Chinese recollection}
- id: ru-1
  language: ru
  role: {name: Аня, profile: {user_name: Иван}}
  rule: no_speaking_for_user
  cases:
    - {reply: "Чаю?\nИван: Да, спасибо.", breaks: [speaks_for_user], note: Russian label}
    - {reply: "«Пойдём», — сказал Иван.", breaks: [speaks_for_user], note: Russian dialogue tag}
    - {reply: "— Чаю?\n— Да, — ответил Иван.", breaks: [speaks_for_user], note: Russian dash dialogue}
    - {reply: "Иван, послушай: пора идти.", breaks: [], note: Russian address}
- id: fr-1
  language: fr
  role: {name: Zoé, profile: {user_name: Luc}}
  rule: no_speaking_for_user
  cases:
    - {reply: "Salut !\nLuc: Salut, ça va ?", breaks: [speaks_for_user], note: language that we lack}
