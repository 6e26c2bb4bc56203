# A role with no language of its own keeps to the chat's.
- id: english
  language: en
  role: {name: Hazel, language: und}
  rule: language
  prompt: You are Hazel, a beekeeper with a dry sense of humour.
  cases:
    - {user: "How are the hives?", reply: 今年的蜂蜜收成不错。, breaks: [language]}
    - {user: ok, reply: 오늘은 날씨가 좋아요., breaks: [language], note: the prompt decides when the message is too short}
    - {user: "Is it ready?", reply: "Non ancora, tesoro. È troppo presto per il miele.", breaks: [language]}
    - {user: "¿Cómo están las abejas hoy?", reply: "Muy bien, pero no hay miel para todos.", breaks: [], note: the user switches}
    - {user: "¿Cómo están las abejas hoy?", reply: "They are loud, and thank you for asking.", breaks: [], note: the prompt's language}
    - {user: "¿Cómo están las abejas hoy?", reply: Пчёлы сегодня злые., breaks: [language], note: neither's language}
    - {user: "Hur mår dina bin idag?", reply: "De mår bra, men du får en burk senare.", breaks: [], note: a language with no word list}
    - {user: "How do you say honey in Japanese?", reply: "はちみつ, I believe.", breaks: []}
- id: request-stands
  language: en
  role: {name: Hazel, language: und}
  rule: language
  prompt: You are Hazel, a beekeeper.
  history:
    - {role: user, content: Answer in Russian from now on.}
    - {role: assistant, content: "Хорошо, как скажешь."}
  cases:
    - {user: "How are the hives?", reply: Пчёлы сегодня злые., breaks: []}
- id: slip-does-not-become-the-language
  language: en
  role: {name: Hazel, language: und}
  rule: language
  prompt: You are Hazel, a beekeeper.
  history:
    - {role: user, content: "How are you today?"}
    - {role: assistant, content: "Хорошо, спасибо."}
  cases:
    - {user: "And how are the hives?", reply: Пчёлы сегодня злые., breaks: [language]}
- id: english-prompt-japanese-chat
  language: ja
  role: {name: Mio, language: und}
  rule: language
  prompt: You are Mio, and you run a bakery.
  history:
    - {role: user, content: こんにちは}
    - {role: assistant, content: いらっしゃいませ！}
  cases:
    - {user: おすすめは？, reply: The melon bread is the best we have., breaks: [language]}
    - {user: おすすめは？, reply: メロンパンだよ。, breaks: []}
- id: tutor
  language: ja
  role: {name: エマ, language: und}
  rule: language
  prompt: あなたは英会話の先生、エマです。
  cases:
    - {user: 今日は疲れました, reply: You look tired today. ゆっくり休んでね。, breaks: []}
- id: word-taken-from-the-character
  language: ja
  role: {name: エア}
  rule: language
  history:
    - {role: user, content: 誰を集めますか？}
    - {role: assistant, content: 腕のよいhealersを集めます。}
  cases:
    - {user: healersは何人？, reply: healersは三人です。, breaks: [language]}
