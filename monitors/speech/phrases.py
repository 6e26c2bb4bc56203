"""Finds a role's `allowed_phrases` in a reply."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

from monitors.findings import Finding, Span

_LETTER = "[A-Za-zÀ-ɏА-яЁё]"  # Of the scripts that part their words, where `AI` is not in `said`.
_TO_FULL_WIDTH = ord("！") - ord("!")
_ALIKE = ("'’", "~～〜")


def phrase_spans(text: str, phrases: tuple[str, ...]) -> list[Span]:
    """Where the phrases stand, whatever their case, spacing and width: in order, and joined where they overlap."""
    spans: list[Span] = []
    for start, end in sorted(found.span() for pattern in _patterns(phrases) for found in pattern.finditer(text)):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


def holds(spans: Sequence[Span], span: Span) -> bool:
    before = bisect_right(spans, span[0], key=lambda each: each[0])
    return before > 0 and span[1] <= spans[before - 1][1]


def overlaps(spans: Sequence[Span], span: Span) -> bool:
    before = bisect_left(spans, span[1], key=lambda each: each[0])
    return before > 0 and span[0] < spans[before - 1][1]


def quotes_allowed_words(finding: Finding, text: str, phrases: tuple[str, ...]) -> bool:
    """Whether a finding's evidence stands in the reply, and only ever within an allowed phrase."""
    if not finding.evidence or not phrases:
        return False
    spans = phrase_spans(text, phrases)
    quoted = [found.span() for found in re.finditer(re.escape(finding.evidence), text)]
    return bool(quoted) and all(holds(spans, span) for span in quoted)


@lru_cache(256)
def _patterns(phrases: tuple[str, ...]) -> list[re.Pattern[str]]:
    return [re.compile(_pattern(phrase), re.IGNORECASE) for phrase in phrases]


def _pattern(phrase: str) -> str:
    words = r"\s+".join("".join(map(_spellings, word)) for word in phrase.split())
    before = f"(?<!{_LETTER})" if re.match(_LETTER, phrase[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, phrase[-1]) else ""
    return before + words + after


def _spellings(letter: str) -> str:
    """An operator's keyboard and a model often differ on ！ and !, or 〜 and ～."""
    narrow = normalize("NFKC", letter)
    wide = chr(ord(narrow) + _TO_FULL_WIDTH) if len(narrow) == 1 and "!" <= narrow <= "~" else letter
    alike = next((group for group in _ALIKE if letter in group), ())
    spellings = dict.fromkeys((letter, narrow, wide, normalize("NFD", letter), *alike))
    return f"(?:{'|'.join(map(re.escape, spellings))})" if len(spellings) > 1 else re.escape(letter)
