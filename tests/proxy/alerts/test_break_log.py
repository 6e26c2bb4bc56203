import logging

from proxy.alerts.break_log import MOST_LOGGED, BreakLog
from proxy.alerts.messages import Alert


def test_the_first_breaks_take_a_line_each_and_quote_no_chat(caplog):
    caplog.set_level(logging.INFO)
    log = BreakLog("http://here")
    for event in ("break", "recovery") * (MOST_LOGGED + 5):
        log.send(Alert(event, "b", "suzu", "two\nlines", "c", 3, ("pronoun",), ("俺",)))
    *lines, last = caplog.messages
    assert (
        lines == ["suzu (two lines) broke character at turn 3: pronoun. See http://here/conversations/c"] * MOST_LOGGED
    )
    assert last.startswith("Later breaks are not logged")
