"""The lists of breaks, conversations, roles and findings, from traffic that went through the real pipeline."""

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import select, text

from proxy.store import activity, break_list, conversations, finding_list, ranking
from proxy.store.filters import Filters
from proxy.store.migrations.upgrade import FOLDER
from proxy.store.tables import break_rules, conversation_models
from tests.support.harness import ROLE, Harness
from tests.support.paging import every_page

TWO_MAJOR_RULES = ROLE + (
    "  - {id: secret, description: 内緒, method: deterministic, severity: major,"
    " check: {type: forbidden_regex, patterns: [合言葉]}}\n"
)
DAY = 86400


@pytest.fixture
def harness(tmp_path, database):
    return Harness(tmp_path, TWO_MAJOR_RULES, database_url=database)


def read(harness, query, *arguments, **options):
    return harness.pipeline.store.read(lambda db: query(db, *arguments, **options))


def breaks(harness, mark=None, **filters):
    return every_page(harness, break_list.page, Filters(**filters), limit=1, mark=mark)


def chats(harness, **filters):
    return [each.id for each in every_page(harness, conversations.matching, Filters(**filters), limit=1)]


def change_models(harness):
    chat = harness.chat(conversation="both")
    for model, reply in (("old", "俺だ。"), ("old", "私です。"), ("new", "俺の番だ。"), ("new", "合言葉だ。")):
        chat.say(f"{len(chat.history)}番目", reply, fields={"model": model})
    harness.chat(conversation="old only", fields={"model": "old"}).replies("私です。")


def test_breaks_by_day_role_model_rule_user_and_mark(harness):
    harness.chat(conversation="a", user="ann", fields={"model": "x"}).replies(
        "私です。", "うん、俺の店だ。", "私の店です。"
    )
    harness.wait(DAY)
    today = harness.now
    swiper = harness.chat(conversation="b", user="bob")
    swiper.replies("俺だ。")
    swiper.swipe("私です。")
    harness.chat(conversation="c").replies("合言葉は山。", "俺が言った。")
    still_open, swiped, recovered = breaks(harness)
    assert (recovered.turn, recovered.outcome, recovered.ended_turn, recovered.users) == (2, "recovered", 3, ["ann"])
    assert (recovered.excerpt.before, recovered.excerpt.words, recovered.evidence) == ("うん、", "俺", ["俺"])
    assert [(each.outcome, each.swiped) for each in (still_open, swiped)] == [(None, False), (None, True)]

    harness.pipeline.marker.mark(recovered.reply_id, "pronoun", False)
    harness.pipeline.marker.mark(swiped.reply_id, "pronoun", True)
    harness.pipeline.marker.mark(still_open.reply_id, "short", False)  # A pass, and so no part of the break.
    cases = [
        ({"until": today}, "a"),
        ({"since": today}, "cb"),
        ({"role": "suzu", "model": "x"}, "a"),
        ({"role": "other"}, ""),
        ({"rule": "secret"}, "c"),
        ({"rule": "pronoun"}, "cba"),  # In `c`, a later reply of the break violated it.
        ({"user": "bob"}, "b"),
        ({"user": "bob", "until": today}, ""),
        ({"mark": "wrong"}, "a"),
        ({"mark": "right", "rule": "pronoun"}, "b"),
        ({"mark": "none"}, "c"),
    ]
    assert [(f, "".join(each.conversation_id for each in breaks(harness, **f))) for f, _ in cases] == cases
    (dismissed,) = breaks(harness, mark="wrong")
    assert (dismissed.outcome, dismissed.marks, dismissed.excerpt.words) == ("dismissed", {"pronoun": "wrong"}, "俺")


def test_a_break_whose_start_was_marked_wrong_shows_the_words_that_keep_it_standing(harness):
    harness.chat().replies("俺の本です。", "僕の本です。", "私の本です。")
    for expected in ((1, 1, "俺"), (1, 2, "僕")):
        (listed,) = read(harness, break_list.page, Filters(), limit=5).items
        assert (listed.turn, listed.offence_turn, listed.excerpt.words) == expected
        harness.pipeline.marker.mark(listed.reply_id, "pronoun", False)


def test_a_chat_is_found_by_every_model_that_spoke_or_broke_in_it(harness):
    change_models(harness)
    (both, old_only) = (detail.listed.id for detail in harness.details())
    assert (chats(harness, model="old"), chats(harness, model="new")) == ([old_only, both], [both])
    by_rule = {
        (model, rule): chats(harness, model=model, rule=rule)
        for model in ("old", "new")
        for rule in ("pronoun", "secret")
    }
    assert [key for key, found in by_rule.items() if found != [both]] == [("old", "secret")]
    harness.pipeline.marker.mark(harness.details()[0].turns[0].kept.id, "pronoun", False)
    assert chats(harness, model="old", rule="pronoun") == []


