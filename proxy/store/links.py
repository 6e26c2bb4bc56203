"""The index from hashes of recent turns to the conversations that hold them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, bindparam, select

from proxy.store.tables import links
from proxy.store.upsert import Upsert

# A key that everybody shares, such as that of a stock reply, costs no more than a rare one.
CONVERSATIONS_PER_KEY = 4

_LOAD = select(*links.c["key", "conversation_ids"]).where(links.c.key.in_(bindparam("keys", expanding=True)))
_SAVE = Upsert(links)


class Links:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._stored: dict[int, list[str]] = {}
        self._added: dict[int, list[str]] = {}

    def load(self, keys: Iterable[int]) -> None:
        if missing := list({key for key in keys if key not in self._stored}):
            self._stored |= {key: [] for key in missing}
            rows = self._connection.execute(_LOAD, {"keys": missing})
            self._stored |= {key: ids.split(" ") for key, ids in rows}

    def candidates(self, keys: Sequence[int]) -> list[str]:
        """The few conversations that the keys point to most. A key that leads to many says little of each."""
        self.load(keys)
        votes: defaultdict[str, float] = defaultdict(float)
        for leads in map(self._leads, dict.fromkeys(keys)):
            for each in leads:
                votes[each] += 1 / len(leads) ** 2
        best = sorted(votes, key=lambda each: -votes[each])[:CONVERSATIONS_PER_KEY]
        return [each for each in best if votes[each] >= votes[best[0]] / 4]  # The rest share a word or two by chance.

    def add(self, keys: Iterable[int], conversation_id: str) -> None:
        for key in keys:
            self._added[key] = [conversation_id, *self._added.get(key, ())]

    def save(self, now: float) -> None:
        if self._added:
            self.load(self._added)
            self._stored |= {key: self._leads(key) for key in self._added}
            rows = [{"key": key, "conversation_ids": " ".join(self._stored[key]), "at": now} for key in self._added]
            _SAVE.run(self._connection, rows)
            self._added.clear()

    def _leads(self, key: int) -> list[str]:
        return list(dict.fromkeys((*self._added.get(key, ()), *self._stored[key])))[:CONVERSATIONS_PER_KEY]
