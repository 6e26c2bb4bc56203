"""Patterns that users write, held to a bounded cost."""

import re

import regex

TIMEOUT_SECONDS = 0.02
"""For each search. A sane pattern takes microseconds, and a runaway one must not starve the monitor."""

MAX_LENGTH = 10_000
MAX_EXPANDED = 20_000

_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{\s*(?P<least>\d+)\s*(?:,[\d\s]*)?\}|.", re.DOTALL)
_LEAST = re.compile(r"\{\s*(\d+)")
# Comments and POSIX classes can hold brackets that `_TOKEN` would misread.
_OPAQUE = re.compile(r"\(\?#|\(\?[a-zA-Z\d-]*(?:x|V1)|\[:")


def compile_pattern(text: str, ignore_case: bool = False) -> regex.Pattern[str]:
    """Raise `ValueError` if the pattern is wrong or too big. Search with `timeout=TIMEOUT_SECONDS`."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a pattern is longer than {MAX_LENGTH:,} characters. Split it into several.")
    if _expanded_size(text) > MAX_EXPANDED:
        raise ValueError(f"pattern {text!r} repeats too much. Lower the counts in braces, or use + or *.")
    try:
        return regex.compile(text, regex.IGNORECASE if ignore_case else 0)
    except (regex.error, RecursionError, OverflowError, KeyError, ValueError) as error:
        raise ValueError(f"pattern {text!r} is not a valid regular expression: {error}.") from error


def _expanded_size(text: str) -> int:
    """Compiling has no timeout, and unrolls each repeat's least count: estimate how far."""
    if _OPAQUE.search(text):
        size = len(text)
        for least in _LEAST.findall(text):
            size *= max(1, int(least[:9]))
        return size
    groups, last = [0], 0
    for token in _TOKEN.finditer(text):
        if token["least"]:
            extra = last * max(0, int(token["least"][:9]) - 1)
            groups[-1] += extra
            last += extra
        elif token[0] == "(":
            groups.append(0)
        else:
            last = groups.pop() if token[0] == ")" and len(groups) > 1 else 1
            groups[-1] += last
    return sum(groups)
