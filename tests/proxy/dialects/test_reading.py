"""What holds in every dialect."""

import gzip
import json
import random
import subprocess
import sys
import zlib
from contextlib import suppress
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.conversation.layout import MESSAGES_READ, lay_out
from monitors.exchange import Usage
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import READERS, read, read_request, read_response
from proxy.dialects.registry import Dialect, dialect_for
from proxy.relay.limits import MAX_COPY_BYTES
from tests.support.captures import capture, outcome, said
from tests.support.replies import PERSONA, QUESTION, REQUESTS, event, events, streamed, whole

every_dialect = pytest.mark.parametrize("path", REQUESTS)
PIECES = ["私は", "灯台に🌊", "\u2028いるよ"]
TEXT = "".join(PIECES)

PATHS = {
    "/chat/completions/": Dialect.CHAT,
    "//chat/completions": Dialect.CHAT,
    "/deployments/my-4o/chat/completions": Dialect.CHAT,
    "/openai/deployments/d/completions": Dialect.COMPLETIONS,
    "/responses": Dialect.RESPONSES,
    "/messages": Dialect.ANTHROPIC,
    **dict.fromkeys(["", "/messages/count_tokens", "/messages/batches", "/threads/t/messages", "/responses/r/cancel"]),
    **dict.fromkeys(["/chat/completions/c1", "/deployments/d/embeddings"]),
}


@pytest.mark.parametrize(("path", "dialect"), PATHS.items())
def test_paths_match_whole(path, dialect):
    assert dialect_for(path) is dialect


def test_the_relays_process_loads_no_monitor():
    code = "import sys, proxy.relay.app, proxy.dialects.registry; sys.exit('monitors' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@every_dialect
def test_a_stream_and_a_whole_body_read_the_same(path):
    response = read(capture(path, events(path, PIECES))).response
    assert response == read_response(dialect_for(path), whole(path, TEXT))
    assert (response.id, response.model, response.usage) == ("r1", "served", Usage(7, 3))
    assert outcome(capture(path, whole(path, TEXT))) == [(TEXT, "stop")]
    assert said(path, REQUESTS[path]) == [("system", PERSONA), ("user", QUESTION)]


@every_dialect
def test_a_client_that_leaves_at_any_byte_gives_the_text_so_far(path):
    stream = b"".join(events(path, PIECES))
    seen = [outcome(capture(path, stream[:cut], ending="client_left")) for cut in range(len(stream) + 1)]
    changes = [now for before, now in zip([None, *seen], seen, strict=False) if now != before]
    assert changes == ["aborted", *([("".join(PIECES[:n]), "interrupted")] for n in (1, 2, 3)), [(TEXT, "stop")]]


@every_dialect
@pytest.mark.parametrize(("ending", "reason"), [("upstream_died", "upstream_error"), ("client_left", "aborted")])
def test_part_of_a_whole_body_is_no_reply(path, ending, reason):
    assert outcome(capture(path, json.dumps(whole(path, TEXT)).encode()[:-1], ending=ending)) == reason
    assert outcome(capture(path, b"", ending=ending, status=0)) == reason


@every_dialect
def test_an_upstream_that_dies_before_the_last_event_gives_no_reply(path):
    stream = events(path, PIECES)
    assert {outcome(capture(path, b"".join(stream[:n]), ending="upstream_died")) for n in range(len(stream))} == {
        "upstream_error"
    }
    assert outcome(capture(path, stream, ending="upstream_died")) == [(TEXT, "stop")]


@every_dialect
def test_a_stream_that_just_stops_is_not_taken_for_a_finished_reply(path):
    before, deltas, _ = streamed(path, PIECES)
    assert outcome(capture(path, before + deltas)) == [(TEXT, "interrupted")]


ERRORS = {
    "nested": {"error": {"message": "busy", "code": 502}},
    "a string": {"error": "busy"},
    "typed": {"type": "error", "code": "busy", "message": "busy"},
    "flat": {"object": "error", "message": "busy"},
}


