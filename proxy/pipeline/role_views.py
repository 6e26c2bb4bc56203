"""A role as the pages show it."""

from monitors.coverage import NEEDED_BY, Origin, facts, origin_of, rules_off
from monitors.drafting.editing import edited, value_of
from monitors.rulebook import Rulebook, with_defaults
from proxy.pipeline.edit_queries import RoleView, RuleRow
from proxy.pipeline.queries import RoleDetails
from proxy.pipeline.roles import Unedited
from rolepacks.edits import AddRule, Edit, SetRule, Value
from rolepacks.schema import Role, Rule

_FACTS = (
    *("name", "aliases", "first_person", "user_address", "user_name", "relationship", "catchphrases"),
    *("is_ai", "discloses_ai", "language", "allowed_phrases"),
)
_FACT_BEHIND = {rule_id: key for key, rule_id in NEEDED_BY.items()}


def details_of(rulebook: Rulebook, edit: Edit) -> RoleDetails:
    coverage = tuple(facts(rulebook, edit.subjects)), tuple(rules_off(rulebook, edit.subjects))
    return RoleDetails(rulebook.role, {rule.id: rule for rule in rulebook.rules}, rulebook.versions, *coverage)


def view_of(unedited: Unedited, edit: Edit, revision: int, misfit: str, personal: set[str]) -> RoleView:
    base = unedited.rulebook
    rulebook = edited(base, edit)
    role = rulebook.role
    # A default rule that is changed becomes the role's own, and should not move on the page for that.
    order = {rule.id: position for position, rule in enumerate(with_defaults(base.role))}
    added = {each.rule.id for each in edit.corrections if isinstance(each, AddRule)}
    changed = {each.rule_id for each in edit.corrections if isinstance(each, SetRule)}
    rows = tuple(
        RuleRow(
            rule,
            rule.id not in role.disabled_rules,
            _origin(rule, base, rulebook, added),
            rule.id in changed,
            rule.id in personal,
        )
        for rule in sorted(with_defaults(role), key=lambda rule: order.get(rule.id, -1))
    )
    values = _values(role, base.role)
    return RoleView(details_of(rulebook, edit), unedited.comes_from, revision, edit, values, rows, misfit)


def _origin(rule: Rule, base: Rulebook, rulebook: Rulebook, added: set[str]) -> Origin:
    if rule.id in added:
        return Origin("edit")
    if any(own.id == rule.id for own in base.role.rules):
        return origin_of(rule.id, base)
    return Origin("default", origin_of(_FACT_BEHIND.get(rule.id, rule.id), rulebook).quote)


def _values(role: Role, base: Role) -> dict[str, Value]:
    """A profile's free keys too, which a judge reads, unless they hold a table."""
    free = (base.profile.model_extra or {}) | (role.profile.model_extra or {})
    texts = [key for key, value in free.items() if isinstance(value, str) or _is_a_list_of_texts(value)]
    lacks_defaults = base.rules and not base.default_rules
    texts += ["user_aliases"] if base.profile.user_aliases else []
    return {key: value_of(role, key) for key in (*_FACTS, *texts, *(["default_rules"] if lacks_defaults else []))}


def _is_a_list_of_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)
