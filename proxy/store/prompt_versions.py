"""Gives replies their prompt's version, and keeps what that takes: each role's history, and each version's text."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from monitors.conversation.fingerprints import digest
from monitors.variants.history import History
from monitors.variants.sentences import Sentence
from monitors.variants.versions import Assignment, Sighting, assign
from proxy.store import codecs
from proxy.store.database import WriteConflict
from proxy.store.lookup import Lookup
from proxy.store.tables import prompt_histories, prompt_texts, replies, shadows, variant_chats, variants
from proxy.store.totals import HOUR
from proxy.store.upsert import Upsert
from proxy.store.variant_counts import WHOLE_CHAT, Counted, VariantCounts

LONGEST_VERSION = 100
_MOST_RELABELLED = 2000  # Replies of a false version, which is found out within a few dozen.

_HISTORY = TypeAdapter(History)
_LOAD_HISTORY = select(prompt_histories.c.history).where(prompt_histories.c.role_id == bindparam("role"))
_TEXT_TIMES = Lookup(*prompt_texts.c["key", "at"])
_SAVE_TEXTS = Upsert(prompt_texts)
_COUNTED = select(replies.c.id, *(replies.c[name] for name in Counted._fields))


@dataclass(slots=True)
class _Role:
    stored: str | None
    history: History
    assignments: list[Assignment] = field(default_factory=list)
    has_new_version: bool = False


@dataclass(frozen=True, slots=True)
class _Text:
    role_id: str
    version: str
    conversation_id: str
    sentences: Sequence[Sentence]
    assignment: Assignment


def text_key(role_id: str, version: str) -> int:
    return digest(role_id, version)


def read_text(connection: Connection, role_id: str, version: str) -> list[tuple[int, str | None]] | None:
    """Each sentence's key and words, which are None if it tells of the user. None if the text is not stored."""
    stored = connection.scalar(select(prompt_texts.c.sentences).filter_by(key=text_key(role_id, version)))
    return None if stored is None else [(key, words) for key, words in json.loads(stored)]


class PromptVersions:
    """One transaction's work. Replicas read a history without a lock, and meet only if a version begins or ends."""

    def __init__(self, connection: Connection, counts: VariantCounts, *, concurrent: bool, store_text: bool) -> None:
        self._connection = connection
        self._counts = counts
        self._concurrent = concurrent
        self._store_text = store_text
        self._roles: dict[str, _Role] = {}
        self._texts: dict[int, _Text] = {}

    def version(self, role_id: str, conversation_id: str, sighting: Sighting, named: str | None) -> str:
        """A prompt that the app has `named` is read all the same, for the text that its diff shows."""
        if role_id not in self._roles:
            stored = self._connection.scalar(_LOAD_HISTORY, {"role": role_id})
            self._roles[role_id] = _Role(stored, _HISTORY.validate_json(stored) if stored else History())
        role = self._roles[role_id]
        assignment = assign(role.history, sighting)
        if assignment.changed:
            role.assignments.append(assignment)
            role.has_new_version |= assignment.version.replies == 1
        if self._concurrent and (assignment.dropped or assignment.moved):  # Other conversations' replies will change.
            raise WriteConflict
        version = _fitted(named) if named else assignment.version.id
        if self._store_text:
            text = _Text(role_id, version, conversation_id, sighting.sentences, assignment)
            self._texts[text_key(role_id, version)] = text
        return version

    def save(self, now: float) -> None:
        """Call once the transaction's replies are written and counted."""
        self._save_texts(now)
        for role_id, role in sorted(self._roles.items()):
            if role.assignments:
                self._save_history(role_id, role, now)
            for assignment in role.assignments:
                self._correct(role_id, assignment)

    def _save_history(self, role_id: str, role: _Role, now: float) -> None:
        row = {"role_id": role_id, "at": now, "history": _HISTORY.dump_json(role.history).decode()}
        if role.stored is None:
            self._connection.execute(insert(prompt_histories), row)  # Fails if another replica began it too.
            return
        unchanged = update(prompt_histories).filter_by(role_id=role_id, history=role.stored)
        if not self._connection.execute(unchanged.values(row)).rowcount and role.has_new_version:
            raise WriteConflict

    def _save_texts(self, now: float) -> None:
        """A text goes with the chat that it came from, so a later chat takes it over while the version is in use."""
        if not self._texts:
            return
        fresh = {row.key for row in _TEXT_TIMES.run(self._connection, list(self._texts)) if now - row.at < HOUR}
        rows = [
            {"key": key, "role_id": text.role_id, "conversation_id": text.conversation_id}
            | {"at": now, "sentences": _written(text)}
            for key, text in sorted(self._texts.items())
            if key not in fresh
        ]
        _SAVE_TEXTS.run(self._connection, rows)

    def _correct(self, role_id: str, assignment: Assignment) -> None:
        if assignment.dropped:
            self._drop_sentences(role_id, assignment.dropped)
        moved = dict(assignment.moved)
        for version, survivor in assignment.merged.items():
            moved = dict.fromkeys(self._replies_of(role_id, version), survivor) | moved
            self._connection.execute(delete(prompt_texts).filter_by(key=text_key(role_id, version)))
        if moved:
            self._relabel(role_id, moved)

    def _drop_sentences(self, role_id: str, dropped: set[int]) -> None:
        stored = self._connection.execute(select(*prompt_texts.c["key", "sentences"]).filter_by(role_id=role_id))
        for key, text in stored.all():
            sentences = json.loads(text)
            if len(kept := [each for each in sentences if each[0] not in dropped]) < len(sentences):
                change = update(prompt_texts).filter_by(key=key)
                self._connection.execute(change.values(sentences=json.dumps(kept, ensure_ascii=False)))

    def _replies_of(self, role_id: str, version: str) -> Sequence[str]:
        own = select(variants.c.key).filter_by(role_id=role_id, version=version)
        chats = select(variant_chats.c.conversation_id).filter_by(stretch=WHOLE_CHAT)
        chats = chats.where(variant_chats.c.variant.in_(own))
        query = select(replies.c.id).where(replies.c.conversation_id.in_(chats), replies.c.version == version)
        return self._connection.scalars(query.limit(_MOST_RELABELLED)).all()

    def _relabel(self, role_id: str, versions: dict[str, str]) -> None:
        by_version = defaultdict(list)
        for row in self._connection.execute(_COUNTED.where(replies.c.id.in_(versions))).all():
            before = Counted(*row[1:])._replace(findings=codecs.read_findings(row.findings))
            self._counts.change(role_id, before, before._replace(version=versions[row.id]))
            by_version[versions[row.id]].append(row.id)
        for version, ids in by_version.items():
            self._connection.execute(update(replies).where(replies.c.id.in_(ids)).values(version=version))
            self._connection.execute(update(shadows).where(shadows.c.reply_id.in_(ids)).values(version=version))
        self._counts.save()


def _fitted(named: str) -> str:
    return named if len(named) <= LONGEST_VERSION else f"{named[: LONGEST_VERSION - 9]}~{digest(named) >> 31:08x}"


def _written(text: _Text) -> str:
    core = set(text.assignment.version.core)
    sentences = [(each.key, None if each.kind == "user" else each.text) for each in text.sentences if each.key in core]
    return json.dumps(sentences, ensure_ascii=False)
