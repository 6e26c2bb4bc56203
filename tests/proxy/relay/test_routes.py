"""Named upstreams, Ollama's and Gemini's own paths, and paths that lead nowhere."""

import json

import pytest

from proxy.relay.headers import KEY_HEADERS
from proxy.relay.route import url_for
from proxy.relay.upstream import Destination
from proxy.relay.wrong_paths import MOST_A_MINUTE, WrongPaths, is_api_call
from tests.support.processes import eventually
from tests.support.wire import free_port

GEMINI = b"/v1beta/models/gemini-2.5-flash:generateContent"


def keys_in(request):
    return [pair for pair in request.headers if pair[0] in KEY_HEADERS]


def test_own_paths_go_to_the_same_path_on_the_host(upstream, relay):
    server = upstream()
    proxy = relay(server.url)
    targets = [
        *(b"POST /api/" + name for name in (b"chat", b"generate", b"show")),
        *(b"GET /api/" + name for name in (b"tags", b"ps", b"version")),
        b"POST " + GEMINI + b"?a=%20&key=app&b",
        b"POST /v1alpha/tunedModels/mine%3AstreamGenerateContent?alt=sse",
        b"POST /v1beta1/projects/p/locations/l/publishers/google/models/m:generateContent",
        b"GET /v1beta/models?pageSize=5",
        b"GET /v1beta/models/gemini-2.5-flash",
    ]
    assert {proxy.ask(target).status for target in targets} == {200}
    assert [request.line for request in server.requests] == [target + b" HTTP/1.1" for target in targets]
    proxy.close()
    assert len(proxy.captures) == 5
    assert "key=" not in repr(proxy.captures)


PREFIXES = {"": "/v1", "/v1beta/openai": "/v1", "/compat": "/v1", "/v1beta": "/v1beta", "/gateway/v1": "/gateway/v1"}


@pytest.mark.parametrize(("base", "prefix"), PREFIXES.items())
def test_geminis_version_1_is_found_on_the_host(upstream, relay, base, prefix):
    server = upstream()
    host = server.url.removesuffix("/base")
    proxy = relay(host + base)
    proxy.ask(b"POST /v1/models/m:generateContent")
    proxy.ask(b"GET /v1/models", b"x-goog-api-key: app")
    proxy.ask(b"GET /v1/models")
    paths = [f"{prefix}/models/m:generateContent", f"{prefix}/models", f"{base}/models"]
    assert [request.line.split()[1].decode() for request in server.requests] == paths
    assert url_for(host + base, proxy.capture().path) == host + paths[0]


def test_nothing_else_of_theirs_is_relayed(upstream, relay):
    server = upstream()
    proxy = relay(server.url, api_key="held")
    ollamas = [b"POST /api/" + name for name in (b"pull", b"push", b"create", b"copy", b"blobs/sha256:0", b"embed")]
    others = [b"DELETE /api/delete", b"DELETE /api/tags", b"GET /api/chat", b"POST /api/chat/../pull"]
    others += [b"DELETE /v1beta/models/m", b"POST /v1beta/tunedModels", b"GET /v1beta/files", b"GET /v1beta/models/.."]
    others += [b"GET /v1beta/models/m%2F..%2F..%2Ffiles", b"POST /v1beta/models/m:batchGenerateContent?key=app"]
    others += [b"POST /v1beta/models/m:predict&key=app", b"POST /u/nobody/v1/chat/completions"]
    answers = [proxy.ask(target) for target in ollamas + others]
    assert ({answer.status for answer in answers}, server.requests) == ({404}, [])
    assert all(json.loads(answer.body)["error"].startswith("Rolewatch: ") for answer in answers[: len(ollamas)])
    assert json.loads(answers[-3].body)["error"]["code"] == 404
    assert all(b"base URL" in answer.body for answer in answers)
    assert [each.wrong_path for each in proxy.captures] == [True] * len(answers)
    assert "key=" not in repr(proxy.captures)


