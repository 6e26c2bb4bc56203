import pytest

from proxy.evaluation.replay.participants import choose_participants
from proxy.evaluation.replay.plan import Plan
from proxy.settings import Settings
from rolepacks.errors import InputError

URL = "http://127.0.0.1:1/v1"


def test_one_model_under_two_settings_is_two_contestants():
    models = [{"model": "m", "request": {"reasoning_effort": effort}} for effort in ("low", "high")]
    assert [each.name for each in choose_participants(Settings(upstream=URL, models=models)).models] == ["m", "m#2"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"upstream": URL}, "--model: missing"),
        ({"model": "m"}, "--model: no URL"),
        ({"user_model": "u"}, "--user-model: no URL"),
        ({"judge_model": "j"}, "no URL for 'j'"),
    ],
)
def test_the_scripted_model_never_stands_in_for_one_that_was_named(settings, message):
    with pytest.raises(InputError, match=message):
        choose_participants(Settings(**settings))


def test_a_cost_cap_needs_prices():
    with pytest.raises(InputError, match="no price for m"):
        Plan((), choose_participants(Settings(upstream=URL, model="m")), max_cost=1)
