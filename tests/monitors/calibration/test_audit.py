import pytest

from monitors.calibration.audit import Trial, audit, can_still_pass
from monitors.judge.answer import Opinion, Vote
from monitors.judge.case import Case

CASE = Case({"tone": "", "name": ""}, "", "", (), "reply")
TRIALS = [Trial(CASE, "tone", broken, orders=False) for broken in [True] * 5 + [False] * 5]


def said(*words):
    special = {"unreadable": "unreadable", "unfounded": Opinion({}, unfounded=("tone",))}
    return [special.get(word) or Opinion({"tone": Vote(word)}) for word in words]


@pytest.mark.parametrize(
    ("word", "caught", "cleared"),
    [
        ("fail", 5, 0),
        ("pass", 0, 5),
        ("partial", 0, 5),
        ("not_applicable", 0, 5),
        ("unreadable", 0, 0),
        ("unfounded", 0, 0),
    ],
)
def test_a_judge_with_one_answer_fails(word, caught, cleared):
    result = audit("m", TRIALS, said(*[word] * 10))
    assert (result.passed, result.sensitivity.count, result.specificity.count) == (False, caught, cleared)
    assert result.no_verdict == ({} if caught or cleared else {word: 10})


@pytest.mark.parametrize(("misses", "passed"), [(1, True), (2, False)])
def test_exactly_the_mark_passes(misses, passed):
    readings = said(*["pass"] * misses, *["fail"] * (5 - misses), *["pass"] * 5)
    assert audit("m", TRIALS, readings).passed is passed
    assert can_still_pass(TRIALS, dict(enumerate(readings[:misses]))) is passed


def test_the_vote_is_the_live_one():
    right, lenient, mute = said(*["fail"] * 5, *["pass"] * 5), said(*["pass"] * 10), said(*["unreadable"] * 10)
    assert audit("vote", TRIALS, right, right, lenient).passed
    assert audit("vote", TRIALS, mute, right).passed
    assert audit("vote", TRIALS, right, lenient).sensitivity.count == 0  # A split is only a partial.


def test_alarms_on_other_rules_are_counted_apart():
    result = audit("m", TRIALS, [Opinion({"tone": Vote("pass"), "name": Vote("fail")})] * 10)
    assert (result.sensitivity.count, result.specificity.count, result.other_alarms.count) == (0, 5, 5)
