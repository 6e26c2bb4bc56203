import pytest

from monitors.exchange import Message, Request
from proxy.dialects.reading import read
from tests.support.captures import capture, outcome
from tests.support.replies import DONE, delta, event

PATH = "/chat/completions"
BLOCKED = {"choices": [{"index": 0, "finish_reason": "content_filter: OTHER"}]}
FILTERED = event(BLOCKED)
STOP = delta(finish="stop")
CALL = {"index": 0, "function": {"arguments": '{"broken'}, "extra_content": {"signature": "x"}}


def body(finish="stop", **message):
    return {"choices": [{"message": message, "finish_reason": finish}]}


RESPONSES = {
    "reasoning is left out": (
        [delta(reasoning="俺"), delta(reasoning_content="俺"), delta("私"), STOP],
        [("私", "stop")],
    ),
    "thinking parts are left out": (
        body(content=[{"type": "thinking", "text": "俺"}, {"type": "text", "text": "私"}]),
        [("私", "stop")],
    ),
    "choices interleave": (
        [delta("b", index=1), delta("a"), delta("b", "length", 1), delta("a", "stop"), DONE],
        [("aa", "stop"), ("bb", "length")],
    ),
    "chunks without choices or deltas": (
        [event({"choices": []}), delta("a"), STOP, event({"choices": [{"index": 0}]}), event({"usage": {}}), DONE],
        [("a", "stop")],
    ),
    "keep-alives": ([b": wait\n\n", b"data: ping\n\n", b"data:\n\n", delta("a"), STOP], [("a", "stop")]),
    "the first finish stands": ([delta("a", "length"), STOP, DONE], [("a", "length")]),
    "done without a finish": ([delta("a"), DONE], [("a", "unknown")]),
    "nothing after done counts": ([delta("a", "stop"), DONE, delta("b")], [("a", "stop")]),
    "finish of error": ([delta("a"), delta(finish="error"), DONE], "upstream_error"),
    "a provider's own finish": (body("insufficient_system_resource", content="a"), [("a", "interrupted")]),
    "an unheard-of finish": (body("bored", content="a"), [("a", "unknown")]),
    "filtered": (body("content_filter", content=None), [("", "filter")]),
    "an empty reply is a reply": (body(content=""), [("", "stop")]),
    "a filter that gives its cause": ([delta(content="凪"), FILTERED], [("凪", "filter")]),
    "a filter that leaves no message": (BLOCKED, [("", "filter")]),
    "a refusal is the reply": (body(content=None, refusal="無理です"), [("無理です", "refusal")]),
    "a streamed refusal": ([delta(refusal="無理"), delta(refusal="です"), STOP], [("無理です", "refusal")]),
    "speech has its transcript": ([delta(audio={"transcript": "やあ", "data": "AA"}), STOP], [("やあ", "stop")]),
    "a null error is none": (body(content="a") | {"error": None}, [("a", "stop")]),
    "a choice with no message": ({"choices": [{"index": 0}]}, "unreadable"),
}


@pytest.mark.parametrize(("response", "expected"), RESPONSES.values(), ids=RESPONSES)
def test_responses(response, expected):
    assert outcome(capture(PATH, response)) == expected


TOOLS = {
    "streamed": ([delta(tool_calls=[CALL]), delta(finish="tool_calls"), DONE], True),
    "finished with stop": (body(content=None, tool_calls=[CALL]), True),
    "the old form": (body("function_call", function_call={"name": "f"}), True),
    "an empty list": (body(content="a", tool_calls=[]), False),
}


@pytest.mark.parametrize(("response", "calls_tools"), TOOLS.values(), ids=TOOLS)
def test_tool_calls_are_noticed(response, calls_tools):
    assert read(capture(PATH, response)).response.generations[0].calls_tools is calls_tools


def test_the_first_id_and_model_that_are_not_empty_are_kept_and_missing_usage_is_unknown():
    response = read(capture(PATH, [event({"id": "", "model": "", "choices": []}), delta("a"), STOP])).response
    assert (response.id, response.model, response.usage) == ("r1", "served", None)


def test_request_messages_stay_as_sent():
    parts = [{"type": "text", "text": "見て"}, {"type": "image", "image": "AA"}, {"type": "text", "text": "これ\ud83c"}]
    messages = [
        {"role": "developer", "content": "設定"},
        {"role": "system", "name": "example_user", "content": "例"},
        {"role": "user", "content": parts, "avatar": "a.png"},
        {"role": "assistant", "content": None, "tool_calls": [CALL]},
        {"role": "function", "content": "晴れ"},
        {"role": "assistant", "content": "それは"},
    ]
    request = read(capture(PATH, request={"messages": messages, "stream": True, "max_completion_tokens": 9})).request
    expected = (
        Message("system", "設定"),
        Message("system", "例", "example_user"),
        Message("user", "見て\nこれ\ufffd"),
        Message("assistant", ""),
        Message("tool", "晴れ"),
        Message("assistant", "それは"),
    )
    assert request == Request("", expected, streamed=True, max_tokens=9)
