"""Finds a call's conversation and turn in the store, starting a conversation where there is none."""

import re
import secrets
from collections.abc import Sequence

from monitors.conversation.linking import Step, keys_to_keep, waiting_key
from monitors.conversation.marks import digest
from monitors.conversation.people import Person
from monitors.conversation.placing import Placement, place
from monitors.conversation.thread import Node, Thread
from proxy.pipeline.calls import Asking
from proxy.store.ledger import Conversation, Ledger

MOST_WAITING = 200  # One-turn chats that are the same to the letter, and can each still go on.

_FIT_FOR_A_URL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.:-]{0,127}")


def new_id(now: float) -> str:
    """Starts with the time, so that new rows go at the end of their index."""
    return f"{int(now * 1000):011x}{secrets.token_hex(6)}"


def prefetch(ledger: Ledger, batch: Sequence[Asking]) -> None:
    """Two queries for a batch, in place of two for each call."""
    ledger.links.load(key for asking in batch for key in (*asking.keys, _asked_waiting_key(asking)) if key)
    ids = (_named(asking) if asking.conversation else ledger.links.candidates(asking.keys) for asking in batch)
    ledger.conversations({each for candidates in ids for each in candidates})


def find(ledger: Ledger, asking: Asking, now: float) -> tuple[Conversation | None, Placement]:
    """Changes nothing."""
    if asking.conversation:
        namesakes = ledger.conversations(_named(asking)).items()
        found = {name: each for name, each in namesakes if each.role_id == asking.rulebook.role.id}
    else:
        found = ledger.conversations([*ledger.links.candidates(asking.keys), *_waiting(ledger, asking)])
    threads = {name: each.thread for name, each in found.items()}
    placement = place(asking.position, threads, now, named=bool(asking.conversation))
    return found.get(placement.conversation or ""), placement


def resumes_a_cut_reply(ledger: Ledger, asking: Asking, placement: Placement) -> bool:
    """A reply cut at the end of a sentence looks finished in a request. Only the store knows that it was not."""
    if placement.how != "unprompted":
        return False
    last = asking.request.messages[-1]
    before = ledger.reply(placement.parent or "") if last.role == "assistant" and last.text else None
    return before is not None and before.cut_off


def claim(ledger: Ledger, asking: Asking, found: Conversation | None, placement: Placement, now: float) -> Conversation:
    """The conversation that the call belongs to: the one that was found, or a new one."""
    if found and placement.how != "split":
        if (head := found.thread.nodes[found.thread.head]).parent is None and (key := _waiting_key(found, head)):
            ledger.links.remove(key, found.id)
        return found
    names = _named(asking) if asking.conversation else []
    free = next((name for name in names if not ledger.conversations([name])), None)
    conversation = Conversation(free or new_id(now), asking.rulebook.role.id, now, now, Thread())
    if found and placement.parent:
        _split(ledger, found, placement.parent, conversation, now)
    return conversation


def note_links(ledger: Ledger, conversation: Conversation, node: Node) -> None:
    person = conversation.thread.person or Person()
    ledger.links.add(keys_to_keep(conversation.role_id, person, node), conversation.id)
    if node.parent is None and (key := _waiting_key(conversation, node)):
        ledger.links.add([key], conversation.id, MOST_WAITING)


def _waiting_key(conversation: Conversation, first: Node) -> int | None:
    person = conversation.thread.person
    return (
        waiting_key(conversation.role_id, person, Step(first.user, first.marks)) if person and not person.id else None
    )


def _waiting(ledger: Ledger, asking: Asking) -> Sequence[str]:
    """A chat that has only the request's last turn so far, however many others began the same way."""
    return ledger.links.leads(key)[:1] if (key := _asked_waiting_key(asking)) else ()


def _asked_waiting_key(asking: Asking) -> int | None:
    position = asking.position
    trail = position.going_on or position.answering
    if position.person.id or not 0 < trail.depth <= 2:
        return None
    return waiting_key(asking.rulebook.role.id, position.person, trail.steps[0])


def _split(ledger: Ledger, source: Conversation, reply_id: str, target: Conversation, now: float) -> None:
    node = source.thread.nodes.pop(reply_id)
    target.thread = Thread(node.id, {node.id: node})
    target.started_at = node.at
    ledger.put(source)
    ledger.put(target)
    ledger.links.add(keys_to_keep(target.role_id, source.thread.person or Person(), node), target.id)
    ledger.move(reply_id, source, target, now)


def _named(asking: Asking) -> list[str]:
    name = asking.conversation or ""
    own = name if _FIT_FOR_A_URL.fullmatch(name) else f"{digest(name):016x}"
    return [own, f"{own}~{digest(asking.rulebook.role.id):016x}"]  # The second is for a group's other characters.
