"""Violation rates and their differences, with intervals that allow for chats and for the judge's sampling."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

from monitors.judge.intervals import beta_quantile

TAIL = 0.025  # On each side of a 95% interval.
_EXACT_BELOW = 200  # Events. With more, Wilson's interval is as good, and its cost does not grow.


class Interval(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Sums:
    """Weighted counts of replies and of violations, and the sums over chats of their products."""

    replies: float
    violations: float
    squared_weights: float
    replies_squared: float
    replies_by_violations: float
    violations_squared: float

    @property
    def rate(self) -> float:
        return min(1.0, max(0.0, self.violations / self.replies))

    @property
    def chats(self) -> float:
        """Kish's effective number, which is near 1 if one chat has most of the replies."""
        return self.replies**2 / self.replies_squared

    @property
    def correlation(self) -> float | None:
        """How alike two replies of one chat are, from 0 to 1. None if no reply differs from the rest.

        A few chats say little of that, so the estimate counts one more chat in which all replies are alike.
        """
        rate, pairs = self.rate, self.replies_squared - self.squared_weights
        if not 1e-9 < rate < 1 - 1e-9:
            return None
        if self.chats < 1 + 1e-6 or pairs < 1e-6:
            return 1.0
        residuals = self.violations_squared - 2 * rate * self.replies_by_violations + rate**2 * self.replies_squared
        seen = (residuals / (1 - 1 / self.chats) / (rate * (1 - rate)) - self.squared_weights) / pairs
        evidence = min(self.chats - 1, self.violations**2 / self.violations_squared)
        return (evidence * min(1.0, max(0.0, seen)) + 1) / (evidence + 1)

    def effective_size(self, like: "Sums | None" = None) -> float:
        """How many independent replies would tell as much. With nothing to go by, its chats cluster `like` others."""
        correlation = self.correlation or (like and like.correlation) or 1.0
        spread = self.squared_weights + correlation * (self.replies_squared - self.squared_weights)
        return max(0.0, self.replies**2 / spread * (1 - 1 / self.chats))  # One chat says nothing of the next.

    def interval(self, tail: float = TAIL, like: "Sums | None" = None) -> Interval:
        """Korn and Graubard's: Clopper and Pearson's interval on the effective size."""
        rate, size = self.rate, self.effective_size(like)
        if size < 1e-3:
            return Interval(rate, 0.0, 1.0)
        bad, good = rate * size, (1 - rate) * size
        if min(bad, good) > _EXACT_BELOW:
            z = NormalDist().inv_cdf(1 - tail)
            centre, reach = bad + z * z / 2, z * sqrt(bad * good / size + z * z / 4)
            return Interval(rate, (centre - reach) / (size + z * z), (centre + reach) / (size + z * z))
        low = beta_quantile(tail, bad, good + 1) if bad > 1e-6 else 0.0
        high = beta_quantile(1 - tail, bad + 1, good) if good > 1e-6 else 1.0
        return Interval(rate, min(low, rate), max(high, rate))


def either(first: Interval, rest: Interval) -> Interval:
    """The rate of one thing or another, given the other's rate among the replies without the first."""
    return Interval(*(one + (1 - one) * other for one, other in zip(first, rest, strict=True)))


def difference(a: Interval, b: Interval) -> Interval:
    """`b` less `a`, by Newcombe's method."""
    value = b.value - a.value
    below, above = hypot(b.value - b.low, a.high - a.value), hypot(b.high - b.value, a.value - a.low)
    return Interval(value, max(-1.0, value - below), min(1.0, value + above))
