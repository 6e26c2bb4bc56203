"""Versions and counts, through the real pipeline and both stores."""

import json
import random

import pytest
from sqlalchemy import func, select

from monitors.variants.comparing import major_rate
from proxy.pipeline.pipeline import Pipeline
from proxy.store import erasing, tables, variants
from proxy.store.prompt_versions import read_text
from tests.support.fake_llm import Raw
from tests.support.harness import JUDGED_ROLE, ROLE, Harness, assistant, system, user
from tests.support.judges import SLIP, honest
from tests.support.processes import eventually

BAD, GOOD = "俺の店だ。", "私の店です。"
OLD = "あなたは古書店の店員です。好物は羊羹。丁寧に話してください。"
NEW = OLD.replace("羊羹", "煎餅")
HOBBIES = "将棋", "登山", "陶芸", "落語", "写真", "書道"


def ask(harness, prompt, reply=GOOD, chat="a", **options):
    history = vars(harness).setdefault("histories", {}).setdefault(chat, [])
    history.append(user(f"{len(history)}番目の話"))
    harness.send([system(prompt), *history], reply, conversation=chat, **options)
    history.append(assistant(reply))


def listed(harness, role="suzu"):
    return harness.pipeline.store.read(lambda connection: variants.of_role(connection, role))


def replies(harness):
    return [each.replies for each in listed(harness)]


def column(harness, column):
    return harness.pipeline.store.read(lambda connection: connection.scalars(select(column)).all())


def compared(harness):
    return harness.pipeline.store.read(lambda connection: variants.comparison(connection, *listed(harness)))


def play(harness, prompt, name, broken, chats=16):
    """One batch of one-turn chats, the first `broken` of which break."""
    harness.pipeline.process(
        [
            harness.capture([system(prompt), user("やあ")], BAD if n < broken else GOOD, conversation=f"{name}{n}")
            for n in range(chats)
        ]
    )
    harness.wait(2)


def test_an_edit_is_a_version_at_once_and_going_back_gives_the_old_one_after_a_restart(harness):
    for prompt in (OLD, OLD, OLD, NEW):
        ask(harness, f"{prompt}\n現在時刻: {harness.now}")
    assert replies(harness) == [3, 1]
    harness.restart()
    ask(harness, OLD)
    ask(harness, OLD, fields={"model": "other"})
    old, new, other = listed(harness)
    assert replies(harness) == [4, 1, 1] and old.version == other.version != new.version


def test_memories_that_looked_like_edits_leave_no_version_and_no_text(harness):
    for hobby in HOBBIES:
        ask(harness, f"{OLD}\n{hobby}の話題で盛り上がった。", BAD)
    (only,) = listed(harness)
    assert (only.replies, major_rate(only.tally).value, only.tally.chats) == (6, 1, 1)
    assert set(column(harness, tables.replies.c.version)) == {only.version}
    (text,) = column(harness, tables.prompt_texts.c.sentences)
    assert "羊羹" in text and not any(hobby in text for hobby in HOBBIES)


def test_an_order_added_beside_the_memories_takes_its_first_replies_with_it(harness):
    for number in range(11):
        added = "語尾は必ず「にゃ」にしてください。" if number >= 6 else ""
        ask(harness, f"{OLD}{added}\n話題{number}号で盛り上がった。")
    assert replies(harness) == [6, 5]


def test_the_header_names_a_version_before_the_metadata_does(harness):
    metadata = {"metadata": {"prompt_version": "from metadata"}}
    ask(harness, OLD, version="v1", fields=metadata)
    ask(harness, NEW, version="v1")
    ask(harness, OLD, fields=metadata)
    ask(harness, OLD, version="長" * 5000)
    assert [(each.version[:13], each.replies) for each in listed(harness)] == [
        ("v1", 2),
        ("from metadata", 1),
        ("長" * 13, 1),
    ]


def test_sillytavern_sends_one_version_whatever_it_is_asked_to_do(tmp_path, shared_data):
    harness = Harness(tmp_path, role=None)
    for line in (shared_data / "apps" / "sillytavern.jsonl").read_text(encoding="utf-8").splitlines():
        if "messages" in ((call := json.loads(line))["body"] or {}):
            harness.send(call["body"]["messages"], call["reply"])
    (only,) = listed(harness, "default-小春")
    assert only.replies == harness.metric("replies_total", role="default-小春") > 20
    text = harness.pipeline.store.read(lambda connection: read_text(connection, only.role_id, only.version))
    assert "番台" in str(text) and "ケンジ" not in str(text)


def test_the_text_goes_with_its_user_and_everything_with_retention(harness):
    ask(harness, OLD, user="mika")
    assert len(column(harness, tables.prompt_texts.c.key)) == 1
    erasing.erase_user(harness.pipeline.store, "mika")
    assert column(harness, tables.prompt_texts.c.key) == column(harness, tables.variant_chats.c.key) == []
    ask(harness, OLD, chat="b")
    assert len(column(harness, tables.prompt_texts.c.key)) == 1
    harness.wait((harness.settings.retention_days + 1) * 86400)
    for table in (tables.prompt_texts, tables.prompt_histories, tables.variants, tables.variant_chats):
        assert column(harness, select(func.count()).select_from(table).scalar_subquery()) == [0]


