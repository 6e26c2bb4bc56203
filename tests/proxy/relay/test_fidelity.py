"""What goes in comes out, in both directions."""

import gzip
import os

import httpx
import pytest

from proxy.relay import limits
from proxy.relay.app import Relay

TARGETS = {
    "plain": (b"/v1/models", b"/base/models"),
    "bare prefix": (b"/v1", b"/base"),
    "trailing slash": (b"/v1/", b"/base/"),
    "role prefix": (b"/r/nagi/v1/models", b"/base/models"),
    "role named v1": (b"/r/v1/v1/v1", b"/base/v1"),
    "escapes keep their spelling": (b"/v1/models/org%2fname%41:7b", b"/base/models/org%2fname%41:7b"),
    "raw query": (b"/v1/files?a=1&a=%e3%81%82+x&b&c=%zz[]|", b"/base/files?a=1&a=%e3%81%82+x&b&c=%zz[]|"),
    "empty and single-dot segments": (b"/v1//a/./b..c", b"/base//a/./b..c"),
    "at sign": (b"/v1/@x", b"/base/@x"),
}


@pytest.mark.parametrize(("sent", "received"), TARGETS.values(), ids=TARGETS)
def test_path_and_query_are_appended_to_the_base_url_as_written(upstream, relay, sent, received):
    server = upstream()
    assert relay(server.url).ask(b"GET " + sent, body=b"").status == 200
    assert server.requests[0].line == b"GET " + received + b" HTTP/1.1"


@pytest.mark.parametrize("path", ["/", "/v10", "/v1x/models", "/r/v1", "/r//v1", "/r/a/b/v1", "/api/v1", "/metrics"])
def test_other_paths_are_left_to_the_web_app(path):
    assert not Relay.handles(path)
    assert Relay.handles("/r/凪/v1/models")


def test_dot_segments_never_leave_the_base_path(upstream, relay):
    server = upstream()
    proxy = relay(server.url)
    for rest in [b"..", b"../x", b"a/../../x", b"%2e%2E/x", b"..%2fx", b"..\\x", b"..;/x", b"%252e%252e/x"]:
        assert proxy.ask(b"GET /v1/" + rest, body=b"").status == 400
    assert proxy.ask(b"GET /v1%2Fmodels", body=b"").status == 404
    assert server.requests == []


def test_request_headers_arrive_in_order_with_only_via_and_identity_added(upstream, relay):
    server = upstream()
    kept = [(b"x-tag", b"1"), (b"x-title", "灯台".encode()), (b"x-tag", b"2"), (b"cookie", b"b=1;a"), (b"x-none", b"")]
    dropped = [b"Connection: keep-alive, X-Hop", b"X-Hop: 1", b"Keep-Alive: 5", b"TE: trailers", b"Trailer: x"]
    dropped += [b"Proxy-Authorization: x", b"Proxy-Connection: x", b"Accept-Encoding: br, zstd", b"X-Rolewatch-New: 1"]
    relay(server.url).ask(b"POST /v1/chat/completions", *map(b": ".join, kept), *dropped, body=b"\xff not json")
    [request] = server.requests
    *headers, (last_name, last_value) = request.headers
    host = (b"host", b"127.0.0.1:%d" % server.port)
    assert headers == [host, *kept, (b"content-length", b"10"), (b"accept-encoding", b"identity")]
    assert last_name == b"via" and last_value.startswith(b"1.1 rolewatch")
    assert request.body == b"\xff not json"


def test_a_latin_1_request_header_keeps_its_letters(upstream, relay):
    server = upstream()
    relay(server.url).ask(b"POST /v1/x", b"X-Title: Caf\xe9")
    assert server.requests[0].all(b"x-title") == ["Café".encode()]


def test_response_headers_arrive_in_order_with_none_added(upstream, relay):
    kept = [(b"set-cookie", b"a=1"), (b"date", b"today"), (b"set-cookie", b"b=2"), (b"server", b"llm")]
    kept += [(b"x-note", b"\xe9\xff" + "凪".encode()), (b"x-long", b"x" * 20_000), (b"retry-after-ms", b"5")]
    dropped = [b"Connection: X-Hop", b"X-Hop: 1", b"Keep-Alive: timeout=5", b"Proxy-Authenticate: x", b"X-Bad: \x01"]
    server = upstream(lambda wire, _: wire.respond(b"slow down", *map(b": ".join, kept), *dropped, status=b"429 X"))
    response = relay(server.url).ask()
    assert (response.status, response.body) == (429, b"slow down")
    assert response.headers == [*kept, (b"content-length", b"9")]


