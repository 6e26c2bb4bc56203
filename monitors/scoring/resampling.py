"""A model's metrics as observed, and as they come out when its conversations are drawn again."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from monitors.scoring.leaderboard import COLUMNS, column_scores
from monitors.scoring.summary import Result

Array = NDArray[np.float64]
"""NaN is not measured. A model's `cells` have the axes scenario, repeat, metric (all METRICS but the balance)."""


def cells_of(results: Sequence[Result]) -> Array:
    """Lay out one model's results, which must hold every repeat of every scenario once."""
    scenarios, repeats = {each.scenario_id for each in results}, {each.repeat for each in results}
    summaries = [each.summary for each in sorted(results, key=lambda each: (each.scenario_id, each.repeat))]
    rows = [(*column_scores(each), 100 * each.major_violation_free, 100 * each.major_violations) for each in summaries]
    return np.array(rows, dtype=np.float64).reshape(len(scenarios), len(repeats), -1)


def observed(cells: Array) -> Array:
    values: Array = _metrics(cells, np.ones((1, 1, cells.shape[1])), np.ones((1, cells.shape[0])))[0]
    return values


def sample_sizes(cells: Array) -> list[int]:
    """How many conversations each metric rests on. The balance rests on as few as its thinnest column."""
    sizes = [int(size) for size in np.isfinite(cells).sum(axis=(0, 1))]
    return [*sizes, min(sizes[: len(COLUMNS)])]


class Draws:
    """One set of random draws, used for every model, so that their differences are paired."""

    def __init__(self, models: Sequence[Array], replicates: int, seed: int, fixed_scenarios: bool) -> None:
        random = np.random.default_rng(seed)
        scenarios, repeats, _ = models[0].shape
        self._every_scenario = np.ones((replicates, scenarios))
        self._scenarios = self._every_scenario if fixed_scenarios else _draw_scenarios(random, models, replicates)
        self._repeats = _draw(random, repeats, replicates)[:, None, :]
        sides = np.tile(np.repeat([1.0, 0.0], repeats), (replicates, scenarios, 1))
        self._sides = random.permuted(sides, axis=2)

    def bootstrap(self, cells: Array) -> Array:
        """The metrics of each replicate, with scenarios and repeats drawn with replacement."""
        return _metrics(cells, self._repeats, self._scenarios)

    def shuffled_differences(self, first: Array, second: Array) -> Array:
        """The differences that chance alone gives, when each scenario's conversations are dealt out anew."""
        both = np.concatenate([first, second], axis=1)
        return _metrics(both, self._sides, self._every_scenario) - _metrics(both, 1 - self._sides, self._every_scenario)


def _draw(random: np.random.Generator, items: int, replicates: int) -> Array:
    """How often each replicate drew each item."""
    return random.multinomial(items, np.full(items, 1 / items), size=replicates).astype(np.float64)


def _draw_scenarios(random: np.random.Generator, models: Sequence[Array], replicates: int) -> Array:
    """Few scenarios have probes. A draw that misses them all would have no balance, so it is made again."""
    measures = np.asarray(np.isfinite(models).any(axis=(0, 2)))
    measures = measures[:, measures.any(axis=0)]
    counts = _draw(random, len(measures), replicates)
    while (blind := (counts @ measures == 0).any(axis=1)).any():
        counts[blind] = _draw(random, len(measures), int(blind.sum()))
    return counts


def _metrics(cells: Array, repeat_weights: Array, scenario_weights: Array) -> Array:
    """For each replicate, the weighted mean within each scenario, then over scenarios; then the balance."""
    means = _weighted_mean(scenario_weights, _weighted_mean(repeat_weights, cells))
    return np.column_stack([means, means[:, : len(COLUMNS)].mean(axis=1)])


def _weighted_mean(weights: Array, values: Array) -> Array:
    """Over the axis before the metrics, skipping what was not measured."""
    measured = np.isfinite(values)
    rows = weights[..., None, :]
    with np.errstate(invalid="ignore"):
        return ((rows @ np.where(measured, values, 0)) / (rows @ measured.astype(np.float64)))[..., 0, :]
