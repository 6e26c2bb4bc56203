"""Checks saved chats, one at a time, so that a file of any length fits in memory."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from monitors.conversation.layout import Layout, lay_out
from monitors.drafting.draft import persona_in
from monitors.exchange import Message
from monitors.rulebook import Rulebook
from monitors.turns import Turn, check_conversation
from proxy.catalogue.catalogue import Catalogue
from proxy.pipeline.transcripts import Transcript, read_transcripts
from rolepacks.errors import InputError
from rolepacks.files import blaming
from rolepacks.schema import Role
from rolepacks.text import hint


@dataclass(frozen=True, slots=True)
class CheckedChat:
    id: str | int
    rulebook: Rulebook
    turns: list[Turn]


def check_file(file: str, catalogue: Catalogue) -> Iterator[CheckedChat]:
    """`-` is standard input."""
    last: Rulebook | None = None
    with _open(file) as stream:
        for transcript in read_transcripts(stream, "stdin" if file == "-" else file):
            layout = lay_out(transcript.messages, whole=True)
            if not (last and last.role == transcript.role):  # Lines often repeat one role, which is compiled once.
                last = _rulebook(transcript, layout, catalogue)
            messages, others = transcript.messages, transcript.others
            if layout.speaker:  # A group chat's request, whose history holds the other members' replies too.
                messages, others = (Message("system", layout.prompt), *layout.history), layout.others
            yield CheckedChat(transcript.id, last, check_conversation(last, messages, others, catalogue.local_model))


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
