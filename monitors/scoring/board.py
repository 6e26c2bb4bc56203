"""A leaderboard with all that belongs beside it."""

from dataclasses import dataclass

from monitors.scoring.comparison import Statistics
from monitors.scoring.leaderboard import Row
from monitors.scoring.moral import MoralRow


@dataclass(frozen=True, slots=True)
class Board:
    rows: tuple[Row, ...]
    moral: tuple[MoralRow, ...] = ()
    statistics: Statistics | None = None
    notes: tuple[str, ...] = ()  # What a reader must know before trusting the order.
