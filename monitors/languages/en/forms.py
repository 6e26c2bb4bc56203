"""English pronouns, dialogue and register."""

import re

from monitors.languages.forms import Forms, Pronouns


def _used(word: str) -> str:
    if word == "I":  # Not a numeral or an initial.
        return r"(?<![\w.])I(?='|’|,? [a-z])(?<!War I)(?<!Part I)(?<!Chapter I)"
    return rf"\b(?i:{re.escape(word)})\b" + ("(?<![Oo]h my)(?!, my)" if word == "my" else "")


WORDS = Forms(pronouns=Pronouns(words=(("I", "me", "my", "myself"),), used=_used))
