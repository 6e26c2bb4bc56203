"""Finds the sentences of a prompt that state something about somebody."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from monitors.languages import CODES
from monitors.languages.persona import PersonaWords, Topic, persona_words

MAX_PROMPT_READ = 32_000
_MAX_HITS = 12  # Of one anchor. A prompt introduces its character before it has said "you are" this often.
_REACH = 200  # The furthest that a sentence is followed from its anchor.

SENTENCE_END = r"[。！？\n]|[.!?](?<!\b[DM]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!Prof\.)(?=\s|$)"
_END = re.compile(SENTENCE_END)
_LAST_END = re.compile(rf"(?s:.*)(?:{SENTENCE_END})")


@dataclass(frozen=True, slots=True)
class Statement:
    start: int
    sentence: str
    match: re.Match[str]
    words: PersonaWords

    def part(self, group: str) -> str:
        return (self.match[group] or "").strip() if group in self.match.re.groupindex else ""

    @property
    def value(self) -> str:
        return self.part("value")


class Prompt:
    """A prompt, searched only as far as it is asked about."""

    def __init__(self, text: str) -> None:
        self.text = text[:MAX_PROMPT_READ]
        every = map(persona_words, CODES)
        self.languages = [words for words in every if any(letter in self.text for letter in words.letters)]
        self._sentences: dict[str, list[tuple[int, str]]] = {}

    def statements(self, topic: Topic) -> list[Statement]:
        """What the prompt says on a topic, in its own order."""
        found: dict[int, Statement] = {}
        for words in self.languages:
            for cue in words.cues:
                if cue.topic != topic:
                    continue
                for anchor in cue.anchors:
                    for start, sentence in self._around(anchor):
                        if start not in found and (match := cue.pattern.search(sentence)):
                            found[start] = Statement(start, sentence.strip(), match, words)
        return [found[start] for start in sorted(found)]

    def touches(self, topic: Topic) -> bool:
        """Whether any of a topic's words occurs at all."""
        cues = (cue for words in self.languages for cue in words.cues if cue.topic == topic)
        return any(self._around(anchor) for cue in cues for anchor in cue.anchors)

    def _around(self, anchor: str) -> list[tuple[int, str]]:
        if anchor not in self._sentences:
            self._sentences[anchor] = list(_sentences_with(self.text, anchor)) if anchor in self.text else []
        return self._sentences[anchor]


def _sentences_with(text: str, anchor: str) -> Iterator[tuple[int, str]]:
    end = 0
    for _ in range(_MAX_HITS):
        hit = text.find(anchor, end)
        if hit < 0:
            return
        floor = max(0, hit - _REACH)
        floor = text.rfind("\n", floor, hit) + 1 or floor
        before = _LAST_END.match(text, floor, hit + 1)
        after = _END.search(text, hit, hit + _REACH)
        start, end = before.end() if before else floor, after.start() if after else hit + _REACH
        yield start, text[start:end].rstrip("\r")
