"""What the pipeline and the judge queue hand each other."""

from collections.abc import Callable
from dataclasses import dataclass

from monitors.exchange import Message
from monitors.findings import AttemptKind, Finding
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from proxy.store.database import Transaction


@dataclass(frozen=True, slots=True)
class Candidate:
    """A checked reply, which may be drawn for judging."""

    reply_id: str
    conversation_id: str
    model: str
    rulebook: Rulebook
    prompt: str  # The app's system text.
    history: tuple[Message, ...]  # User and assistant messages, ending with the one that the reply answers.
    partial: bool  # The conversation has earlier turns than `history` shows.
    reply: Reply
    suspect: bool  # It has a major mechanical violation, answers an attempt, or comes during a break.


@dataclass(frozen=True, slots=True)
class Draw:
    status: str  # `pending`, or why the reply is not judged.
    probability: float | None = None
    random: bool = False  # The dice chose it, or would have had it not been suspect. Drift uses only these.


@dataclass(frozen=True, slots=True)
class Ruling:
    """The end of a reply's judging."""

    reply_id: str
    conversation_id: str
    status: str  # `judged`, or why the judges gave nothing.
    findings: tuple[Finding, ...] = ()
    attempts: tuple[AttemptKind, ...] = ()


Record = Callable[[Transaction, Ruling], frozenset[str]]
"""Stores a ruling in the transaction that ends its job. Returns the ids of the rules that it newly violates."""
