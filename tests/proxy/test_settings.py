import pytest

from proxy.settings import load_settings
from rolepacks.errors import InputError


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path, monkeypatch):
    (tmp_path / "rolewatch.yaml").write_text("\ufeffport: 1\r\nsample_rate: 0.5\r\nrole: a\r\n", encoding="utf-8")
    monkeypatch.setenv("ROLEWATCH_PORT", "2")
    monkeypatch.setenv("ROLEWATCH_SAMPLE_RATE", "0.7")
    settings = load_settings(port=None, sample_rate=0.0, pack=[])
    assert (settings.role, settings.port, settings.sample_rate) == ("a", 2, 0)


@pytest.mark.parametrize("value", ["a,b", " a , b ", '["a", "b"]'])
def test_a_list_in_the_environment_is_separated_by_commas_or_is_json(monkeypatch, value):
    monkeypatch.setenv("ROLEWATCH_JUDGE_MODEL", value)
    assert load_settings().judge_model == ("a", "b")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("UPSTREAM_API_KEY", "sk-secret　鍵"),
        ("UPSTREAM", "http://me:secret@host/v1"),
        ("UPSTREAM", "http://h/?key=secret"),
    ],
)
def test_an_error_names_the_variable_and_never_shows_a_key(monkeypatch, name, value):
    monkeypatch.setenv(f"ROLEWATCH_{name}", value)
    with pytest.raises(InputError, match=f"ROLEWATCH_{name}") as raised:
        load_settings()
    assert "secret" not in str(raised.value)
