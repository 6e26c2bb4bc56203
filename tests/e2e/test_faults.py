"""Whatever fails, the app gets its replies, and checked plus unmonitored equals sent."""

import json
import socket
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from proxy.processes.monitor import QUEUE_BYTES
from tests.support.fake_llm import Raw
from tests.support.harness import JUDGED_ROLE, ROLE, assistant, user
from tests.support.processes import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


@pytest.fixture
def llm(fake_llm):
    return fake_llm(lambda call: call.body["messages"][-1]["content"])


@pytest.fixture
def start(serve, llm, tmp_path):
    def start(*flags, role=ROLE):
        (tmp_path / "role.yaml").write_text(role, encoding="utf-8")
        return serve("--upstream", llm.url, "--role", "role.yaml", *flags)

    return start


def say(proxy, count, text="俺の番号は{}だ。", **fields):
    for number in range(count):
        response = proxy.chat([user(text.format(number))], **fields)
        assert response.json()["choices"][0]["message"]["content"] == text.format(number)


def accounted(proxy, sent):
    """Return how many were checked."""
    proxy.settle(sent)
    checked = proxy.metric("rolewatch_replies_total")
    assert checked + proxy.metric("rolewatch_unmonitored_total") == sent
    return checked


def monitor_of(proxy):
    (child,) = psutil.Process(proxy.process.pid).children()
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def frozen(process):
    process.suspend()
    try:
        yield
    finally:
        if not has_ended(process):
            process.resume()


@pytest.mark.parametrize("fault", ["down", "slow", "rate-limited"])
def test_a_failing_judge(start, fake_llm, fault):
    over = threading.Event()
    answers = {
        "down": lambda call: Raw(503),
        "slow": lambda call: Raw(503) if over.wait() else None,
        "rate-limited": lambda call: Raw(429, headers={"Retry-After": "60"}),
    }
    judge = fake_llm(answers[fault])
    proxy = start("--judge-url", judge.url, "--judge-model", "j", role=JUDGED_ROLE)
    say(proxy, 1, "俺が最初だ。")
    eventually(lambda: judge.calls)
    say(proxy, 20)
    assert accounted(proxy, 21) == 21
    assert proxy.metric("rolewatch_violations_total", method="judge") == 0
    over.set()


def test_results_wait_out_a_database_that_is_locked_for_ten_seconds(start, tmp_path):
    proxy = start()
    with closing(sqlite3.connect(tmp_path / "rolewatch-data/rolewatch.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        say(proxy, 20)
        time.sleep(10)
        assert proxy.metric("rolewatch_replies_total") == 0
    assert accounted(proxy, 20) == len(proxy.conversations()) == 20


def test_a_full_disk_is_counted_and_storing_resumes_when_there_is_room(start):
    proxy = start()
    monitor = monitor_of(proxy)
    monitor.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))  # No file of its own can grow.
    say(proxy, 10)
    assert accounted(proxy, 10) == 0
    assert proxy.metric("rolewatch_unmonitored_total", reason="store_error") == 10
    monitor.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    eventually(lambda: proxy.http.get("/readyz").status_code == 200)
    say(proxy, 5)
    assert accounted(proxy, 15) == 5


def test_a_killed_monitor_is_restarted_and_what_it_held_is_counted(start):
    proxy = start()
    with frozen(monitor := monitor_of(proxy)):
        say(proxy, 10)
        monitor.kill()
    eventually(lambda: proxy.metric("rolewatch_monitor_restarts_total"))
    say(proxy, 10, "後の{}番です。")
    assert accounted(proxy, 20) >= 10
    assert proxy.metric("rolewatch_monitor_restarts_total") == 1
    assert proxy.http.get("/readyz").status_code == 200


def test_a_pattern_that_runs_away_costs_only_its_own_finding(start):
    check = "{type: forbidden_regex, patterns: ['^(あ|ああ)+$']}"
    proxy = start(role=f"{ROLE}  - {{id: slow, description: x, method: deterministic, check: {check}}}\n")
    say(proxy, 10, "あ" * 50 + "、俺は{}")
    assert accounted(proxy, 10) == proxy.metric("rolewatch_violations_total", rule="pronoun") == 10
    assert proxy.metric("rolewatch_rule_errors_total", rule="slow") == 10
    assert all(finding["rule_id"] != "slow" for finding in proxy.conversations()[0]["turns"][0]["findings"])


def test_a_client_that_reads_slowly_delays_nobody_else(start, llm):
    proxy = start()
    body = json.dumps({"model": "m", "messages": [user("x" * 12_000_000)]}).encode()
    head = b"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
    with socket.create_connection(("127.0.0.1", proxy.http.base_url.port)) as slow:
        slow.sendall(head % len(body) + body)
        eventually(lambda: llm.calls)
        say(proxy, 10)
        assert accounted(proxy, 10) == 10
        answer = json.loads(slow.makefile("rb").read().partition(b"\r\n\r\n")[2])
    assert len(answer["choices"][0]["message"]["content"]) == 12_000_000
    accounted(proxy, 11)


def test_overload_sheds_checks_never_replies(start, llm):
    proxy = start()
    image = "A" * (QUEUE_BYTES // 10)
    with frozen(monitor_of(proxy)):
        for number in range(14):
            say(proxy, 1, f"{number}枚目です。", image=image)
            llm.calls.clear()
    assert accounted(proxy, 14) >= 9
    assert proxy.metric("rolewatch_unmonitored_total", reason="overload") >= 3


def test_after_kill_9_the_monitor_is_gone_and_the_conversation_goes_on(start):
    proxy = start()
    proxy.chat([user("俺の店だ。")])
    proxy.settle(1)
    monitor = monitor_of(proxy)
    proxy.process.kill()
    eventually(lambda: has_ended(monitor))
    proxy = start()
    proxy.chat([user("俺の店だ。"), assistant("俺の店だ。"), user("私の店です。")])
    proxy.settle(1)
    assert proxy.metric("rolewatch_recoveries_total", outcome="recovered") == 1


def test_sigterm_fails_readiness_lets_a_reply_end_and_stores_it(start, llm):
    release = threading.Event()
    llm.answer = lambda call: release.wait() and "俺が最後だ。"
    proxy = start()
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(proxy.chat, [user("まだいる？")], stream=True)
        eventually(lambda: llm.calls)
        monitor_of(proxy).terminate()  # As systemd does.
        proxy.process.terminate()
        eventually(lambda: proxy.http.get("/readyz").status_code == 503)
        release.set()
        assert reply.result().text.endswith("data: [DONE]\n\n")
    assert proxy.process.wait(60) == 0
    assert start().conversations()[0]["turns"][0]["assistant"] == "俺が最後だ。"
