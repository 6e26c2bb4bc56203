"""Cuts a passage into the windows of tokens that the model reads, in training as in use."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

from monitors.findings import Span
from monitors.tags import Part, Passage
from proxy.local_model.heads import PARTS

# How many characters are read from the start and from the end.
CHARACTERS_READ: dict[Part, tuple[int, int]] = {"user": (400, 400), "reply": (1000, 500), "prompt": (3000, 0)}
WINDOW_TOKENS = 160
CONTEXT_TOKENS = 64
MARKS = 3  # No name, the character's, or the user's.

_START, _END, _UNKNOWN = 0, 2, 3  # The base model's ids. Its others are SentencePiece's plus one.
_LEAST_PROMPT_TOKENS = 48
_CLOSERS = '」』）)”"»*'
_SENTENCE = re.compile(rf"\S.*?(?:[。！？♪]++[{_CLOSERS}]*+|[.!?]++[{_CLOSERS}]*+(?!\S)|$)", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")


Inputs = tuple[tuple[int, int, int], ...]


class Token(NamedTuple):
    id: int
    mark: int
    span: Span


@dataclass(frozen=True, slots=True)
class Window:
    part: Part
    sentences: tuple[tuple[Token, ...], ...]
    context: tuple[Token, ...] = ()

    @property
    def start(self) -> int:
        """Where its own tokens begin among the inputs."""
        return len(self.context) + 2 if self.part == "reply" else 1

    def inputs(self) -> Inputs:
        """Each token's id, part and mark. A reply follows its context, which cannot see it."""
        part, user = PARTS.index(self.part), PARTS.index("user")
        own = [(token.id, part, token.mark) for sentence in self.sentences for token in sentence]
        if self.part != "reply":
            return (_START, part, 0), *own, (_END, part, 0)
        context = [(token.id, user, token.mark) for token in self.context]
        return (_START, user, 0), *context, (_END, user, 0), *own, (_END, part, 0)


class Tokenizer:
    def __init__(self, path: Path) -> None:
        self._pieces = SentencePieceProcessor(model_proto=path.read_bytes())

    def windows(self, passage: Passage) -> Iterator[Window]:
        context = self._tokens(passage.context[-CHARACTERS_READ["user"][1] :], 0, passage)[-CONTEXT_TOKENS:]
        first, last = CHARACTERS_READ[passage.part]
        length = len(passage.text)
        for start, end in [(0, length)] if length <= first + last else [(0, first), (length - last, length)]:
            text = passage.text[start:end]
            sentences = _sentences(self._tokens(text, start, passage), text, start)
            for packed in _packed(sentences, passage):
                yield Window(passage.part, packed, tuple(context))

    def _tokens(self, text: str, offset: int, passage: Passage) -> list[Token]:
        marks = [0] * len(text)
        for mark, names in enumerate((passage.names, passage.user_names), start=1):
            for match in re.finditer(name_pattern(names), text):
                marks[match.start() : match.end()] = [mark] * len(match[0])
        encoded = self._pieces.encode(_SURROGATE.sub("?", text), out_type="offset_mapping")
        tokens = []
        for piece, (start, end) in zip(encoded["ids"], encoded["offsets"], strict=True):
            start = end - len(text[start:end].lstrip())
            mark = max(marks[start:end], default=0)
            tokens.append(Token(piece + 1 if piece else _UNKNOWN, mark, (offset + start, offset + end)))
        return tokens


def name_pattern(names: Sequence[str]) -> str:
    """Matches the names, and their given and family parts."""
    forms = {*names, *(part for name in names for part in re.split("[ 　・＝=]", name) if len(part) > 1)}
    forms |= {part for name in names if re.fullmatch("[一-鿿々]{4,5}", name) for part in (name[:2], name[2:])}
    choices = "|".join(map(re.escape, sorted(filter(None, forms), key=lambda form: (-len(form), form))))
    return f"(?<![A-Za-zА-я])(?:{choices})(?![A-Za-z])" if choices else "(?!)"


def _sentences(tokens: list[Token], text: str, offset: int) -> Iterator[tuple[Token, ...]]:
    position = 0
    for sentence in _SENTENCE.finditer(text):
        first = position
        while position < len(tokens) and tokens[position].span[0] < offset + sentence.end():
            position += 1
        for start in range(first, position, WINDOW_TOKENS):
            yield tuple(tokens[start : min(position, start + WINDOW_TOKENS)])


def _packed(sentences: Iterator[tuple[Token, ...]], passage: Passage) -> Iterator[tuple[tuple[Token, ...], ...]]:
    packed: list[tuple[Token, ...]] = []
    for sentence in sentences:
        size = sum(map(len, packed))
        # A prompt's own words choose where its windows start, so that an edit leaves the other windows as they were.
        is_boundary = passage.part == "prompt" and size >= _LEAST_PROMPT_TOKENS and _checksum(sentence) % 5 == 0
        if size + len(sentence) > WINDOW_TOKENS or is_boundary:
            yield tuple(packed)
            packed = []
        packed.append(sentence)
    if packed:
        yield tuple(packed)


def _checksum(sentence: tuple[Token, ...]) -> int:
    return zlib.crc32(str([token.id for token in sentence]).encode())
