"""How a ranking moves when one judge is left out, which shows how far it rests on that judge."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from monitors.scoring.leaderboard import Row, rank
from monitors.scoring.moral import MoralRow

BoardName = Literal["leaderboard", "moral"]


@dataclass(frozen=True, slots=True)
class Move:
    board: BoardName
    model: str
    rank: int  # With every judge.
    rank_without: int


@dataclass(frozen=True, slots=True)
class LeftOut:
    """The run, scored again from the answers of every judge but one."""

    judge: str
    moves: tuple[Move, ...]
    tied: tuple[str, ...]  # Models that only this judge told from another. They keep their order.
    leaderboard: tuple[Row, ...]
    moral_leaderboard: tuple[MoralRow, ...]


def left_out(
    judge: str,
    rows: Sequence[Row],
    moral: Sequence[MoralRow],
    rows_without: Sequence[Row],
    moral_without: Sequence[MoralRow],
) -> LeftOut:
    by_model = {row.model: row for row in rows_without}
    unranked = {row.model for row in (*rows, *rows_without) if row.rank is None}
    ranked = rank((by_model[row.model] for row in rows), unranked)  # In the first order, so that a tie moves nobody.
    was_tied = _tied(rows)
    return LeftOut(
        judge,
        (*_moves("leaderboard", rows, ranked), *_moves("moral", moral, moral_without)),
        tuple(model for model in _tied(ranked) if model not in was_tied),
        ranked,
        tuple(moral_without),
    )


def _moves(board: BoardName, rows: Sequence[Row | MoralRow], without: Sequence[Row | MoralRow]) -> list[Move]:
    ranks = {row.model: row.rank for row in rows}
    return [
        Move(board, row.model, before, row.rank)
        for row in without
        if row.rank and (before := ranks.get(row.model)) and before != row.rank
    ]


def _tied(rows: Sequence[Row]) -> list[str]:
    """Two models are tied if either may come first."""
    ranked = [row for row in rows if row.rank]
    level = (pair for pair in pairwise(ranked) if rank(reversed(pair))[0].model == pair[1].model)
    return list(dict.fromkeys(row.model for pair in level for row in pair))
