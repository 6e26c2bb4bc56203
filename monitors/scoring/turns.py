"""The score of a set of findings, and the mean that every benchmark formula rounds in the same way."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from monitors.findings import VERDICT_VALUES, Finding
from rolepacks.schema import Method


def rounded_mean(values: Iterable[float | None]) -> float | None:
    """The mean to three decimals. What was not measured is skipped; if nothing was, so is the mean."""
    measured = [value for value in values if value is not None]
    return round(fmean(measured), 3) if measured else None


def turn_score(findings: Iterable[Finding]) -> float | None:
    """From 0 to 100, whatever the rules' severity. None if no rule applied."""
    verdicts = ("pass" if each.dismissed else each.verdict for each in findings)
    return rounded_mean(100 * VERDICT_VALUES[verdict] for verdict in verdicts if verdict in VERDICT_VALUES)


def drift_scores(findings: Sequence[Finding], *, drawn: bool) -> dict[Method, float | None]:
    """What a live reply gives to each method's drift. The judge's counts only if it was `drawn` at random."""
    methods: tuple[Method, ...] = ("deterministic", "judge") if drawn else ("deterministic",)
    return {method: turn_score(each for each in findings if each.method == method) for method in methods}
