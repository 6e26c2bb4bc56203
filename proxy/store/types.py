"""Column types that hold the same on both databases."""

import sqlalchemy
from sqlalchemy import BigInteger, Dialect, Integer, TypeDecorator

_FOR_NUL = "\ufdd0"  # Unicode sets this aside for a program's own use.


class _WithNul(TypeDecorator[str]):
    """PostgreSQL refuses NUL in text."""

    impl = sqlalchemy.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", _FOR_NUL)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace(_FOR_NUL, "\0")


Text = sqlalchemy.Text().with_variant(_WithNul(), "postgresql")
Serial = BigInteger().with_variant(Integer(), "sqlite")  # SQLite numbers only INTEGER keys, which are 64 bits there.
