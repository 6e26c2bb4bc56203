"""Finds the sentences that our source can say, so that a new one cannot go without its Japanese."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def texts_given_to(place, *functions, value):
    """The sentences in calls of `functions`, or in a `yield`, with `value` in place of each value."""
    files = [ROOT / place] if place.endswith(".py") else (ROOT / place).rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    texts = (_text(given, value) for node in nodes for given in _given(node, functions))
    return [text for text in texts if " " in text]


def _given(node, functions):
    if isinstance(node, ast.Yield) and "yield" in functions:
        return [node.value]
    return node.args if isinstance(node, ast.Call) and getattr(node.func, "id", "") in functions else []


def _text(node, value):
    if isinstance(node, ast.JoinedStr):
        return "".join(_text(part, value) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        return value
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
