"""Search gives what reading every reply would, whatever state its index is in."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, select

from proxy.store import bloom, search, search_index
from proxy.store.erasing import erase_user
from proxy.store.filters import Filters
from proxy.store.tables import replies, search_filters, search_segments
from tests.support.harness import Harness, assistant, user
from tests.support.paging import every_page

WORDS = ("猫", "東京", "タワー", "100%", "a_b", "Hello ", "Привет ", '"OR"', "\0", "😀", "\\", "、", "の", "AI")
PHRASES = (
    "猫",
    "東京タ",
    "京タワー猫",
    "%",
    "_",
    "hello",
    "привет",
    '"or"',
    "\0猫",
    "😀\\",
    "ＡＩ",
    "ﾀﾜｰ",
    "犬",
    "a%b",
    "の、の、の",
)


@pytest.fixture(autouse=True)
def _small_segments(monkeypatch):
    monkeypatch.setattr(search_index, "SEGMENT_CHARACTERS", 70)
    monkeypatch.setattr(search_index, "NEWEST_LEFT_OUT", 3)
    monkeypatch.setattr(search_index, "SEGMENTS_READ_AT_ONCE", 4)
    monkeypatch.setattr(search_index, "SEGMENTS_BUILT_AT_ONCE", 100)


@pytest.fixture
def harness(tmp_path, database):
    harness, dice = Harness(tmp_path, database_url=database, retention_days=1), random.Random(0)
    captures = []
    for number in range(60):
        said, reply = ("".join(dice.choices(WORDS, k=4)) for _ in range(2))
        who = {"conversation": f"chat-{number % 7}", "user": f"u{number % 7}", "fields": {"model": f"m{number % 2}"}}
        captures.append(harness.capture([user(said)], reply, **who))
        harness.now -= number % 3 == 0  # Some replies come at the same instant.
    harness.pipeline.process(captures)
    return harness


def read(harness, query):
    return harness.pipeline.store.read(lambda db: db.execute(query).all())


def found(harness, phrase, **filters):
    return every_page(harness, search.turns, phrase, Filters(**filters), limit=7)


def holding(harness, phrase):
    phrase = {"ＡＩ": "AI", "ﾀﾜｰ": "タワー"}.get(phrase, phrase).lower()
    rows = read(harness, select(replies).order_by(replies.c["at"].desc(), replies.c.id.desc()))
    return [row for row in rows if phrase in row.user.lower() or phrase in row.assistant.lower()]


def assert_exact(harness):
    for phrase in PHRASES:
        assert [hit.reply_id for hit in found(harness, phrase)] == [row.id for row in holding(harness, phrase)], phrase


def stretches(harness, phrase):
    return harness.pipeline.store.read(lambda db: list(search_index.stretches(db, [phrase], 0, harness.now + 9)))


def indexed(harness, phrase):
    """Whether any stored filter could hold the phrase."""
    parts = {(row.segment, row.part): row.bits for row in read(harness, select(search_filters))}
    return any(
        all(each.passes(parts[segment, each.part][each.offset :][:8]) for each in bloom.probes(phrase))
        for segment in {segment for segment, _ in parts}
    )


@given(st.text(min_size=1, max_size=60), st.data())
def test_a_filter_passes_every_run_of_its_text(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    parts = bloom.build(["あ" * (16384 - data.draw(st.integers(0, 60))), text])  # Across two pieces.
    phrase = text[start : data.draw(st.integers(start + 1, len(text)))]
    assert all(each.passes(parts[each.part][each.offset :][:8]) for each in bloom.probes(phrase))


def test_any_run_is_found_before_and_after_indexing(harness):
    assert_exact(harness)
    harness.wait(9)
    assert len(read(harness, select(search_segments))) > 8
    assert_exact(harness)
    assert len(stretches(harness, "猫")) > 8 and len(stretches(harness, "犬")) == 2  # Before and after the segments.
    hit = found(harness, "привет")[0]
    assert (hit.excerpt.words, hit.by_user) == ("Привет", "Привет" not in holding(harness, "привет")[0].assistant)


@pytest.mark.parametrize("few", [0, 1000])
def test_filters_and_pages_of_conversations(harness, monkeypatch, few):
    monkeypatch.setattr(search, "FEW_TURNS", few)
    harness.wait(9)
    rows = holding(harness, "猫")
    since, until = rows[-3].at, rows[3].at
    wanted = [row for row in rows if since <= row.at < until and row.model == "m1"]
    filters = {"since": since, "until": until, "model": "m1", "role": "suzu"}
    assert [hit.reply_id for hit in found(harness, "猫", **filters)] == [row.id for row in wanted] != []
    theirs = [row.id for row in rows if row.conversation_id == "chat-2"]
    assert [hit.reply_id for hit in found(harness, "猫", user="u2")] == theirs != []
    assert found(harness, "猫", role="other") == []
    chats = every_page(harness, search.chats, "猫", Filters(**filters), limit=2)
    latest = {row.conversation_id: row.at for row in reversed(wanted)}
    assert sorted((listed.id, hit.at) for listed, hit in chats) == sorted(latest.items()) and len(chats) > 2


def test_late_and_continued_replies_are_found(harness):
    harness.send([user("続きは？")], "それは", finish="length", conversation="long")
    late = harness.capture([user("遅れて届く")], "鰯です。")
    harness.pipeline.process([harness.capture([user(f"{n}番")], "はい。" * 20) for n in range(9)])
    harness.wait(9)
    late.started_at -= 20
    harness.pipeline.process([late])
    harness.send([user("続きは？"), assistant("それは")], "鯨です。", conversation="long")
    for _ in range(2):
        assert [str(hit.excerpt) for word in "鰯鯨" for hit in found(harness, word)] == ["鰯です。", "それは鯨です。"]
        harness.wait(9)
    assert indexed(harness, "鰯") and indexed(harness, "は鯨")
    assert_exact(harness)


@pytest.mark.parametrize("how", ["erased", "expired", "text off"])
def test_the_index_keeps_nothing_of_text_that_is_gone(harness, tmp_path, database, how):
    harness.send([user("合言葉は山")], "はい。", user="gone")
    harness.now += 600
    harness.pipeline.process([harness.capture([user(f"{n}番")], "猫です。" * 9) for n in range(12)])
    harness.wait(9)
    assert indexed(harness, "合言葉") and len(found(harness, "合")) == 1
    if how == "erased":
        erase_user(harness.pipeline.store, "gone")
    elif how == "expired":
        harness.wait(86400 - 300)
    else:
        harness = Harness(tmp_path, database_url=database, store_text=False)
        harness.wait(9)
        assert read(harness, select(func.count()).select_from(search_filters)) == [(0,)]
    assert not indexed(harness, "合言葉") and found(harness, "合") == []
    harness.wait(9)
    assert indexed(harness, "猫です") == (how != "text off") and not indexed(harness, "合言葉")
    assert_exact(harness)
