"""Selects the rows of many keys."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ARRAY, Column, Connection, any_, bindparam, func, select


class Lookup:
    """The keys go as one value. A plain `IN` is another statement for each count, and drivers keep every one."""

    def __init__(self, key: Column[Any], *others: Column[Any]) -> None:
        listed = func.json_each(bindparam("keys")).table_valued("value")
        self._on_sqlite = select(key, *others).where(key.in_(select(listed.c.value)))
        self._on_postgresql = select(key, *others).where(key == any_(bindparam("keys", type_=ARRAY(key.type))))
        self._locking = self._on_postgresql.order_by(key).with_for_update(key_share=True)

    def run(self, connection: Connection, keys: list[int] | list[str], *, lock: bool = False) -> Sequence[Any]:
        if connection.dialect.name == "sqlite":
            return connection.execute(self._on_sqlite, {"keys": json.dumps(keys)}).all()
        return connection.execute(self._locking if lock else self._on_postgresql, {"keys": keys}).all()
