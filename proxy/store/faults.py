"""What can be wrong with a store, and what to do about it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["full", "read_only", "damaged", "missing", "unreachable", "locked", "in_use", "unusable", "opening"]

# These name no path or host, since `/readyz` shows them to anybody.
ADVICE: dict[Kind, str] = {
    "full": "The database's disk is full, or refuses writes. Make room on it.",
    "read_only": "The database is read-only. Let Rolewatch write to it.",
    "damaged": "The database is damaged, and has been left as it is. Restore a backup, or move its files away.",
    "missing": "The database has been removed. Put it back, or restart Rolewatch to begin a new one.",
    "unreachable": "The database cannot be reached. Check its server and database_url.",
    "locked": "Another program has locked the database. Results wait until it lets go.",
    "in_use": "Another Rolewatch server is using this database. Stop it, or choose another --data-dir.",
    "unusable": "The database cannot be used. The proxy's log has the cause.",
    "opening": "The database is being checked for damage, and results wait until that is done.",
}


@dataclass(frozen=True, slots=True)
class Fault:
    kind: Kind
    cause: str  # In the database's or the system's own words.

    @property
    def advice(self) -> str:
        return ADVICE[self.kind]

    def __str__(self) -> str:
        return f"{self.cause.rstrip('.')}. {self.advice}"
