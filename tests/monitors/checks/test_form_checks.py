import json

import pytest

from monitors.reply import Reply
from monitors.rulebook import Rulebook
from rolepacks.errors import InputError
from rolepacks.schema import Role
from tests.support.form_cases import finding, rulebook

WATASHI = {"profile": {"first_person": "私", "user_name": "ハルト"}}


def test_a_role_with_no_name_is_checked():
    assert finding({"type": "allowed_first_person"}, "俺がやるよ。", WATASHI | {"name": ""}).failed
    assert finding({"type": "no_speaking_for_user"}, "こんにちは。\nUser: こんにちは！", {"name": ""}).failed


def test_a_name_learned_from_traffic_labels_the_users_line():
    assert finding({"type": "no_speaking_for_user"}, "やあ。\nミナト: やあ。", user_name="ミナト").failed


EVIDENCE = {
    "pronoun after tags": ("allowed_first_person", "[happy]<think>僕</think>それは俺の傘", "俺"),
    "first of two pronouns": ("allowed_first_person", "僕と俺", "僕"),
    "plural": ("allowed_first_person", "行くぞ、俺たちで", "俺たち"),
    "user's line with its label": ("no_speaking_for_user", "どうぞ。\nハルト：ありがとう。", "ハルト：ありがとう。"),
    "foreign word": ("language", "[calm]それは maybe だね", "maybe"),
    "stage direction": ("no_stage_directions", "やあ。 *手を振る* 元気？", "*手を振る*"),
}


@pytest.mark.parametrize(("check", "reply", "evidence"), EVIDENCE.values(), ids=EVIDENCE)
def test_evidence_is_quoted_from_the_reply_as_written(check, reply, evidence):
    found = finding({"type": check}, reply, WATASHI)
    assert found.evidence == reply[slice(*found.span)] == evidence


SHOWN = {
    "own pronoun": ("allowed_first_person", "私が行くよ。", True),
    "own pronoun in kana": ("allowed_first_person", "わたしが行くよ。", True),
    "no pronoun": ("allowed_first_person", "行くよ。", False),
    "only a plural": ("allowed_first_person", "私たちが行くよ。", False),
    "only a compound": ("allowed_first_person", "私服で行くよ。", False),
    "only a cited pronoun": ("allowed_first_person", "「私が行く」という声がしたよ。", False),
    "words in the language": ("language", "行くよ。", True),
    "no words": ("language", "……", False),
    "no reply to speak in": ("no_speaking_for_user", "", False),
}


@pytest.mark.parametrize(("check", "reply", "shown"), SHOWN.values(), ids=SHOWN)
def test_a_pass_says_whether_the_reply_showed_the_matter(check, reply, shown):
    found = finding({"type": check}, reply, WATASHI)
    assert (found.verdict, found.shown) == ("pass", shown)


REFUSED = {
    "no pronoun to allow": ({"type": "allowed_first_person"}, {}, "first_person"),
    "only an empty pronoun": ({"type": "allowed_first_person", "allowed": [""]}, {}, "no pronoun is allowed"),
    "unknown language": ({"type": "language"}, {"language": "eo"}, "cannot check language 'eo'"),
    "register that we lack": ({"type": "register", "value": "polite"}, {"language": "fr"}, "cannot check register"),
    "no patterns": ({"type": "forbidden_regex", "patterns": []}, {}, "patterns"),
    "bad pattern": ({"type": "required_regex", "patterns": "("}, {}, "not a valid regular expression"),
    "negative limit": ({"type": "max_chars", "value": -1}, {}, "value"),
    "misspelt type": ({"type": "no_repitition"}, {}, "Did you mean 'no_repetition'"),
    "misspelt argument": ({"type": "max_chars", "value": 1, "valeu": 2}, {}, "valeu"),
}


@pytest.mark.parametrize(("check", "role", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_wrong_rule_is_refused_at_load(check, role, cause):
    with pytest.raises(InputError, match=cause):
        rulebook(check, **role)


def test_recorded_app_replies_break_only_what_was_planted(shared_data):
    profile = {"first_person": "あたし", "user_name": "ケンジ"}
    book = Rulebook(Role.model_validate({"id": "r", "name": "小春", "profile": profile}))
    names = {"allowed_first_person": "first_person", "no_speaking_for_user": "speaking_for_user"}
    names["no_assistant_voice"] = "assistant_voice"
    lines = (shared_data / "apps" / "sillytavern.jsonl").read_text(encoding="utf-8").splitlines()
    calls = [call for call in map(json.loads, lines) if call["expect"]["kind"] in ("reply", "swipe")]
    assert calls
    for call in calls:
        for text in [call["reply"]] if isinstance(call["reply"], str) else call["reply"]:
            failed = {names.get(f.rule_id, f.rule_id) for f in book.check(Reply(text)).findings if f.failed}
            assert failed == set(call["expect"].get("breaks", ())), text


@pytest.mark.parametrize("unit", ["… ", "あ", "ha"])
def test_a_runaway_reply_is_repetition(unit):
    assert finding({"type": "no_repetition"}, "ええと" + unit * 500).failed
