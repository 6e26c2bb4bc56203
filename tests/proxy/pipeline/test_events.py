from proxy.store import conversations
from tests.support.harness import Harness


def test_listeners_hear_of_each_reply_only_once_it_is_stored(tmp_path):
    harness, heard = Harness(tmp_path), []

    def listen(event):
        stored = harness.pipeline.store.read(lambda db: conversations.detail(db, event.conversation_id))
        changes = [type(change).__name__ for change in event.breaks]
        heard.append((len(stored.turns), event.reply and event.reply.turn, len(event.violations), changes))

    harness.pipeline.listeners.append(listen)
    harness.chat().replies("私の店です。", "俺の店だ。")
    harness.wait(3600)

    assert heard == [(1, 1, 0, []), (2, 2, 1, ["BreakStarted"]), (2, None, 0, ["BreakEnded"])]
