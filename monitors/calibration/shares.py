"""A proportion with its uncertainty."""

from collections.abc import Iterable
from dataclasses import dataclass

from monitors.judge.intervals import clopper_pearson


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    total: int
    value: float | None = None  # This and its exact 95% interval are None when there is nothing to count.
    low: float | None = None
    high: float | None = None


def share(outcomes: Iterable[bool]) -> Share:
    listed = list(outcomes)
    count, total = sum(listed), len(listed)
    return Share(count, total, count / total, *clopper_pearson(count, total)) if total else Share(0, 0)
