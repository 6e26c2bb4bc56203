"""How much of what the rules ask was found out, which is what a score or an all-clear rests on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from monitors.findings import Finding


@dataclass(frozen=True, slots=True)
class Coverage:
    """A check is one rule on one reply. The last three add up to `checks`."""

    checks: int
    decided: int  # The reply showed the rule kept or violated.
    not_raised: int  # The matter did not come up in the reply, or the rule did not apply.
    unchecked: int  # There is no verdict, as when the rule needs a judge.

    @classmethod
    def of(cls, replies: Iterable[tuple[Sequence[Finding], int]]) -> Self:
        """From each reply's findings, and how many rules its role had."""
        checks = decided = verdicts = 0
        for findings, rules in replies:
            checks += max(rules, len(findings))
            verdicts += len(findings)
            decided += sum(each.shown and each.verdict != "not_applicable" for each in findings)
        return cls(checks, decided, verdicts - decided, checks - verdicts)
