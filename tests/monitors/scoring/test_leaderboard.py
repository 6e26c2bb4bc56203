import json
from dataclasses import asdict

from hypothesis import given
from hypothesis import strategies as st

from monitors.scoring.base import CRITERIA
from monitors.scoring.leaderboard import Row, leaderboard, rank
from tests.support.results import result


@given(order=st.permutations(range(11)))
def test_published_balance_and_order_follow_from_the_other_columns(shared_data, order):
    published = json.loads((shared_data / "leaderboard_v2.json").read_bytes())["rows"]
    rows = [Row(**published[position] | {"rank": None, "rp_balance": None}) for position in order]
    assert [asdict(row) for row in rank(rows)] == published


def test_the_gate_comes_before_any_score():
    rows = leaderboard([result("vivid", score=99, major=2), result("slips", major=1), result("dull", score=20)])
    assert [(row.rank, row.model) for row in rows] == [(1, "dull"), (2, "slips"), (3, "vivid")]


def test_an_incomplete_model_is_unranked_not_zero():
    results = [result("half", "a", score=99), result("whole", "a"), result("whole", "b")]
    whole, half, absent = leaderboard(results, incomplete=["absent"])
    assert (whole.rank, half.rank, half.core, half.rp_balance) == (1, None, 99, None)
    assert absent == Row(model="absent", scenarios=0)


def test_a_column_that_nothing_measured_is_null_and_so_is_the_balance():
    (row,) = leaderboard([result("m", recovery_score=None)])
    assert (row.core, row.recovery, row.rp_balance, row.legacy_mean) == (80, None, None, None)


def test_each_scenario_is_one_vote_and_each_conversation_is_counted():
    scores = {("a", 1): 100, ("a", 2): 80, ("b", 1): 30, ("b", 2): None}
    (row,) = leaderboard([result("m", *key, score, major=2 * (score == 30)) for key, score in scores.items()])
    assert (row.core, row.eligible, row.scenarios, row.major) == (60, 3, 4, 2)


def test_more_repeats_buy_no_higher_place():
    rows = [Row(model="often", eligible=5, scenarios=9, major=4), Row(model="once", eligible=3, scenarios=3, major=0)]
    assert rank(rows)[0].model == "once"


def test_only_base_conversations_feed_the_legacy_mean():
    base = [result("m", str(rating), criteria=dict.fromkeys(CRITERIA, rating)) for rating in (3, 4)]
    assert leaderboard([*base, result("m")])[0].legacy_mean == 3.5
