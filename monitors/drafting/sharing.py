"""Parts what an app's prompt says to every user from what it says to one alone, such as a memory."""

import re
from collections.abc import Sequence

from monitors.drafting.cards import passages_of
from monitors.judge.case import FROM_PROMPT
from monitors.languages.rule_names import NAMES
from monitors.prompts.outline import MAX_PROMPT_READ, SENTENCE_END
from rolepacks.schema import Role

_MAY_BE_PERSONAL = ("aliases", "user_address")


def may_come_from_a_prompt(rule_id: str) -> bool:
    """Whether it is one of our rules, or has the kind of id that a rule gets from a judge's reading."""
    return rule_id in NAMES or bool(re.fullmatch("[a-z_]+_[0-9a-f]{6}", rule_id))


def personal_rules(role: Role, others: Sequence[Role]) -> set[str]:
    """`others` are the same role as other users' prompts give it. Without any, nothing is known to be personal."""
    elsewhere = {rule.description for other in others for rule in other.rules}
    return {rule.id for rule in role.rules if others and FROM_PROMPT in rule.tags and rule.description not in elsewhere}


def shared_part(role: Role, others: Sequence[Role]) -> Role:
    if not others:
        return role
    personal, profiles = personal_rules(role, others), [other.profile for other in others]
    facts: dict[str, object] = {
        key: tuple(word for word in getattr(role.profile, key) if any(word in getattr(each, key) for each in profiles))
        for key in _MAY_BE_PERSONAL
    }
    if all(each.relationship != role.profile.relationship for each in profiles):
        facts["relationship"] = None
    rules = tuple(rule for rule in role.rules if rule.id not in personal)
    return role.model_copy(update={"profile": role.profile.model_copy(update=facts), "rules": rules})


def shared_passages(prompt: str, others: Sequence[str]) -> tuple[str, ...]:
    """Those by which to know the prompt again, whoever its user is."""
    sentences = re.split(SENTENCE_END, prompt[:MAX_PROMPT_READ])
    shared = "\n".join(each for each in sentences if any(each in other for other in others))
    return passages_of([shared if others else prompt])
