"""`GET /api/findings.jsonl` and `GET /api/findings.csv`."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path
from fastapi.responses import StreamingResponse

from monitors.findings import Verdict
from proxy.store import finding_list
from proxy.store.database import Store
from proxy.store.finding_list import PlacedFinding
from proxy.web import spreadsheet
from proxy.web.pages.responses import HEADERS
from proxy.web.parameters import Model, Role, Rule, Since, Until, User, read_filters
from proxy.web.shapes import ExportedFinding

_MEDIA_TYPES = {"jsonl": "application/x-ndjson", "csv": "text/csv"}
_COLUMNS = list(ExportedFinding.model_fields)
_ANSWER: dict[str, Any] = {
    "description": "A line for each finding. The CSV has a byte order mark, a header, and the same fields.",
    "content": {
        _MEDIA_TYPES["jsonl"]: {"schema": ExportedFinding.model_json_schema(mode="serialization")},
        _MEDIA_TYPES["csv"]: {"schema": {"type": "string"}},
    },
}
# Some readers also end a line at these, and JSON allows them unescaped.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def router(store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/findings.{format}", response_class=StreamingResponse, responses={200: _ANSWER})
    def export_findings(
        kind: Annotated[Literal["jsonl", "csv"], Path(alias="format")],
        since: Since = None,
        until: Until = None,
        role: Role = None,
        model: Model = None,
        rule: Rule = None,
        user: User = None,
        verdict: Verdict | None = None,
    ) -> StreamingResponse:
        """The findings of a period as JSON Lines or CSV, oldest first, streamed. `verdict=fail` gives violations."""
        batches = finding_list.batches(store, read_filters(role, model, rule, user, since, until), verdict)
        first = next(batches)  # Read before the status is sent, so that a store with a fault is a 503.
        rows = (list(map(_row, batch)) for batch in chain([first], batches))
        saved_as = {"Content-Disposition": f'attachment; filename="findings.{kind}"'}
        text = _csv(rows) if kind == "csv" else _json_lines(rows)
        return StreamingResponse(text, headers=HEADERS | saved_as, media_type=_MEDIA_TYPES[kind])

    return routes


def _row(placed: PlacedFinding) -> ExportedFinding:
    finding = placed.finding
    values = {name: getattr(placed if name in PlacedFinding.__slots__ else finding, name) for name in _COLUMNS}
    return ExportedFinding.model_validate(values if finding.method == "judge" else values | {"probability": None})


def _json_lines(batches: Iterator[list[ExportedFinding]]) -> Iterator[str]:
    for batch in batches:
        text = "".join(row.model_dump_json() + "\n" for row in batch)
        for code, escaped in _LINE_BREAKS.items():
            text = text.replace(chr(code), escaped)
        yield text


def _csv(batches: Iterator[list[ExportedFinding]]) -> Iterator[str]:
    yield spreadsheet.opening(_COLUMNS)
    for batch in batches:
        yield spreadsheet.lines(row.model_dump(mode="json").values() for row in batch)
