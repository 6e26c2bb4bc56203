"""Puts the judges' ruling on a reply into its conversation."""

from proxy.judging.handoff import Ruling
from proxy.pipeline.counting import Books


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
    if node := conversation.thread.nodes.get(reply.id):
        node.awaited = max(0, node.awaited - 1)
        node.learn(reply.findings)
    books.ledger.put(conversation, reply)
    books.settle(conversation, books.transaction.now)
    return violated
