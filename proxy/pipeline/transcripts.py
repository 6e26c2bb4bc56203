"""Reads saved chats: JSON Lines with a conversation a line, ours or the 2024 benchmark's, or a SillyTavern export."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TextIO

from monitors.exchange import Message
from monitors.reply import MAX_REPLY_CHARACTERS
from monitors.turns import Swiped
from proxy.dialects import fields
from proxy.dialects.chat import read_request
from proxy.dialects.fields import Json
from rolepacks.errors import InputError
from rolepacks.files import filled_lines, parse_json
from rolepacks.loader import parse_role
from rolepacks.schema import Role
from rolepacks.text import closest, hint

MAX_SPEAKERS = 200  # The whole export is read once for each.
_HISTORY = "conversation_history"  # In the 2024 benchmark's conversation and evaluation files.
_SHAPE = 'Write one conversation a line, as {"id": "a", "messages": [...]}.'


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str | int
    source: str  # Its file and line.
    messages: tuple[Message, ...]
    role: Role | str | None = None  # A whole role, or the id of a loaded one.
    speaker: str | None = None  # The character's name, where the file gives it.
    others: tuple[str, ...] = ()


def read_transcripts(file: TextIO, name: str) -> Iterator[Transcript]:
    rows = _rows(file, name)
    first = next(rows, None)
    if first is None:
        raise InputError(f"{name}: is empty. {_SHAPE}")
    if "messages" not in first[1] and {"chat_metadata", "mes", "character_name"} & first[1].keys():
        yield from _export(chain([first], rows), name)
    else:
        yield from (_conversation(row, number, f"{name}: line {number}") for number, row in chain([first], rows))


def read_conversation(text: str, source: str) -> Transcript:
    """One conversation, as a line of a file would hold it."""
    row = parse_json(text, source)
    if not isinstance(row, dict):
        raise InputError(f"{source}: not a JSON object. {_SHAPE}")
    return _conversation(row, 1, source)


def _rows(file: TextIO, name: str) -> Iterator[tuple[int, Json]]:
    for number, line in filled_lines(file, name):
        if line in ("{", "["):
            raise InputError(f"{name}: line {number}: JSON spread over several lines is not JSON Lines. {_SHAPE}")
        row = parse_json(line, f"{name}: line {number}")
        if not isinstance(row, dict):
            raise InputError(f"{name}: line {number}: not a JSON object. {_SHAPE}")
        yield number, row


def _conversation(row: Json, number: int, source: str) -> Transcript:
    key = _HISTORY if _HISTORY in row and "messages" not in row else "messages"
    messages = _history(row[key], f"{source}: {key}") if key == _HISTORY else _messages(row, source)
    role = row.get("role")
    if role is not None and not isinstance(role, str):
        role = parse_role(role, source, "role")
    for position, message in enumerate(messages):
        if message.role == "assistant":
            _check_length([message.text], f"{source}: {key}[{position}]")
    given = row.get("id")
    if isinstance(given, float):  # pandas writes a column of whole numbers so, if one is missing.
        given = int(given) if given.is_integer() else str(given)
    return Transcript(given if isinstance(given, str | int) else str(number), source, messages, role)


def _messages(row: Json, source: str) -> tuple[Message, ...]:
    if "messages" not in row:
        near = next((key for key in row if closest(key, ["messages"])), None)
        raise InputError(f"{source}: messages: missing. " + (f"Is {near!r} meant to be it?" if near else _SHAPE))
    if not isinstance(row["messages"], list):
        raise InputError(f"{source}: messages: must be a list. {_SHAPE}")
    for position, message in enumerate(row["messages"]):
        _check_message(message, f"{source}: messages[{position}]")
    return read_request(row).messages


def _history(texts: object, place: str) -> tuple[Message, ...]:
    """The user speaks first, and the two sides take turns. The file holds no prompt."""
    if not isinstance(texts, list):
        raise InputError(f"{place}: must be a list of texts, the user's and the character's in turn.")
    for position, text in enumerate(texts):
        if not isinstance(text, str):
            raise InputError(f"{place}[{position}]: must be text. Chat messages with roles go under `messages`.")
    return tuple(Message("assistant" if position % 2 else "user", text) for position, text in enumerate(texts))


def _check_message(message: object, place: str) -> None:
    """Traffic is read leniently; in a file, a slip would pass for a reply that was empty or never given."""
    if not isinstance(message, dict):
        raise InputError(f'{place}: must be an object, as {{"role": "user", "content": "..."}}.')
    role = fields.text(message.get("role"))
    if role.lower() not in fields.ROLES:
        raise InputError(f"{place}.role: missing or unknown. {hint(role, ('system', 'user', 'assistant', 'tool'))}")
    if not {"content", "tool_calls", "function_call", "refusal"} & message.keys():
        raise InputError(f"{place}.content: missing. Put the message's text there.")
    if isinstance(message.get("content"), int | float):
        raise InputError(f"{place}.content: must be text, or a list of parts. Put it in quotes.")


def _check_length(replies: Iterable[str], place: str) -> None:
    if max(map(len, replies)) > MAX_REPLY_CHARACTERS:
        raise InputError(f"{place}: the reply is too long: the limit is {MAX_REPLY_CHARACTERS:,} characters.")


def _export(rows: Iterator[tuple[int, Json]], name: str) -> Iterator[Transcript]:
    """A transcript for each character. The header's names are placeholders, so the messages' own are used."""
    messages = tuple(
        _exported_message(row, f"{name}: line {number}")
        for number, row in rows
        if not ("mes" not in row and {"chat_metadata", "character_name"} & row.keys()) and not _is_notice(row)
    )
    if not messages:
        raise InputError(f"{name}: the export holds no messages.")
    cast = list(Counter(message.name for message in messages if message.role == "assistant")) or [None]
    if len(cast) > MAX_SPEAKERS:
        raise InputError(f"{name}: too many characters speak: the limit is {MAX_SPEAKERS}. Split the chat.")
    title = name.replace("\\", "/").rpartition("/")[2].removesuffix(".jsonl")
    for speaker in cast:
        others = tuple(other for other in cast if other and other != speaker)
        yield Transcript(f"{title}/{speaker}" if others else title, name, messages, None, speaker, others)


def _is_notice(row: Json) -> bool:
    """The app's own notes and narrator lines. A message that was only hidden from the model has no `type`."""
    kind = fields.mapping(row.get("extra")).get("type")
    return kind == "narrator" or (
        row.get("is_system") is True and (bool(kind) or row.get("name") == "SillyTavern System")
    )


def _exported_message(row: Json, place: str) -> Message:
    text, name = row.get("mes"), fields.text(row.get("name")).strip() or None
    if not isinstance(text, str):
        raise InputError(f"{place}: mes: missing, or not text. Export the chat again as JSONL.")
    if row.get("is_user"):
        return Message("user", text, name)
    swipes = row["swipes"] if isinstance(row.get("swipes"), list) else []
    kept = fields.count(row.get("swipe_id"))
    if kept is None and text in swipes:
        kept = swipes.index(text)
    passed_over = [swipe for position, swipe in enumerate(swipes) if position != kept and isinstance(swipe, str)]
    _check_length([text, *passed_over], place)
    return Swiped("assistant", text, name, swiped_away=tuple(passed_over))
