"""How often people agreed with the findings that they marked."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from monitors.calibration.shares import Share, share
from proxy.settings import Settings
from proxy.store import marks
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.migrations.upgrade import upgrade
from rolepacks.errors import InputError
from rolepacks.schema import Method


@dataclass(frozen=True, slots=True)
class Marked:
    """The shares marked right. People mostly look at violations, so the whole can hide how the rest fare."""

    findings: Share
    violations: Share
    others: Share
    rules: dict[str, Share]


def agreement_with_marks(settings: Settings) -> dict[Method, Marked]:
    url = database_url(settings)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise InputError(f"{url.database}: no store here. Pass the --data-dir that `proxy serve` used, or a FILE.")
    store = Store(url)
    try:
        upgrade(store)
        every = store.read(marks.every)
    finally:
        store.engine.dispose()
    return {method: _shares([mark for mark in every if mark.method == method]) for method in get_args(Method)}


def _shares(given: list[marks.Mark]) -> Marked:
    rule_ids = sorted({mark.rule_id for mark in given})
    return Marked(
        share(mark.right for mark in given),
        share(mark.right for mark in given if mark.verdict == "fail"),
        share(mark.right for mark in given if mark.verdict != "fail"),
        {rule_id: share(mark.right for mark in given if mark.rule_id == rule_id) for rule_id in rule_ids},
    )
