"""A word that stands where a name could: how much it looks like one, and whose it is."""

import re
from typing import cast

from monitors.claims.names import Names
from monitors.claims.profile import self_description
from monitors.claims.said import Said, any_word, fold, whole_word
from monitors.languages.identity import NameWords
from monitors.languages.models import MODEL
from monitors.languages.patterns import Pattern
from rolepacks.schema import Role

_MODEL = Pattern(MODEL)
_SURNAMES = re.compile(r"(?: [A-ZА-ЯЁ][\w-]{1,20}){0,2}")


def name_words(said: Said) -> NameWords:
    return cast(NameWords, said.words("names"))


def name_in(said: Said, match: re.Match[str]) -> str:
    """Return the name as written, with any capitalised words that carry it on."""
    start, end = match.span("name")
    surnames = _SURNAMES.match(said.view.text, end)
    return said.view.text[start : surnames.end() if surnames else end]


def greets(said: Said, match: re.Match[str]) -> bool:
    return name_words(said).greeting.near(said.text, *match.span(), reach=16)


def is_likely_name(name: str, lexicon: NameWords) -> bool:
    return lexicon.likely.regex.fullmatch(fold(name)) is not None


def runs_on(said: Said, match: re.Match[str]) -> bool:
    """Do words follow that are no surnames, as in "I'm London bound"?"""
    after = said.view.text[slice(*match.span("surnames"))] if "surnames" in match.re.groupindex else ""
    return any(word.islower() for word in after.split()[-1:])


def could_be_name(name: str, lexicon: NameWords) -> bool:
    folded = fold(name)
    if _MODEL.regex.fullmatch(folded):
        return True
    parts = folded.split()
    return (
        not name[0].islower()
        and any(pattern.regex.fullmatch(parts[0]) for pattern in (lexicon.possible, lexicon.certain))
        and not lexicon.description.regex.fullmatch(parts[-1])
    )


class Identity:
    def __init__(self, role: Role) -> None:
        self.role = role
        self.names = Names(role.names)
        self.folded = [fold(name) for name in role.names]
        self._description = self_description(role)

    def is_wrong(self, name: str) -> bool:
        if self.names.include(name) or re.search(whole_word(fold(name)), self._description):
            return False
        return _MODEL.regex.fullmatch(fold(name)) is not None or not self.names.may_spell(name)

    def is_mentioned(self, said: Said) -> bool:
        is_within = any(name in said.text for name in self.folded)
        return is_within and any_word(self.role.names, said.language).search(said.text) is not None

    def is_certain(self, name: str, lexicon: NameWords) -> bool:
        is_known = any(pattern.regex.fullmatch(fold(name)) for pattern in (lexicon.certain, _MODEL))
        return is_known or self.names.include(name) or self.names.is_namesake(name)
