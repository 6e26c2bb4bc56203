"""The official SDKs chat through `proxy serve` in every dialect, and every call is accounted for."""

import gzip
import json
import threading

import anthropic
import openai
import pytest

from tests.support.replies import DONE, PERSONA, QUESTION, REQUESTS, delta, event, events, streamed, whole
from tests.support.running_relay import upstream as upstream
from tests.support.wire import PATIENCE

ROLE = """
id: nagi
name: ナギ
language: ja
profile: {first_person: 私}
rules:
  - id: first_person
    description: 一人称は「私」。
    method: deterministic
    severity: major
    check: {type: allowed_first_person}
"""
SLIP = ["俺", "は灯台を", "守っている🌊"]
JSON = b"Content-Type: application/json"
CHAT = [{"role": "system", "content": PERSONA}, {"role": "user", "content": QUESTION}]


@pytest.fixture
def watch(serve, upstream, tmp_path):
    def start(answer):
        (tmp_path / "nagi.yaml").write_text(ROLE, encoding="utf-8")
        server = upstream(answer)
        return serve("--upstream", server.url, "--role", "nagi.yaml"), server

    return start


def slips(wire, request):
    path = request.line.split()[1].decode().removeprefix("/base")
    if json.loads(request.body).get("stream"):
        wire.stream(events(path, SLIP))
    else:
        wire.respond(json.dumps(whole(path, "".join(SLIP))).encode(), JSON)


def ask_openai(client):
    chat, text, response = (REQUESTS[path] for path in ("/chat/completions", "/completions", "/responses"))
    yield client.chat.completions.create(**chat).choices[0].message.content
    chunks = client.chat.completions.create(**chat, stream=True)
    yield "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)
    yield client.completions.create(**text).choices[0].text
    yield "".join(choice.text for chunk in client.completions.create(**text, stream=True) for choice in chunk.choices)
    yield client.responses.create(**response).output_text
    stream = client.responses.create(**response, stream=True)
    yield "".join(one.delta for one in stream if one.type == "response.output_text.delta")


def ask_anthropic(client):
    yield client.messages.create(**REQUESTS["/messages"]).content[0].text
    with client.messages.stream(**REQUESTS["/messages"]) as stream:
        yield stream.get_final_text()


@pytest.mark.filterwarnings("ignore:deprecated")  # The SDK's word on /completions.
def test_replies_of_every_dialect_are_relayed_checked_and_counted(watch):
    proxy, server = watch(slips)
    with openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="sk-app") as client:
        replies = list(ask_openai(client))
    with anthropic.Anthropic(base_url=proxy.url, api_key="sk-app") as client:
        replies += ask_anthropic(client)
    assert replies == ["".join(SLIP)] * 8
    assert all("sk-app" in repr(request.headers) for request in server.requests)
    assert server.requests[-1].all(b"anthropic-version") == [client.default_headers["anthropic-version"].encode()]
    proxy.settle(8)
    assert proxy.metric("rolewatch_replies_total", role="nagi") == 8
    assert proxy.metric("rolewatch_violations_total", rule="first_person") == 8


def test_awkward_replies_reach_the_app_unchanged_and_are_checked_as_it_sees_them(watch):
    call = {"index": 0, "function": {"name": "tide"}, "extra_content": {"signature": "x"}}
    slip = json.dumps(whole("/chat/completions", "".join(SLIP))).encode()
    streams = [
        [bytes([byte]) for byte in b"".join(events("/chat/completions", SLIP))],
        [delta(reasoning="俺は考える。"), delta(reasoning_content="俺は迷う。"), delta("私は元気。", "stop"), DONE],
        [b": wait\n\n", delta("私も元気。", "stop"), event({"choices": [], "usage": {}}), event({"usage": {}}), DONE],
        [delta(tool_calls=[call]), delta(finish="tool_calls"), DONE],
    ]
    pending = iter(streams)

    def answer(wire, request):
        if json.loads(request.body).get("stream"):
            wire.stream(next(pending))
        else:
            wire.respond(gzip.compress(slip), JSON, b"Content-Encoding: gzip")

    proxy, server = watch(answer)
    assert proxy.chat(CHAT).content == slip
    assert [proxy.chat(CHAT, stream=True).content for _ in streams] == [b"".join(stream) for stream in streams]
    assert json.loads(server.requests[-1].body) == {"model": "m", "messages": CHAT, "stream": True}
    proxy.settle(5)
    assert proxy.metric("rolewatch_replies_total") == 4
    assert proxy.metric("rolewatch_violations_total") == 2
    assert proxy.metric("rolewatch_unmonitored_total", reason="tool_only") == 1


def test_calls_that_end_badly_are_each_counted_once(watch):
    before, deltas, _ = streamed("/chat/completions", SLIP)
    hung_up = threading.Event()

    def answer(wire, request):
        if b"Leave" not in request.body and b"Die" not in request.body:
            return wire.respond()
        wire.begin_stream()
        wire.write_chunk(b"".join(before + deltas))
        if b"Leave" in request.body:
            wire.wait_for_close()
            hung_up.set()
        return wire.close()

    proxy, _ = watch(answer)
    with openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", max_retries=0) as client:
        with client.chat.completions.create(model="Leave", messages=CHAT, stream=True) as stream:
            next(stream)
        assert hung_up.wait(PATIENCE)
        with pytest.raises(openai.APIConnectionError):
            list(client.chat.completions.create(model="Die", messages=CHAT, stream=True))
    assert proxy.http.post("/v1/chat/completions", content=b"{not json").status_code == 200
    assert proxy.chat(CHAT, headers={"X-Rolewatch-Skip": "title"}).status_code == 200
    proxy.settle(4)
    assert proxy.metric("rolewatch_replies_total") == proxy.metric("rolewatch_violations_total") == 1
    for reason in ("upstream_error", "unreadable", "skipped"):
        assert proxy.metric("rolewatch_unmonitored_total", reason=reason) == 1
    assert "broke off" in proxy.log and "Traceback" not in proxy.log and "ASGI" not in proxy.log
