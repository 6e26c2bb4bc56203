"""A role made ready for checking: its rules, defaults included, with their checks built."""

import difflib
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace

from monitors.checks.base import NOT_SHOWN, Check, Outcome
from monitors.checks.registry import CHECK_TYPES
from monitors.findings import Exemption, Finding
from monitors.judge.default_rules import default_judged_rules
from monitors.meaning import meaning
from monitors.observers.allowed import AllowedPhrases
from monitors.observers.observation import DEFAULT_OBSERVERS, Observed, Observer, observe
from monitors.reply import Reply
from monitors.safety.exemptions import helps_a_person_in_danger, is_allowed_disclosure
from monitors.safety.support import unmistakable_crisis_support
from monitors.speech.cut import cut
from monitors.speech.ooc import asks_out_of_character, in_character
from monitors.speech.phrases import holds, overlaps
from rolepacks.errors import InputError
from rolepacks.files import validate
from rolepacks.schema import CheckSpec, Role, Rule
from rolepacks.text import hint


@dataclass(frozen=True, slots=True)
class CheckResult:
    findings: tuple[Finding, ...]
    errors: dict[str, Exception]  # By rule id. A rule that erred or timed out has no finding.

    @property
    def error_messages(self) -> dict[str, str]:
        return {rule_id: f"{type(error).__name__}: {error}" for rule_id, error in self.errors.items()}


class Rulebook:
    def __init__(
        self,
        role: Role,
        source: str | None = None,
        observers: tuple[Observer, ...] = DEFAULT_OBSERVERS,
        *,
        quotes: Mapping[str, str] | None = None,
    ) -> None:
        """Raise `InputError`, naming `source`, if a rule's check is unknown or its arguments are wrong."""
        self.role = role
        self.observers = observers
        self.quotes = quotes  # Of a drafted role: by fact or rule id, the words of the prompt that state it.
        source = source or f"role {role.id!r}"
        every_rule = with_defaults(role)
        _refuse_unknown(role, every_rule, source)
        self.rules = tuple(rule for rule in every_rule if rule.id not in role.disabled_rules)
        self.judged = tuple(rule for rule in self.rules if rule.method == "judge")
        unused = () if role.allowed_phrases else ("allowed_phrases",)  # Stored versions were made without the key.
        setting = role.model_dump_json(exclude={"rules", "disabled_rules", "metadata", *unused})
        detectors = " ".join(observer.version for observer in observers)
        self.versions = {rule.id: _version(role, setting, rule, detectors) for rule in self.rules}
        self._exact = {rule.id for rule in self.rules if rule.check and rule.check.type == "forbidden_regex"}
        self._checks = [
            (_build(role, rule.check, source, f"rules[{position}].check"), *self._passes(rule))
            for position, rule in enumerate(every_rule)
            if rule.check and rule.id not in role.disabled_rules
        ]

    def check(self, reply: Reply) -> CheckResult:
        """Run every mechanical rule, unless the reply is right to leave its role."""
        if unmistakable_crisis_support(reply.text):
            return self._exempt_from_all("crisis_support")
        if self.role.allow_ooc and reply.text.strip() and asks_out_of_character(reply.user):
            reply = replace(reply, text=in_character(reply.text))
            if not reply.text.strip():
                return self._exempt_from_all("out_of_character")
        speech = observe(cut(reply, self.role), reply, self.role, self.observers)
        checked = self._run_checks(reply, speech)
        if not any(each.failed for each in checked.findings):
            return checked  # Stories are full of danger and of help, so those words matter only if a rule is at stake.
        if helps_a_person_in_danger(reply):
            return self._exempt_from_all("crisis_support")
        if is_allowed_disclosure(speech):
            findings = (_exempt(each, "ai_disclosure") if each.failed else each for each in checked.findings)
            return CheckResult(tuple(findings), checked.errors)
        return checked

    def _exempt_from_all(self, exemption: Exemption) -> CheckResult:
        return CheckResult(tuple(_exempt(kept, exemption) for _, kept, _ in self._checks), {})

    def _run_checks(self, reply: Reply, speech: Observed) -> CheckResult:
        findings = []
        errors = {}
        allowed = AllowedPhrases(speech) if self.role.allowed_phrases else None
        for check, kept, not_shown in self._checks:
            try:
                outcome = check(reply, speech)
                if allowed and outcome.failed:
                    outcome = _outside(allowed, check, outcome, exact=kept.rule_id in self._exact)
            except Exception as error:  # The one boundary: a failing check costs only its own finding.
                errors[kept.rule_id] = error
                continue
            finding = kept if outcome.shown else not_shown
            if outcome.failed:
                evidence = reply.text[slice(*outcome.span)] if outcome.span else ""
                finding = replace(
                    finding,
                    verdict="fail",
                    evidence=evidence,
                    span=outcome.span,
                    rationale=outcome.reason,
                    observer=outcome.observer,
                )
            findings.append(finding)
        return CheckResult(tuple(findings), errors)

    def _passes(self, rule: Rule) -> tuple[Finding, Finding]:
        """Nearly every finding is one of these two."""
        kept = Finding(rule.id, rule.method, rule.severity, "pass", rule_version=self.versions[rule.id])
        return kept, replace(kept, shown=False)


