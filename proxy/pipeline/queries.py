"""What the guard and the pages ask of the pipeline. The relay's process imports this, so it loads no checks."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from proxy.relay.capture import Capture
from rolepacks.schema import Role, Rule

if TYPE_CHECKING:
    from monitors.coverage import Fact, RuleOff
    from monitors.turns import Turn  # noqa: F401
    from proxy.store.marks import Mark  # noqa: F401

Answer = TypeVar("Answer")
ComesFrom = Literal["pack", "card", "prompt", "unseen"]
"""`unseen` is a drafted role whose prompt is neither stored nor in memory, or that has had no traffic yet."""


class Query(Generic[Answer]):
    """It is answered after every call that was submitted before it."""


class EditQuery(Query[Answer]):
    """One of those in `edit_queries`, which are loaded with the pages."""


@dataclass(frozen=True, slots=True)
class GuardDecision:
    request: bytes | None = None  # To send in place of the app's.
    hold: bool = False  # Keep the reply back until it has been checked.


class RoleNames(NamedTuple):
    name: str
    rules: dict[str, str]  # The descriptions of its own rules, by id.

    @classmethod
    def of(cls, role: Role) -> "RoleNames":
        return cls(role.name, {rule.id: rule.description for rule in role.rules})


@dataclass(frozen=True, slots=True)
class CatalogueStatus:
    names: dict[str, str]  # Of the loaded roles, by id.
    pack_errors: tuple[str, ...]
    versions: dict[str, dict[str, str]]  # Of their rules, and of those of the edited roles.
    local_model_fault: str = ""
    known: dict[str, RoleNames] = field(default_factory=dict)  # The loaded roles, and those of recent traffic.
    unknown: tuple[str, ...] = ()  # Ids that a path or a header has lately named, and that no role has.
    misfits: tuple[str, ...] = ()  # The loaded roles whose file has changed so that a correction is left out.


@dataclass(frozen=True, slots=True)
class RoleDetails:
    role: Role
    rules: dict[str, Rule]  # By id, defaults included.
    versions: dict[str, str]
    facts: "tuple[Fact, ...]"
    rules_off: "tuple[RuleOff, ...]"


class CatchUp(Query[bool]):
    """Asks nothing, and so only waits for the earlier calls."""


@dataclass(frozen=True)
class Unfinished(Query[object]):
    """The answer to a long query that has used up its slice of time. Ask this in turn, to have it go on."""

    key: str


class GetCatalogueStatus(Query[CatalogueStatus]):
    pass


@dataclass(frozen=True)
class GetRoleDetails(Query[RoleDetails | None]):
    role_id: str


@dataclass(frozen=True)
class TryReply(Query["Turn | None"]):
    """Nothing is stored or counted, and no judge is called."""

    role_id: str
    user: str
    reply: str
    user_name: str = ""


@dataclass(frozen=True)
class CheckChat(Query[str]):
    """A line of `proxy check`'s input gives a line of its output. Nothing is stored or counted."""

    line: str


@dataclass(frozen=True)
class MarkFinding(Query["Mark | None"]):
    reply_id: str
    rule_id: str
    right: bool | None  # None removes the mark.


@dataclass(frozen=True)
class GuardRequest(Query[GuardDecision]):
    capture: Capture  # It has only its request so far.


@dataclass(frozen=True)
class ShouldRetry(Query[bool | None]):
    """Whether every reply of a call has a major mechanical violation. None if it holds no reply."""

    capture: Capture