def test_a_held_key_goes_where_the_api_takes_it(upstream, relay):
    server = upstream()
    proxy = relay(server.url, api_key="held", public=True, client_token="token")
    refused = [b"POST /api/chat", b"GET /api/tags?key=token", b"POST " + GEMINI + b"?key=wrong", b"GET /v1beta/models"]
    assert [proxy.ask(target).status for target in refused] == [401] * 4
    assert proxy.ask(b"POST /api/chat", b"Origin: https://other.example", b"x-api-key: token").status == 403
    proxy.ask(b"POST " + GEMINI + b"?alt=sse&key=token&k%65y=app")
    proxy.ask(b"POST " + GEMINI, b"Authorization: Bearer token")
    proxy.ask(b"POST /api/chat", b"x-api-key: token")
    geminis = [(b"x-goog-api-key", b"held")]
    assert list(map(keys_in, server.requests)) == [geminis, geminis, [(b"authorization", b"Bearer held")]]
    assert server.requests[0].line.split()[1] == GEMINI + b"?alt=sse"


def test_a_key_in_the_query_tells_senders_apart_and_the_client_token_stays_here(upstream, relay):
    server = upstream()
    proxy = relay(server.url, client_token="token")
    for key in (b"token", b"other"):
        proxy.ask(b"POST " + GEMINI + b"?key=" + key)
    assert [request.line.split()[1] for request in server.requests] == [GEMINI, GEMINI + b"?key=other"]
    eventually(lambda: len({each.sender for each in proxy.captures}) == 2)


def test_each_upstream_gets_its_own_key_and_no_other(upstream, relay):
    main, paid, local = upstream(), upstream(), upstream()
    dead = Destination(f"http://127.0.0.1:{free_port()}", name="dead")
    named = [Destination(paid.url, "paid-key", "paid"), Destination(local.url, name="手元"), dead]
    proxy = relay(main.url, api_key="main-key", named=named)
    traceparent = b"00-" + b"a" * 32 + b"-" + b"b" * 16 + b"-01"
    sent = b"Authorization: Bearer app", b"X-Rolewatch-Version: v2", b"traceparent: " + traceparent
    for path in (b"/v1/chat/completions", b"/u/paid/r/nagi/v1/chat/completions", b"/u/%E6%89%8B%E5%85%83/api/chat"):
        proxy.ask(b"POST " + path, *sent)
    requests = [request for server in (main, paid, local) for request in server.requests]
    assert [each.all(b"authorization") for each in requests] == [
        [b"Bearer main-key"],
        [b"Bearer paid-key"],
        [b"Bearer app"],
    ]
    assert [each.line.split()[1] for each in requests] == [*[b"/base/chat/completions"] * 2, b"/api/chat"]
    assert (requests[0].all(b"traceparent"), requests[0].all(b"x-rolewatch-version")) == ([traceparent], [])
    eventually(lambda: len(proxy.captures) == 3)
    assert {(each.upstream, each.role) for each in proxy.captures} == {("", None), ("paid", "nagi"), ("手元", None)}
    assert {(each.version, each.traceparent) for each in proxy.captures} == {("v2", traceparent.decode())}
    assert proxy.ask(b"GET /u/paid/v1/models", host=b"rebound.example").status == 403
    assert b"upstreams.dead.url" in proxy.ask(b"GET /u/dead/v1/models").body


REQUESTS = {
    "a POST": ("POST", "/completion", b"*/*", True),
    "a list of models": ("GET", "/models", b"*/*", True),
    "another server's API": ("GET", "/api/v1/model", b"application/json", True),
    "an icon": ("GET", "/favicon.ico", b"*/*", False),
    "a mistyped page": ("GET", "/conversation", b"*/*", False),
    "a browser at an API's path": ("GET", "/api/nothing", b"text/html,*/*", False),
}


@pytest.mark.parametrize(("method", "path", "accept", "expected"), REQUESTS.values(), ids=REQUESTS)
def test_what_is_an_api_call(method, path, accept, expected):
    assert is_api_call({"method": method, "path": path, "headers": [(b"accept", accept)]}) == expected


def test_wrong_paths_cannot_flood_the_list_of_calls():
    paths = WrongPaths()
    listed = [paths.capture({"path": f"/{number // 2}"}, 404) for number in range(1000)]
    assert [each.path for each in listed if each] == [f"/{number}" for number in range(MOST_A_MINUTE)]
