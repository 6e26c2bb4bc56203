import re
import subprocess

import pytest
import yaml

from dashboards.generator.files import PROMETHEUS
from monitors.judge.estimate import Stratum, estimate
from proxy.metrics import judge
from tests.dashboards.boards import PANELS, columns, queries


@pytest.fixture
def promtool(program):
    def run(*args):
        result = subprocess.run([program("promtool"), *args], capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr

    return run


@pytest.fixture
def expect(promtool, tmp_path):
    """Given each series' samples, a minute apart, check each query's answer at the last of three."""

    def check(series, answers, rules=("counting.yaml",)):
        case = {
            "interval": "1m",
            "input_series": [{"series": name, "values": values} for name, values in series.items()],
            "promql_expr_test": [
                {"expr": query, "eval_time": "2m", "exp_samples": [{"labels": a, "value": b} for a, b in rows.items()]}
                for query, rows in answers.items()
            ],
        }
        file = {"rule_files": [str(PROMETHEUS / name) for name in rules], "tests": [case]}
        (tmp_path / "test.yaml").write_text(yaml.safe_dump(file), encoding="utf-8")
        promtool("test", "rules", tmp_path / "test.yaml")

    return check


def test_the_configuration_and_its_rules_are_valid(promtool):
    promtool("check", "config", "--lint-fatal", PROMETHEUS / "prometheus.yaml")


def test_every_alert_is_tested_and_the_tests_pass(promtool):
    alerts, tests = ((PROMETHEUS / name).read_text(encoding="utf-8") for name in ("alerts.yaml", "rules_test.yaml"))
    assert set(re.findall(r"- alert: (\w+)", alerts)) == set(re.findall(r"- alertname: (\w+)", tests))
    promtool("test", "rules", PROMETHEUS / "rules_test.yaml")


@pytest.mark.parametrize(
    "strata",
    [
        pytest.param({"suspect": Stratum(32, 8, 8, 4), "ordinary": Stratum(96, 96, 768, 24)}, id="uneven losses"),
        pytest.param({"suspect": Stratum(8, 8, 8, 2), "ordinary": Stratum(96, 0, 0, 0)}, id="one stratum unseen"),
    ],
)
def test_the_judged_rate_and_its_sample_size_are_the_apis(expect, strata):
    series = {"rolewatch_start_time_seconds": "0x2"}
    for kind, sums in strata.items():
        values = sums.wanted, sums.weight, sums.squares, sums.violating
        metrics = judge.WANTED_WEIGHT, judge.WEIGHT, judge.SQUARED_WEIGHT, judge.VIOLATING_WEIGHT
        series |= {f'{m.name}{{stratum="{kind}"}}': f"{value}x2" for m, value in zip(metrics, values, strict=True)}
    table, truth = columns("fidelity/Judged rules"), estimate(strata.values())
    expect(
        series, {table["Estimated rate"]: {"{}": truth.rate}, table["Effective sample"]: {"{}": truth.effective_size}}
    )


def test_replicas_add_their_counters_but_share_one_queue(expect):
    values = {"start_time_seconds": "0x2", "replies_total": "4x2", "judge_queue_depth": "5x2"}
    series = {f'rolewatch_{name}{{instance="{at}"}}': value for name, value in values.items() for at in "ab"}
    expect(series, {queries("fidelity/Replies checked")[0]: {"{}": 8}, queries("health/Judge's queue")[0]: {"{}": 5}})


def test_one_lost_replica_shows_as_not_checking(expect):
    series = {
        'up{instance="a"}': "1x2",
        'rolewatch_monitor_up{instance="a"}': "1x2",
        'up{instance="b"}': "1 0 0",
        'rolewatch_monitor_up{instance="b"}': "1 stale",
    }
    expect(series, {queries("fidelity/Monitor")[0]: {"{}": 0}})


def test_without_the_counting_rules_panels_still_count_and_say_that_they_approximate(expect):
    series = {"rolewatch_start_time_seconds": "0x2", "rolewatch_monitor_up": "1x2", "rolewatch_replies_total": "0 2 4"}
    (monitor,), (replies,) = queries("fidelity/Monitor"), queries("fidelity/Replies checked")
    expect(series, {monitor: {"{}": 1}, replies: {"{}": 4}}, rules=())
    assert PANELS["fidelity/Monitor"]["fieldConfig"]["defaults"]["mappings"][0]["options"]["1"]["color"] == "orange"


def test_with_nothing_scraped_no_panel_has_a_figure(expect):
    expect({'up{job="printer"}': "1x2"}, {query: {} for name in PANELS for query in queries(name)})


def test_with_nothing_checked_no_fidelity_panel_shows_a_reassuring_zero(expect):
    idle = [
        "rolewatch_start_time_seconds",
        "rolewatch_replies_total",
        "rolewatch_breaks_total",
        "rolewatch_checks_total",
        'rolewatch_violations_total{method="deterministic", severity="major"}',
        'rolewatch_attempts_total{outcome="broken"}',
        'rolewatch_recoveries_total{outcome="recovered"}',
        *(f"rolewatch_{name}_{part}" for name in ("drift_points", "recovery_turns") for part in ("sum", "count")),
        *(each.name for each in (judge.WANTED_WEIGHT, judge.WEIGHT, judge.SQUARED_WEIGHT, judge.VIOLATING_WEIGHT)),
    ]
    answers = {query: {} for name in PANELS if name.startswith("fidelity/") for query in queries(name)}
    expect(dict.fromkeys(idle, "0x2"), answers)
