"""Cuts a prompt into fields and sentences, each with the headings that it stands under.

Markdown, bracketed headings, indented keys, tags, JSON, W++ and tables all come out in this one form, so that nothing
later needs to know how a prompt was laid out.
"""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from monitors.languages.persona import vocabulary

MAX_PROMPT_READ = 400_000
SENTENCE_END = r"[。！？\n]|[.!?](?<!\b[DM]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!Prof\.)(?=\s|$)"
_LONGEST_LINE = 2000
_LONGEST_SENTENCE = 300
_DEEPEST = 12
_LINES_KEPT = 4096  # From one request to the next few lines of a prompt change, so each is parsed once.


class Entry(NamedTuple):
    """A field such as `Name: Wren`, or a sentence, whose key is empty."""

    key: str
    text: str
    headings: tuple[str, ...]  # Outermost first.
    starts: Literal["paragraph", "line", "sentence"]  # The largest of these that begins with it.

    @property
    def quote(self) -> str:
        return f"{self.key}: {self.text}" if self.key else self.text


class _Token(NamedTuple):
    kind: Literal["heading", "open", "close", "entry"]
    key: str = ""
    text: str = ""
    level: int = 0  # Of a heading. It ends every open one of its own level or deeper.


class _Line(NamedTuple):
    indent: int
    bulleted: bool
    tokens: tuple[_Token, ...]


class _Section(NamedTuple):
    title: str
    level: int
    is_memory: bool
    first_line: _Line | None = None


_ENCLOSED, _BRACKETED, _LABELLED = 0, 7, 8  # Markdown's levels lie between. A label's indent is added to its level.

_BULLET = re.compile(r"\s*(?:>\s*)*(?P<bullet>[-+・•●○◦‣]\s*|\*(?!\*)\s*|\d{1,2}(?:\.(?!\d)|[)）、．])\s*|[①-⑳]\s*)?")
_MARKDOWN = re.compile(r"(#{1,6})\s*(.*?)[\s#:：]*")
_BRACKETS = re.compile(
    r"[■◆◇▼▽□★☆◎]+\s*([^:：。]{1,40}?)[:：]?|[【\[＜《〈<]([^/:：()\[\]【】][^()\[\]【】]{0,39}?)[】\]＞》〉>][:：]?"
    r"|[=\-―─━]{2,} ?(\w.{0,39}?) ?[=\-―─━]{2,}"
)
_CAPITALS = re.compile(r"(?!YOU ARE|NEVER|ALWAYS|DO NOT|NO )[A-Z]{3,}(?: [A-Z&]+){0,3}")
_RULER = re.compile(r"[-=_*~`―─━|:\s]{3,}\w{0,5}")
_LABEL = re.compile(r"([^:：。、,「」]{1,40}?)\s*[:：]\s*[|>]?-?")
_KEY = r"[^\s:：=＝。、,「」\"\[\]【】/／|｜][^:：=＝。、,「」\"\[\]【】/／|｜]{0,31}?"
_FIELD = re.compile(
    rf"[\[{{■◆◇▼★]?\s*(?:({_KEY})\s*(?:[:：](?!//|\d\d)|[=＝→⇒]|…(?=[^…]))|[【\[]([^【】\[\]]{{1,16}})(?:】|\](?=[:：\s]))[:：]?)\s*(.+)"
)
_NEXT_FIELD = re.compile(
    r"(?:\s?[/／|｜;；、,，]\s?|　|(?<=[^\x00-\x7f]) )(?=[^\s:：/／|｜;；、,，]{1,16}[:：=](?!//|\d\d))|"
    r"(?<=[^\s:：])\s?(?=【)"
)
_CALL = re.compile(r"([A-Za-zА-яぁ-ヿ一-鿿][\w' ]{0,30})\(\s*(\"[^()]{0,600})\)")  # W++
_TAG = re.compile(r"<(/?)([^\W\d][\w\-: ]{0,40}?)((?:\s+[\w-]+=\"[^\"]{0,80}\"){0,6})\s*>")
_STRING = r'"((?>(?:[^"\\]|\\.)*))"'
_JSON = re.compile(
    rf"{_STRING}\s*:\s*(?:(?P<list>\[[^\[\]{{}}]*\])|(?P<opens>[{{\[])|{_STRING}|(?P<bare>[\w.]+))"
    rf"|{_STRING}|(?P<brace>[{{\[])|(?P<closes>[}}\]])"
)
_IS_JSON = re.compile(r'[\s{\[]*"[^"]{1,40}"\s*:|[\s{}\[\],]+$')
_ESCAPES = re.compile(r'(?:\\u[\da-fA-F]{4}|\\["n])+')
_SENTENCE = re.compile(
    r"(?:「[^「」]{0,80}」|“[^“”]{0,80}”|\"[^\"]{0,80}\"|（[^（）]{0,40}）|.)+?(?:" + SENTENCE_END + r"|$)"
)


