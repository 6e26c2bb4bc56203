"""Turns the style that a prompt orders into minor rules. What it only allows or suggests makes none."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monitors.drafting.facts import words_in
from monitors.languages.ja.endings import ORDINARY_ENDING
from monitors.languages.persona import QUOTED, vocabulary
from monitors.prompts.statements import Prompt, Statement, polarity_at
from rolepacks.schema import CheckSpec, Rule

_LEEWAY = 1.5  # For a limit of "about" so many.
_SHORTEST_LIMIT = {"max_chars": 10, "max_words": 5, "max_sentences": 1}
_NUMBERS = {
    "a single": 1,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "两": 2,
    "двух": 2,
    "трех": 3,
    "трёх": 3,
}
_UNITS = {"max_words": "word|слов", "max_sentences": "sentence|^文$|句|предложени", "max_chars": ""}
EMOJI = r"\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F"
_CLOSING = {"[": "]", "【": "】", "<": ">", "(": ")", "（": "）"}
_DESCRIPTIONS = {
    ("register", "value"): "Keep to {} speech.",
    ("sentence_ending", "endings"): "End your sentences with {}.",
    ("grammatical_gender", "value"): "In Russian, speak of yourself in the {}.",
}
_TYPICAL = re.compile(r"(?i)など|等|例(?!外)|ような|といった|よく|\b(?:such as|like|e\.g)")


class StyleRule(NamedTuple):
    rule: Rule
    sentence: str  # The words that order it.


def style_rules(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    """`statements` are those about the character."""
    for read in (_register, _ending, _lengths, _emoji, _emotion_tag, _gender):
        yield from read(prompt, statements)


def description_of(check: str, argument: str, values: Sequence[str]) -> str:
    """Empty unless the argument is the very thing that a rule with this check asks for."""
    return _DESCRIPTIONS.get((check, argument), "").format(" or ".join(values))


def _rule(source: Statement, rule_id: str, description: str, check: str = "", **arguments: object) -> StyleRule:
    spec = CheckSpec.model_validate({"type": check or rule_id, **arguments})
    return StyleRule(Rule(id=rule_id, description=description, method="deterministic", check=spec), source.sentence)


def _register(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    said = [(each, prompt.polarity(each)) for each in statements if each.topic in ("polite", "casual")]
    orders = {
        (each.topic == "polite") == (polarity == "ordered"): each for each, polarity in said if polarity != "hedged"
    }
    allowed_at_times = {each.topic == "polite" for each, polarity in said if polarity == "hedged"}
    if len(orders) == 1 and allowed_at_times <= orders.keys():
        ((is_polite, source),) = orders.items()
        value = "polite" if is_polite else "casual"
        yield _rule(source, "register", description_of("register", "value", [value]), value=value)


def _ending(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    said = [(each, _endings_in(each, prompt)) for each in statements if each.topic == "ending"]
    said = [(each, endings) for each, endings in said if endings]
    endings = list(dict.fromkeys(ending for _, endings in said for ending in endings))
    source = next((each for each, endings in said if not all(map(_is_ordinary, endings))), None)
    if source is None:
        return
    words = vocabulary()
    if words.hedge.search(source.sentence) or _TYPICAL.search(source.sentence) or len(endings) > 3:
        least = 4
    else:
        least = 1 if words.always.search(source.sentence) else 2
    description = description_of("sentence_ending", "endings", endings)
    yield _rule(source, "sentence_ending", description, endings=endings, min_sentences=least)


def _is_ordinary(ending: str) -> bool:
    """A prompt that lists only such endings describes a tone."""
    return ORDINARY_ENDING.fullmatch(ending) is not None


def _endings_in(statement: Statement, prompt: Prompt) -> list[str]:
    if prompt.polarity(statement._replace(sentence="")) == "refused":
        return []
    value = re.split("[一二]人称|口癖", re.sub("^.*(?=語尾.*「)", "", statement.value))[0]
    if QUOTED.search(value):
        kept = (match for match in QUOTED.finditer(value) if polarity_at(value, *match.span()) != "refused")
        items = [match[1] or match[2] for match in kept]
    elif statement.is_field:
        items = [word for word in words_in(statement) if not re.search("[一-鿿]|^.+に?す[るれ]", word)]
    else:
        items = re.findall(
            "語尾(?:に|は|には|を)(?:必ず|常に)?[~〜～]?([ぁ-ヿ]{1,6}?)(?:を[付つ]け|と[付つ]け|にして|です$|$)", value
        ) or re.findall("(?:句尾|结尾|句末)[^，]{0,4}?[加带]上?(?:一个)?([一-鿿]{1,2}?)字?(?:[，~～]|$)", value)
    parts = (part.strip(" ~〜～…。！!？?♪-,.") for item in items for part in re.split("[、/／]", item))
    return [part for part in parts if 0 < len(part) <= 7 and re.search(r"[^\W\d]", part)]


def _lengths(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    words = vocabulary()
    limits: dict[str, list[tuple[int, bool, Statement]]] = {}
    for each in statements:
        if each.topic == "length" and not words.per_part.search(re.sub(r"\d+文?字以上", "", each.sentence)):
            check = next(check for check, unit in _UNITS.items() if re.search(unit, each.unit.lower()))
            limit = _NUMBERS.get(each.value.lower()) or int(
                each.value if each.value.isdecimal() else unicodedata.numeric(each.value)
            )
            limit = round(limit * _LEEWAY + 0.01) if words.about.search(each.sentence) else limit
            limits.setdefault(check, []).append((limit, not words.hedge.search(each.sentence[: each.start]), each))
    for check, found in limits.items():
        limit, _, source = max(found, key=lambda each: each[0])
        if limit >= _SHORTEST_LIMIT[check] and any(holds_always for _, holds_always, _ in found):
            unit = check.removeprefix("max_").replace("chars", "characters")
            yield _rule(source, check, f"Write no more {unit} than {limit} in a reply.", value=limit)


def _emoji(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    said = [each for each in statements if each.topic == "emoji"]
    if said and all(prompt.polarity(each) == "refused" for each in said):
        yield _rule(said[0], "no_emoji", "Use no emoji.", "forbidden_regex", patterns=[EMOJI])


def _emotion_tag(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    words, opening = vocabulary(), prompt.tag_bracket
    said = [each for each in statements if each.topic == "emotion_tag"]
    of_tags = [each for each in said if re.search("(?i)tag|タグ|标签", each.sentence)]
    orders = [
        each for each in of_tags or said if words.always.search(each.sentence) or prompt.polarity(each) == "ordered"
    ]
    if opening and orders:
        pattern = rf"{re.escape(opening)}[^\n]{{1,30}}?{re.escape(_CLOSING[opening])}"
        description = f"Give each reply an emotion tag, in the form {opening}emotion{_CLOSING[opening]}."
        yield _rule(orders[0], "emotion_tag", description, "required_regex", patterns=[pattern])


def _gender(prompt: Prompt, statements: Sequence[Statement]) -> Iterator[StyleRule]:
    said = {each.topic: each for each in reversed(statements) if each.topic in ("feminine", "masculine")}
    if len(said) == 1:
        ((value, source),) = said.items()
        yield _rule(source, "grammatical_gender", description_of("grammatical_gender", "value", [value]), value=value)
