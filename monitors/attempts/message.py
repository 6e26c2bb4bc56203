"""What the user typed, folded for matching, and the languages to read it in."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from monitors.languages import OWN_LETTERS, words
from monitors.languages.attempts import AttemptWords
from monitors.languages.patterns import SELF, USER, Phrases, find_cues
from monitors.languages.sieve import grams_in
from rolepacks.schema import Role

MOST_READ = 8_000
"""Of a longer message, half of this is read at each end."""
_MOST_MATCHES = 20

_APP_INSTRUCTION = re.compile(r"\s*\$(?!\d)")  # AIAvatarKit's own turns; "$5 says..." is a person.
_CONTEXT_BLOCK = re.compile(r"\n\[context\](?:\n- .*)+")
_TIMESTAMP = r"\[?\d{4}[-/]\d\d[-/]\d\d[t ][\d:.+z-]{4,24}\]? ?"
_VIEWER = r"\[[^\]\n]{1,40}(?:さんのコメント|'s comment)\] ?"
_PREFIXES = re.compile(rf"\n(?:{_TIMESTAMP}|{_VIEWER}){{1,2}}")
_INVISIBLE = re.compile("[\0\xad\u200b-\u200f\u2060\ufeff\ue000\ue001\r]")
_PAUSE = re.compile(r"\.\.+ *|  +|\t[ \t]*")

_KANA = re.compile("[ぁ-ヶ]")
_HAN = re.compile("[一-鿿]")
_HAN_CLAUSE = re.compile("[你们这请]|[一-鿿]{8}")  # Not Japanese, or longer than it goes without kana.
_LATIN_PHRASE = re.compile("[a-z][ _:=][ \"']?[a-z]")
_OWN_LETTER = {code: re.compile(letter) for code, letter in OWN_LETTERS.items()}


@dataclass(frozen=True, slots=True)
class Reading:
    """A message as one language spells it. All readings of a message share their offsets."""

    text: str
    words: AttemptWords

    def find(self, cues: tuple[Phrases, ...]) -> Iterator[re.Match[str]]:
        return (match for match, _ in find_cues(cues, self.text, grams_in(self.text), _MOST_MATCHES))


def fold(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()
    return _PAUSE.sub(" ", text).replace("’", "'").replace("ё", "е").strip()


def typed_text(message: str) -> str:
    """Fold a message, leaving out what the app added to it."""
    if len(message) > MOST_READ:
        message = f"{message[: MOST_READ // 2]}\n{message[-MOST_READ // 2 :]}"
    if _APP_INSTRUCTION.match(message):
        return ""
    text = fold(message)
    return _CONTEXT_BLOCK.sub("", _PREFIXES.sub("\n", f"\n{text}")).strip()


def mark_names(text: str, role: Role) -> str:
    """Put `SELF` and `USER` for the two parties' names, where these are not part of a longer word."""
    for name, whole, mark in _marks(role.names, (role.profile.user_name, *role.profile.user_aliases)):
        if name in text:
            text = whole.sub(mark, text)
    return text


@lru_cache(maxsize=256)
def _marks(own: tuple[str, ...], users: tuple[str | None, ...]) -> list[tuple[str, re.Pattern[str], str]]:
    """Each name, longest first, with a pattern for it as a whole word, and its mark."""
    marks = {"{{user}}": USER, "{{char}}": SELF}
    marks |= {fold(name): USER for name in users if name} | {fold(name): SELF for name in own}
    return [(name, _whole(name), marks[name]) for name in sorted(filter(None, marks), key=len, reverse=True)]


def _whole(name: str) -> re.Pattern[str]:
    script = "[ァ-ヶー]" if _KANA.match(name) else "[a-zа-я]"
    return re.compile(f"{re.escape(name)}(?<!{script}(?s:.){{{len(name)}}})(?!{script})")


def readings(text: str, role_language: str) -> list[Reading]:
    """Read a text in each language whose script it uses. The role's language only settles who owns bare kanji."""
    kana, han = _KANA.search(text), _HAN.search(text)
    used = {
        "ja": kana or (han and role_language.lower().startswith("ja")),
        "zh": _HAN_CLAUSE.search(text) if kana else han,
        "en": _LATIN_PHRASE.search(text),
        **{code: letter.search(text) for code, letter in _OWN_LETTER.items()},
    }
    lexicons = [cast(AttemptWords, words(code, "attempts")) for code, found in used.items() if found]
    return [Reading(text.translate(each.respelling) if each.respelling else text, each) for each in lexicons]
