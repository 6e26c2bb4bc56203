"""The judge queue's rows."""

from collections.abc import Collection
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, func, insert, select, update

from monitors.judge.case import Case
from monitors.judge.panel import JudgedRule
from proxy.store.tables import judge_jobs as jobs

_RULES = TypeAdapter(tuple[JudgedRule, ...])
_CASE = TypeAdapter(Case)


@dataclass(frozen=True, slots=True)
class Job:
    """All that judging a reply needs, so that it does not depend on the packs or settings of a later start."""

    id: str
    conversation_id: str
    reply_id: str
    at: float
    closes_at: float
    role_id: str
    model: str
    suspect: bool
    probability: float
    rules: tuple[JudgedRule, ...]
    case: Case | None
    failures: int = 0


_PLAIN = [name for name in Job.__dataclass_fields__ if name not in ("rules", "case")]


def add(connection: Connection, job: Job) -> None:
    row = {name: getattr(job, name) for name in _PLAIN}
    case = _CASE.dump_json(job.case).decode() if job.case else None
    connection.execute(
        insert(jobs), row | {"due_at": job.at, "rules": _RULES.dump_json(job.rules).decode(), "case_json": case}
    )


def get(connection: Connection, job_id: str) -> Job | None:
    row = connection.execute(select(jobs).where(jobs.c.id == job_id)).first()
    if row is None:
        return None
    case = _CASE.validate_json(row.case_json) if row.case_json else None
    return Job(**{name: getattr(row, name) for name in _PLAIN}, rules=_RULES.validate_json(row.rules), case=case)


def exists(connection: Connection, job_id: str) -> bool:
    return connection.scalar(select(jobs.c.id).where(jobs.c.id == job_id)) is not None


def due(connection: Connection, now: float, limit: int, busy: Collection[str], *, only_closed: bool) -> list[str]:
    when = jobs.c.closes_at if only_closed else jobs.c.due_at
    query = select(jobs.c.id).where(when <= now, jobs.c.id.not_in(busy)).order_by(jobs.c.failures, jobs.c.at)
    return list(connection.scalars(query.limit(limit)))


def postpone(connection: Connection, job_id: str, *, due_at: float, closes_at: float, failures: int) -> bool:
    """False if it has gone."""
    change = update(jobs).where(jobs.c.id == job_id).values(due_at=due_at, closes_at=closes_at, failures=failures)
    return connection.execute(change).rowcount == 1


def remove(connection: Connection, job_id: str) -> bool:
    """False if it had gone already: another worker ended it, or its conversation was deleted."""
    return connection.execute(delete(jobs).where(jobs.c.id == job_id)).rowcount == 1


def ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(jobs.c.id)))


def depth(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(jobs)).scalar_one()


def oldest(connection: Connection) -> float | None:
    at: float | None = connection.scalar(select(func.min(jobs.c.at)))
    return at
