"""The words that tell a reply's form: who speaks, in which person, and how politely."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from monitors.languages import words


@dataclass(frozen=True, slots=True, eq=False)
class Pronouns:
    words: tuple[tuple[str, ...], ...]  # Each pronoun's spellings or cases, the usual one first.
    used: Callable[[str], str]  # Gives the pattern of one spelling where it means the speaker.
    plural: str = "(?!)"  # What turns a pronoun into "we".
    telling_plurals: frozenset[str] = frozenset()  # Pronouns whose plural still gives the speaker's own away.
    without_plural: frozenset[str] = frozenset()  # Those whose speakers have to borrow another's plural.
    also_written: tuple[tuple[str, str], ...] = ()  # A pronoun, and a spelling that it shares with another.


@dataclass(frozen=True, slots=True, eq=False)
class Forms:
    pronouns: Pronouns

    @property
    def first_person(self) -> tuple[str, ...]:
        """The language's first-person singular pronouns, in every spelling."""
        return tuple(spelling for word in self.pronouns.words for spelling in word)


_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_HAN = re.compile("[一-鿿]")
_CYRILLIC = re.compile("[а-я]{2}")


def forms_of(language: str) -> Forms | None:
    return cast(Forms | None, words(language, "forms"))


def forms_for(text: str, language: str) -> Forms:
    """Go by the text's script, since a reply may stray from its role's language, or that may be unknown."""
    if _KANA.search(text):
        code = "zh" if language.startswith("zh") else "ja"
    elif _HAN.search(text):
        code = "ja" if language.startswith("ja") else "zh"
    else:
        code = "ru" if _CYRILLIC.search(text) else "en"
    return cast(Forms, forms_of(code))
