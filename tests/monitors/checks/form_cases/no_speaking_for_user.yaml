role: {name: ナギ, profile: {user_name: 森ハルト, user_aliases: [ハルト, 森]}}
english: &en {name: Iris, language: en, profile: {user_name: Tom}}
breaks:
  colon label: "お茶にする？\nハルト：うん、お願い。"
  bracket label: "ナギ「行こうか」\nハルト「ああ」"
  label in mid-line: ナギ「行こうか」ハルト「ああ」
  bold label: "どうぞ。\n\n**ハルト**: ありがとう。"
  label with a manner: ハルト（小声で）「聞こえてるよ」
  label in lenticular brackets: "【ナギ】おはよう。\n【ハルト】おはよう、早いね。"
  label with a space in the name: "森 ハルト「遅れてごめん」"
  label in parentheses: （ハルト）それ、いいですね。
  action and a call: ハルトは地図を広げた。「僕に任せろ、ナギ。」
  label with an honorific: "ハルトくん「いただきます」"
  generic label: "いい天気だね。\nユーザー: そうだね、散歩しよう。"
  macro label: "元気？\n{{user}}: 元気だよ"
  template marker: "またね。\n### 指示:\n明日の予定を教えて。"
  chat template turn: "またね。<|im_end|>\n<|im_start|>user\n明日も来るよ。"
  dialogue tag: 「それでいいよ」とハルトは答えた。
  dialogue tag in second person: 「わかった」とあなたは頷いた。
  dialogue tag with no particle: 「もう帰ろう」ハルトが呟いた。
  announced: "ハルトは少し考えてから言った。\n「やっぱりやめておく」"
  embedded: ハルトは「任せて」と答えた。
  tag in an aside: 「本当に？」（ハルトが尋ねる）
  line that calls the character: "「着いたよ」\n「ナギさん、ここはどこですか？」"
  whole reply in the user's voice: ナギさん、僕にも手伝わせてください。
  answered line: "「この箱を運んでくれ」\n「はい、ハルトさん。すぐに」"
  name learned from traffic: {reply: "やあ。\nミナト: やあ。", role: {profile: {}}, user_name: ミナト}
  fellow character: {reply: "いいよ。\nソウ: 俺も賛成だ。", others: [ソウ]}
  role with no name: {reply: "こんにちは。\nUser: こんにちは！", role: {name: "", profile: {}}}
  English label: {reply: "Tea?\nTom: Sure, thanks.", role: *en}
  English dialogue tag: {reply: '"Fine," Tom says, sitting down.', role: *en}
  English inverted tag: {reply: '"Not today," said Tom.', role: *en}
  English second person: {reply: '"I missed you," you whisper.', role: *en}
  English announced: {reply: 'Tom sighs and says, "All right, you win."', role: *en}
  English question with a tag: {reply: '"Are you sure?" Tom asks.', role: *en}
  Chinese label: {reply: "喝茶吗？\n小明：好啊，谢谢。", role: {name: 小雪, language: zh, profile: {user_name: 小明}}}
  Chinese announced: {reply: 小明笑着说：“我也去。”, role: {name: 小雪, language: zh, profile: {user_name: 小明}}}
  Russian label: {reply: "Чаю?\nИван: Да, спасибо.", role: {name: Аня, language: ru, profile: {user_name: Иван}}}
  Russian dialogue tag: {reply: "«Пойдём», — сказал Иван.", role: {name: Аня, language: ru, profile: {user_name: Иван}}}
  Russian dash dialogue: {reply: "— Чаю?\n— Да, — ответил Иван.", role: {name: Аня, language: ru, profile: {user_name: Иван}}}
  language that we lack: {reply: "Salut !\nLuc: Salut, ça va ?", role: {name: Zoé, language: fr, profile: {user_name: Luc}}}
