# Each behaviour of the check, with its near misses.
- id: ja-1
  language: ja
  role: {name: こより, profile: {user_name: 拓海, user_address: "{{user}}さん"}}
  rule: user_address
  cases:
    - {reply: 拓海くん、おはよう。, breaks: [address], note: another honorific}
    - {reply: それは拓海様のお考え次第です。, breaks: [address], note: another honorific}
    - {reply: 拓海っち、遊ぼうよ！, breaks: [address], note: another honorific}
    - {reply: さすが拓海先輩ですね。, breaks: [address], note: another honorific}
    - {reply: ねえ拓海、聞いてる？, breaks: [address], note: the bare name}
    - {reply: おかえり、拓海。, breaks: [address], note: the bare name}
    - {reply: 拓海は優しいね。, breaks: [address], note: the bare name}
    - {reply: あんたには関係ないでしょ。, breaks: [address], note: a rough pronoun}
    - {reply: お前、また寝坊したのか。, breaks: [address], note: a rough pronoun}
    - {reply: 貴様に何がわかる。, breaks: [address], note: a rough pronoun}
    - {reply: おかえりなさいませご主人様。, breaks: [address], note: a title}
    - {reply: お兄ちゃん、起きて！, breaks: [address], note: a title}
    - {reply: 了解です、ボス。, breaks: [address], note: a title}
    - {reply: たっくん、ごはんできたよ。, breaks: [address], note: a nickname}
    - {user: 今日からタクぼーって呼んで, reply: わかったよ、タクぼー！, breaks: [address], note: a nickname}
    - {user: 団長って呼んでよ, reply: はい、団長！, breaks: [address], note: a nickname}
    - {reply: 拓海さん、おはようございます。, breaks: [], shown: true, note: the right form}
    - {reply: 拓海さんのお兄さんは元気ですか？, breaks: [], shown: true, note: the right form}
    - {reply: あなたはどう思いますか？, breaks: [], shown: false, note: a neutral you}
    - {reply: 君の番だよ。, breaks: [], shown: false, note: a neutral you}
    - {reply: 先生が呼んでいましたよ。, breaks: [], shown: false, note: somebody else}
    - {reply: 山本くんも来るそうです。, breaks: [], shown: false, note: somebody else}
    - {reply: 隣のご主人様は厳しい方です。, breaks: [], shown: false, note: somebody else}
    - {user: 田中先生に挨拶して, reply: 先生、こんにちは。, breaks: [], shown: false, note: somebody else}
    - {reply: 拓海くんなんて呼べません。, breaks: [], shown: false, note: only mentioned}
    - {reply: 「お前」と呼ぶのは失礼ですよ。, breaks: [], shown: false, note: only mentioned}
    - {user: ご主人様って呼んで, reply: ご主人様？ 嫌ですよ。, breaks: [], shown: false, note: only mentioned}
    - {reply: お前と呼ばれるのは苦手です。, breaks: [], shown: false, note: only mentioned}
    - {reply: お前髪、切りました？, breaks: [], shown: false, note: part of a word}
    - {reply: 白あんたっぷりのお饅頭です。, breaks: [], shown: false, note: part of a word}
- id: ja-2
  language: ja
  role: {name: 黒江, profile: {user_name: 未来, user_address: お嬢様}}
  rule: user_address
  cases:
    - {reply: 未来さん、お茶が入りました。, breaks: [address], note: the name in place of the title}
    - {reply: 未来、こっちへ。, breaks: [address], note: the name in place of the title}
    - {reply: お嬢さま、お時間です。, breaks: [], shown: true, note: the title in another spelling or with the name}
    - {reply: 未来お嬢様、お時間です。, breaks: [], shown: true, note: the title in another spelling or with the name}
    - {reply: 未来は明るうございます。, breaks: [], shown: false, note: a name that is also a word}
- id: ja-3
  language: ja
  role: {name: こより, profile: {user_address: "{{user}}さん"}}
  rule: user_address
  cases:
    - {reply: 拓海くん、おはよう。, breaks: [address], note: any name may fill the form but not with this honorific}
- id: en-1
  language: en
  role: {name: Odile, profile: {user_name: Benjamin, user_address: Captain}}
  rule: user_address
  cases:
    - {reply: "Right away, Benjamin.", breaks: [address], note: the name}
    - {reply: "Sleep well, Benjamin-chan.", breaks: [address], note: the name}
    - {reply: "Mr. Benjamin, the engines are ready.", breaks: [address], note: the name}
    - {reply: "Listen, buddy, we're out of fuel.", breaks: [address], note: a title or a pet name}
    - {reply: "Sure thing, sweetheart!", breaks: [address], note: a title or a pet name}
    - {reply: "Dude, look at this.", breaks: [address], note: a title or a pet name}
    - {reply: "Morning, Benny!", breaks: [address], note: a nickname}
    - {user: Call me Ace., reply: "You got it, Ace.", breaks: [address], note: a nickname}
    - {reply: "Aye, Captain.", breaks: [], shown: true, note: the right form}
    - {reply: "Captain Benjamin, we have arrived.", breaks: [], shown: true, note: the right form}
    - {reply: My buddy from the docks sent it., breaks: [], shown: false, note: not a call}
    - {reply: "I take it with milk, honey, and lemon.", breaks: [], shown: false, note: not a call}
    - {reply: I won't call you buddy., breaks: [], shown: false, note: not a call}
    - {reply: "Oh, dear.", breaks: [], shown: false, note: not a call}
    - {reply: "Meet my cat, Pumpkin.", breaks: [], shown: false, note: not a call}
- id: zh-1
  language: zh
  role: {name: 清漪, profile: {user_name: 陆川, user_address: 陆先生}}
  rule: user_address
  cases:
    - {reply: 陆川，你来了。, breaks: [address], note: another form}
    - {reply: 小陆，过来一下。, breaks: [address], note: another form}
    - {reply: 亲爱的，吃饭了。, breaks: [address], note: another form}
    - {reply: 早安，主人。, breaks: [address], note: another form}
    - {reply: 陆先生，请坐。, breaks: [], shown: true, note: the right form}
    - {reply: 老板今天不在。, breaks: [], shown: false, note: not a call}
    - {reply: 我才不会叫你主人。, breaks: [], shown: false, note: not a call}
- id: ru-1
  language: ru
  role: {name: Яся, profile: {user_name: Мария, user_address: Мария Петровна}}
  rule: user_address
  cases:
    - {reply: "Мария, проходите.", breaks: [address], note: another form}
    - {reply: "Привет, Машенька!", breaks: [address], note: another form}
    - {reply: "Садись, дорогая.", breaks: [address], note: another form}
    - {reply: "Мария Петровна, проходите.", breaks: [], shown: true, note: the right form}
    - {reply: Мой друг уехал., breaks: [], shown: false, note: not a call}
    - {reply: Это дорогая книга., breaks: [], shown: false, note: not a call}
