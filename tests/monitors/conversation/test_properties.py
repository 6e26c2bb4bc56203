from math import ceil
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.conversation.breaks import Break, Conduct, advance
from monitors.conversation.drift import Scores
from monitors.conversation.fingerprints import SAME, likeness, reply_fingerprint
from monitors.conversation.layout import lay_out
from monitors.conversation.people import Person
from monitors.conversation.turn_matching import Position
from monitors.exchange import Message


@given(st.lists(st.integers(0, 100), min_size=2, max_size=60), st.integers(0, 60))
def test_drift_kept_in_constant_space_is_the_drift_of_the_whole_list(scores, cut):
    window = min(5, ceil(len(scores) / 5))
    expected = max(0, fmean(scores[:window]) - fmean(scores[-window:]))
    assert Scores().then(scores[:cut]).then([None, *scores[cut:]]).drift == pytest.approx(expected, abs=0.001)


@given(
    st.text("あいうえお店本猫abc", min_size=1, max_size=300),
    st.sampled_from(["[happy]", "すず: ", "<think>x</think>\n"]),
)
def test_decoration_does_not_change_a_replys_marks(text, decoration):
    assert likeness(reply_fingerprint(text), reply_fingerprint(f"{decoration}{text}。\n")) == SAME


PIECES = st.sampled_from(
    ["", " ", "\n", "[", "]", "すず: ", "[Write the next reply only as すず.]", "[Start a new Chat]", "あ"]
)
MESSAGES = st.builds(Message, st.sampled_from(["system", "user", "assistant", "tool"]), st.lists(PIECES).map("".join))


@given(st.lists(MESSAGES, max_size=8))
def test_any_request_lays_out_into_a_chat_of_user_and_assistant(messages):
    layout = lay_out(messages)
    assert {message.role for message in layout.transcript} <= {"user", "assistant"}
    position = Position.of(layout.history, None, Person())
    assert (position.going_on or position.answering).depth == sum(each.role == "assistant" for each in layout.history)


@pytest.mark.parametrize(
    ("conduct", "expected"),
    [
        (Conduct(kept=frozenset("ab")), "recovered"),
        (Conduct(kept=frozenset("a")), "lapsed"),
        (Conduct(kept=frozenset("a"), wavered=frozenset("b")), Break("x", 1, "m", frozenset("ab"))),
        (Conduct(broke=frozenset("c"), kept=frozenset("ab")), Break("x", 1, "m", frozenset("abc"))),
    ],
    ids=["all shown kept", "only some shown", "a partial is no avoidance", "another major rule broken"],
)
def test_a_break_of_two_rules(conduct, expected):
    assert advance(Break("x", 1, "m", frozenset("ab"), avoided=2), 4, conduct) == expected
