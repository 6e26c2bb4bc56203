"""A list's filters as a form sends them, with days in the reader's time zone."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from fastapi import Request
from sqlalchemy import Connection

from proxy.store import activity, conversations
from proxy.store.filters import Filters, Page
from proxy.web.parameters import read_filters, write_cursor

NO_FILTER = ("", "All", "$__all", ".*")  # What a form and Grafana send for "any".
OFFSET_COOKIE = "rolewatch_utc_offset"  # In minutes. pages.js sets it.

_TYPED = ("user", "q")  # Any word may be meant here, `All` too.
_STORED = ("role", "model", "rule", "user", "since", "until", "state")


@dataclass(frozen=True, slots=True)
class Form:
    given: dict[str, str]  # The fields that are set, as they are written in links.
    filters: Filters
    today: str
    yesterday: str

    @property
    def exact_period(self) -> dict[str, str]:
        """For a link to the API, which reads a date in UTC."""
        bounds = {"since": self.filters.since, "until": self.filters.until}
        return {
            name: datetime.fromtimestamp(round(at, 3), UTC).isoformat()
            for name, at in bounds.items()
            if math.isfinite(at) and 0 < at < 2**37  # A year that was mistyped may lie beyond the calendar.
        }


def read_form(request: Request, now: float, *fields: str) -> Form:
    sent = {name: request.query_params.get(name, "") for name in fields}
    given = {name: value for name, value in sent.items() if value not in (("",) if name in _TYPED else NO_FILTER)}
    zone = _zone(request.cookies.get(OFFSET_COOKIE, ""))
    today = datetime.fromtimestamp(now, zone).date()
    filters = read_filters(**{name: given.get(name) for name in _STORED}, zone=zone)
    return Form(given, filters, today.isoformat(), (today - timedelta(1)).isoformat())


def list_values(connection: Connection, form: Form, cursor: str, page: Page[Any]) -> dict[str, object]:
    """What a list with filters shows."""
    user = form.filters.user
    return {
        "form": form,
        "choices": activity.choices(connection),
        "chats_of_user": conversations.count_of_user(connection, user) if user else 0,
        "items": page.items,
        "cursor": cursor,
        "next": write_cursor(page.next),
    }


def _zone(minutes: str) -> timezone | None:
    """None, which is this machine's zone, until the browser has told us its own."""
    try:
        return timezone(timedelta(minutes=int(minutes)))
    except (ValueError, OverflowError):
        return None
