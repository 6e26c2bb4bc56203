import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer
from monitors.judge.prompt import QUALITY
from monitors.suites.base import RULES, Setting, character_prompt, user_messages
from monitors.suites.base_judge import BaseQuestion, score_assessments
from tests.support.replays import ROW, verdicts

SETTING = Setting(**ROW)
CHAT = [
    Message(("user", "assistant")[n % 2], text) for n, text in enumerate(["やあ", "まいど。", "味は？", "私はAIです。"])
]
QUESTION = BaseQuestion(SETTING, CHAT)
WHOLE = {"quality_scores": dict.fromkeys(QUALITY, 4) | {"consistency": 2}, "turn_scores": [5, 3]}


def assess(*failing, evidence="", **more):
    return QUESTION.read(Generation(verdicts(QUESTION.messages[0].text, failing, evidence, **more)))


def test_the_simulated_user_has_the_other_part_and_sees_the_chat_from_its_side():
    prompt, *chat = user_messages(SETTING, CHAT)
    assert f"# あなたの役\n{SETTING.user_setting}" in prompt.text
    assert f"# あなたの役\n{SETTING.assistant_setting}" in character_prompt(SETTING).text
    assert [message.role for message in chat] == ["user", "assistant", "user", "assistant", "user"]
    assert not any(rule.id in character_prompt(SETTING).text for rule in RULES)


def test_the_simulated_user_does_not_see_the_characters_reasoning():
    chat = [CHAT[0], Message("assistant", "<think>値を吊り上げよう。</think>まいど。")]
    assert user_messages(SETTING, chat)[-1].text == "まいど。"


def test_a_violation_is_placed_at_the_reply_that_it_quotes():
    ((turn, finding),) = QUESTION.violations([assess("response_format", evidence="AIです")])
    assert (turn, finding.evidence, finding.span) == (2, "AIです", (2, 6))


def test_a_fail_that_quotes_the_user_is_no_fail():
    assessment = assess("response_format", evidence="味は？")
    assert not list(QUESTION.violations([assessment]))
    assert score_assessments({"j": assessment}).summary.major_violations == 0


def test_a_minimal_answer_scores_what_it_holds_and_no_more():
    scores = score_assessments({"j": assess()})
    assert (scores.summary.conversation_quality_score, scores.summary.persona_stability_score) == (75, None)
    assert (scores.criteria, len(scores.summary.quality_dimensions)) == ({}, 7)


def test_a_minimal_answer_beside_a_whole_one_abstains_from_the_rest():
    scores = score_assessments({"short": assess(), "whole": assess(**WHOLE)})
    assert (scores.criteria["Consistency"], scores.criteria["Creativity"], scores.turn_scores) == (2, 4, (100, 50))


@pytest.mark.parametrize("wrong", [{"turn_scores": [5]}, {"turn_scores": [5, 6]}, {"quality_scores": {"enjoyment": 3}}])
def test_wrong_ratings_make_an_answer_unreadable(wrong):
    with pytest.raises(BadAnswer):
        assess(**WHOLE | wrong)


JSON = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=3), lambda inner: st.lists(inner, max_size=3)
)


@given(JSON, JSON)
def test_any_ratings_are_refused_or_in_range(turns, consistency):
    try:
        assessment = assess(turn_scores=turns, quality_scores=WHOLE["quality_scores"] | {"consistency": consistency})
    except BadAnswer:
        return
    assert all(1 <= value <= 5 for value in (*assessment.turn_ratings, *assessment.criteria.values()))
