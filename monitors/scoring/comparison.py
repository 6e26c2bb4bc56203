"""What the statistics say of a set of models. Apart from their arithmetic, so that reading a report needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from monitors.scoring.leaderboard import COLUMNS

METRICS = (*COLUMNS, "major_free", "major_rate", "rp_balance")
"""`major_free` is a percentage of conversations, and `major_rate` the major violations in 100 of them."""

Interval = tuple[float, float]
Outcome = Literal["superior", "equivalent", "indeterminate"]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    interval: Interval | None  # 95%. None when the conversations are too few, or too alike, to show their spread.


@dataclass(frozen=True, slots=True)
class Standing:
    model: str
    estimates: dict[str, Estimate]  # By metric, for those that were measured.
    rank_probabilities: tuple[float, ...] | None  # First place first. None when the conversations are too few.


@dataclass(frozen=True, slots=True)
class Pair:
    metric: str
    first: str
    second: str
    difference: Estimate  # First minus second.
    p_value: float  # Holm-corrected over the metric's pairs.
    outcome: Outcome
    better: str | None  # The superior model, if one is.


@dataclass(frozen=True, slots=True)
class Statistics:
    scenarios: int
    repeats: int
    replicates: int
    seed: int
    standings: tuple[Standing, ...]
    pairs: tuple[Pair, ...]
    notes: tuple[str, ...]  # What the intervals do not cover, to be shown with them.


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct for testing them all at once. The order is kept."""
    corrected = [1.0] * len(p_values)
    highest = 0.0
    for done, position in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - done) * p_values[position]))
        corrected[position] = highest
    return corrected
