"""What the judge queue gives back to the pipeline."""

from collections.abc import Callable
from dataclasses import dataclass

from monitors.findings import AttemptKind, Finding
from proxy.judging.counting import Sampled
from proxy.store.database import Transaction


@dataclass(frozen=True, slots=True)
class SamplingDecision:
    status: str  # `pending`, or why the reply is not judged.
    probability: float | None = None
    random: bool = False  # It is in the random sample, whether or not it is suspect too. Drift uses only these.


@dataclass(frozen=True, slots=True)
class JudgeResult:
    """The end of a reply's judging."""

    reply_id: str
    conversation_id: str
    status: str  # `judged`, or why the judges gave nothing.
    findings: tuple[Finding, ...] = ()
    attempts: tuple[AttemptKind, ...] = ()
    sampled: Sampled | None = None
    asked: tuple[str, ...] = ()  # The ids of the rules that were put to the judges.


Record = Callable[[Transaction, JudgeResult], frozenset[str]]
"""Stores a result in the transaction that ends its job. Returns the ids of the rules that it newly violates."""
