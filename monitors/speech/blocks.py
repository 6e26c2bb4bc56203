"""Splits shown text by its punctuation alone: labels, quotes, asides and what lies between."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

Shape = Literal["plain", "break", "quote", "aside", "code", "user_turn", "own_turn"]


class Block(NamedTuple):
    shape: Shape
    start: int
    end: int


# Every repeat is possessive and stops at the next opening mark, which keeps the scan linear.
_CLOSED_QUOTE = r"""
    「(?>(?:[^「」]++|「[^「」]*+」)*)」 | 『[^『』]*+』 | “[^“”]*+” | «[^«»]*+» | „[^„“”]*+[“”] | 〝[^〝〟]*+〟
  | (?<![\dA-Za-z])"[^"\n]*+"
"""
_OPENER = re.compile(r'[\n`—–「『“«„〝"(（*\[\#ua]')  # Far quicker to look for than a block.
_BLOCK = re.compile(
    rf"""(?={_OPENER.pattern})(?:
        (?P<break>\n\s*+)
      | (?P<code>```(?>(?:[^`]++|`(?!``))*)(?:```)? | `[^`\n]++`)
      | (?P<user_turn>\[INST\] | \#{{2,3}}\ ?(?:指示|入力|Instruction|Input)[:：] | ^user$)
      | (?P<own_turn>\[/INST\] | \#{{2,3}}\ ?(?:応答|Response)[:：] | ^assistant$)
      | (?P<quote>{_CLOSED_QUOTE} | 「[^「」]*+\Z | [「“«][^\n]*+ | (?<!\S)"[^"\n]*+$
                | ^[—–]\ (?=[А-ЯЁ])[^—–\n]++)  # Russian sets dialogue off with a dash.
      | (?P<aside>[(（](?>(?:[^()（）]++|[(（][^()（）]*+[)）])*)[)）] | ^[(（][^()（）\n]*+$
                | (?<![*\d])\*(?![\s*])[^*]++(?<!\s)(?:\*(?!\*)|\Z))
    )""",
    re.VERBOSE | re.MULTILINE,
)
_OPENS_WITH_QUOTE = re.compile(r"[(（]\s{0,3}[「“]")
_LABEL = re.compile(
    r"""[ \t　>#*_]{0,6}+[(（【\[<]?
    (?P<name>[^\s:：「」『』"“（）()*【】\[\]<>。、，,!?！？…][^\n:：「」『』"“（）()*【】\[\]<>。、，,!?！？…]{0,31}+)
    [)）】\]>]?\*{0,2}[ 　]?(?:[(（][^()（）\n]{0,60}+[)）][ 　]?)?
    (?:(?P<colon>[:：])(?!//|\d\d)(?:\*\*)?[ 　]*+|(?=[「『])|(?<=[】）)])(?![はがのをにも][^ぁ-ん])(?=\S))""",
    re.VERBOSE,
)


def label_at(text: str, position: int) -> re.Match[str] | None:
    """Match what may be a speaker's label: `Name: `, `Name「`, `**Name** (softly):` and the like."""
    return _LABEL.match(text, position)


def split(text: str, position: int, end: int) -> Iterator[Block]:
    """Cover a range of `text` with blocks. Quotes and asides may span lines and hold others."""
    opener = _OPENER.search(text, position, end)
    for match in _BLOCK.finditer(text, opener.start(), end) if opener else ():
        start, stop = match.span()
        if start > position:
            yield Block("plain", position, start)
        if match.lastgroup == "aside" and _OPENS_WITH_QUOTE.match(text, start) and text[stop - 1] in ")）":
            # Some models wrap their whole line in parentheses.
            yield Block("break", start, start + 1)
            yield from split(text, start + 1, stop - 1)
            yield Block("break", stop - 1, stop)
        else:
            yield Block(cast(Shape, match.lastgroup), start, stop)
        position = stop
    if position < end:
        yield Block("plain", position, end)
