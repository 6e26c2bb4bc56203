"""Takes a model's reasoning off its answer."""

import re

_REASONING = re.compile(r"\A.*</(?:think|thinking)>|\A\s*<(?:think|thinking)>.*", re.DOTALL | re.IGNORECASE)


def without_reasoning(text: str) -> str:
    """What one model may be shown of another's answer."""
    return _REASONING.sub("", text).strip()
