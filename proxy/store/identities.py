"""Keeps a drafted role's id with its character, through restarts and among replicas."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from monitors.drafting.identities import Identity
from proxy.store.lookup import Lookup
from proxy.store.tables import role_identities
from proxy.store.upsert import Upsert

_LOAD = Lookup(*role_identities.c)
_SAVE = Upsert(role_identities)


def load_identities(connection: Connection) -> dict[str, Identity]:
    return {role_id: Identity(*parts) for role_id, *parts in connection.execute(select(role_identities))}


def claim_identities(connection: Connection, claims: Mapping[str, Identity]) -> dict[str, Identity]:
    """Return who has each id now. Another replica may have claimed it first."""
    stored = {role_id: Identity(*parts) for role_id, *parts in _LOAD.run(connection, list(claims))}
    owners = {role_id: stored.get(role_id, claim).joined_by(claim) for role_id, claim in claims.items()}
    _SAVE.run(connection, [{"role_id": role_id, **owner._asdict()} for role_id, owner in owners.items()])
    return owners
