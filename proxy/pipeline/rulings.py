"""Puts the judges' ruling on a reply into its conversation."""

from monitors.conversation.breaks import Break, Conduct, advance, begin
from monitors.conversation.outcomes import Began, Ended
from proxy.judging.handoff import Ruling
from proxy.pipeline.counting import Books
from proxy.store.ledger import Conversation, StoredReply
from proxy.store.windows import window


def record_ruling(books: Books, ruling: Ruling) -> frozenset[str]:
    """Return the rules that it newly violates."""
    reply = books.ledger.reply(ruling.reply_id)
    if reply is None:
        return frozenset()
    (conversation,) = books.ledger.conversations([reply.conversation_id]).values()
    violated = books.add_findings(conversation.role_id, reply, ruling.findings)
    reply.judging = ruling.status
    reply.attempts = tuple(dict.fromkeys((*reply.attempts, *ruling.attempts)))
    books.count_attempts(conversation.role_id, reply)
    books.ledger.put(conversation, reply)
    if node := conversation.thread.nodes.get(reply.id):
        node.awaited = max(0, node.awaited - 1)
        node.learn(reply.findings)
    elif violated & Conduct.of(reply.findings).broke:
        _count_old_break(books, conversation, reply)
    books.settle(conversation, books.transaction.now)
    return violated


def _count_old_break(books: Books, conversation: Conversation, reply: StoredReply) -> None:
    """For a reply that the thread no longer holds, the stored turns show how its break went."""
    stored = window(books.transaction.connection, conversation.id, reply.turn)
    if not (stored and stored.turns and stored.turns[0].kept.id == reply.id):
        return
    if any(
        each.turn <= reply.turn < (each.ended_turn or 0) + (each.outcome == "unrecovered") for each in stored.breaks
    ):
        return
    episode, now = begin(reply.id, reply.turn, reply.model, Conduct.of(reply.findings)), books.transaction.now
    books.count_break(conversation, Began(episode), now)
    for turn in stored.turns[1:]:
        after = advance(episode, turn.kept.turn, Conduct.of(turn.kept.findings))
        if not isinstance(after, Break):
            books.count_break(conversation, Ended(episode, after, turn.kept.turn), now)
            return
        episode = after
    books.count_break(conversation, Ended(episode, "unrecovered", stored.last), now)
