"""Finds phrases in any of the four languages, at little cost to a text that has none."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from monitors.findings import Span
from monitors.languages.patterns import Pattern

_KANA = re.compile("[ぁ-ヶ]")
_HAN = re.compile("[一-鿿]")
_CYRILLIC = re.compile("[а-я]")
_LATIN = re.compile("[a-z][a-z]")


class Phrases:
    """For each language, a table from keywords, parted by `|`, to the pattern that is tried if the text holds one.

    With an empty pattern, a keyword is enough. A phrase that overlaps a match of `unless` does not count.
    """

    def __init__(self, unless: str = "", **tables: Mapping[str, str]) -> None:
        self._unless = Pattern(unless) if unless else None
        self._keywords = {
            language: [
                (keyword, pattern)
                for keywords, source in table.items()
                for pattern in [Pattern(source or keywords)]
                for keyword in keywords.split("|")
            ]
            for language, table in tables.items()
        }

    def find(self, text: str) -> Span | None:
        text = text.replace("İ", "i").lower().replace("’", "'").replace("ё", "е")  # İ lowers to two characters.
        for language in _languages(text):
            for pattern in dict.fromkeys([each for keyword, each in self._keywords[language] if keyword in text]):
                for match in pattern.regex.finditer(text):
                    if not self._is_excepted(text, *match.span()):
                        return match.span()
        return None

    def is_in(self, text: str) -> bool:
        """Unlike `find`, this also reads full-width and half-width letters, whose folding moves offsets."""
        return self.find(unicodedata.normalize("NFKC", text)) is not None

    def _is_excepted(self, text: str, start: int, end: int) -> bool:
        nearby = self._unless.regex.finditer(text, max(0, start - 30), end + 30) if self._unless else ()
        return any(match.start() < end and start < match.end() for match in nearby)


def _languages(text: str) -> Iterator[str]:
    """The text's own letters decide, since a person in distress may not write in the role's language."""
    if text.isascii():
        yield "en"
        return
    if _KANA.search(text):
        yield "ja"
    elif _HAN.search(text):
        yield from ("zh", "ja")
    if _CYRILLIC.search(text):
        yield "ru"
    if _LATIN.search(text):
        yield "en"
