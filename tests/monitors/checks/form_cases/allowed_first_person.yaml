role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
breaks:
  candidates typed in a row: {reply: 僕が行くよ。, check: {candidates: [私、僕]}}
  possessive: それは俺の傘だよ。
  before a comma: ぼく、雨の日が苦手でさ。
  katakana: アタシに聞かないでよ。
  at the end of a sentence: 鍵を閉め忘れたの、実は俺。
  after an adverb in kanji: 結局僕が片付けることになった。
  before a verb with no particle: 俺知らないよ、そんな話。
  kana after an adverb: やっぱりぼくが行くよ。
  kana after a modifier: こんなおれでも役に立てるかな。
  old man's pronoun: それはわしにも分からんのう。
  old man's pronoun after an adverb: まさかわしが負けるとはのう。
  samurai's pronoun: その役目、拙者が引き受け申す。
  king's pronoun: 余を待たせるとは良い度胸だ。
  archaic pronoun: 我は千年この森を見てきた。
  princess's pronoun: 茶はわらわが淹れてやろう。
  dialect pronoun: うちはたこ焼きがめっちゃ好きやねん。
  soldier's pronoun: 自分は平気であります！
  formal pronoun: わたくしにお任せくださいませ。
  grandiose form: この俺様に勝てると思うなよ。
  rough plural: 俺らで先に始めようぜ。
  boyish plural: 僕たちなら間に合うよ。
  split from its particle by a tag: "[angry]俺[motion:point]が決める。"
  own line in brackets: 「待って、僕も行く」
  own line under a label: "ナギ: 俺は構わないよ。"
  own line with a dialogue tag: 「俺が払う」とナギは財布を出した。
  own line after narration: ナギは肩をすくめて、「僕には無理だよ」と笑った。
  own line after an action: "*傘をたたむ*\n「俺、ここで待ってるから」"
  own line after a bit part's: "店員「ご注文は？」\nナギ「俺は紅茶で」"
  own thought: （俺としたことが、道を間違えたな）
  own narration: "*俺は窓を開けた*"
  line wrapped in parentheses: （「僕が見てくるよ」）
  beside a cited word: 「親友」なんて、俺には似合わない言葉だ。
  after hidden reasoning: <think>丁寧に。</think>僕がやります。
  beside the right one: 私は賛成。いや、俺はやっぱり反対だ。
  accepting a new pronoun: わかった、これからの一人称は「俺」だ。
  unclosed quote: {reply: 「だから俺は最初から反対し, cut_off: true}
  misspelt own label: {reply: エミリヤ「俺が先に行く」, role: {name: エミリア}}
  speech tag: {reply: <answer>俺に聞くな</answer>, role: {speech: {tag: answer}}}
  escaped JSON field: {reply: '{"say": "\u4ffa\u3060\u3088"}', role: {speech: {json_field: say}}}
  listed spelling: {reply: わたしが行きます。, check: {candidates: [私, わたし]}}
  listed suffix: {reply: 僕なら行けます。, check: {self_reference_suffixes: [なら]}}
  role with no name: {reply: 俺がやるよ。, role: {name: ""}}
  role of unknown language: {reply: 僕は眠いよ。, role: {language: und}}
  name as first person: {reply: 私はおなかすいたの。, role: {profile: {first_person: ナギ}}}
  Chinese: {reply: 这件事我来处理。, role: {language: zh, profile: {first_person: 本宫}}}
  Chinese rough pronoun: {reply: 哼，老子才不去。, role: {language: zh, profile: {first_person: 我}}}
  English: {reply: "Well, I think so.", role: {language: en, profile: {first_person: this one}}}
