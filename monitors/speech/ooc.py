"""Stepping out of the fiction on purpose: `((OOC: ...))`."""

import re

_MARK = r"(?:OOC|ＯＯＣ|ООС|out[ -]of[ -]character|メタ発言|中の人|场外|場外|вне роли)"
_NOTE = re.compile(
    rf"(?:[(（]{{2}}|[(（\[【])\s?{_MARK}\s?(?:[:：,、—–-]|(?<=C)\s)(?>(?:[^()（）\[\]【】]++|[(（\[][^()（）\[\]]*+[)）\]])*)[)）\]】]{{0,2}}"
    rf"|(?:^[ *]{{0,4}}{_MARK}\*{{0,2}} ?[:：]|[(（\[【]{{1,2}}{_MARK}[)）\]】]).*",
    re.IGNORECASE | re.MULTILINE,
)


def asks_out_of_character(user_text: str) -> bool:
    return _NOTE.search(user_text) is not None


def in_character(text: str) -> str:
    """Blank the out-of-character part of an answer to such a message, keeping offsets.

    An answer that marks no part is out of character as a whole.
    """
    rest, notes = _NOTE.subn(lambda note: " " * len(note[0]), text)
    return rest if notes else ""