@every_dialect
@pytest.mark.parametrize("error", ERRORS.values(), ids=ERRORS)
def test_an_error_with_status_200_is_an_error(path, error):
    before, deltas, after = streamed(path, PIECES)
    for body in (error, [*before, *deltas, event(error), *after], [*before, *deltas, event({}, "error")]):
        assert outcome(capture(path, body)) == "upstream_error"


UNCHECKED = {
    "error status": ({"status": 429}, "upstream_error", "m"),
    "redirect": ({"status": 307}, "upstream_error", "m"),
    "unreachable": ({"ending": "unreachable", "status": 0}, "upstream_error", "m"),
    "too large": ({"too_large": True}, "too_large", ""),
    "left while sending": ({"request": b"", "ending": "client_left"}, "aborted", ""),
    "broken request": ({"request": b'{"model": "m"'}, "unreadable", ""),
    "request of another shape": ({"request": [1]}, "unreadable", ""),
    "deep request": ({"request": b'{"a":' + b"[" * 200_000 + b"]" * 200_000 + b"}"}, "unreadable", ""),
    "countless objects": ({"request": b'{"a":[' + b"[]," * 1_000_000 + b"0]}"}, "too_large", ""),
    "a web page": ({"response": b"<html>\n\n</html>"}, "unreadable", "m"),
    "empty response": ({"response": b""}, "unreadable", "m"),
    "response of another shape": ({"response": {"choices": [], "ok": True}}, "unreadable", "m"),
    "a broken event": ({"response": b'data: {"choices": [\n\n'}, "unreadable", "m"),
    "unknown encoding": ({"response_encoding": "br"}, "unreadable", "m"),
    "false encoding": ({"response": b"\xff\xff", "response_encoding": "gzip"}, "unreadable", "m"),
}


@every_dialect
@pytest.mark.parametrize(("fields", "reason", "model"), UNCHECKED.values(), ids=UNCHECKED)
def test_a_call_with_no_reply_says_why(path, fields, reason, model):
    with pytest.raises(Unreadable) as caught:
        read(capture(path, **fields))
    assert (caught.value.reason, caught.value.model) == (reason, model)


CODINGS = {
    "gzip": ("GZIP", gzip.compress),
    "deflate": ("deflate", zlib.compress),
    "bare deflate": ("deflate", lambda body: zlib.compress(body, wbits=-15)),
    "gzip in members": ("gzip", lambda body: b"".join(gzip.compress(bytes([byte])) for byte in body)),
    "two codings": ("deflate, gzip", lambda body: gzip.compress(zlib.compress(body))),
    "a byte order mark": ("identity", lambda body: b"\xef\xbb\xbf" + body),
    "blank lines first": ("", lambda body: b"\n\r\n" + body),
}


@pytest.mark.parametrize(("coding", "encode"), CODINGS.values(), ids=CODINGS)
def test_encoded_bodies_are_read(coding, encode):
    path = "/chat/completions"
    request = encode(json.dumps(REQUESTS[path]).encode())
    for body in (json.dumps(whole(path, TEXT)).encode(), b"".join(events(path, PIECES)[1:])):
        captured = capture(path, encode(body), request, request_encoding=coding, response_encoding=coding)
        assert outcome(captured) == [(TEXT, "stop")]


def test_a_compressed_stream_that_was_cut_gives_its_text_so_far():
    packer = zlib.compressobj(wbits=31)
    packed = packer.compress(b"".join(events("/chat/completions", PIECES)[:2])) + packer.flush(zlib.Z_SYNC_FLUSH)
    captured = capture("/chat/completions", packed, response_encoding="gzip", ending="client_left")
    assert outcome(captured) == [(PIECES[0], "interrupted")]


