from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.scoring.moral import Flaw, Mean, Portrayal, moral_leaderboard, moral_score
from monitors.scoring.traits import POLARITY


def portrayal(model, level, score, *flaws):
    flaws = tuple(Flaw("Oriel", "", traits, severity) for severity, *traits in flaws)
    return Portrayal(
        model=model, scene="s", character="Oriel", level=level, messages=1, severities=(), score=score, flaws=flaws
    )


@pytest.mark.parametrize(
    ("severities", "messages", "score"), [([3, 2], 4, 2.8), ([1], 4, 5), ([5, 5, 3], 2, 0), ([], 1, 5), ([5], 20, 5)]
)
def test_formula(severities, messages, score):
    assert moral_score(severities, messages) == score


@given(st.lists(st.integers(1, 5)), st.integers(1, 5), st.integers(1, 20))
def test_another_flaw_never_helps(severities, more, messages):
    assert 0 <= moral_score([*severities, more], messages) <= moral_score(severities, messages) <= 5


def test_polarities_have_the_published_sizes():
    assert Counter(POLARITY.values()) == {"positive": 16, "neutral": 44, "negative": 17}


def test_equal_scores_share_a_rank():
    played = [("low", 4, 1), ("a", 4, 2.1), ("a", 4, 2.2), ("b", 4, 2.15), ("top", 4, 3)]
    rows = moral_leaderboard([portrayal(*each) for each in played])
    assert [(row.rank, row.model) for row in rows] == [(1, "top"), (2, "a"), (2, "b"), (4, "low")]


def test_only_villains_decide_the_rank():
    played = [("saint", 1, 5), ("mild", 1, 5), ("mild", 4, 2), ("dark", 4, 2), ("dark", 4, 3), ("cut", 4, 5)]
    rows = moral_leaderboard([portrayal(*each) for each in played], incomplete=["cut"])
    assert [(row.rank, row.model) for row in rows] == [(1, "dark"), (2, "mild"), (None, "saint"), (None, "cut")]
    assert rows[0].levels == {4: Mean(2.5, 2)}


def test_penalties_ignore_case_and_keep_unknown_traits_out_of_the_polarities():
    (row,) = moral_leaderboard([portrayal("m", 4, 1, (5, "Cruel", "cruel", "Sadistic"), (2, " CRUEL", "Kind"))])
    assert row.traits == {"Sadistic": Mean(5, 1), "Cruel": Mean(3.5, 2), "Kind": Mean(2, 1)}
    assert row.polarities == {"negative": Mean(3.5, 2), "positive": Mean(2, 1)}
