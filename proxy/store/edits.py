"""The revisions of the roles that were edited in the pages. A row is never changed: an undo is one more."""

from typing import Any

from sqlalchemy import Connection, func, insert, select

from proxy.store.tables import role_edits
from rolepacks.edits import Edit, Revision

_LAST_ROW = select(func.coalesce(func.max(role_edits.c.id), 0))


def last_row(connection: Connection) -> int:
    """Grows with every save, on whichever replica. Saves run one at a time, so none is ever passed over."""
    row: int = connection.execute(_LAST_ROW).scalar_one()
    return row


def latest_revisions(connection: Connection, after_row: int) -> dict[str, Revision]:
    """Of each role that has been saved since."""
    newest = select(func.max(role_edits.c.id)).where(role_edits.c.id > after_row).group_by(role_edits.c.role_id)
    rows = connection.execute(select(role_edits).where(role_edits.c.id.in_(newest)))
    return {row.role_id: _revision(row) for row in rows}


def revisions(connection: Connection, role_id: str, limit: int, up_to: int | None = None) -> list[Revision]:
    """The newest first. The oldest of all is revision 0, which is the role as it came."""
    query = select(role_edits).filter_by(role_id=role_id).order_by(role_edits.c.revision.desc()).limit(limit)
    rows = connection.execute(query if up_to is None else query.where(role_edits.c.revision <= up_to))
    return [*map(_revision, rows), Revision(role_id)][:limit]


def step(connection: Connection, role_id: str, number: int) -> tuple[Edit, Edit] | None:
    """The edit before a revision, and with it."""
    found = revisions(connection, role_id, 2, number)
    return (found[1].edit, found[0].edit) if number > 0 and found[0].number == number else None


def add_revision(connection: Connection, revision: Revision) -> None:
    row = {"role_id": revision.role_id, "revision": revision.number, "at": revision.at}
    connection.execute(insert(role_edits), row | {"edit": revision.edit.model_dump_json()})


def _revision(row: Any) -> Revision:
    return Revision(row.role_id, row.revision, row.at, Edit.model_validate_json(row.edit))
