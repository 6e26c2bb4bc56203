import pytest

from proxy.pipeline import backlog
from proxy.pipeline.pipeline import OUTAGE_SECONDS
from tests.support.bench import Bench, assistant, user


@pytest.fixture
def bench(tmp_path, postgres):
    bench = Bench(tmp_path, database_url=postgres.new_database())
    yield bench
    bench.pipeline.store.engine.dispose()


def during_outage(bench, postgres, batches, then_seconds=0):
    postgres.stop()
    try:
        for batch in batches:
            bench.pipeline.process(batch)
        bench.now += then_seconds
        for _ in range(3):
            bench.pipeline.process([])
    finally:
        postgres.start()
    while bench.pipeline.postponed:
        bench.pipeline.process([])
    return bench.metric("replies_total"), bench.metric("unmonitored_total", reason="store_error")


def test_turns_outwait_ten_minutes_and_keep_their_order(bench, postgres):
    replies, history, batches = [f"私の{number}番目の返事です。" for number in range(10)], [], []
    for number, reply in enumerate(replies):
        history.append(user(f"{number}番目の質問"))
        batches.append([bench.capture(history, reply)])
        history.append(assistant(reply))
    assert during_outage(bench, postgres, batches, then_seconds=600) == (10, 0)
    assert bench.kept() == [replies]


def test_results_that_waited_too_long_are_counted(bench, postgres):
    batches = [[bench.capture([user(f"{number}番")], ["私です。", "はい。"])] for number in range(3)]
    assert during_outage(bench, postgres, batches, then_seconds=OUTAGE_SECONDS) == (0, 6)


def test_what_does_not_fit_in_the_backlog_is_counted(bench, postgres, monkeypatch):
    monkeypatch.setattr(backlog, "BACKLOG_BYTES", 2000)
    batches = [[bench.capture([user(f"{number}番")], "私です。")] for number in range(20)]
    checked, lost = during_outage(bench, postgres, batches)
    assert checked > 1 and lost > 1 and checked + lost == 20
