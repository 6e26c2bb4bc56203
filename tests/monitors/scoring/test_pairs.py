import random

import pytest

from benchmarks.shadow_statistics import simulate
from monitors.findings import Finding
from monitors.scoring.pairs import (
    PairedRule,
    Pairs,
    candidate_major_rate,
    major_difference,
    paired_rules,
    rule_differences,
)


def pairs(cluster, real, candidate, number=1, method="deterministic"):
    return Pairs(cluster, (PairedRule("rule", method, "major", real, candidate),), number)


def conversations(count, real, candidate, turns=1):
    return [pairs((real, candidate, each), real, candidate, turns) for each in range(count)]


VERDICTS = {
    "six pairs differ one way": (conversations(6, False, True) + conversations(50, False, False), "worse"),
    "five may be chance": (conversations(5, False, True) + conversations(50, False, False), "unclear"),
    "the other way": (conversations(8, True, False) + conversations(50, True, True), "better"),
    "both ways": (conversations(10, True, False) + conversations(12, False, True), "unclear"),
    "one bad conversation": (conversations(1, False, True, 30) + conversations(9, False, False, 30), "unclear"),
    "four long conversations": (conversations(4, False, True, 500), "unclear"),
    "five long conversations": (conversations(5, False, True, 10), "worse"),
}


@pytest.mark.parametrize(("groups", "verdict"), VERDICTS.values(), ids=VERDICTS)
def test_verdicts(groups, verdict):
    result = major_difference(groups)
    assert (result.verdict, rule_differences(groups)[0].result) == (verdict, result)
    assert result.low <= result.difference <= result.high
    assert result.reversed().high == -result.low and result.reversed().reversed() == result


def test_models_that_never_differed_are_not_known_to_be_equal():
    few, many = (major_difference(conversations(count, False, False)) for count in (20, 2000))
    assert few.high > 0.1 > many.high > 0 == many.difference
    assert candidate_major_rate(conversations(10, False, False, 50))[2] > 0.25


def test_only_rules_with_both_verdicts_of_one_version_are_paired():
    def finding(rule_id, verdict, version="1"):
        return Finding(rule_id, "judge", "major", verdict, rule_version=version)

    real = [finding("both", "partial"), finding("real", "fail"), finding("edited", "fail")]
    candidate = [finding("both", "fail"), finding("candidate", "fail"), finding("edited", "pass", "2")]
    assert paired_rules(real, candidate) == (PairedRule("both", "judge", "major", False, True),)


def test_a_judged_pair_stands_for_those_that_were_not_judged():
    judged = [
        Pairs(each, pairs(0, False, False).rules + pairs(0, False, each % 2 == 0, method="judge").rules, 1)
        for each in range(40)
    ]
    result = major_difference(judged + conversations(20, True, False) + conversations(340, False, False))
    assert (result.real_rate, result.candidate_rate, result.verdict) == (0.05, 0.5, "worse")


@pytest.mark.parametrize("chats", [6, 30])
def test_equal_models_are_rarely_called_worse(chats):
    assert simulate(random.Random(1), chats, 0.1, 0.1, trials=300).worse <= 0.05
