"""Checks saved chats, one at a time, so that a file of any length fits in memory."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TextIO

from monitors.conversation.layout import Layout, lay_out
from monitors.drafting.draft import persona_in
from monitors.exchange import Message
from monitors.rulebook import Rulebook
from monitors.turns import Turn, checked_turns
from proxy.catalogue.catalogue import Catalogue
from proxy.pipeline.slices import Steps
from proxy.pipeline.transcripts import Transcript, read_conversation, read_transcripts
from rolepacks.errors import InputError
from rolepacks.files import blaming
from rolepacks.schema import Role
from rolepacks.text import hint

MOST_MESSAGES = 2000
MOST_SECONDS = 10
_USE_THE_COMMAND = "Split the chat, or use `proxy check`."


@dataclass(frozen=True, slots=True)
class CheckedChat:
    id: str | int
    rulebook: Rulebook
    turns: list[Turn]

    def as_json(self) -> dict[str, object]:
        return {"id": self.id, "role_id": self.rulebook.role.id, "turns": list(map(asdict, self.turns))}


def check_file(file: str, catalogue: Catalogue) -> Iterator[CheckedChat]:
    """`-` is standard input."""
    last: Rulebook | None = None
    with _open(file) as stream:
        for transcript in read_transcripts(stream, "stdin" if file == "-" else file):
            layout = lay_out(transcript.messages, whole=True)
            if not (last and last.role == transcript.role):  # Lines often repeat one role, which is compiled once.
                last = _rulebook(transcript, layout, catalogue)
            yield CheckedChat(transcript.id, last, list(_turns(transcript, layout, last, catalogue)))


def check_line(line: str, catalogue: Catalogue, find: Callable[[str], Rulebook | None]) -> Steps[str]:
    """A line of `proxy check --json`, for a server. `find` gives a role by its id, be it loaded or drafted."""
    transcript = read_conversation(line, "body")
    if len(transcript.messages) > MOST_MESSAGES:
        raise InputError(f"body: messages: too many: the limit is {MOST_MESSAGES:,}. {_USE_THE_COMMAND}")
    yield
    layout = lay_out(transcript.messages, whole=True)
    rulebook = _served_rulebook(transcript, layout, catalogue, find)
    turns = _turns(transcript, layout, rulebook, catalogue)
    checked: list[dict[str, object]] = []
    seconds_left = float(MOST_SECONDS)  # Not counting the pauses.
    while seconds_left > 0:
        yield
        began = time.monotonic()
        if catalogue.local_model:  # It reads every turn, as it does for the command.
            catalogue.local_model.deadline = time.time() + seconds_left
        if (turn := next(turns, None)) is None:
            return json.dumps(CheckedChat(transcript.id, rulebook, []).as_json() | {"turns": checked})
        checked.append(asdict(turn))
        seconds_left -= time.monotonic() - began
    raise InputError(f"body: not checked within the limit of {MOST_SECONDS} seconds. {_USE_THE_COMMAND}")


def _served_rulebook(
    transcript: Transcript, layout: Layout, catalogue: Catalogue, find: Callable[[str], Rulebook | None]
) -> Rulebook:
    """A drafted role follows the chat's own prompt, as in traffic. Without one, it is as traffic last left it."""
    if not (isinstance(transcript.role, str) and (named := find(transcript.role))):
        return _rulebook(transcript, layout, catalogue)
    return catalogue.choose(transcript.role, prompt, layout.speaker) if (prompt := persona_in(layout)) else named


def _turns(transcript: Transcript, layout: Layout, rulebook: Rulebook, catalogue: Catalogue) -> Iterator[Turn]:
    messages, others = transcript.messages, transcript.others
    if layout.speaker:  # A group chat's request, whose history holds the other members' replies too.
        messages, others = (Message("system", layout.prompt), *layout.history), layout.others
    return checked_turns(rulebook, messages, others, catalogue.local_model)


def _open(file: str) -> TextIO:
    with blaming(file):
        if file == "-":  # Whatever the console's own encoding is.
            return open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False)
        return Path(file).open(encoding="utf-8-sig")


def _rulebook(transcript: Transcript, layout: Layout, catalogue: Catalogue) -> Rulebook:
    role = transcript.role
    if isinstance(role, Role):
        return catalogue.observed(Rulebook(role, source=f"{transcript.source}: role"))
    if role is not None and role not in catalogue.rulebooks:
        fix = hint(role, catalogue.rulebooks) if catalogue.rulebooks else "Load its pack with --pack."
        raise InputError(f"{transcript.source}: role: neither a whole role nor the id of a loaded one. {fix}")
    if transcript.speaker is None:
        return catalogue.choose(role, persona_in(layout), layout.speaker)
    # An export has no prompt, only names. Alone in its chat, the character is whoever `--role` says.
    if catalogue.fixed and not transcript.others:
        return catalogue.fixed
    return catalogue.called(transcript.speaker) or catalogue.choose(None, "", transcript.speaker)
