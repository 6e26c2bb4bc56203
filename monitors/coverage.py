"""Says what a role is watched for: each fact and where it came from, and each rule that is off for want of one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # The relay's process shows these values, and has no use for the checks.
    from monitors.rulebook import Rulebook

Source = Literal["pack", "prompt", "local_model", "chat", "default"]
Reason = Literal["not_stated", "not_listed", "disabled", "no_persona", "narrator"]

LONGEST_QUOTE = 100
# A fact, and the rule that needs it.
NEEDED_BY = {
    "name": "own_name",
    "first_person": "allowed_first_person",
    "user_address": "user_address",
    "relationship": "relationship",
}
_PROFILE_FACTS = ("aliases", "kind", "first_person", "user_address", "relationship", "catchphrases")
_REASONS: dict[Reason, str] = {
    "not_stated": "no {fact} is stated",
    "not_listed": "it is not among the role's rules",
    "disabled": "it is in disabled_rules",
    "no_persona": "the prompt describes no character",
    "narrator": "the prompt describes a narrator or a cast",
}
_SOURCES: dict[Source, str] = {
    "pack": "from the pack",
    "prompt": "from the prompt",
    "local_model": "from the prompt, by the local model",
    "chat": "from each chat",
    "default": "assumed",
}


class ModelQuote(str):
    """The words of a prompt in which the local model, and no pattern, found a fact."""


@dataclass(frozen=True, slots=True)
class Fact:
    key: str  # Of the role or its profile, or the id of a rule that the prompt orders.
    value: str
    source: Source
    quote: str = ""


@dataclass(frozen=True, slots=True)
class RuleOff:
    rule_id: str
    reason: Reason
    fact: str = ""


def facts(rulebook: "Rulebook") -> Iterator[Fact]:
    role, quotes = rulebook.role, rulebook.quotes
    source: Source = "pack" if quotes is None else "prompt"

    def fact(key: str, value: str) -> Fact:
        quote = (quotes or {}).get(key, "")
        found_by = "local_model" if isinstance(quote, ModelQuote) else source
        return Fact(key, value, found_by, quote[:LONGEST_QUOTE] + "…" * (len(quote) > LONGEST_QUOTE))

    profile = role.profile.model_dump()
    if role.names:
        yield fact("name", role.names[0])
    for key in _PROFILE_FACTS:
        if value := profile.get(key):
            yield fact(key, ", ".join(value) if isinstance(value, tuple) else str(value))
    if (is_ai := role.profile.is_ai) is not None:
        is_stated = is_ai or quotes is None or "is_ai" in quotes
        yield fact("is_ai", str(is_ai).lower()) if is_stated else Fact("is_ai", "false", "default")
    if role.profile.discloses_ai:
        yield fact("discloses_ai", "true")
    yield Fact("language", "any", "chat") if role.language == "und" else fact("language", role.language)
    yield from (fact(rule.id, rule.description) for rule in role.rules if quotes is not None)


def rules_off(rulebook: "Rulebook") -> Iterator[RuleOff]:
    role, quotes = rulebook.role, rulebook.quotes
    checked = {rule.check.type for rule in rulebook.rules if rule.check}
    stated = {each.key for each in facts(rulebook)}
    drafted: Reason = "narrator" if "own_name" in role.disabled_rules else "no_persona"
    yield from (RuleOff(rule_id, "disabled" if quotes is None else drafted) for rule_id in role.disabled_rules)
    for key, rule_id in NEEDED_BY.items():
        if rule_id not in checked and rule_id not in role.disabled_rules:
            yield RuleOff(rule_id, "not_listed" if key in stated else "not_stated", key)


def summary(rulebook: "Rulebook", *, quotes: bool) -> list[str]:
    """In English, for a log or a terminal: a line for each fact, then one for each rule that is off."""
    lines = []
    for each in facts(rulebook):
        quote = f": “{each.quote}”" if quotes and each.quote else ""
        lines.append(f"{each.key} = {each.value} ({_SOURCES[each.source]}{quote})")
    for off in rules_off(rulebook):
        lines.append(f"{off.rule_id} is off: {_REASONS[off.reason].format(fact=off.fact.replace('_', ' '))}")
    return lines
