"""The judge behind a real `proxy serve`."""

import threading
from contextlib import suppress

import psutil
import pytest

from tests.support.fake_llm import Raw
from tests.support.judges import BAD, GOOD, ROLE, SLIP, honest
from tests.support.processes import eventually

JUDGE_KEY = "sk-judge-5c1e9b7730aa"


@pytest.fixture
def judged(serve, fake_llm, tmp_path):
    """Start a proxy that judges every reply of an upstream which says whatever the user says."""
    (tmp_path / "keeper.yaml").write_text(ROLE.model_dump_json(exclude_defaults=True), encoding="utf-8")
    upstream = fake_llm(lambda call: call.body["messages"][-1]["content"])

    def start(judge, *models, **env):
        flags = [part for model in models or ["a"] for part in ("--judge-model", model)]
        base = ["--upstream", upstream.url, "--role", "keeper.yaml", "--sample-rate", 1, "--judge-url", judge.url]
        return serve(*base, *flags, env=env)

    return start


def say(proxy, text):
    response = proxy.chat([{"role": "user", "content": text}], headers={"Authorization": "Bearer app-key"})
    assert response.json()["choices"][0]["message"]["content"] == text


def wait_for_verdicts(proxy, number):
    eventually(lambda: proxy.metric("rolewatch_judge_replies_total", status="judged") >= number)


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_verdict_reaches_the_turn_the_metrics_and_the_estimate(judged, fake_llm):
    judge = fake_llm(honest)
    proxy = judged(judge)
    say(proxy, GOOD)
    say(proxy, BAD)
    wait_for_verdicts(proxy, 2)
    findings = [finding for chat in proxy.conversations() for finding in chat["turns"][0]["findings"]]
    assert [(f["rule_id"], f["evidence"]) for f in findings if f["verdict"] == "fail"] == [("persona", SLIP)]
    assert proxy.metric("rolewatch_violations_total", rule="persona", method="judge") == 1
    row = proxy.http.get("/api/roles/keeper/estimates").json()["rules"][0]
    assert [row[key] for key in ("rule_id", "replies", "judged", "violation_rate")] == ["persona", 2, 2, 0.5]
    weights = [proxy.metric(f"rolewatch_judge_{name}_total", rule="persona") for name in ("violating_weight", "weight")]
    assert weights == [1, 2]
    assert ["authorization" in call.headers for call in judge.calls] == [False, False]


def test_judging_finishes_after_kill_9_and_pays_nobody_twice(judged, fake_llm):
    release = threading.Event()
    judge = fake_llm(lambda call: (call.body["model"] == "a" or release.wait(120)) and honest(call))
    proxy = judged(judge, "a", "b")
    for number in range(3):
        say(proxy, f"{number}{BAD}")
    eventually(lambda: proxy.metric("rolewatch_judge_calls_total", judge="a", outcome="answered") == 3)
    family = [parent := psutil.Process(proxy.process.pid), *parent.children(recursive=True)]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    proxy.process.wait()
    release.set()

    proxy = judged(judge, "a", "b")
    wait_for_verdicts(proxy, 3)
    assert proxy.metric("rolewatch_violations_total", rule="persona") == 3
    assert proxy.metric("rolewatch_judge_panels_total", outcome="agreed") == 3
    assert sum(call.body["model"] == "a" for call in judge.calls) == 3


def test_an_outage_touches_no_reply_and_leaks_neither_key_nor_text(judged, fake_llm, tmp_path):
    judge = fake_llm(lambda call: Raw(401, {"error": {"message": f"{call.headers['authorization']} {SLIP}"}}))
    proxy = judged(judge, ROLEWATCH_JUDGE_API_KEY=JUDGE_KEY, ROLEWATCH_STORE_TEXT="false")
    say(proxy, BAD)
    eventually(lambda: "the key is wrong" in proxy.log)
    judge.answer = honest
    wait_for_verdicts(proxy, 1)
    assert proxy.metric("rolewatch_violations_total", rule="persona") == 1
    assert JUDGE_KEY.encode() not in on_disk(tmp_path) and SLIP.encode() not in on_disk(tmp_path)


def test_an_unset_key_variable_stops_the_start(cli, fake_llm, tmp_path):
    (tmp_path / "rolewatch.yaml").write_text("judges: [{model: a, key_env: UNSET_JUDGE_KEY}]")
    result = cli("serve", "--port", 0, "--upstream", fake_llm().url)
    assert result.returncode == 2 and "UNSET_JUDGE_KEY" in result.stderr and "Traceback" not in result.stderr
