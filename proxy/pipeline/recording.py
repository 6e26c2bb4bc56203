"""Puts checked replies, and later the judges' rulings on them, into their conversations."""

from dataclasses import replace

from monitors.conversation.linking import Trail, keys_to_keep
from monitors.conversation.marks import digest, reply_marks
from monitors.conversation.outcomes import open_break
from monitors.conversation.placing import Placement
from monitors.conversation.thread import Node
from proxy.judging.handoff import Candidate, Ruling
from proxy.judging.queue import Judging
from proxy.metrics import live
from proxy.pipeline.counting import Books
from proxy.pipeline.locating import locate, new_id
from proxy.pipeline.reading import Call, Choice
from proxy.store.ledger import Conversation, StoredReply


def record_call(books: Books, judging: Judging, call: Call) -> tuple[str, str]:
    """Return the id of the call's conversation, and what kind of call it was."""
    now = call.capture.started_at + call.capture.seconds
    conversation, placement = locate(books.ledger, call, now)
    thread = conversation.thread
    if thread.nodes:
        books.settle(conversation, now)  # A break may have gone idle while we were not running.
    continued = books.ledger.reply(placement.parent or "") if _continues(call, placement) else None
    kind = "continuation" if continued else "swipe" if thread.children(placement.parent) else "reply"
    nodes: list[Node] = []
    for choice in call.choices:
        if continued and not nodes:
            node, reply = thread.nodes[continued.id], _join(continued, choice)
        else:
            parent_id = continued.parent_id if continued else placement.parent
            node, reply = _add(conversation, call, choice, replace(placement, parent=parent_id), now)
        _record_reply(books, judging, conversation, call, choice, node, reply)
        nodes.append(node)
    thread.head = nodes[0].id
    conversation.updated_at = now
    books.settle(conversation, now)
    return conversation.id, kind


def record_ruling(books: Books, ruling: Ruling) -> frozenset[str]:
    reply = books.ledger.reply(ruling.reply_id)
    if reply is None:
        return frozenset()
    (conversation,) = books.ledger.conversations([reply.conversation_id]).values()
    violated = books.add_findings(conversation.role_id, reply, ruling.findings)
    reply.judging = ruling.status
    reply.attempts = tuple(dict.fromkeys((*reply.attempts, *ruling.attempts)))
    books.count_attempts(conversation.role_id, reply)
    if node := conversation.thread.nodes.get(reply.id):
        node.awaited = max(0, node.awaited - 1)
        node.learn(reply.findings)
    books.ledger.put(conversation, reply)
    books.settle(conversation, books.transaction.now)
    return violated


def _continues(call: Call, placement: Placement) -> bool:
    return placement.how == "unprompted" and bool(call.choices[0].lead_in)


def _join(reply: StoredReply, choice: Choice) -> StoredReply:
    text = choice.reply.text
    # The app may have trimmed or edited the first part, so earlier evidence may have moved or gone.
    reply.findings = [
        finding if not finding.span or text[slice(*finding.span)] == finding.evidence else replace(finding, span=None)
        for finding in reply.findings
    ]
    reply.assistant, reply.cut_off = text, choice.reply.cut_off
    return reply


def _add(
    conversation: Conversation, call: Call, choice: Choice, placement: Placement, now: float
) -> tuple[Node, StoredReply]:
    thread = conversation.thread
    unprompted = placement.how == "unprompted" and not choice.lead_in
    trail: Trail = (call.position.going_on if unprompted else None) or call.position.answering
    parent = thread.nodes.get(placement.parent or "")
    siblings = thread.children(placement.parent)
    node = Node(
        new_id(now),
        placement.parent,
        parent.turn + 1 if parent else siblings[0].turn if siblings else 1,
        now,
        call.model,
        reply_marks(choice.reply.text),
        trail.user,
        trail.asked,
        trail.origin,
        trail.depth,
        response=digest(call.response_id) if call.response_id else 0,
        prefill=0 if unprompted else call.position.prefill,
    )
    thread.nodes[node.id] = node
    reply = StoredReply(
        node.id,
        conversation.id,
        node.parent,
        node.turn,
        now,
        call.model,
        user="" if unprompted else choice.reply.user,
        assistant=choice.reply.text,
        cut_off=choice.reply.cut_off,
        attempts=() if unprompted else call.attempts,
        findings=[],
        rules=len(call.rulebook.rules),
        # An attempt is a user's message, so only the first reply to it counts it.
        counts_attempts=not unprompted and all(sibling.asked != trail.asked for sibling in siblings),
    )
    return node, reply


def _record_reply(
    books: Books,
    judging: Judging,
    conversation: Conversation,
    call: Call,
    choice: Choice,
    node: Node,
    reply: StoredReply,
) -> None:
    role_id = conversation.role_id
    who = role_id, call.model
    books.tally.count(live.REPLIES, *who)
    for finding in choice.checked.findings:
        books.tally.count(live.CHECKS, *who, finding.rule_id)
    for rule_id in choice.checked.errors:
        books.tally.count(live.RULE_ERRORS, *who, rule_id)
    books.add_findings(role_id, reply, choice.checked.findings)

    broke = any(finding.breaks_character for finding in reply.findings)
    suspect = broke or bool(reply.attempts) or open_break(conversation.thread, node.parent) is not None
    transcript = call.layout.transcript
    candidate = Candidate(
        reply.id,
        conversation.id,
        call.model,
        call.rulebook,
        call.layout.prompt,
        transcript[:-1] if choice.lead_in else transcript,
        call.partial or node.turn - 1 > node.depth,
        replace(choice.reply, user=reply.user) if node.user == 0 else choice.reply,
        suspect,
    )
    (draw,) = judging.consider(books.transaction, [candidate])
    if draw.status == "pending" or reply.judging not in ("pending", "judged"):
        reply.judging, reply.probability = draw.status, draw.probability
    node.awaited += draw.status == "pending"
    node.drawn = reply.drawn = reply.drawn or draw.random
    node.marks, node.entered = reply_marks(reply.assistant), False
    node.learn(reply.findings)
    if reply.judging != "pending":
        books.count_attempts(role_id, reply)
    if (points := conversation.thread.drift(node.id, "deterministic")) is not None:
        books.tally.observe(live.DRIFT, *who, "deterministic", value=points)
    books.ledger.put(conversation, reply)
    books.ledger.links.add(keys_to_keep(role_id, node), conversation.id)
