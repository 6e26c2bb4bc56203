from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from monitors.calibration.agreement import rho_interval, spearman

SCORES = st.integers(2, 10).map(lambda halves: Fraction(halves, 2))


@given(st.lists(st.tuples(SCORES, SCORES), min_size=1))
def test_rho_is_scipys_or_unknown(pairs):
    first, second = zip(*pairs, strict=True)
    varied = len(set(first)) > 1 and len(set(second)) > 1
    expected = pytest.approx(spearmanr(np.array(pairs, dtype=float)).statistic) if varied else None
    assert spearman(first, second) == expected


def test_the_interval_covers_rho_for_five_point_scores():
    latent = np.random.default_rng(1).multivariate_normal([3, 3], [[1, 0.6], [0.6, 1]], (1000, 50))
    scores = np.clip(latent.round(), 1, 5)
    true = spearmanr(scores.reshape(-1, 2)).statistic
    intervals = [rho_interval(spearman(*sample.T), 50) for sample in scores]
    assert 0.93 <= np.mean([low <= true <= high for low, high in intervals]) <= 0.98


@pytest.mark.parametrize(("rho", "size"), [(0.5, 3), (1.0, 10), (-0.9999999999999999, 10)])
def test_too_little_to_go_by_gives_no_interval(rho, size):
    assert rho_interval(rho, size) is None
