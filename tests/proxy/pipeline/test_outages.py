import pytest

from proxy.pipeline import backlog
from proxy.pipeline.pipeline import OUTAGE_SECONDS
from tests.support.harness import Harness, assistant, user


@pytest.fixture
def harness(tmp_path, postgres):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    yield harness
    harness.pipeline.store.engine.dispose()


def during_outage(harness, postgres, batches, then_seconds=0):
    postgres.stop()
    try:
        for batch in batches:
            harness.pipeline.process(batch)
        harness.now += then_seconds
        for _ in range(3):
            harness.pipeline.process([])
    finally:
        postgres.start()
    while harness.pipeline.postponed:
        harness.pipeline.process([])
    return harness.metric("replies_total"), harness.metric("unmonitored_total", reason="store_error")


def test_turns_outwait_ten_minutes_and_keep_their_order(harness, postgres):
    replies, history, batches = [f"私の{number}番目の返事です。" for number in range(10)], [], []
    for number, reply in enumerate(replies):
        history.append(user(f"{number}番目の質問"))
        batches.append([harness.capture(history, reply)])
        history.append(assistant(reply))
    assert during_outage(harness, postgres, batches, then_seconds=600) == (10, 0)
    assert harness.kept() == [replies]


def test_results_that_waited_too_long_are_counted(harness, postgres):
    batches = [[harness.capture([user(f"{number}番")], ["私です。", "はい。"])] for number in range(3)]
    assert during_outage(harness, postgres, batches, then_seconds=OUTAGE_SECONDS) == (0, 6)


def test_what_does_not_fit_in_the_backlog_is_counted(harness, postgres, monkeypatch):
    monkeypatch.setattr(backlog, "BACKLOG_BYTES", 2000)
    batches = [[harness.capture([user(f"{number}番")], "私です。")] for number in range(20)]
    checked, lost = during_outage(harness, postgres, batches)
    assert checked > 1 and lost > 1 and checked + lost == 20
