"""Writes a draft as a role's YAML file, with the reason for each rule beside it."""

from collections.abc import Iterator

from monitors.drafting.draft import Draft
from monitors.rulebook import Rulebook
from rolepacks.schema import Role, Rule
from rolepacks.yaml_text import inline

_LONGEST_REASON = 100
# A profile key, the rule that it brings, and a value to show where the text states none.
_KEYS = (
    ("first_person", "allowed_first_person", "[私]"),
    ("user_address", "user_address", '["{{user}}さん"]'),
    ("relationship", "relationship", "childhood friend"),
    ("is_ai", "no_assistant_voice", "false"),
)


def role_yaml(draft: Draft, role_id: str, passages: tuple[str, ...], origin: str) -> str:
    role = Role(id=role_id, name=draft.name, language=draft.language, profile=draft.profile, match=passages)
    rulebook = Rulebook(role)
    mechanical = {rule.id: rule for rule in rulebook.rules if rule.check}
    lines = [
        _comment(f"Drafted from {origin}. Correct what is wrong: a wrong fact makes false violations."),
        f"id: {inline(role.id)}",
        "",
        _why(mechanical.pop("own_name", None), draft.reasons.get("name", "The text names nobody.")),
        f"name: {inline(role.name)}",
        "",
        _why(mechanical.pop("language", None), draft.reasons["language"]),
        f"language: {inline(role.language)}" + ("  # Set ja, en, zh or ru to check it." * (role.language == "und")),
        "",
        "profile:",
        *(f"  {line}" for line in _profile(draft, mechanical)),
        "",
        "# Passages by which requests are matched to this role. With none, the prompt must cast its name.",
        "match:",
        *(f"  - {inline(passage)}" for passage in passages),
        "",
        "# This brings the rules above, and these. Why: they suit any character.",
        f"#   Mechanical: {', '.join(mechanical)}",
        f"#   With a judge: {', '.join(rule.id for rule in rulebook.judged)}",
        "default_rules: true",
        "rules: []  # Add your own here.",
    ]
    return "\n".join(lines) + "\n"


def _profile(draft: Draft, rules: dict[str, Rule]) -> Iterator[str]:
    """Takes each rule that it explains out of `rules`."""
    yield f"aliases: {inline(list(draft.aliases))}  # Other names that the character may give as its own."
    values = draft.profile.model_dump(mode="json")
    for key, rule_id, example in _KEYS:
        if key in draft.reasons:
            yield _why(rules.pop(rule_id, None), draft.reasons[key])
            yield f"{key}: {inline(values[key])}"
        else:
            yield f"# {key}: {example}  # Not clearly stated. Fill it in for the rule {rule_id}."


def _why(rule: Rule | None, reason: str) -> str:
    reason = reason[:_LONGEST_REASON] + "..." * (len(reason) > _LONGEST_REASON)
    return _comment(f"Rule {rule.id} ({rule.severity}). Why: {reason}" if rule else f"No rule. Why: {reason}")


def _comment(text: str) -> str:
    """A line break in a card's text must not end the comment."""
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)
