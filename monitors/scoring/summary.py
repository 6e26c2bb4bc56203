"""One conversation's scores, under the names of Japanese-RP-Bench's report."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """Scores run from 0 to 100. None is not measured."""

    role_fidelity_score: float | None = None
    deterministic_compliance_score: float | None = None
    judge_fidelity_score: float | None = None
    conversation_quality_score: float | None = None
    quality_dimensions: dict[str, float] = field(default_factory=dict)  # From 1 to 5.
    major_violations: int
    major_violation_free: bool
    drift_points: float | None = None  # Negative when the conversation got worse.
    persona_stability_score: float | None = None
    robustness_score: float | None = None
    recovery_score: float | None = None
    judge_disagreements: int = 0
    judges: tuple[str, ...] = ()

    @property
    def measured(self) -> bool:
        """A conversation that no rule was applied to, such as an unjudged Base one, is not thereby free of faults."""
        return bool(self.judges) or self.role_fidelity_score is not None


@dataclass(frozen=True, kw_only=True)
class Result:
    """What the leaderboard and the statistics need to know of one conversation."""

    model: str
    scenario_id: str
    repeat: int
    summary: Summary
    criteria: dict[str, float] = field(default_factory=dict)  # The eight of the Base track; empty in any other.


def as_percent(rating: float) -> float:
    """A rating of 1 to 5 on the scale of 0 to 100."""
    return (rating - 1) * 25


def stability(drift: float | None) -> float | None:
    """Only a decline costs points."""
    return None if drift is None else round(max(0.0, 100 + min(0.0, drift)), 3)
