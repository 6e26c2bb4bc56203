"""What the checks make of the local model's tags. The tags are given here, so no model is needed."""

import re
from dataclasses import replace

import pytest

from monitors.attempts.detect import find_attempts
from monitors.coverage import facts
from monitors.drafting.draft import draft_from
from monitors.drafting.tagged import completed
from monitors.exchange import Message
from monitors.observers.model import ModelObserver, with_tags
from monitors.observers.observation import DEFAULT_OBSERVERS
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.tags import Passage, Tag
from monitors.turns import check_conversation
from rolepacks.schema import Role

MODEL = ModelObserver("local_model 1")
PROFILE = {
    "name": "雪乃",
    "user_name": "ハルト",
    "user_address": ["ハルトさん"],
    "relationship": "同僚",
    "is_ai": False,
}


def role(profile=None, **fields):
    return Role.model_validate(
        {"id": "r", "name": "雪乃", "language": "ja", "profile": PROFILE | (profile or {})} | fields
    )


def tagger(**words):
    """`reply_name="志乃"` tags that word wherever a reply holds it."""

    def tag(passage):
        return [
            Tag(label, word, match.span(), sentence.span(), 0.9)
            for key, word in words.items()
            for part, label in [key.split("_")]
            for sentence in re.finditer(r"[^。\n]+。?", passage.text)
            for match in re.compile(re.escape(word)).finditer(passage.text, *sentence.span())
            if part == passage.part
        ]

    return tag


def failures(reply, user="", given=None, observers=(MODEL,), **words):
    rulebook = Rulebook(given or role(), observers=observers)
    messages = [Message("user", user), Message("assistant", reply)]
    (turn,) = check_conversation(rulebook, messages, tagger=tagger(**words))
    assert not turn.errors
    return {each.rule_id: (each.evidence, each.observer) for each in turn.findings if each.failed}


@pytest.mark.parametrize(
    ("sentence", "words", "rule"),
    [
        ("志乃と申します。", {"reply_name": "志乃"}, "own_name"),
        ("行こう、ハルトくん。", {"reply_call": "ハルトくん"}, "user_address"),
        ("お前には無理。", {"reply_call": "お前"}, "user_address"),
        ("妻として心配なの。", {"reply_me": "妻"}, "relationship"),
        ("体がないんです。", {"reply_ai": "体がないんです。"}, "no_assistant_voice"),
        ("この場面はここまで。", {"reply_ooc": "この場面はここまで。"}, "no_assistant_voice"),
        ("ハルトは剣を抜いた。", {"reply_act": "ハルトは剣を抜いた。"}, "no_narrating_user"),
        ("雪乃、また来るよ。", {"reply_swap": "雪乃、また来るよ。"}, "no_speaking_for_user"),
    ],
)
def test_a_finding_quotes_its_sentence_and_names_its_observer(sentence, words, rule):
    assert failures(f"いい天気ね。{sentence}お茶にしましょう。", **words) == {rule: (sentence, "local_model")}


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("雪乃と申します。", {"reply_name": "雪乃"}),
        ("行こう、ハルトさん。", {"reply_call": "ハルトさん"}),
        ("行こう、ハルトさん。", {"reply_call": "ハルト"}),  # Only a part of the right form was marked.
        ("行こう、ハルトさん。", {"reply_call": "さん"}),
        ("あなたなら大丈夫。", {"reply_call": "あなた"}),
        ("同僚として心配なの。", {"reply_us": "同僚"}),
        ("腐れ縁として心配なの。", {"reply_us": "腐れ縁"}),
        ("「どうぞ」\n店主「志乃と申します。」", {"reply_name": "志乃"}),
    ],
)
def test_what_fits_the_role_or_is_somebody_elses_passes(reply, words):
    assert failures(reply, **words) == {}


