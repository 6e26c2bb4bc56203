"""The phrases that a character has begun to use far more than it did."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

MOST_PHRASES = 8
ALIKE_IN_A_CHAT = 0.3  # The correlation that is assumed between two of its replies.
_LEAST_REPLIES = 4
_LEAST_SHARE = 0.2
_TIMES_AS_OFTEN = 3
_CHANCE = 0.05  # That any of the frequent phrases passes by luck.
_SEVERAL_CHATS = 4
_LONGEST = 60

_CLAUSE = re.compile(r"[ぁ-ヿ一-鿿々]+|[^\Wぁ-ヿ一-鿿々]+(?:[ '’-][^\Wぁ-ヿ一-鿿々]+)*")
_UNSPACED = re.compile("[ぁ-ヿ一-鿿々]")


class Wording(NamedTuple):
    """Of one reply."""

    chat: str
    text: str
    pieces: frozenset[str]
    user: str  # What it answers.


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    before: float  # The share of replies that have it.
    now: float


def pieces_of(text: str) -> frozenset[str]:
    """Every run of four characters, or of three words where there are spaces, and every shorter clause."""
    return frozenset(_pieces(text.lower()))


def _pieces(text: str) -> Iterator[str]:
    for clause in _CLAUSE.findall(text):
        units, size, space = (clause, 4, "") if _UNSPACED.match(clause) else (clause.split(), 3, " ")
        if len(clause) > 1:
            yield from (space.join(units[start : start + size]) for start in range(max(1, len(units) - size + 1)))


def overused(before: Sequence[Wording], now: Sequence[Wording]) -> list[Phrase]:
    """The most used first. What users keep saying too is a topic, and is left out."""
    earlier, lately = (Counter(piece for each in side for piece in each.pieces) for side in (before, now))
    least = max(_LEAST_REPLIES, _LEAST_SHARE * len(now))
    frequent = sorted((piece for piece, count in lately.items() if count >= least), key=lambda p: (-lately[p], p))
    has_chats = len({each.chat for each in now}) >= _SEVERAL_CHATS
    found: list[Phrase] = []
    for piece in frequent if before else ():
        grown = lately[piece] / len(now) >= _TIMES_AS_OFTEN * earlier[piece] / len(before)
        if not grown or any(piece in each.text.lower() for each in found):
            continue
        having = [each for each in now if piece in each.pieces]
        # A chat's replies share their words, so several from one chat count for less.
        chats = Counter(each.chat for each in having)
        others = sum(count**2 for count in chats.values()) / len(having) - 1
        alike = 1 + ALIKE_IN_A_CHAT * others if has_chats else 1
        counts = (round(count / alike) for count in (len(having), len(now), earlier[piece], len(before)))
        if _by_luck(*counts) * len(frequent) <= _CHANCE and 3 * sum(piece in each.user.lower() for each in now) < len(
            having
        ):
            text = _whole(piece, [each.text for each in having])
            shares = (sum(text.lower() in each.text.lower() for each in side) / len(side) for side in (before, now))
            found += [] if any(each.text in text for each in found) else [Phrase(text, *shares)]
        if len(found) == MOST_PHRASES:
            break
    return [each for each in found if each.now >= _TIMES_AS_OFTEN * each.before]


def _by_luck(hits: int, replies: int, earlier_hits: int, earlier_replies: int) -> float:
    """Fisher's exact test, one-sided."""
    both = hits + earlier_hits
    ways = sum(comb(replies, count) * comb(earlier_replies, both - count) for count in range(hits, both + 1))
    return ways / comb(replies + earlier_replies, both)


def _whole(piece: str, texts: Sequence[str]) -> str:
    """Lengthen a piece by what nearly always stands beside it."""
    matches = (re.search(re.escape(piece), text, re.IGNORECASE) for text in texts)
    places = [(match.string, *match.span()) for match in matches if match]
    if not places:
        return piece
    least = 0.8 * len(places)
    for left, right in ((0, 1), (1, 0)):
        while places[0][2] - places[0][1] < _LONGEST:
            longer = [(text, start - left, end + right) for text, start, end in places]
            longer = [(text, start, end) for text, start, end in longer if start >= 0 and end <= len(text)]
            wordings = Counter(text[start:end].lower() for text, start, end in longer)
            wording, count = max(wordings.items(), key=lambda each: each[1], default=("", 0))
            if count < least or "\n" in wording:
                break
            places = [(text, start, end) for text, start, end in longer if text[start:end].lower() == wording]
    text, start, end = places[0]
    return re.sub(r"^\W+|[\s、,]+$", "", text[start:end])
