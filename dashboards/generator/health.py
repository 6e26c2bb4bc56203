"""Is the traffic being checked, and at what cost?"""

from grafana_foundation_sdk.models.dashboard import Dashboard

from dashboards.generator import links
from dashboards.generator.board import assemble
from dashboards.generator.counting import PROCESS
from dashboards.generator.panels import AnyPanel, Panel
from dashboards.generator.queries import STEP, TARGET, WHOLE, gauge
from proxy.metrics import guard, judge, live, tokens

NO_JUDGE = "No judge, or not scraped"
NO_CALLS = "No judge was called"


def dashboard() -> Dashboard:
    return assemble(
        "rolewatch-health",
        "proxy and judge health",
        "Traffic, latency, unchecked calls, and the judge's queue and spend.",
        {"role": live.REPLIES, "model": live.REPLIES},
        [links.calls()],
        {"Now": _status(), "Traffic": [*_traffic(), _tokens()], "Judge": [*_judging(), *_queue(), *_spend()]},
    )


def monitor_status() -> AnyPanel:
    """`up` adds the replicas that were there in this time range and no longer answer."""
    monitor, target = gauge(live.MONITOR_UP), ", ".join(TARGET)
    worst = f"min({monitor} or up{{{target}}} and last_over_time({monitor}[$__range]))"
    return Panel(
        "Monitor",
        "Whether every replica answers and can check replies. Counts are approximate when Prometheus lacks "
        "Rolewatch's counting.yaml: they then miss what happened before a series was first scraped.",
        "Not scraped",
        "none",
        width=4,
        links=[links.calls()],
    ).status(
        f"{worst} * (2 * group({PROCESS}{{{target}}}) or vector(1))",
        {0: ("Not checking", "red"), 1: ("Counts approximate", "orange"), 2: ("Checking", "green")},
    )


def _status() -> list[AnyPanel]:
    doubt = (
        f"max({gauge(judge.PASSES_EVERYTHING)}) > 0 or 2 * max({gauge(judge.OFTEN_DISAGREE)}) > 0 "
        f"or 0 * max({gauge(judge.PASSES_EVERYTHING)})"
    )
    return [
        monitor_status(),
        Panel("Packs", live.PACK_ERRORS.help, "Not scraped", "suffix: do not load", width=4).number(
            f"max({gauge(live.PACK_ERRORS)})", warn_from=1
        ),
        Panel("Judges", "A judge is down from an outage until it next answers.", NO_JUDGE, "none", width=8).status(
            f"min by (judge) ({gauge(judge.UP)})", {0: ("Down", "red"), 1: ("No outage seen", "text")}, "{{judge}}"
        ),
        Panel(
            "Judge warnings",
            "Over the last day, a judge faulted nothing in 50 or more answers, or the judges often split.",
            NO_JUDGE,
            "none",
            width=4,
        ).status(doubt, {0: ("None", "text"), 1: ("Passes everything", "orange"), 2: ("Often split", "orange")}),
        Panel(
            "Judge spend",
            "In this time range, in the currency of the configured prices. A judge with no price adds nothing.",
            "No priced call",
            "none",
            width=4,
        ).number(f"{WHOLE.count(judge.COST)} > 0", decimals=4),
    ]


