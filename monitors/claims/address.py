"""What the user is called, and whether a profile's forms of address allow it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from monitors.claims.profile import User
from monitors.claims.said import fold
from monitors.languages import words
from monitors.languages.identity import AddressWords, Grammar
from rolepacks.schema import Profile


@dataclass(frozen=True, slots=True)
class Address:
    term: str  # Folded, and in its usual spelling.
    language: str
    sort: Literal["name", "title", "pronoun"]  # A pronoun is a neutral one: a rough one is as good as a title.


def address_words(language: str) -> AddressWords:
    return cast(AddressWords, words(language, "address"))


@lru_cache(maxsize=1024)
def spelt(written: tuple[str, ...], language: str) -> tuple[str, ...]:
    grammar = cast(Grammar, words(language, "clauses"))
    return tuple(address_words(language).usual(grammar.respell(fold(word))) for word in written)


@lru_cache(maxsize=1024)
def pronouns_among(forms: tuple[str, ...], language: str) -> tuple[str, ...]:
    return tuple(filter(address_words(language).pronoun.regex.fullmatch, spelt(forms, language)))


def is_form(address: Address, user: User) -> bool:
    """A form may stand in a longer address (Captain Reyes), and any name may fill `{{user}}` until one is known."""
    term, names = address.term, spelt(user.names, address.language)
    attached = term
    for name in sorted(names, key=len, reverse=True):
        attached = attached.replace(name, "")
    attached = attached.strip()
    for form in spelt(user.addresses, address.language):
        if form in (term, attached) or (term.endswith(form) and not (attached != term and attached and form in names)):
            return True
    frames = (spelt(frame, address.language) for frame in user.unfilled)
    return address.sort == "name" and any(term.startswith(each[0]) and term.endswith(each[-1]) for each in frames)


def is_ruled_out(address: Address, user: User, profile: Profile) -> bool:
    """With no pronoun in the profile, the neutral ones are free. With nothing but pronouns, names are."""
    pronouns = pronouns_among(user.addresses, address.language)
    if address.sort == "pronoun":
        return bool(pronouns) and address.term not in pronouns
    if address.sort == "name" and len(pronouns) == len(user.addresses) and not (user.unfilled or profile.user_name):
        return False
    return not is_form(address, user)
