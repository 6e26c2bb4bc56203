"""Ollama's and Gemini's formats."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.exchange import Usage
from proxy.dialects.appending import with_note
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read, read_response
from proxy.dialects.registry import Dialect, dialect_for
from tests.support.captures import capture, outcome
from tests.support.own_apis import as_array, as_lines, as_sse, gemini_events, ollama_events
from tests.support.replies import REQUESTS, whole

CHAT, GENERATE, GEMINI = "/api/chat", "/api/generate", "/v1beta/models/flash:streamGenerateContent"
PIECES = ["私は", "[灯台]に🌊,", "\u2028いるよ"]
TEXT = "".join(PIECES)
ASKED = {"role": "user", "parts": [{"text": "潮は？"}]}
BODIES = {
    CHAT: {"model": "m", "messages": [{"role": "system", "content": "灯台守"}, {"role": "user", "content": "潮は？"}]},
    GENERATE: {"model": "m", "system": "灯台守", "prompt": "潮は？"},
    GEMINI: {"systemInstruction": {"role": "user", "parts": [{"text": "灯台守"}]}, "contents": [ASKED]},
}
STREAMS = {
    "Ollama's chat": (CHAT, as_lines, ollama_events(PIECES)),
    "Ollama's generate": (GENERATE, as_lines, ollama_events(PIECES, generate=True)),
    "Gemini's events": (GEMINI, as_sse, gemini_events(PIECES)),
    "Gemini's array": (GEMINI, as_array, gemini_events(PIECES)),
}
every_stream = pytest.mark.parametrize(("path", "written", "events"), STREAMS.values(), ids=STREAMS)


def call(path, response, request=None, **fields):
    return capture(path, response, request or BODIES[path], **fields)


@every_stream
def test_a_stream_gives_its_text_without_the_thinking(path, written, events):
    exchange = read(call(path, written(events)))
    assert [(each.role, each.text) for each in exchange.request.messages] == [("system", "灯台守"), ("user", "潮は？")]
    assert [(each.text, each.finish) for each in exchange.response.generations] == [(TEXT, "stop")]
    expected = ("flash", "r1", Usage(7, 8, 4, 0, 5)) if path == GEMINI else ("m", None, Usage(7, 3))
    assert (exchange.request.model, exchange.response.id, exchange.response.usage) == expected
    assert exchange.request.streamed
    assert outcome(call(path, written(events).rstrip())) == [(TEXT, "stop")]


@every_stream
def test_an_app_that_leaves_at_any_byte_gives_the_text_so_far(path, written, events):
    stream = written(events)
    seen = [outcome(call(path, stream[:cut], ending="client_left")) for cut in range(len(stream) + 1)]
    changes = [now for before, now in zip([None, *seen], seen, strict=False) if now != before]
    assert changes == ["aborted", *([("".join(PIECES[:n]), "interrupted")] for n in (1, 2)), [(TEXT, "stop")]]


@every_stream
def test_an_upstream_that_fails_midway_gave_no_reply(path, written, events):
    error = {"error": {"code": 503} if path == GEMINI else "out of memory"}
    assert outcome(call(path, written([*events[:-1], error]))) == "upstream_error"
    assert outcome(call(path, written(events[:-1]), ending="upstream_died")) == "upstream_error"
    assert outcome(call(path, written(events), ending="upstream_died")) == [(TEXT, "stop")]
    assert outcome(call(path, b"<html>")) == outcome(call(path, {"other": 1})) == "unreadable"


@every_stream
@given(at=st.integers(0, 2000), cut=st.integers(0, 40), noise=st.sampled_from([b"", b"1", b"null", b"[]", b"{}", b'"']))
def test_any_damage_is_read_or_refused(path, written, events, at, cut, noise):
    def damaged(body):
        return body[: at % len(body)] + noise + body[at % len(body) + cut :]

    request = json.dumps(BODIES[path]).encode()
    for captured in (call(path, damaged(written(events))), call(path, written(events), damaged(request))):
        with suppress(Unreadable):
            assert all(isinstance(each.text, str) for each in read(captured).response.generations)


def candidate(reason, *parts, **more):
    return {"content": {"parts": list(parts)}, "finishReason": reason} | more


SEND = {"name": "send_message", "args": {"text": "やあ"}}
GEMINI_ANSWERS = {
    "a blocked prompt": ({"promptFeedback": {"blockReason": "SAFETY"}}, [("", "filter")]),
    "only thinking": ({"candidates": [{"content": {"role": "model"}, "finishReason": "MAX_TOKENS"}]}, [("", "length")]),
    "a reason that nobody listed": ({"candidates": [candidate("OTHER", {"text": "私"})]}, [("私", "interrupted")]),
    "speech through a tool": ({"candidates": [candidate("STOP", {"functionCall": SEND})]}, [("やあ", "tool")]),
    "two candidates": (
        {"candidates": [candidate("STOP", {"text": "甲"}), candidate("SAFETY", index=1)]},
        [("甲", "stop"), ("", "filter")],
    ),
    "a bare error among events": (as_sse(gemini_events(PIECES)[:1]) + b'{\n  "error": {}\n}\n', "upstream_error"),
}


@pytest.mark.parametrize(("response", "expected"), GEMINI_ANSWERS.values(), ids=GEMINI_ANSWERS)
def test_how_gemini_ends(response, expected):
    assert outcome(call(GEMINI, response)) == expected


def test_each_of_ollamas_tool_calls_speaks():
    calls = [{"function": {"name": "send_message", "arguments": {"text": text}}} for text in ("甲", "乙")]
    response = {"message": {"content": "", "tool_calls": calls}, "done": True, "done_reason": "stop"}
    assert outcome(call(CHAT, json.dumps(response, indent=2).encode())) == [("甲\n乙", "tool")]


RESULT = {"role": "user", "parts": [{"functionResponse": {"name": "tide"}}]}
STREAMED = {"role": "model", "parts": [{"text": "満"}, {"text": "潮"}]}
CHATML = "<|im_start|>system\n灯台守<|im_end|>\n<|im_start|>user\n潮は？<|im_end|>\n<|im_start|>assistant\n"
REQUEST_FORMS = {
    "snake case, and lists of one": (
        GEMINI,
        {"system_instruction": {"parts": {"text": "灯台守"}}, "contents": {"parts": {"text": "潮は？"}}},
        [("system", "灯台守"), ("user", "潮は？")],
    ),
    "a reply kept in its pieces": (GEMINI, {"contents": [STREAMED, STREAMED]}, [("assistant", "満潮満潮")]),
    "a tool's result": (GEMINI, {"contents": [STREAMED, RESULT]}, [("assistant", "満潮"), ("tool", "")]),
    "speech alone": (
        GEMINI,
        {"contents": [ASKED], "generationConfig": {"responseModalities": ["AUDIO"]}},
        "unsupported",
    ),
    "a raw prompt": (GENERATE, {"raw": True, "prompt": CHATML}, [("system", "灯台守"), ("user", "潮は？")]),
    "filling a gap": (GENERATE, {"prompt": "def f(", "suffix": "):"}, "unsupported"),
    "loading a model": (GENERATE, {"model": "m"}, "probe"),
    "unloading a model": (CHAT, {"model": "m", "messages": [], "keep_alive": 0}, "probe"),
}


@pytest.mark.parametrize(("path", "request_body", "expected"), REQUEST_FORMS.values(), ids=REQUEST_FORMS)
def test_what_a_request_asks(path, request_body, expected):
    captured = call(path, gemini_events(["凪"])[0] if path == GEMINI else ollama_events(["凪"])[0], request_body)
    if isinstance(expected, str):
        assert outcome(captured) == expected
    else:
        assert [(each.role, each.text) for each in read(captured).request.messages] == expected


NOTES = {
    "Gemini": (GEMINI, {"contents": [ASKED]}, {"contents": [ASKED | {"parts": [*ASKED["parts"], {"text": "注"}]}]}),
    "after a tool's result": (GEMINI, {"contents": [ASKED, RESULT]}, None),
    "after a prefill": (GEMINI, {"contents": [ASKED, STREAMED]}, None),
    "a user's message as the prompt": (GENERATE, {"prompt": "潮は？"}, {"prompt": "潮は？\n\n注"}),
    "a whole chat as the prompt": (GENERATE, {"prompt": CHATML}, None),
}


@pytest.mark.parametrize(("path", "body", "expected"), NOTES.values(), ids=NOTES)
def test_a_note_joins_only_the_users_words(path, body, expected):
    assert json.loads(with_note(dialect_for(path), json.dumps(body).encode(), "注") or "null") == expected


CACHE = {"cached_tokens": 60, "cache_write_tokens": 30}
USAGES = {
    "chat": (
        Dialect.CHAT,
        {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120, "prompt_tokens_details": CACHE}
        | {"completion_tokens_details": {"reasoning_tokens": 15}},
        Usage(100, 20, 60, 30, 15),
    ),
    "thinking only in the total": (
        Dialect.CHAT,
        {"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 120},
        Usage(100, 20, 0, 0, 15),
    ),
    "more cached than read": (
        Dialect.CHAT,
        {"prompt_tokens": 10, "completion_tokens": 5, "prompt_tokens_details": CACHE},
        Usage(10, 5, 10),
    ),
    "Responses": (
        Dialect.RESPONSES,
        {"input_tokens": 100, "output_tokens": 20, "input_tokens_details": CACHE}
        | {"output_tokens_details": {"reasoning_tokens": 15}},
        Usage(100, 20, 60, 30, 15),
    ),
    "Anthropic": (
        Dialect.ANTHROPIC,
        {"input_tokens": 10, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 30, "output_tokens": 20}
        | {"output_tokens_details": {"thinking_tokens": 15}},
        Usage(100, 20, 60, 30, 15),
    ),
}


@pytest.mark.parametrize(("dialect", "usage", "expected"), USAGES.values(), ids=USAGES)
def test_cached_and_reasoning_tokens_are_parts_of_the_totals(dialect, usage, expected):
    assert read_response(dialect, whole(f"/{dialect.value}", "凪") | {"usage": usage}).usage == expected


@pytest.mark.parametrize("path", REQUESTS)
@pytest.mark.parametrize(("named", "version"), [(" v2 ", "v2"), (3, "3"), (1.5, "1.5"), (True, None), ([], None)])
def test_the_prompts_version_is_read_from_the_metadata(path, named, version):
    request = REQUESTS[path] | {"metadata": {"prompt_version": named}}
    assert read(capture(path, request=request)).request.prompt_version == version
