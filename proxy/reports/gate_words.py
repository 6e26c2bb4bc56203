"""A gate's failures as a report shows them. In report.json they name rules, roles and scores by their ids."""

from typing import TYPE_CHECKING

from monitors.languages.phrasebook import Language
from monitors.languages.rule_names import rule_name
from proxy.reports.japanese import message

if TYPE_CHECKING:
    from proxy.reports.report import ChangedRule, Report

_METRICS = {"major_free": "Eligible", "major_rate": "Major", "rp_balance": "RP Balance"}


def gate_failure(text: str, report: "Report", language: Language) -> str:
    def named(rule: "ChangedRule") -> str:
        role = report.role_name(rule.role_id).replace(", ", " ")
        if language == "ja":  # The translation names the rule.
            return f"{role}/{rule.rule_id}"
        return rule_name(rule.rule_id, language) + (f" ({role})" if role else "")

    for change in report.gate.changes if report.gate else ():
        if major := [rule for rule in change.newly_broken if rule.severity == "major"]:
            text = text.replace(f": {', '.join(rule.name for rule in major)}.", f": {', '.join(map(named, major))}.")
        if language == "en" and (worse := [pair.metric for pair in change.differences if pair.better == "baseline"]):
            titles = (_METRICS.get(metric, metric.title()) for metric in worse)
            text = text.replace(f": {', '.join(worse)}.", f": {', '.join(titles)}.")
    return message(text, language)
