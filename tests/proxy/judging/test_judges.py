import pytest

from proxy.judging.judges import configured_judges
from proxy.settings import Settings
from rolepacks.errors import InputError

UPSTREAM, OTHER = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
HELD = {"upstream": UPSTREAM, "upstream_api_key": "upstream-key"}

KEYS = {
    "the upstream's key at the upstream's URL": ({"judge_model": "j"}, UPSTREAM, "upstream-key"),
    "the same URL with a slash": ({"judge_model": "j", "judge_url": UPSTREAM + "/"}, UPSTREAM, "upstream-key"),
    "no key at another URL": ({"judge_model": "j", "judge_url": OTHER}, OTHER, None),
    "nor at the judge's own URL": ({"judges": [{"model": "j", "url": OTHER}]}, OTHER, None),
    "the judge's key comes first": ({"judge_model": "j", "judge_api_key": "judge-key"}, UPSTREAM, "judge-key"),
    "its own variable before that": (
        {"judges": [{"model": "j", "key_env": "OWN_KEY"}], "judge_api_key": "judge-key"},
        UPSTREAM,
        "own-key",
    ),
}


@pytest.mark.parametrize(("given", "url", "key"), KEYS.values(), ids=KEYS)
def test_each_judge_gets_only_its_own_key(monkeypatch, given, url, key):
    monkeypatch.setenv("OWN_KEY", " own-key\r\n")
    (judge,) = configured_judges(Settings(**HELD | given))
    assert (judge.url, judge.key and judge.key.get_secret_value()) == (url, key)
    assert "-key" not in repr(judge)


FAULTS = {
    "unset variable": ({"model": "j", "key_env": "UNSET_KEY"}, r"judges\[0\].key_env: UNSET_KEY is not set"),
    "a key in place of a name": ({"model": "j", "key_env": "sk-secret"}, "takes the name of a variable"),
    "a key that cannot be sent": ({"model": "j", "key_env": "WIDE_KEY"}, "printable ASCII"),
    "the upstream's key elsewhere": ({"model": "j", "url": OTHER, "key_env": "ROLEWATCH_UPSTREAM_API_KEY"}, "only to"),
}


@pytest.mark.parametrize(("judge", "message"), FAULTS.values(), ids=FAULTS)
def test_a_bad_key_setting_is_refused_without_showing_the_key(monkeypatch, judge, message):
    monkeypatch.setenv("WIDE_KEY", "secret鍵")
    with pytest.raises(InputError, match=message) as caught:
        configured_judges(Settings(**HELD, judges=[judge]))
    assert "secret" not in str(caught.value)


def test_one_key_is_not_sent_to_two_vendors():
    urls = OTHER, "https://a.invalid/v1", "https://b.invalid/v1"
    judges = [{"model": "j", "url": url} for url in urls]
    assert len(configured_judges(Settings(judges=judges[:2], judge_api_key="key"))) == 2
    assert len(configured_judges(Settings(judges=judges))) == 3
    with pytest.raises(InputError, match=r"both a\.invalid and b\.invalid"):
        configured_judges(Settings(judges=judges, judge_api_key="key"))


def test_a_judge_needs_a_url():
    with pytest.raises(InputError, match="--judge-url"):
        configured_judges(Settings(judge_model="j"))


def test_judges_have_distinct_names_and_a_repeated_flag_adds_none():
    settings = Settings(**HELD, judges=[{"model": "a"}, {"model": "a", "url": OTHER}], judge_model="a,b,b")
    assert [judge.name for judge in configured_judges(settings)] == ["a", "a#2", "b"]
    assert configured_judges(Settings(**HELD, judge_url=OTHER)) == ()