def test_an_older_store_gets_the_rows_that_the_lists_need(harness):
    def rows(connection):
        models = select(*conversation_models.c["conversation_id", "rule_id", "model", "count"])
        return [sorted(connection.execute(query)) for query in (select(break_rules), models)]

    def migrate_again(transaction):
        for table in ("break_rules", "conversation_models", "search_filters", "search_segments"):
            transaction.connection.execute(text(f"DROP TABLE {table}"))
        for change in ("ALTER TABLE calls DROP ending", "ALTER TABLE calls DROP upstream"):
            transaction.connection.execute(text(change))
        transaction.connection.execute(text("CREATE INDEX violated_rules_by_model ON violated_rules (model)"))
        config = Config(attributes={"connection": transaction.connection})
        config.set_main_option("script_location", str(FOLDER))
        command.stamp(config, "0004")
        command.upgrade(config, "0005")

    change_models(harness)
    harness.chat(conversation="one model").replies("俺の合言葉だ。")
    harness.wait(3600)
    written = read(harness, rows)
    harness.pipeline.store.write(migrate_again)
    assert read(harness, rows) == written and all(written)


def test_a_period_finds_the_chats_that_have_a_reply_in_it(harness):
    talks = {name: harness.chat(conversation=name) for name in ("before", "daily", "quiet", "within", "after")}
    starts = []
    for speaking in (("before", "daily", "quiet"), ("daily", "within"), ("daily", "quiet", "after")):
        harness.wait(DAY)
        starts.append(harness.now)
        for name in speaking:
            talks[name].replies(f"私は{name}の{harness.now}です。")
    assert chats(harness, since=starts[1], until=starts[2]) == ["daily", "within"]
    assert chats(harness, until=starts[1]) == ["quiet", "daily", "before"]
    assert chats(harness, since=starts[2]) == ["after", "quiet", "daily"]


def test_a_broken_chat_previews_the_offence_and_not_its_latest_reply(harness):
    harness.chat(conversation="c").replies("私です。", "あのね、" * 30 + "俺の合言葉だ。", "いい天気。")
    harness.chat(conversation="d").replies("俺だ。", "私です。")
    broken, recovered = (read(harness, activity.previews, ["c", "d"])[name] for name in "cd")
    assert (broken.turn, broken.broken_rules, broken.excerpt.words) == (2, ("pronoun", "secret"), "俺")
    assert (recovered.turn, recovered.broken_rules, str(recovered.excerpt)) == (2, (), "私です。")


def test_roles_rank_by_rate_and_not_by_count(tmp_path, database):
    harness, slip = Harness(tmp_path, None, database_url=database), "As an AI language model, I cannot do that."
    harness.chat(role="idle").replies(slip)
    harness.wait(2 * DAY)
    for role, bad, good in (("busy", 2, 18), ("worst", 1, 1), ("fine", 0, 3)):
        for number in range(bad + good):
            harness.chat(role=role, conversation=f"{role}{number}").replies(
                slip if number < bad else "Good day to you."
            )
    ranked = read(harness, ranking.worst_first, harness.now - DAY, ["loaded"])
    assert [each.major_violations for each in ranked] == [1, 2, 0, 0, 0]
    assert [(each.id, each.break_rate) for each in ranked] == [
        ("worst", 0.5),
        ("busy", 0.1),
        ("fine", 0),
        ("idle", None),
        ("loaded", None),
    ]


def test_findings_come_once_each_however_they_are_batched(harness, monkeypatch):
    monkeypatch.setattr(finding_list, "REPLIES_AT_ONCE", 2)
    start = harness.now
    harness.send([{"role": "user", "content": "やあ"}], ["俺だ。", "私です。", "俺の番だ。"])  # All at one instant.
    change_models(harness)

    def exported(verdict=None, **filters):
        batches = finding_list.batches(harness.pipeline.store, Filters(**filters), verdict)
        return [(each.reply_id, each.finding.rule_id) for batch in batches for each in batch]

    assert len(exported(since=start)) == len(set(exported())) == 8 * 3
    assert len(exported(until=start + 2)) == 3 * 3
    assert [rule for _, rule in exported("fail", model="new")] == ["pronoun", "secret"]
    assert len(exported("fail", rule="pronoun", role="suzu")) == 4 and exported(user="nobody") == []


def test_a_call_keeps_how_it_ended_and_its_upstream(harness):
    harness.chat().replies("私です。")
    harness.chat(ending="upstream_died", upstream="local").replies("私")
    (call,) = read(harness, activity.recent_calls, 9, unchecked=True)
    assert (call.outcome, call.status, call.ending, call.upstream) == ("upstream_error", 200, "upstream_died", "local")
