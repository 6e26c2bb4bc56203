"""`GET /api/findings.jsonl` and `GET /api/findings.csv`."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from monitors.findings import Verdict
from proxy.store import finding_list
from proxy.store.database import Store
from proxy.store.finding_list import PlacedFinding
from proxy.web import spreadsheet
from proxy.web.pages.responses import HEADERS
from proxy.web.parameters import Model, Role, Rule, Since, Until, User, read_filters
from proxy.web.shapes import ExportedFinding

_COLUMNS = list(ExportedFinding.model_fields)
_LINE_BREAKS = "\x85\u2028\u2029"  # Some readers also end a line at these, and JSON allows them unescaped.

Batches = Iterator[list[ExportedFinding]]


def router(store: Store) -> APIRouter:
    routes = APIRouter()
    line = ExportedFinding.model_json_schema(mode="serialization")
    _add_route(routes, store, "findings.jsonl", "application/x-ndjson", line, _json_lines)
    sheet = {"type": "string", "description": "UTF-8 with a byte order mark. Its columns are findings.jsonl's fields."}
    _add_route(routes, store, "findings.csv", "text/csv", sheet, _csv)
    return routes


def _add_route(
    routes: APIRouter,
    store: Store,
    name: str,
    media_type: str,
    schema: dict[str, Any],
    write: Callable[[Batches], Iterator[str]],
) -> None:
    answer = {"description": "A line for each finding.", "content": {media_type: {"schema": schema}}}

    @routes.get(f"/api/{name}", response_class=StreamingResponse, responses={200: answer})
    def export_findings(
        since: Since = None,
        until: Until = None,
        role: Role = None,
        model: Model = None,
        rule: Rule = None,
        user: User = None,
        verdict: Verdict | None = None,
    ) -> StreamingResponse:
        """The findings of a period, oldest first, streamed. `verdict=fail` gives only the violations."""
        batches = finding_list.batches(store, read_filters(role, model, rule, user, since, until), verdict)
        first = next(batches)  # Read before the status is sent, so that a store with a fault is a 503.
        text = write(list(map(_row, batch)) for batch in chain([first], batches))
        saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
        return StreamingResponse(text, headers=HEADERS | saved_as, media_type=media_type)


def _row(placed: PlacedFinding) -> ExportedFinding:
    finding = placed.finding
    values = {name: getattr(placed if name in PlacedFinding.__slots__ else finding, name) for name in _COLUMNS}
    return ExportedFinding.model_validate(values if finding.method == "judge" else values | {"probability": None})


def _json_lines(batches: Batches) -> Iterator[str]:
    for batch in batches:
        text = "".join(row.model_dump_json() + "\n" for row in batch)
        for character in _LINE_BREAKS:
            text = text.replace(character, f"\\u{ord(character):04x}")
        yield text


def _csv(batches: Batches) -> Iterator[str]:
    yield spreadsheet.opening(_COLUMNS)
    for batch in batches:
        yield spreadsheet.lines(row.model_dump(mode="json").values() for row in batch)
