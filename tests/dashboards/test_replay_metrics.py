import os
import shutil
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from proxy.exporters.prometheus import Registry
from proxy.exporters.replay_results import MOST_RESULTS, ReplayResults
from proxy.reports.report import Suite, write_report
from tests.support.reports import HOSTILE, hostile_report, portrayal, report_of, run


def scrape(data_dir):
    registry = Registry()
    registry.collectors.register(ReplayResults(data_dir))
    families = text_string_to_metric_families(registry.render().decode())
    return [sample for family in families for sample in family.samples if "replay" in sample.name]


def figures(data_dir):
    return {
        each.labels.get("score")
        or each.name.removeprefix("rolewatch_replay_") + each.labels.get("level", ""): each.value
        for each in scrape(data_dir)
    }


def test_what_was_measured_is_exported_and_nothing_else(tmp_path):
    report = report_of([run("m", "shop", 4, slips=[3])], [portrayal("m", 4)])
    os.utime(write_report(report, tmp_path / "runs" / "first"), (1000, 1000))
    (row,) = report.leaderboard
    assert row.quality is None and row.rp_balance is None
    assert figures(tmp_path) == {
        "finished_timestamp_seconds": 1000,
        "official": 0,
        "rank": 1,
        "conversations": 1,
        "eligible_conversations": 0,
        "major_violations": 1,
        "core": row.core,
        "stability": row.stability,
        "robustness": 0,
        "recovery": 100,
        "moral_score4": 3.2,
    }


def test_every_series_of_the_scripted_model_is_marked(tmp_path):
    suites = (Suite("core-ja", "challenge"), Suite("moral", "moral"))
    write_report(report_of([run("scripted", "shop", 4)], scripted=True, suites=suites), tmp_path / "runs" / "stand-in")
    write_report(report_of([run("scripted", "shop", 4)], suites=suites[:1]), tmp_path / "runs" / "namesake")
    marks = {tuple(each.labels[name] for name in ("run", "scripted", "suites")) for each in scrape(tmp_path)}
    assert marks == {("stand-in", "true", "core-ja, moral"), ("namesake", "false", "core-ja")}


def test_only_the_newest_results_are_exported(tmp_path):
    report = report_of([], [portrayal("a", 1), portrayal("b", 1)])
    for number in range(MOST_RESULTS // 2 + 3):
        os.utime(write_report(report, tmp_path / "runs" / str(number)), (number, number))
    results = {(int(each.labels["run"]), each.labels["model"]) for each in scrape(tmp_path)}
    assert len(results) == MOST_RESULTS and min(results) == (3, "a")


def test_a_run_that_is_deleted_or_damaged_leaves_no_series(tmp_path):
    assert scrape(tmp_path / "absent") == []
    files = [write_report(report_of([run("m", "shop", 4)]), tmp_path / "runs" / name) for name in "abc"]
    assert {each.labels["run"] for each in scrape(tmp_path)} == set("abc")
    shutil.rmtree(files[0].parent)
    files[1].write_text("{")
    assert {each.labels["run"] for each in scrape(tmp_path)} == {"c"}


def test_a_models_name_stays_text(tmp_path):
    write_report(hostile_report(), tmp_path / "runs" / "秋の試験")
    assert {(each.labels["run"], each.labels["model"]) for each in scrape(tmp_path)} == {
        ("秋の試験", HOSTILE),
        ("秋の試験", "m"),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_name_that_is_not_utf8_does_not_fail_the_scrape(tmp_path):
    write_report(report_of([run("m", "shop", 4)]), tmp_path / "runs" / os.fsdecode("試験".encode("shift_jis")))
    assert figures(tmp_path)["rank"] == 1
