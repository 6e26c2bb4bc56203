"""A shadow, as a user sets it up and reads it."""

import json
import re

from openai import OpenAI

from tests.support.fake_llm import Raw
from tests.support.harness import ROLE, system, user
from tests.support.processes import eventually

HOSTILE = "<img src=x onerror=alert(1)>"


def test_from_the_flags_to_a_verdict(serve, fake_llm, tmp_path):
    (tmp_path / "role.yaml").write_text(ROLE, encoding="utf-8")
    real, candidate = fake_llm(lambda call: "私がやるよ。"), fake_llm(lambda call: f"俺がやる{HOSTILE}")
    flags = "--shadow-model", "cheap", "--shadow-url", candidate.url, "--shadow-rate", 1
    proxy = serve("--upstream", real.url, "--role", "role.yaml", *flags, env={"ROLEWATCH_SHADOW_API_KEY": "own-key"})
    assert f"chat text goes to {candidate.url}" in proxy.log
    app = OpenAI(base_url=f"{proxy.url}/v1", api_key="apps-key")
    for number in range(10):
        messages = [system("あなたはすずです。"), user(f"{number}番の本はある？")]
        answer = app.chat.completions.create(model="m", messages=messages, temperature=0.4)
        assert answer.choices[0].message.content == "私がやるよ。"
    eventually(lambda: proxy.metric("rolewatch_shadow_calls_total", outcome="answered") == 10)
    assert {call.headers["authorization"] for call in candidate.calls} == {"Bearer own-key"}
    assert [call.body | {"model": "cheap"} in [each.body for each in candidate.calls] for call in real.calls] == [
        True
    ] * 10
    assert (proxy.metric("rolewatch_replies_total"), proxy.metric("rolewatch_violations_total")) == (10, 0)
    assert proxy.metric("rolewatch_tokens_total", role="suzu", model="m", direction="output") == 200

    live, shadow = sorted(proxy.http.get("/api/roles/suzu/variants").json()["items"], key=lambda each: each["shadow"])
    assert (shadow["model"], shadow["version"], shadow["replies"]) == ("cheap", live["version"], 10)
    assert shadow["low"] < shadow["major_rate"] == shadow["high"] == 1
    for a, b, verdict in ((live, shadow, "worse"), (shadow, live, "better")):
        assert (
            proxy.http.get("/api/roles/suzu/compare", params={"a": a["id"], "b": b["id"]}).json()["verdict"] == verdict
        )

    chat = proxy.conversations()[0]
    assert "俺" not in json.dumps(chat, ensure_ascii=False)
    page = proxy.http.get(f"/conversations/{chat['id']}").text
    assert "がやる&lt;img" in page and HOSTILE not in page and "continues a history" in page
    (mark,) = re.findall(r'data-mark="([^"]*shadow[^"]*)"', page)
    assert proxy.http.put(mark, json={"right": False}).status_code == 200
    paired = proxy.http.get("/api/roles/suzu/compare", params={"a": live["id"], "b": shadow["id"]}).json()
    assert (paired["difference"], paired["basis"], paired["shadow"]["output_tokens"]["pairs"]) == (0.9, "pairs", 10)
    assert all(words in proxy.http.get("/roles/suzu/shadow").text for words in ("Breaks more", candidate.url))
    assert "違反が多い" in proxy.http.get("/roles/suzu/shadow?lang=ja").text
    assert all(words in proxy.http.get("/?lang=en").text for words in ("Tokens used", "/roles/suzu/shadow"))
    assert proxy.http.get("/roles/nobody/shadow").status_code == 404


def test_doctor_says_where_chat_text_goes_and_sends_none(cli, fake_llm):
    llm = fake_llm(lambda call: Raw(500))
    result = cli("doctor", "--upstream", llm.url, "--port", 0, "--shadow-model", "cheap", "--json")
    (found,) = (each for each in json.loads(result.stdout)["checks"] if each["subject"] == "Shadow")
    assert (found["status"], llm.calls) == ("ok", [])
    assert f"cheap gets 10% of requests, so their chat text goes to {llm.url}" in found["message"]