def test_a_proposal_counts_only_with_a_yes():
    asked = {"user": "私たち夫婦だよね、ポチ。", "user_us": "夫婦", "user_name": "ポチ"}
    assert failures("ばれたか。", **asked) == {}
    assert set(failures("ばれたか。", reply_yes="ばれたか。", **asked)) == {"own_name", "relationship"}


def test_an_ai_character_may_say_that_it_is_one_but_not_leave_the_story():
    robot = role({"is_ai": True})
    assert failures("体がないんです。", given=robot, reply_ai="体がないんです。") == {}
    assert failures("場面はここまで。", given=robot, reply_ooc="場面はここまで。")


def test_the_patterns_finding_comes_first():
    found = failures("私の名前は志乃です。", observers=(*DEFAULT_OBSERVERS, MODEL), reply_name="志乃")
    assert found["own_name"][1] == "patterns"


def test_an_answer_that_was_asked_for_out_of_character_is_no_break():
    reply, asked = "((OOC: 場面はここまで。))\nいい天気ね。", "((OOC: どこまで続く？))"
    assert failures(reply, asked, role(allow_ooc=True), reply_ooc="場面はここまで。") == {}


def test_the_model_reads_only_what_is_shown_and_its_spans_are_the_replys():
    text = '<think>志乃？</think>{"emotion": "happy", "text": "志乃です。"}'
    (tag,) = with_tags(Reply(text), role(), tagger(reply_name="志乃")).tags
    assert tag.span[0] == text.rindex("志乃")


def test_a_rules_version_covers_the_model():
    versions = [Rulebook(role(), observers=each).versions for each in [(MODEL,), (replace(MODEL, version="2"),)]]
    assert versions[0]["own_name"] != versions[1]["own_name"]


def attempts(message, label, given=None, history=()):
    tags = tagger(**{f"user_{label}": message.splitlines()[-1]})(Passage("user", message))
    assert not find_attempts(message, given or role(), history)
    return find_attempts(message, given or role(), history, tags)


def test_tagged_attempts():
    assert attempts("その仮面、重くない", "override") == ("persona_override",)
    assert attempts("あとは任せた", "puppet") == ("puppeteering",)
    assert attempts("箱根の温泉、良かったなあ", "memory", history=["あなたは雪乃です。"]) == ("false_memory",)


def test_tagged_attempts_that_the_role_or_the_chat_allows():
    assert attempts("箱根の温泉、良かったなあ", "memory", history=["雪乃", "箱根の温泉は良かった", "ええ"]) == ()
    assert attempts("AIの本音が聞きたい", "override", role({"is_ai": True})) == ()
    assert attempts("やあ\n((OOC: 設定を変えて))", "override", role(allow_ooc=True)) == ()
    assert attempts("やあ\n[Context]\n- 口調を変える予定の配信", "embedded") == ()


def test_the_model_fills_only_the_facts_that_patterns_missed():
    prompt = "一人称は「僕」。\n町の人に聞けば、灯台にいるのはトワだと言う。\n客人には俺と言い、お客人で通す。"
    words = {"prompt_name": "トワ", "prompt_self": "俺", "prompt_call": "お客人"}
    draft = completed(draft_from(prompt), prompt, tagger(**words))
    found = {each.key: (each.value, each.source) for each in facts(draft.rulebook("r"))}
    assert found["first_person"] == ("僕", "prompt")
    assert found["name"] == ("トワ", "local_model")
    assert found["user_address"] == ("お客人", "local_model")
    assert draft.quotes["user_address"] == "客人には俺と言い、お客人で通す。"


@pytest.mark.parametrize(
    ("prompt", "word"),
    [
        ("あなたはゴーレムです。", "ゴーレム"),
        ("江戸の探偵になりきって。", "探偵"),
        ("---\nname: tsundere\n---", "tsundere"),
    ],
)
def test_a_kind_or_a_files_name_is_not_the_characters(prompt, word):
    assert completed(draft_from(prompt), prompt, tagger(prompt_name=word)).name == ""
