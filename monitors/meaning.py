"""What a rule asks of a reply. Two variants are compared on a rule only if that has stayed the same."""

import hashlib

from rolepacks.schema import Role, Rule

_DIGITS = 4

# The facts that are part of a check's question. Others only help it to read a reply, and a drafted role's change with
# nearly every edit of its prompt.
_FACTS = {
    "allowed_first_person": {"first_person"},
    "own_name": {"name", "aliases", "accepts_nicknames"},
    "user_address": {"user_address", "user_name", "user_aliases"},
    "relationship": {"relationship"},
    "no_assistant_voice": {"is_ai", "discloses_ai"},
    "no_speaking_for_user": {"user_name", "user_aliases"},
    "no_repetition": {"catchphrases"},
}


def meaning(role: Role, rule: Rule, detectors: str) -> str:
    """The start of the rule's version. A judged rule is its words; the prompt that it is judged by is the variant's."""
    asked: list[object] = [rule.severity, role.allowed_phrases]
    if rule.check:
        kind = rule.check.type
        facts = role.profile.model_dump_json(include=_FACTS.get(kind, set()))
        asked += rule.check.model_dump_json(), facts, role.speech.model_dump_json(), role.allow_ooc, detectors
        asked += role.name if kind == "own_name" else "", role.language if kind == "language" else ""
    else:
        asked.append(rule.description)
    return hashlib.blake2b(repr(asked).encode(), digest_size=_DIGITS // 2).hexdigest()


def meaning_of(rule_version: str) -> str:
    return rule_version[:_DIGITS]
