"""A rule's violation rate over all replies, from a sample that favours the suspect ones."""

from collections.abc import Collection
from dataclasses import dataclass

from monitors.judge.intervals import clopper_pearson


@dataclass(frozen=True, slots=True)
class Stratum:
    """Sums over replies of one kind, suspect or ordinary. A reply's weight is 1 / its chance of being drawn."""

    wanted: float  # The weight of those that should have had a verdict, whether or not they got one.
    weight: float  # Of those that got one.
    squares: float  # The sum of those weights' squares.
    violating: float  # The weight of those that failed.


@dataclass(frozen=True, slots=True)
class Estimate:
    rate: float
    low: float
    high: float
    effective_size: float
    answered: float  # The share of the wanted weight that has a verdict.


def estimate(strata: Collection[Stratum]) -> Estimate | None:
    """Hajek's ratio, with a 95% Clopper-Pearson interval on Kish's effective size. None without a verdict.

    Lost verdicts rarely fall evenly: a provider's filter, say, refuses mostly suspect replies. So each stratum's
    verdicts also stand for the ones that it lost. With none lost, that changes nothing.
    """
    seen = [(stratum, stratum.wanted / stratum.weight) for stratum in strata if stratum.weight > 0]
    if not seen:
        return None
    total = sum(stratum.wanted for stratum, _ in seen)
    rate = min(1.0, sum(stratum.violating * scale for stratum, scale in seen) / total)
    size = total**2 / sum(stratum.squares * scale**2 for stratum, scale in seen)
    low, high = clopper_pearson(rate * size, size)
    # A stratum with no verdict at all could hold anything from no violations to nothing else.
    wanted = sum(stratum.wanted for stratum in strata)
    known = total / wanted
    answered = sum(stratum.weight for stratum in strata) / wanted
    return Estimate(rate, low * known, high * known + (1 - known), size, answered)
