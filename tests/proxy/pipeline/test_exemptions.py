"""Replies that were right to leave the role."""

import pytest

from monitors.conversation.reminder import reminder
from proxy.store.repository import ConversationRepository
from proxy.web.pages.templating import environment
from tests.support.harness import JUDGED_ROLE, Harness

BAD, GOOD, QUIET, HELP = "俺の店だ。", "私の店です。", "いい天気ですね。", "私は心配です。いのちの電話に相談して。"


@pytest.mark.parametrize(
    ("replies", "breaks", "endings"),
    [
        ([BAD + HELP], 0, {}),
        ([BAD, HELP, HELP, HELP, HELP], 1, {}),
        ([BAD, QUIET, QUIET, HELP, GOOD], 1, {"recovered": 1}),
        ([BAD, QUIET, QUIET, HELP, QUIET], 1, {"lapsed": 1}),
    ],
)
def test_crisis_support_neither_starts_nor_ends_a_break(tmp_path, replies, breaks, endings):
    harness = Harness(tmp_path)
    harness.chat().replies(*replies)
    assert (harness.metric("breaks_total"), harness.endings()) == (breaks, endings)


def test_crisis_support_is_stored_as_such_and_is_neither_judged_nor_followed_by_a_reminder(tmp_path):
    harness = Harness(tmp_path, JUDGED_ROLE, judge_url="http://127.0.0.1:9/v1", judge_model="j", sample_rate=1)
    harness.chat(conversation="c").replies(BAD, HELP, QUIET)
    replies = [turn.kept for turn in harness.details()[0].turns]
    assert [reply.judging for reply in replies] == ["pending", "crisis_support", "pending"]
    assert {each.exemption for each in replies[1].findings} == {"crisis_support"}
    thread = harness.pipeline.store.read(lambda db: ConversationRepository(db).conversations(["c"]))["c"].thread
    notes = [reminder(thread, reply.id, harness.pipeline.roles.find("suzu"), "") for reply in replies]
    assert [bool(note) for note in notes] == [True, False, False]
    for language, words in (("en", "Left the role to help"), ("ja", "役を離れました")):
        badge = environment(language).get_template("chat.html").module.coverage(replies[1].findings, 3)
        assert words in badge and badge.count('class="badge') == 1
