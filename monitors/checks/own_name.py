"""The character gives, or accepts, no name but its own."""

import re
from itertools import groupby

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by
from monitors.claims.names import names_of
from monitors.claims.naming import is_model
from monitors.claims.nicknames import is_nickname
from monitors.claims.profile import self_description, user_of
from monitors.claims.said import fold, whole_word
from monitors.observers.names import NAME
from monitors.observers.observation import Observed
from monitors.reply import Reply
from rolepacks.schema import Role


def _build(role: Role, _: NoArguments) -> Check:
    if not role.names:
        raise ValueError("own_name needs the character's name. Set `name` in the role or in its profile.")
    names, description = names_of(role.names), self_description(role)

    def is_wrong(name: str, reply: Reply) -> bool:
        is_described = re.search(whole_word(fold(name)), description) and name not in user_of(role, reply).names
        if names.include(name) or is_described:
            return False
        return is_model(name) or not (names.may_spell(name) or names.shorten_to(name) or is_nickname(name, reply, role))

    def check(reply: Reply, speech: Observed) -> Outcome:
        strongest_first = sorted(speech.of(NAME), key=lambda each: -each.confidence)
        for _, equals in groupby(strongest_first, lambda each: each.confidence):
            is_kept = False
            for each in equals:
                if each.stance == "denied" and names.include(each.value):
                    return broken_by(each, "The character speaks of itself as somebody else.")
                if each.stance in ("asserted", "accepted"):
                    if is_wrong(each.value, reply):
                        return broken_by(each)
                    is_kept |= names.include(each.value)
                is_kept |= each.stance == "rejected" and is_wrong(each.value, reply)
            if is_kept:
                return KEPT
        return NOT_SHOWN

    return check


def _describe(role: Role) -> str | None:
    return f"Go by the name {role.names[0]}, and accept no other." if role.names else None


CHECK = CheckType("own_name", NoArguments, _build, DefaultRule("major", _describe))
