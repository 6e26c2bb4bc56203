from proxy.pipeline.pipeline import Pipeline
from proxy.store.errors import StoreUnavailable
from proxy.store.faults import Fault
from tests.support.harness import Harness, assistant, user


def unreachable(_work, **_options):
    raise StoreUnavailable(Fault("unreachable", "connection refused"))


def test_turns_that_replicas_held_through_an_outage_are_stored_in_order(tmp_path, postgres, monkeypatch):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    first, second = harness.pipeline, Pipeline(harness.settings, harness.registry.apply, lambda: harness.now)
    chat = harness.chat()
    chat.say("開いてる？", "私が店番です。")
    history = [*chat.history, user("由来は？")]
    with monkeypatch.context() as outage:
        for replica in (first, second):
            outage.setattr(replica.store, "write", unreachable)
        first.process([harness.capture(history, "俺の祖父の店だ。")])
        second.process([harness.capture([*history, assistant("俺の祖父の店だ。"), user("今は？")], "私が継ぎました。")])
        harness.now += 300
        second.process([])
    for replica in (second, first, second, second):  # The later turn's replica is back first.
        replica.process([])
    assert harness.kept() == [["私が店番です。", "俺の祖父の店だ。", "私が継ぎました。"]]
    assert harness.endings() == {"recovered": 1}
    for replica in (first, second):
        replica.store.engine.dispose()


def test_a_continuation_waits_for_the_reply_that_another_replica_relayed(tmp_path, postgres):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    first, second = harness.pipeline, Pipeline(harness.settings, harness.registry.apply, lambda: harness.now)
    begun = harness.capture([user("由来は？")], "祖父が始めた店で、", finish="length")
    second.process([harness.capture([user("由来は？"), assistant("祖父が始めた店で、")], "私で三代目。")])
    first.process([begun])
    second.process([])
    assert harness.kept() == [["祖父が始めた店で、私で三代目。"]]
    for replica in (first, second):
        replica.store.engine.dispose()


def test_a_turn_that_was_checked_late_still_waits_for_the_one_before(tmp_path, postgres):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    first, second = harness.pipeline, Pipeline(harness.settings, harness.registry.apply, lambda: harness.now)
    opening = harness.capture([user("開いてる？")], "私が店番です。")
    following = harness.capture([user("開いてる？"), assistant("私が店番です。"), user("由来は？")], "祖父の店です。")
    harness.now += 5
    second.process([following])
    first.process([opening])
    second.process([])
    assert harness.kept() == [["私が店番です。", "祖父の店です。"]]
    for replica in (first, second):
        replica.store.engine.dispose()
