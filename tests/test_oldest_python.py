"""Debian 12 has Python 3.11.2, where two things go wrong that work in any later 3.11."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for package in ("proxy", "monitors", "rolepacks")
    for path in (ROOT / package).rglob("*.py")
}


def test_no_group_is_possessive():
    """There, `(?:ab?c)*+` keeps what a failed last round took. Write `(?>(?:ab?c)*)`."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+\d*,\d*\}+)\+")
    assert [name for name, text in SOURCES.items() if possessive.search(text)] == []


def test_nothing_is_raised_from_except_star():
    """There, it comes out in a group again, and the user gets a traceback."""

    def raises(text):
        tries = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.TryStar))
        handlers = (handler for each in tries for handler in each.handlers)
        return any(isinstance(node, ast.Raise) for handler in handlers for node in ast.walk(handler))

    assert [name for name, text in SOURCES.items() if "except*" in text and raises(text)] == []
