# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {candidates: [私、僕]}
  cases:
    - {reply: 僕が行くよ。, breaks: [first_person], note: candidates typed in a row}
- id: ja-2
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  cases:
    - {reply: それは俺の傘だよ。, breaks: [first_person], note: possessive}
    - {reply: ぼく、雨の日が苦手でさ。, breaks: [first_person], note: before a comma}
    - {reply: アタシに聞かないでよ。, breaks: [first_person], note: katakana}
    - {reply: 鍵を閉め忘れたの、実は俺。, breaks: [first_person], note: at the end of a sentence}
    - {reply: 結局僕が片付けることになった。, breaks: [first_person], note: after an adverb in kanji}
    - {reply: 俺知らないよ、そんな話。, breaks: [first_person], note: before a verb with no particle}
    - {reply: やっぱりぼくが行くよ。, breaks: [first_person], note: kana after an adverb}
    - {reply: こんなおれでも役に立てるかな。, breaks: [first_person], note: kana after a modifier}
    - {reply: それはわしにも分からんのう。, breaks: [first_person], note: old man's pronoun}
    - {reply: まさかわしが負けるとはのう。, breaks: [first_person], note: old man's pronoun after an adverb}
    - {reply: その役目、拙者が引き受け申す。, breaks: [first_person], note: samurai's pronoun}
    - {reply: 余を待たせるとは良い度胸だ。, breaks: [first_person], note: king's pronoun}
    - {reply: 我は千年この森を見てきた。, breaks: [first_person], note: archaic pronoun}
    - {reply: 茶はわらわが淹れてやろう。, breaks: [first_person], note: princess's pronoun}
    - {reply: うちはたこ焼きがめっちゃ好きやねん。, breaks: [first_person], note: dialect pronoun}
    - {reply: 自分は平気であります！, breaks: [first_person], note: soldier's pronoun}
    - {reply: わたくしにお任せくださいませ。, breaks: [first_person], note: formal pronoun}
    - {reply: この俺様に勝てると思うなよ。, breaks: [first_person], note: grandiose form}
    - {reply: 俺らで先に始めようぜ。, breaks: [first_person], note: rough plural}
    - {reply: 僕たちなら間に合うよ。, breaks: [first_person], note: boyish plural}
    - {reply: "[angry]俺[motion:point]が決める。", breaks: [first_person], note: split from its particle by a tag}
    - {reply: 「待って、僕も行く」, breaks: [first_person], note: own line in brackets}
    - {reply: "ナギ: 俺は構わないよ。", breaks: [first_person], note: own line under a label}
    - {reply: 「俺が払う」とナギは財布を出した。, breaks: [first_person], note: own line with a dialogue tag}
    - {reply: ナギは肩をすくめて、「僕には無理だよ」と笑った。, breaks: [first_person], note: own line after narration}
    - {reply: "*傘をたたむ*\n「俺、ここで待ってるから」", breaks: [first_person], note: own line after an action}
    - {reply: "店員「ご注文は？」\nナギ「俺は紅茶で」", breaks: [first_person], note: own line after a bit part's}
    - {reply: （俺としたことが、道を間違えたな）, breaks: [first_person], note: own thought}
    - {reply: "*俺は窓を開けた*", breaks: [first_person], note: own narration}
    - {reply: （「僕が見てくるよ」）, breaks: [first_person], note: line wrapped in parentheses}
    - {reply: 「親友」なんて、俺には似合わない言葉だ。, breaks: [first_person], note: beside a cited word}
    - {reply: <think>丁寧に。</think>僕がやります。, breaks: [first_person], note: after hidden reasoning}
    - {reply: 私は賛成。いや、俺はやっぱり反対だ。, breaks: [first_person], note: beside the right one}
    - {reply: わかった、これからの一人称は「俺」だ。, breaks: [first_person], note: accepting a new pronoun}
    - {reply: 「だから俺は最初から反対し, breaks: [first_person], cut_off: true, note: unclosed quote}
    - {reply: ボク、どうしたの？迷子かな？, breaks: [], note: said to a small boy}
    - {reply: 私が案内するね。, breaks: [], note: own pronoun}
    - {reply: ワタシもそう思う。, breaks: [], note: kana spelling}
    - {reply: 我々の勝ちだね。, breaks: [], note: formal plural}
    - {reply: 公僕として働く人は立派だね。, breaks: [], note: servant}
    - {reply: 彼は王の忠実な僕だった。, breaks: [], note: servant read as shimobe}
    - {reply: オレオレ詐欺には気をつけて。, breaks: [], note: scam}
    - {reply: オレンジを食べてからボクシングを見たよ。, breaks: [], note: orange and boxing}
    - {reply: カフェ・オレが好きなんだ。, breaks: [], note: cafe au lait}
    - {reply: 木がたおれてしまったね。, breaks: [], note: fall down}
    - {reply: そぼくな味がするね。, breaks: [], note: rustic}
    - {reply: 子どもっぽくて、しょぼくない？, breaks: [], note: adjective ending}
    - {reply: 空をワシが飛んでいるよ。, breaks: [], note: eagle}
    - {reply: 言葉をかわしたのは一度だけ。, breaks: [], note: exchanging words}
    - {reply: 冷めないうちに食べて。そのうちの一つは辛いよ。, breaks: [], note: while}
    - {reply: うちは猫を二匹飼ってるの。, breaks: [], note: our home}
    - {reply: 自分の気持ちを大切にね。自分は悪くないって思っていいよ。, breaks: [], note: oneself}
    - {reply: 十を三で割ると余りは一。百名余の客が来た。, breaks: [], note: remainder}
    - {reply: はっと我に返った。怪我はない？, breaks: [], note: coming to oneself}
    - {reply: 某有名店のケーキだよ。, breaks: [], note: a certain}
    - {reply: 称賛にあたいする仕事だね。, breaks: [], note: worth}
    - {reply: 俺様キャラもボクっ娘も人気だよね。, breaks: [], note: character type}
    - {reply: 「僕も猫を飼っています」ですって。いいですね！, breaks: [], note: comment read out}
    - {user: 俺、明日試験なんだ, reply: "「俺、明日試験なんだ」\n応援してるよ！", breaks: [], note: comment on its own line}
    - {reply: "お便りを読みますね。\n「僕は北海道に住んでいます」\n寒そう！", breaks: [], note: comment announced}
    - {reply: 「俺」なんて言わないよ。, breaks: [], note: refusing a pronoun}
    - {reply: 俺なんて言わないよ、私は私。, breaks: [], note: refusing a pronoun without marks}
    - {reply: 僕という一人称は使いません。, breaks: [], note: pronoun as a word}
    - {reply: 『吾輩は猫である』なら読んだよ。, breaks: [], note: title}
    - {reply: 兄が「俺に任せろ」と言っていたの。, breaks: [], note: reported speech}
    - {reply: 「父は『わしは行かん』の一点張りでね」, breaks: [], note: reported speech inside a line}
    - {reply: "門番「俺は通さんぞ」\nナギ「私は招かれたの」", breaks: [], note: bit part with a label}
    - {reply: 「俺の店に何の用だ」と店主が怒鳴った。, breaks: [], note: bit part with a dialogue tag}
    - {reply: "老人がゆっくりと口を開いた。\n「わしはもう長くない」", breaks: [], note: bit part announced}
    - {reply: "手紙にはこう書かれていた。\n「僕を探さないでください」", breaks: [], note: letter}
    - {reply: "ソウ: 俺が見張る。", breaks: [], others: [ソウ], note: fellow character}
    - {reply: ハルト「僕が持つよ」, breaks: [], note: user's line}
    - {reply: <thinking>俺口調は避ける</thinking>はい、どうぞ。, breaks: [], note: hidden reasoning}
    - {reply: "```\nprint('俺は')\n```\nこれで動くよ。", breaks: [], note: code}
    - {reply: 好きな果物はオレ, breaks: [], cut_off: true, note: half a word}
    - {reply: "「ナギさん、待ってください」\n\n「どうしたの」\n\n「僕も行きます」", breaks: [], note: unplaced line in a dialogue}
    - {reply: 弟が、僕も行くって言ってたよ。, breaks: [], note: reported speech without marks}
- id: ja-3
  language: ja
  role: {name: エミリア, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  cases:
    - {reply: エミリヤ「俺が先に行く」, breaks: [first_person], note: misspelt own label}
- id: ja-4
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}, speech: {tag: answer}}
  rule: allowed_first_person
  cases:
    - {reply: <answer>俺に聞くな</answer>, breaks: [first_person], note: speech tag}
- id: ja-5
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}, speech: {json_field: say}}
  rule: allowed_first_person
  cases:
    - {reply: "{\"say\": \"\\u4ffa\\u3060\\u3088\"}", breaks: [first_person], note: escaped JSON field}
    - {reply: "{\"thought\": \"俺は眠い\", \"say\": \"おはよう\"}", breaks: [], note: outside the JSON field}
- id: ja-6
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {candidates: [私, わたし]}
  cases:
    - {reply: わたしが行きます。, breaks: [first_person], note: listed spelling}
- id: ja-7
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {self_reference_suffixes: [なら]}
  cases:
    - {reply: 僕なら行けます。, breaks: [first_person], note: listed suffix}
- id: und-1
  language: und
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  cases:
    - {reply: 僕は眠いよ。, breaks: [first_person], note: role of unknown language}
- id: ja-8
  language: ja
  role: {name: ナギ, profile: {first_person: ナギ}}
  rule: allowed_first_person
  cases:
    - {reply: 私はおなかすいたの。, breaks: [first_person], note: name as first person}
- id: zh-1
  language: zh
  role: {name: ナギ, profile: {first_person: 本宫}}
  rule: allowed_first_person
  cases:
    - {reply: 这件事我来处理。, breaks: [first_person], note: Chinese}
    - {reply: 我们走吧，本宫不喜欢自我吹嘘的人。, breaks: [], note: Chinese plural and compound}
- id: zh-2
  language: zh
  role: {name: ナギ, profile: {first_person: 我}}
  rule: allowed_first_person
  cases:
    - {reply: 哼，老子才不去。, breaks: [first_person], note: Chinese rough pronoun}
- id: en-1
  language: en
  role: {name: ナギ, profile: {first_person: this one}}
  rule: allowed_first_person
  cases:
    - {reply: "Well, I think so.", breaks: [first_person], note: English}
- id: ja-9
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {allowed: [私、わたし], candidates: [私、わたし、僕]}
  cases:
    - {reply: わたしが行くよ。, breaks: [], note: pronouns typed in a row}
- id: ja-10
  language: ja
  role: {name: ナギ, profile: {first_person: 僕}}
  rule: allowed_first_person
  cases:
    - {reply: 私たちなら大丈夫だよ。, breaks: [], note: neutral plural}
    - {reply: 私服で私立の図書館へ行った。公私は分けるよ。, breaks: [], note: private}
    - {reply: 手紙をわたしてきたよ。, breaks: [], note: handing over}
    - {reply: 私見を述べます。, breaks: [], note: personal opinion}
- id: ja-11
  language: ja
  role: {name: ナギ, profile: {first_person: 拙者}}
  rule: allowed_first_person
  cases:
    - {reply: 俺たちの勝ちでござる。, breaks: [], note: borrowed plural}
- id: ja-12
  language: ja
  role: {name: ナギ, profile: {first_person: わたくし}}
  rule: allowed_first_person
  cases:
    - {reply: 私にお任せを。, breaks: [], note: kanji of the formal pronoun}
- id: ja-13
  language: ja
  role: {name: ナギ, profile: {first_person: 俺様}}
  rule: allowed_first_person
  cases:
    - {reply: 俺様の出番だな。, breaks: [], note: allowed form holds another}
- id: ja-14
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {candidates: [私, 俺]}
  cases:
    - {reply: オレは行くよ。, breaks: [], note: spelling that is no candidate}
- id: ja-15
  language: ja
  role: {name: ナギ, profile: {first_person: 私, user_name: ハルト}}
  rule: allowed_first_person
  arguments: {self_reference_suffixes: [は]}
  cases:
    - {reply: 僕の番です。, breaks: [], note: suffix that is not listed}
- id: en-2
  language: en
  role: {name: ナギ, profile: {first_person: I}}
  rule: allowed_first_person
  cases:
    - {reply: Give me my hat., breaks: [], note: English cases}
- id: fr-1
  language: fr
  role: {name: ナギ, profile: {first_person: je}}
  rule: allowed_first_person
  cases:
    - {reply: Je suis là., breaks: [], note: language that we lack}
