"""Insert or update, in one statement."""

from sqlalchemy import Executable, Table
from sqlalchemy.dialects.sqlite import insert


def upsert(table: Table, *, add: tuple[str, ...] = (), keep: tuple[str, ...] = ()) -> Executable:
    """A row that exists takes the new values, but for columns to `add` to and columns to `keep`."""
    statement = insert(table)
    changes = {
        column.name: column + statement.excluded[column.name] if column.name in add else statement.excluded[column.name]
        for column in table.c
        if not column.primary_key and column.name not in keep
    }
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
