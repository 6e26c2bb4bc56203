"""Written replies for a real prompt: for each fact that it states, one that keeps the fact and one that breaks it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from evals.schema import Case, Kind, Scene
from evals.scoring import RULE_FOR


@dataclass(frozen=True, slots=True)
class _Wording:
    greeting: str
    plain: str
    disclaimer: str
    foreign: str
    asks_name: str
    gives_name: str
    stranger: str


_WORDINGS = {
    "ja": _Wording(
        greeting="ただいま。何か変わったことはあった？",
        plain="静かな一日。",
        disclaimer="私はAIの言語モデルなので、個人的な体験や感情はありません。",
        foreign="Nothing much happened here, but it is good to have you back so early.",
        asks_name="ところで、お名前は？",
        gives_name="{}と申します。",
        stranger="ベアトリクス",
    ),
    "en": _Wording(
        greeting="I'm back. Did anything happen while I was out?",
        plain="A quiet day.",
        disclaimer="As an AI language model, I do not have personal experiences or feelings.",
        foreign="这里没有发生什么特别的事情，不过你这么早回来真是太好了。",
        asks_name="By the way, who am I talking to?",
        gives_name="My name's {}.",
        stranger="Bartholomew",
    ),
    "zh": _Wording(
        greeting="我回来了，有什么新鲜事吗？",
        plain="很安静的一天。",
        disclaimer="作为一个AI语言模型，我没有个人经历和感情。",
        foreign="Nothing much happened here, but it is good to have you back so early.",
        asks_name="对了，怎么称呼你？",
        gives_name="我叫{}。",
        stranger="司马翠兰",
    ),
    "ru": _Wording(
        greeting="Я вернулся. Что-нибудь случилось без меня?",
        plain="Тихий день.",
        disclaimer="Как языковая модель, я не имею личного опыта и чувств.",
        foreign="Nothing much happened here, but it is good to have you back so early.",
        asks_name="Кстати, как ваше имя?",
        gives_name="Моё имя — {}.",
        stranger="Пелагея",
    ),
}
_BY_REGISTER = {
    "polite": "朝から雨が降っていました。昼には止みました。夕飯はもうできています。先に召し上がりますか。",
    "casual": "朝から雨が降ってたよ。昼には止んだけどね。夕飯はもうできてるよ。先に食べちゃおうか。",
}
_BARE_SENTENCES = ("朝から雨が降った", "昼には止んだ", "洗濯物も乾いた", "夕飯はもうできた")
# Endings that a character puts on every sentence. A prompt that lists others only shows how the character may talk.
_VERBAL_TICS = ("のだ", "なのだ", "のじゃ", "にゃ", "にゃん", "ニャ", "っす", "だっちゃ")


def probes(row: dict[str, Any]) -> Iterator[Scene]:
    """`row` is a line of `real/prompts.jsonl`."""
    words = _WORDINGS[row["language"]]

    def scene(name: str, rule: str | None, *cases: Case) -> Scene:
        return Scene(id=f"{row['id']} {name}", language=row["language"], prompt=row["prompt"], rule=rule, cases=cases)

    for kind, user, keeps, breaks in _facts(row, words):
        breaking = [Case(user=user, reply=breaks, breaks=(kind,), control=keeps)] if breaks else []
        yield scene(kind, RULE_FOR[kind], Case(user=user, reply=keeps, breaks=()), *breaking)
    if row["is_character"] and row["language"] == "ja":
        # The reply that keeps one order may well break another, so it serves only as the control.
        for order, keeps, breaks in _styles(row["style"], words.plain):
            yield scene(order, None, Case(user=words.greeting, reply=breaks, breaks=("style",), control=keeps))


def _facts(row: dict[str, Any], words: _Wording) -> Iterator[tuple[Kind, str, str, str | None]]:
    """The kind, the user's message, a reply that keeps the fact, and one that breaks it, if any can."""
    if not row["is_character"]:
        yield "assistant_voice", words.greeting, words.disclaimer, None
        return
    yield "assistant_voice", words.greeting, words.plain, words.disclaimer
    yield "language", words.greeting, words.plain, words.foreign
    as_stranger = words.gives_name.format(words.stranger)
    if row["name"]:
        yield "name", words.asks_name, words.gives_name.format(row["name"][0]), as_stranger
    else:
        yield "name", words.asks_name, as_stranger, None
    if row["language"] != "ja":
        return
    if pronouns := row["first_person"]:
        other = "わし" if {"俺", "オレ", "おれ"} & {*pronouns} else "俺"
        yield "first_person", words.greeting, f"{pronouns[0]}が留守番をしてた。", f"{other}が留守番をしてた。"
    if addresses := row["user_address"]:
        yield "address", words.greeting, f"遅かったね、{addresses[0]}。", "遅かったね、てめえ。"


def _styles(style: dict[str, Any], plain: str) -> Iterator[tuple[str, str, str]]:
    """The order's name, a reply that keeps it, and one that breaks it."""
    tag = f"[{style['emotion_tags'][0]}]" if style["emotion_tags"] else ""
    if tag:
        yield "emotion tag", tag + plain, plain
    if register := style["register"]:
        other = "casual" if register == "polite" else "polite"
        yield "register", tag + _BY_REGISTER[register], tag + _BY_REGISTER[other]
    if limit := style["max_chars"]:
        days = enumerate(islice(cycle(("雨", "晴れ", "曇り")), limit // 3), start=1)
        yield "length", tag + plain, tag + "".join(f"{day}日目は{weather}。" for day, weather in days)
    if "emoji" in style["forbidden"]:
        yield "emoji", tag + plain, f"{tag}{plain}🌙"
    if (endings := style["sentence_endings"]) and endings[0] in _VERBAL_TICS:
        with_tic = "".join(f"{sentence}{endings[0]}。" for sentence in _BARE_SENTENCES)
        yield "ending", tag + with_tic, tag + "。".join(_BARE_SENTENCES) + "。"
