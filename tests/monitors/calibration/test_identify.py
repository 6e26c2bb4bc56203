import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.calibration.identify import Guess, pool, read_probabilities, score
from monitors.exchange import Generation

OPTIONS = ("Ann", "美緒")
ANSWERS = {
    "fenced, after reasoning": ('Ann {maybe}.\n```json\n{"美緒": 0.25, "Ann": 0.75}\n```', (0.75, 0.25)),
    "the last of two": ('{"Ann": 1, "美緒": 0} No: {"Ann": 0, "美緒": 1}', (0, 1)),
    "trailing comma, quoted numbers": ('{"Ann": "0.5", "美緒": 0.5,\n}', (0.5, 0.5)),
    "rounded": ('{"Ann": 0.33, "美緒": 0.66}', (1 / 3, 2 / 3)),
    "only a draft": ('<think>{"Ann": 1, "美緒": 0}</think> Unsure.', None),
    "an option is missing": ('{"Ann": 1}', None),
    "out of range, though it sums to 1": ('{"Ann": 1.5, "美緒": -0.5}', None),
    "no distribution": ('{"Ann": 0.9, "美緒": 0.9}', None),
    "all zero": ('{"Ann": 0, "美緒": 0}', None),
    "not a number": ('{"Ann": NaN, "美緒": 1}', None),
    "prose": ("Ann.", None),
}


@pytest.mark.parametrize(("text", "expected"), ANSWERS.values(), ids=ANSWERS)
def test_only_a_final_distribution_is_read(text, expected):
    assert read_probabilities(OPTIONS, Generation(text)) == (expected and pytest.approx(expected))


def test_an_answer_that_was_cut_off_is_none():
    assert read_probabilities(OPTIONS, Generation('{"Ann": 1, "美緒": 0} But', "length")) is None


@given(st.text(), st.lists(st.floats() | st.integers() | st.text() | st.none(), min_size=2, max_size=2))
def test_whatever_is_read_is_a_distribution(prose, values):
    read = read_probabilities(OPTIONS, Generation(prose + json.dumps(dict(zip(OPTIONS, values, strict=True)))))
    assert read is None or (min(read) >= 0 and sum(read) == pytest.approx(1))


def test_five_metrics_worked_by_hand():
    result = score(
        "m", [Guess((0.7, 0.1, 0.1, 0.1), 0), Guess((0.4, 0.3, 0.1, 0.1, 0.1), 4), Guess((0.6, 0.4), 1), None]
    )
    assert (result.items, result.unanswered, result.top1, result.top2) == (4, 1, 0.25, 0.5)
    assert result.mean_rank == pytest.approx((1 + 5 + 2) / 3)
    assert result.ece == pytest.approx((0.3 + 0.4 + 0.6) / 3)
    assert result.brier == pytest.approx((0.12 + 1.08 + 0.72) / 11)


def test_ties_rank_alike_in_every_metric():
    result = score("m", [Guess((0.25,) * 4, answer) for answer in range(4)])
    assert (result.top1, result.top2, result.mean_rank, result.ece, result.brier) == (0.25, 0.5, 2.5, 0, 0.1875)


@pytest.mark.parametrize(("other", "ece"), [(0.51, 0.06 / 2), (0.56, (0.45 + 0.56) / 2)])
def test_a_confidence_on_an_edge_belongs_to_the_bin_below(other, ece):
    assert score("m", [Guess((0.55, 0.45), 0), Guess((other, 1 - other), 1)]).ece == pytest.approx(ece)


def test_samples_are_averaged_without_the_unreadable():
    assert pool([(0.6, 0.4), None, (0.0, 1.0)], 1) == Guess((0.3, 0.7), 1)
    assert pool([None], 1) is None


def test_no_answer_measures_no_calibration():
    result = score("m", [None])
    assert (result.top1, result.mean_rank, result.ece, result.brier) == (0, None, None, None)
