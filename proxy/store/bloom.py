"""A Bloom filter of the runs of characters in some text. It can tell that a phrase is certainly not in that text.

A run sets a few bits of one 64-bit word, so a search reads one word for each run that it tests. Stored filters depend
on every number here: a change needs a migration that deletes them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

PARTS = 128
PART_WORDS = 240  # A part then fits in one row of a page, on both databases.
WORD_BYTES = 8
PROBES_OF_A_LENGTH = 6

# By a run's length. Short runs are few, and a search for one has no other runs to test, so they get more bits.
_BITS = {1: 8, 2: 6, 3: 5, 5: 3, 9: 2}
_CHARACTERS_AT_ONCE = 1 << 14
_MULTIPLIERS = np.array([0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], np.uint64)  # SplitMix64's.

_Numbers = NDArray[np.uint64]


@dataclass(frozen=True, slots=True)
class Probe:
    """The bits that one run sets."""

    part: int
    offset: int  # In bytes.
    mask: int

    def passes(self, word: bytes) -> bool:
        return int.from_bytes(word, "little") & self.mask == self.mask


def build(texts: Iterable[str]) -> list[bytes]:
    """The filter's parts."""
    text, words = "\n".join(texts), np.zeros(PARTS * PART_WORDS, "<u8")
    for start in range(0, len(text), _CHARACTERS_AT_ONCE):
        for places, masks in _runs(text[start : start + _CHARACTERS_AT_ONCE + max(_BITS) - 1]):
            np.bitwise_or.at(words, places.astype(np.intp), masks)
    return [part.tobytes() for part in np.split(words, PARTS)]


def probes(phrase: str) -> list[Probe]:
    """The filter of any text that holds the phrase passes all of these. They are long runs, spread over the phrase."""
    found = []
    for places, masks in list(_runs(phrase))[-2:]:
        for index in np.linspace(0, len(places) - 1, min(len(places), PROBES_OF_A_LENGTH), dtype=int):
            part, word = divmod(int(places[index]), PART_WORDS)
            found.append(Probe(part, word * WORD_BYTES, int(masks[index])))
    return found


def _runs(text: str) -> Iterator[tuple[_Numbers, _Numbers]]:
    """For each length, shortest first: every run's word and bits. A to Z count as a to z."""
    lowered = text.encode(errors="replace").lower().decode()
    codes = np.frombuffer(lowered.encode("utf-32-le"), "<u4").astype(np.uint64) + 1
    hashes = np.zeros(len(codes) + 1, np.uint64)
    for length in range(1, min(len(codes), max(_BITS)) + 1):
        hashes = (hashes[:-1] + codes[length - 1 :]) * _MULTIPLIERS[0]
        if length in _BITS:
            mixed = (hashes ^ (hashes >> 30)) * _MULTIPLIERS[1]
            mixed ^= mixed >> 27
            masks = np.zeros_like(mixed)
            for bit in range(_BITS[length]):
                masks |= np.ones_like(mixed) << ((mixed >> 6 * bit) & 63)
            yield ((mixed * _MULTIPLIERS[2] >> 32) * (PARTS * PART_WORDS)) >> 32, masks
