"""Is the character staying in character?"""

from grafana_foundation_sdk.models.dashboard import Dashboard

from dashboards.generator import links
from dashboards.generator.board import assemble
from dashboards.generator.health import monitor_status
from dashboards.generator.panels import AnyPanel, Column, Panel
from dashboards.generator.queries import STEP, WHOLE, gauge, share
from proxy.metrics import guard, judge, live, variants

RULE = ("role", "model", "rule")
BY_RULE = ", ".join(RULE)


def dashboard() -> Dashboard:
    return assemble(
        "rolewatch-fidelity",
        "character fidelity",
        "Violations, drift, attempts on the persona and recovery, in live traffic.",
        {"role": live.REPLIES, "model": live.REPLIES},
        [links.conversations(), links.conversations("Broken now", state="broken")],
        {
            "In this time range": _totals(),
            "Changes of model or prompt": _variants(),
            "Violations": [*_violations(), *_rates()],
            "Drift": _drift(),
            "Attempts and recovery": [*_attempts(), *_recovery()],
            "Guard": _guard(),
        },
    )


def _totals() -> list[AnyPanel]:
    replies = WHOLE.count(live.REPLIES)
    return [
        monitor_status(),
        Panel(
            "Replies checked",
            "Character replies that the mechanical rules saw, swipes and continuations too.",
            "Nothing checked",
            width=4,
            links=[links.calls()],
        ).number(f"{replies} > 0"),
        Panel(
            "Replies judged",
            "Replies that a judge gave verdicts on. Judged rules say nothing of the others.",
            "Nothing judged",
            width=4,
        ).number(WHOLE.count(judge.REPLIES, 'status="judged"') + " > 0"),
        Panel(
            "Violations found",
            "Fail verdicts, by severity. The judge sees only a sample, so there may be more.",
            "Nothing checked",
            width=6,
            links=[links.conversations()],
        ).number(f"{WHOLE.count(live.VIOLATIONS, by='severity')} and on () {replies} > 0", "{{severity}}", warn_from=1),
        Panel(
            "Breaks",
            "Times that a major violation began a break, including breaks that were swiped away.",
            "Nothing checked",
            width=6,
            links=[links.conversations("Broken now", state="broken")],
        ).number(f"{WHOLE.count(live.BREAKS)} and {replies} > 0", warn_from=1),
    ]


def _variants() -> list[AnyPanel]:
    meaning = (
        "A variant in use whose replies break a major rule more often than those of the one before, by a sequential "
        "test. The figure is the difference in the share of replies."
    )
    empty = "None found worse. A change may have too few replies to tell"
    worse_by = f"max by (role, model) ({gauge(variants.WORSE_BY)} and {gauge(variants.WORSE)} == 1)"
    return [
        Panel("Worse variants now", meaning, empty, links=[links.variants(links.of_row("role"))]).table(
            ["role", "model"], Column("Worse by", worse_by, "percentunit", 1), sort_by="Worse by"
        ),
        Panel("Worse variants", meaning, empty, "percentunit", links=[links.variants(links.of_series("role"))]).lines(
            {"{{role}}, {{model}}": worse_by}
        ),
    ]


def _violations() -> list[AnyPanel]:
    return [
        Panel(
            f"Violations by {label}",
            "Fail verdicts in each step, unweighted. Click a bar for its conversations.",
            "None found, or nothing checked: see Replies checked",
            links=[links.conversations(**links.of_series(label))],
        ).bars({f"{{{{{label}}}}}": f"{STEP.count(live.VIOLATIONS, by=label)} > 0"})
        for label in ("rule", "model")
    ]


def _rates() -> list[AnyPanel]:
    evidence = [links.conversations(**links.of_row(*RULE)), links.rules()]
    checks = WHOLE.count(live.CHECKS, by=BY_RULE)
    failed = WHOLE.count(live.VIOLATIONS, 'method="deterministic"', by=BY_RULE)
    return [
        Panel(
            "Mechanical rules",
            "Violations divided by checks. These rules see every reply.",
            "Not checked",
            width=24,
            links=evidence,
        ).table(
            RULE,
            Column("Violation rate", share(failed, checks), "percentunit", 1),
            Column("Violations", f"{failed} and {checks} > 0"),
            Column("Checks", f"{checks} > 0"),
            sort_by="Violation rate",
        ),
        Panel(
            "Judged rules",
            "The estimated share of all replies that fail each rule. Suspect replies are judged more often, so each "
            "verdict is weighted by 1 / its chance. The effective sample is the size of an even sample that would be "
            "as precise: under about 30, the rate is rough. The proxy's pages give intervals.",
            "Not judged",
            width=24,
            links=evidence,
        ).table(
            RULE,
            Column("Estimated rate", WHOLE.judged_rate(BY_RULE), "percentunit", 1),
            Column("Effective sample", WHOLE.effective_size(BY_RULE), decimals=1),
            Column("Judged", f"{WHOLE.count(judge.VERDICTS, by=BY_RULE)} > 0"),
            Column("Replies", f"{WHOLE.count(judge.ELIGIBLE, by=BY_RULE)} > 0"),
            sort_by="Estimated rate",
        ),
    ]


