"""Tells a store that cannot be used from a statement that failed."""

import errno
import sqlite3

from sqlalchemy.exc import DBAPIError, OperationalError

from proxy.store.faults import Fault, Kind

# In each table the first matching prefix counts.
_SQLITE: dict[tuple[str, ...], Kind] = {
    ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN"): "full",
    ("SQLITE_READONLY", "SQLITE_PERM"): "read_only",
    ("SQLITE_CORRUPT", "SQLITE_NOTADB"): "damaged",
    ("SQLITE_BUSY",): "locked",
    ("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_PROTOCOL"): "unusable",
}
_SQLSTATES: dict[tuple[str, ...], Kind] = {  # https://www.postgresql.org/docs/current/errcodes-appendix.html
    ("53100",): "full",
    ("25006", "42501"): "read_only",
    ("XX001", "XX002", "42P01"): "damaged",
    ("08", "25P03", "53", "57", "58"): "unreachable",
}
_ERRNOS: dict[tuple[int, ...], Kind] = {
    (errno.ENOSPC, errno.EDQUOT, errno.EFBIG): "full",
    (errno.EACCES, errno.EPERM, errno.EROFS): "read_only",
}


class StoreUnavailable(OperationalError):
    """No transaction would work now, whatever it held."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(None, None, Exception(fault.cause))
        self.fault = fault


def fault_behind(error: BaseException | None) -> Fault | None:
    """The fault that a database's error shows, however the error was wrapped. None if the statement is to blame."""
    while error is not None:
        if isinstance(error, StoreUnavailable):
            return error.fault
        if kind := _kind_of(error):
            return Fault(kind, str(error).partition("\n")[0])  # Later lines may quote a row.
        error = error.orig if isinstance(error, DBAPIError) else error.__cause__
    return None


def system_fault(error: OSError) -> Fault:
    kind: Kind = next((kind for numbers, kind in _ERRNOS.items() if error.errno in numbers), "unusable")
    return Fault(kind, error.strerror or str(error))


def _kind_of(error: BaseException) -> Kind | None:
    if isinstance(error, sqlite3.Error):
        if str(error).startswith(("no such table", "unsupported file format")):  # Both are a plain SQLITE_ERROR.
            return "damaged"
        return _by_prefix(_SQLITE, getattr(error, "sqlite_errorname", ""))
    if not hasattr(error, "sqlstate"):  # psycopg's errors have one. It is an extra, so it is not imported.
        return None
    if error.sqlstate is None:  # The server did not answer, or refused the connection.
        return "unreachable" if type(error).__name__ in ("OperationalError", "ConnectionTimeout") else None
    return _by_prefix(_SQLSTATES, error.sqlstate)


def _by_prefix(kinds: dict[tuple[str, ...], Kind], code: str) -> Kind | None:
    return next((kind for prefixes, kind in kinds.items() if code.startswith(prefixes)), None)
