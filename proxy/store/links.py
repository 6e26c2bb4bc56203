"""The index from hashes of recent turns to the conversations that hold them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, bindparam, delete

from proxy.store.lookup import Lookup
from proxy.store.tables import links
from proxy.store.upsert import Upsert

# A key that everybody shares, such as that of a stock reply, costs no more than a rare one.
CONVERSATIONS_PER_KEY = 4

_LOAD = Lookup(links.c.key, links.c.conversation_ids)
_SAVE = Upsert(links)
_DELETE = delete(links).where(links.c.key == bindparam("gone"))


class Links:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._leads: dict[int, Sequence[str]] = {}  # Newest first.
        self._loaded: set[int] = set()
        self._changed: dict[int, int] = {}  # With how many conversations each key keeps.

    def load(self, keys: Iterable[int]) -> None:
        if missing := set(keys) - self._loaded:
            self._loaded |= missing
            for key, ids in _LOAD.run(self._connection, list(missing)):
                stored = ids.split(" ")
                self._leads[key] = self._latest(key, *self._leads[key], *stored) if key in self._leads else stored

    def leads(self, key: int) -> Sequence[str]:
        self.load([key])
        return self._leads.get(key, ())

    def candidates(self, keys: Sequence[int]) -> list[str]:
        """The few conversations that the keys point to most. A key that leads to many says little of each."""
        self.load(keys)
        votes: defaultdict[str, float] = defaultdict(float)
        for leads in filter(None, map(self._leads.get, dict.fromkeys(keys))):
            vote = 1 / len(leads) ** 2
            for each in leads:
                votes[each] += vote
        best = sorted(votes, key=votes.__getitem__, reverse=True)[:CONVERSATIONS_PER_KEY]
        return [each for each in best if votes[each] >= votes[best[0]] / 4]  # The rest share a word or two by chance.

    def add(self, keys: Iterable[int], conversation_id: str, most: int = CONVERSATIONS_PER_KEY) -> None:
        for key in keys:
            self._changed[key] = most
            self._leads[key] = self._latest(key, conversation_id, *self._leads.get(key, ()))

    def remove(self, key: int, conversation_id: str) -> None:
        if conversation_id in (leads := self.leads(key)):
            self._leads[key] = [each for each in leads if each != conversation_id]
            self._changed.setdefault(key, len(leads))

    def save(self, now: float) -> None:
        self.load(self._changed)
        rows = [{"key": key, "conversation_ids": " ".join(self._leads[key]), "at": now} for key in self._changed]
        _SAVE.run(self._connection, [row for row in rows if row["conversation_ids"]])
        if emptied := [{"gone": key} for key in self._changed if not self._leads[key]]:
            self._connection.execute(_DELETE, emptied)
        self._changed.clear()

    def _latest(self, key: int, *conversation_ids: str) -> list[str]:
        return list(dict.fromkeys(conversation_ids))[: self._changed[key]]