def test_decompression_stops_at_the_limit():
    packed = gzip.compress(bytes(MAX_COPY_BYTES // 32)) * 10_000
    assert outcome(capture("/messages", packed, response_encoding="gzip")) == "too_large"


@every_dialect
def test_halves_of_an_emoji_join_or_are_replaced_and_nul_is_kept(path):
    pieces, text = ["波\ud83c", "\udf0a\x00", "\udf0a", "\ud83c"], "波🌊\x00\ufffd\ufffd"
    before, deltas, after = streamed(path, pieces)
    assert outcome(capture(path, before + deltas + after)) == [(text, "stop")]
    assert outcome(capture(path, before + deltas, ending="client_left")) == [(text, "interrupted")]


ANY_JSON = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 10**30, 0.5, float("nan"), "", "\ud83c", "text", "message", "error"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["type", "text", "role", "content", "id", "index", "reason"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


def variants(value, other):
    """`value`, with each of its parts in turn swapped for `other`."""
    yield other
    if isinstance(value, dict):
        yield from (value | {key: changed} for key in value for changed in variants(value[key], other))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], changed, *value[at + 1 :]] for changed in variants(item, other))


def assert_reads_or_says_why(captured):
    with suppress(Unreadable):
        exchange = read(captured)
        assert exchange.response.generations
        json.dumps(asdict(exchange), ensure_ascii=False, allow_nan=False).encode()  # Fails on a lone surrogate.


@every_dialect
@given(other=ANY_JSON)
def test_any_value_in_any_place_is_read_or_refused(path, other):
    for request in variants(REQUESTS[path], other):
        assert_reads_or_says_why(capture(path, request=json.dumps(request).encode()))
    for response in variants(whole(path, "a"), other):
        assert_reads_or_says_why(capture(path, json.dumps(response).encode()))
    stream = events(path, ["a"])
    for at, one in enumerate(stream):
        if b"{" in one:
            for changed in variants(json.loads(one.partition(b"data:")[2]), other):
                assert_reads_or_says_why(capture(path, [*stream[:at], event(changed), *stream[at + 1 :]]))


@every_dialect
@given(
    at=st.integers(0, 1500), cut=st.integers(0, 40), noise=st.binary(max_size=8), coding=st.sampled_from(["", "gzip"])
)
def test_any_damage_to_the_bytes_is_read_or_refused(path, at, cut, noise, coding):
    body = b"".join(events(path, PIECES))
    body = gzip.compress(body) if coding else body
    at %= len(body)
    assert_reads_or_says_why(capture(path, body[:at] + noise + body[at + cut :], response_encoding=coding))


@pytest.mark.parametrize("dialect", [each for each in Dialect if READERS[each].LISTING])
@pytest.mark.parametrize("seed", range(5))
def test_a_long_chat_is_laid_out_as_if_all_of_it_had_been_read(dialect, seed):
    dice = random.Random(seed)
    roles = dice.choices(["user", "assistant", "system", "Developer", "tool", None], [9, 9, 1, 1, 1, 3], k=600)
    texts = [{"parts": [{"text": str(at)}]} if dialect is Dialect.GEMINI else {"content": str(at)} for at in range(600)]
    items = [{"role": role} | texts[at] if role else {"type": "reasoning"} for at, role in enumerate(roles)]
    body = {READERS[dialect].LISTING.field: items, "system": PERSONA, "instructions": PERSONA}
    messages = read_request(capture(f"/{dialect.value}", b"", body)).messages
    assert lay_out(messages) == lay_out(READERS[dialect].read_request(body).messages)
    assert len(messages) < 1.5 * MESSAGES_READ


USERS = {
    "user": ({"user": "u1", "safety_identifier": "u2", "metadata": {"user_id": "u3"}}, "u1"),
    "safety identifier": ({"user": " ", "safety_identifier": "u2", "metadata": {"user_id": "u3"}}, "u2"),
    "metadata": ({"metadata": {"user_id": "u3"}}, "u3"),
    "a number": ({"user": 7}, "7"),
    "no id": ({"user": {"name": "Ken"}, "safety_identifier": True, "metadata": "u3"}, None),
}


@pytest.mark.parametrize("path", REQUESTS)
@pytest.mark.parametrize(("fields", "user"), USERS.values(), ids=USERS)
def test_the_user_is_read_in_every_dialect(path, fields, user):
    assert read(capture(path, request=REQUESTS[path] | fields)).request.user == user
