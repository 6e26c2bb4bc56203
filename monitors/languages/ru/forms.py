"""Russian pronouns, dialogue and register."""

import re

from monitors.languages.forms import Forms, Pronouns

_PRONOUNS = Pronouns(
    words=(("я", "меня", "мне", "мной", "мною"),),
    used=lambda word: rf"(?<![\w-])(?i:{re.escape(word)})\b",
)

WORDS = Forms(pronouns=_PRONOUNS)
