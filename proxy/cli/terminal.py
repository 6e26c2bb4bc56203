"""Writes to the terminal, where chat text must stay text."""

import json
import sys

from rich.console import Console
from rich.text import Text

from proxy.logs import escape_controls

output = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
errors = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def plain(text: str, style: str = "") -> Text:
    """Text from outside, with escapes and direction overrides spelt out rather than obeyed."""
    return Text(escape_controls(text), style=style)


def print_json(value: object) -> None:
    """One line of JSON, in ASCII so that it means the same through a pipe of any encoding."""
    sys.stdout.write(json.dumps(value) + "\n")