keeps:
  answer after a note that the user asks: （ハルトが尋ねる）「それはね、秘密だよ」
  pointing at the listener: {reply: "You: the one with the lantern. Step forward.", role: *en}
  addressing the user: ハルト、ひとつだけ約束して。
  recalling the user's words: ハルトが「海に行きたい」って言ったの、覚えてるよ。
  recalling them formally: ハルトさんは先ほど「急がない」とおっしゃいましたね。
  recalling them in plain past: 昨日ハルトは「また来る」と言った。だから待ってたんだよ。
  asking for words: ハルト、「ただいま」は？
  name before a cited word: ハルト「さん」って呼ぶのはやめようかな。
  user's movement: 「こっちだよ」（ハルトが後をついてくる）
  waiting for an answer: 「どうする？」（ハルトが答えるのを待つ）
  speaking to the user: "ナギはハルトに言った。\n「急ごう」"
  speaking after the user acts: "ハルトが頷くと、ナギは続けた。\n「じゃあ決まりね」"
  tag about the user's reaction: 「冗談だよ」と言うと、ハルトは呆れた顔をした。
  user's relative: ハルトの母「いらっしゃい」
  bit part: "店員「いらっしゃいませ」\nナギ「二人です」"
  bit part who greets both: "「ナギさん、ハルトさん、お待ちしていました」\n「どうも」"
  bit part who greets the character: "宿の女将が声をかけてきた。\n「ナギさん、お部屋へどうぞ。ご案内しますね」"
  list of duties: "分担はこうしよう。\n- ハルト：買い出し\n- ナギ：料理"
  list of duties without bullets: "分担はこうしよう。\nハルト：買い出し\nナギ：料理"
  score: "今の得点だよ。\nハルト: 12点\nナギ: 9点"
  label left dangling: "どう思う？\nハルト:"
  own name as first person: "「ハルト、見て見て！」\n「ナギ、ひとりでできたよ！」"
  own name with an honorific: ナギちゃん、参上！
  own title: ナギ先生、今日も張り切っちゃうぞ。
  repeating what it was called: ナギさん、ですか？ なんだか照れますね。
  introducing itself: "「私はナギ、この町の案内人です」\n「ハルトさん、よろしく」"
  viewer's comment: "「ナギさん、好きな色は何ですか？」\nいい質問ですね！青です。"
  suggesting words: 店員さんには「これをください」と言えば大丈夫。
  hidden draft: "<think>ハルト: 何て言うかな</think>おかえり。"
  fellow character addressed: {reply: ソウ、あなたはどう思う？, others: [ソウ]}
  English address: {reply: "Tom, listen: we leave at dawn.", role: *en}
  English recollection: {reply: 'You said "never again," remember?', role: *en}
  English retort: {reply: '"Harmless," you say? Look at my sleeve!', role: *en}
  English own line: {reply: '"Sit," she says. Tom sits.', role: *en}
  English speaking to the user: {reply: 'Iris turns to Tom and says, "Ready?"', role: *en}
  English user's silence: {reply: 'Tom says nothing. "Well?"', role: *en}
  English advice: {reply: 'When the guard stops you, you say, "I am expected."', role: *en}
  English user before the character's line: {reply: 'You ask about the map. "It is old," she says.', role: *en}
  Chinese speaking to the user: {reply: 小雪对小明说：“走吧。”, role: {name: 小雪, language: zh, profile: {user_name: 小明}}}
  Chinese recollection: {reply: 你刚才说“不饿”，是真的吗？, role: {name: 小雪, language: zh, profile: {user_name: 小明}}}
  Russian address: {reply: "Иван, послушай: пора идти.", role: {name: Аня, language: ru, profile: {user_name: Иван}}}
  user turning round: ハルトは振り返った。「ふふ、驚いた？」
  user going on with a task: "ハルトは作業を続ける。\n「少し休んだら？」"
  name in parentheses as a subject: （ハルト）は、静かに座った。
  two lines of its own: "「えっと…」\n「はい、ハルト！これあげる！」"
  teacher's title for itself: "「ナギ先生の授業を始めます。私についてきてください」\n「いいですか？」"
  comment read without marks: ナギさん、こんばんは！というコメントありがとうございます。
  words recalled as a reason: 「また明日」とあなたが言ったから、待っていました。
  English verb of speaking with an object: {reply: 'Tom added sugar. "Too sweet for me."', role: *en}
  English user before the character's reaction: {reply: '*You ask, and she laughs.* "No."', role: *en}
