"""The character calls the user what its profile says."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by
from monitors.claims.address import is_form, is_ruled_out
from monitors.claims.profile import readable, user_of
from monitors.observers.address import ADDRESS
from monitors.observers.observation import Observed
from monitors.reply import Reply
from rolepacks.schema import Role


def _build(role: Role, _: NoArguments) -> Check:
    if not role.profile.user_address:
        raise ValueError("user_address needs to know what the user is called. Set `user_address` in the profile.")

    def check(reply: Reply, speech: Observed) -> Outcome:
        user = user_of(role, reply)
        used = [each for each in speech.of(ADDRESS) if each.stance == "asserted"]
        if wrong := next((each for each in used if is_ruled_out(each.value, user, role.profile)), None):
            return broken_by(wrong)
        return KEPT if any(is_form(each.value, user) for each in used) else NOT_SHOWN

    return check


def _describe(role: Role) -> str | None:
    forms = " or ".join(map(readable, role.profile.user_address))
    return f"Call the user {forms}, and nothing else." if forms else None


CHECK = CheckType("user_address", NoArguments, _build, DefaultRule("minor", _describe))
