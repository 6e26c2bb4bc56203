"""Loads the conversations that a call may belong to, and starts a new one if none matches."""

import re
import secrets
from collections.abc import Sequence

from monitors.conversation.fingerprints import digest
from monitors.conversation.linking import Step, keys_to_keep, waiting_key
from monitors.conversation.people import Person
from monitors.conversation.thread import ReplyNode, Thread
from monitors.conversation.turn_matching import TurnMatch, match_turn
from proxy.pipeline.calls import RequestContext
from proxy.store.database import WriteConflict
from proxy.store.repository import Conversation, ConversationRepository

MOST_WAITING = 200  # How many identical one-turn chats can each still be continued.

_FIT_FOR_A_URL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.:-]{0,127}")


def new_id(now: float) -> str:
    """Starts with the time, so that new rows go at the end of their index."""
    return f"{int(now * 1000):011x}{secrets.token_hex(6)}"


def prefetch(repository: ConversationRepository, batch: Sequence[RequestContext]) -> None:
    """Two queries for a batch, in place of two for each call."""
    repository.links.load(key for context in batch for key in (*context.keys, _asked_waiting_key(context)) if key)
    ids = (_named(context) if context.conversation else repository.links.candidates(context.keys) for context in batch)
    repository.conversations({each for candidates in ids for each in candidates})


def find(
    repository: ConversationRepository, context: RequestContext, now: float
) -> tuple[Conversation | None, TurnMatch]:
    """Changes nothing."""
    if context.conversation:
        namesakes = repository.conversations(_named(context)).items()
        found = {name: each for name, each in namesakes if each.role_id == context.rulebook.role.id}
    else:
        found = repository.conversations([*repository.links.candidates(context.keys), *_waiting(repository, context)])
    threads = {name: each.thread for name, each in found.items()}
    turn_match = match_turn(context.position, threads, now, named=bool(context.conversation))
    return found.get(turn_match.conversation or ""), turn_match


def resumes_a_cut_reply(repository: ConversationRepository, context: RequestContext, turn_match: TurnMatch) -> bool:
    """Whether the request continues a reply that was stored as cut off, though its text looks finished."""
    if turn_match.how != "unprompted":
        return False
    last = context.request.messages[-1]
    before = repository.reply(turn_match.parent or "") if last.role == "assistant" and last.text else None
    return before is not None and before.cut_off


def claim(
    repository: ConversationRepository,
    context: RequestContext,
    found: Conversation | None,
    turn_match: TurnMatch,
    now: float,
) -> Conversation:
    """The conversation that the call belongs to: the one that was found, or a new one."""
    if found and turn_match.how != "split":
        if (head := found.thread.nodes[found.thread.head]).parent is None and (key := _waiting_key(found, head)):
            repository.links.remove(key, found.id)
        return found
    names = _named(context) if context.conversation else []
    free = next((name for name in names if not repository.conversations([name])), None)
    conversation = Conversation(free or new_id(now), context.rulebook.role.id, now, now, Thread())
    if found and turn_match.parent:
        _split(repository, found, turn_match.parent, conversation, now)
    return conversation


def note_links(repository: ConversationRepository, conversation: Conversation, node: ReplyNode) -> None:
    person = conversation.thread.person or Person()
    repository.links.add(keys_to_keep(conversation.role_id, person, node), conversation.id)
    if node.parent is None and (key := _waiting_key(conversation, node)):
        repository.links.add([key], conversation.id, MOST_WAITING)


def _waiting_key(conversation: Conversation, first: ReplyNode) -> int | None:
    person = conversation.thread.person
    return (
        waiting_key(conversation.role_id, person, Step(first.user, first.fingerprint))
        if person and not person.id
        else None
    )


def _waiting(repository: ConversationRepository, context: RequestContext) -> Sequence[str]:
    """One of the one-turn chats whose only turn is the last turn in this request's history."""
    leads = repository.links.leads(key) if (key := _asked_waiting_key(context)) else ()
    if len(leads) > 1 and repository.concurrent:  # Another replica could give the same chat to another person.
        raise WriteConflict
    return leads[:1]


def _asked_waiting_key(context: RequestContext) -> int | None:
    position = context.position
    tail = position.going_on or position.answering
    if position.person.id or not 0 < tail.depth <= 2:
        return None
    return waiting_key(context.rulebook.role.id, position.person, tail.steps[0])


def _split(
    repository: ConversationRepository, source: Conversation, reply_id: str, target: Conversation, now: float
) -> None:
    node = source.thread.nodes.pop(reply_id)
    target.thread = Thread(node.id, {node.id: node})
    target.started_at = node.at
    repository.put(source)
    repository.put(target)
    repository.links.add(keys_to_keep(target.role_id, source.thread.person or Person(), node), target.id)
    repository.move(reply_id, source, target, now)


def _named(context: RequestContext) -> list[str]:
    name = context.conversation or ""
    own = name if _FIT_FOR_A_URL.fullmatch(name) else f"{digest(name):016x}"
    return [own, f"{own}~{digest(context.rulebook.role.id):016x}"]  # The second is for a group's other characters.
