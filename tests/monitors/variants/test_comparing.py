import numpy as np
import pytest
from scipy import stats

from evals.variants.simulation import TRAFFIC, once, watched
from monitors.findings import Finding
from monitors.variants.comparing import compare, has_become_worse, major_rate
from monitors.variants.tally import Tally, add


def reply(fails=False, judged=None, probability=None):
    findings = [Finding("pronoun", "deterministic", "major", "fail" if fails else "pass", rule_version="aaaa")]
    verdicts = [] if judged is None else [Finding("manner", "judge", "major", judged, rule_version="bbbb")]
    return findings + verdicts, probability


def tally(*chats):
    found = Tally()
    for chat in chats:
        sums = {}
        for each in chat:
            found.add_reply(counts := found.counts_of(*each), 1)
            for name, weight in counts.items():
                add(sums, name, weight)
        found.add_chat(sums, 1)
    return found


GOOD, BAD = reply(), reply(fails=True)


def test_with_one_reply_a_chat_the_interval_is_clopper_and_pearsons():
    exact = stats.binomtest(30, 500).proportion_ci()
    assert major_rate(tally(*[[BAD]] * 30, *[[GOOD]] * 470)) == pytest.approx((0.06, exact.low, exact.high), abs=2e-4)


def test_the_same_violations_say_less_when_one_chat_holds_them():
    before = tally(*[[GOOD] * 10] * 20)
    spread, gathered = tally(*[[BAD] * 2 + [GOOD] * 8] * 20), tally([BAD] * 40, *[[GOOD] * 10] * 16)
    assert major_rate(spread).value == major_rate(gathered).value == 0.2
    assert (compare(before, spread).verdict, compare(before, gathered).verdict) == ("worse", "unclear")
    assert has_become_worse(before, spread) and not has_become_worse(before, gathered)


def test_judged_replies_are_weighted_and_a_missing_verdict_is_no_pass():
    suspects = [[reply(judged="fail" if number < 6 else "pass", probability=1)] for number in range(20)]
    drawn = [[reply(judged="fail" if number < 1 else "pass", probability=0.1)] for number in range(18)]
    unanswered = [[reply(probability=0.1)]] * 500
    assert major_rate(tally(*suspects, *drawn, *unanswered)).value == pytest.approx(0.08)


def test_a_thin_judged_sample_does_not_hide_a_mechanical_change():
    judged = [[reply(judged="pass", probability=0.1)]] * 3
    found = compare(tally(*judged, *[[GOOD]] * 100), tally(*judged, *[[GOOD]] * 70, *[[BAD]] * 30))
    assert (found.verdict, found.basis) == ("worse", "mechanical")


@pytest.mark.parametrize("traffic", TRAFFIC.values(), ids=TRAFFIC)
def test_an_unchanged_variant_is_seldom_worse_however_often_it_is_looked_at(traffic):
    assert once(traffic, 1, (600, 100), runs=40) <= 0.05
    assert np.isfinite(watched(traffic, 1, 600, 600, runs=20)).mean() <= 0.05


def test_a_large_rise_is_found():
    traffic = TRAFFIC["Chats that differ"]
    assert once(traffic, 6, (400, 400), runs=10) >= 0.8
    assert np.isfinite(watched(traffic, 6, 1000, 1000, runs=10)).all()
