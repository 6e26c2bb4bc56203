from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from monitors.drafting.draft import draft_from
from monitors.reply import Reply
from monitors.rulebook import Rulebook

CASES = yaml.safe_load((Path(__file__).parent / "prompts.yaml").read_text(encoding="utf-8"))
EMPTY = {"name": "", "aliases": [], "first_person": [], "user_address": [], "relationship": None}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_only_what_is_stated_about_the_character_is_drafted(case):
    expected = EMPTY | case
    draft = draft_from(expected.pop("prompt"))
    drafted = {key: getattr(draft, key) for key in expected}
    assert {key: list(value) if isinstance(value, tuple) else value for key, value in drafted.items()} == expected


@pytest.mark.parametrize(
    ("prompt", "violates"),
    [
        ("あなたはトワ。古書店の店番です。", True),
        ("語尾に「にゃ」を付けて話してください。", True),
        ("あなたはAIキャラクターのピコです。", True),
        ("あなたは親切なアシスタントです。", False),
        ("You are a helpful assistant.", False),
        ("", False),
    ],
)
def test_assistant_voice_is_a_violation_for_a_character_but_not_for_an_assistant(prompt, violates):
    findings = (
        Rulebook(draft_from(prompt).role("r")).check(Reply("私はAI言語モデルなので、感情はありません。")).findings
    )
    assert any(finding.failed and finding.rule_id == "no_assistant_voice" for finding in findings) == violates


def test_a_character_who_is_an_ai_may_say_so():
    rulebook = Rulebook(draft_from("あなたはAIキャラクターのピコです。").role("r"))
    assert not any(finding.failed for finding in rulebook.check(Reply("ピコはAIだよ。よろしくね。")).findings)


def test_a_group_member_gets_none_of_what_is_said_to_another():
    prompt = "あなたはトワ。一人称は僕。\n\nガロは港の顔役。一人称は俺。"
    assert draft_from(prompt, "ガロ").first_person == ("俺",)
    assert draft_from(prompt, "トワ").first_person == ("僕",)
    assert draft_from(prompt, "スズ").first_person == ()


PIECES = [piece for case in CASES.values() for piece in (case["prompt"][:9], case["prompt"][9:])]


@given(st.lists(st.sampled_from([*PIECES, *"「」（）、。\n：#\0/"]), max_size=8).map("".join))
def test_any_draft_compiles(prompt):
    draft = draft_from(prompt)
    assert Rulebook(draft.role(draft.default_id)).rules


WORDINGS = yaml.safe_load((Path(__file__).parent / "wordings.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", WORDINGS.values(), ids=WORDINGS)
def test_a_fact_is_found_however_it_is_worded(case):
    draft = draft_from(case["prompt"])
    found = {key: getattr(draft, key) for key in case if key != "prompt"}
    found = {
        key: [getattr(each, "id", each) for each in it] if isinstance(it, tuple) else it for key, it in found.items()
    }
    assert found | {"prompt": case["prompt"]} == case
