"""What the pages ask of the pipeline to show and edit a role. An answer may be an `InputError`, which is raised."""

from dataclasses import dataclass

from monitors.coverage import Origin
from monitors.findings import Finding
from monitors.languages.rule_names import NAMES
from proxy.pipeline.queries import Answer, ComesFrom, EditQuery, RoleDetails
from rolepacks.cards import Card
from rolepacks.edits import Correction, Cure, Edit, Value
from rolepacks.schema import Rule

NO_SUCH_REVISION = "The role has no such revision."


@dataclass(frozen=True, slots=True)
class RuleRow:
    rule: Rule
    on: bool
    origin: Origin  # `default` if every role with such facts has the rule, and `edit` if it was added in the pages.
    changed: bool  # In the pages.
    personal: bool  # It quotes words that only one user's prompt has, which an edit must not store.

    @property
    def has_name(self) -> bool:
        """Any other rule is called by its description."""
        return self.rule.id in NAMES


@dataclass(frozen=True, slots=True)
class RoleView:
    details: RoleDetails
    comes_from: ComesFrom
    revision: int  # The latest that is saved.
    edit: Edit  # That which `details` show.
    values: dict[str, Value]  # The facts that can be edited.
    rows: tuple[RuleRow, ...]
    misfit: str  # Why a part of the saved edit is left out, if one is.


@dataclass(frozen=True, slots=True)
class Rechecked:
    """A stored reply's violations under the saved role, and under an edit of it."""

    conversation_id: str
    turn: int
    text: str
    before: tuple[Finding, ...]
    after: tuple[Finding, ...]
    dismissed: frozenset[str]  # The rules whose findings were marked wrong.

    @property
    def gone(self) -> list[Finding]:
        return _only_in(self.before, self.after)

    @property
    def new(self) -> list[Finding]:
        return _only_in(self.after, self.before)


def _only_in(findings: tuple[Finding, ...], others: tuple[Finding, ...]) -> list[Finding]:
    known = {(each.rule_id, each.severity, each.span) for each in others}
    return [each for each in findings if (each.rule_id, each.severity, each.span) not in known]


@dataclass(frozen=True, slots=True)
class Cures:
    role_id: str
    items: list[Cure]


@dataclass(frozen=True)
class AboutRole(EditQuery[Answer | None]):
    """The answer is None if there is no such role."""

    role_id: str


@dataclass(frozen=True)
class ViewRole(AboutRole[RoleView]):
    """As it is saved, or as it would be with `edit` and then what is `wanted` and what `persona` states."""

    edit: Edit | None = None
    wanted: tuple[Correction, ...] = ()
    persona: Card | str | None = None


@dataclass(frozen=True)
class Recheck(AboutRole[list[Rechecked]]):
    edit: Edit


@dataclass(frozen=True)
class SaveEdit(AboutRole[bool]):
    """False, with nothing saved, if `revision` is no longer the latest."""

    revision: int
    edit: Edit


@dataclass(frozen=True)
class ApplyCure(AboutRole[int]):
    """Gives the revision that made the change."""

    cure: Cure


@dataclass(frozen=True)
class UndoRevision(AboutRole[int]):
    revision: int


@dataclass(frozen=True)
class ExportRole(AboutRole[dict[str, object]]):
    """The role as its file would hold it."""


@dataclass(frozen=True)
class PlaceRole(EditQuery[str]):
    """The id of the role that traffic with this card or prompt would get."""

    persona: Card | str


@dataclass(frozen=True)
class FindCures(EditQuery[Cures | None]):
    reply_id: str
    rule_id: str
