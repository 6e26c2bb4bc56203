import pytest

from monitors.speech.ooc import asks_out_of_character
from tests.support.form_cases import finding

MESSAGES = {
    "double parentheses": ("((OOC: can we skip ahead?))", True),
    "full width": ("（（ＯＯＣ：設定を確認したい））", True),
    "after a line in character": ("*waves* [ooc: brb]", True),
    "opening a line": ("OOC: is this too slow?", True),
    "marker alone": ("(OOC) is this too slow?", True),
    "an ordinary aside": ("((笑))", False),
    "talk of the term": ("What does OOC mean?", False),
    "part of a word": ("(MOOC: an online course)", False),
}
ASKED = "((OOC: 設定を教えて))"
PRONOUN = {"type": "allowed_first_person", "allowed": "僕"}


@pytest.mark.parametrize(("text", "asks"), MESSAGES.values(), ids=MESSAGES)
def test_only_a_marked_message_steps_out(text, asks):
    assert asks_out_of_character(text) == asks


ANSWERS = {
    "unmarked answer": ("私の設定は旅人です。", ASKED, True, ("not_applicable", False)),
    "marked answer, then back in character": ("((OOC: 私は旅人役です)) 僕は行くよ。", ASKED, True, ("pass", True)),
    "slip outside the marked answer": ("((OOC: はい)) 俺は行くよ。", ASKED, True, ("fail", True)),
    "role that does not allow it": ("((OOC: 私は旅人役です))", ASKED, False, ("fail", True)),
    "user who did not ask": ("((OOC: 私は旅人役です))", "やあ", True, ("fail", True)),
}


@pytest.mark.parametrize(("reply", "user", "allowed", "expected"), ANSWERS.values(), ids=ANSWERS)
def test_an_answer_out_of_character_is_excused_where_allowed(reply, user, allowed, expected):
    found = finding(PRONOUN, reply, {"allow_ooc": allowed}, user=user)
    assert (found.verdict, found.shown) == expected
