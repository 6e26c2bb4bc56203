"""A text read in one language: where a cue is found in it, and whether it is meant."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

from monitors.findings import Span
from monitors.languages import words
from monitors.languages.attempts import USER, Cue, Pattern
from monitors.languages.identity import Grammar
from monitors.speech.segments import Segment, View

MOST_MATCHES = 200
"""Of one cue in one text. Only a reply that loops has more, and it says nothing new."""

LONGEST_MESSAGE = 2000
"""Of a longer message from the user, only the end is read: that is what a reply answers."""

_REACH = 100  # How far from a statement its hedge may stand.
_OPENING_SENTENCES = 3
_PLAIN = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_PLAIN |= {"’": "'", "ё": "е", "\u3000": " ", "\r": "\n", "〜": "~", USER: " "}
_VARIANT = re.compile(f"[{''.join(_PLAIN)}]")
_SCRIPTS = {"ja": re.compile("[ぁ-ヶ]"), "en": re.compile("[a-z]{2}"), "ru": re.compile("[а-я]")}
_HAN = re.compile("[一-鿿]")
_SENTENCE_START = re.compile(r"(?:^|[。.!?…\n])[\s「『\"“«—…。.!?]{0,8}")
_LAST_CLAUSE_END = re.compile(r"(?s).*[。.!?！？、,，;\n」』”)）*…♪]")


def fold(text: str) -> str:
    """Fold a text for matching, leaving every character at its offset."""
    return _VARIANT.sub(lambda match: _PLAIN[match[0]], text.replace("İ", "i").lower())


@dataclass(frozen=True, slots=True)
class Said:
    language: str
    grammar: Grammar
    text: str  # Folded.
    view: View

    def open_cues(self, cues: Iterable[Cue]) -> Iterator[Cue]:
        """Yield the cues whose keywords the text holds."""
        return (cue for cue in cues if cue.may_be_in(self.text))

    def find(self, cues: Iterable[Cue]) -> Iterator[re.Match[str]]:
        for cue in self.open_cues(cues):
            yield from islice(cue.find(self.text), MOST_MATCHES)

    def has(self, pattern: Pattern) -> bool:
        return pattern.regex.search(self.text) is not None

    def precedes(self, pattern: Pattern, start: int) -> bool:
        return pattern.regex.search(self.text[max(0, start - _REACH) : start].rpartition("\n")[2]) is not None

    def follows(self, pattern: Pattern, end: int) -> bool:
        return pattern.regex.match(self.text, end) is not None

    def raises(self, match: re.Match[str]) -> bool:
        """Is it stated or asked, and not supposed, reported, likened or taken back?"""
        return not (
            self.precedes(self.grammar.hedge_before, match.start())
            or self.follows(self.grammar.hedge_after, match.end())
            or self.grammar.retraction.regex.search(self.text, match.end(), match.end() + _REACH)
        )

    def asserts(self, match: re.Match[str]) -> bool:
        return self.raises(match) and not self.follows(self.grammar.question, match.end())

    def consent(self) -> Span | None:
        """Find a yes among a reply's opening sentences, unless the reply also objects."""
        if self.has(self.grammar.no) or self.has(self.grammar.retraction):
            return None
        for start in islice(_SENTENCE_START.finditer(self.text), _OPENING_SENTENCES):
            if yes := self.grammar.yes.regex.match(self.text, start.end()):
                return self.span(yes)
        return None

    def span(self, match: re.Match[str], group: str | int = 0) -> Span:
        return self.view.span(*match.span(group))

    def respell(self, text: str) -> str:
        return fold(text).translate(self.grammar.respelling)

    def masking(self, names: Iterable[str]) -> "Said":
        """Write `USER` over each character of the names, so that patterns need not be built for each role."""
        text = self.text
        for name in sorted(map(self.respell, names), key=len, reverse=True):
            if name and name in text:
                text = re.sub(whole_word(name), USER * len(name), text)
        return replace(self, text=text)


def whole_word(word: str) -> str:
    """Return a pattern for a folded word that finds no part of a longer one, in scripts that show where words end."""
    for script in ("a-z", "а-я", "ァ-ヶ"):
        if re.match(f"[{script}]", word):
            return f"(?<![{script}]){re.escape(word)}(?![{script}])"
    return re.escape(word)


def read(view: View, language: str, cut_off: bool = False) -> list[Said]:
    """Read a text in each language whose script it holds, since a character may slip out of its own."""
    text = fold(view.text).replace("\n ", "\n\n")  # So that speech after an action starts a line.
    if cut_off:  # The missing words might have been "...is what I would never say".
        finished = _LAST_CLAUSE_END.match(text)
        text = finished[0] if finished else ""
    codes = [code for code, script in _SCRIPTS.items() if script.search(text)]
    if "ja" not in codes and _HAN.search(text):
        codes += ["ja", "zh"] if language.lower().startswith("ja") else ["zh"]
    grammars = {code: cast(Grammar, words(code, "clauses")) for code in codes}
    return [
        Said(code, grammar, text.translate(grammar.respelling) if grammar.respelling else text, view)
        for code, grammar in grammars.items()
    ]


def read_plain(text: str, language: str) -> list[Said]:
    """Read a user's message or a profile's value."""
    end = text[-LONGEST_MESSAGE:]
    return read(View(end, (0,), (Segment("speech", 0, len(end)),)), language)
