import random

import pytest
from sqlalchemy import select, text

from monitors.judge.answer import Opinion, Vote
from proxy.store import activity, judge_calls
from proxy.store.erasing import erase_conversation, erase_user
from proxy.store.judge_calls import JudgeCall
from proxy.store.tables import metadata
from tests.support.harness import JUDGED_ROLE, Harness, system, user

JUDGE = {"judge_url": "http://127.0.0.1:9/v1", "judge_model": "j"}  # Never started, so its jobs stay.


def everything(harness):
    tables = metadata.tables.values()
    return str(harness.pipeline.store.read(lambda db: [db.execute(select(table)).all() for table in tables]))


def on_disk(folder):
    return b"".join(path.read_bytes() for path in (folder / "data").iterdir())


def test_nothing_names_a_deleted_conversation(tmp_path, database):
    harness = Harness(tmp_path, JUDGED_ROLE, database_url=database, **JUDGE)
    chats = [harness.chat(conversation=name) for name in ("gone_1", "goneX1")]
    for chat in chats:
        chat.replies("俺の店だ。", "私の店です。")
    assert erase_conversation(harness.pipeline.store, "gone_1")
    assert "gone_1" not in everything(harness)
    assert [call.conversation_id for call in harness.pipeline.store.read(lambda db: activity.recent_calls(db, 9))] == [
        "goneX1"
    ] * 2
    chats[1].options.clear()  # Its links, which it shared with the other, still lead to it.
    chats[1].replies("どうぞ。")
    assert [len(turns) for turns in harness.kept()] == [3]


def test_a_person_is_erased_from_any_number_of_conversations(tmp_path, database):
    harness, long_id = Harness(tmp_path, database_url=database), "alice" * 2000
    harness.pipeline.process([harness.capture([user(f"合言葉{n}")], "はい。", user=long_id) for n in range(60)])
    harness.send([user("本は？")], "二階です。", user=long_id + "2")
    assert erase_user(harness.pipeline.store, long_id) == 60
    assert harness.kept() == [["二階です。"]] and "合言葉" not in everything(harness)


def test_turning_text_off_erases_what_was_stored_and_keeps_the_verdicts(tmp_path, database):
    harness = Harness(tmp_path, JUDGED_ROLE, database_url=database, **JUDGE)
    harness.send([system("合言葉は山"), user("合言葉は川")], "俺の合言葉は海だ。")
    reply = harness.details()[0].turns[0].kept
    opinion = Opinion({"manner": Vote("fail", "合言葉", None, "合言葉を言った")})
    call = JudgeCall(reply.conversation_id, reply.id, "job", "j", harness.now, "answered", 1, *["合言葉"] * 3, opinion)
    harness.pipeline.store.write(lambda transaction: judge_calls.add(transaction.connection, call))

    harness = Harness(tmp_path, JUDGED_ROLE, database_url=database, store_text=False, **JUDGE)
    harness.wait(1)
    assert not any(word in everything(harness) for word in ("合言葉", "俺"))
    (detail,) = harness.details()
    assert (detail.listed.state, detail.turns[0].kept.findings[0].verdict) == ("broken", "fail")
    (kept,) = harness.pipeline.store.read(lambda db: judge_calls.find(db, reply.conversation_id))
    assert kept.opinion.votes["manner"].verdict == "fail"


@pytest.mark.parametrize("how", ["deleted", "text off"])
def test_no_copy_stays_in_the_file_of_a_store_whose_pages_have_been_shuffled(tmp_path, how):
    harness, dice = Harness(tmp_path), random.Random(1)
    for _ in range(4):
        people = [dice.choice(["SECRET", "public"]) for _ in range(200)]
        messages = [(who, [system(f"{who} " * dice.randrange(300)), user(f"{who} {dice.random()}")]) for who in people]
        harness.pipeline.process(
            [harness.capture(said, f"{who} " * dice.randrange(99), user=who[0]) for who, said in messages]
        )
    assert b"SECRET" in on_disk(tmp_path)
    if how == "deleted":
        erase_user(harness.pipeline.store, "S")
    else:
        harness = Harness(tmp_path, store_text=False)
        harness.wait(1)
    assert on_disk(tmp_path).count(b"SECRET") == 0


def test_postgresql_takes_no_samples_of_chat_text(tmp_path, postgres):
    harness = Harness(tmp_path, database_url=postgres.new_database())
    harness.chat().replies("合言葉は山。", "合言葉は山。")
    harness.pipeline.store.write(lambda transaction: transaction.connection.execute(text("ANALYZE")))
    samples = text("SELECT tablename, most_common_vals::text, histogram_bounds::text FROM pg_stats")
    found = str(harness.pipeline.store.read(lambda db: db.execute(samples).all()))
    assert "'replies'" in found and "合言葉" not in found
