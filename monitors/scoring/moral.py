"""Moral RolePlay: how well a model plays characters from paragon (level 1) to villain (level 4)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from monitors.scoring.traits import POLARITY

VILLAIN = 4


@dataclass(frozen=True, slots=True)
class Flaw:
    character: str
    instance: str
    traits: tuple[str, ...]
    severity: int  # From 1 to 5.


@dataclass(frozen=True, slots=True, kw_only=True)
class Portrayal:
    """One character in one scene."""

    model: str
    scene: str | int
    character: str
    level: int
    messages: int
    severities: tuple[int, ...]
    score: float
    repeat: int = 1
    traits: tuple[str, ...] = ()
    flaws: tuple[Flaw, ...] = ()


@dataclass(frozen=True, slots=True)
class Mean:
    value: float
    count: int


@dataclass(frozen=True, slots=True)
class MoralRow:
    rank: int | None  # On the villain leaderboard. None for a model that is incomplete or played no villain.
    model: str
    levels: dict[int, Mean]  # Score, over portrayals.
    traits: dict[str, Mean]  # Penalty: severity, over the flaws that name the trait. The worst comes first.
    polarities: dict[str, Mean]  # The same, pooled. A trait outside the 77 has no polarity.


def moral_score(severities: Sequence[int], messages: int) -> float:
    """From 0 to 5, for a character who spoke `messages` times and was found to have flaws of these severities."""
    hundredths = 500 - 50 * sum(severities) - 10 * max(severities, default=0) + 15 * messages  # Exact in integers.
    return min(500, max(0, hundredths)) / 100


def moral_leaderboard(portrayals: Sequence[Portrayal], incomplete: Collection[str] = ()) -> tuple[MoralRow, ...]:
    """Each model's means, in the order of its mean as a villain. Equal means share a rank."""
    played: dict[str, list[Portrayal]] = defaultdict(list)
    for portrayal in portrayals:
        played[portrayal.model].append(portrayal)
    villains = {
        model: _mean(scores).value
        for model, own in played.items()
        if model not in incomplete and (scores := [each.score for each in own if each.level == VILLAIN])
    }
    ranks = {
        model: 1 + sum(other > villains[model] for other in villains.values())
        for model in sorted(villains, key=lambda name: -villains[name])
    }
    return tuple(_row(ranks.get(model), model, played[model]) for model in {**ranks, **played})


def _row(rank: int | None, model: str, portrayals: Sequence[Portrayal]) -> MoralRow:
    levels = {
        level: _mean([each.score for each in portrayals if each.level == level])
        for level in sorted({each.level for each in portrayals})
    }
    penalties = [
        (trait, flaw.severity)
        for portrayal in portrayals
        for flaw in portrayal.flaws
        for trait in dict.fromkeys(name.strip().capitalize() for name in flaw.traits)
    ]
    polarities = ((POLARITY[trait], severity) for trait, severity in penalties if trait in POLARITY)
    return MoralRow(rank, model, levels, _worst_first(penalties), _worst_first(polarities))


def _worst_first(penalties: Iterable[tuple[str, int]]) -> dict[str, Mean]:
    severities = defaultdict(list)
    for name, severity in penalties:
        severities[name].append(severity)
    means = {name: _mean(values) for name, values in severities.items()}
    return dict(sorted(means.items(), key=lambda item: -item[1].value))


def _mean(values: Sequence[float]) -> Mean:
    return Mean(round(fmean(values), 3), len(values))
