"""What a list is narrowed to, and where its next page starts."""

import math
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, select

from monitors.conversation.fingerprints import digest
from proxy.store.tables import conversation_users

ANY_RULE = ""  # In a table that is keyed by rule, the rows for a list that asks for no rule.

Position = tuple[float, str]
"""The time and id of a list's last item."""

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: list[Item]
    next: Position | None


@dataclass(frozen=True, slots=True)
class Filters:
    """None means any."""

    role: str | None = None
    model: str | None = None
    rule: str | None = None
    state: str | None = None
    user: str | None = None
    since: float = -math.inf
    until: float = math.inf  # Not included.

    def during(self, time: ColumnElement[float]) -> list[ColumnElement[bool]]:
        bounds = ((self.since, time >= self.since), (self.until, time < self.until))
        return [condition for bound, condition in bounds if math.isfinite(bound)]


def equal(*pairs: tuple[ColumnElement[Any], str | None]) -> list[ColumnElement[bool]]:
    """A condition for each column whose value is given."""
    return [column == value for column, value in pairs if value]


def with_user(conversation_id: ColumnElement[str], user: str) -> ColumnElement[bool]:
    return conversation_id.in_(select(conversation_users.c.conversation_id).filter_by(user_hash=digest(user)))
