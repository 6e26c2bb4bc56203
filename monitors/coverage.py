"""Says what a role is watched for: each fact and where it came from, and each rule that is off for want of one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # The relay's process shows these values, and has no use for the checks.
    from monitors.rulebook import Rulebook

Source = Literal["pack", "prompt", "local_model", "judge", "chat", "default", "edit"]
Reason = Literal["not_stated", "not_listed", "disabled", "no_persona", "narrator"]

LONGEST_QUOTE = 100
# A fact, and the rule that needs it.
NEEDED_BY = {
    "name": "own_name",
    "first_person": "allowed_first_person",
    "user_address": "user_address",
    "relationship": "relationship",
}
_PROFILE_FACTS = ("aliases", "kind", "first_person", "user_address", "user_name", "relationship", "catchphrases")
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
    "judge": "from the prompt, by the judge",
    "chat": "from each chat",
    "default": "assumed",
    "edit": "corrected in the pages",
}


class ModelQuote(str):
    """The words of a prompt in which the local model, and no pattern, found a fact."""


class JudgeQuote(str):
    """The words of a prompt in which a judge found a fact or a rule."""


_FOUND_BY: dict[type, Source] = {ModelQuote: "local_model", JudgeQuote: "judge"}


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


@dataclass(frozen=True, slots=True)
class Origin:
    source: Source
    quote: str = ""


def facts(rulebook: "Rulebook", edited: Collection[str] = ()) -> Iterator[Fact]:
    """`edited` are the keys that were corrected in the pages."""
    role, quotes = rulebook.role, rulebook.quotes

    def fact(key: str, value: str) -> Fact:
        origin = origin_of(key, rulebook)
        return Fact(key, value, "edit" if key in edited else origin.source, origin.quote)

    profile = role.profile.model_dump()
    if role.names:
        yield fact("name", role.names[0])
    for key in _PROFILE_FACTS:
        if value := profile.get(key):
            yield fact(key, ", ".join(value) if isinstance(value, tuple) else str(value))
    if (is_ai := role.profile.is_ai) is not None:
        is_stated = is_ai or quotes is None or "is_ai" in quotes or "is_ai" in edited
        yield fact("is_ai", str(is_ai).lower()) if is_stated else Fact("is_ai", "false", "default")
    if role.profile.discloses_ai:
        yield fact("discloses_ai", "true")
    yield Fact("language", "any", "chat") if role.language == "und" else fact("language", role.language)
    if role.allowed_phrases:
        yield fact("allowed_phrases", " / ".join(role.allowed_phrases))


def origin_of(key: str, rulebook: "Rulebook") -> Origin:
    """Of a fact, or of a rule of the role's own."""
    if rulebook.quotes is None:
        return Origin("pack")
    quote = rulebook.quotes.get(key, "")
    source = _FOUND_BY.get(type(quote), "prompt")
    return Origin(source, quote[:LONGEST_QUOTE] + "…" * (len(quote) > LONGEST_QUOTE))


def rules_off(rulebook: "Rulebook", edited: Collection[str] = ()) -> Iterator[RuleOff]:
    """`edited` are the ids of the rules that were turned on or off in the pages."""
    role, quotes = rulebook.role, rulebook.quotes
    checked = {rule.check.type for rule in rulebook.rules if rule.check}
    checked |= {rule.check.type for rule in role.rules if rule.check}  # One that is off is listed under its own id.
    stated = {each.key for each in facts(rulebook)}
    drafted: Reason = "narrator" if "own_name" in role.disabled_rules and "own_name" not in edited else "no_persona"
    for rule_id in role.disabled_rules:
        yield RuleOff(rule_id, "disabled" if quotes is None or rule_id in edited else drafted)
    for key, rule_id in NEEDED_BY.items():
        if rule_id not in checked and rule_id not in role.disabled_rules:
            yield RuleOff(rule_id, "not_listed" if key in stated else "not_stated", key)


def summary(rulebook: "Rulebook", *, quotes: bool, edited: Collection[str] = ()) -> list[str]:
    """In English, for a log or a terminal: a line for each fact and drafted rule, then for each rule that is off."""
    origins = [(rule, origin_of(rule.id, rulebook)) for rule in rulebook.role.rules]
    ordered = [Fact(rule.id, rule.description, each.source, each.quote) for rule, each in origins if each.quote]
    lines = []
    for each in (*facts(rulebook, edited), *ordered):
        quote = f": “{each.quote}”" if quotes and each.quote else ""
        value = each.value if quotes or each.source != "judge" else "…"  # A judge's rule is the prompt's own words.
        lines.append(f"{each.key} = {value} ({_SOURCES[each.source]}{quote})")
    for off in rules_off(rulebook, edited):
        lines.append(f"{off.rule_id} is off: {_REASONS[off.reason].format(fact=off.fact.replace('_', ' '))}")
    return lines
