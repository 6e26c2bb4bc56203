import pytest

from proxy.relay.access import is_loopback

CHAT = b"POST /v1/chat/completions"
PAGE = b"Origin: http://localhost:5173"
KEY_HEADERS = (b"authorization", b"x-api-key", b"api-key")


def keys_in(request):
    return [pair for pair in request.headers if pair[0] in KEY_HEADERS]


@pytest.mark.parametrize(
    "host", ["localhost", "LocalHost.", "a.localhost", "127.8.0.1", "::1", "[::1]", "::ffff:127.0.0.1"]
)
def test_loopback_hosts(host):
    assert is_loopback(host)


@pytest.mark.parametrize(
    "host", ["", "0.0.0.0", "::", "192.0.2.1", "localhost.example", "127.0.0.1.example", "xlocalhost"]
)
def test_hosts_that_only_look_like_loopback(host):
    assert not is_loopback(host)


def test_a_preflight_is_answered_by_us_with_whatever_it_asks_for(upstream, relay):
    server = upstream()
    asks = [b"Access-Control-Request-Method: POST", b"Access-Control-Request-Headers: authorization,x-new-sdk"]
    proxy = relay(server.url, api_key="held", public=True)
    response = proxy.ask(
        b"OPTIONS /v1/messages", PAGE, *asks, b"Access-Control-Request-Private-Network: true", body=b""
    )
    assert (response.status, server.requests) == (204, [])
    assert response.all(b"access-control-allow-origin") == [b"http://localhost:5173"]
    assert response.all(b"access-control-allow-methods") == [b"POST"]
    assert response.all(b"access-control-allow-headers") == [b"authorization,x-new-sdk"]
    assert response.all(b"access-control-allow-private-network") == [b"true"]


def test_an_options_request_that_is_no_preflight_is_relayed(upstream, relay):
    assert relay(upstream().url).ask(b"OPTIONS /v1/models", PAGE, body=b"").body == b"{}"


def test_only_loopback_and_listed_origins_are_let_in(upstream, relay):
    server = upstream()
    proxy = relay(server.url, origins=("https://App.example/",))
    for origin in [
        b"https://other.example",
        b"null",
        b"http://app.example",
        b"http://localhost.example",
        b"http://[",
        b"",
    ]:
        for target in (CHAT, b"OPTIONS /v1/models"):
            response = proxy.ask(target, b"Origin: " + origin, b"Access-Control-Request-Method: POST")
            assert (response.status, response.all(b"access-control-allow-origin")) == (403, [])
    assert (server.requests, proxy.captures) == ([], [])
    for origin in [b"https://app.example", b"http://[::1]:8000", b"tauri://localhost", b"http://tauri.localhost"]:
        assert proxy.ask(CHAT, b"Origin: " + origin).all(b"access-control-allow-origin") == [origin]


def test_our_cors_headers_replace_the_upstreams_and_are_on_errors_too(upstream, relay):
    theirs = [b"Access-Control-Allow-Origin: *", b"Retry-After: 1"]
    server = upstream(lambda wire, _: wire.respond(b"", *theirs, status=b"429 X"))
    proxy = relay(server.url)
    dead = relay(upstream(lambda wire, _: wire.close()).url)
    responses = [proxy.ask(CHAT, PAGE), proxy.ask(b"POST /v1/..", PAGE), dead.ask(CHAT, PAGE)]
    assert [response.status for response in responses] == [429, 400, 502]
    assert all(response.all(b"access-control-allow-origin") == [b"http://localhost:5173"] for response in responses)
    assert b"retry-after" in responses[0].all(b"access-control-expose-headers")[0]
    assert proxy.ask().all(b"access-control-allow-origin") == [b"*"]


KEYS = {
    "bearer": (CHAT, [b"Authorization: Bearer app"], [(b"authorization", b"Bearer held")]),
    "empty bearer": (CHAT, [b"Authorization: Bearer"], [(b"authorization", b"Bearer held")]),
    "repeated": (CHAT, [b"api-key: a", b"api-key: b"], [(b"api-key", b"held")]),
    "both": (
        CHAT,
        [b"Authorization: a", b"x-api-key: b"],
        [(b"authorization", b"Bearer held"), (b"x-api-key", b"held")],
    ),
    "none": (CHAT, [], [(b"authorization", b"Bearer held")]),
    "none, Anthropic": (b"POST /v1/messages", [b"anthropic-version: 2023-06-01"], [(b"x-api-key", b"held")]),
    "none, Azure": (b"POST /v1/deployments/d/chat/completions", [], [(b"api-key", b"held")]),
}


@pytest.mark.parametrize(("target", "sent", "received"), KEYS.values(), ids=KEYS)
def test_a_held_key_takes_the_place_of_the_apps(upstream, relay, target, sent, received):
    server = upstream()
    relay(server.url, api_key="held").ask(target, *sent)
    assert keys_in(server.requests[0]) == received


def test_with_no_held_key_the_apps_passes_but_never_the_client_token(upstream, relay):
    server = upstream()
    relay(server.url, public=True, client_token="token").ask(CHAT, b"Authorization: bearer token", b"x-api-key: app")
    assert keys_in(server.requests[0]) == [(b"x-api-key", b"app")]


def test_in_public_a_held_key_is_spent_only_for_the_client_token(upstream, relay):
    server = upstream()
    proxy = relay(server.url, api_key="held", public=True, client_token="token")
    for wrong in [b"X-Other: token", b"Authorization: Bearer", b"Authorization: Bearer toke", b"x-api-key: \xff"]:
        assert proxy.ask(CHAT, wrong).status == 401
    assert relay(server.url, api_key="held", public=True).ask(CHAT, b"x-api-key: ").status == 401
    assert (server.requests, proxy.captures) == ([], [])
    assert [proxy.ask(CHAT, right).status for right in (b"Authorization: Bearer token", b"x-api-key: token")] == [
        200
    ] * 2
    assert b"token" not in repr(server.requests).encode()


def test_on_loopback_a_held_key_is_not_spent_for_a_rebound_name(upstream, relay):
    proxy = relay(upstream().url, api_key="held", client_token="token", hosts=("Tunnel.example",))
    statuses = {b"rebound.example:8787": 403, b"localhost.example": 403, b"[": 403, b"tunnel.example:443": 200}
    statuses |= {b"localhost:8787": 200, b"[::1]:8787": 200, b"host.docker.internal:8787": 200}
    assert {host: proxy.ask(b"GET /v1/files", host=host).status for host in statuses} == statuses
    assert proxy.ask(b"GET /v1/files", b"api-key: token", host=b"rebound.example").status == 200
