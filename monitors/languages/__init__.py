"""Each language's words: a folder for each, holding a module for each topic."""

from functools import lru_cache
from importlib import import_module

OWN_LETTERS = {"ru": "[а-я]"}
"""The languages that a text is read in when it holds their letters, given in lower case. A new language goes here."""

CODES = ("ja", "en", "zh", *OWN_LETTERS)  # The first three share letters, so each reader tells them apart as it needs.


@lru_cache(maxsize=64)
def code_of(language: str) -> str:
    """`ja-JP` and `JA` are both `ja`."""
    return language.lower().replace("_", "-").partition("-")[0]


@lru_cache(maxsize=256)
def words(language: str, topic: str) -> object | None:
    """Return a language's `WORDS` on a topic, or None if we lack the language.

    Imported on first use, so that nobody pays for compiling patterns of languages that they do not speak.
    """
    code = code_of(language)
    return import_module(f"{__name__}.{code}.{topic}").WORDS if code in CODES else None