def test_one_apps_cookie_never_reaches_another(upstream, relay):
    server = upstream(lambda wire, _: wire.respond(b"{}", b"Set-Cookie: session=alice"))
    proxy = relay(server.url.replace("127.0.0.1", "localhost"))
    proxy.ask()
    proxy.ask()
    assert [request.all(b"cookie") for request in server.requests] == [[], []]


@pytest.mark.parametrize("status", [301, 307, 401, 408, 429, 500, 503, 529])
def test_redirects_and_errors_are_relayed_not_followed_or_retried(upstream, relay, status):
    server = upstream(lambda wire, _: wire.respond(b"no tools", b"Location: /base/x", status=b"%d X" % status))
    response = relay(server.url).ask()
    assert (response.status, response.body, response.all(b"location")) == (status, b"no tools", [b"/base/x"])
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("method", "status", "length"), [(b"HEAD", 200, [b"9"]), (b"DELETE", 204, []), (b"GET", 304, [])]
)
def test_a_response_without_a_body_leaves_the_connection_usable(upstream, relay, method, status, length):
    server = upstream(lambda wire, _: wire.write_head(b"HTTP/1.1 %d X" % status, b"Content-Length: 9"))
    wire = relay(server.url).connect()
    for _ in range(2):
        head = wire.request(method + b" /v1/files/1", body=b"").read_head()
        assert (head.line[:8], head.status, head.all(b"content-length")) == (b"HTTP/1.1", status, length)


def test_interim_responses_are_not_taken_for_the_answer(upstream, relay):
    def answer(wire, _):
        wire.write_head(b"HTTP/1.1 103 Early Hints")
        wire.respond(b"ok")

    server = upstream(answer)
    wire = relay(server.url).connect()
    wire.write_head(b"POST /v1/x HTTP/1.1", b"Host: localhost", b"Expect: 100-continue", b"Content-Length: 2")
    assert wire.read_head().status == 100
    wire.write(b"hi")
    assert (wire.read_message().body, server.requests[0].body) == (b"ok", b"hi")


def test_a_body_compressed_unasked_keeps_its_bytes_and_label(upstream, relay):
    packed = gzip.compress(b'{"a": 1}')
    proxy = relay(upstream(lambda wire, _: wire.respond(packed, b"Content-Encoding: gzip")).url)
    response = proxy.ask()
    assert (response.body, response.all(b"content-encoding")) == (packed, [b"gzip"])
    assert (proxy.capture().response, proxy.capture().response_encoding) == (packed, "gzip")


@pytest.mark.parametrize("size", [10, 3 * limits.MIB])
def test_a_chunked_upload_arrives_whole(upstream, relay, size):
    server = upstream()
    audio = os.urandom(size)
    pieces = (audio[at : at + 50_000] for at in range(0, size, 50_000))
    assert httpx.put(f"{relay(server.url).url}/v1/uploads", content=pieces, trust_env=False).status_code == 200
    assert server.requests[0].body == audio


def test_a_large_multipart_upload_keeps_its_length(upstream, relay):
    server = upstream()
    audio = os.urandom(5 * limits.MIB)
    response = httpx.post(f"{relay(server.url).url}/v1/audio/transcriptions", files={"file": audio}, trust_env=False)
    [request] = server.requests
    assert audio in request.body
    assert request.all(b"content-length") == [response.request.headers["content-length"].encode()]
    assert request.all(b"content-type") == [response.request.headers["content-type"].encode()]
    assert request.all(b"transfer-encoding") == []


def test_a_request_that_offers_http_2_keeps_its_body(upstream, relay):
    server = upstream()
    wire = relay(server.url).connect()
    offer = [b"Connection: Upgrade, HTTP2-Settings", b"HTTP2-Settings: AA", b"Upgrade: h2c"]
    body = b"text\r\nUpgrade: stays\r\n\r\n"
    for headers in (offer, [], offer):
        assert wire.request(b"POST /v1/files", *headers, body=body).read_message().status == 200
    assert [(request.body, request.all(b"http2-settings")) for request in server.requests] == [(body, [])] * 3
