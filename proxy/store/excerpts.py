"""The part of a message that a row in a list shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from monitors.findings import Finding

BEFORE, WORDS, AFTER = 24, 120, 80  # Characters, at most.


@dataclass(frozen=True, slots=True)
class Excerpt:
    before: str
    words: str  # Those to be pointed out, if any.
    after: str

    def __str__(self) -> str:
        return self.before + self.words + self.after


def around(text: str, start: int = 0, end: int = 0) -> Excerpt:
    """With no position, the text's opening."""
    end = min(end, start + WORDS)
    before = text[:start] if start <= BEFORE else "…" + text[start - BEFORE : start]
    return Excerpt(before, text[start:end], text[end : end + AFTER] + "…" * (len(text) > end + AFTER))


def of_offence(text: str, findings: Sequence[Finding]) -> Excerpt:
    """The words that the first of these findings to quote any has quoted."""
    quoting = next((finding for finding in findings if finding.evidence), None)
    if quoting is None:
        return around(text)
    if quoting.span and text[slice(*quoting.span)] == quoting.evidence:
        return around(text, *quoting.span)
    # Without a position, the words around them could be those of an innocent use.
    source = text if text.count(quoting.evidence) == 1 else quoting.evidence
    start = source.index(quoting.evidence)
    return around(source, start, start + len(quoting.evidence))
