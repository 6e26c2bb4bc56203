"""Whether two sets of replies are written differently by more than their chats differ among themselves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from monitors.variants.phrases import ALIKE_IN_A_CHAT, Phrase, Wording, overused
from monitors.variants.style import Manner, Style, endings_of, style_of

Aspect = Literal["length", "register", "endings", "emoji", "punctuation", "layout", "wording", "repeats", "echo"]
Array = NDArray[np.float64]

FALSE_FLAGS = 0.05
LEAST_GROUPS = 4  # On each side. With fewer, no order of them is rare enough.
_GROUP_TURNS = 10
_ENDINGS = 30
_PERMUTATIONS = 999
# Models differ most, and chats least, in the aspects that weigh most.
_WEIGHTS: dict[Aspect, float] = {
    "length": 2,
    "layout": 2,
    "repeats": 2,
    "echo": 1.5,
    "punctuation": 1.5,
    "wording": 1.5,
    "emoji": 1,
}
_LIGHT = 0.5
_ONE_ASPECT = 4  # How many times rarer a shift of one aspect must be than a shift of all, to count the same.


@dataclass(frozen=True, slots=True)
class StyleChange:
    """`b` against `a`."""

    a: Style
    b: Style
    shifted: bool | None  # None with too few chats to tell.
    aspects: list[Aspect]  # Those that moved most, if it has shifted.
    overused: list[Phrase]


def compare_styles(a: Sequence[Manner], b: Sequence[Manner]) -> StyleChange:
    ours, theirs = groups_of(a), groups_of(b)
    aspects = None
    if min(len(ours), len(theirs)) >= LEAST_GROUPS:
        groups = [*ours, *theirs]
        aspects = shifted_aspects(figures_of(groups), np.array([len(each) for each in groups], float), len(theirs))
    shifted = None if aspects is None else bool(aspects)
    return StyleChange(style_of(a), style_of(b), shifted, aspects or [], overused_in(a, b))


def overused_in(before: Sequence[Manner], now: Sequence[Manner]) -> list[Phrase]:
    return overused(
        *([Wording(one.said.chat, one.said.text, one.pieces, one.said.user) for one in side] for side in (before, now))
    )


def groups_of(manners: Sequence[Manner]) -> list[list[Manner]]:
    """Chats, or stretches of them where there are few, as on a stream."""
    by_stretch = len({each.said.chat for each in manners}) < LEAST_GROUPS
    groups = defaultdict(list)
    for each in manners:
        groups[each.said.chat, by_stretch and (each.said.turn - 1) // _GROUP_TURNS].append(each)
    return list(groups.values())


def figures_of(groups: Sequence[Sequence[Manner]]) -> dict[Aspect, Array]:
    """For each aspect, a row of numbers for each group. NaN is what a group does not show."""
    common = [ending for ending, _ in endings_of(each for group in groups for each in group).most_common(_ENDINGS)]
    rows = [_figures(group, common) for group in groups]
    return {aspect: np.array([row[aspect] for row in rows], float) for aspect in get_args(Aspect)}


def _figures(group: Sequence[Manner], common: Sequence[str]) -> dict[Aspect, Sequence[float]]:
    """Square roots even out the variance of shares and counts."""
    style, endings = style_of(group), endings_of(group)
    sentences = max(1, sum(each.sentences for each in group))
    variety = sum(len(each.pieces) / len(each.said.text) for each in group) / len(group)  # Within a reply.
    characters = sum(len(each.said.text) for each in group)
    layout = np.array([each.layout for each in group])
    return {
        "length": np.log([(each.length, each.sentences + 1) for each in group]).mean(axis=0).tolist(),
        "register": [np.nan if style.polite is None else style.polite],
        "endings": [(endings[ending] / sentences) ** 0.5 for ending in common],
        "emoji": [style.emoji**0.5],
        "punctuation": np.sqrt(np.sum([each.punctuation for each in group], axis=0) / sentences).tolist(),
        "layout": [*np.sqrt(layout.sum(axis=0) / sentences), np.log1p(layout[:, 0]).mean()],  # The last is of lines.
        "wording": np.sqrt(np.sum([each.function_words for each in group], axis=0) / characters).tolist(),
        "repeats": [np.nan if style.repeated is None else style.repeated**0.5, variety],
        "echo": [(sum(each.echoed for each in group) / len(group)) ** 0.5],
    }


def shifted_aspects(figures: dict[Aspect, Array], replies: Array, last: int) -> list[Aspect]:
    """A permutation test of the `last` groups against the others, in all aspects together and in each alone.

    The list is empty unless they differ. It is seeded, so that a page says the same each time that it is opened.
    """
    chosen = np.tile(np.arange(len(replies)) >= len(replies) - last, (_PERMUTATIONS + 1, 1))
    chosen[1:] = np.random.default_rng(0).permuted(chosen[1:], axis=1)
    sides, weights = chosen - chosen.mean(), replies / (1 + (replies - 1) * ALIKE_IN_A_CHAT)
    scores = {aspect: _standardised(values, weights) for aspect, values in figures.items() if values.size}
    alone = {aspect: _chance_of_more(((sides @ values) ** 2).sum(axis=1)) for aspect, values in scores.items()}
    rarest = np.minimum(_chance_together(scores, sides), _ONE_ASPECT * np.min(list(alone.values()), axis=0))
    if _chance_of_more(-rarest)[0] > FALSE_FLAGS:
        return []
    ranked = sorted(alone, key=lambda aspect: alone[aspect][0])
    return [aspect for aspect in ranked if aspect == ranked[0] or alone[aspect][0] <= FALSE_FLAGS]


def _chance_together(scores: dict[Aspect, Array], sides: Array) -> Array:
    """Hotelling's statistic with a ridge, so that figures which move together do not count twice."""
    every = np.hstack([rows * (_WEIGHTS.get(aspect, _LIGHT) / rows.shape[1]) ** 0.5 for aspect, rows in scores.items()])
    spread, shifts = every.T @ every, sides @ every
    ridge = max(1.0, np.trace(spread)) / len(every) * np.eye(len(spread))
    return _chance_of_more((shifts * np.linalg.solve(spread + ridge, shifts.T).T).sum(axis=1))


def _standardised(values: Array, weights: Array) -> Array:
    known = np.isfinite(values) * weights[:, None]
    mean = (np.nan_to_num(values) * known).sum(axis=0) / np.maximum(known.sum(axis=0), 1e-9)
    residuals = (np.nan_to_num(values) - mean) * np.sqrt(known)
    spread = np.sqrt((residuals**2).mean(axis=0))
    scores: Array = np.divide(residuals, spread, out=np.zeros_like(residuals), where=spread > 1e-9)
    return scores


def _chance_of_more(statistics: Array) -> Array:
    """For each, the share of all that are as large. Rounding keeps equal sums equal."""
    rounded = statistics.round(9)
    return 1 - np.searchsorted(np.sort(rounded), rounded) / len(rounded)