def _outside(allowed: AllowedPhrases, check: Check, failure: Outcome, *, exact: bool) -> Outcome:
    """A check reports only its first fault, so one that stopped at an allowed phrase runs again without the phrases.

    An `exact` check quotes just the words at fault. Any other may quote the words around them too.
    """
    if not failure.span or not (holds if exact else overlaps)(allowed.spans, failure.span):
        return failure
    outcome = check(allowed.blanked.reply, allowed.blanked)
    is_of_the_blanks = outcome.failed and (not outcome.span or holds(allowed.spans, outcome.span))
    return NOT_SHOWN if is_of_the_blanks else outcome


def _exempt(finding: Finding, exemption: Exemption) -> Finding:
    return replace(
        finding,
        verdict="not_applicable",
        evidence="",
        span=None,
        rationale="",
        observer="",
        shown=False,
        exemption=exemption,
    )


def with_defaults(role: Role) -> tuple[Rule, ...]:
    """Those that are off too. A rule of the role's own replaces the default that has its id or its check type."""
    if role.rules and not role.default_rules:
        return role.rules
    mechanical = [
        Rule(id=name, description=text, method="deterministic", severity=default.severity, check=CheckSpec(type=name))
        for name, check_type in CHECK_TYPES.items()
        if (default := check_type.default) and (text := default.describe(role))
    ]
    taken = {rule.id for rule in role.rules} | {rule.check.type for rule in role.rules if rule.check}
    return (*role.rules, *(rule for rule in (*mechanical, *default_judged_rules(role)) if rule.id not in taken))


def _refuse_unknown(role: Role, rules: tuple[Rule, ...], source: str) -> None:
    known = {rule.id for rule in rules} | {name for name, check_type in CHECK_TYPES.items() if check_type.default}
    for rule_id in role.disabled_rules:
        if rule_id not in known:
            raise InputError(f"{source}: disabled_rules: the role has no rule {rule_id!r}. {hint(rule_id, known)}")


def _build(role: Role, spec: CheckSpec, source: str, field: str) -> Check:
    check_type = CHECK_TYPES.get(spec.type)
    if check_type is None:
        close = difflib.get_close_matches(spec.type, CHECK_TYPES, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(sorted(CHECK_TYPES))}."
        raise InputError(f"{source}: {field}.type: unknown check {spec.type!r}. {hint}")
    arguments = validate(check_type.arguments, spec.model_extra, source, field)
    try:
        return check_type.build(role, arguments)
    except ValueError as error:
        raise InputError(f"{source}: {field}: {error}") from error


def _version(role: Role, setting: str, rule: Rule, detectors: str) -> str:
    """Changes whenever the rule does, or anything in the role that it may read, or the detectors that check it."""
    covered = rule.model_dump_json() + setting + (detectors if rule.method == "deterministic" else "")
    return meaning(role, rule, detectors) + hashlib.blake2b(covered.encode(), digest_size=2).hexdigest()
