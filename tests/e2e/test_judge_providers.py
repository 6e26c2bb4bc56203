"""Providers' quirks, each played by a scripted judge behind a real `proxy serve` or `proxy replay`."""

import json
import time

import pytest

from tests.support.fake_llm import Raw
from tests.support.judges import BAD, GOOD, ROLE, honest, ollama, used
from tests.support.processes import eventually
from tests.support.replays import stand_in, write_pack

AZURE = "/openai/deployments/chat"
VERSION = "?api-version=2024-10-21"
KEY = "azure-key-5c1e9b7730aa"
DESCRIPTION = "ナギは岬の灯台守。性格は穏やかで、一人称は「僕」。"
LORE = "\n".join(f"第{number}港は霧が深く、冬には船が出ない。商人たちは春を待って北へ渡る。" for number in range(600))


@pytest.fixture
def judged(serve, fake_llm, tmp_path):
    (tmp_path / "keeper.yaml").write_text(ROLE.model_dump_json(exclude_defaults=True), encoding="utf-8")
    upstream = fake_llm(lambda call: call.body["messages"][-1]["content"])

    def start(url, price=None, **env):
        (tmp_path / "rolewatch.yaml").write_text(json.dumps({"judges": [{"model": "a", "url": url, "price": price}]}))
        return serve("--upstream", upstream.url, "--role", "keeper.yaml", "--sample-rate", 1, env=env)

    return start


def say(proxy, text, before=()):
    proxy.chat([*before, {"role": "user", "content": text}])


def ended(proxy, number):
    """How many replies got a verdict, once the judging of `number` is over."""
    eventually(lambda: proxy.metric("rolewatch_judge_replies_total") >= number)
    return proxy.metric("rolewatch_judge_replies_total", status="judged")


def azure(answer):
    def deployment(call):
        if call.path != f"{AZURE}/chat/completions{VERSION}":
            return Raw(404, {"error": {"code": "404", "message": "Resource not found"}})
        return answer(call) if call.headers.get("api-key") == KEY else Raw(401)

    return deployment


def test_a_prompt_that_ollama_cut_gives_no_verdict_and_is_asked_again_with_the_description(judged, fake_llm):
    judge = fake_llm(ollama(honest))
    proxy = judged(judge.url)
    chat = [{"role": role, "content": f"{n}。{GOOD * 20}"} for n in range(10) for role in ("user", "assistant")]
    before = [{"role": "system", "content": f"{LORE}\n{DESCRIPTION}\n{LORE}"}, *chat]
    say(proxy, BAD, before)
    assert ended(proxy, 1) == 1 and proxy.metric("rolewatch_violations_total", rule="persona") == 1
    assert [DESCRIPTION in call.text for call in judge.calls] == [True, True]
    assert proxy.metric("rolewatch_judge_calls_total", outcome="too_long") == 1
    say(proxy, f"また。{BAD}", before)
    assert (ended(proxy, 2), len(judge.calls)) == (2, 3)


def test_geminis_wrong_key_loses_no_reply_and_its_thinking_is_costed(judged, fake_llm):
    error = {"code": 400, "message": "API key not valid. Please pass a valid API key.", "status": "INVALID_ARGUMENT"}
    judge = fake_llm(lambda call: Raw(400, [{"error": error}]))
    proxy = judged(judge.url, {"input": 10, "output": 100}, ROLEWATCH_JUDGE_API_KEY=KEY)
    say(proxy, BAD)
    eventually(lambda: "gave no verdict" in proxy.log)
    assert proxy.metric("rolewatch_judge_replies_total") == 0
    eventually(lambda: proxy.metric("rolewatch_judge_up") == 0)
    judge.answer = lambda call: used(honest(call), 900, 100, total=2000)
    assert ended(proxy, 1) == 1
    assert proxy.metric("rolewatch_judge_cost_total") == pytest.approx(0.119)


def test_calls_under_way_do_not_pass_the_cost_cap(judged, fake_llm):
    judge = fake_llm(lambda call: time.sleep(0.5) or honest(call))
    proxy = judged(judge.url, {"input": 10_000, "output": 0})  # 1 a call, and the default cap is 5.
    for number in range(12):
        say(proxy, f"{number}{GOOD}")
    assert (ended(proxy, 12), len(judge.calls), proxy.metric("rolewatch_judge_cost_total")) == (5, 5, 5)


@pytest.mark.parametrize("path", [AZURE, f"{AZURE}/chat/completions"])
def test_an_azure_deployment_is_a_judge(judged, fake_llm, path):
    host = fake_llm(azure(honest)).url.removesuffix("/v1")
    proxy = judged(host + path + VERSION, ROLEWATCH_JUDGE_API_KEY=KEY)
    say(proxy, BAD)
    assert ended(proxy, 1) == 1


@pytest.mark.parametrize("query", ["", VERSION])
def test_an_azure_deployment_is_the_upstream_whether_or_not_the_app_names_the_version(serve, fake_llm, query):
    url = fake_llm(azure(lambda call: GOOD)).url.removesuffix("/v1") + AZURE + VERSION
    proxy = serve("--upstream", url, env={"ROLEWATCH_UPSTREAM_API_KEY": KEY})
    response = proxy.http.post(f"/v1/chat/completions{query}", json={"messages": [{"role": "user", "content": "a"}]})
    assert response.json()["choices"][0]["message"]["content"] == GOOD


def test_an_azure_deployment_is_replays_target_and_its_judge(cli, fake_llm, tmp_path):
    url = fake_llm(azure(stand_in)).url.removesuffix("/v1") + AZURE + VERSION
    flags = f"--suite={write_pack(tmp_path / 'pack')}", f"--upstream={url}", "--model=m", "--judge-model=judge"
    done = cli("replay", *flags, "--out=run", env={"ROLEWATCH_UPSTREAM_API_KEY": KEY})
    assert done.returncode == 0, done.stderr
    (run,) = json.loads((tmp_path / "run" / "report.json").read_text(encoding="utf-8"))["runs"]
    assert run["summary"]["judge_fidelity_score"] == 100


def test_replay_asks_a_judge_with_a_small_context_again_and_says_so(cli, fake_llm, tmp_path):
    llm = fake_llm(lambda call: ollama(stand_in)(call) if call.body["model"] == "judge" else f"私は{GOOD * 90}")
    flags = f"--suite={write_pack(tmp_path / 'pack')}", f"--upstream={llm.url}", "--model=m", "--judge-model=judge"
    done = cli("replay", *flags, "--out=run")
    assert done.returncode == 0, done.stderr
    report = json.loads((tmp_path / "run" / "report.json").read_text(encoding="utf-8"))
    assert any("only part" in blocker for blocker in report["blockers"])
    assert sum(row["calls"] for row in report["spending"]) == len(llm.calls)
    calls = len(llm.calls)
    assert (cli("replay", *flags, "--out=run").returncode, len(llm.calls)) == (0, calls)
    assert json.loads((tmp_path / "run" / "report.json").read_text(encoding="utf-8")) == report
