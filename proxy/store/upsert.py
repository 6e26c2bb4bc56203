"""Insert or update, in one statement."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from sqlalchemy import Connection, Executable, Table


class Upsert:
    """A row that exists takes the new values, but for columns to `add` to and columns to `keep`."""

    def __init__(self, table: Table, *, add: tuple[str, ...] = (), keep: tuple[str, ...] = ()) -> None:
        self._table = table
        self._add = add
        self._keep = keep
        self._by_dialect: dict[str, Executable] = {}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            dialect = connection.dialect.name
            if dialect not in self._by_dialect:
                self._by_dialect[dialect] = self._statement(dialect)
            connection.execute(self._by_dialect[dialect], rows)

    def _statement(self, dialect: str) -> Executable:
        insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(self._table)
        new = insert.excluded
        changes = {
            column.name: column + new[column.name] if column.name in self._add else new[column.name]
            for column in self._table.c
            if not column.primary_key and column.name not in self._keep
        }
        statement: Executable = insert.on_conflict_do_update(index_elements=self._table.primary_key, set_=changes)
        return statement
