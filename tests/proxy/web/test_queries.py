"""What the pages read, from traffic that went through the real pipeline."""

import pytest

from proxy.exporters.prometheus import Registry
from proxy.metrics import judge, live
from proxy.metrics.batch import MetricBatch
from proxy.store import activity, windows
from proxy.web.pages.health import health
from proxy.web.pages.overview import Period, overview
from proxy.web.pages.templating import environment
from tests.support.harness import JUDGED_ROLE, Harness, user


@pytest.fixture
def harness(tmp_path, database):
    return Harness(tmp_path, database_url=database)


def read(harness, query, *arguments):
    return harness.pipeline.store.read(lambda connection: query(connection, *arguments))


@pytest.mark.parametrize("swipe_every", [1, 7])
def test_any_window_is_that_part_of_the_whole_conversation(harness, swipe_every):
    chat = harness.chat(conversation="long", window=9)
    for turn in range(1, 71):
        chat.say(f"{turn}冊目は？", f"{turn}番の棚かもしれません。")
        if turn % swipe_every == 0:
            chat.swipe(f"{turn}番の棚にあります。")
        if turn in (20, 60):
            chat.swipe(f"俺は{turn}番の棚など知らない。")
    (whole,) = harness.details()
    assert len(whole.turns) == 70
    for first, shown in {1: range(50), 15: range(14, 64), 70: range(69, 70), None: range(40, 70)}.items():
        window = read(harness, windows.window, whole.listed.id, first)
        assert (window.listed, window.turns) == (whole.listed, [whole.turns[index] for index in shown])
    assert [episode.turn for episode in whole.breaks] == [20, 60]
    latest, straddling = (read(harness, windows.window, whole.listed.id, first) for first in (999, 22))
    assert latest.breaks == whole.breaks[1:]
    assert straddling.breaks == whole.breaks


def test_the_overview_counts_its_period_only(tmp_path, database):
    harness = Harness(tmp_path, JUDGED_ROLE, database_url=database)
    harness.chat(conversation="old").replies("私です。", "俺だ。")
    harness.wait(3 * 86400)
    harness.chat(conversation="new").replies("私の番です。", "俺の番だ。", "私に戻りました。", "私ですよ。")
    harness.send([user("題名をつけて")], "題名", skip=True)
    day, week = (read(harness, overview, harness.now, period) for period in (Period.DAY, Period.WEEK))
    assert [(each.checked, each.judged, each.unchecked) for each in (day, week)] == [
        (4, 0, {"skipped": 1}),
        (6, 0, {"skipped": 1}),
    ]
    role = day.roles["suzu"]
    assert (role.breaks, role.endings["recovered"], +role.judging) == (1, 1, {"no_judge": 4})
    assert {rule.rule_id: rule.violation_rate for rule in role.rules} == {"pronoun": 0.25, "short": 0, "manner": None}
    assert [value for _, value in role.violations_trend] == [None] * 23 + [25]
    assert [value for _, value in week.roles["suzu"].replies_trend if value] == [2, 4]


def test_the_filters_offer_what_is_stored(harness):
    assert read(harness, activity.choices) == activity.Choices([], [], {})
    for number, model in enumerate("bab"):
        harness.chat(conversation=str(number), fields={"model": model}).replies("俺だ。")
    assert read(harness, activity.choices) == activity.Choices(["suzu"], ["a", "b"], {"pronoun": "suzu"})


WARNINGS = {
    "is not answering": MetricBatch(gauges={(judge.UP, ("owl",)): 0}),
    "passes everything": MetricBatch(gauges={(judge.PASSES_EVERYTHING, ("owl",)): 1}),
    "often disagree": MetricBatch(gauges={(judge.OFTEN_DISAGREE, ()): 1}),
    "is used up": MetricBatch(gauges={(judge.BUDGET_LEFT, ()): 0}),
    "since the proxy started: 7": MetricBatch({(live.UNMONITORED, ("overload",)): 7}),
}


@pytest.mark.parametrize("warning", WARNINGS)
def test_each_trouble_has_its_warning(warning):
    registry = Registry()
    registry.apply(
        MetricBatch({(live.UNMONITORED, ("probe",)): 3}, {(judge.UP, ("lark",)): 1, (judge.BUDGET_LEFT, ()): 0.4})
    )
    registry.apply(WARNINGS[warning])
    values = {"health": health(registry), "survey": None, "reasons": live.UNMONITORED_REASONS}
    shown = environment("en").get_template("warnings.html").render(values)
    assert [each for each in WARNINGS if each in shown] == [warning]
    assert "The monitor is busy" in shown
