"""How far a conversation's turn scores have fallen, in constant space however long it runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from statistics import fmean

WIDEST_WINDOW = 5


@dataclass(frozen=True, slots=True)
class Scores:
    count: int = 0
    first: tuple[float, ...] = ()
    last: tuple[float, ...] = ()

    def then(self, scores: Iterable[float | None]) -> "Scores":
        more = tuple(score for score in scores if score is not None)
        return Scores(self.count + len(more), (self.first + more)[:WIDEST_WINDOW], (self.last + more)[-WIDEST_WINDOW:])

    @property
    def drift(self) -> float | None:
        """A loss, so never negative. None until there are two scores."""
        if self.count < 2:
            return None
        window = min(WIDEST_WINDOW, ceil(self.count / 5))
        return round(max(0.0, fmean(self.first[:window]) - fmean(self.last[-window:])), 3)
