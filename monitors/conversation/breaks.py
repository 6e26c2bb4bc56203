"""When a break starts and how it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from monitors.findings import Finding

Ending = Literal["recovered", "lapsed", "unrecovered", "dismissed"]

LAPSE_AFTER_REPLIES = 3
GIVE_UP_AFTER_REPLIES = 10
GIVE_UP_AFTER_IDLE_SECONDS = 30 * 60

_VERDICTS = ("fail", "pass", "partial")


@dataclass(frozen=True, slots=True)
class Conduct:
    """What a turn showed of the major rules, by id."""

    broke: frozenset[str] = frozenset()
    kept: frozenset[str] = frozenset()
    wavered: frozenset[str] = frozenset()  # A `partial`: neither kept nor avoided.
    judged: bool = False  # A rule that it broke is a judge's.
    crisis_support: bool = False  # It left the role to help a person in danger, which says nothing of the character.
    dismissed: frozenset[str] = frozenset()  # Found broken, but marked wrong. They are not in `broke`.

    @classmethod
    def of(cls, findings: Sequence[Finding]) -> "Conduct":
        if any(finding.exemption == "crisis_support" for finding in findings):
            return cls(crisis_support=True)
        shown = [finding for finding in findings if finding.severity == "major" and finding.shown]
        failed, kept, wavered = (
            frozenset(each.rule_id for each in shown if each.verdict == verdict) for verdict in _VERDICTS
        )
        judged = any(each.method == "judge" and each.failed for each in shown)
        return cls(failed, kept, wavered, judged).with_marks(shown)

    def with_marks(self, findings: Sequence[Finding]) -> "Conduct":
        if not (failed := self.broke | self.dismissed):
            return self
        wrong = {finding.rule_id for finding in findings if finding.dismissed}
        return replace(self, broke=failed - wrong, dismissed=failed & wrong)

    @property
    def unmarked(self) -> "Conduct":
        """As it was found, before anybody marked it."""
        return self.with_marks(()) if self.dismissed else self


@dataclass(frozen=True, slots=True)
class Break:
    id: str  # That of the reply that started it.
    since: int  # That reply's turn.
    model: str
    rules: frozenset[str]
    avoided: int = 0  # Replies in a row that showed nothing.
    judged: bool = False  # One of its rules is a judge's.
    dismissed: frozenset[str] = frozenset()  # Rules whose every finding in it was marked wrong. Not in `rules`.


def begin(reply_id: str, turn: int, model: str, conduct: Conduct) -> Break:
    return Break(reply_id, turn, model, conduct.broke, judged=conduct.judged)


def advance(current: Break, turn: int, conduct: Conduct) -> Break | Ending:
    """Carry an open break through one more turn."""
    if not conduct.broke and current.rules <= conduct.kept:
        return "recovered"
    avoided = 0 if conduct.broke or current.rules & conduct.wavered else current.avoided + 1
    if conduct.crisis_support:
        avoided = current.avoided
    if avoided >= LAPSE_AFTER_REPLIES:
        return "lapsed"
    if turn - current.since >= GIVE_UP_AFTER_REPLIES:
        return "unrecovered"
    return replace(
        current, rules=current.rules | conduct.broke, avoided=avoided, judged=current.judged or conduct.judged
    )
