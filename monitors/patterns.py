"""Patterns that users write, held to a bounded cost."""

import re

import regex

TIMEOUT_SECONDS = 0.02
"""For each search. A sane pattern takes microseconds, and a runaway one must not starve the monitor."""

MAX_LENGTH = 10_000
MAX_EXPANDED = 20_000

_TOKEN = re.compile(
    r"\\.|\[\^?\]?(?>(?:\\.|[^\]\\])*)\]|\{\s*(?P<least>\d+)\s*(?:,[\d\s]*)?\}\+?|(?P<plus>\+\+?)|[*?]\+?|.", re.DOTALL
)
# Comments and POSIX classes can hold brackets that `_TOKEN` would misread, and a repeat reaches back over flags
# and over `{e<=0}`.
_OPAQUE = re.compile(r"\(\?#|\(\?[a-zA-Z\d-]*(?:x|f|V1|\)[{+])|\[:[^\[\]]*:\]|\{[^{}]*<")
_BLANK = r"\s|#[^\n]*+"  # In a verbose pattern, even between the digits of a count.
_COUNT = rf"\{{((?>(?:\d|{_BLANK})+))"
_ANY_COUNT = re.compile(rf"(?<![)}}])(?={_COUNT})")
_GROUP_REPEAT = re.compile(rf"[)}}](?=(?>(?:{_BLANK})*)(?:{_COUNT}|\+))")
_FULL_CASE = re.compile(r"\(\?[a-zA-Z\d-]*(?:f|V1)")
_FOLDINGS = 200  # What a class may grow to, once ß stands for ss.
_MEMBERS_A_STEP = 50  # Of a class, which cost as much as one step of a pattern.


def compile_pattern(text: str, ignore_case: bool = False) -> regex.Pattern[str]:
    """Raise `ValueError` if the pattern is wrong or too big. Search with `timeout=TIMEOUT_SECONDS`."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a pattern is longer than {MAX_LENGTH:,} characters. Split it into several.")
    if _expanded_size(text) > MAX_EXPANDED:
        raise ValueError(f"pattern {text!r} repeats too much. Lower the counts in braces, or nest fewer repeats.")
    try:
        return regex.compile(text, regex.IGNORECASE if ignore_case else 0)
    except (regex.error, RecursionError, OverflowError, KeyError, ValueError) as error:
        raise ValueError(f"pattern {text!r} is not a valid regular expression: {error}.") from error


def _expanded_size(text: str) -> int:
    """Compiling has no timeout, and makes one copy more of what is repeated than its least count: estimate how far."""
    if _OPAQUE.search(text):
        return _size_if_all_groups_nest(text)
    groups, last = [0], 0
    for token in _TOKEN.finditer(text):
        if token["least"] or token["plus"]:
            extra = last * _count(token["least"] or "1")
            groups[-1] += extra
            last += extra
        elif token[0] == "(":
            groups.append(0)
        else:
            last = groups.pop() if token[0] == ")" and len(groups) > 1 else 1 + len(token[0]) // _MEMBERS_A_STEP
            groups[-1] += last
    return sum(groups)


def _size_if_all_groups_nest(text: str) -> int:
    size = len(text) + (_FOLDINGS * text.count("[") if _FULL_CASE.search(text) else 0)
    size *= 1 + max(map(_count, _ANY_COUNT.findall(text)), default=0)  # Only a group can hold a second repeat.
    for least in _GROUP_REPEAT.findall(text):
        size *= 1 + _count(least or "1")
    return size


def _count(digits: str) -> int:
    return int(re.sub(_BLANK, "", digits).lstrip("0")[:9] or 0)
