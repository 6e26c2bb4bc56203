import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from monitors.scoring.comparison import holm
from monitors.scoring.leaderboard import leaderboard
from monitors.scoring.statistics import compare
from tests.support.results import result


def played(model, scenarios, repeats, score, **fields):
    return [
        result(model, f"s{scenario}", repeat, score(scenario), **fields)
        for scenario in range(scenarios)
        for repeat in range(1, repeats + 1)
    ]


def noisy(mean, seed, spread=5):
    draw = random.Random(seed)
    return lambda _: draw.gauss(mean, spread)


def pair(statistics, metric="core"):
    return next(each for each in statistics.pairs if each.metric == metric)


def test_holm_is_a_running_maximum_in_the_order_given():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])


@given(st.lists(st.floats(0, 1), max_size=12))
def test_holm_lies_between_no_correction_and_bonferroni(values):
    assert all(raw <= new <= min(1, raw * len(values)) for raw, new in zip(values, holm(values), strict=True))


@pytest.mark.parametrize(("scenarios", "repeats"), [(30, 1), (1, 30)])
def test_interval_agrees_with_scipy(scenarios, repeats):
    results = played("a", scenarios, repeats, noisy(70, 1))
    scores = [each.summary.role_fidelity_score for each in results]
    expected = stats.bootstrap([scores], np.mean, method="percentile", random_state=1).confidence_interval
    assert compare(results).standings[0].estimates["core"].interval == pytest.approx(tuple(expected), abs=0.1)


def test_estimates_are_the_leaderboards_even_where_few_scenarios_have_probes():
    results = played("a", 6, 4, noisy(70, 1), robustness_score=None)
    results[:3] = played("a", 1, 3, noisy(40, 2))
    (row,), estimates = leaderboard(results), compare(results).standings[0].estimates
    for metric in ("core", "robustness", "rp_balance"):
        assert estimates[metric].value == pytest.approx(getattr(row, metric), abs=0.002)


def test_the_seed_decides_the_draws():
    results = played("a", 5, 2, noisy(70, 1))
    assert compare(results, seed=1) == compare(results[::-1], seed=1)
    assert compare(results, seed=1).standings != compare(results, seed=2).standings


def test_pairing_finds_a_steady_lead_among_very_different_scenarios():
    statistics = compare(played("a", 9, 1, lambda n: 10 * n) + played("b", 9, 1, lambda n: 10 * n + 5 + n % 2))
    assert (pair(statistics).outcome, pair(statistics).better) == ("superior", "b")
    assert statistics.standings[1].rank_probabilities == (1, 0)


def test_fewer_violations_is_superior_and_outranks_any_score():
    statistics = compare(played("a", 4, 3, noisy(90, 1), major=2) + played("b", 4, 3, noisy(50, 2)))
    assert [pair(statistics, metric).better for metric in ("major_rate", "major_free", "core")] == ["b", "b", "a"]
    assert statistics.standings[1].rank_probabilities == (1, 0)


OUTCOMES = {
    "one conversation each": (1, 1, 90, 20, "indeterminate"),
    "three scenarios could be luck": (3, 1, 90, 20, "indeterminate"),
    "a large lead, often repeated": (2, 4, 90, 20, "superior"),
    "a certain lead too small to matter": (6, 10, 90, 89, "equivalent"),
    "a few ties prove no equivalence": (2, 3, 90, 90, "indeterminate"),
}


@pytest.mark.parametrize(("scenarios", "repeats", "first", "second", "outcome"), OUTCOMES.values(), ids=OUTCOMES)
def test_scores_with_no_spread(scenarios, repeats, first, second, outcome):
    results = played("a", scenarios, repeats, lambda _: first) + played("b", scenarios, repeats, lambda _: second)
    statistics = compare(results)
    assert pair(statistics).outcome == outcome
    assert statistics.standings[0].estimates["core"].interval is None


@pytest.mark.parametrize(("scenarios", "repeats"), [(1, 2), (1, 5), (3, 1), (6, 1), (2, 2)])
def test_a_model_is_seldom_superior_to_itself(scenarios, repeats):
    def outcome(seed):
        score = noisy(60, seed, spread=20)
        results = played("a", scenarios, repeats, score) + played("b", scenarios, repeats, score)
        return pair(compare(results, seed=seed, replicates=400)).outcome

    assert [outcome(seed) for seed in range(100)].count("superior") <= 8


def test_a_fall_in_one_scenario_shows_when_the_suite_is_fixed():
    results = played("old", 3, 5, lambda _: 90) + played("new", 3, 5, lambda n: 90 if n else 30)
    assert pair(compare(results)).outcome == "indeterminate"
    assert pair(compare(results, fixed_scenarios=True)).better == "old"


def test_tied_models_share_their_places():
    results = [each for model, n in (("a", 9), ("b", 9), ("c", 1)) for each in played(model, 4, 1, lambda _, n=n: n)]
    assert [each.rank_probabilities for each in compare(results).standings] == [(0.5, 0.5, 0)] * 2 + [(0, 0, 1)]


def test_one_conversation_gives_no_rank_probability_and_says_why():
    statistics = compare([result("a", score=90), result("b", score=10)])
    assert statistics.standings[0].rank_probabilities is None
    assert "--repeats" in statistics.notes[0]


def test_what_is_unmeasured_or_incomplete_is_left_out():
    results = played("a", 4, 1, noisy(70, 1), recovery_score=None) + played("b", 3, 1, noisy(70, 2))
    (standing,) = compare(results).standings
    assert standing.model == "a"
    assert not {"recovery", "rp_balance"} & set(standing.estimates)
    assert compare([]) is None
