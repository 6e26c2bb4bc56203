"""Two proxies on one PostgreSQL database."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.harness import assistant, user
from tests.support.judges import BAD, ROLE, honest
from tests.support.processes import eventually


@pytest.fixture
def replicas(serve, fake_llm, postgres, tmp_path):
    """Start replicas together, on one database that is empty at first."""
    (tmp_path / "role.yaml").write_text(ROLE.model_dump_json(exclude_defaults=True), encoding="utf-8")
    upstream = fake_llm(lambda call: call.body["messages"][-1]["content"])
    base = "--upstream", upstream.url, "--role", "role.yaml", "--database-url", postgres.new_database()

    def start(count, judge=None, **env):
        flags = ("--judge-url", judge.url, "--judge-model", "j", "--sample-rate", 1) if judge else ()
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda _: serve(*base, *flags, env=env), range(count)))

    return start


def total(proxies, name, **labels):
    return sum(proxy.metric(f"rolewatch_{name}_total", **labels) for proxy in proxies)


@pytest.mark.parametrize("store_text", ["true", "false"])
def test_a_quick_conversation_across_replicas_is_one_and_each_verdict_counts_once(replicas, fake_llm, store_text):
    judge = fake_llm(honest)
    pair = replicas(2, judge, ROLEWATCH_STORE_TEXT=store_text)
    history = []
    for turn in range(8):
        text = BAD if turn == 3 else f"{turn}番目の話です。"
        pair[turn % 2].chat([*history, user(text)])
        history += [user(text), assistant(text)]
    eventually(lambda: total(pair, "judge_replies", status="judged") == 8)
    for proxy in pair:
        (chat,) = proxy.conversations()
        assert [(turn["index"], turn["alternatives"]) for turn in chat["turns"]] == [(n, []) for n in range(1, 9)]
    assert (total(pair, "replies"), len(judge.calls)) == (8, 8)
    assert total(pair, "violations", method="judge") == total(pair, "recoveries", outcome="recovered") == 1


def test_replicas_share_the_budget(replicas, fake_llm):
    judge = fake_llm(honest)
    pair = replicas(2, judge, ROLEWATCH_JUDGE_DAILY_CALLS="5")
    for number in range(40):
        pair[number % 2].chat([user(f"{number}人目です。")])
    eventually(lambda: total(pair, "judge_replies") == 40)
    assert 1 <= len(judge.calls) == total(pair, "judge_replies", status="judged") <= 5


@pytest.mark.parametrize("death", ["kill", "terminate"])
def test_the_work_of_a_replica_that_dies_for_good_is_finished_by_another(replicas, fake_llm, death):
    release = threading.Event()
    judge = fake_llm(lambda call: release.wait() and honest(call))
    (doomed,) = replicas(1, judge)
    for number in range(6):
        doomed.chat([user(f"{BAD}{number}")])
    doomed.settle(6)
    eventually(lambda: judge.calls)
    family = psutil.Process(doomed.process.pid)
    for process in [family, *family.children()] if death == "kill" else [family]:
        getattr(process, death)()
    doomed.process.wait()
    release.set()
    others = replicas(1, judge)
    eventually(lambda: total(others, "judge_replies", status="judged") == 6, timeout=120)
    assert total(others, "violations", method="judge") == 6


def test_an_unreachable_database_harms_no_reply_and_all_resumes_when_it_is_back(replicas, fake_llm, postgres):
    (proxy,) = replicas(1, fake_llm(honest))
    postgres.stop()
    try:
        assert [proxy.chat([user(f"{number}です。")]).status_code for number in range(5)] == [200] * 5
        assert proxy.http.get("/api/conversations").status_code == 503
        proxy.chat([user(BAD)])
    finally:
        postgres.start()
    eventually(lambda: total([proxy], "violations", method="judge") == 1)
    assert (total([proxy], "replies"), total([proxy], "unmonitored")) == (6, 0)
