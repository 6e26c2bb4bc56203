"""What can be known of the dashboards without running anything."""

import json
import re
from itertools import combinations

import promql_parser
import pytest
import yaml

from dashboards.generator.files import PROMETHEUS, REFERENCE, generated
from dashboards.generator.reference import all_metrics, series_names
from proxy.metrics.live import UNMONITORED_REASONS
from proxy.web.pages.filtering import NO_FILTER
from tests.dashboards.boards import BOARDS, PANELS, interpolate, queries

RULES = [
    rule
    for name in ("counting.yaml", "alerts.yaml")
    for group in yaml.safe_load((PROMETHEUS / name).read_text(encoding="utf-8"))["groups"]
    for rule in group["rules"]
]
LABELS = {"up": {"job", "instance"}} | {
    name: {"job", "instance", *metric.labels, *(["le"] if name.endswith("_bucket") else [])}
    for metric in all_metrics()
    for name in series_names(metric)
}
RECORDED = {rule["record"] for rule in RULES if "record" in rule}


def nodes(query, kind):
    found = []
    promql_parser.walk(promql_parser.parse(query), lambda node: found.append(node) or True)
    found += [node.vector_selector for node in found if isinstance(node, promql_parser.MatrixSelector)]
    return [node for node in found if isinstance(node, kind)]


def unknown_names(query):
    """The metrics and labels that a query uses and the proxy does not export."""
    unknown, available = set(), {"started"}
    for selector in nodes(query, promql_parser.VectorSelector):
        matchers = {matcher.name: matcher.value for matcher in selector.matchers.matchers}
        name = matchers.pop("metric", selector.name)
        if name in RECORDED:
            available = available.union(*LABELS.values())
        elif name in LABELS:
            unknown |= matchers.keys() - LABELS[name]
            available |= LABELS[name]
        else:
            unknown.add(name)
    groupings = [node.modifier.labels for node in nodes(query, promql_parser.AggregateExpr) if node.modifier]
    return unknown | set().union(*groupings) - available


def test_the_committed_files_are_what_the_generator_writes():
    files = generated()
    stale = [path.name for path, text in files.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run python -m dashboards.generator"
    assert {path.stem for path in files if path.suffix == ".json"} == BOARDS.keys()


def test_the_reference_lists_every_metric_and_reason():
    listed = set(re.findall(r"^\| `(\w+)` \|", REFERENCE.read_text(encoding="utf-8"), re.MULTILINE))
    assert listed >= {metric.name for metric in all_metrics()} | UNMONITORED_REASONS.keys()


@pytest.mark.parametrize(
    ("query", "unknown"),
    [
        ("increase(rolewatch_reply_total[1m])", "rolewatch_reply_total"),
        ('rolewatch:counter:added{metric="rolewatch_drift_points"}', "rolewatch_drift_points"),
        ('rolewatch_unmonitored_total{role="a"}', "role"),
        ("sum by (rule) (rolewatch_replies_total)", "rule"),
    ],
)
def test_a_planted_mistake_in_a_query_is_found(query, unknown):
    assert unknown_names(query) == {unknown}


def test_rules_use_only_what_the_proxy_exports():
    assert set().union(*(unknown_names(rule["expr"]) for rule in RULES)) == set()


@pytest.mark.parametrize("name", PANELS)
def test_a_panel_is_complete_and_its_queries_name_real_series(name):
    panel = PANELS[name]
    defaults, targets = panel["fieldConfig"]["defaults"], panel["targets"]
    assert panel["type"] in {"stat", "table", "timeseries"}
    assert panel["description"] and defaults["unit"] and defaults["noValue"]
    assert defaults.get("thresholds", {"steps": [{"color": "text"}]})["steps"][0]["color"] == "text"
    assert {each["datasource"]["uid"] for each in (panel, *targets)} == {"${datasource}"}
    assert len({target["refId"] for target in targets}) == len(targets) > 0
    assert [unknown_names(query) for query in queries(name)] == [set()] * len(targets)


@pytest.mark.parametrize("name", PANELS)
def test_every_selector_obeys_the_variables(name):
    for target in PANELS[name]["targets"]:
        query = interpolate(re.sub(r"\$(job|instance|role|model|run)", r"the \1", target["expr"]))
        for selector in nodes(query, promql_parser.VectorSelector):
            matchers = selector.matchers.matchers
            metric = next((each.value for each in matchers if each.name == "metric"), selector.name)
            wanted = {"job", "instance", "role", "model", "run"} & LABELS.get(metric, LABELS["up"])
            chosen = [each for each in matchers if each.value == f"the {each.name}"]
            assert {each.name for each in chosen if each.op == promql_parser.MatchOp.Re} == wanted


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_dashboard_defines_its_variables_and_lays_its_panels_apart(board):
    variables = {variable["name"] for variable in board["templating"]["list"]}
    assert set(re.findall(r"\$\{?([a-z]+)", json.dumps(board))) == variables
    assert len({panel["id"] for panel in board["panels"]}) == len(board["panels"])
    boxes = [panel["gridPos"] for panel in board["panels"]]
    assert all(box["x"] + box["w"] <= 24 for box in boxes)
    for a, b in combinations(boxes, 2):
        assert any(one[at] + one[size] <= other[at] for one, other in ((a, b), (b, a)) for at, size in ("xw", "yh"))


def test_no_two_panels_of_a_dashboard_share_a_title():
    assert len(PANELS) == sum(panel["type"] != "row" for board in BOARDS.values() for panel in board["panels"])


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_dashboards_links_are_in_sight(board):
    assert {link.get("placement") for link in board["links"]} == {None}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_links_encode_what_they_carry_and_all_is_no_filter(board):
    urls = re.findall(r'"url": "\$\{proxy:raw\}([^"]*)', json.dumps(board))
    assert urls and [url for url in urls if url.count("$") != url.count(":percentencode}")] == []
    assert {each["allValue"] for each in board["templating"]["list"] if each["includeAll"]} <= set(NO_FILTER)
