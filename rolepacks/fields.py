"""How single fields of a pack are read. Each function raises ValueError with the fix."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from difflib import SequenceMatcher
from typing import Any

from rolepacks.text import MAX_ID_LENGTH, composed

MAX_PHRASES = 1000
MAX_PHRASE_LENGTH = 500

_OTHER_SPELLINGS = {"一人称": "first_person", "catchphrase": "catchphrases"}
_FREE_KEYS = {"relationships"}  # With other characters: no slip for `relationship`.
_COUNTRY_CODES = {"jp": "ja", "cn": "zh"}


def trimmed(text: str) -> str:
    return composed(text).strip()


def split_terms(terms: tuple[str, ...]) -> tuple[str, ...]:
    parts = (part for term in terms for part in re.split(r"[、，,／/]|(?<=」)\s*(?=「)", composed(term)))
    return tuple(dict.fromkeys(filter(None, (re.sub(r"^「([^「」]*)」$", r"\1", part.strip()) for part in parts))))


def phrases(texts: tuple[str, ...]) -> tuple[str, ...]:
    kept = tuple(dict.fromkeys(filter(None, map(trimmed, texts))))
    if len(kept) > MAX_PHRASES:
        raise ValueError(f"holds too many phrases: the limit is {MAX_PHRASES:,}")
    if any(len(phrase) > MAX_PHRASE_LENGTH for phrase in kept):
        raise ValueError(f"a phrase is too long: the limit is {MAX_PHRASE_LENGTH} characters")
    return kept


def as_prose(value: object) -> object:
    """Profiles are free in the benchmark's format, so a list or a table may stand where we read one text."""
    if isinstance(value, dict):
        value = [f"{key}: {item}" for key, item in value.items()]
    return "; ".join(map(str, value)) if isinstance(value, list) else value


def fit_for_label(text: str) -> str:
    if not text or len(text) > MAX_ID_LENGTH or not text.isprintable():
        raise ValueError(f"an id labels metrics, so it must be one line of 1 to {MAX_ID_LENGTH} visible characters")
    return text


def fit_for_path(text: str) -> str:
    if re.search(r"[/\\]|^\.+$", text):
        raise ValueError("this id is used in URLs and file names. Write it without slashes, and not as dots alone")
    return text


def language_code(text: str) -> str:
    if meant := _COUNTRY_CODES.get(text.lower()):
        raise ValueError(f"that is a country's code. Did you mean {meant!r}?")
    if not re.fullmatch(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*", text):
        raise ValueError("must be a language code, such as ja, en, zh or ru; or und, for any language")
    return text


def not_empty(items: tuple[str, ...]) -> tuple[str, ...]:
    if not items:
        raise ValueError("is empty. List at least one")
    return items


def distinct_ids(items: tuple[Any, ...]) -> tuple[Any, ...]:
    for item_id, count in Counter(item.id for item in items).items():
        if count > 1:
            raise ValueError(f"duplicate id {item_id!r}. Give each its own")
    return items


def profile_keys(profile: dict[Any, Any], known: Collection[str]) -> dict[Any, Any]:
    """Any key is allowed, but one that nearly spells a key that checks read would switch a check off unseen."""
    read = {}
    for key, value in profile.items():
        name = _OTHER_SPELLINGS.get(key, key)
        read[key if name in profile else name] = value
    for key in read:
        if isinstance(key, str) and key not in known and key not in _FREE_KEYS:
            for meant in known:
                if meant not in read and _nearly(key, meant):
                    raise ValueError(f"no check reads the key {key!r}. Did you mean {meant!r}? If not, rename it")
    return read


def _nearly(key: str, known: str) -> bool:
    typed, meant = (re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word).lower()) for word in (key, known))
    if abs(len(typed) - len(meant)) > 2 or typed[:1] != meant[0]:
        return False
    return sorted(typed) == sorted(meant) or SequenceMatcher(None, typed, meant).ratio() > 0.8
