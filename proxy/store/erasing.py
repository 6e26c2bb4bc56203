"""Erases conversations, and the chat text of a store that is no longer to hold any."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, bindparam, delete, or_, select, update

from proxy.store import codecs, search_index
from proxy.store.conversations import of_user
from proxy.store.database import Store, Transaction
from proxy.store.judge_calls import OPINION
from proxy.store.links import Links
from proxy.store.repository import without_text
from proxy.store.retention import ROWS_AT_ONCE
from proxy.store.shadows import blank_shadows
from proxy.store.tables import (
    briefings,
    calls,
    conversations,
    judge_calls,
    judge_jobs,
    links,
    prompt_texts,
    replies,
    shadows,
)

CONVERSATIONS_AT_ONCE = 50
_LATE_WRITES_SECONDS = 60  # A link's time is when its transaction began, on its replica's clock.


def erase_conversation(store: Store, conversation_id: str) -> bool:
    """False if there was none."""
    return _erase(store, conversations.c.id == conversation_id) > 0


def erase_user(store: Store, user: str) -> int:
    """Erase every conversation that a person took part in, and return how many there were."""
    return _erase(store, of_user(user))


def erase_text(store: Store) -> Iterator[None]:
    """Leave what `store_text: false` would have stored. Each step is a short transaction."""
    quoting = or_(*(replies.c.findings.contains(f'"{name}":') for name in ("evidence", "rationale")))
    steps: list[tuple[Column[Any], ColumnElement[bool], Callable[[Sequence[Any], Transaction], None]]] = [
        (briefings.c.conversation_id, briefings.c.conversation_id.is_not(None), _delete_briefings),
        (prompt_texts.c.key, prompt_texts.c.key.is_not(None), _delete_prompt_texts),
        (judge_jobs.c.id, judge_jobs.c.case_json.is_not(None), _blank_jobs),
        (judge_calls.c.id, judge_calls.c.prompt != "", _blank_calls),
        (replies.c.id, or_(replies.c.assistant != "", replies.c.user != "", quoting), _blank_replies),
        (shadows.c.reply_id, shadows.c.assistant != "", blank_shadows),
    ]
    for key, has_text, blank in steps:
        keys = store.read(partial(_next_keys, key, has_text))
        while keys:
            store.write(partial(blank, keys))
            yield
            keys = store.read(partial(_next_keys, key, has_text & (key > keys[-1])))
    store.scrub()


def _erase(store: Store, chosen: ColumnElement[bool]) -> int:
    query = select(conversations.c.id, conversations.c.started_at).where(chosen)
    found = store.read(lambda connection: connection.execute(query).all())
    batches = (found[start : start + CONVERSATIONS_AT_ONCE] for start in range(0, len(found), CONVERSATIONS_AT_ONCE))
    erased = sum(_erase_batch(store, batch) for batch in batches)
    if erased:
        store.scrub()
    return erased


def _erase_batch(store: Store, batch: Sequence[Any]) -> int:
    """Links have no index by conversation, so most are searched before the transaction, where nobody waits."""
    ids, searched_at = [row.id for row in batch], store.clock()
    older = store.read(partial(_links_to, ids, min(row.started_at for row in batch) - _LATE_WRITES_SECONDS))

    def erase(transaction: Transaction) -> int:
        connection, index = transaction.connection, Links(transaction.connection)
        keys = {*older, *_links_to(ids, searched_at - _LATE_WRITES_SECONDS, connection)}
        index.load(keys)
        for key in keys:
            for conversation_id in set(ids).intersection(index.leads(key)):
                index.remove(key, conversation_id)
        index.save(transaction.now)
        search_index.forget_replies(connection, replies.c.conversation_id.in_(ids))
        connection.execute(delete(calls).where(calls.c.conversation_id.in_(ids)))
        return connection.execute(delete(conversations).where(conversations.c.id.in_(ids))).rowcount

    return store.write(erase)


def _links_to(ids: Sequence[str], since: float, connection: Connection) -> Sequence[int]:
    spaced = " " + links.c.conversation_ids + " "
    leading = or_(*(spaced.contains(f" {each} ", autoescape=True) for each in ids))
    return connection.scalars(select(links.c.key).where(links.c["at"] >= since, leading)).all()


def _next_keys(key: Column[Any], wanted: ColumnElement[bool], connection: Connection) -> Sequence[Any]:
    return connection.scalars(select(key).where(wanted).order_by(key).limit(ROWS_AT_ONCE)).all()


def _delete_briefings(ids: Sequence[str], transaction: Transaction) -> None:
    transaction.connection.execute(delete(briefings).where(briefings.c.conversation_id.in_(ids)))


def _delete_prompt_texts(keys: Sequence[int], transaction: Transaction) -> None:
    transaction.connection.execute(delete(prompt_texts).where(prompt_texts.c.key.in_(keys)))


def _blank_jobs(ids: Sequence[str], transaction: Transaction) -> None:
    transaction.connection.execute(update(judge_jobs).where(judge_jobs.c.id.in_(ids)).values(case_json=None))


def _blank_calls(ids: Sequence[int], transaction: Transaction) -> None:
    rows = transaction.connection.execute(select(*judge_calls.c["id", "opinion"]).where(judge_calls.c.id.in_(ids)))
    change = update(judge_calls).where(judge_calls.c.id == bindparam("row")).values(prompt="", answer="", problem="")
    if changes := [{"row": key, "opinion": opinion and _opinion_without_text(opinion)} for key, opinion in rows]:
        transaction.connection.execute(change, changes)


def _opinion_without_text(stored: str) -> str:
    return OPINION.dump_json(OPINION.validate_json(stored).without_text()).decode()


def _blank_replies(ids: Sequence[str], transaction: Transaction) -> None:
    search_index.forget_replies(transaction.connection, replies.c.id.in_(ids))
    rows = transaction.connection.execute(select(*replies.c["id", "findings"]).where(replies.c.id.in_(ids)))
    change = update(replies).where(replies.c.id == bindparam("row")).values(user="", assistant="")
    changes = [
        {"row": key, "findings": codecs.write_findings(without_text(codecs.read_findings(findings)))}
        for key, findings in rows
    ]
    if changes:
        transaction.connection.execute(change, changes)
