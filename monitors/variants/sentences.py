"""Cuts a request's prompt into sentences, without the times, memories and lore that its own wording marks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeVar

from monitors.conversation.fingerprints import digest
from monitors.conversation.layout import Layout, user_in_cast
from monitors.variants import cues

MOST_SENTENCES = 1500
_MOST_CHARACTERS = 200_000
_LONGEST_CACHED = 250
_LONGEST_CACHED_MESSAGE = 20_000
_LONGEST_HEADING = 80
_LONGEST_LIVE_SENTENCE = 100
_PLAIN_HEADING = 9  # The level of one that has no `#`.
USER, TIME = "⟨user⟩", "⟨time⟩"

Kind = Literal["order", "user", "plain"]
Read = TypeVar("Read")

_SENTENCE = re.compile(r"(?:[^。！？!?.]++|[.!?](?!\s|$))+[。！？!?.]*[」』”\"')）]*")
_EXAMPLES = re.compile(r"\[Example Chat\].*?(?=\[Start a new|\Z)", re.DOTALL)
_HEADING = re.compile(r"(#{1,6})\s*(.+)|<([^</>]+)>|[\[【■◆=*-]{1,3}\s*([^\]】]+?)\s*[\]】=*-]+:?|[■◆]\s*(.+)|(.+):")
_LABEL = re.compile(r"[\W_]*([^:\]】>]{1,40}?)\**\s*[:\]】>]\s*\S")
_ITEM = re.compile(r"[-*・•]|\d+[.)]|\[|\(")
_DATE = re.compile(cues.DATE)
_HOUR_OR_DAY = re.compile(cues.HOUR_OR_DAY)
_TIMES = re.compile(rf"{TIME}(?:\W*(?:at\W)?{TIME})+")
_NUMBER = re.compile(r"\d[\d,.]*+(?! ?(?:[歳才岁字文行]|years? old|words?|sentences?|characters|lines?))")
_OPENERS = {"[": "]", "(": ")"}


class Sentence(NamedTuple):
    key: int  # Equal for two that differ only in spacing, width, case, the time or the user's name.
    text: str  # For showing, with the time and the user's name taken out.
    kind: Kind
    message: int = 0  # Which of the request's system messages holds it.


@dataclass(frozen=True)
class _Line:
    text: str
    plain: str
    level: int  # Of a heading, the number of its `#`. 0 for any other line.
    is_added: bool  # A heading or a label says that the app added it.

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Read only when asked for, since a block of memories is long, and new with each request."""
        found = []
        for sentence, is_added in map(_read_sentence, _SENTENCE.findall(self.text)):
            if is_added:
                break  # The app's addition runs to the end of the line.
            found += [sentence] if sentence else []
        return tuple(found)


def _cached_if_short(read: Callable[[str], Read]) -> Callable[[str], Read]:
    """Most of a prompt comes again with the next request. Long texts would make the cache large."""
    cached = lru_cache(4096)(read)
    return lambda text: cached(text) if len(text) <= _LONGEST_CACHED else read(text)


def read_sentences(layout: Layout, persona: str, names: Iterable[str | None]) -> list[Sentence]:
    """`persona` is the prompt, wherever the request has it. `names` are what the user is known to be called."""
    # Apps drop the examples once the chat fills the context.
    texts = [each.text for each in layout.messages if each.role == "system" and not _is_example(each.name)]
    found: dict[int, Sentence] = {}
    hidden = _names_pattern(_user_names(persona, names))
    room = _MOST_CHARACTERS
    for position, text in enumerate(texts or [persona]):
        text = _EXAMPLES.sub("", text[:room])
        room -= len(text)
        for sentence in _read_message(hidden.sub(USER, text) if hidden else text):
            found.setdefault(sentence.key, sentence._replace(message=position) if position else sentence)
    return list(found.values())[:MOST_SENTENCES]


def _is_example(name: str | None) -> bool:
    return name in ("example_user", "example_assistant")


def _user_names(persona: str, known: Iterable[str | None]) -> tuple[str, ...]:
    names = {user_in_cast(persona), *known}
    if stated := cues.USER_NAME.search(unicodedata.normalize("NFKC", persona[:_MOST_CHARACTERS])):
        names.add(stated[1] or stated[2])
    return tuple(sorted(name for name in names if name and name.casefold() != "user"))


@lru_cache(256)
def _names_pattern(names: tuple[str, ...]) -> re.Pattern[str] | None:
    return re.compile("|".join(map(_alone, sorted(names, key=len, reverse=True)))) if names else None


def _alone(name: str) -> str:
    """A pattern for the name where it is no part of a longer word."""
    for letters in ("A-Za-z0-9", "ァ-ヶー", *(["一-鿿"] if len(name) == 1 else [])):
        if re.fullmatch(f"[{letters}]+", name):
            return rf"(?<![{letters}]){name}(?=[様君殿]|[^{letters}]|$)"
    is_hiragana = re.fullmatch("[ぁ-ゖー]+", name)
    return re.escape(name) + (r"(?=さん|ちゃん|くん|です|[はがのをにとへも]|[^ぁ-ゖ]|$)" if is_hiragana else "")