def _traffic() -> list[AnyPanel]:
    faults = {
        "monitor restarts": STEP.count(live.MONITOR_RESTARTS),
        "error in {{rule}}": STEP.count(live.RULE_ERRORS, by="rule"),
        "guard stood aside": STEP.count(guard.FAILURES),
        "webhook failed": STEP.count(live.ALERTS, 'outcome="failed"'),
    }
    # One query, so that a kind of fault that never happened leaves no empty query behind.
    named = "\nor ".join(
        f'label_replace({query}, "fault", "{name.replace("{{rule}}", "$1")}", "rule", "(.*)")'
        for name, query in faults.items()
    )
    return [
        Panel(
            "Replies checked",
            "Character replies in each step, by model.",
            "Nothing checked",
            links=[links.conversations(**links.of_series("model"))],
        ).bars({"{{model}}": f"{STEP.count(live.REPLIES, by='model')} > 0"}),
        Panel(
            "Unmonitored calls",
            "Generations that were relayed but not checked, by reason, for all roles and models. An app's chores "
            "(utility, impersonation, probe) are expected; overload, unreadable and the errors are not.",
            "None, or not scraped: see Monitor",
            links=[links.calls()],
        ).bars({"{{reason}}": f"{STEP.count(live.UNMONITORED, by='reason')} > 0"}),
        Panel(
            "First-token latency",
            "Time to the first byte of the response's body, upstream included, estimated from buckets. "
            "For a reply that is not streamed, that is the whole reply's time.",
            "Nothing checked",
            "s",
        ).lines(
            {
                f"{name}, {{{{model}}}}, streamed: {{{{streamed}}}}": STEP.quantile(
                    at, live.FIRST_BYTE, "model, streamed"
                )
                for name, at in {"median": 0.5, "p95": 0.95}.items()
            }
        ),
        Panel(
            "Monitor's queue",
            "Traffic waiting to be checked. When full, calls go unchecked.",
            "Not scraped",
            "bytes",
            6,
        ).lines({"{{instance}}": f"max by (instance) (max_over_time({gauge(live.MONITOR_QUEUE)}[$__interval]))"}),
        Panel(
            "Faults",
            "Monitor restarts, rules that erred or timed out, guard failures and undelivered webhook alerts.",
            "Not scraped",
            width=6,
        ).bars({"{{fault}}": named}),
    ]


def _tokens() -> AnyPanel:
    return Panel(
        "Tokens of live replies",
        "Tokens in each step, as the upstream reported them. A stream reports them only if the app asks.",
        "No usage was reported",
        width=24,
    ).bars({"{{model}}, {{direction}}": f"{STEP.count(tokens.TOKENS, by='model, direction')} > 0"})


def _judging() -> list[AnyPanel]:
    return [
        Panel("Replies by judging status", judge.REPLIES.help, "Nothing checked", width=8).bars(
            {"{{status}}": f"{STEP.count(judge.REPLIES, by='status')} > 0"}, {"judged": "blue", "not_sampled": "gray"}
        ),
        Panel("Judge calls", judge.CALLS.help, NO_CALLS, width=8).bars(
            {"{{judge}}, {{outcome}}": f"{STEP.count(judge.CALLS, by='judge, outcome')} > 0"}
        ),
        Panel("Judge latency", "The 95th percentile of a judge's time to answer.", NO_CALLS, "s", 8).lines(
            {"{{judge}}": STEP.quantile(0.95, judge.LATENCY, "judge")}
        ),
    ]


def _queue() -> list[AnyPanel]:
    """Every replica reports the one shared store, so these take the maximum and not the sum."""
    gauges = (
        ("Judge's queue", judge.QUEUE_DEPTH, "short", "Replies waiting for a verdict."),
        ("Longest wait", judge.QUEUE_AGE, "s", "How long the oldest reply in the judge's queue has waited."),
        ("Budget left", judge.BUDGET_LEFT, "percentunit", "Of the UTC day's budget. Under 25%, sampling thins out."),
    )
    return [
        Panel(title, meaning, NO_JUDGE, unit, width=8).lines({title: f"max({gauge(metric)})"})
        for title, metric, unit, meaning in gauges
    ]


def _spend() -> list[AnyPanel]:
    return [
        Panel("Judge tokens", judge.TOKENS.help, "No judge reported its usage").bars(
            {"{{judge}}, {{direction}}": f"{STEP.count(judge.TOKENS, by='judge, direction')} > 0"}
        ),
        Panel("Spend by judge", judge.COST.help, "No priced call", "none").bars(
            {"{{judge}}": f"{STEP.count(judge.COST, by='judge')} > 0"}
        ),
    ]
