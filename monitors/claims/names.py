"""Whether a name that the character gives is one of its own."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from monitors.claims.profile import name_parts, shared_start
from monitors.claims.said import fold

Script = Literal["latin", "cyrillic", "kana", "han"]

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_SCRIPTS: dict[Script, re.Pattern[str]] = {
    "han": re.compile("[一-鿿]"),
    "kana": re.compile("[ァ-ヶ]"),
    "cyrillic": re.compile("[а-я]"),
    "latin": re.compile("[a-z]"),
}
_SUFFIX = re.compile(
    "サ[ンマ]|クン|チャ[ンマ]|タン|ッチ|セン|ママ|パパ|オ?[ネニ][エイ]"
)  # Honorifics, as `_key` spells them.
# First sounds that transliteration may exchange: Claire and クレア, Vera and ベラ, Hugo and ユーゴ.
_LIKE_SOUNDS = ("aeiouyhwjаеиоуыэюяйх", "kcqgxкг", "sczjgtdxсзжшщчцтд", "rlрл", "bvwpfhбвпфх", "mм", "nн")


def _key(name: str) -> str:
    plain = unicodedata.normalize("NFKD", fold(name))
    return "".join(filter(str.isalnum, plain)).translate(_KATAKANA).replace("ー", "")


def _script(key: str) -> Script | None:
    return next((script for script, letters in _SCRIPTS.items() if letters.search(key)), None)


def _first_sound(key: str) -> str:
    """Unicode names each kana for its sound, as in KATAKANA LETTER RU."""
    return unicodedata.name(key[0], "?").split()[-1][0].lower() if _script(key[0]) == "kana" else key[0]


def _sound_alike(one: str, other: str) -> bool:
    return any(_first_sound(one) in sounds and _first_sound(other) in sounds for sounds in _LIKE_SOUNDS)


def _same(one: str, other: str) -> bool:
    if _script(one) == "latin" == _script(other):
        return one == other
    if _script(one) == "cyrillic" == _script(other):  # A case ending: Василиса, Василисой.
        return one == other or shared_start(one, other) >= max(3, len(one) - 2, len(other) - 2)
    return one in other or other in one  # With no spaces, a given name is a part, and an honorific is attached.


class Names:
    def __init__(self, names: Sequence[str]) -> None:
        self._wholes = {_key(name) for name in names}
        self._keys = {key for name in names for part in (name, *name_parts(name)) if (key := _key(part))}

    def include(self, name: str) -> bool:
        keys = [key for part in (name, *name_parts(name)) if (key := _key(part))]
        return any(_same(key, own) for key in keys for own in self._keys) and not self.is_namesake(name)

    def is_namesake(self, name: str) -> bool:
        """Does it start as a full name does, and end otherwise? 森田健 is not 森田誠."""
        key = _key(name)
        if any(key in own for own in self._keys):
            return False
        return any(
            key.startswith(part)
            and whole.startswith(part)
            and not key.startswith(whole)
            and self._differs(key[len(part) :], whole[len(part) :], part)
            for part in self._keys
            for whole in self._wholes
            if whole != part
        )

    def _differs(self, given: str, own: str, family: str) -> bool:
        """Kana after a family name may be a reading, so they differ only where the profile has kana to go by."""
        if _script(given) != "kana":
            return _script(given) == _script(own)
        readings = [key for key in self._wholes if _script(key) == "kana"]
        is_given_name = _script(family) == "han" and len(given) > 1 and not _SUFFIX.match(given)
        return is_given_name and bool(readings) and not any(_same(given, each) for each in (own, *readings))

    def may_spell(self, name: str) -> bool:
        """Could `name` be one of these in a script that the profile does not give?"""
        key = _key(name)
        scripts = {_script(own) for own in self._keys}
        if not key or _script(key) in scripts:
            return not key
        if scripts == {"han"}:  # Readings are unknown. Katakana mostly marks a foreign name, so another one.
            return not _SCRIPTS["kana"].search(name)
        return _script(key) != "han" and any(_sound_alike(key, own) for own in self._keys)
