import pytest

from monitors.exchange import Message
from monitors.rulebook import Rulebook
from monitors.turns import EARLIER_REPLIES, check_conversation, earlier_replies
from rolepacks.schema import Profile, Role

RULEBOOK = Rulebook(Role(id="towa", name="トワ", profile=Profile(first_person="僕")))
ROLES = {"s": "system", "u": "user", "a": "assistant", "t": "tool"}


def chat(script):
    """`u:x a:y` is a user's message and a reply."""
    return [Message(ROLES[step[0]], step[2:]) for step in script.split()]


SHAPES = {
    "a greeting is no turn": ("s:p a:hi u:1 a:2", [("1", "2")]),
    "a last message awaits its reply": ("u:1 a:2 u:3", [("1", "2"), ("3", None)]),
    "messages in a row are one": ("u:1 s:note u:2 a:3", [("1\n2", "3")]),
    "so are very many": ("u:1 " * 100_000 + "a:2", [("\n".join("1" * 100_000), "2")]),
    "a reply may be unprompted": ("u:1 a:2 a:3", [("1", "2"), ("", "3")]),
    "a tool call is no reply": ("u:1 a: t:result a:2", [("1", "2")]),
    "an empty reply is one": ("u:1 a:", [("1", "")]),
}


@pytest.mark.parametrize(("script", "pairs"), SHAPES.values(), ids=SHAPES)
def test_messages_become_turns(script, pairs):
    turns = check_conversation(RULEBOOK, chat(script))
    assert [(turn.index, turn.user, turn.assistant) for turn in turns] == [
        (n + 1, *pair) for n, pair in enumerate(pairs)
    ]
    assert all(bool(turn.findings) == (turn.assistant is not None) for turn in turns)


def test_a_reply_is_checked_against_those_before_it():
    said = "僕は今日も棚の埃を払って、古い海図を一枚ずつ広げて、窓の外の雨をずっと眺めていたんだ。"
    turns = check_conversation(RULEBOOK, chat(f"u:やあ a:{said} u:それから？ a:{said}"))
    assert [[each.rule_id for each in turn.findings if each.failed] for turn in turns] == [[], ["no_repetition"]]


def test_a_history_gives_the_last_replies():
    messages = chat(" ".join(f"u:q a:{number}" for number in range(30)) + " u:x a: t:result s:note u:y")
    assert earlier_replies(messages) == tuple(map(str, range(30 - EARLIER_REPLIES, 30)))
