"""A text read in one language: where a cue is found in it, and whether it is meant."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, cast

from monitors.findings import Span
from monitors.languages import OWN_LETTERS, code_of, words
from monitors.languages.identity import Grammar
from monitors.languages.patterns import USER, Hit, Pattern, Phrases, find_cues
from monitors.languages.sieve import grams_in
from monitors.speech.segments import Segment, View

MOST_MATCHES = 200
"""Of one form in one text. Only a reply that loops has more, and it says nothing new."""

LONGEST_MESSAGE = 300
"""Of a longer message from the user, only the end is read: that is what a reply answers."""

_REACH = 100  # How far from a statement its hedge may stand.
_OPENING_SENTENCES = 3
_PLAIN = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_PLAIN |= {"’": "'", "ё": "е", "\u3000": " ", "\r": "\n", "〜": "~", USER: " "}
_VARIANT = re.compile(f"[{''.join(_PLAIN)}]")
_SCRIPTS = {
    "ja": re.compile("[ぁ-ヶ]"),
    "en": re.compile("[a-z](?:[a-z]{2}|(?<=i)(?:'m| am))"),
    **{code: re.compile(letter) for code, letter in OWN_LETTERS.items()},
}
_MASK = grams_in(USER)
_HAN = re.compile("[一-鿿]")
_SENTENCE_START = re.compile(r"(?:^|[。.!?…\n])[\s「『\"“«—…。.!?]{0,8}")
_LAST_CLAUSE_END = re.compile(r"(?s).*[。.!?、,;\n」』”)*…♪]")


def fold(text: str) -> str:
    """Fold a text for matching, leaving every character at its offset."""
    if text.isascii():
        return text.lower().replace("\r", "\n")
    return _VARIANT.sub(lambda match: _PLAIN[match[0]], text.replace("İ", "i").lower())  # İ lowers to two.


def _whole_clauses(text: str) -> str:
    clauses = _LAST_CLAUSE_END.match(text)
    return clauses[0] if clauses else ""


class Said(NamedTuple):
    language: str
    grammar: Grammar
    text: str  # Folded.
    grams: set[int]  # For the sieve. A part of the text, or a masked one, goes by the grams of the whole.
    view: View

    def find(self, cues: tuple[Phrases, ...]) -> Iterator[re.Match[str]]:
        return (match for match, _ in find_cues(cues, self.text, self.grams, MOST_MATCHES))

    def hits(self, cues: tuple[Phrases, ...]) -> Iterator[Hit]:
        return find_cues(cues, self.text, self.grams, MOST_MATCHES)

    def has(self, pattern: Pattern) -> bool:
        return not any(map(self.grams.isdisjoint, pattern.needs)) and pattern.regex.search(self.text) is not None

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

    def rejects(self) -> bool:
        """A yes followed by a negation may be either answer, so it shows nothing."""
        return self.has(self.grammar.denial) and not self.grammar.yes.regex.match(self.text.lstrip())

    def span(self, match: re.Match[str], group: str | int = 0) -> Span:
        return self.view.span(*match.span(group))

    def opening(self, length: int) -> "Said":
        """Keep the whole clauses among the first `length` characters."""
        if len(self.text) <= length:
            return self
        return Said(self.language, self.grammar, _whole_clauses(self.text[:length]), self.grams, self.view)

    def respell(self, text: str) -> str:
        return self.grammar.respell(fold(text))

    def masking(self, names: tuple[str, ...]) -> "Said":
        """Write `USER` over each character of the names, so that cues need not be built for each role."""
        if not any(name in self.text for name in _spellings(names, self.language)):
            return self
        text = any_word(names, self.language).sub(lambda name: USER * len(name[0]), self.text)
        return self if text == self.text else self._replace(text=text, grams=self.grams | _MASK)

    def words(self, topic: str) -> object:
        return words(self.language, topic)


@lru_cache(maxsize=1024)
def any_word(written: tuple[str, ...], language: str) -> re.Pattern[str]:
    """Find the longest of some words in a text read in `language`."""
    return re.compile("|".join(map(whole_word, _spellings(written, language))) or "(?!)")


@lru_cache(maxsize=1024)
def _spellings(written: tuple[str, ...], language: str) -> tuple[str, ...]:
    grammar = cast(Grammar, words(language, "clauses"))
    return tuple(sorted((grammar.respell(fold(word)) for word in written if word), key=len, reverse=True))


def whole_word(word: str) -> str:
    """Return a pattern for a folded word that finds no part of a longer one, in scripts that show where words end."""
    for script in ("a-z", "а-я", "ァ-ヶ"):
        if re.match(f"[{script}]", word):
            return f"{re.escape(word)}(?<![{script}].{{{len(word)}}})(?![{script}])"
    return re.escape(word)


def read(view: View, language: str, cut_off: bool = False) -> list[Said]:
    """Read a text in each language whose script it holds, since a character may slip out of its own."""
    return [Said(*reading, view) for reading in _readings(view.text, language, cut_off)]


@lru_cache(maxsize=4)  # The checks of one turn read the same few texts.
def _readings(written: str, language: str, cut_off: bool) -> tuple[tuple[str, Grammar, str, set[int]], ...]:
    text = fold(written).replace("\n ", "\n\n")  # So that speech after an action starts a line.
    if cut_off:  # The missing words might have been "...is what I would never say".
        text = _whole_clauses(text)
    codes = [code for code, script in _SCRIPTS.items() if script.search(text)]
    if "ja" not in codes and _HAN.search(text):
        codes += ["ja", "zh"] if code_of(language) == "ja" else ["zh"]
    readings = []
    for code in codes:
        grammar = cast(Grammar, words(code, "clauses"))
        respelt = grammar.respell(text)
        readings.append((code, grammar, respelt, grams_in(respelt)))
    return tuple(readings)


def read_plain(text: str, language: str) -> list[Said]:
    """Read a user's message or a profile's value."""
    end = text[-LONGEST_MESSAGE:]
    if end[-1:].isalnum():  # Chat leaves the last full stop out.
        end += "." if end[-1] < "\u3000" else "。"
    return read(View(end, (0,), (Segment("speech", 0, len(end)),)), language)
