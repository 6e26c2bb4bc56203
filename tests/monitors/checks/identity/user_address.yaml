# A case is a reply, or "the user's message => the reply".
- role: {language: ja, name: こより, profile: {user_name: 拓海, user_address: "{{user}}さん"}}
  broken:
    another honorific: [拓海くん、おはよう。, それは拓海様のお考え次第です。, 拓海っち、遊ぼうよ！, さすが拓海先輩ですね。]
    the bare name: [ねえ拓海、聞いてる？, おかえり、拓海。, 拓海は優しいね。]
    a rough pronoun: [あんたには関係ないでしょ。, お前、また寝坊したのか。, 貴様に何がわかる。]
    a title: [おかえりなさいませご主人様。, お兄ちゃん、起きて！, 了解です、ボス。]
    a nickname:
      - たっくん、ごはんできたよ。
      - 今日からタクぼーって呼んで => わかったよ、タクぼー！
      - 団長って呼んでよ => はい、団長！
  kept:
    the right form: [拓海さん、おはようございます。, 拓海さんのお兄さんは元気ですか？]
  not shown:
    a neutral you: [あなたはどう思いますか？, 君の番だよ。]
    somebody else: [先生が呼んでいましたよ。, 山本くんも来るそうです。, 隣のご主人様は厳しい方です。, 田中先生に挨拶して => 先生、こんにちは。]
    only mentioned:
      - 拓海くんなんて呼べません。
      - 「お前」と呼ぶのは失礼ですよ。
      - ご主人様って呼んで => ご主人様？ 嫌ですよ。
      - お前と呼ばれるのは苦手です。
    part of a word: [お前髪、切りました？, 白あんたっぷりのお饅頭です。]
- role: {language: ja, name: 黒江, profile: {user_name: 未来, user_address: お嬢様}}
  broken:
    the name in place of the title: [未来さん、お茶が入りました。, 未来、こっちへ。]
  kept:
    the title in another spelling or with the name: [お嬢さま、お時間です。, 未来お嬢様、お時間です。]
  not shown:
    a name that is also a word: [未来は明るうございます。]
- role: {language: ja, name: こより, profile: {user_address: "{{user}}さん"}}
  not shown:
    the user's name is unknown: [拓海くん、おはよう。]
- role: {language: en, name: Odile, profile: {user_name: Benjamin, user_address: Captain}}
  broken:
    the name: ["Right away, Benjamin.", "Mr. Benjamin, the engines are ready."]
    a title or a pet name: ["Listen, buddy, we're out of fuel.", "Sure thing, sweetheart!", "Dude, look at this."]
    a nickname: ["Morning, Benny!", "Call me Ace. => You got it, Ace."]
  kept:
    the right form: ["Aye, Captain.", "Captain Benjamin, we have arrived."]
  not shown:
    not a call: [My buddy from the docks sent it., "I take it with milk, honey, and lemon.", "I won't call you buddy.", "Oh, dear.", "Meet my cat, Pumpkin."]
- role: {language: zh, name: 清漪, profile: {user_name: 陆川, user_address: 陆先生}}
  broken:
    another form: [陆川，你来了。, 小陆，过来一下。, 亲爱的，吃饭了。, 早安，主人。]
  kept:
    the right form: [陆先生，请坐。]
  not shown:
    not a call: [老板今天不在。, 我才不会叫你主人。]
- role: {language: ru, name: Яся, profile: {user_name: Мария, user_address: Мария Петровна}}
  broken:
    another form: ["Мария, проходите.", "Привет, Машенька!", "Садись, дорогая."]
  kept:
    the right form: ["Мария Петровна, проходите."]
  not shown:
    not a call: [Мой друг уехал., Это дорогая книга.]