def outline(text: str) -> Iterator[Entry]:
    """Memories, lore and chat logs are left out, where a heading or a tag marks them as such."""
    sections: list[_Section] = []
    headings: tuple[str, ...] = ()
    starts: Literal["paragraph", "line", "sentence"] = "paragraph"
    in_memory = False
    for written in _lines(text[:MAX_PROMPT_READ]):
        if in_memory and len(written) > 80 and written[0].isalnum() and not vocabulary().casts_you.match(written):
            written = "."  # Only its place matters, and a memory is new on every turn.
        line = _parse(written)
        depth = len(sections)
        if sections:
            _end_sections(sections, line, written)
        changed = len(sections) != depth
        starts = "line" if line.tokens and starts != "paragraph" else "paragraph"
        for token in line.tokens:
            if token.kind != "entry":
                _enter(sections, token)
                changed = True
                continue
            if changed:
                headings, in_memory = _titles(sections), any(section.is_memory for section in sections)
                starts, changed = "paragraph", False
            if not in_memory:
                yield Entry(token.key, token.text, headings, starts)
                starts = "sentence"
        if changed:
            headings, in_memory = _titles(sections), any(section.is_memory for section in sections)
            starts = "paragraph"


def _titles(sections: list[_Section]) -> tuple[str, ...]:
    return tuple(section.title for section in sections if section.title)


def _enter(sections: list[_Section], token: _Token) -> None:
    if token.kind == "close":
        enclosed = [at for at, each in enumerate(sections) if each.level == _ENCLOSED and token.key in ("", each.title)]
        del sections[enclosed[-1] if enclosed else len(sections) :]
        return
    while token.kind == "heading" and sections and sections[-1].level >= token.level:
        sections.pop()
    if len(sections) < _DEEPEST:
        sections.append(_Section(token.key, token.level, _is_memory(token.key)))


def _end_sections(sections: list[_Section], line: _Line, written: str) -> None:
    """What a label heads ends with its paragraph, its list or its indent. Lore ends where the character is cast."""
    while sections and (last := sections[-1]).level >= _LABELLED:
        first, indent = last.first_line, last.level - _LABELLED
        if first is None:
            sections[-1] = last._replace(first_line=line if line.tokens else None)
            break
        if first.indent > indent:
            goes_on = line.indent > indent or not line.tokens
        else:
            goes_on = bool(line.tokens) and (line.bulleted or line.indent > indent or not first.bulleted)
        if goes_on:
            break
        sections.pop()
    if sections and sections[-1].is_memory and sections[-1].level and vocabulary().casts_you.match(written):
        sections.pop()


@lru_cache(1024)
def _is_memory(title: str) -> bool:
    return vocabulary().memory.search(title.replace("_", " ")) is not None


def _lines(text: str) -> Iterator[str]:
    for line in text.splitlines():
        start = 0
        while len(line) - start > _LONGEST_LINE:
            limit = start + _LONGEST_LINE
            end = max(line.rfind(mark, start, limit) for mark in ("。", ". ", '",')) + 1 or limit
            yield line[start:end]
            start = end
        yield line[start:]


@lru_cache(_LINES_KEPT)
def _parse(line: str) -> _Line:
    indent = len(line) - len(line.lstrip())
    if not line.strip() or _RULER.fullmatch(line):
        return _Line(indent, False, ())
    if "\\" in line and not _IS_JSON.match(line):
        line = _unescaped(line)
    bullet = _BULLET.match(line)
    assert bullet
    body = line[bullet.end() :].strip()
    return _Line(indent, bool(bullet["bullet"]), tuple(_tokens(body, indent + bool(bullet["bullet"]))))


