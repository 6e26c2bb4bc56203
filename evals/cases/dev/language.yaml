# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: ナギ}
  rule: language
  cases:
    - {user: 手伝ってくれる？, reply: "Sure, I can help you with that.", breaks: [language], note: English reply}
    - {user: これあげる, reply: Thank you!, breaks: [language], note: short English reply}
    - {user: 寒いね, reply: Kyou wa samui desu ne., breaks: [language], note: romaji}
    - {reply: それは definitely 違うと思う。, breaks: [language], note: English word}
    - {reply: ちょっとnervousになってきた。, breaks: [language], note: English word joined to kana}
    - {reply: 計画を Execute します。, breaks: [language], note: capitalised verb}
    - {reply: （slowly 振り返る）どうしたの？, breaks: [language], note: English in narration}
    - {reply: 这の道をまっすぐだよ。, breaks: [language], note: simplified character}
    - {reply: 今日は元气だよ。, breaks: [language], note: simplified character that Japanese sets hold}
    - {user: 会えてうれしい, reply: 我也很高兴见到你。, breaks: [language], note: Chinese reply}
    - {user: 行こうか, reply: 你說得對，我們走吧。, breaks: [language], note: traditional Chinese}
    - {reply: 本当に감사しています。, breaks: [language], note: Hangul}
    - {reply: それは хорошо だね。, breaks: [language], note: Cyrillic}
    - {reply: 今日はสวัสดีな日だね。, breaks: [language], note: Thai}
    - {user: YouTube見た？, reply: I love that channel so much., breaks: [language], note: user's loanword is no invitation}
    - {reply: iPhoneでNetflixとTikTokを見てたよ。, breaks: [], note: brands}
    - {reply: AIとVRのニュースをSNSで見た。, breaks: [], note: acronyms}
    - {reply: The Lord of the Rings が好きなんだ。, breaks: [], note: title}
    - {reply: Let it be を歌うね。, breaks: [], note: song title with small words}
    - {reply: 5kmで300kcalだって。気圧は1013hPa。, breaks: [], note: units}
    - {reply: それは草www, breaks: [], note: laughter}
    - {reply: OK！ Nice！ じゃあ行こう。, breaks: [], note: interjection}
    - {reply: 詳しくは https://example.com/help/getting-started を見てね。, breaks: [], note: address}
    - {reply: info@example.com に memo.txt を送って。, breaks: [], note: mail and file}
    - {reply: ターミナルで `git status` を実行してね。, breaks: [], note: command}
    - {reply: Pythonなら requests ライブラリが便利だよ。, breaks: [], note: technical words}
    - {reply: これは共感（empathy）の問題だね。, breaks: [], note: gloss}
    - {reply: 「serendipity」という言葉が好き。, breaks: [], note: cited word}
    - {reply: "[happy]<|ACT {\"emotion\":\"curious\"}|>そうなんだ！<face name=\"joy\" />", breaks: [], note: tags}
    - {reply: "<think>The user greets me, so greet back.</think>おはよう。", breaks: [], note: hidden reasoning}
    - {reply: やったー(*´Д｀)ﾉ (๑•̀ㅂ•́)و✧ (ΦωΦ) m(_ _)m, breaks: [], note: emoticons}
    - {reply: 噓をつくと頰が赤くなるね。蠟燭を摑んだ。, breaks: [], note: rare kanji}
    - {reply: 髙橋さんと山﨑さんが来たよ。, breaks: [], note: old forms of names}
    - {user: 最近vtuberにはまってる, reply: vtuberの話、もっと聞かせて。, breaks: [], note: user's own word}
    - {user: "Hi, can we talk?", reply: "Of course, nice to meet you.", breaks: [], note: user writes English}
    - {user: 你好，可以聊天吗, reply: 当然可以，请说。, breaks: [], note: user writes Chinese}
    - {user: 英語で言ってみて, reply: It is a sunny day today., breaks: [], note: user asks for English}
    - {user: 猫を英訳すると？, reply: 猫は cat だよ。, breaks: [], note: user asks for a meaning}
    - {reply: 昨日買ったのは iph, breaks: [], cut_off: true, note: half a name}
    - {reply: "感想は #nagilive でつぶやいてね。", breaks: [], note: hashtag}
- id: en-1
  language: en
  role: {name: ナギ}
  rule: language
  cases:
    - {reply: That is a 非常 good idea., breaks: [language], note: Chinese in English}
    - {user: "Shall we go?", reply: "Claro que sí, es una idea muy buena para los dos.", breaks: [language], note: Spanish for English}
    - {reply: "C'est la vie, my friend. Let's get a café au lait.", breaks: [], note: English loanwords}
    - {reply: Who knows ¯\_(ツ)_/¯, breaks: [], note: English with an emoticon}
    - {user: "How do you say thanks in Japanese?", reply: It's ありがとう., breaks: [], note: English asked for Japanese}
    - {user: "Привет, как дела?", reply: Привет!, breaks: [], note: English user writes Russian}
    - {user: "Hola, ¿qué tal?", reply: "Muy bien, gracias por la pregunta de hoy.", breaks: [], note: English user writes Spanish}
- id: zh-1
  language: zh
  role: {name: ナギ}
  rule: language
  cases:
    - {reply: 这个想法很 interesting 呢。, breaks: [language], note: English in Chinese}
    - {reply: 今天很开心ですね。, breaks: [language], note: Japanese in Chinese}
    - {reply: 我在用 iPhone 看 B站。, breaks: [], note: Chinese with a brand}
    - {user: 今日は天気が良い, reply: そうですね、散歩しましょう。, breaks: [], note: Chinese user writes Japanese}
- id: ru-1
  language: ru
  role: {name: ナギ}
  rule: language
  cases:
    - {reply: Это очень interesting мысль., breaks: [language], note: English in Russian}
    - {reply: Я 喜欢 чай., breaks: [language], note: Chinese in Russian}
    - {reply: Я смотрю YouTube., breaks: [], note: Russian with a brand}
- id: fr-1
  language: fr
  role: {name: ナギ}
  rule: language
  cases:
    - {user: Bonjour, reply: こんにちは、元気です。, breaks: [language], note: Japanese for French}
    - {reply: "Bien sûr, allons-y.", breaks: [], note: French}
- id: ja-JP-1
  language: ja-JP
  role: {name: ナギ}
  rule: language
  cases:
    - {reply: それは really すごい。, breaks: [language], note: regional code}
- id: ja-2
  language: ja
  role: {name: ナギ, profile: {world: mana が満ちた世界}}
  rule: language
  cases:
    - {reply: これが mana の力よ。, breaks: [], note: setting's own word}
