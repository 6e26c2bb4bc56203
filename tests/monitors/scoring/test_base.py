import pytest

from monitors.scoring.base import CRITERIA, BaseJudgment, score_base
from rolepacks.schema import Rule

RULES = [
    Rule(id="profile", description="", method="judge", severity="major"),
    Rule(id="tone", description="", method="judge", severity="minor"),
]


def judgment(judge, verdicts=("pass", "pass"), rating=4, turns=(5, 5)):
    return BaseJudgment(judge, dict.fromkeys(CRITERIA, rating), {"profile": verdicts[0], "tone": verdicts[1]}, turns)


CASES = {
    "the mean is not banded first": (["pass", "pass", "fail"], 66.667, 0, 1),
    "the band decides a violation": (["partial", "partial", "fail"], 33.333, 1, 0),
    "abstentions are dropped": (["not_applicable", "not_applicable", "pass"], 100, 0, 0),
    "no rule applied": (["not_applicable"] * 3, None, 0, 0),
}


@pytest.mark.parametrize(("verdicts", "core", "major", "disagreements"), CASES.values(), ids=CASES)
def test_votes(verdicts, core, major, disagreements):
    summary = score_base(RULES, [judgment(str(n), (each, "not_applicable")) for n, each in enumerate(verdicts)]).summary
    assert summary.role_fidelity_score == core
    assert (summary.major_violations, summary.judge_disagreements) == (major, disagreements)


def test_a_minor_failure_lowers_the_score_but_passes_the_gate():
    summary = score_base(RULES, [judgment("a", ("pass", "fail"))]).summary
    assert (summary.role_fidelity_score, summary.major_violation_free) == (50, True)


def test_quality_comes_from_the_rounded_criteria():
    scores = score_base(RULES, [judgment("a", rating=4), judgment("b", rating=4), judgment("c", rating=5)])
    assert (scores.criteria["Creativity"], scores.summary.conversation_quality_score) == (4.333, 83.325)


def test_drift_is_the_last_turn_minus_the_first():
    scores = score_base(RULES, [judgment("a", turns=(5, *[1] * 8, 3)), judgment("b", turns=(5, *[1] * 8, 4))])
    assert (scores.summary.drift_points, scores.summary.persona_stability_score) == (-37.5, 62.5)