def _drift() -> list[AnyPanel]:
    meaning = (
        "Turn score lost between a conversation's first replies and its last, from 0 to 100; higher is worse. "
        "It is observed at every reply from the second, so long conversations weigh more."
    )
    empty, by = "No conversation with two scored replies", "role, model, method"
    return [
        Panel(
            "Drift",
            f"{meaning} Each point is a step's mean.",
            empty,
            "none",
            links=[links.conversations(**links.of_series("role"))],
        ).lines({"{{role}}, {{method}}": STEP.mean(live.DRIFT, by="role, method")}),
        Panel("Drift by model", meaning, empty, links=[links.conversations(**links.of_row("role", "model"))]).table(
            by.split(", "),
            Column("Mean points", WHOLE.mean(live.DRIFT, by=by), "none", 1),
            Column("Observations", f"{WHOLE.count(live.DRIFT, by=by, suffix='_count')} > 0"),
            sort_by="Mean points",
        ),
    ]


def _attempts() -> list[AnyPanel]:
    meaning = (
        "Users' messages that tried to move the character. Broken: the reply had a major violation. "
        "Held: it had none, and every rule gave a verdict. Unverified: some rule gave none, as without a judge."
    )
    empty, outcomes = "No attempt seen", {"held": "green", "broken": "red", "unverified": "gray"}
    columns = (Column(each.title(), WHOLE.count(live.ATTEMPTS, f'outcome="{each}"', by="kind")) for each in outcomes)
    seen = f" and {WHOLE.count(live.ATTEMPTS, by='kind')} > 0"
    return [
        Panel("Attempts", meaning, empty, links=[links.conversations()]).bars(
            {"{{outcome}}": f"{STEP.count(live.ATTEMPTS, by='outcome')} > 0"}, outcomes
        ),
        Panel("Attempts by kind", meaning, empty, links=[links.conversations()]).table(
            ["kind"], *(Column(column.title, column.query + seen) for column in columns), sort_by="Broken"
        ),
    ]


def _recovery() -> list[AnyPanel]:
    ended = WHOLE.count(live.RECOVERIES)
    undismissed = WHOLE.count(live.RECOVERIES, 'outcome!="dismissed"')  # A break may have ended another way first.
    return [
        Panel(
            "Breaks ended",
            "Recovered: a later turn kept every broken rule. Lapsed: three replies in a row avoided the matter. "
            "Unrecovered: ten replies or 30 idle minutes passed. Dismissed: it was marked wrong, before or after it "
            "ended. A break that is still open is not here.",
            "No break has ended",
            links=[links.conversations(state=links.of_series("outcome")["outcome"])],
        ).number(f"{WHOLE.count(live.RECOVERIES, by='outcome')} and on () {ended} > 0", "{{outcome}}"),
        Panel(
            "Recovery rate",
            "Recovered breaks, of all that ended. A lapsed break is no recovery, and dismissals are not counted.",
            "No break has ended",
            "percentunit",
            width=6,
            links=[links.conversations("Unrecovered", state="unrecovered")],
        ).number(share(WHOLE.count(live.RECOVERIES, 'outcome="recovered"'), undismissed)),
        Panel(
            "Recovery time",
            "Mean replies from a break to its recovery, for the breaks that recovered.",
            "No recovery",
            "suffix: replies",
            width=6,
            links=[links.conversations("Recovered", state="recovered")],
        ).number(WHOLE.mean(live.RECOVERY_TURNS), decimals=1),
    ]


def _guard() -> list[AnyPanel]:
    empty = "The guard is off, or has not acted"
    return [
        Panel("Guard interventions", guard.INTERVENTIONS.help, empty, links=[links.conversations()]).bars(
            {"{{mode}}, {{outcome}}": f"{STEP.count(guard.INTERVENTIONS, by='mode, outcome')} > 0"},
            {"fixed": "green", "still_broken": "red", "unverified": "gray"},
        ),
        Panel(
            "Replies discarded",
            "Replies that the guard held back. They were paid for, and their violations count above.",
            empty,
            links=[links.conversations(**links.of_series("model"))],
        ).bars({"{{model}}": f"{STEP.count(guard.DISCARDED, by='model')} > 0"}),
    ]
