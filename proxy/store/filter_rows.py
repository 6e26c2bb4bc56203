"""Writes the rows by which the lists find a break or a conversation without reading the others."""

import json
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, insert, select, update

from monitors.conversation.outcomes import open_break
from monitors.conversation.thread import Thread
from proxy.store.filters import ANY_RULE
from proxy.store.tables import break_rules, breaks, conversation_models, conversations, replies
from proxy.store.upsert import Upsert

Violations = Mapping[tuple[str, str, str], int]
"""Changes in count, by conversation, rule and model."""

_SAVE_MODELS = Upsert(conversation_models, add=("count",))
_BREAKS = (
    select(breaks.c.reply_id, breaks.c.rules, replies.c["at"], replies.c.model, conversations.c.role_id)
    .join_from(breaks, replies, replies.c.id == breaks.c.reply_id)
    .join(conversations, conversations.c.id == breaks.c.conversation_id)
)


def save_breaks(connection: Connection, reply_ids: Collection[str]) -> None:
    """Call once these breaks have been written."""
    if not reply_ids:
        return
    connection.execute(delete(break_rules).where(break_rules.c.reply_id.in_(list(reply_ids))))
    rows = [
        {"reply_id": row.reply_id, "rule_id": rule_id, "at": row.at, "role_id": row.role_id, "model": row.model}
        for row in connection.execute(_BREAKS.where(breaks.c.reply_id.in_(list(reply_ids))))
        for rule_id in {ANY_RULE, *json.loads(row.rules)}
    ]
    if rows:
        connection.execute(insert(break_rules), rows)


def widen_open_breaks(connection: Connection, threads: Mapping[str, Thread], violations: Violations) -> None:
    """A break is written when it begins and ends. A rule that it breaks in between must find it meanwhile."""
    for thread in (threads[each] for each in {key[0] for key in violations} & threads.keys()):
        if (episode := open_break(thread, thread.head)) and len(episode.rules) > 1:
            change = update(breaks).filter_by(reply_id=episode.id, outcome=None)
            connection.execute(change.values(rules=json.dumps(sorted(episode.rules))))
            save_breaks(connection, [episode.id])


def save_models(connection: Connection, threads: Mapping[str, Thread], violations: Violations, now: float) -> None:
    """An ordinary turn writes nothing."""
    changes = {key: (count, now) for key, count in violations.items()}
    for conversation_id, thread in threads.items():
        latest = thread.nodes[thread.head].model
        others = (node for node in thread.nodes.values() if node.model != latest)
        changes |= {(conversation_id, ANY_RULE, node.model): (0, node.at) for node in others}
    rows = [
        {"conversation_id": conversation_id, "rule_id": rule_id, "model": model, "count": count, "at": at}
        for (conversation_id, rule_id, model), (count, at) in changes.items()
    ]
    _SAVE_MODELS.run(connection, rows)
