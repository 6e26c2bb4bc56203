"""How closely judges rank conversations as people did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import atanh, sqrt, tanh
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from monitors.scoring.base import CRITERIA

AVERAGE = "Average Score"
_MOST_FOR_EVERY_PANEL = 6  # Judges. Their panels double with each one more.
_Z = NormalDist().inv_cdf(0.975)

Scores = Mapping[str, Fraction]
"""By criterion. Exact, since floating point would break ties between means, and so change ranks."""


@dataclass(frozen=True, slots=True)
class Scored:
    """One conversation."""

    human: Scores
    judges: Mapping[str, Scores]


@dataclass(frozen=True, slots=True)
class Column:
    judges: tuple[str, ...]
    rho: dict[str, float | None]  # None where either side gave every conversation the same score.
    interval: dict[str, tuple[float, float] | None]


@dataclass(frozen=True, slots=True)
class Correlations:
    conversations: int
    columns: list[Column]


def correlate(conversations: Sequence[Scored]) -> Correlations:
    """A column for all the judges' mean, then for each smaller panel. Every conversation has the same judges."""
    names = tuple(conversations[0].judges)
    sizes = range(1, len(names)) if len(names) <= _MOST_FOR_EVERY_PANEL else (1,)
    panels = [names, *(panel for size in sizes for panel in combinations(names, size))]
    return Correlations(len(conversations), [_column(panel, conversations) for panel in panels])


def spearman(first: Sequence[Fraction], second: Sequence[Fraction]) -> float | None:
    if len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return float(np.corrcoef(_ranks(first), _ranks(second))[0, 1])


def rho_interval(rho: float, size: int) -> tuple[float, float] | None:
    """95%, by Fisher's transformation with Bonett and Wright's variance for ranks. It has none for a perfect rho."""
    if size <= 3 or round(abs(rho), 9) == 1:
        return None
    margin = _Z * sqrt((1 + rho**2 / 2) / (size - 3))
    return round(tanh(atanh(rho) - margin), 3), round(tanh(atanh(rho) + margin), 3)


def _ranks(values: Sequence[Fraction]) -> NDArray[np.float64]:
    """Tied values share the mean of their ranks."""
    _, group, counts = np.unique([float(value) for value in values], return_inverse=True, return_counts=True)
    ranks: NDArray[np.float64] = (np.cumsum(counts) - (counts - 1) / 2)[group]
    return ranks


def _column(panel: tuple[str, ...], conversations: Sequence[Scored]) -> Column:
    def rho(criteria: Sequence[str]) -> float | None:
        # Sums rank as means do.
        human = [sum((each.human[name] for name in criteria), Fraction()) for each in conversations]
        judged = [
            sum((each.judges[judge][name] for judge in panel for name in criteria), Fraction())
            for each in conversations
        ]
        return spearman(human, judged)

    rhos = {name: rho([name]) for name in CRITERIA} | {AVERAGE: rho(CRITERIA)}
    return Column(
        panel,
        {name: None if value is None else round(value, 3) for name, value in rhos.items()},
        {name: None if value is None else rho_interval(value, len(conversations)) for name, value in rhos.items()},
    )
