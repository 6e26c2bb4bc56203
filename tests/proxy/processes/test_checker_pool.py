import json
from contextlib import closing

import psutil
import pytest

from proxy.processes import checker_pool
from proxy.processes.checker_pool import CheckerPool
from proxy.processes.messages import Start
from tests.support.harness import Harness, system, user
from tests.support.processes import eventually


@pytest.fixture
def pooled(tmp_path, monkeypatch):
    """A pipeline whose pool has grown to one helper."""
    harness = Harness(tmp_path, role=None)
    with closing(CheckerPool(harness.pipeline.checker, Start(harness.settings))) as pool:
        pool.most_helpers, harness.pipeline.check = 1, pool.check
        late = harness.capture([user("やあ")], "こんにちは。")
        late.started_at = 0
        pool.check([late])
        assert not pool.helpers  # One late call is only a burst.
        monkeypatch.setattr(checker_pool, "GROW_AFTER_SECONDS", 0)
        pool.check([late])
        pool.check([late])
        (helper,) = pool.helpers
        eventually(lambda: pool.check([]) == [] and helper.ready)
        yield harness, pool


def chats(harness, *pronouns):
    prompts = (f"あなたの名前は「ナギ」です。一人称は「{pronoun}」です。" for pronoun in pronouns)
    return [harness.capture([system(each), user(f"{harness.now}の話")], "俺が行くよ。") for each in prompts]


def test_a_helper_finds_what_the_monitor_would_and_the_order_holds(pooled, monkeypatch):
    harness, pool = pooled
    harness.pipeline.process(chats(harness, "私", "俺"))
    captures, read = chats(harness, "私", "私", "俺", "俺"), []
    reader = harness.pipeline.checker.reader
    alone = harness.pipeline.checker.check(captures)
    monkeypatch.setattr(reader, "read", lambda each, real=reader.read: read.append(each) or real(each))

    shared = pool.check(captures)

    assert read == captures[::2]
    assert [call.choices for (call,) in shared] == [call.choices for (call,) in alone]
    assert [call.kept.breaks_character for (call,) in shared] == [True, True, False, False]


def test_new_namesakes_that_two_processes_meet_get_different_roles(pooled):
    harness, _ = pooled
    harness.pipeline.process(chats(harness, "私", "俺"))
    assert len({detail.listed.role_id for detail in harness.details()}) == 2


def test_a_helper_that_dies_loses_nothing(pooled):
    harness, pool = pooled
    (child,) = (each for each in psutil.Process().children() if "checker_main" in " ".join(each.cmdline()))
    child.kill()
    harness.pipeline.process(chats(harness, *"私私私私"))
    assert harness.metric("replies_total") == 4 and not pool.helpers


def test_history_that_the_upstream_keeps_is_read_by_the_monitor(pooled):
    harness, pool = pooled
    captures = chats(harness, "私", "私")
    for number, (capture, fields) in enumerate(zip(captures, ({}, {"previous_response_id": "r0"}), strict=True)):
        capture.path, capture.request = "/responses", json.dumps({"input": f"質問{number}"} | fields).encode()
        capture.response = json.dumps({"id": f"r{number}", "output": [{"type": "message", "content": "はい"}]}).encode()
    _, (second,) = pool.check(captures)
    assert [message.text for message in second.context.layout.history] == ["質問0", "はい", "質問1"]


def test_an_idle_helper_ends(pooled, monkeypatch):
    _, pool = pooled
    monkeypatch.setattr(checker_pool, "IDLE_WINDOW_SECONDS", 0.2)
    eventually(lambda: pool.check([]) == [] and not pool.helpers)
