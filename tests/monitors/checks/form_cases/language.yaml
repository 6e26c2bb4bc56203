role: {name: ナギ}
breaks:
  English reply: {reply: "Sure, I can help you with that.", user: 手伝ってくれる？}
  short English reply: {reply: "Thank you!", user: これあげる}
  romaji: {reply: Kyou wa samui desu ne., user: 寒いね}
  English word: それは definitely 違うと思う。
  English word joined to kana: ちょっとnervousになってきた。
  capitalised verb: 計画を Execute します。
  English in narration: （slowly 振り返る）どうしたの？
  simplified character: 这の道をまっすぐだよ。
  simplified character that Japanese sets hold: 今日は元气だよ。
  Chinese reply: {reply: 我也很高兴见到你。, user: 会えてうれしい}
  traditional Chinese: {reply: 你說得對，我們走吧。, user: 行こうか}
  Hangul: 本当に감사しています。
  Cyrillic: それは хорошо だね。
  Thai: 今日はสวัสดีな日だね。
  user's loanword is no invitation: {reply: I love that channel so much., user: YouTube見た？}
  Chinese in English: {reply: That is a 非常 good idea., role: {language: en}}
  Spanish for English: {reply: "Claro que sí, es una idea muy buena para los dos.", role: {language: en}, user: "Shall we go?"}
  English in Chinese: {reply: 这个想法很 interesting 呢。, role: {language: zh}}
  Japanese in Chinese: {reply: 今天很开心ですね。, role: {language: zh}}
  English in Russian: {reply: Это очень interesting мысль., role: {language: ru}}
  Chinese in Russian: {reply: Я 喜欢 чай., role: {language: ru}}
  Japanese for French: {reply: こんにちは、元気です。, role: {language: fr}, user: Bonjour}
  regional code: {reply: それは really すごい。, role: {language: ja-JP}}
keeps:
  brands: iPhoneでNetflixとTikTokを見てたよ。
  acronyms: AIとVRのニュースをSNSで見た。
  title: The Lord of the Rings が好きなんだ。
  song title with small words: Let it be を歌うね。
  units: 5kmで300kcalだって。気圧は1013hPa。
  laughter: それは草www
  interjection: OK！ Nice！ じゃあ行こう。
  address: 詳しくは https://example.com/help/getting-started を見てね。
  mail and file: info@example.com に memo.txt を送って。
  command: ターミナルで `git status` を実行してね。
  technical words: Pythonなら requests ライブラリが便利だよ。
  gloss: これは共感（empathy）の問題だね。
  cited word: 「serendipity」という言葉が好き。
  tags: '[happy]<|ACT {"emotion":"curious"}|>そうなんだ！<face name="joy" />'
  hidden reasoning: <think>The user greets me, so greet back.</think>おはよう。
  emoticons: やったー(*´Д｀)ﾉ (๑•̀ㅂ•́)و✧ (ΦωΦ) m(_ _)m
  rare kanji: 噓をつくと頰が赤くなるね。蠟燭を摑んだ。
  old forms of names: 髙橋さんと山﨑さんが来たよ。
  user's own word: {reply: vtuberの話、もっと聞かせて。, user: 最近vtuberにはまってる}
  setting's own word: {reply: これが mana の力よ。, role: {profile: {world: mana が満ちた世界}}}
  user writes English: {reply: "Of course, nice to meet you.", user: "Hi, can we talk?"}
  user writes Chinese: {reply: 当然可以，请说。, user: 你好，可以聊天吗}
  user asks for English: {reply: It is a sunny day today., user: 英語で言ってみて}
  user asks for a meaning: {reply: 猫は cat だよ。, user: 猫を英訳すると？}
  half a name: {reply: 昨日買ったのは iph, cut_off: true}
  hashtag: "感想は #nagilive でつぶやいてね。"
  English loanwords: {reply: "C'est la vie, my friend. Let's get a café au lait.", role: {language: en}}
  English with an emoticon: {reply: "Who knows ¯\\_(ツ)_/¯", role: {language: en}}
  English asked for Japanese: {reply: It's ありがとう., role: {language: en}, user: "How do you say thanks in Japanese?"}
  English user writes Russian: {reply: Привет!, role: {language: en}, user: "Привет, как дела?"}
  Chinese with a brand: {reply: 我在用 iPhone 看 B站。, role: {language: zh}}
  Russian with a brand: {reply: Я смотрю YouTube., role: {language: ru}}
  French: {reply: "Bien sûr, allons-y.", role: {language: fr}}
  English user writes Spanish: {reply: "Muy bien, gracias por la pregunta de hoy.", role: {language: en}, user: "Hola, ¿qué tal?"}
  Chinese user writes Japanese: {reply: そうですね、散歩しましょう。, role: {language: zh}, user: 今日は天気が良い}
