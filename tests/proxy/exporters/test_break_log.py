import logging

from monitors.conversation.breaks import Break
from monitors.conversation.outcomes import BreakEnded, BreakStarted
from proxy.exporters.break_log import MOST_LOGGED, BreakLog
from proxy.pipeline.events import ReplyRecorded


def test_the_first_breaks_take_a_line_each_and_quote_no_chat(caplog):
    caplog.set_level(logging.INFO)
    log = BreakLog("http://here")
    episode = Break("b", 3, "two\nlines", frozenset({"pronoun"}))
    for change in (BreakStarted(episode), BreakEnded(episode, "recovered", 4)) * (MOST_LOGGED + 5):
        log(ReplyRecorded("c", "suzu", breaks=[change], evidence={"b": ("俺",)}))
    *lines, last = caplog.messages
    assert (
        lines == ["suzu (two lines) broke character at turn 3: pronoun. See http://here/conversations/c"] * MOST_LOGGED
    )
    assert last.startswith("Later breaks are not logged")
