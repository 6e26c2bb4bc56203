"""Finds the sentences of a prompt that state something about somebody."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from monitors.languages import CODES
from monitors.languages.persona import Cue, PersonaWords, Topic, persona_words
from rolepacks.text import composed

MAX_PROMPT_READ = 32_000
_MAX_STATEMENTS = 16  # On one topic. A prompt introduces its character before it has said "you are" this often.
_MAX_HITS = 24  # Of one anchor in one line.
_REACH = 200  # The furthest that a sentence is followed from its anchor.
_FOLLOWING_READ = 120
_SHORTEST_SAMPLE = 6
PROMPTS_KEPT = 256
# From one request to the next, few lines of a prompt change, so what each line states is remembered.
_LINES_KEPT = 2048
_LONGEST_LINE_KEPT = 2000

SENTENCE_END = r"[。！？\n]|[.!?](?<!\b[DM]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!Prof\.)(?=\s|$)"
_END = re.compile(SENTENCE_END)
_LAST_END = re.compile(rf"(?s:.*)(?:{SENTENCE_END})")
_COMMONEST_LAST = "bpygfwmucldrhsnioate влрстниаеоるをてとでなたしにはの"

Languages = tuple[PersonaWords, ...]


class Statement(NamedTuple):
    start: int
    match: re.Match[str]  # Made in the sentence alone.
    words: PersonaWords

    @property
    def end(self) -> int:
        return self.start + len(self.match.string)

    @property
    def sentence(self) -> str:
        return self.match.string.strip()

    @property
    def value(self) -> str:
        return self.part("value")

    def part(self, group: str) -> str:
        return (self.match[group] or "").strip() if group in self.match.re.groupindex else ""


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that drafting may know of a text. Equal from turn to turn, if the app only appends what states nothing."""

    text: str  # As far as its last statement and what follows that.
    blank: bool
    script: str | None  # The language that all of it is written in, if that is clear.
    languages: Languages
    _statements: Mapping[Topic, list[Statement]] = field(compare=False)

    def statements(self, topic: Topic) -> list[Statement]:
        """What the prompt says on a topic, in its own order."""
        return self._statements.get(topic, [])

    def following(self, statement: Statement) -> str:
        return _following(self.text, statement)


@lru_cache(1)  # A request's prompt is read for its character, then for its user.
def read_prompt(text: str) -> Prompt:
    text = composed(text[:MAX_PROMPT_READ])
    languages = tuple(words for words in _languages() if any(map(text.__contains__, words.letters)))
    statements: dict[Topic, list[Statement]] = defaultdict(list)
    offset = end = 0
    for line in _pieces(text):
        for topic, start, match, words in _read(line):
            if words in languages and len(statements[topic]) < _MAX_STATEMENTS:
                statements[topic].append(statement := Statement(offset + start, match, words))
                end = max(end, statement.end + len(_following(text, statement)))
        offset += len(line)
    return Prompt(text[:end], not text, _script(text), languages, statements)


def _following(text: str, statement: Statement) -> str:
    """The next sentences of its paragraph."""
    return text[statement.end : statement.end + _FOLLOWING_READ].partition("\n\n")[0]


def _script(text: str) -> str | None:
    if text.isascii():
        return None
    latin = len(text.encode("ascii", "ignore"))
    other = len(text) - latin
    if other < _SHORTEST_SAMPLE or other * 4 < latin:  # A character of Japanese says about as much as three letters.
        return None
    if sum(map(text.count, "のはをでに")) * 40 > other:
        return "ja"
    if sum(map(text.count, "的你是")) * 40 > other:
        return "zh"
    return "ru" if other > latin and any(letter in text for letter in "ыэ") and "і" not in text else None


def _pieces(text: str) -> Iterator[str]:
    """Lines, of which the long ones are cut after a sentence."""
    for line in text.splitlines(keepends=True):
        while len(line) > _LONGEST_LINE_KEPT:
            end = max(line.rfind(mark, 0, _LONGEST_LINE_KEPT) for mark in ("。", ". ")) + 1 or _LONGEST_LINE_KEPT
            yield line[:end]
            line = line[end:]
        yield line


@cache
def _languages() -> Languages:
    return tuple(map(persona_words, CODES))


@cache
def _cues() -> tuple[re.Pattern[str], dict[str, list[tuple[Cue, PersonaWords]]]]:
    """A pattern that finds any anchor, and each anchor's cues."""
    by_anchor = defaultdict(list)
    for words in _languages():
        for cue in words.cues:
            for anchor in cue.anchors:
                by_anchor[anchor].append((cue, words))
    return re.compile(_any_of(list(by_anchor))), by_anchor


def _any_of(anchors: list[str]) -> str:
    """Searches for each anchor's rarest letter and then looks around it, which is many times quicker than a list."""
    rests = defaultdict(list)
    for anchor in anchors:
        split = anchor.index(max(anchor, key=_rarity)) + 1
        rests[anchor[split - 1]].append(f"(?<={re.escape(anchor[:split])}){re.escape(anchor[split:])}")
    return "|".join(f"{re.escape(letter)}(?:{'|'.join(rest)})" for letter, rest in rests.items())


def _rarity(letter: str) -> tuple[int, int]:
    """Beyond the commonest letters, code order serves: kanji come after katakana, and those after hiragana."""
    return -_COMMONEST_LAST.find(letter), ord(letter)


@lru_cache(_LINES_KEPT)
def _read(line: str) -> tuple[tuple[Topic, int, re.Match[str], PersonaWords], ...]:
    any_anchor, by_anchor = _cues()
    if not any_anchor.search(line):
        return ()
    found = {}
    for anchor in filter(line.__contains__, by_anchor):
        for start, sentence in _sentences_with(line, anchor):
            for cue, words in by_anchor[anchor]:
                if (start, cue.topic, words) not in found and (match := cue.pattern.search(sentence)):
                    found[start, cue.topic, words] = (cue.topic, start, match, words)
    return tuple(sorted(found.values(), key=lambda statement: statement[1]))


def _sentences_with(line: str, anchor: str) -> Iterator[tuple[int, str]]:
    end = 0
    for _ in range(_MAX_HITS):
        hit = line.find(anchor, end)
        if hit < 0:
            return
        floor = max(0, hit - _REACH)
        before = _LAST_END.match(line, floor, hit + 1)
        after = _END.search(line, hit, hit + _REACH)
        start, end = before.end() if before else floor, after.start() if after else hit + _REACH
        yield start, line[start:end].rstrip()
