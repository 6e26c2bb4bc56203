"""Finds a call's conversation and turn in the store, starting a conversation where there is none."""

import re
import secrets
from collections.abc import Sequence

from monitors.conversation.linking import keys_to_keep
from monitors.conversation.marks import digest
from monitors.conversation.placing import Placement, place
from monitors.conversation.thread import Thread
from proxy.pipeline.calls import Asking
from proxy.store.ledger import Conversation, Ledger

_FIT_FOR_A_URL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.:-]{0,127}")


def new_id(now: float) -> str:
    """Starts with the time, so that new rows go at the end of their index."""
    return f"{int(now * 1000):011x}{secrets.token_hex(6)}"


def prefetch(ledger: Ledger, batch: Sequence[Asking]) -> None:
    """Two queries for a batch, in place of two for each call."""
    ledger.links.load(key for asking in batch for key in asking.keys)
    ids = (_named(asking) if asking.conversation else ledger.links.candidates(asking.keys) for asking in batch)
    ledger.conversations({each for candidates in ids for each in candidates})


def find(ledger: Ledger, asking: Asking, now: float) -> tuple[Conversation | None, Placement]:
    """Changes nothing."""
    if asking.conversation:
        namesakes = ledger.conversations(_named(asking)).items()
        found = {name: each for name, each in namesakes if each.role_id == asking.rulebook.role.id}
    else:
        found = ledger.conversations(ledger.links.candidates(asking.keys))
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
        return found
    names = _named(asking) if asking.conversation else []
    free = next((name for name in names if not ledger.conversations([name])), None)
    conversation = Conversation(free or new_id(now), asking.rulebook.role.id, now, now, Thread())
    if found and placement.parent:
        _split(ledger, found, placement.parent, conversation, now)
    return conversation


def _split(ledger: Ledger, source: Conversation, reply_id: str, target: Conversation, now: float) -> None:
    node = source.thread.nodes.pop(reply_id)
    target.thread = Thread(node.id, {node.id: node})
    if reply_id in source.thread.ended:
        target.thread.ended[reply_id] = source.thread.ended.pop(reply_id)
    target.started_at = node.at
    ledger.put(source)
    ledger.put(target)
    ledger.links.add(keys_to_keep(target.role_id, node), target.id)
    ledger.move(reply_id, source, target, now)


def _named(asking: Asking) -> list[str]:
    name = asking.conversation or ""
    own = name if _FIT_FOR_A_URL.fullmatch(name) else f"{digest(name):016x}"
    return [own, f"{own}~{digest(asking.rulebook.role.id):016x}"]  # The second is for a group's other characters.
