"""The copy handed to the monitor, and the limits on it."""

import gc
import time
from contextlib import suppress

import pytest

from proxy.relay import limits
from proxy.relay.caller import Caller
from tests.support.processes import eventually

ROLES = {
    "none": (b"/v1", [], None),
    "path": (b"/r/%E5%87%AA/v1", [], "凪"),
    "path over header": (b"/r/nagi/v1", [b"X-Rolewatch-Role: other"], "nagi"),
    "UTF-8 header": (b"/v1", ["X-Rolewatch-Role: 凪".encode()], "凪"),
    "percent-encoded header": (b"/v1", [b"X-Rolewatch-Role: %E5%87%AA"], "凪"),
    "Latin-1 header": (b"/v1", [b"X-Rolewatch-Role: Zo\xeb"], "Zoë"),
    "empty header": (b"/v1", [b"X-Rolewatch-Role:"], None),
}


@pytest.mark.parametrize(("prefix", "headers", "role"), ROLES.values(), ids=ROLES)
def test_the_role_comes_from_the_path_else_the_header(upstream, relay, prefix, headers, role):
    proxy = relay(upstream().url)
    proxy.ask(b"POST " + prefix + b"/chat/completions?v=1", *headers)
    assert (proxy.capture().role, proxy.capture().path) == (role, "/chat/completions")


@pytest.mark.parametrize(("value", "skip"), [(b"title_generation", True), (b"", False)])
def test_a_capture_holds_the_call_and_no_key(upstream, relay, value, skip):
    proxy = relay(upstream(lambda wire, _: wire.respond(b"out")).url, api_key="sk-held")
    before = time.time()
    ours = [b"X-Rolewatch-Conversation: c1", b"X-Rolewatch-Skip: " + value]
    proxy.ask(b"POST /v1/messages?key=sk-query", b"x-api-key: sk-app", b"Content-Encoding: gzip", *ours, body=b"in")
    got = proxy.capture()
    assert (got.request, got.request_encoding, got.conversation, got.skip) == (b"in", "gzip", "c1", skip)
    assert (got.status, got.response, got.ending) == (200, b"out", "complete")
    assert before <= got.started_at <= time.time() and 0 < got.first_byte_seconds <= got.seconds
    assert "sk-" not in repr(got)


def test_only_generations_are_captured(upstream, relay):
    proxy = relay(upstream().url)
    for target in [b"GET /v1/chat/completions", b"POST /v1/embeddings", b"POST /v1/messages/count_tokens"]:
        assert proxy.ask(target).status == 200
    proxy.close()
    assert proxy.captures == []


def test_a_failing_monitor_never_touches_a_reply(upstream, relay, caplog):
    proxy = relay(upstream().url, on_capture=lambda capture: 1 / 0)
    wire = proxy.connect()
    assert [wire.request().read_message().body for _ in range(3)] == [b"{}"] * 3
    assert caplog.text.count("ZeroDivisionError") == 1


@pytest.mark.parametrize(("request_size", "response_size"), [(1001, 1), (1, 1001), (500_000, 500_000), (1000, 1000)])
def test_traffic_too_large_to_copy_is_relayed_whole(upstream, relay, monkeypatch, request_size, response_size):
    monkeypatch.setattr(limits, "MAX_COPY_BYTES", 1000)
    server = upstream(lambda wire, _: wire.respond(bytes(response_size)))
    proxy = relay(server.url)
    assert proxy.ask(body=bytes(request_size)).body == bytes(response_size)
    assert server.requests[0].body == bytes(request_size)
    got = proxy.capture()
    assert (got.too_large, len(got.request + got.response)) == ((False, 2000) if request_size == 1000 else (True, 0))


def test_a_request_past_the_hard_limit_is_refused_before_its_body(upstream, relay):
    server = upstream()
    proxy = relay(server.url)
    response = proxy.ask(b"POST /v1/chat/completions", b"Content-Length: %d" % (limits.MAX_REQUEST_BYTES + 1), body=b"")
    assert response.status == 413 and b"512 MiB" in response.body
    proxy.close()
    assert (server.connections, proxy.captures) == (0, [])


def test_an_upload_of_unstated_length_is_refused_once_it_passes_the_limit(upstream, relay, monkeypatch):
    monkeypatch.setattr(limits, "MAX_COPY_BYTES", 1000)
    monkeypatch.setattr(limits, "MAX_REQUEST_BYTES", limits.MIB)
    server = upstream()
    proxy = relay(server.url)
    wire = proxy.send(b"POST /v1/chat/completions", b"Transfer-Encoding: chunked", body=b"")
    with suppress(ConnectionError):
        wire.write_chunk(bytes(2 * limits.MIB))
    assert wire.read_message().status == 413
    proxy.close()
    assert (server.requests, proxy.captures) == ([], [])


@pytest.mark.parametrize("sent", [10, 2000], ids=["while held", "while flowing"])
def test_a_client_that_leaves_mid_upload_never_completes_a_request(upstream, relay, monkeypatch, sent):
    monkeypatch.setattr(limits, "MAX_COPY_BYTES", 1000)
    server = upstream()
    proxy = relay(server.url)
    wire = proxy.send(b"POST /v1/chat/completions", b"Transfer-Encoding: chunked", body=b"")
    wire.write_chunk(bytes(sent))
    eventually(lambda: server.connections == (sent > 1000))
    wire.close()
    assert (proxy.capture().ending, server.requests) == ("client_left", [])


def test_a_call_is_freed_without_the_garbage_collector(upstream, relay):
    proxy = relay(upstream().url)
    gc.collect()
    gc.disable()
    try:
        proxy.ask(b"POST /v1/chat/completions", body=b"in")
        proxy.close()
        assert not [each for each in gc.get_objects() if type(each) is Caller]
    finally:
        gc.enable()
