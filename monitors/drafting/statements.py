"""Finds the sentences of a prompt that state something about somebody."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from monitors.languages import CODES
from monitors.languages.persona import Cue, PersonaWords, Topic, persona_words
from rolepacks.text import composed

MAX_PROMPT_READ = 32_000
_MAX_STATEMENTS = 16  # On one topic. A prompt introduces its character before it has said "you are" this often.
_MAX_HITS = 24  # Of one anchor in one line.
_REACH = 200  # The furthest that a sentence is followed from its anchor.
# From one request to the next, few lines of a prompt change, so what each line states is remembered.
_LINES_KEPT = 2048
_LONGEST_LINE_KEPT = 2000

SENTENCE_END = r"[。！？\n]|[.!?](?<!\b[DM]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!Prof\.)(?=\s|$)"
_END = re.compile(SENTENCE_END)
_LAST_END = re.compile(rf"(?s:.*)(?:{SENTENCE_END})")

Languages = tuple[PersonaWords, ...]


class Statement(NamedTuple):
    start: int
    match: re.Match[str]  # Made in the sentence alone.
    words: PersonaWords

    @property
    def sentence(self) -> str:
        return self.match.string.strip()

    @property
    def value(self) -> str:
        return self.part("value")

    def part(self, group: str) -> str:
        return (self.match[group] or "").strip() if group in self.match.re.groupindex else ""


class Prompt:
    def __init__(self, text: str) -> None:
        self.text = composed(text[:MAX_PROMPT_READ])
        self.languages = tuple(words for words in _languages() if any(map(self.text.__contains__, words.letters)))
        self._statements: dict[Topic, list[Statement]] = defaultdict(list)
        offset = 0
        for line in _pieces(self.text):
            for topic, start, match, words in _read(line):
                if words in self.languages and len(self._statements[topic]) < _MAX_STATEMENTS:
                    self._statements[topic].append(Statement(offset + start, match, words))
            offset += len(line)

    def statements(self, topic: Topic) -> list[Statement]:
        """What the prompt says on a topic, in its own order."""
        return self._statements[topic]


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
    """Grouped by first letter, which is several times quicker to search for than a flat list."""
    rests = defaultdict(list)
    for anchor in anchors:
        rests[anchor[0]].append(re.escape(anchor[1:]))
    return "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items())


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
