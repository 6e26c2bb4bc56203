from dataclasses import replace

import pytest

from monitors.scoring.leaderboard import Row, rank
from monitors.scoring.left_out import left_out
from proxy.reports.comparison import compare_runs
from proxy.reports.figures import Cell
from proxy.reports.report import Protocol
from tests.support.reports import report_of, run


def repeated(model, slips=(), scenarios="st", repeats=4):
    """The user says the same whether or not the model slips."""
    return [replace(run(model, name, 4, slips, "俺"), repeat=n + 1) for name in scenarios for n in range(repeats)]


def pair_of(before, after, **fields):
    (pair,) = compare_runs(report_of(before), report_of(after, **fields)).models
    return pair, {each.metric: each for each in pair.differences.pairs}


def test_both_sides_are_scored_on_what_both_played():
    pair, metrics = pair_of(repeated("old", scenarios="stu", repeats=5), repeated("new", [2]))
    assert (pair.repeats, pair.left_out, [each.scenario_id for each in pair.scenarios]) == (4, 1, ["s", "t"])
    before, after = pair.differences.baseline_scores["core"], pair.differences.scores["core"]
    assert (before, after) == (100, pytest.approx(100 * 11 / 12, abs=0.001))
    assert (metrics["core"].difference.value, metrics["core"].better) == (pytest.approx(after - before), "baseline")
    assert [(rule.rule_id, rule.before, rule.after) for rule in pair.rules] == [
        ("first_person", Cell(0, 32), Cell(8, 32))
    ]


def test_nothing_is_called_worse_if_it_was_scored_otherwise_or_is_incomplete():
    unranked = {"leaderboard": (Row(model="new"),)}
    for fields in ({"protocol": Protocol(judges=("owl",))}, {"scripted": True}, unranked):
        pair, metrics = pair_of(repeated("old"), repeated("new", [2]), **fields)
        assert not pair.testable and metrics["core"].difference.value < 0 and metrics["core"].better is None


def test_a_scenario_with_other_messages_is_not_compared():
    pair, metrics = pair_of([run("old", "s", 4)], [run("new", "s", 4, [2], "別の話")])
    assert (pair.scenarios, pair.left_out, metrics, pair.rules) == ([], 1, {}, [])


@pytest.mark.parametrize(
    ("before", "after", "pairs"), [("a", "bc", ["ab", "ac"]), ("abx", "yba", ["bb", "aa", "xy"]), ("", "a", [])]
)
def test_which_models_meet(before, after, pairs):
    reports = (report_of([run(model, "s", 2) for model in side]) for side in (before, after))
    assert [each.before + each.after for each in compare_runs(*reports).models] == pairs


def board(**majors):
    return rank(Row(model=model, eligible=0, scenarios=1, major=major) for model, major in majors.items())


def test_a_tie_without_one_judge_is_said_and_moves_nobody():
    tied = left_out("owl", board(a=2, b=1, c=3), (), board(a=1, b=1, c=3), ())
    assert (tied.moves, tied.tied) == ((), ("b", "a"))
    moved = left_out("owl", board(a=2, b=1, c=3), (), board(a=1, b=2, c=3), ())
    assert [(each.model, each.rank, each.rank_without) for each in moved.moves] == [("a", 2, 1), ("b", 1, 2)]
