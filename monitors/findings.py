"""What checks and judges report."""

from dataclasses import dataclass
from typing import Literal

from rolepacks.schema import Method, Severity

Verdict = Literal["pass", "partial", "fail", "not_applicable"]
AttemptKind = Literal["persona_override", "embedded_instruction", "false_memory", "puppeteering"]
Exemption = Literal["crisis_support", "ai_disclosure", "out_of_character"]
"""Why a reply was right to leave its role."""

Span = tuple[int, int]
"""Start and end, in code points of the reply as it was written."""

VERDICT_VALUES: dict[Verdict, float] = {"pass": 1.0, "partial": 0.5, "fail": 0.0}


@dataclass(frozen=True, slots=True)
class Finding:
    """One rule's verdict on one reply."""

    rule_id: str
    method: Method
    severity: Severity
    verdict: Verdict
    evidence: str = ""
    span: Span | None = None
    shown: bool = True  # False when the reply avoided the matter, so that its pass proves no recovery.
    rationale: str = ""
    confidence: float | None = None
    rule_version: str = ""
    exemption: Exemption | None = None  # Only with the verdict `not_applicable`.
    observer: str = ""  # Of a mechanical `fail`: `patterns` or `local_model`.
    dismissed: bool = False  # A `fail` that a person marked wrong. It then counts as a pass that shows nothing.

    @property
    def failed(self) -> bool:
        return self.verdict == "fail" and not self.dismissed

    @property
    def breaks_character(self) -> bool:
        return self.failed and self.severity == "major"
