import pytest

from proxy.dialects.reading import read
from tests.support.captures import capture, outcome, said
from tests.support.replies import streamed, typed, whole

PATH = "/responses"
DONE = whole(PATH, "凪だよ")
[MESSAGE] = DONE["output"]
THOUGHT = {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "俺"}]}
CALL = {"type": "function_call", "name": "tide", "arguments": "{}"}
BEFORE, DELTAS, _ = streamed(PATH, ["凪", "だよ"])


def incomplete(reason):
    return DONE | {"status": "incomplete", "incomplete_details": {"reason": reason}}


RESPONSES = {
    "reasoning is left out": (DONE | {"output": [THOUGHT, MESSAGE]}, [("凪だよ", "stop")]),
    "two messages": (DONE | {"output": [MESSAGE | {"phase": "commentary"}, MESSAGE]}, [("凪だよ\n凪だよ", "stop")]),
    "only a call": (DONE | {"output": [THOUGHT, CALL]}, [("", "tool")]),
    "a search, then a reply": (DONE | {"output": [{"type": "web_search_call"}, MESSAGE]}, [("凪だよ", "stop")]),
    "a refusal": (
        DONE | {"output": [MESSAGE | {"content": [{"type": "refusal", "refusal": "無理"}]}]},
        [("無理", "refusal")],
    ),
    "out of tokens": (
        [*DELTAS, typed("response.incomplete", response=incomplete("max_output_tokens"))],
        [("凪だよ", "length")],
    ),
    "cut short for a new reason": (incomplete("new"), [("凪だよ", "interrupted")]),
    "failed": ([*BEFORE, *DELTAS, typed("response.failed", response=DONE | {"status": "failed"})], "upstream_error"),
    "failed, whole": (DONE | {"status": "failed"}, "upstream_error"),
    "not finished yet": (DONE | {"status": "queued", "output": []}, "unreadable"),
    "an end that does not repeat the output": (
        [*BEFORE, *DELTAS, typed("response.completed", response=DONE | {"output": []})],
        [("凪だよ", "stop")],
    ),
    "reasoning deltas and repeats are left out": (
        [typed("response.reasoning_text.delta", delta="俺"), *DELTAS, typed("response.output_item.done", item=MESSAGE)],
        [("凪だよ", "interrupted")],
    ),
}


@pytest.mark.parametrize(("response", "expected"), RESPONSES.values(), ids=RESPONSES)
def test_responses(response, expected):
    assert outcome(capture(PATH, response)) == expected


def test_input_items_become_messages():
    items = [
        {"role": "developer", "content": "設定"},
        {"role": "user", "content": [{"type": "input_text", "text": "潮は？"}, {"type": "input_image"}]},
        THOUGHT,
        CALL,
        {"type": "function_call_output", "output": "満潮"},
        MESSAGE,
        {"type": "additional_tools", "role": "developer", "tools": []},
    ]
    assert said(PATH, {"input": items}) == [
        ("system", "設定"),
        ("user", "潮は？"),
        ("tool", "満潮"),
        ("assistant", "凪だよ"),
    ]


def test_history_kept_by_the_upstream_is_named():
    assert read(capture(PATH, request={"previous_response_id": "r0"})).request.previous_response_id == "r0"
    for conversation in ("c1", {"id": "c1"}):
        assert read(capture(PATH, request={"conversation": conversation})).request.conversation_id == "c1"


def test_background_mode_is_not_monitored():
    assert outcome(capture(PATH, request={"input": "a", "background": True})) == "unsupported"


def test_filling_the_cache_and_compacting_are_no_replies():
    nothing = DONE | {"output": []}
    assert outcome(capture(PATH, nothing, {"input": "a", "prompt_cache_options": {"prewarm": True}})) == "probe"
    assert outcome(capture(PATH, nothing, {"input": [MESSAGE, {"type": "compaction_trigger"}]})) == "utility"
