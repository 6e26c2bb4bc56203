"""What the pages ask the monitor. These run in its process, where the roles are and where a slow rule harms nobody."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from monitors.coverage import Fact, RuleOff, facts, rules_off
from monitors.exchange import Message
from rolepacks.schema import Role, Rule

if TYPE_CHECKING:
    from monitors.turns import Turn
    from proxy.pipeline.pipeline import Pipeline


@dataclass(frozen=True, slots=True)
class Survey:
    names: dict[str, str]  # Of the loaded roles, by id.
    pack_errors: tuple[str, ...]
    versions: dict[str, dict[str, str]]  # Of their rules.


@dataclass(frozen=True, slots=True)
class RoleSheet:
    role: Role
    rules: dict[str, Rule]  # By id, defaults included.
    versions: dict[str, str]
    facts: tuple[Fact, ...]
    rules_off: tuple[RuleOff, ...]


def survey(pipeline: "Pipeline") -> Survey:
    catalogue = pipeline.catalogue
    books = catalogue.rulebooks.items()
    names = {role_id: book.role.name for role_id, book in books}
    return Survey(names, catalogue.errors, {role_id: book.versions for role_id, book in books})


def role_sheet(role_id: str, pipeline: "Pipeline") -> RoleSheet | None:
    rulebook = pipeline.rulebook(role_id)
    if rulebook is None:
        return None
    rules = {rule.id: rule for rule in rulebook.rules}
    return RoleSheet(rulebook.role, rules, rulebook.versions, tuple(facts(rulebook)), tuple(rules_off(rulebook)))


def try_reply(role_id: str, user: str, reply: str, pipeline: "Pipeline") -> "Turn | None":
    """Nothing is stored or counted, and no judge is called."""
    from monitors.turns import check_conversation  # The relay's process has no use for the checks.

    rulebook = pipeline.rulebook(role_id)
    if rulebook is None:
        return None
    return check_conversation(rulebook, [Message("user", user), Message("assistant", reply)])[0]
