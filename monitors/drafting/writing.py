"""Writes a draft as a role's YAML file, with the words that state each fact beside it."""

from collections.abc import Iterator

from monitors.coverage import LONGEST_QUOTE, NEEDED_BY
from monitors.rulebook import Rulebook
from rolepacks.yaml_text import inline

# What to show for a fact that the text does not state.
_EXAMPLES = {"first_person": "[私]", "user_address": '["{{user}}さん"]', "relationship": "childhood friend"}


def role_yaml(rulebook: Rulebook, origin: str) -> str:
    role = rulebook.role
    defaults = [rule for rule in rulebook.rules if rule not in role.rules]
    lines = [
        _comment(f"Drafted from {origin}. Correct what is wrong: a wrong fact makes false violations."),
        f"id: {inline(role.id)}",
        "",
        *_why(rulebook, "name"),
        f"name: {inline(role.name)}",
        "",
        *_why(rulebook, "language"),
        f"language: {inline(role.language)}"
        + ("  # Taken from each chat. Set ja, en, zh or ru to fix it." * (role.language == "und")),
        "",
        "profile:",
        *(f"  {line}" for line in _profile(rulebook)),
        "",
        "# Passages by which requests are matched to this role. With none, the prompt must cast its name.",
        "match:",
        *(f"  - {inline(passage)}" for passage in role.match),
        "",
        "allow_ooc: true  # An out-of-character answer that the user asked for is no violation.",
        "",
        "# This brings the rules that the facts above support, and those that suit any character.",
        f"#   Mechanical: {', '.join(rule.id for rule in defaults if rule.check)}",
        f"#   With a judge: {', '.join(rule.id for rule in defaults if not rule.check)}",
        "default_rules: true",
        f"disabled_rules: {inline(list(role.disabled_rules))}",
        "",
        "rules:  # Add your own here.",
        *(f"  {line}" for line in _rules(rulebook)),
    ]
    return "\n".join(lines) + "\n"


def _profile(rulebook: Rulebook) -> Iterator[str]:
    stated: dict[str, object] = {"aliases": []}
    stated |= rulebook.role.profile.model_dump(mode="json", exclude_defaults=True)
    for key, value in stated.items():
        yield from _why(rulebook, key)
        yield f"{key}: {inline(value)}" + "  # Other names that the character may give as its own." * (key == "aliases")
    for key, example in _EXAMPLES.items():
        if key not in stated:
            yield f"# {key}: {example}  # Not clearly stated. Fill it in for the rule {NEEDED_BY[key]}."


def _rules(rulebook: Rulebook) -> Iterator[str]:
    for rule in rulebook.role.rules:
        yield from _why(rulebook, rule.id)
        for number, (key, value) in enumerate(rule.model_dump(mode="json", exclude_none=True).items()):
            if value:
                yield f"{'  ' if number else '- '}{key}: {inline(value)}"


def _why(rulebook: Rulebook, key: str) -> Iterator[str]:
    if quote := (rulebook.quotes or {}).get(key):
        quote = quote[:LONGEST_QUOTE] + "..." * (len(quote) > LONGEST_QUOTE)
        rule = next((each for each in rulebook.rules if each.id == NEEDED_BY.get(key, key)), None)
        yield _comment(f"Rule {rule.id} ({rule.severity}). Why: {quote}" if rule else f"Why: {quote}")


def _comment(text: str) -> str:
    """A line break in a card's text must not end the comment."""
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)
