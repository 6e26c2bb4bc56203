"""Ollama's and Gemini's own clients, and named upstreams, behind a real `proxy serve`."""

import json

import ollama
import pytest
from google import genai
from sqlalchemy import create_engine, select

from proxy.store.tables import calls, replies
from tests.support.harness import ROLE, system, user
from tests.support.own_apis import as_array, gemini_events, saying
from tests.support.running_relay import upstream

__all__ = ["upstream"]

BAD, GOOD, KEY = "俺の店だ。", "私の店です。", "AIza-of-the-app"


def gemini_client(url, **options):
    return genai.Client(api_key=KEY, http_options={"base_url": url} | options)


def configured(folder, **upstreams):
    (folder / "role.yaml").write_text(ROLE, encoding="utf-8")
    (folder / "rolewatch.yaml").write_text(json.dumps({"role": "role.yaml", "upstreams": upstreams}), encoding="utf-8")


def stored(folder, *columns):
    engine = create_engine(f"sqlite:///{folder / 'rolewatch-data' / 'rolewatch.db'}")
    with engine.connect() as connection:
        rows = connection.execute(select(*columns)).all()
    engine.dispose()
    return rows


def test_their_clients_are_relayed_checked_and_reminded(serve, fake_llm, tmp_path):
    local, google = fake_llm(saying([BAD, GOOD, BAD, GOOD])), fake_llm(saying([BAD, GOOD, BAD]))
    configured(tmp_path, google={"url": google.url})
    proxy = serve("--upstream", local.url, "--guard", "reinforce")
    assert f"{proxy.url}/u/google/v1" in proxy.log

    with ollama.Client(proxy.url) as client:
        history = [system("店員"), user("誰の店？")]
        first = client.chat("qwen", history).message
        later = client.chat("qwen", [*history, first, user("本当？")], stream=True)
        assert [first.content, "".join(each.message.content for each in later)] == [BAD, GOOD]
        assert client.generate("qwen", "どこの店？", system="店員").response == BAD
        assert "".join(each.response for each in client.generate("qwen", "何の店？", stream=True)) == GOOD
        with pytest.raises(ollama.ResponseError, match=r"^Rolewatch: .*model server itself"):
            client.pull("qwen")
    with gemini_client(f"{proxy.url}/u/google", api_version="v1beta") as client:
        chat = client.chats.create(model="flash", config={"system_instruction": "店員"})
        assert "".join(each.text for each in chat.send_message_stream("ここは誰の？")) == BAD
        assert chat.send_message("本当に？").text == GOOD
        with pytest.raises(genai.errors.ClientError, match="Rolewatch: "):
            client.models.delete(model="tunedModels/mine")
    body = {"contents": [{"parts": [{"text": "やあ"}]}]}
    array = proxy.http.post(f"/u/google/v1beta/models/flash:streamGenerateContent?key={KEY}", json=body)
    assert array.content == as_array(gemini_events([BAD[:2], BAD[2:]]))

    for llm in (local, google):
        reminded = ["一人称は私" in json.dumps(call.body, ensure_ascii=False) for call in llm.calls]
        assert reminded[:3] == [False, True, False]
    assert google.calls[0].headers["x-goog-api-key"] == KEY
    assert proxy.http.post("/api/v1/chat/completions", json={}).json()["error"]["code"] == "unknown_url"
    assert [proxy.http.get(path).status_code for path in ("/favicon.ico", "/api/conversations/none")] == [404, 404]
    proxy.settle(7)
    assert [proxy.metric("rolewatch_violations_total", model=model) for model in ("qwen", "flash")] == [2, 2]
    assert proxy.metric("rolewatch_recoveries_total", outcome="recovered") == 2
    assert proxy.metric("rolewatch_unmonitored_total") == 0
    assert "/api/pull" in proxy.http.get("/calls").text
    proxy.stop()
    wrong = [path for path, status in stored(tmp_path, calls.c.path, calls.c.status) if status == 404]
    assert wrong == ["/api/pull", "/u/google/v1beta/tunedModels/mine", "/api/v1/chat/completions"]
    assert set(stored(tmp_path, replies.c.model, replies.c.upstream)) == {("qwen", ""), ("flash", "google")}
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_the_guard_asks_the_same_upstream_again(serve, fake_llm, tmp_path):
    main, other = fake_llm(), fake_llm(saying([BAD, GOOD] * 3))
    configured(tmp_path, other={"url": other.url, "key_env": "OTHER_KEY"})
    keys = {"OTHER_KEY": "other-key", "ROLEWATCH_UPSTREAM_API_KEY": "main-key"}
    proxy = serve("--upstream", main.url, "--guard", "retry", env=keys)
    with ollama.Client(f"{proxy.url}/u/other") as client:
        assert [each.model for each in client.list().models] == ["fake"]
        assert "".join(each.message.content for each in client.chat("m", [user("誰の店？")], stream=True)) == GOOD
    with gemini_client(f"{proxy.url}/u/other") as client:
        assert [each.name for each in client.models.list()] == ["fake"]
        assert "".join(each.text for each in client.models.generate_content_stream(model="m", contents="店？")) == GOOD
    assert proxy.chat([user("どこ？")], path="/u/other/v1").json()["choices"][0]["message"]["content"] == GOOD
    sent = [call.headers.get("x-goog-api-key") or call.headers["authorization"] for call in other.calls]
    assert (main.calls, sent) == ([], [*["Bearer other-key"] * 2, *["other-key"] * 2, *["Bearer other-key"] * 2])


def test_doctor_checks_each_upstream_and_needs_no_main_one(cli, fake_llm, tmp_path, upstream):
    def only_gemini(wire, request):
        listed = request.line.startswith(b"GET /v1beta/models ") and request.all(b"x-goog-api-key") == [b"g"]
        wire.respond(b'{"models": []}') if listed else wire.respond(status=b"404 X")

    url = fake_llm().url
    google = {"url": upstream(only_gemini).url, "key_env": "GOOGLE_KEY"}
    configured(tmp_path, good={"url": url}, google=google, keyless={"url": url, "key_env": "UNSET_KEY"})
    done = cli("doctor", "--json", "--port", 0, env={"GOOGLE_KEY": "g"})
    found = [(each["status"], each["message"]) for each in json.loads(done.stdout)["checks"][:3]]
    assert (done.returncode, [status for status, _ in found]) == (2, ["ok", "warning", "bad_setting"])
    assert "Gemini's own API" in found[1][1]
    assert "upstreams.keyless.key_env: UNSET_KEY is not set" in found[2][1]