def _read_message(text: str) -> tuple[Sentence, ...]:
    own = tuple(_own_lines([_read_line(line) for line in text.splitlines()]))
    return _read_lines(own) if len(text) <= _LONGEST_CACHED_MESSAGE else _read_lines.__wrapped__(own)


def _own_lines(lines: Sequence[_Line]) -> Iterator[str]:
    position = 0
    while position < len(lines):
        if lines[position].is_added:
            position = _end_of_addition(lines, position)
        else:
            yield lines[position].text
            position += 1


@lru_cache(256)  # A few hundred long personas have more lines than the cache of lines holds.
def _read_lines(lines: tuple[str, ...]) -> tuple[Sentence, ...]:
    return tuple(sentence for line in lines for sentence in _read_line(line).sentences)


def _end_of_addition(lines: Sequence[_Line], start: int) -> int:
    """The first line after the block that opens at `start`. In doubt the block is short: the rest can be learnt."""
    opening = lines[start].plain
    tag = re.match(r"<([^\s>]+)", opening)
    closer = f"</{tag[1]}>" if tag else _OPENERS.get(opening[0], "")
    if closer and closer not in opening:
        closing = (each for each in range(start + 1, len(lines)) if _closes(lines[each].plain, closer))
        if (end := next(closing, None)) is not None:
            return end + 1
    if not lines[start].level:
        return start + 1
    end = start + 1
    while end < len(lines) and not lines[end].plain:
        end += 1
    is_list = end < len(lines) and bool(_ITEM.match(lines[end].plain))
    if end > start + 1 and not is_list and end < len(lines):  # An empty block may stand before the persona.
        is_order = any(sentence.kind == "order" for sentence in lines[end].sentences)
        if is_order or lines[start].level == _PLAIN_HEADING:
            return end
    while end < len(lines) and (line := lines[end]).plain and not (line.level and line.level <= lines[start].level):
        if not _ITEM.match(line.plain) and (is_list or _is_plain_order(line)):
            break
        end += 1
    return end


def _closes(line: str, closer: str) -> bool:
    opener = next((left for left, right in _OPENERS.items() if right == closer), None)
    return line.count(closer) > (line.count(opener) if opener else 0)


def _is_plain_order(line: _Line) -> bool:
    """A block may be empty on one turn, or have the persona's last words straight after it."""
    return not _LABEL.match(line.plain) and bool(cues.PLAIN_ORDER.search(line.plain))


@_cached_if_short
def _read_line(line: str) -> _Line:
    plain = _plain(line)
    heading = _HEADING.fullmatch(plain) if len(plain) <= _LONGEST_HEADING else None
    if heading and (plain.endswith(":") or not _LABEL.match(plain.rstrip("]】>"))):
        title = (heading[heading.lastindex or 0]).strip(" *:")
        return _Line(line, plain, len(heading[1] or "") or _PLAIN_HEADING, _names_an_addition(title))
    is_added = cues.APP_TURN.match(plain) or _is_labelled(plain, cues.ADDED_TOPIC)
    return _Line(line, plain, 0, bool(is_added))


def _names_an_addition(title: str) -> bool:
    if cues.APP_TURN.match(title):
        return False
    return bool(cues.ADDED_TOPIC.search(title) or cues.LIVE_LABEL.match(title)) and not cues.RULES_TOPIC.search(title)


def _is_labelled(plain: str, topic: re.Pattern[str]) -> bool:
    label = _LABEL.match(plain)
    if not label or re.search(r"[。.!?]", label[1]):
        return False
    return bool(topic.search(label[1].strip())) and not cues.RULES_TOPIC.search(label[1])


@_cached_if_short
def _read_sentence(text: str) -> tuple[Sentence | None, bool]:
    """The sentence, if it may be the persona's, and whether its label says that the app added it."""
    plain = _without_times(written := _plain(text))
    is_added = _is_labelled(plain, cues.ADDED_TOPIC)
    if is_added or not any(map(str.isalnum, plain.replace(TIME, ""))) or _is_live(plain):
        return None, is_added
    return Sentence(
        digest("".join(plain.split())) >> 23, text.strip() if plain == written else plain, _kind(plain)
    ), False


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _without_times(plain: str) -> str:
    if cues.FIXED_DATE.search(plain):
        return plain
    masked = _DATE.sub(TIME, plain)
    if masked != plain or cues.NOW.search(plain):
        masked = _TIMES.sub(TIME, _HOUR_OR_DAY.sub(TIME, masked))
    return _NUMBER.sub("⟨n⟩", masked) if cues.LIVE_COUNT.search(masked) else masked


def _is_live(plain: str) -> bool:
    if cues.APP_TURN.match(plain):
        return True
    is_short = len(plain) <= _LONGEST_LIVE_SENTENCE
    return is_short and (bool(cues.LIVE_SENTENCE.match(plain)) or _is_labelled(plain, cues.LIVE_LABEL))


def _kind(plain: str) -> Kind:
    if cues.RECALLED.search(plain):
        return "user"
    if cues.ABOUT_THE_USER.match(plain):
        return "order" if cues.PLAIN_ORDER.search(plain) else "user"
    return "order" if cues.ORDER.search(plain) else "plain"
