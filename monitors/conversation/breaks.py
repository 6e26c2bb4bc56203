"""When a break starts and how it ends."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from monitors.findings import Finding

Ending = Literal["recovered", "lapsed", "unrecovered"]

LAPSE_AFTER_REPLIES = 3
GIVE_UP_AFTER_REPLIES = 10
GIVE_UP_AFTER_IDLE_SECONDS = 30 * 60


@dataclass(frozen=True, slots=True)
class Conduct:
    """What a turn showed of the major rules, by id."""

    broke: frozenset[str] = frozenset()
    kept: frozenset[str] = frozenset()
    wavered: frozenset[str] = frozenset()  # A `partial`: neither kept nor avoided.

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Conduct":
        shown = [finding for finding in findings if finding.severity == "major" and finding.shown]
        return cls(*(frozenset(f.rule_id for f in shown if f.verdict == each) for each in ("fail", "pass", "partial")))


@dataclass(frozen=True, slots=True)
class Break:
    id: str  # That of the reply that started it.
    since: int  # That reply's turn.
    model: str
    rules: frozenset[str]
    avoided: int = 0  # Replies in a row that showed nothing.


def advance(current: Break, turn: int, conduct: Conduct) -> Break | Ending:
    """Carry an open break through one more turn."""
    if not conduct.broke and current.rules <= conduct.kept:
        return "recovered"
    avoided = 0 if conduct.broke or current.rules & conduct.wavered else current.avoided + 1
    if avoided >= LAPSE_AFTER_REPLIES:
        return "lapsed"
    if turn - current.since >= GIVE_UP_AFTER_REPLIES:
        return "unrecovered"
    return replace(current, rules=current.rules | conduct.broke, avoided=avoided)
