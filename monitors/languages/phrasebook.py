"""Puts our own English sentences into Japanese at the moment that they are shown.

What is stored, versioned or sent to a judge stays English, so it is the same for every reader, and old records are
translated too.
"""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Literal

Language = Literal["en", "ja"]
"""A language in which we speak to the operator."""

Conversion = Callable[[str], str | None]
"""Gives a value's Japanese, or None if it cannot be that value."""

_VALUE = re.compile(r"\{(\w+)\}")
_LONGEST = 4000  # Characters. No sentence of ours is longer, and matching takes more than linear time.


def reader_language(code: str) -> Language:
    """For a language tag such as `ja-JP`, or a locale such as `ja_JP.UTF-8` or `Japanese_Japan`."""
    return "ja" if re.match(r"(?i)ja(?:panese)?(?![a-z])", code) else "en"


class Phrasebook:
    """In a phrase, `{name}` is a value. It is copied as it is, unless a conversion has that name."""

    def __init__(self, phrases: Mapping[str, str], **conversions: Conversion) -> None:
        self.phrases = phrases
        self._conversions = conversions

    def translate(self, text: str, language: Language = "ja") -> str:
        """Text that is not ours, such as a rule that the user wrote, comes back as it is."""
        if language == "en" or len(text) > _LONGEST:
            return text
        return self._sentences(text) or text

    def _sentences(self, text: str) -> str | None:
        """One phrase, or several in a row."""
        ends = [*(match.end() for match in re.finditer(r"\.(?= )", text)), len(text)]
        translated = {0: ""}  # By where the text that is left starts.
        for end in ends:
            for start in reversed(list(translated)):
                if (phrase := self._phrase(text[start:end])) is not None:
                    translated[end + 1] = translated[start] + phrase
                    break
        return translated.get(len(text) + 1)

    def _phrase(self, text: str) -> str | None:
        for pattern, japanese in self._patterns:
            if match := pattern.fullmatch(text):
                values = {name: self._conversions.get(name, str)(value) for name, value in match.groupdict().items()}
                if None not in values.values():
                    return japanese.format_map(values)
        return None

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str]]:
        """The phrase that says the most in its own words is tried first."""
        ordered = sorted(self.phrases, key=lambda english: -len(_VALUE.sub("", english)))
        return [(_pattern(english), self.phrases[english]) for english in ordered]


def _pattern(english: str) -> re.Pattern[str]:
    parts = _VALUE.split(english)
    pieces = (f"(?P<{part}>.+?)" if index % 2 else re.escape(part) for index, part in enumerate(parts))
    return re.compile("".join(pieces), re.DOTALL)
