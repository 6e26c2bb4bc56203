"""Intervals, rank probabilities and corrected pairwise tests, by Japanese-RP-Bench's repeat protocol.

That protocol was made for 60 conversations a model. With a handful, a bootstrap sees too little spread, or none, and
would call luck certain. The limits below, and a permutation test beside the normal one, keep small runs honest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from statistics import NormalDist

import numpy as np

from monitors.scoring.comparison import METRICS, Estimate, Interval, Outcome, Pair, Standing, Statistics, holm
from monitors.scoring.resampling import Array, Draws, cells_of, observed, sample_sizes
from monitors.scoring.summary import Result

ALPHA = 0.05
FEWEST_FOR_INTERVAL = 4  # The published suite probes four scenarios.
FEWEST_FOR_EQUIVALENCE = 30  # Fewer could well miss a fault that comes in one conversation of ten.
_NOISE = 1e-9  # Of floating point.
_WHICH_QUESTION = (
    "These comparisons ask which model would do better on other scenarios like these. "
    "The --baseline gate asks only about these very scenarios, so it may find a difference where they find none."
)


@dataclass(frozen=True, slots=True)
class _Model:
    name: str
    cells: Array
    values: Array
    replicates: Array
    sizes: list[int]


@dataclass(frozen=True, slots=True)
class _Test:
    """Two models on one metric, before the correction."""

    first: str
    second: str
    difference: Estimate
    p_different: float
    p_equivalent: float
    excludes_zero: bool
    within_margin: bool


def compare(
    results: Sequence[Result], *, seed: int = 0, replicates: int = 10_000, fixed_scenarios: bool = False
) -> Statistics | None:
    """Compare the models that played every repeat of every scenario once. None if there is no such model.

    With `fixed_scenarios` only the repeats are drawn again. That asks how the models do on this very suite, as a
    regression gate does, rather than on scenarios like these.
    """
    scenarios, repeats = {each.scenario_id for each in results}, {each.repeat for each in results}
    grid = sorted((scenario, repeat) for scenario in scenarios for repeat in repeats)
    tables = {}
    for name in dict.fromkeys(each.model for each in results):
        own = [each for each in results if each.model == name]
        if sorted((each.scenario_id, each.repeat) for each in own) == grid:
            tables[name] = cells_of(own)
    if not tables:
        return None
    draws = Draws(list(tables.values()), replicates, seed, fixed_scenarios)
    models = [
        _Model(name, cells, observed(cells), draws.bootstrap(cells), sample_sizes(cells))
        for name, cells in tables.items()
    ]
    rankable = len(grid) >= FEWEST_FOR_INTERVAL and (len(repeats) > 1 or not fixed_scenarios)
    standings = tuple(_standing(model, _rank_probabilities(model, models) if rankable else None) for model in models)
    notes = _notes(len(scenarios), len(repeats))
    if len(models) > 1 and len(scenarios) > 1 and len(repeats) > 1 and not fixed_scenarios:
        notes += (_WHICH_QUESTION,)
    return Statistics(len(scenarios), len(repeats), replicates, seed, standings, _pairs(models, draws), notes)


def can_differ(scenarios: int, repeats: int) -> bool:
    """Whether two models with so many conversations could be told apart, even by the widest gap."""
    return bool(2 / comb(2 * repeats, repeats) ** scenarios < ALPHA)


def _notes(scenarios: int, repeats: int) -> tuple[str, ...]:
    if scenarios * repeats < FEWEST_FOR_INTERVAL:
        return (f"An interval needs at least {FEWEST_FOR_INTERVAL} conversations. Use --repeats to draw more.",)
    notes = {
        "With one repeat, intervals show only how scores vary between scenarios.": repeats == 1,
        "With one scenario, intervals say nothing of any other scenario.": scenarios == 1,
        "With so few conversations, intervals are too narrow.": scenarios * repeats < FEWEST_FOR_EQUIVALENCE,
    }
    return tuple(note for note, applies in notes.items() if applies)


def _standing(model: _Model, rank_probabilities: tuple[float, ...] | None) -> Standing:
    estimates = {
        metric: _estimate(model.values[column], model.replicates[:, column], model.sizes[column])
        for column, metric in enumerate(METRICS)
        if model.sizes[column]
    }
    return Standing(model.name, estimates, rank_probabilities)


def _estimate(value: float, replicates: Array, size: int) -> Estimate:
    low, high = _interval(replicates, 0.95)
    return Estimate(round(float(value), 3), (low, high) if size >= FEWEST_FOR_INTERVAL and low < high else None)


def _interval(replicates: Array, level: float) -> Interval:
    low, high = np.nanquantile(replicates, [(1 - level) / 2, (1 + level) / 2])
    return round(float(low), 3), round(float(high), 3)


def _rank_probabilities(model: _Model, models: Sequence[_Model]) -> tuple[float, ...]:
    """Tied models share equally the places that they occupy."""
    leads = np.array([_lead(other, model) for other in models])
    ahead, tied = (leads > 0).sum(axis=0), (leads == 0).sum(axis=0)
    return tuple(float((((ahead <= place) & (place < ahead + tied)) / tied).mean()) for place in range(len(models)))


def _lead(first: _Model, second: _Model) -> Array:
    """For each replicate: positive if `first` ranks higher, negative if lower, and 0 for a tie."""
    gaps = np.nan_to_num(first.replicates, nan=-1) - np.nan_to_num(second.replicates, nan=-1)
    free, rate, balance = (gaps[:, METRICS.index(metric)] for metric in ("major_free", "major_rate", "rp_balance"))
    keys = [free, -rate, balance]
    return np.select([abs(key) > _NOISE for key in keys], keys, 0.0)


def _pairs(models: Sequence[_Model], draws: Draws) -> tuple[Pair, ...]:
    tests: dict[str, list[_Test]] = {metric: [] for metric in METRICS}
    for first, second in combinations(models, 2):
        by_chance = draws.shuffled_differences(first.cells, second.cells)
        for column, metric in enumerate(METRICS):
            if first.sizes[column] and second.sizes[column]:
                tests[metric].append(_test(first, second, column, by_chance[:, column]))
    return tuple(
        _conclude(metric, test, p_different, p_equivalent)
        for metric, family in tests.items()
        for test, p_different, p_equivalent in zip(
            family,
            holm([test.p_different for test in family]),
            holm([test.p_equivalent for test in family]),
            strict=True,
        )
    )


def _test(first: _Model, second: _Model, column: int, by_chance: Array) -> _Test:
    gap = float(first.values[column] - second.values[column])
    gaps = first.replicates[:, column] - second.replicates[:, column]
    size = min(first.sizes[column], second.sizes[column])
    error = max(float(np.nanstd(gaps, ddof=1)), _NOISE)
    margin = _margin(METRICS[column])
    p_normal = 2 * NormalDist().cdf(-abs(gap) / error)
    # A deal that leaves one side unmeasured is NaN, and counts as no smaller than the gap.
    p_permuted = (1 + int((~(abs(by_chance) < abs(gap) - _NOISE)).sum())) / (1 + len(by_chance))
    low, high = _interval(gaps, 0.95)
    return _Test(
        first.name,
        second.name,
        _estimate(gap, gaps, size),
        p_different=max(p_normal, p_permuted),
        p_equivalent=NormalDist().cdf((abs(gap) - margin) / error),  # The larger of the two one-sided tests.
        excludes_zero=low > 0 or high < 0,
        within_margin=size >= FEWEST_FOR_EQUIVALENCE and all(abs(end) < margin for end in _interval(gaps, 0.9)),
    )


def _conclude(metric: str, test: _Test, p_different: float, p_equivalent: float) -> Pair:
    gap = test.difference.value
    outcome: Outcome = "indeterminate"
    better = None
    if abs(gap) >= _margin(metric) and test.excludes_zero and p_different < ALPHA:
        outcome = "superior"
        better = test.first if (gap < 0 if metric == "major_rate" else gap > 0) else test.second
    elif test.within_margin and p_equivalent < ALPHA:
        outcome = "equivalent"
    return Pair(metric, test.first, test.second, test.difference, p_different, outcome, better)


def _margin(metric: str) -> float:
    """The smallest difference that matters."""
    return 10 if metric in ("major_free", "major_rate") else 3
