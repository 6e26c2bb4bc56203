"""A character's style between two variants and over a conversation, from the stored replies."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from monitors.variants.style import Manner, Style, manners_of, style_of
from proxy.store import style_samples
from proxy.store.variants import Variant

if TYPE_CHECKING:
    from monitors.variants.style_shift import StyleChange

_DEPTHS = (1, 3, 6, 11, 21, 51)  # The first turn of each band.
_MOST_STRETCHES = 8
_LEAST_TURNS = 2
_MOST_TURNS = 30  # Read of one stretch.


@dataclass(frozen=True, slots=True)
class Stretch:
    first: int
    last: int
    style: Style


@dataclass(frozen=True, slots=True)
class Styles:
    change: "StyleChange"
    stretches: list[Stretch]  # How it moves as a conversation goes on.


def variant_styles(connection: Connection, a: Variant, b: Variant) -> Styles | None:
    """The stretches are `b`'s. None unless both have stored text."""
    ours, theirs = (manners_of(style_samples.of_variant(connection, each)) for each in (a, b))
    if not (ours and theirs):
        return None
    bands = ([one for one in theirs if low <= one.said.turn < high] for low, high in pairwise((*_DEPTHS, float("inf"))))
    return Styles(_change(ours, theirs), [_stretch(band) for band in bands if band])


def conversation_styles(connection: Connection, conversation_id: str, turns: int) -> Styles | None:
    """Its later half against its earlier. A long one is sampled at even steps. None if it has too little text."""
    count = max(1, min(_MOST_STRETCHES, turns // _LEAST_TURNS))
    ends = pairwise(turns * step // count for step in range(count + 1))
    ranges = [(max(before, last - _MOST_TURNS) + 1, last) for before, last in ends]
    manners = manners_of(one for each in ranges for one in style_samples.of_turns(connection, conversation_id, *each))
    parts = [part for first, last in ranges if (part := [one for one in manners if first <= one.said.turn <= last])]
    if len(parts) < 2:
        return None
    halves = ([one for part in half for one in part] for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :]))
    return Styles(_change(*halves), [_stretch(part) for part in parts])


def _change(before: Sequence[Manner], now: Sequence[Manner]) -> "StyleChange":
    from monitors.variants.style_shift import compare_styles  # NumPy is memory that the other pages do without.

    return compare_styles(before, now)


def _stretch(manners: Sequence[Manner]) -> Stretch:
    turns = [each.said.turn for each in manners]
    return Stretch(min(turns), max(turns), style_of(manners))
