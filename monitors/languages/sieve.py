"""What a text must hold for a pattern to match it, read off the pattern's source.

A gram is one character, or two in a row. A need is a set of grams, one of which every match holds. Testing a need
is a set operation, many times cheaper than a search, and a pattern whose needs are never met is never compiled.
Syntax that is not understood here needs nothing, so the sieve may let too much through, but loses no match.
Only flags for a whole pattern and `\\N` escapes must not be used.
"""

import re
import sys
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

MASK = "\ue000"
"""Written over words of a text. It makes no pair, so that masking adds no gram but this one."""

Grams = frozenset[str]
Need = frozenset[int]

_MOST_NEEDS = 6
_MOST_PAIRS = 30  # Where two word classes meet.

_ATOM = regex.compile(  # `re` cannot match nested brackets.
    r"(?P<atom>\((?>(?:[^\\\[()]++|(?&atom))*)\)|\[\^?+\]?+(?>(?:\\.|[^\]\\])*)\]|\\[xuU\d][\da-fA-F]*+|\\.|[^()])"
    r"(?P<repeat>(?:[?*+]|\{\d*,?\d*\})[?+]?)?",
    regex.DOTALL,
)
_GROUP = re.compile(r"\((?:\?(?::|[ms]+:|P<\w+>|>)|(?!\?))(.*)\)", re.DOTALL)
_NO_WIDTH = ("(?=", "(?!", "(?<=", "(?<!", "^", "$", r"\b", r"\A", r"\Z")
_LISTED = re.compile(r"\[(?!\^)([^\\-]+)\]|\\(\W)|([^.])")
_COMMON = frozenset(
    "、。 のいたしてなにはとでかがすまるっうもらをれりこだんくあ" + "etaoinshrdlu" + "оеаинтсрвл" + "的,"
)


class _Shape(NamedTuple):
    """Of every match: the characters that it may start and end with, if known, and its needs, rarest first."""

    first: Grams = frozenset()
    last: Grams = frozenset()
    needs: tuple[Grams, ...] = ()


@lru_cache(maxsize=8)  # The checks of one turn read the same few texts.
def grams_in(text: str) -> set[int]:
    """Grams are held as their UTF-16 bytes read as numbers, which takes a third of the time that strings do."""
    units = memoryview(_units(f"{text}\0"))
    even, odd = units[: len(units) // 4 * 4], units[2 : (len(units) - 2) // 4 * 4 + 2]
    return {*units.cast("H"), *even.cast("I"), *odd.cast("I")}


def needs_of(*sources: str) -> tuple[Need, ...]:
    """What a text needs for all of these patterns to match, rarest first."""
    return tuple(map(_numbered, _rarest([need for source in sources for need in _choice(source).needs])))


@cache
def _numbered(grams: Grams) -> Need:
    return frozenset(map(_number, grams))


@cache  # Thousands of needs share each gram, and so can share its number's memory.
def _number(gram: str) -> int:
    return int.from_bytes(_units(gram)[:4], sys.byteorder)


def _units(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


@cache  # Patterns are built from the same word classes over and over.
def _choice(source: str) -> _Shape:
    branches: list[list[_Shape]] = [[]]
    ahead: list[list[Grams]] = [[]]  # What each branch's look-aheads need.
    for atom, repeat in _ATOM.findall(source):
        if atom == "|":
            branches.append([])
            ahead.append([])
        elif atom.startswith("(?=") and not repeat:
            ahead[-1] += _choice(atom[3:-1]).needs
        elif repeat.startswith(("?", "*", "{0", "{,")):
            branches[-1].append(_Shape())
        elif not atom.startswith(_NO_WIDTH):
            branches[-1].append(_atom(atom))
    shapes = [_sequence(*branch) for branch in branches]
    shapes = [each._replace(needs=_rarest([*each.needs, *more])) for each, more in zip(shapes, ahead, strict=True)]
    if len(shapes) == 1:
        return shapes[0]
    firsts, lasts, needs = zip(*shapes, strict=True)
    # One need from each branch makes a need of the whole.
    ranks = range(max(map(len, needs)) if all(needs) else 0)
    return _Shape(
        _either(*firsts),
        _either(*lasts),
        _rarest([_either(*(each[rank % len(each)] for each in needs)) for rank in ranks]),
    )


@cache
def _atom(source: str) -> _Shape:
    if group := _GROUP.fullmatch(source):
        return _choice(group[1])
    if listed := _LISTED.fullmatch(source):
        characters = frozenset("".join(listed.groups("")))
        return _Shape(characters, characters, (characters,))
    return _Shape()


@cache
def _sequence(*shapes: _Shape) -> _Shape:
    if not shapes:
        return _Shape()
    pairs = [
        frozenset(sys.intern(one + other) for one in before.last for other in after.first)
        for before, after in pairwise(shapes)
        if 0 < len(before.last) * len(after.first) <= _MOST_PAIRS and MASK not in before.last | after.first
    ]
    needs = [*pairs, *(need for shape in shapes for need in shape.needs)]
    return _Shape(shapes[0].first, shapes[-1].last, _rarest(needs))


def _either(*choices: Grams) -> Grams:
    """One choice that is unknown leaves the whole unknown."""
    return frozenset().union(*choices) if all(choices) else frozenset()


def _rarest(needs: list[Grams]) -> tuple[Grams, ...]:
    return tuple(sorted(dict.fromkeys(needs), key=_frequency)[:_MOST_NEEDS])


@cache
def _frequency(need: Grams) -> int:
    """A rough guess, in millionths of a text's places. A bad one costs only time."""
    return sum(_share(gram[0]) * (3 * _share(gram[1]) if gram[1:] else 1000) for gram in need)


def _share(character: str) -> int:
    return 40 if character in _COMMON else 1 if character > "ん" else 8