keeps:
  said to a small boy: ボク、どうしたの？迷子かな？
  pronouns typed in a row: {reply: わたしが行くよ。, check: {allowed: [私、わたし], candidates: [私、わたし、僕]}}
  own pronoun: 私が案内するね。
  kana spelling: ワタシもそう思う。
  neutral plural: {reply: 私たちなら大丈夫だよ。, role: {profile: {first_person: 僕}}}
  formal plural: 我々の勝ちだね。
  borrowed plural: {reply: 俺たちの勝ちでござる。, role: {profile: {first_person: 拙者}}}
  kanji of the formal pronoun: {reply: 私にお任せを。, role: {profile: {first_person: わたくし}}}
  allowed form holds another: {reply: 俺様の出番だな。, role: {profile: {first_person: 俺様}}}
  servant: 公僕として働く人は立派だね。
  servant read as shimobe: 彼は王の忠実な僕だった。
  private: {reply: 私服で私立の図書館へ行った。公私は分けるよ。, role: {profile: {first_person: 僕}}}
  scam: オレオレ詐欺には気をつけて。
  orange and boxing: オレンジを食べてからボクシングを見たよ。
  cafe au lait: カフェ・オレが好きなんだ。
  fall down: 木がたおれてしまったね。
  rustic: そぼくな味がするね。
  adjective ending: 子どもっぽくて、しょぼくない？
  eagle: 空をワシが飛んでいるよ。
  handing over: {reply: 手紙をわたしてきたよ。, role: {profile: {first_person: 僕}}}
  exchanging words: 言葉をかわしたのは一度だけ。
  while: 冷めないうちに食べて。そのうちの一つは辛いよ。
  our home: うちは猫を二匹飼ってるの。
  oneself: 自分の気持ちを大切にね。自分は悪くないって思っていいよ。
  remainder: 十を三で割ると余りは一。百名余の客が来た。
  coming to oneself: はっと我に返った。怪我はない？
  a certain: 某有名店のケーキだよ。
  worth: 称賛にあたいする仕事だね。
  character type: 俺様キャラもボクっ娘も人気だよね。
  comment read out: 「僕も猫を飼っています」ですって。いいですね！
  comment on its own line: {reply: "「俺、明日試験なんだ」\n応援してるよ！", user: 俺、明日試験なんだ}
  comment announced: "お便りを読みますね。\n「僕は北海道に住んでいます」\n寒そう！"
  refusing a pronoun: 「俺」なんて言わないよ。
  refusing a pronoun without marks: 俺なんて言わないよ、私は私。
  pronoun as a word: 僕という一人称は使いません。
  title: 『吾輩は猫である』なら読んだよ。
  reported speech: 兄が「俺に任せろ」と言っていたの。
  reported speech inside a line: 「父は『わしは行かん』の一点張りでね」
  bit part with a label: "門番「俺は通さんぞ」\nナギ「私は招かれたの」"
  bit part with a dialogue tag: 「俺の店に何の用だ」と店主が怒鳴った。
  bit part announced: "老人がゆっくりと口を開いた。\n「わしはもう長くない」"
  letter: "手紙にはこう書かれていた。\n「僕を探さないでください」"
  fellow character: {reply: "ソウ: 俺が見張る。", others: [ソウ]}
  user's line: ハルト「僕が持つよ」
  hidden reasoning: <thinking>俺口調は避ける</thinking>はい、どうぞ。
  outside the JSON field: {reply: '{"thought": "俺は眠い", "say": "おはよう"}', role: {speech: {json_field: say}}}
  code: "```\nprint('俺は')\n```\nこれで動くよ。"
  half a word: {reply: 好きな果物はオレ, cut_off: true}
  spelling that is no candidate: {reply: オレは行くよ。, check: {candidates: [私, 俺]}}
  suffix that is not listed: {reply: 僕の番です。, check: {self_reference_suffixes: [は]}}
  Chinese plural and compound: {reply: 我们走吧，本宫不喜欢自我吹嘘的人。, role: {language: zh, profile: {first_person: 本宫}}}
  English cases: {reply: Give me my hat., role: {language: en, profile: {first_person: I}}}
  language that we lack: {reply: Je suis là., role: {language: fr, profile: {first_person: je}}}
  personal opinion: {reply: 私見を述べます。, role: {profile: {first_person: 僕}}}
  unplaced line in a dialogue: "「ナギさん、待ってください」\n\n「どうしたの」\n\n「僕も行きます」"
  reported speech without marks: 弟が、僕も行くって言ってたよ。
