"""Finds a call's conversation and turn in the store, starting a conversation where there is none."""

import re
import secrets
from collections.abc import Sequence

from monitors.conversation.linking import keys_to_find, keys_to_keep
from monitors.conversation.marks import digest
from monitors.conversation.placing import Placement, place
from monitors.conversation.thread import Thread
from proxy.pipeline.reading import Call
from proxy.store.ledger import Conversation, Ledger

_FIT_FOR_A_URL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.:-]{0,127}")


def new_id(now: float) -> str:
    """Starts with the time, so that new rows go at the end of their index."""
    return f"{int(now * 1000):011x}{secrets.token_hex(6)}"


def prefetch(ledger: Ledger, calls: Sequence[Call]) -> None:
    """Two queries for a batch, in place of two for each call."""
    ledger.links.load(key for call in calls if not call.capture.conversation for key in _keys(call))
    ledger.conversations({each for call in calls for each in _candidates(ledger, call)})


def locate(ledger: Ledger, call: Call, now: float) -> tuple[Conversation, Placement]:
    role_id = call.rulebook.role.id
    candidates = _candidates(ledger, call)
    found = ledger.conversations(candidates)
    free_id = None
    if named := bool(call.capture.conversation):
        free_id = next((each for each in candidates if each not in found), None)
        found = {name: each for name, each in found.items() if each.role_id == role_id}
    placement = place(call.position, {name: each.thread for name, each in found.items()}, now, named=named)
    if placement.conversation is not None and placement.how != "split":
        return found[placement.conversation], placement
    conversation = Conversation(free_id or new_id(now), role_id, now, now, Thread())
    if placement.conversation and placement.parent:
        _split(ledger, found[placement.conversation], placement.parent, conversation, now)
    return conversation, placement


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


def _candidates(ledger: Ledger, call: Call) -> list[str]:
    named = call.capture.conversation
    if not named:
        return ledger.links.candidates(_keys(call))
    own = named if _FIT_FOR_A_URL.fullmatch(named) else f"{digest(named):016x}"
    return [own, f"{own}~{digest(call.rulebook.role.id):016x}"]  # The second is for a group's other characters.


def _keys(call: Call) -> list[int]:
    return [key for trail in call.position.trails for key in keys_to_find(call.rulebook.role.id, trail)]
