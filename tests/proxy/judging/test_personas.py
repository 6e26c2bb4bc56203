"""When a persona is read, with the real queue and store."""

import threading

import pytest

from monitors.drafting.draft import draft_from
from proxy.judging import personas
from proxy.store import readings
from tests.support.judges import Queue
from tests.support.processes import eventually

PROMPT = "あなたは「ナギ」です。岬の灯台守。魚が苦手。"
NOTHING = '{"facts": [], "rules": []}'


@pytest.fixture
def start(tmp_path):
    queues = []

    def started(judge):
        queues.append(Queue(tmp_path, judge_url=judge.url, judge_model=["a"]).start())
        return queues[-1]

    yield started
    for queue in queues:
        queue.judging.stop()


def offer(queue, version, user=0, replies=1, role_id="nagi"):
    for _ in range(replies):
        queue.judging.personas.offer(draft_from(PROMPT).rulebook(role_id), version, PROMPT, user)


def stored(queue, role_id="nagi"):
    return queue.store.read(lambda connection: readings.latest(connection, 9, role_id=role_id))


def versions_read(queue, marker):
    """Prompts are dealt with in order, so the reading of a new role shows that all before it are done."""
    offer(queue, "v", role_id=marker)
    eventually(lambda: [each for each in stored(queue, marker) if each.outcome != "pending"])
    return {each.version for each in stored(queue)}


def test_a_version_that_one_new_user_has_waits_and_an_edit_does_not(start, fake_llm, monkeypatch):
    monkeypatch.setattr(readings, "inherit", lambda *_: False)
    queue = start(fake_llm(lambda call: NOTHING))
    offer(queue, "first", user=1)
    offer(queue, "personal", user=2, replies=10)
    offer(queue, "edited", user=1, replies=3)
    assert versions_read(queue, "one") == {"first", "edited"}
    offer(queue, "personal", user=3)
    assert versions_read(queue, "two") == {"first", "edited", "personal"}


def test_a_failed_reading_is_not_made_again_when_its_version_is_merged(start, fake_llm):
    queue = start(judge := fake_llm(lambda call: "Sure!"))
    offer(queue, "first")
    offer(queue, "merged", replies=3)
    assert (versions_read(queue, "marker"), len(judge.calls)) == ({"merged"}, 2)


def test_a_claim_is_short_and_is_renewed_while_the_judge_reads(start, fake_llm, monkeypatch):
    monkeypatch.setattr(personas, "_CLAIM_SECONDS", 0.3)
    may_answer = threading.Event()
    queue = start(judge := fake_llm(lambda call: may_answer.wait(60) and NOTHING))
    offer(queue, "v")
    (claim,) = eventually(lambda: stored(queue))
    assert claim.retry_at <= queue.store.clock() + 0.3
    eventually(lambda: stored(queue)[0].retry_at > claim.retry_at)
    may_answer.set()
    eventually(lambda: stored(queue)[0].outcome == "answered")
    assert len(judge.calls) == 1
