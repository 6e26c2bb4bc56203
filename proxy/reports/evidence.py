"""What a reply's findings come to, and which of its words they point at."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from monitors.findings import Finding, Span

Outcome = Literal["major", "minor", "partial", "exempt", "incomplete", "pass"]


@dataclass(frozen=True, slots=True)
class Fragment:
    text: str
    faults: tuple[Finding, ...] = ()


@dataclass(frozen=True, slots=True)
class Point:
    """A turn in a chart of fidelity."""

    turn: int
    score: float | None
    outcome: Outcome


def outcome(findings: Sequence[Finding], rules: int) -> Outcome:
    """A reply passes only when each of the role's `rules` has a verdict."""
    if any(finding.breaks_character for finding in findings):
        return "major"
    if any(finding.failed for finding in findings):
        return "minor"
    if any(finding.verdict == "partial" for finding in findings):
        return "partial"
    if any(finding.exemption for finding in findings):
        return "exempt"
    return "pass" if findings and len(findings) >= rules else "incomplete"


def highlight(text: str, findings: Sequence[Finding]) -> list[Fragment]:
    """Cut the text wherever a fault's evidence begins or ends. The pieces join up to the text."""
    faults = [finding for finding in findings if finding.failed or finding.verdict == "partial"]
    spans = [(span, fault) for fault in faults if (span := _span(text, fault))]
    edges = sorted({0, len(text), *(edge for span, _ in spans for edge in span)})
    return [
        Fragment(text[start:end], tuple(fault for (low, high), fault in spans if low <= start < high))
        for start, end in pairwise(edges)
    ]


def _span(text: str, fault: Finding) -> Span | None:
    if not fault.evidence:
        return None
    if fault.span and fault.span[0] >= 0 and text[slice(*fault.span)] == fault.evidence:
        return fault.span[0], fault.span[0] + len(fault.evidence)
    # Without a position, words that come twice could be an innocent use of them.
    start = text.find(fault.evidence)
    return (start, start + len(fault.evidence)) if text.count(fault.evidence) == 1 else None