def test_unmarked_memories_are_stored_only_with_their_own_user_and_go_once_they_are_learnt(harness):
    def stored():
        return [hobby for hobby in HOBBIES if hobby in str(column(harness, tables.prompt_texts.c.sentences))]

    def visit(*hobbies):
        for hobby in hobbies:
            ask(harness, f"{OLD}\n{hobby}の話題で盛り上がった。", chat=hobby, user=f"user-{HOBBIES.index(hobby)}")

    visit("将棋", "登山")
    erasing.erase_user(harness.pipeline.store, "user-0")
    assert stored() == ["登山"]
    visit("陶芸", "落語")
    assert stored() == [] and replies(harness) == [4]


def test_a_judged_rule_on_a_sample_can_make_a_variant_worse(tmp_path, fake_llm):
    random.seed(0)
    judge = fake_llm(honest)
    harness = Harness(tmp_path, JUDGED_ROLE, judge_url=judge.url, judge_model=("j",), sample_rate=0.5)
    with harness.pipeline:
        for prompt, reply in ((OLD, GOOD), (NEW, f"{GOOD}{SLIP}。")):
            for number in range(40):
                ask(harness, prompt, reply, chat=f"{prompt}{number}")
        eventually(lambda: "pending" not in column(harness, tables.replies.c.judging))
        harness.wait(2)
        found, judged = compared(harness), column(harness, tables.replies.c.judging).count("judged")
    assert 20 < judged < 60
    assert (found.verdict, found.basis, found.major.difference.value) == ("worse", "all", 1)
    assert [each.rule_id for each in found.rules if each.change.verdict == "worse"] == ["manner"]
    assert harness.metric("variant_worse") == 1


def test_without_text_versions_are_told_apart_and_earlier_text_is_erased(tmp_path):
    ask(Harness(tmp_path), OLD)
    harness = Harness(tmp_path, store_text=False)
    harness.wait(60)
    ask(harness, NEW, chat="b")
    assert replies(harness) == [1, 1] and column(harness, tables.prompt_texts.c.key) == []


def test_a_worse_variant_is_told_once_by_two_replicas_until_marks_take_it_back(tmp_path, database, fake_llm):
    hook = fake_llm(lambda call: Raw(204))
    harness = Harness(tmp_path, database_url=database, webhook_url=hook.url, public_url="http://watch.example")
    play(harness, OLD, "old", broken=0)
    play(harness, NEW, "new", broken=14)
    assert harness.metric("variant_worse", role="suzu", model="m") == 1
    assert harness.metric("variant_worse_by_ratio") == 14 / 16
    (told,) = eventually(lambda: [call.body for call in hook.calls if call.body["event"] == "worse"])
    old, new = listed(harness)
    assert told["url"] == f"http://watch.example/roles/suzu/variants?a={old.id}&b={new.id}"
    assert told["rules"] == ["pronoun"] and "すず が悪化" in told["message"] and "87.5%" in told["message"]

    replica, heard = Pipeline(harness.settings, lambda batch: None, lambda: harness.now), []
    harness.pipeline.variant_watch.listeners.append(heard.append)
    replica.variant_watch.listeners.append(heard.append)
    replica.process([harness.capture([system(NEW), user("まだ？")], BAD, conversation="later")])
    replica.run_maintenance()
    harness.wait(2)
    assert heard == [] and replies(harness) == [16, 17]

    for reply_id in column(harness, tables.replies.c.id):
        harness.pipeline.marker.mark(reply_id, "pronoun", False)
    harness.wait(2)
    assert major_rate(listed(harness)[1].tally).value == harness.metric("variant_worse") == 0
    for each in (harness.pipeline, replica):
        each.store.engine.dispose()


def test_the_notice_ends_once_the_old_prompt_is_back(tmp_path):
    harness = Harness(tmp_path)
    play(harness, OLD, "old", broken=0)
    play(harness, NEW, "new", broken=16)
    assert harness.metric("variant_worse") == 1
    harness.wait(700)
    play(harness, OLD, "again", broken=0, chats=1)
    harness.wait(20)
    assert harness.metric("variant_worse") == 0


EDITS = {
    "its limit": ("value: 60", "value: 3", {"short"}),
    "the fact that it checks": ("first_person: 私", "first_person: 俺", {"pronoun"}),
    "another fact": ("user_name: タク", "user_name: タク, catchphrases: [ほほう]", set()),
}


@pytest.mark.parametrize(("old", "new", "edited"), EDITS.values(), ids=EDITS)
def test_a_rule_that_was_edited_in_between_is_not_compared(tmp_path, old, new, edited):
    play(Harness(tmp_path), OLD, "old", broken=0)
    harness = Harness(tmp_path, role=ROLE.replace(old, new))
    harness.now += 100
    play(harness, NEW, "new", broken=0)
    found = compared(harness)
    assert {each.rule_id for each in found.rules if each.not_compared == "edited"} == edited
    assert found.verdict == "unclear" and (found.major is None) == ("pronoun" in edited)


@pytest.mark.parametrize(("chat", "verdict"), [("a", "worse"), ("another", "unclear")])
def test_one_long_chat_shows_a_change_only_against_itself(tmp_path, chat, verdict):
    harness = Harness(tmp_path)
    for _ in range(50):
        ask(harness, OLD)
    for number in range(50):
        ask(harness, NEW, GOOD if number % 4 == 0 else BAD, chat)
    assert compared(harness).verdict == verdict
