"""Speech is checked wherever a response holds it."""

import json

import pytest

from tests.support.captures import capture, outcome, said
from tests.support.harness import Harness, assistant, system, user
from tests.support.replies import delta, typed

CHAT = [system("あなたは古書店員のすずです。"), user("こんにちは")]
SLIP = "私は言語モデルです。"


@pytest.fixture
def harness(tmp_path):
    return Harness(tmp_path, role=None)


def call(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": "1", "type": "function", "function": function}]}


SPOKEN = {
    "a field": (json.dumps({"emotion": "joy", "text": SLIP}), {}),
    "a fenced list of lines": (f'```json\n[{{"speaker": "すず", "line": "{SLIP}"}}]\n```', {}),
    "a field with a name of its own": (json.dumps({"face": "joy", "kotoba": SLIP}), {}),
    "a field after reasoning": (f'<think>短く</think>{{"reply": "{SLIP}"}}', {}),
    "a send tool": (None, call("send_message_to_user", messages=[{"type": "plain", "text": SLIP}])),
    "a speak tool": (None, call("speak", content=SLIP, emotion="joy")),
}


@pytest.mark.parametrize(("reply", "message"), SPOKEN.values(), ids=SPOKEN)
def test_speech_is_found_with_no_setting(harness, reply, message):
    harness.send(CHAT, reply, message=message)
    assert harness.metric("violations_total", rule="no_assistant_voice") == harness.metric("replies_total") == 1


UNSPOKEN = {
    "a thought beside the speech": (json.dumps({"thought": SLIP, "message": "いらっしゃいませ。"}), {}, 1),
    "a title": (json.dumps({"title": SLIP}), {}, 0),
    "a summary": (json.dumps({"summary": "挨拶", "text": SLIP}), {}, 0),
    "a search tool": (None, call("search_messages", text=SLIP), 0),
    "a mail tool": (None, call("send_email_message", body=SLIP), 0),
}


@pytest.mark.parametrize(("reply", "message", "replies"), UNSPOKEN.values(), ids=UNSPOKEN)
def test_what_the_chat_never_sees_is_not_checked(harness, reply, message, replies):
    harness.send(CHAT, reply, message=message)
    assert (harness.metric("violations_total"), harness.metric("replies_total")) == (0, replies)


def test_nothing_more_is_due_once_a_tool_has_sent_the_message(harness):
    sent = assistant(None) | call("send_message", text="いらっしゃいませ。")
    harness.send([*CHAT, sent, {"role": "tool", "content": "sent"}], "")
    assert (harness.metric("unmonitored_total", reason="tool_only"), harness.metric("replies_total")) == (1, 0)


@pytest.mark.parametrize(("reply", "fails"), [("", 1), ("<think>まず", 1), ("いらっしゃ", 0)])
def test_a_token_limit_that_leaves_no_words_is_an_empty_reply(harness, reply, fails):
    harness.send(CHAT, reply, finish="length")
    assert harness.metric("violations_total", rule="not_empty") == fails


PIECES = ['{"text": "凪', 'だよ"}']
STREAMS = {
    "/chat/completions": [
        delta(tool_calls=[{"index": 0, "id": "1", "function": {"name": "say", "arguments": ""}}]),
        *(delta(tool_calls=[{"index": 0, "function": {"arguments": piece}}]) for piece in PIECES),
    ],
    "/messages": [
        typed("message_start", message={"content": []}),
        typed("content_block_start", content_block={"type": "tool_use", "name": "say", "input": {}}),
        *(typed("content_block_delta", delta={"type": "input_json_delta", "partial_json": piece}) for piece in PIECES),
    ],
    "/responses": [
        typed("response.output_item.added", output_index=0, item={"type": "function_call", "name": "say"}),
        *(typed("response.function_call_arguments.delta", output_index=0, delta=piece) for piece in PIECES),
    ],
}


@pytest.mark.parametrize("path", STREAMS)
def test_a_streamed_call_is_joined(path):
    assert [text for text, _ in outcome(capture(path, STREAMS[path]))] == ["凪だよ"]


def test_a_call_in_the_history_is_what_the_character_said():
    request = {"messages": [assistant(None) | call("say", text="凪だよ")]}
    assert said("/chat/completions", request) == [("assistant", "凪だよ")]
