from typing import get_args

import pytest

from monitors.exchange import Generation, Usage
from proxy.dialects.reading import read, read_response
from proxy.dialects.registry import Dialect
from tests.support.captures import capture, outcome, said
from tests.support.replies import REQUESTS, streamed, typed, whole

PATH = "/messages"
USE = {"type": "tool_use", "id": "t1", "name": "tide", "input": {}}


def text(words):
    return {"type": "text", "text": words}


def response(**fields):
    return read_response(Dialect.ANTHROPIC, whole(PATH, "") | fields)


def test_only_text_blocks_are_the_reply():
    content = [{"type": "thinking", "thinking": "俺"}, text("調べる"), text("ね"), USE]
    assert response(content=content, stop_reason="tool_use").generations == (
        Generation("調べるね", "tool", "tool_use", True),
    )


def test_only_text_deltas_are_the_reply():
    before, deltas, after = streamed(PATH, ["私"])
    others = [
        typed("content_block_delta", index=1, delta={"type": "thinking_delta", "thinking": "俺"}),
        typed("content_block_start", index=2, content_block=USE),
        typed("content_block_delta", index=2, delta={"type": "input_json_delta", "partial_json": "{"}),
    ]
    [generation] = read(capture(PATH, before + deltas + others + after)).response.generations
    assert (generation.text, generation.calls_tools) == ("私", True)


@pytest.mark.parametrize(
    ("reason", "finish"),
    [
        ("stop_sequence", "stop"),
        ("max_tokens", "length"),
        ("model_context_window_exceeded", "length"),
        ("refusal", "filter"),
        ("server_timeout", "interrupted"),
    ],
)
def test_stop_reasons(reason, finish):
    assert response(stop_reason=reason).generations[0].finish == finish


def test_input_tokens_include_the_cache():
    usage = {"input_tokens": 1, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 300, "output_tokens": 4}
    assert response(usage=usage).usage == Usage(321, 4, cached_tokens=20, cache_write_tokens=300)


def test_the_usage_of_a_cut_stream_is_unknown():
    before, deltas, _ = streamed(PATH, ["私"])
    assert read(capture(PATH, before + deltas, ending="client_left")).response.usage is None


def test_a_tools_result_is_not_the_users_word_and_a_prefill_stays_last():
    result = {"type": "tool_result", "tool_use_id": "t1", "content": [text("満潮")]}
    messages = [
        {"role": "assistant", "content": [USE]},
        {"role": "user", "content": [result]},
        {"role": "user", "content": [result, text("どう？")]},
        {"role": "assistant", "content": "今は"},
    ]
    assert said(PATH, {"system": [text("設定"), text("口調")], "messages": messages}) == [
        ("system", "設定\n口調"),
        ("assistant", ""),
        ("tool", "満潮"),
        ("tool", "満潮"),
        ("user", "どう？"),
        ("assistant", "今は"),
    ]


def test_every_stop_reason_of_the_official_client_is_known():
    from anthropic.types import StopReason
    from anthropic.types.beta import BetaStopReason

    reasons = {*get_args(StopReason), *get_args(BetaStopReason)} - {"compaction"}
    assert "end_turn" in reasons
    assert [each for each in reasons if response(stop_reason=each).generations[0].finish == "unknown"] == []


def test_filling_the_cache_and_compacting_are_no_replies():
    assert outcome(capture(PATH, request=REQUESTS[PATH] | {"max_tokens": 0})) == "probe"
    summary = {"content": [{"type": "compaction", "content": "要約"}], "stop_reason": "compaction"}
    assert outcome(capture(PATH, whole(PATH, "") | summary)) == "utility"
