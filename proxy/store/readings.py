"""The judges' readings of personas, kept so that none is paid for twice."""

from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, func, select, update

from monitors.judge.reading import Reading
from proxy.store.tables import readings, variants
from proxy.store.upsert import Upsert

_QUOTES = TypeAdapter(Reading)
_SAVE = Upsert(readings)


@dataclass(frozen=True, slots=True)
class StoredReading:
    role_id: str
    version: str  # Of the prompt.
    at: float
    judge: str
    outcome: str
    retry_at: float | None = None
    quotes: Reading = ()


def save(connection: Connection, reading: StoredReading) -> None:
    _SAVE.run(connection, [asdict(reading) | {"quotes": _QUOTES.dump_json(reading.quotes).decode()}])


def latest(connection: Connection, limit: int, **wanted: str) -> list[StoredReading]:
    """The newest first. `wanted` gives columns' values."""
    rows = connection.execute(select(readings).filter_by(**wanted).order_by(readings.c.at.desc()).limit(limit))
    return list(map(_from_row, rows))


def inherit(connection: Connection, reading: StoredReading, version: str) -> bool:
    """Give a reading to `version` if its own has no replies left, as when that proved to be the same version."""
    own = {"role_id": reading.role_id, "version": reading.version}
    if connection.scalar(select(variants.c.key).filter_by(**own).where(variants.c.replies > 0).limit(1)) is not None:
        return False
    connection.execute(update(readings).filter_by(**own).values(version=version))
    return True


def count_since(connection: Connection, start: float, **wanted: str) -> int:
    query = select(func.count()).select_from(readings).filter_by(**wanted).where(readings.c.at >= start)
    return connection.scalar(query) or 0


def _from_row(row: Any) -> StoredReading:
    return StoredReading(**{**row._mapping, "quotes": _QUOTES.validate_json(row.quotes)})
