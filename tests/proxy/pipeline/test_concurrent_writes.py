"""Replicas on one PostgreSQL database."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from proxy.metrics import live
from proxy.pipeline.pipeline import Pipeline
from proxy.store import activity, totals
from tests.support.harness import Harness, assistant, user

BAD, GOOD = "俺の店だ。", "私の店です。"


@pytest.fixture
def replicas(tmp_path, postgres):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    published = []
    pair = [Pipeline(harness.settings, published.append, lambda: harness.now) for _ in range(2)]
    harness.published = lambda metric: sum(
        amount for batch in published for (name, _), amount in batch.counts.items() if name == metric
    )
    yield harness, pair
    for each in (harness.pipeline, *pair):
        each.store.engine.dispose()


def together(pair, batches):
    def work(pipeline, own):
        for batch in own:
            pipeline.process(batch)

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, pair, batches))


def meet_before_writing(pair, monkeypatch):
    """Each replica's first transaction waits, after it has read its conversations, until the other's has too."""
    barrier = threading.Barrier(2, timeout=10)
    for pipeline in pair:

        def record(*arguments, real=pipeline._batches._record_call, waits=[barrier.wait]):  # noqa: B006
            row = real(*arguments)
            while waits:
                waits.pop()()
            return row

        monkeypatch.setattr(pipeline._batches, "_record_call", record)
    return barrier


def test_the_transactions_of_two_conversations_overlap(replicas, monkeypatch):
    harness, pair = replicas
    for name in "ab":
        harness.send([user(name)], GOOD, conversation=name)
    barrier = meet_before_writing(pair, monkeypatch)

    together(pair, [[[harness.capture([user(n), assistant(GOOD), user("誰の？")], BAD, conversation=n)]] for n in "ab"])

    assert not barrier.broken and harness.kept() == [[GOOD, BAD]] * 2


def test_a_conversation_that_two_replicas_begin_at_once_keeps_both_replies(replicas, monkeypatch):
    harness, pair = replicas
    meet_before_writing(pair, monkeypatch)

    together(pair, [[[harness.capture([user("誰の？")], text, conversation="c")]] for text in (GOOD, "本屋です。")])

    ((turn,),) = (detail.turns for detail in harness.details())
    assert len(turn.swiped) == 1 and harness.published(live.REPLIES) == 2


def test_counts_stay_exact_when_replicas_write_to_the_same_conversations(replicas):
    harness, pair = replicas
    names = ["a", "b", "c", "d"]
    batches = [
        [[harness.capture([user("誰の？")], f"{BAD}{side}{n}", conversation=name) for name in order] for n in range(15)]
        for side, order in enumerate((names, names[::-1]))
    ]

    together(pair, batches)

    for metric in (live.REPLIES, live.VIOLATIONS, live.BREAKS):
        stored = harness.pipeline.store.read(
            lambda db, metric=metric: activity.sums(db, metric, harness.now - totals.DAY)
        )
        assert stored.total() == harness.published(metric) == 120
    assert [(len(each.turns[0].swiped), each.listed.violations) for each in harness.details()] == [
        (29, {"pronoun": 30})
    ] * 4


def test_two_people_with_one_first_turn_go_on_in_a_chat_each(replicas):
    harness, pair = replicas
    for _ in range(12):
        harness.send([user("こんにちは")], GOOD)
    opening = [user("こんにちは"), assistant(GOOD)]
    batches = [
        [[harness.capture([*opening, user(f"{side}{n}の本は？")], f"棚{side}{n}です。")] for n in range(6)]
        for side in "左右"
    ]

    together(pair, batches)

    assert [[len(turn.swiped) for turn in each.turns] for each in harness.details()] == [[0, 0]] * 12


def test_links_that_replicas_add_to_one_key_are_all_kept(replicas, monkeypatch):
    harness, pair = replicas
    meet_before_writing(pair, monkeypatch)
    together(pair, [[[harness.capture([user("こんにちは")], GOOD)]] for _ in pair])

    for text in ("詩集は？", "地図は？"):
        harness.send([user("こんにちは"), assistant(GOOD), user(text)], text + "奥です。")

    assert [[len(turn.swiped) for turn in each.turns] for each in harness.details()] == [[0, 0]] * 2
