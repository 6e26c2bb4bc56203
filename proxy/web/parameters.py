"""Reads the parameters that several routes take, and refuses what would otherwise be ignored."""

import math
import re
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Annotated

from fastapi import HTTPException, Query, Request
from pydantic import BeforeValidator

from proxy.store.filters import Filters, Position

USUAL_LIMIT = 50
# Times are given out to the microsecond, and one that is passed back must mean the same reply.
_HALF_A_MICROSECOND = 5e-7
_OFFSET_AFTER_A_SPACE = re.compile(r"(:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$")  # A `+` that was not escaped.

Limit = Annotated[
    int,
    Query(ge=1, le=1000, description="How many items a page holds."),
    BeforeValidator(lambda limit: USUAL_LIMIT if limit == "" else limit),
]
Cursor = Annotated[str | None, Query(description="The `next` of the page before, with the same filters.")]
Role = Annotated[str | None, Query(description="A role's id.")]
Model = Annotated[str | None, Query(description="A model's name.")]
Rule = Annotated[str | None, Query(description="A rule's id.")]
User = Annotated[str | None, Query(description="The app's id for a person. It may not be empty.")]
Hours = Annotated[float, Query(gt=0, le=24 * 366, description="How far back to count, from the start of that hour.")]
Since = Annotated[
    str | None,
    Query(description="An ISO 8601 time or date, which is included. It is in UTC unless it has an offset."),
]
Until = Annotated[
    str | None, Query(description="An ISO 8601 time, which is not included, or a date, which is included whole.")
]


async def refuse_unknown(request: Request) -> None:
    """A FastAPI dependency. A misspelt filter must not read as "everything"."""
    known = [field.alias for field in request.scope["route"].dependant.query_params]
    for name in request.query_params:
        if name not in known:
            advice = f"Use one of: {', '.join(known)}." if known else "This route takes none."
            raise HTTPException(400, f"Unknown parameter {name!r}. {advice}")
        if len(request.query_params.getlist(name)) > 1:
            raise HTTPException(400, f"{name}: given more than once. Make one request for each value.")


def read_filters(
    role: str | None = None,
    model: str | None = None,
    rule: str | None = None,
    user: str | None = None,
    since: str | None = None,
    until: str | None = None,
    state: str | None = None,
    zone: tzinfo | None = UTC,
) -> Filters:
    """A time with no offset is in `zone`, where None is this machine's."""
    if user == "":  # A script whose variable is unset must not be given everybody's chats.
        raise HTTPException(400, "user: is empty. Give the app's id for a person, or leave the parameter out.")
    start = _read_time("since", since, zone, days_later=0) if since else -math.inf
    end = _read_time("until", until, zone, days_later=1) if until else math.inf
    return Filters(role, model, rule, state, user, start, end)


def write_cursor(position: Position | None) -> str | None:
    return f"{position[0]!r}_{position[1]}" if position else None


def read_cursor(cursor: str | None) -> Position | None:
    if not cursor:
        return None
    time, _, key = cursor.partition("_")
    try:
        position = float(time), key
    except ValueError as error:
        raise unknown_cursor() from error
    if not math.isfinite(position[0]):
        raise unknown_cursor()
    return position


def unknown_cursor() -> HTTPException:
    return HTTPException(422, "cursor: not one that we gave. Pass a page's `next` as it came.")


def _read_time(name: str, text: str, zone: tzinfo | None, days_later: int) -> float:
    """A date stands for the midnight that begins it, or `days_later`."""
    written = _OFFSET_AFTER_A_SPACE.sub(r"\1+\2", text.strip().upper())
    try:
        time = datetime.fromisoformat(written)
        seconds = (time if time.tzinfo else time.replace(tzinfo=zone)).timestamp()
    except (ValueError, OverflowError, OSError) as error:
        advice = "Write it as 2026-05-01 or 2026-05-01T21:00:00+09:00."
        raise HTTPException(400, f"{name}: {text[:40]!r} is not an ISO 8601 date or time. {advice}") from error
    return seconds + (timedelta(days_later).total_seconds() if _is_date(written) else 0) - _HALF_A_MICROSECOND


def _is_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True
