"""The conversations that one transaction works on: read together, changed in memory, written together.

Nothing needed is kept between transactions, so a restart loses nothing and memory does not grow with conversations.
"""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from monitors.conversation import outcomes
from monitors.conversation.fingerprints import digest
from monitors.conversation.thread import Thread
from monitors.findings import AttemptKind, Finding
from proxy.store import codecs, filter_rows, search_index
from proxy.store.database import WriteConflict
from proxy.store.links import Links
from proxy.store.lookup import Lookup
from proxy.store.prompt_versions import PromptVersions
from proxy.store.tables import (
    SHADOW_SUFFIX,
    breaks,
    briefings,
    conversation_users,
    conversations,
    corrections,
    judge_calls,
    judge_jobs,
    marks,
    replies,
    shadows,
    violated_rules,
)
from proxy.store.upsert import Upsert
from proxy.store.variant_counts import VariantCounts
from rolepacks.schema import Role

LONGEST_USER_ID = 500

_LOAD = Lookup(*conversations.c["id", "role_id", "started_at", "updated_at", "thread"])
_LOAD_REPLY = select(replies).where(replies.c.id == bindparam("id"))
_SAVE_CONVERSATIONS = Upsert(conversations)
_SAVE_USERS = Upsert(conversation_users)
_SAVE_REPLIES = Upsert(replies)
_SAVE_BREAKS = Upsert(breaks, keep=("at",))
_SAVE_BRIEFINGS = Upsert(briefings, keep=("greeting",))  # Later requests may no longer hold the greeting.
_SAVE_VIOLATIONS = Upsert(violated_rules, add=("count",))


@dataclass(slots=True)
class Conversation:
    id: str
    role_id: str
    started_at: float
    updated_at: float
    thread: Thread


@dataclass(slots=True)
class StoredReply:
    id: str
    conversation_id: str
    parent_id: str | None
    turn: int
    at: float
    model: str
    user: str
    assistant: str
    cut_off: bool
    attempts: tuple[AttemptKind, ...]
    findings: list[Finding]
    rules: int
    counts_attempts: bool
    guard: str = ""
    judging: str = ""
    probability: float | None = None
    drawn: bool = False
    version: str = ""
    upstream: str = ""
    traceparent: str = ""
    response_id: str = ""

    @classmethod
    def from_row(cls, row: Any) -> "StoredReply":
        decoded = {"attempts": tuple(json.loads(row.attempts)), "findings": codecs.read_findings(row.findings)}
        return cls(**{**row._mapping, **decoded})


def without_text(findings: Iterable[Finding]) -> list[Finding]:
    return [replace(finding, evidence="", span=None, rationale="") for finding in findings]


