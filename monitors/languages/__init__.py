"""Each language's words: a folder for each, holding a module for each topic."""

from importlib import import_module

CODES = ("ja", "en", "zh", "ru")


def words(language: str, topic: str) -> object | None:
    """Return a language's `WORDS` on a topic, or None if we lack the language.

    Imported on first use, so that nobody pays for compiling patterns of languages that they do not speak.
    """
    code = language.lower().replace("_", "-").partition("-")[0]
    return import_module(f"{__name__}.{code}.{topic}").WORDS if code in CODES else None
