"""Writes to the terminal, where chat text must stay text."""

import json
import re
import sys

from rich.console import Console
from rich.text import Text

output = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
errors = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Text from outside, with escapes and direction overrides spelt out rather than obeyed."""
    return Text(_CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text), style=style)


def print_json(value: object) -> None:
    """One line of JSON, in ASCII so that it means the same through a pipe of any encoding."""
    sys.stdout.write(json.dumps(value) + "\n")