class ConversationRepository:
    def __init__(
        self,
        connection: Connection,
        *,
        concurrent: bool = False,
        store_text: bool = True,
        thread_cache: codecs.ThreadCache | None = None,
    ):
        """If `concurrent`, each conversation that is read stays locked until the commit."""
        self.concurrent = concurrent
        self.links = Links(connection, concurrent=concurrent)
        self.variants = VariantCounts(connection)
        self.versions = PromptVersions(connection, self.variants, concurrent=concurrent, store_text=store_text)
        self._in_store: set[str] = set()
        self._connection = connection
        self._store_text = store_text
        self._thread_cache = thread_cache or codecs.ThreadCache()
        self._written: dict[str, tuple[str, Thread]] = {}
        self._loaded: dict[str, Conversation | None] = {}
        self._changed: dict[str, Conversation] = {}
        self._replies: dict[str, StoredReply] = {}
        self._breaks: dict[str, dict[str, object]] = {}
        self._violations: Counter[tuple[str, str, str]] = Counter()
        self._briefings: dict[str, dict[str, object]] = {}
        self._users: dict[tuple[str, str], dict[str, object]] = {}

    def conversations(self, ids: Iterable[str]) -> dict[str, Conversation]:
        """Those of `ids` that exist, in the order given."""
        ids = list(ids)
        if missing := [each for each in ids if each not in self._loaded]:
            self._loaded |= dict.fromkeys(missing)
            for row in _LOAD.run(self._connection, missing, lock=self.concurrent):
                self._in_store.add(row.id)
                thread = self._thread_cache.take(row.thread)
                self._loaded[row.id] = Conversation(row.id, row.role_id, row.started_at, row.updated_at, thread)
        return {each: found for each in ids if (found := self._loaded[each])}

    def reply(self, reply_id: str) -> StoredReply | None:
        if reply_id in self._replies:
            return self._replies[reply_id]
        row = self._connection.execute(_LOAD_REPLY, {"id": reply_id}).first()
        if row is None:
            return None
        self.variants.note_read(reply := StoredReply.from_row(row))
        return reply

    def reply_in_conversation(self, reply_id: str) -> tuple[StoredReply, Conversation] | None:
        reply = self.reply(reply_id)
        if reply is None or not (found := self.conversations([reply.conversation_id])):
            return None
        if self.concurrent and self.reply(reply_id) != reply:  # It changed while we waited for the lock.
            raise WriteConflict
        return reply, found[reply.conversation_id]

    def put(self, conversation: Conversation, reply: StoredReply | None = None) -> None:
        self._loaded[conversation.id] = self._changed[conversation.id] = conversation
        if reply:
            self._replies[reply.id] = reply

    def note_violation(self, reply: StoredReply, rule_id: str) -> None:
        self._violations[reply.conversation_id, rule_id, reply.model] += 1

    def note_user(self, conversation_id: str, user: str) -> None:
        row = {"conversation_id": conversation_id, "user_hash": digest(user), "user_id": user[:LONGEST_USER_ID]}
        self._users[conversation_id, user] = row

    def note_prompt(self, conversation_id: str, role: Role, prompt: str, greeting: str, now: float) -> None:
        if self._store_text:
            row = {"conversation_id": conversation_id, "at": now, "prompt": prompt}
            first = self._briefings.get(conversation_id, {}).get("greeting", greeting)
            self._briefings[conversation_id] = row | {
                "role": role.model_dump_json(exclude_unset=True),
                "greeting": first,
            }

    def note_break(self, conversation_id: str, event: outcomes.BreakStarted | outcomes.BreakEnded, now: float) -> None:
        ended = event if isinstance(event, outcomes.BreakEnded) else None
        self._breaks[event.episode.id] = {
            "reply_id": event.episode.id,
            "conversation_id": conversation_id,
            "at": now,
            "turn": event.episode.since,
            "rules": json.dumps(sorted(event.episode.rules)),
            "outcome": ended and ended.ending,
            "ended_turn": ended and ended.turn,
        }

    def move(self, reply_id: str, source: Conversation, target: Conversation, now: float) -> None:
        """Move a reply, and all that is stored about it, to another conversation."""
        self.save(now)
        if reply := self.reply(reply_id):
            reply.conversation_id = target.id
            self.put(target, reply)
            for rule_id in (finding.rule_id for finding in reply.findings if finding.failed):
                self._violations.update({(source.id, rule_id, reply.model): -1, (target.id, rule_id, reply.model): 1})
        for table in (breaks, judge_jobs, judge_calls, marks, corrections, shadows):
            its_own = table.c.reply_id.in_((reply_id, reply_id + SHADOW_SUFFIX))
            self._connection.execute(update(table).where(its_own).values(conversation_id=target.id))
        self.save(now)
        self._connection.execute(delete(violated_rules).filter_by(conversation_id=source.id, count=0))

    def close(self, now: float) -> None:
        """Write every change. Neither the repository nor its conversations may be used afterwards."""
        self.save(now)
        self.variants.save()
        self.versions.save(now)
        for text, thread in self._written.values():
            self._thread_cache.leave(text, thread)

    def save(self, now: float) -> None:
        """Write the changes so far, for a query that must see them. A reply that changes again must be `put` again."""
        threads = {each.id: each.thread for each in self._changed.values()}
        filter_rows.save_models(self._connection, threads, self._violations, now)
        rows = [self._conversation_row(each) for each in self._changed.values()]
        _SAVE_CONVERSATIONS.run(self._connection, [row for row in rows if row["id"] in self._in_store])
        if new := [row for row in rows if row["id"] not in self._in_store]:  # Fails if another replica began one too.
            self._connection.execute(insert(conversations), new)
        self._in_store.update(self._changed)
        _SAVE_REPLIES.run(self._connection, [self._reply_row(each) for each in self._replies.values()])
        for reply in self._replies.values():
            self.variants.note_written(self._changed[reply.conversation_id].role_id, reply)
        _SAVE_USERS.run(self._connection, list(self._users.values()))
        _SAVE_BREAKS.run(self._connection, list(self._breaks.values()))
        filter_rows.save_breaks(self._connection, self._breaks)
        filter_rows.widen_open_breaks(self._connection, threads, self._violations)
        search_index.forget(self._connection, [reply.at for reply in self._replies.values()])
        _SAVE_BRIEFINGS.run(self._connection, list(self._briefings.values()))
        _SAVE_VIOLATIONS.run(self._connection, self._violation_rows(now))
        for written in (self._changed, self._replies, self._breaks, self._briefings, self._violations, self._users):
            written.clear()
        self.links.save(now)

    def _violation_rows(self, now: float) -> list[dict[str, object]]:
        rows: list[dict[str, object]] = []
        for (where, rule_id, model), count in self._violations.items():
            row = {"conversation_id": where, "rule_id": rule_id, "count": count, "at": now, "model": model}
            rows.append(row | {"role_id": self.conversations([where])[where].role_id})
        return rows

    def _reply_row(self, reply: StoredReply) -> dict[str, object]:
        if not self._store_text:
            reply = replace(reply, user="", assistant="", findings=without_text(reply.findings))
        row = {name: getattr(reply, name) for name in StoredReply.__slots__}
        return row | {"attempts": json.dumps(reply.attempts), "findings": codecs.write_findings(reply.findings)}

    def _conversation_row(self, conversation: Conversation) -> dict[str, object]:
        thread = conversation.thread
        thread.forget_the_oldest()
        head = thread.nodes[thread.head]
        text = codecs.write_thread(thread)
        self._written[conversation.id] = text, thread
        return {
            "id": conversation.id,
            "role_id": conversation.role_id,
            "model": head.model,
            "started_at": conversation.started_at,
            "updated_at": conversation.updated_at,
            "head_id": head.id,
            "turns": head.turn,
            "state": outcomes.state(thread),
            "thread": text,
            "due_at": outcomes.due_at(thread),
        }
