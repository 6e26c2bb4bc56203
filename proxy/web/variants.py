"""`GET /api/roles/{id}/variants` and `/compare`."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any, Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel
from sqlalchemy import Connection

from monitors.scoring.pairs import Difference, Verdict
from monitors.variants.comparing import Basis, Change, NotCompared, major_rate
from monitors.variants.ids import variant_id
from proxy.store import shadow_comparison, variants
from proxy.store.database import Store
from proxy.store.shadow_comparison import Candidate, Measure
from proxy.store.variants import Variant
from proxy.web.styles import variant_styles
from rolepacks.schema import Method, Severity


class VariantItem(BaseModel):
    id: str
    model: str
    version: str
    shadow: bool
    replies: int
    major_rate: float | None
    low: float | None
    high: float | None
    first_at: datetime
    last_at: datetime
    worse: bool = False  # Than the variant before it, by the sequential test.


class VariantList(BaseModel):
    items: list[VariantItem]


class Result(BaseModel):
    """`b`'s rate of violations less `a`'s. With nothing to compare, the interval is all that it could be."""

    verdict: Verdict = "unclear"
    difference: float | None = None
    low: float = -1
    high: float = 1
    a_rate: float | None = None
    b_rate: float | None = None


class RuleResult(Result):
    rule_id: str
    method: Method
    severity: Severity


class RuleLeftOut(BaseModel):
    rule_id: str
    reason: NotCompared


class Compared(Result):
    basis: Basis | Literal["pairs"] | None = None
    rules: list[RuleResult] = []
    not_compared: list[RuleLeftOut] = []
    style: dict[str, object] | None = None
    shadow: dict[str, Measure] | None = None  # Seconds, tokens and cost.


def router(store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/roles/{role_id:path}/variants")
    def list_variants(role_id: str) -> VariantList:
        """A role's live variants in the order in which they began, then its shadows. An unknown role has none."""
        return VariantList(items=store.read(lambda connection: _items(connection, role_id)))

    @routes.get("/api/roles/{role_id:path}/compare")
    def compare_variants(role_id: str, a: str, b: str) -> Compared:
        """Variant `b` against variant `a`."""
        return store.read(lambda connection: _compare(connection, role_id, a, b))

    return routes


def _items(connection: Connection, role_id: str) -> list[VariantItem]:
    live = [_item(each, *major_rate(each.tally)) for each in variants.of_role(connection, role_id)]
    candidates = reversed(shadow_comparison.candidates(connection, role_id))
    return live + [_item(each, each.major_rate, each.low, each.high) for each in candidates]


def _item(variant: Variant | Candidate, rate: float | None, low: float | None, high: float | None) -> VariantItem:
    return VariantItem(
        id=_id(variant),
        model=variant.model,
        version=variant.version,
        shadow=isinstance(variant, Candidate),
        replies=variant.replies,
        major_rate=rate,
        low=low,
        high=high,
        first_at=datetime.fromtimestamp(variant.first_at, UTC),
        last_at=datetime.fromtimestamp(variant.last_at, UTC),
        worse=isinstance(variant, Variant) and variant.is_worse,
    )


def _id(variant: Variant | Candidate) -> str:
    return variant_id(variant.model, variant.version, shadow=isinstance(variant, Candidate))


def _find(connection: Connection, role_id: str, parameter: str, wanted: str) -> Variant | Candidate:
    found = variants.find(connection, role_id, wanted) or next(
        (each for each in shadow_comparison.candidates(connection, role_id) if _id(each) == wanted), None
    )
    if found is None:
        raise HTTPException(
            404, f"{parameter}: the role has no variant {wanted[:100]!r}. Take an id from its /variants."
        )
    return found


def _compare(connection: Connection, role_id: str, a_id: str, b_id: str) -> Compared:
    a, b = _find(connection, role_id, "a", a_id), _find(connection, role_id, "b", b_id)
    if isinstance(a, Variant) and isinstance(b, Variant):
        return _live(connection, a, b)
    if isinstance(a, Candidate) == isinstance(b, Candidate) or a.version != b.version:
        return Compared()  # They answered no request in common.
    real, candidate = (b, a) if isinstance(a, Candidate) else (a, b)
    found = shadow_comparison.compare(connection, role_id, candidate.model, candidate.version, real.model)

    def result(difference: Difference | None) -> dict[str, Any]:
        return _paired(difference, backwards=candidate is a) if difference else {}

    rules = [
        RuleResult(rule_id=each.rule_id, method=each.method, severity=each.severity, **result(each.result))
        for each in found.rules
    ]
    measures = {name: getattr(found, name) for name in ("seconds", "input_tokens", "output_tokens", "cost")}
    return Compared(basis="pairs", rules=rules, shadow=measures, **result(found.overall))


def _live(connection: Connection, a: Variant, b: Variant) -> Compared:
    found, styles = variants.comparison(connection, a, b), variant_styles(connection, a, b)
    return Compared(
        basis=found.basis if found.major else None,
        rules=[
            RuleResult(rule_id=each.rule_id, method=each.method, severity=each.severity, **_unpaired(each.change))
            for each in found.rules
            if each.change
        ],
        not_compared=[
            RuleLeftOut(rule_id=each.rule_id, reason=each.not_compared) for each in found.rules if each.not_compared
        ],
        style=asdict(styles.change) if styles else None,
        **_unpaired(found.major) if found.major else {},
    )


def _unpaired(change: Change) -> dict[str, Any]:
    return _result(change.verdict, *change.difference, change.a.value, change.b.value)


def _paired(difference: Difference, *, backwards: bool) -> dict[str, Any]:
    rates = (difference.real_rate, difference.candidate_rate)[:: -1 if backwards else 1]
    seen = difference.reversed() if backwards else difference
    return _result(seen.verdict, seen.difference, seen.low, seen.high, *rates)


def _result(*values: object) -> dict[str, Any]:
    return dict(zip(Result.model_fields, values, strict=True))
