"""Whether a name is one of some given names: whole, in part, shortened, made fond or in another script."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from monitors.claims.profile import name_parts, shared_start
from monitors.claims.said import fold
from monitors.languages import name_forms

Script = Literal["latin", "cyrillic", "kana", "han"]

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_SCRIPTS: dict[Script, re.Pattern[str]] = {
    "han": re.compile("[一-鿿]"),
    "kana": re.compile("[ァ-ヶ]"),
    "cyrillic": re.compile("[а-я]"),
    "latin": re.compile("[a-z]"),
}
_FAMILY_AND_KANA = re.compile("([一-鿿々]{2,4})([ァ-ヶ]{2,8})")  # As in 星乃ルナ.
# First sounds that transliteration may exchange: Claire and クレア, Vera and ベラ, Hugo and ユーゴ.
_LIKE_SOUNDS = ("aeiouyhwjаеиоуыэюяйх", "kcqgxкг", "sczjgtdxсзжшщчцтд", "rlрл", "bvwpfhбвпфх", "mм", "nн")


def _key(name: str) -> str:
    """Spell a name with no marks or accents, and with katakana for hiragana."""
    plain = unicodedata.normalize("NFKD", fold(name))
    return "".join(filter(str.isalnum, plain)).translate(_KATAKANA).replace("ー", "")


def _words(name: str) -> list[str]:
    return [key for part in name_parts(name) if (key := _key(part))]


def _script(key: str) -> Script | None:
    return next((script for script, letters in _SCRIPTS.items() if letters.search(key)), None)


def _first_sound(key: str) -> str:
    """Unicode names each kana for its sound, as in KATAKANA LETTER RU."""
    return unicodedata.name(key[0], "?").split()[-1][0].lower() if _script(key[0]) == "kana" else key[0]


def _sound_alike(one: str, other: str) -> bool:
    return any(_first_sound(one) in sounds and _first_sound(other) in sounds for sounds in _LIKE_SOUNDS)


def _is_reading(kana: str, kanji: str) -> bool:
    """Could a word in kana be how a name in kanji is read, or its last two characters, the given name?"""
    starts = name_forms.KANJI_BY_FIRST_KANA.get(kana[0], "")
    return len(kana) <= 4 * len(kanji) and any(character in starts for character in (kanji[0], *kanji[2:][-2:]))


def _same(one: str, other: str) -> bool:
    if _script(one) == "latin" == _script(other):
        return one == other
    if _script(one) == "cyrillic" == _script(other):  # A case ending: Василиса, Василисой.
        return one == other or shared_start(one, other) >= max(3, len(one) - 2, len(other) - 2)
    return one in other or other in one  # With no spaces, a given name is a part, and an honorific is attached.


def _stems(key: str) -> Iterator[str]:
    """Undo what makes a name fond: Rosie to "ros", こよちゃん to コヨ, 小禾 to 禾."""
    for pattern in name_forms.FOND:
        if fond := pattern.fullmatch(key):
            yield fond[1]


def is_short_form(short: str, full: str) -> bool:
    """Both are folded words."""
    if (known := name_forms.SHORT_FORMS.get(full)) and re.match(known, short):
        return True
    if _script(short) in ("latin", "cyrillic"):
        is_clipped = (len(short) > 1 and full.startswith(short)) or (len(short) > 2 and full.endswith(short))
        return is_clipped or any(full.startswith(stem) for stem in _stems(short))
    return any(stem in full if _script(stem) == "han" else full.startswith(stem) for stem in _stems(short))


class Names:
    def __init__(self, names: Sequence[str]) -> None:
        self._wholes = {_key(name) for name in names}
        self._worded = [_words(name) for name in names]
        self._keys = {key for key in self._wholes.union(*self._worded) if key}
        self._halves = {half for key in self._keys if (two := _FAMILY_AND_KANA.fullmatch(key)) for half in two.groups()}

    def include(self, name: str) -> bool:
        keys = filter(None, (_key(name), *_words(name)))
        return any(map(self._has, keys)) and not self.is_namesake(name)

    def _has(self, key: str) -> bool:
        return any(_same(key, own) for own in self._keys) or (
            _script(key) == "kana" and any(half in key for half in self._halves)
        )

    def shorten_to(self, name: str) -> bool:
        """Is `name` a short or fond form of one of these, or the full form of a short one?"""
        key = _key(name)
        return any(
            is_short_form(key, own) or (own in re.findall(name_forms.SHORT_FORMS.get(key, "(?!)"), own))
            for own in self._keys | self._halves
        )

    def is_namesake(self, name: str) -> bool:
        """Does it share only a part with a full name? 森田健 is not 森田誠, nor Jane Prentice Odile Prentice."""
        key = _key(name)
        if any(key in own for own in self._keys):
            return False
        return any(self._differs_by_a_word(_words(name), own) for own in self._worded) or any(
            key.startswith(part)
            and whole.startswith(part)
            and not key.startswith(whole)
            and self._differs(key[len(part) :], whole[len(part) :], part)
            for part in self._keys | self._halves
            for whole in self._wholes
            if whole != part and _script(part) in ("han", "kana")
        )

    def _differs_by_a_word(self, given: list[str], own: list[str]) -> bool:
        if not len(given) == len(own) == 2 or (given[0] == own[0]) == (given[1] == own[1]):
            return False
        other, expected = (given[1], own[1]) if given[0] == own[0] else (given[0], own[0])
        if any(map(name_forms.TITLE.fullmatch, (other, expected))) or _script(other) != _script(expected):
            return False
        return not (self._has(other) or self.shorten_to(other))

    def _differs(self, given: str, own: str, family: str) -> bool:
        """Kana after a family name may be a reading, so they differ only where the profile has kana to go by."""
        if _script(given) != "kana":
            return _script(given) == _script(own)
        readings = [key for key in self._wholes | self._halves if _script(key) == "kana"]
        is_given_name = _script(family) == "han" and len(given) > 1 and not name_forms.HONORIFIC.match(given)
        return is_given_name and bool(readings) and not any(_same(given, each) for each in (own, *readings))

    def may_spell(self, name: str) -> bool:
        """Could `name` be one of these in a script that the profile does not give?"""
        key = _key(name)
        scripts = {_script(own) for own in self._keys}
        if not key or _script(key) in scripts:
            return not key
        if scripts == {"han"}:  # Readings are unknown. Katakana mostly marks a foreign name, so it must fit.
            is_native = not name_forms.FOREIGN_SOUND.search(name)
            return not _SCRIPTS["kana"].search(name) or (is_native and any(_is_reading(key, own) for own in self._keys))
        if _script(key) == "han":
            is_read_so = any(_is_reading(own, key) for own in self._keys) and len(key) <= 2
            return is_read_so or name_forms.CHINESE_SOUNDS.fullmatch(key) is not None
        return any(_sound_alike(key, own) for own in self._keys)


@lru_cache(maxsize=256)
def names_of(names: tuple[str, ...]) -> Names:
    return Names(names)
