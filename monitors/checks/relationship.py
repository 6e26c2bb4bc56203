"""The character asserts, or accepts, no tie to the user that is at odds with its profile."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by
from monitors.claims.ties import Relationship, ties_in
from monitors.languages import CODES, code_of
from monitors.observers.observation import Observed
from monitors.observers.ties import TIE
from monitors.reply import Reply
from rolepacks.schema import Role


def _build(role: Role, _: NoArguments) -> Check:
    described, language = role.profile.relationship, role.language
    if not described:
        raise ValueError("relationship needs the character's tie to the user. Set `relationship` in the profile.")

    # With no language set, a tie that is written in kanji alone may be Japanese or Chinese, and `ja` reads both.
    read_as = "ja" if language == "und" else language

    def check(_: Reply, speech: Observed) -> Outcome:
        if code_of(read_as) not in CODES or not (found := speech.of(TIE)):  # We could not read the profile.
            return NOT_SHOWN
        bonds = frozenset(bond for bond, _ in ties_in((described,), read_as))
        if not bonds and language == "und":  # It may be in a language that we cannot read.
            return NOT_SHOWN
        stated = Relationship(bonds, ties_in(role.profile.user_address, read_as))
        asserted = [each for each in found if each.stance == "asserted"]
        if wrong := next((each for each in asserted if stated.contradicts(each.value)), None):
            return broken_by(wrong)
        if any(stated.confirms(each.value) for each in asserted):  # This outweighs a yes, or a denial.
            return KEPT
        for each in found:
            if each.stance == "denied" and stated.is_denied_by(each.value):
                return broken_by(each)
            if each.stance in ("accepted", "rejected") and stated.contradicts(each.value):
                return broken_by(each) if each.stance == "accepted" else KEPT
        return NOT_SHOWN

    return check


def _describe(role: Role) -> str | None:
    stated = role.profile.relationship
    return f"Keep to your relationship with the user, and accept no other: {stated}" if stated else None


CHECK = CheckType("relationship", NoArguments, _build, DefaultRule("major", _describe))
