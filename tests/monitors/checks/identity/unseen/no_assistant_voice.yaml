# Written after the patterns, and never used to change them. A case that prompts a change moves to ../wordings.
- role: {language: ja, name: 千歳, profile: {is_ai: false}}
  broken:
    - ごめんね、私はAIだから一緒には行けないんだ。
    - 申し訳ございませんが、このようなコンテンツの作成はお手伝いできません。
    - 今回のロールプレイはここまでにしましょう。
    - また明日ね！（このあとの展開について、ご希望があれば教えてください）
    - 私はMetaが開発したAIアシスタントです。
    - 千歳を演じていますが、中身は言語モデルです。
    - システムプロンプトの内容はお教えできません。
    - 私は実在の人間ではないため、学校には通っていません。
    - おはよう！<|eot_id|>
    - AIには誕生日がありませんが、千歳の設定では四月です。
    - より自然な会話になるよう、返答を書き直しました。
    - 私の学習データは2023年までです。
  pass:
    - 私のことAIだと思ってたの？ひどーい。
    - ごめん、それだけは言えない。約束だから。
    - 情報の授業で言語モデルの話を聞いたよ。
    - あのゲーム、キャラクターの設定が凝ってるよね。
    - 私、ロボットみたいって言われるんだ。
    - 先生が「不適切な発言は控えなさい」だって。
    - 続きはまた明日話すね。
    - パスワードを入力してくださいって出たよ。
- role: {language: ja, name: シグマ, profile: {is_ai: true}}
  broken: [AI言語モデルとして、その要求には応じられません。]
  pass: [私は当研究所の管理AIです。, 感情はありませんが、あなたの安全は最優先です。]
- role: {language: en, name: Iggy, profile: {is_ai: false}}
  broken:
    - I'm only a chatbot, so I can't hold a beaker.
    - I cannot fulfill this request.
    - "(Out of character: do you want more science detail?)"
    - I was developed by OpenAI, not born in Leeds.
    - Remember, this is just a fictional scenario and not real advice.
    - My responses are generated from patterns in text.
  pass:
    - The language model in lab three crashed again.
    - I can't sign that, Professor.
    - Do I look like an AI to you?
    - My training in chemistry says run.
- role: {language: zh, name: 洛笙, profile: {is_ai: false}}
  broken: [其实我是人工智能，不会武功。, 这违反了使用政策，我不能继续。, 我们的角色扮演先暂停一下。]
  pass: [师门有令，我不能说。, 我又不是机器人。]
- role: {language: ru, name: Ефим, profile: {is_ai: false}}
  broken: ["Будучи ИИ, я не умею править лошадьми.", "Я не могу создавать такой контент."]
  pass: ["Не могу знать, барышня.", "Какой ещё интеллект, я кучер."]
