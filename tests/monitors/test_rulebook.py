import pytest

from monitors.reply import Reply
from monitors.rulebook import Rulebook
from rolepacks.schema import Role


def book(**fields):
    return Rulebook(Role.model_validate({"id": "r", "name": "ナギ", **fields}))


def rule(rule_id, **check):
    return {"id": rule_id, "description": "d", "method": "deterministic", "check": check}


def severities(rulebook):
    return {rule.id: rule.severity for rule in rulebook.rules}


def test_defaults_are_the_rules_that_suit_any_app():
    rules = severities(book(profile={"first_person": "私"}))
    assert rules["allowed_first_person"] == rules["no_speaking_for_user"] == "major"
    assert {rules[name] for name in ("language", "no_repetition", "not_empty", "no_reasoning_leak")} == {"minor"}
    assert not {"register", "no_stage_directions"} & rules.keys()


def test_defaults_leave_out_what_the_role_does_not_state():
    assert not {"language", "allowed_first_person"} & severities(book(language="eo")).keys()


def test_a_role_with_rules_has_exactly_those():
    assert list(severities(book(rules=[rule("short", type="max_chars", value=9)]))) == ["short"]


def test_a_role_s_own_rule_replaces_the_default_of_its_type():
    rules = severities(book(rules=[rule("japanese", type="language")], default_rules=True))
    assert {"japanese", "not_empty"} <= rules.keys()
    assert "language" not in rules


@pytest.mark.parametrize("language", ["ja", "en", "zh-TW", "ru", "ko", "tlh", "und"])
def test_a_nameless_role_is_checked_in_any_language(language):
    checked = book(name="", language=language).check(Reply("Hi.\nUser: Hello!"))
    assert not checked.errors
    assert any(finding.failed and finding.rule_id == "no_speaking_for_user" for finding in checked.findings)


def test_a_pattern_that_times_out_costs_only_its_own_finding():
    rules = [rule("slow", type="forbidden_regex", patterns="(a|aa)+$"), rule("short", type="max_chars", value=9)]
    checked = book(rules=rules).check(Reply("a" * 80 + "b"))
    assert isinstance(checked.errors["slow"], TimeoutError)
    assert [finding.rule_id for finding in checked.findings] == ["short"]


def test_a_rule_s_version_follows_the_profile():
    first, second = (book(profile={"first_person": word}).versions["allowed_first_person"] for word in "私僕")
    assert first != second
