"""A judge's reading of a persona, in a form that holds none of the prompt's text.

Each quote is kept as a hash, and is found again in the prompt of each request. So a request gets only the rules that
its own prompt states, and there is nothing to erase when a user asks, or to hold back under `store_text: false`.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from monitors.findings import Span
from monitors.judge.persona import Kind, Quoted

_MOST_PLACES = 500  # Tried for one quote, so that no prompt can make the search slow.


@dataclass(frozen=True, slots=True)
class HashedQuote:
    kind: Kind
    digest: str
    length: int
    letter: str  # Its rarest, which says where in a prompt to try the hash...
    offset: int  # ...and that letter's place in it.
    words: tuple[Span, ...]

    @classmethod
    def of(cls, quoted: Quoted, prompt: str) -> Self:
        quote = quoted.quote
        letter = min(sorted(set(quote)), key=prompt.count)
        words = tuple((quote.index(word), quote.index(word) + len(word)) for word in quoted.words)
        return cls(quoted.kind, digest_of(quote), len(quote), letter, quote.index(letter), words)

    def found_in(self, prompt: str) -> Quoted | None:
        at = self.offset - 1
        for _ in range(_MOST_PLACES):
            if (at := prompt.find(self.letter, at + 1)) < 0:
                break
            quote = prompt[at - self.offset : at - self.offset + self.length]
            if digest_of(quote) == self.digest:
                return Quoted(self.kind, quote, tuple(quote[start:end] for start, end in self.words))
        return None


Reading = tuple[HashedQuote, ...]


def best_fit(readings: Iterable[Reading], prompt: str) -> tuple[Quoted, ...]:
    """What the prompt still says of the reading that it holds most of, if that is half or more. The first wins ties."""
    best: tuple[Quoted, ...] = ()
    best_share = 0.0
    for reading in filter(None, readings):
        found = tuple(filter(None, (each.found_in(prompt) for each in reading)))
        if (share := len(found) / len(reading)) > best_share:
            best, best_share = found, share
        if share == 1:
            break
    return best if best_share >= 0.5 else ()


def digest_of(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
