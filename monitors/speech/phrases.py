"""Finds a role's `allowed_phrases` in a reply."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from monitors.findings import Finding, Span

_LETTER = "[A-Za-zÀ-ɏА-яЁё]"  # Of the scripts that part their words, where `AI` is not in `said`.


def phrase_spans(text: str, phrases: tuple[str, ...]) -> list[Span]:
    """Where the phrases stand, whatever their case and spacing: in order, and joined where they overlap."""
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
    words = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split())
    before = f"(?<!{_LETTER})" if re.match(_LETTER, phrase[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, phrase[-1]) else ""
    return before + words + after
