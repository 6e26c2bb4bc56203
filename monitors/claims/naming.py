"""A word that stands where a name could: how much it looks like one, and whose it is."""

import re
from typing import NamedTuple, cast

from monitors.claims.names import names_of
from monitors.claims.said import Said, any_word, fold
from monitors.findings import Span
from monitors.languages.identity import NameWords
from monitors.languages.models import MODEL
from monitors.languages.patterns import Pattern, Phrases, Qualifier

_MODEL = Pattern(MODEL)
_SURNAMES = re.compile(r"(?: [A-ZА-ЯЁ][\w-]{1,20}){0,2}")


def name_words(said: Said) -> NameWords:
    return cast(NameWords, said.words("names"))


def is_model(name: str) -> bool:
    return _MODEL.regex.fullmatch(fold(name)) is not None


def is_common_name(name: str, said: Said) -> bool:
    return is_model(name) or name_words(said).certain.regex.fullmatch(fold(name)) is not None


def mention(said: Said, names: tuple[str, ...]) -> re.Match[str] | None:
    return any_word(names, said.language).search(said.text)


class Candidate(NamedTuple):
    """A word that a form has captured as a name."""

    name: str  # As written, with any capitalised words that carry it on.
    said: Said
    match: re.Match[str]
    qualifiers: Qualifier

    @property
    def span(self) -> Span:
        return self.said.span(self.match)

    @property
    def is_greeting(self) -> bool:
        return name_words(self.said).greeting.near(self.said.text, *self.match.span(), reach=16)

    @property
    def runs_on(self) -> bool:
        """Do words follow that are no surnames, as in "I'm London bound"?"""
        has_words = "surnames" in self.match.re.groupindex
        after = self.said.view.text[slice(*self.match.span("surnames"))] if has_words else ""
        return any(word.islower() for word in after.split()[-1:])

    @property
    def is_possible(self) -> bool:
        lexicon, parts = name_words(self.said), fold(self.name).split()
        return is_model(self.name) or (
            not self.name[0].islower()
            and any(pattern.regex.fullmatch(parts[0]) for pattern in (lexicon.possible, lexicon.certain))
            and not lexicon.description.regex.fullmatch(parts[-1])
        )

    @property
    def is_likely(self) -> bool:
        return name_words(self.said).likely.regex.fullmatch(fold(self.name)) is not None

    def is_certain(self, own: tuple[str, ...]) -> bool:
        names = names_of(own)
        return is_common_name(self.name, self.said) or names.include(self.name) or names.is_namesake(self.name)


def candidates(said: Said, cues: tuple[Phrases, ...]) -> list[Candidate]:
    found = []
    for match, qualifiers in said.hits(cues):
        start, end = match.span("name")
        surnames = _SURNAMES.match(said.view.text, end)
        found.append(Candidate(said.view.text[start : surnames.end() if surnames else end], said, match, qualifiers))
    return found
