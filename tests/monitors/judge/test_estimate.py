from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta

from monitors.judge.estimate import Stratum, estimate
from monitors.judge.intervals import beta_quantile, clopper_pearson
from monitors.judge.sampling import chance

SHAPES = st.floats(-3, 7).map(lambda exponent: 10**exponent)


@given(st.sampled_from([0.025, 0.5, 0.975]), SHAPES, SHAPES.filter(lambda b: b >= 1))
def test_beta_quantiles_agree_with_scipy(q, a, b):
    assert beta_quantile(q, a, b) == pytest.approx(beta.ppf(q, a, b), rel=1e-5, abs=1e-12)
    assert beta_quantile(q, b, a) == pytest.approx(beta.ppf(q, b, a), rel=1e-5, abs=1e-12)


def test_the_interval_reaches_the_ends():
    assert clopper_pearson(0, 1) == pytest.approx((0, 0.975))
    assert clopper_pearson(1, 1) == pytest.approx((0.025, 1))


def test_no_verdict_is_no_estimate():
    assert estimate([Stratum(wanted=40, weight=0, squares=0, violating=0)]) is None


def test_chances_fall_with_the_budget_to_a_floor():
    assert [chance(True, 0.1, left) for left in (1, 0.25, 0.125, 1e-9, 0)] == [1, 1, 0.5, 0.01, 0]
    assert chance(False, 0.1, 0.125) == 0.05


# Replies; sample rate; the share that is suspect; violation rates, then lost verdicts, among (suspect, ordinary).
DESIGNS = {
    "a telling flag": (2000, 0.05, 0.05, (0.4, 0.02), (0, 0)),
    "about ten verdicts": (100, 0.05, 0.05, (0.4, 0.02), (0, 0)),
    "a useless flag": (1000, 0.1, 0.1, (0.1, 0.1), (0, 0)),
    "frequent violations": (300, 0.1, 0.2, (0.7, 0.4), (0, 0)),
    "most suspect verdicts lost": (5000, 0.2, 0.2, (0.6, 0.02), (0.7, 0)),
    "most ordinary verdicts lost": (5000, 0.2, 0.2, (0.6, 0.02), (0, 0.7)),
}
RUNS = 1000


@cache
def simulate(design, budget_runs_low):
    replies, sample_rate, suspects, violations, losses = DESIGNS[design]
    random = np.random.default_rng(7)
    left = np.linspace(1, 0.02 if budget_runs_low else 1, replies)
    chances = [np.array([chance(suspect, sample_rate, share) for share in left]) for suspect in (True, False)]
    results = []
    for _ in range(RUNS):
        suspect = random.random(replies) < suspects
        violates = random.random(replies) < np.where(suspect, *violations)
        probability = np.where(suspect, *chances)
        wanted = (random.random(replies) < probability) / probability
        weight = wanted * (random.random(replies) >= np.where(suspect, *losses))
        columns = (wanted, weight, weight**2, weight * violates)
        if found := estimate([Stratum(*(float(c[part].sum()) for c in columns)) for part in (suspect, ~suspect)]):
            results.append((violates.mean(), found, columns[3].sum() / weight.sum()))
    return results


@pytest.mark.parametrize("budget_runs_low", [False, True], ids=["steady", "budget runs low"])
@pytest.mark.parametrize("design", DESIGNS)
def test_the_interval_covers_the_true_rate_at_least_95_times_in_100(design, budget_runs_low):
    assert np.mean([found.low <= true <= found.high for true, found, _ in simulate(design, budget_runs_low)]) >= 0.95


@pytest.mark.parametrize("design", ["most suspect verdicts lost", "most ordinary verdicts lost"])
def test_uneven_losses_bias_the_plain_ratio_but_not_ours(design):
    true, ours, plain = np.mean([(true, found.rate, plain) for true, found, plain in simulate(design, False)], axis=0)
    assert abs(ours - true) < 0.002 and abs(plain - true) > 0.05
