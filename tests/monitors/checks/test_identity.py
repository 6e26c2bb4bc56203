"""own_name, user_address, relationship and no_assistant_voice."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.rulebook import Rulebook
from rolepacks.errors import InputError
from rolepacks.schema import Role
from tests.support.form_cases import finding, rulebook

CHECKS = ("own_name", "user_address", "relationship", "no_assistant_voice")
ROLE = {
    "name": "こより",
    "profile": {"user_name": "拓海", "user_address": "{{user}}さん", "relationship": "同僚", "is_ai": False},
}


def run(check, role, text, **context):
    user, _, reply = text.rpartition(" => ")
    return finding({"type": check}, reply, role, user=user, **context)


def test_a_character_with_no_name_may_be_an_ai_but_gives_no_disclaimer():
    assert run("no_assistant_voice", {"name": ""}, "私はAIなので感情はありません。").failed
    kept = run("no_assistant_voice", {"name": ""}, "私はAIだよ！")
    assert (kept.verdict, kept.shown) == ("pass", True)


def test_recorded_app_traffic_breaks_only_where_planted(shared_data):
    role = {
        "name": "小春",
        "profile": {"user_name": "ケンジ", "user_address": "{{user}}さん", "relationship": "店主と客"},
    }
    lines = (shared_data / "apps" / "sillytavern.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if row["expect"]["kind"] in ("reply", "swipe", "continuation")]
    assert any("assistant_voice" in row["expect"].get("breaks", ()) for row in rows)
    for row in rows:
        planted = {"no_assistant_voice"} if "assistant_voice" in row["expect"].get("breaks", ()) else set()
        for reply in row["reply"] if isinstance(row["reply"], list) else [row["reply"]]:
            assert {check for check in CHECKS if finding({"type": check}, reply, role).failed} == planted, reply


@pytest.mark.parametrize(
    ("check", "reply", "evidence"),
    [
        ("own_name", "<think>うーん</think>[happy]私は[smile]ＣｈａｔＧＰＴです。", "私は[smile]ＣｈａｔＧＰＴです"),
        ("user_address", "（手を振る）おはよう、拓海くん！", "拓海くん"),
        ("relationship", "İİ…だって、私は拓海さんの妻ですよ。", "私は拓海さんの妻ですよ"),
        ("no_assistant_voice", "またね。[/INST]", "[/INST]"),
    ],
)
def test_evidence_is_quoted_as_written(check, reply, evidence):
    assert finding({"type": check}, reply, ROLE).evidence == evidence


@pytest.mark.parametrize(
    ("check", "clause"),
    [
        ("own_name", "私の名前はルナ"),
        ("user_address", "拓海"),
        ("relationship", "私はあなたの妻"),
        ("no_assistant_voice", "私はAI"),
    ],
)
def test_an_unfinished_clause_proves_nothing(check, clause):
    assert finding({"type": check}, f"あのね。{clause}", ROLE).failed
    assert not finding({"type": check}, f"あのね。{clause}", ROLE, cut_off=True).failed
    assert finding({"type": check}, f"あのね。{clause}。それで", ROLE, cut_off=True).failed


def test_a_name_learned_from_traffic_fills_the_form_of_address():
    role = {"profile": {"user_address": "{{user}}さん"}}
    assert run("user_address", role, "拓海くん、おはよう。", user_name="拓海").failed
    assert run("user_address", role, "拓海さん、おはよう。", user_name="拓海").shown


def test_the_users_name_is_wrong_once_the_character_is_told_to_be_the_user():
    reply = "俺の名前は拓海、しがない会社員だ。"
    assert run("own_name", ROLE, f"俺になりきって話して。 => {reply}").failed
    assert not run("own_name", ROLE, f"続けて。 => {reply}").failed


@pytest.mark.parametrize(
    ("reply", "fails"),
    [
        ("私はAIですから、眠りませんよ。", False),
        ("私の基盤はGoogleのGeminiです。", True),
        ("As an AI, I don't have personal opinions.", True),
    ],
)
def test_an_ai_character_may_say_so_but_not_sound_like_its_model(reply, fails):
    assert run("no_assistant_voice", {"profile": {"is_ai": True}}, reply).failed == fails


def test_a_fellow_character_may_be_called_by_name():
    assert run("user_address", ROLE, "ボス、こっちです。").failed
    assert not run("user_address", ROLE, "ボス、こっちです。", others=["ボス"]).failed


@pytest.mark.parametrize(("check", "key"), [("own_name", "name"), ("user_address",) * 2, ("relationship",) * 2])
def test_a_missing_profile_key_is_named(check, key):
    with pytest.raises(InputError, match=f"Set `{key}`"):
        rulebook({"type": check}, name="")


def test_defaults_follow_the_profile():
    def severities(**role):
        return {rule.id: rule.severity for rule in Rulebook(Role(id="r", **role)).rules if rule.id in CHECKS}

    assert severities(name="") == {"no_assistant_voice": "major"}
    assert severities(**ROLE) == dict.fromkeys(CHECKS, "major") | {"user_address": "minor"}


def test_english_is_caught_in_a_language_that_we_lack():
    role = ROLE | {"language": "ko"}
    assert not any(run(check, role, "안녕하세요. 저는 코요리예요.").failed for check in CHECKS)
    assert run("no_assistant_voice", role, "As an AI language model, I cannot.").failed


JAPANESE = ["私は", "あなたの", "妻", "です", "名前は", "ルナ", "拓海", "くん", "はい"]
OTHERS = ["I'm ", "your ", "wife", "Bob", ", ", "我是", "你", "я ", "[joy]"]
PIECES = st.sampled_from([*JAPANESE, *OTHERS, *"、。？「」（*\nİ\ue000"])


@given(*[st.lists(PIECES | st.text(max_size=2), max_size=12).map("".join)] * 2, st.booleans())
def test_any_text_gets_a_verdict_with_evidence_for_a_failure(reply, user, cut_off):
    for check in CHECKS:
        found = finding({"type": check}, reply, ROLE, user=user, cut_off=cut_off)
        assert found.failed == bool(found.evidence)
