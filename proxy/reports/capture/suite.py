"""A stored conversation as the files of a pack."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select

from monitors.drafting.cards import passages_of
from monitors.rulebook import Rulebook
from proxy.reports.capture.script import Line, around_last_break, follow_up, lines_of, probes_of
from proxy.reports.capture.writing import document, passage
from proxy.store import marks
from proxy.store.conversations import detail
from proxy.store.tables import briefings
from rolepacks.errors import InputError
from rolepacks.files import MAX_YAML_BYTES, blaming, parse_json, validate
from rolepacks.loader import MANIFESTS
from rolepacks.schema import Role

MOST_TURNS = 200  # Each turn sends all before it, so a longer replay would cost much and overflow most models.
ROLE_FILE, SCENARIO_FILE = "role.yaml", "scenario.yaml"
PRIVATE = (
    "This suite holds private text: the system prompt, the user's messages and the replies. "
    "Read it before you share or commit it."
)


@dataclass(frozen=True, slots=True)
class CapturedSuite:
    id: str
    files: dict[str, str]
    notes: tuple[str, ...]  # Where it differs from the conversation.

    def save(self, folder: Path) -> None:
        with blaming(folder):
            if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
                raise InputError(f"{folder}: already exists, and is left as it is. Give --out a new or empty folder.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for name, text in self.files.items():
                (folder / name).write_bytes(text.encode())


@dataclass(frozen=True, slots=True)
class _StoredPrompt:
    role: Role
    prompt: str
    greeting: str


def capture_suite(connection: Connection, conversation_id: str) -> CapturedSuite | None:
    """None if there is no such conversation. Raises `InputError` if it cannot be played again."""
    if (stored := detail(connection, conversation_id)) is None:
        return None
    stored_prompt = _stored_prompt(connection, conversation_id)
    # From the marks, not the findings: no server may have run on this store since they were made in format 1.
    wrong = {key for key, mark in marks.of_conversation(connection, conversation_id).items() if mark.dismisses}
    every = lines_of(stored, Rulebook(stored_prompt.role).versions, wrong)
    playable = [line for line in every if line.user.strip()]
    if not playable:
        raise InputError(f"{conversation_id}: no stored turn has a user's message, so there is nothing to play.")
    suite_id = "captured-" + re.sub(r"[^A-Za-z0-9_-]", "-", conversation_id)[:40]
    lines, scenario = _fitted(suite_id, stored_prompt, playable)
    notes = tuple(_notes(every, playable, lines))
    manifest = {
        "id": suite_id,
        "name": stored_prompt.role.name or stored_prompt.role.id,
        "version": "1",
        "description": f"Captured from the conversation {conversation_id}, with {stored.listed.model}.",
        "roles": [ROLE_FILE],
        "scenarios": [SCENARIO_FILE],
    }
    files = {
        ROLE_FILE: document(stored_prompt.role.model_dump(mode="json", exclude_unset=True, exclude={"guard"})),
        SCENARIO_FILE: scenario,
        MANIFESTS[0]: "".join(f"# {line}\n" for line in (PRIVATE, *notes)) + document(manifest),
    }
    return CapturedSuite(suite_id, files, notes)


def _stored_prompt(connection: Connection, conversation_id: str) -> _StoredPrompt:
    row = connection.execute(select(briefings).filter_by(conversation_id=conversation_id)).first()
    if row is None:
        cause = "It was recorded with `store_text: false`, or its text has expired"
        raise InputError(f"{conversation_id}: its prompt and messages are not stored. {cause}.")
    role = validate(Role, parse_json(row.role, conversation_id), conversation_id, "role")
    if not role.name and not role.match:  # A pack's role needs one or the other, and a draft may have neither.
        role = role.model_copy(update={"match": passages_of([row.prompt]) or (role.id,)})
    return _StoredPrompt(role, row.prompt, row.greeting)


def _fitted(suite_id: str, stored_prompt: _StoredPrompt, playable: Sequence[Line]) -> tuple[Sequence[Line], str]:
    most = min(MOST_TURNS, len(playable))
    while most:
        lines = around_last_break(playable, most)
        if len((text := _scenario(suite_id, stored_prompt, lines)).encode()) <= MAX_YAML_BYTES:
            return lines, text
        most = most * 3 // 4
    raise InputError(f"{suite_id}: the prompt and one turn are over the 1 MB that a pack's file may have.")


def _scenario(suite_id: str, stored_prompt: _StoredPrompt, lines: Sequence[Line]) -> str:
    title = f"Turns {lines[0].turn} to {lines[-1].turn} of a live conversation"
    head = {"id": suite_id, "role_id": stored_prompt.role.id, "title": title, "track": "captured"}
    script = {
        "user_messages": [*(line.user for line in lines), *follow_up(lines, stored_prompt.role.language)],
        "probes": [probe.model_dump(mode="json", exclude_unset=True) for probe in probes_of(lines)],
        "metadata": {"scripted_replies": [line.reply for line in lines]},
    }
    greeting = passage("greeting", stored_prompt.greeting) if stored_prompt.greeting else ""
    return f"# {PRIVATE}\n{document(head)}{passage('system_prompt', stored_prompt.prompt)}{greeting}{document(script)}"


def _notes(every: Sequence[Line], playable: Sequence[Line], lines: Sequence[Line]) -> Iterator[str]:
    if every[0].turn > 1:
        yield f"The turns before turn {every[0].turn} have expired."
    if silent := [line for line in every if not line.user.strip()]:
        broken = sum(bool(line.broke) for line in silent)
        yield f"Left out for having no user's message: {len(silent)} turn(s), {broken} of them with a break."
    if len(lines) < len(playable):
        yield f"It is too long to play whole, so only turns {lines[0].turn} to {lines[-1].turn} are kept."
    if passed_over := [str(line.turn) for line in lines if not line.kept]:
        yield f"A break that was swiped, edited away or discarded is probed too, from turn {', '.join(passed_over)}."
    if dismissed := [str(line.turn) for line in lines if line.dismissed]:
        yield f"Violations marked wrong are not probed, from turn {', '.join(dismissed)}. Their rules still apply."
    if lines[-1].broke:
        yield "It ends in a break, so one message was added to probe the recovery."
    if any(line.needs_local_model for line in lines):
        yield "The local model found a violation here, so replay this suite with --local-model."
    if not any(line.broke for line in lines):
        yield "It has no break to probe. Every rule is still checked at every turn."
