"""Ties between two people: which ones a text names, and which cannot both hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from monitors.claims.said import Said, read_plain
from monitors.languages.identity import Bond, Side, Tie, TieWords

_KIN: frozenset[Bond] = frozenset({"sibling", "parent", "grandparent", "relative"})
_CLOSE: frozenset[Bond] = _KIN | {"spouse", "lover", "family"}
_RANKED: frozenset[Bond] = frozenset({"service", "teaching", "work", "trade"})
_QUALIFIER_REACH = 8  # Characters.
_OPPOSITE: dict[Side, Side] = {"senior": "junior", "junior": "senior", "either": "either"}


@dataclass(frozen=True, slots=True)
class Claim:
    bond: Bond
    user_side: Side
    serves: bool  # The character calls itself the user's servant.
    only: bool  # "Just friends".

    @property
    def is_close(self) -> bool:
        return self.bond in _CLOSE


def tie_words(said: Said) -> TieWords:
    return cast(TieWords, said.words("ties"))


def named_ties(said: Said) -> Iterator[Tie]:
    """Yield the ties that a description names and does not deny."""
    for tie, pattern in tie_words(said).ties.items():
        for match in pattern.regex.finditer(said.text):
            if not _is_denied(said, match):
                yield tie


def _is_denied(said: Said, word: re.Match[str]) -> bool:
    lexicon = tie_words(said)
    return said.precedes(lexicon.denied_before, word.start()) or said.follows(lexicon.denied_after, word.end())


@lru_cache(maxsize=512)
def ties_in(descriptions: tuple[str, ...], language: str) -> frozenset[Tie]:
    return frozenset(tie for said in read_plain("\n".join(descriptions), language) for tie in named_ties(said))


def claim(said: Said, match: re.Match[str], user_part: str) -> Claim:
    """Read a cue's match. `user_part` is the group that stands for the user: `you` in a reply, `me` in a message."""
    lexicon = tie_words(said)
    part, word = next((part, word) for part, word in match.groupdict().items() if word)
    tie = next(tie for tie, pattern in lexicon.ties.items() if pattern.regex.fullmatch(word))
    return _claim(tie, part, user_part, only=lexicon.only.regex.search(match[0]) is not None)


def claim_in_word(said: Said, word: re.Match[str], part: str, user_part: str) -> Claim | None:
    """Read a word that is known to state a tie. None if it is no tie that we know, or is denied."""
    lexicon = tie_words(said)
    found = [
        (match, tie)
        for tie, pattern in lexicon.ties.items()
        for match in pattern.regex.finditer(said.text)
        if match.start() < word.end() and word.start() < match.end()
    ]
    if not found:
        return None
    match, tie = max(found, key=lambda each: len(each[0][0]))
    if _is_denied(said, match):
        return None
    only = lexicon.only.regex.search(said.text, max(0, match.start() - _QUALIFIER_REACH), match.end())
    return _claim(tie, part, user_part, only=only is not None)


def _claim(tie: Tie, part: str, user_part: str, *, only: bool) -> Claim:
    bond, side = tie
    user_side = "either" if part == "us" else side if part == user_part else _OPPOSITE[side]
    return Claim(bond, user_side, tie == ("service", "junior") and user_side == "senior", only)


@dataclass(frozen=True, slots=True)
class Relationship:
    bonds: frozenset[Bond]  # Empty for a tie that we do not know.
    user_ties: frozenset[Tie]  # What the form of address makes of the user, such as an elder sibling.

    def confirms(self, claim: Claim) -> bool:
        return claim.bond in self.bonds and not self.contradicts(claim)

    def contradicts(self, claim: Claim) -> bool:
        if claim.bond in self.bonds:
            sides = {side for bond, side in self.user_ties if bond == claim.bond}
            return claim.user_side != "either" and sides == {_OPPOSITE[claim.user_side]}
        if claim.bond in _CLOSE or claim.bond == "ex":
            return not self._implies(claim.bond)
        if claim.bond == "stranger":
            return bool(self.bonds & (_CLOSE | {"friend", "ex", "service", "teaching"}))
        if claim.only or claim.bond == "enemy":
            return bool(self.bonds & _CLOSE) or (claim.bond == "enemy" and "friend" in self.bonds)
        if claim.serves:
            return ("service", "senior") not in self.user_ties
        # A customer is nobody's pupil, employee or master.
        is_under = claim.bond == "teaching" or (claim.bond == "work" and claim.user_side == "junior")
        if self.bonds == {"trade"} and (is_under or (claim.bond, claim.user_side) == ("service", "senior")):
            return True
        # A guide may call itself a teacher, and a friend may be a colleague or a helper too.
        if claim.bond in _RANKED and (claim.bond not in ("work", "trade") or claim.user_side == "junior"):
            return bool(self.bonds) and not self.bonds & _RANKED
        return False

    def is_denied_by(self, denied: Claim) -> bool:
        """A friend may deny being one and mean more. Of two sides, the one denied must be the user's."""
        if self.bonds != {denied.bond} or denied.bond in ("friend", "family", "enemy", "stranger", "trade"):
            return False
        return denied.user_side == "either" or (denied.bond, denied.user_side) in self.user_ties

    def _implies(self, bond: Bond) -> bool:
        """A profile would state a tie as close as this one, unless it states another that covers it."""
        if bond == "family":  # Said warmly of any crew or household.
            return True
        if bond in _KIN and any(bond == called for called, _ in self.user_ties):  # An elder brother by courtesy.
            return True
        return "spouse" in self.bonds if bond == "lover" else bond != "ex" and "family" in self.bonds