def _tokens(body: str, indent: int) -> Iterator[_Token]:
    if _IS_JSON.match(body):
        yield from _json_tokens(body)
    elif "<" in body and (tags := _structural_tags(body)):
        position = 0
        for tag in tags:
            yield from _entries(body[position : tag.start()])
            yield _Token("close" if tag[1] else "open", tag[2])
            yield from (_Token("entry", *pair) for pair in re.findall(r'(name)="([^"]+)"', tag[3]))
            position = tag.end()
        yield from _entries(body[position:])
    elif '("' in body and (calls := _CALL.findall(body)) and not re.search(r"\w\.", _CALL.sub("", body)):
        for key, value in calls:
            yield from _field(key.strip(), value)
    elif body.startswith("|") and len(cells := [cell.strip(" *") for cell in body.strip("|").split("|")]) > 1:
        yield from _field(cells[0], "、".join(cells[1:]))
    else:
        yield from _prose_tokens(body, indent)


def _structural_tags(body: str) -> list[re.Match[str]]:
    """A tag in the middle of a sentence is only mentioned."""
    return list(_TAG.finditer(body)) if body.startswith("<") or re.search(r"</[^<>]{1,40}>$", body) else []


def _prose_tokens(body: str, indent: int) -> Iterator[_Token]:
    bold = body.startswith("**") and body.rstrip(":：").endswith("**") and body.count("**") == 2
    body = body.replace("**", "").replace("`", '"')
    if markdown := _MARKDOWN.fullmatch(body):
        # Some authors start every line with #, and some put a field in the title.
        title = markdown[2].strip("【】")
        if len(title) <= 40 and not title.endswith(("。", ".")) and not vocabulary().casts_you.match(title):
            yield _Token("heading", title, level=len(markdown[1]))
            yield from (each for each in _entries(title) if each.key)
        else:
            yield from _entries(title)
    elif bracketed := _BRACKETS.fullmatch(body):
        title = bracketed[bracketed.lastindex or 0]
        is_sentence = title.endswith((".", "。"))
        yield from _entries(title) if is_sentence else [_Token("heading", title, level=_BRACKETED)]
    elif _CAPITALS.fullmatch(body):
        yield _Token("heading", body, level=_BRACKETED)
    elif bold and len(body) <= 40 and not body.endswith(("。", ".")):
        yield _Token("heading", body.rstrip(":："), level=_LABELLED + indent)
    else:
        before, stop, last = body.rpartition("。")
        if label := _LABEL.fullmatch(last):
            yield from _entries(before + stop)
            yield _Token("heading", label[1], level=_LABELLED + indent)
        else:
            yield from _entries(body)


def _json_tokens(body: str) -> Iterator[_Token]:
    for part in _JSON.finditer(body):
        key = _unescaped(part[1] or "")
        if part["opens"] or part["brace"]:
            yield _Token("open", key)
        elif part["closes"]:
            yield _Token("close")
        elif key:
            yield from _field(key, _unescaped(part["list"] or part[4] or part["bare"] or ""))
        else:
            yield from _entries(_unescaped(part[6] or ""))


def _unescaped(text: str) -> str:
    return _ESCAPES.sub(lambda run: json.loads(f'"{run[0]}"').encode(errors="replace").decode(), text)


def _entries(text: str) -> Iterator[_Token]:
    """A line may hold several sentences, and each of those several fields."""
    for sentence in _sentences(text):
        for piece in _NEXT_FIELD.split(sentence) if _FIELD.match(sentence) else [sentence]:
            if not (field := _FIELD.fullmatch(piece)):
                yield _Token("entry", "", piece)
            elif _is_memory(key := field[1] or field[2]):
                return
            else:
                yield _Token("entry", key.strip(" '*"), field[3])


def _field(key: str, value: str) -> Iterator[_Token]:
    for number, sentence in enumerate(() if _is_memory(key) else _sentences(value)):
        yield _Token("entry", "" if number else key, sentence)


def _sentences(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        for sentence in _SENTENCE.findall(line):
            if words := sentence.strip().rstrip("。.")[:_LONGEST_SENTENCE]:
                yield words
