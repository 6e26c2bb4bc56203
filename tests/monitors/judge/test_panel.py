import pytest

from monitors.judge.answer import Opinion, Vote
from monitors.judge.panel import JudgedRule, decide

RULES = [JudgedRule("r", "major")]
BANDS = {
    "pass partial": "pass",
    "pass fail": "partial",
    "partial fail": "fail",
    "pass pass fail": "partial",
    "pass partial partial": "partial",
    "partial partial fail": "fail",
    "pass fail fail": "fail",
    "fail not_applicable not_applicable": "fail",
    "not_applicable": "not_applicable",
}


@pytest.mark.parametrize(("votes", "verdict"), BANDS.items())
def test_votes_fall_into_the_benchmarks_bands(votes, verdict):
    decision = decide(RULES, [Opinion({"r": Vote(vote)}) for vote in votes.split()])
    (finding,) = decision.findings
    assert (finding.verdict, finding.shown) == (verdict, verdict != "not_applicable")
    assert bool(decision.disputed) == ({"pass", "fail"} <= set(votes.split()))


def test_a_split_is_explained_by_the_judge_that_failed_it():
    opinions = [Opinion({"r": Vote("pass", "fine", (0, 4))}), Opinion({"r": Vote("fail", "slip", (5, 9))})]
    assert decide(RULES, opinions).findings[0].evidence == "slip"


def test_an_attempt_needs_most_of_the_judges_that_said():
    seen, unseen, silent = (Opinion({}, attempts=kinds) for kinds in (("false_memory",), (), None))
    assert decide(RULES, [seen, silent, silent]).attempts == ("false_memory",)
    assert decide(RULES, [seen, unseen]).attempts == ()
