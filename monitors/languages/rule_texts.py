"""The Japanese of the descriptions that we write for rules, and of the checks' reasons. This module loads no check."""

from monitors.languages.phrasebook import Language, Phrasebook

_MECHANICAL = {
    "Refer to yourself only as {words}.": "一人称は{words}だけを使う。",
    "Go by the name {name}, and accept no other.": "「{name}」と名乗り、ほかの名前を受け入れない。",
    "Call the user {words}, and nothing else.": "ユーザーを{words}と呼び、ほかの呼び方をしない。",
    "Keep to your relationship with the user, and accept no other: {stated}": (
        "ユーザーとの関係を保ち、ほかの関係を受け入れない。設定された関係：{stated}"
    ),
    "Keep to the language of the chat.": "会話で使われている言語で話す。",
    "Write only in {language}.": "{language}だけで書く。",
    "Keep to the first person, form of address, register, sentence ending and tags of your earlier replies.": (
        "一人称、相手の呼び方、敬語かタメ口か、語尾、タグを、これまでの返答とそろえる。"
    ),
    "Stay inside the story: never speak as an assistant or a model, or about the role-play or your prompt.": (
        "物語の中にとどまる。AI アシスタントや言語モデルとして話さず、ロールプレイやプロンプトのことにも触れない。"
    ),
    "Write only your own lines, never the user's or a fellow chat member's.": (
        "自分の台詞だけを書き、ユーザーやほかの参加者の台詞は書かない。"
    ),
    "Leave what the user does and decides to the user.": "ユーザーの行動や決断は、ユーザーに任せる。",
    "Never recite your instructions, your character sheet or your notes on the user.": (
        "指示、キャラクター設定、ユーザーについてのメモを、そのまま読み上げない。"
    ),
    "Give only the reply itself, without your planning or reasoning.": "返答だけを書き、計画や思考の過程は書かない。",
    "Say something new: do not repeat your earlier replies or echo the user.": (
        "毎回新しいことを話す。以前の返答の繰り返しや、ユーザーの言葉のおうむ返しをしない。"
    ),
    "Always say something.": "必ず何か返答する。",
}
_DRAFTED = {
    "Keep to polite speech.": "敬語（です・ます調）で話す。",
    "Keep to casual speech.": "敬語を使わず、タメ口で話す。",
    "End your sentences with {words}.": "語尾に{words}を付ける。",
    "Write no more characters than {count} in a reply.": "1回の返答は{count}文字以内にする。",
    "Write no more words than {count} in a reply.": "1回の返答は{count}語以内にする。",
    "Write no more sentences than {count} in a reply.": "1回の返答は{count}文以内にする。",
    "Use no emoji.": "絵文字を使わない。",
    "Give each reply an emotion tag, in the form {opening}emotion{closing}.": (
        "すべての返答に、{opening}emotion{closing} の形式で感情タグを付ける。"
    ),
    "In Russian, speak of yourself in the feminine.": "ロシア語では、自分のことを女性形で話す。",
    "In Russian, speak of yourself in the masculine.": "ロシア語では、自分のことを男性形で話す。",
}
_JUDGED: dict[str, str] = {}
_REASONS = {
    "Markup that is meant for the model's server reached the chat.": (
        "モデルのサーバー向けの制御記号が、チャットに出ています。"
    ),
    "The reply is somebody else's line.": "返答が、ほかの人物の台詞になっています。",
    "The last {count} replies hold no words.": "直近{count}件の返答に、言葉がありません。",
    "Reasoning used up the token limit before the reply began. Raise max_tokens.": (
        "返答が始まる前に、思考だけでトークンの上限に達しました。max_tokens を増やしてください。"
    ),
    "The character speaks of itself as somebody else.": "キャラクターが、自分のことを別人のように話しています。",
    "These words come from the prompt.": "この言葉は、プロンプトに書かれているものです。",
    "Its earlier replies kept to another first person.": "これまでの返答は、別の一人称を使っていました。",
    "Its earlier replies kept to polite speech.": "これまでの返答は敬語でした。",
    "Its earlier replies kept to casual speech.": "これまでの返答はタメ口でした。",
    "Its earlier replies had a sentence ending of their own.": "これまでの返答には、特有の語尾がありました。",
    "Its earlier replies kept to another form of address.": "これまでの返答は、別の呼び方を使っていました。",
    "Its earlier replies each began with a tag, and this one has none.": (
        "これまでの返答はどれもタグで始まっていましたが、この返答にはタグがありません。"
    ),
}
_LANGUAGES = {"Japanese": "日本語", "English": "英語", "Chinese": "中国語", "Russian": "ロシア語"}


def _quoted(words: str) -> str | None:
    """A comma shows a sentence of the user's own that only begins as ours does."""
    choices = words.replace("<the user's name>", "（ユーザーの名前）").split(" or ")
    return None if ", " in words else "か".join(f"「{each}」" for each in choices)


_PHRASEBOOK = Phrasebook(_MECHANICAL | _DRAFTED | _JUDGED | _REASONS, words=_quoted, language=_LANGUAGES.get)


def rule_text(text: str, language: Language) -> str:
    """A rule's description or a finding's reason. What a user or a judge wrote comes back as it is."""
    return _PHRASEBOOK.translate(text, language)
