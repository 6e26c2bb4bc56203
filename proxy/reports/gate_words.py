"""A gate's failures as a report shows them. In report.json they name rules and roles by their ids."""

from typing import TYPE_CHECKING

from monitors.languages.phrasebook import Language
from monitors.languages.rule_names import rule_name
from proxy.reports.japanese import message

if TYPE_CHECKING:
    from proxy.reports.report import ChangedRule, Report


def gate_failure(text: str, report: "Report", language: Language) -> str:
    def named(rule: "ChangedRule") -> str:
        role = report.role_name(rule.role_id).replace(", ", " ")
        if language == "ja":  # The translation names the rule.
            return f"{role}/{rule.rule_id}"
        return rule_name(rule.rule_id, language) + (f" ({role})" if role else "")

    for change in report.gate.changes if report.gate else ():
        if major := [rule for rule in change.newly_broken if rule.severity == "major"]:
            text = text.replace(f": {', '.join(rule.name for rule in major)}.", f": {', '.join(map(named, major))}.")
    return message(text, language)
