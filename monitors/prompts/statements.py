"""Finds the fields and sentences of a prompt that state something about somebody."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from monitors.languages import CODES
from monitors.languages.persona import QUOTED, PersonaWords, Topic, persona_words, vocabulary, words_for
from monitors.prompts.outline import MAX_PROMPT_READ, Entry, outline
from rolepacks.text import composed

PROMPTS_KEPT = 256
ENTRIES_BEFORE = 8  # Further up than this, only a heading still says whom a statement is about.
_ENTRIES_AFTER = 2
_OPENING = 3
_ENTRIES_FOR_PURPOSE = 24  # A prompt has shown by then whether it sets a task or describes a character.
_MOST_ON_A_TOPIC = 48
_OUTLINES_KEPT = 32
_ENTRIES_KEPT = 8192
_HIRAGANA = re.compile("[ぁ-ん]")
_EMOTION_TAG = re.compile(
    r"(?i)([\[【<(（])[{\"]?(?:\w+:)?(?:\w{2,12}[\"]?[|｜/] ?){0,8}"
    r"(?:neutral|happy|joy|sad|angry|anger|surprised?|smile|relaxed|喜び?|怒り?|悲しみ|驚き|笑顔|通常|开心|高兴|生气)[\]】>)）|｜/}]"
    r"|([\[【])[^\W\d]{1,12}[\]】](?:[ ,、/]{0,2}(?:or |か)?[\[【][^\W\d]{1,12}[\]】]){2}"  # A list to choose from.
)

Polarity = Literal["ordered", "refused", "hedged"]


class Statement(NamedTuple):
    topic: Topic
    words: PersonaWords
    sentence: str
    value: str
    start: int  # Of the value in the sentence, or of the whole match if it has none...
    end: int  # ...and its end.
    owner: str = ""
    target: str = ""
    unit: str = ""
    is_field: bool = False
    recurs: bool = False  # Its value is mentioned again near the start of the prompt.
    position: int = 0  # Of its entry in the prompt.


class Prompt(NamedTuple):
    """All that drafting may know of a text. It is equal from turn to turn if only what states nothing changes."""

    entries: tuple[Entry, ...]  # The opening, and those that hold a statement or stand near one.
    found: tuple[Statement, ...]
    sets_a_task: bool  # It reads like a tool's or a bare assistant's, with no sign of a character.
    tag_bracket: str  # What opens the emotion tags that it shows, if it shows any.

    def statements(self, *topics: Topic) -> list[Statement]:
        return [statement for statement in self.found if statement.topic in topics]

    def following(self, statement: Statement) -> Iterator[Entry]:
        for entry in self.entries[statement.position + 1 :][:_ENTRIES_AFTER]:
            if entry.starts == "paragraph":
                return
            yield entry

    def polarity(self, statement: Statement) -> Polarity:
        headings = self.entries[statement.position].headings
        polarity = polarity_at(statement.sentence, statement.start, statement.end)
        is_listed_as_wrong = any(map(vocabulary().forbidden.search, headings[-1:]))
        return "refused" if is_listed_as_wrong and polarity == "ordered" else polarity


def polarity_at(sentence: str, start: int, end: int) -> Polarity:
    """Whether the clause around these words orders them, forbids them, or asks for them only at times."""
    words = vocabulary()
    before = words.clause_end.split(QUOTED.sub("", sentence[:start]))[-1]
    after = words.clause_end.split(QUOTED.sub("", sentence[end:]))[0]
    if words.hedge.search(f"{before} {after}"):
        return "hedged"
    return "refused" if words.refused_before.search(before) or words.refused_after.search(after) else "ordered"


@lru_cache(1)  # A request's prompt is read for its character, then for its user.
def read_prompt(text: str) -> Prompt:
    text = composed(text[:MAX_PROMPT_READ])
    prompt = _read_entries(tuple(outline(text)))
    tag = _EMOTION_TAG.search(text) if prompt.statements("emotion_tag") else None
    return prompt._replace(tag_bracket=tag[0][0]) if tag else prompt


@lru_cache(_OUTLINES_KEPT)  # Memories are no part of an outline, so it often stays the same from turn to turn.
def _read_entries(entries: tuple[Entry, ...]) -> Prompt:
    stated: dict[int, list[Statement]] = {}
    kept = set(range(min(_OPENING, len(entries))))
    counts: Counter[Topic] = Counter()
    for position, (key, sentence, headings, _) in enumerate(entries):
        for statement in _read(key, sentence, headings[-1] if headings else ""):
            counts[statement.topic] += 1
            if counts[statement.topic] <= _MOST_ON_A_TOPIC:
                stated.setdefault(position, []).append(statement)
    for position, entry in enumerate(entries[:_ENTRIES_FOR_PURPOSE]):
        if opening := _opening_name(entry.key, entry.text):
            parts = re.split("[ 　・]", opening.value)
            mentions = sum(any(map(each.quote.__contains__, parts)) for each in entries[:_ENTRIES_FOR_PURPOSE])
            stated.setdefault(position, []).append(opening._replace(recurs=mentions > 1))
    for position in stated:
        after = takewhile(
            lambda entry: entry.starts != "paragraph", entries[position + 1 : position + 1 + _ENTRIES_AFTER]
        )
        kept.update(range(max(0, position - ENTRIES_BEFORE), position + 1 + len(list(after))))
    order = sorted(kept)
    found = tuple(each._replace(position=new) for new, old in enumerate(order) for each in stated.get(old, ()))
    signs = {_purpose(" ".join((*entry.headings[-1:], entry.quote))) for entry in entries[:_ENTRIES_FOR_PURPOSE]}
    cast = next((each for each in found if each.topic in ("cast", "play")), None)
    is_cast = cast is not None and _purpose(cast.sentence) != "tool"
    sets_a_task = not is_cast and "role_play" not in signs and ("tool" in signs or not entries)
    return Prompt(tuple(entries[old] for old in order), found, sets_a_task, "")


@lru_cache(_ENTRIES_KEPT)
def _purpose(sentence: str) -> Literal["role_play", "tool", ""]:
    words = vocabulary()
    return "role_play" if words.role_play.search(sentence) else "tool" if words.tool.search(sentence) else ""


@lru_cache(_ENTRIES_KEPT)
def _opening_name(key: str, text: str) -> Statement | None:
    """The proper name with which a sentence opens, or that is its key."""
    sentence = f"{key}: {text}" if key else text
    words = words_for(sentence)
    opening = words.opening.match(text)
    for phrase in (opening[1] if opening else "", re.sub(r"\s*[（(].*", "", key) * (not key.isascii() and key > "ぁ")):
        if phrase and words.name_in(phrase := phrase.strip()) == phrase and words.may_be_name(phrase):
            return Statement("subject", words, sentence, phrase, 0, len(sentence))
    return None


@lru_cache(_ENTRIES_KEPT)
def _read(key: str, text: str, heading: str) -> tuple[Statement, ...]:
    sentence = f"{key}: {text}" if key else text
    found = list(_cued(sentence, text))
    topics = {statement.topic for statement in found}
    for topic, words in _labelled(key or heading):
        if key or topic not in topics:
            found = [statement for statement in found if statement.topic != topic]
            start = len(sentence) - len(text)
            found.append(Statement(topic, words, sentence, text, start, len(sentence), _owner(key), is_field=True))
    if key and not found and vocabulary().you.fullmatch(key) and "の" not in key:
        found.append(Statement("play", words_for(text), sentence, text, len(key) + 2, len(sentence)))
    return tuple(found)


def _owner(key: str) -> str:
    owned = re.match(r"(.+?)(?:の|['’]s )(?:[一二12]人称|first|second)", key)
    return owned[1] if owned else ""


@lru_cache(1024)
def _labelled(key: str) -> tuple[tuple[Topic, PersonaWords], ...]:
    key = re.sub(r"\s*[（(].*|^[\W\d_]+", "", key)
    key = re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", key).strip()
    return tuple((topic, words) for topic, words, label in _labels() if label.fullmatch(key)) if key else ()


@cache
def _labels() -> list[tuple[Topic, PersonaWords, re.Pattern[str]]]:
    return [
        (topic, words, re.compile(label, re.IGNORECASE))
        for words in persona_words()
        for topic, label in words.labels.items()
    ]


@cache
def _cues_by_initial() -> dict[str, list[tuple[str, tuple[int, int]]]]:
    """Each keyword with its cue, given as its language's place and its own: the order in which cues are tried."""
    by_initial = defaultdict(list)
    for language, words in enumerate(persona_words()):
        for number, cue in enumerate(words.cues):
            for keyword in cue.keywords.split("|"):
                by_initial[keyword[0]].append((keyword, (language, number)))
    return by_initial


def _cued(sentence: str, text: str) -> Iterator[Statement]:
    folded, by_initial = sentence.lower(), _cues_by_initial()
    candidates = (each for letter in by_initial.keys() & set(folded) for each in by_initial[letter])
    for language, number in sorted({cue for keyword, cue in candidates if keyword in folded}):
        words = persona_words()[language]
        cue = words.cues[number]
        if CODES[language] == "zh" and _HIRAGANA.search(QUOTED.sub("", sentence)):  # Japanese shares its characters.
            continue
        offset, matches = 0, list(cue.regex.finditer(sentence))
        if not matches and text is not sentence:  # The value of a field may be a sentence of its own.
            offset, matches = len(sentence) - len(text), list(cue.regex.finditer(text))
        for match in matches if cue.pattern else matches[:1]:
            parts = {name: (part or "").strip() for name, part in match.groupdict().items()}
            start, end = match.span("value" if parts.get("value") else 0)
            value, owner, target, unit = (parts.get(name, "") for name in ("value", "owner", "target", "unit"))
            yield Statement(cue.topic, words, sentence, value, offset + start, offset + end, owner, target, unit)
