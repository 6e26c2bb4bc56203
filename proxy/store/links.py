"""The index from hashes of recent turns to the conversations that hold them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from proxy.store.lookup import Lookup
from proxy.store.tables import links
from proxy.store.upsert import Upsert

# A key that everybody shares, such as that of a stock reply, costs no more than a rare one.
CONVERSATIONS_PER_KEY = 4

_LOAD = Lookup(links.c.key, links.c.conversation_ids)
_SAVE = Upsert(links)


class Links:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._leads: dict[int, Sequence[str]] = {}  # Newest first.
        self._loaded: set[int] = set()
        self._changed: set[int] = set()

    def load(self, keys: Iterable[int]) -> None:
        if missing := set(keys) - self._loaded:
            self._loaded |= missing
            for key, ids in _LOAD.run(self._connection, list(missing)):
                stored = ids.split(" ")
                self._leads[key] = _latest(*self._leads[key], *stored) if key in self._leads else stored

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

    def add(self, keys: Iterable[int], conversation_id: str) -> None:
        for key in keys:
            self._leads[key] = _latest(conversation_id, *self._leads.get(key, ()))
            self._changed.add(key)

    def save(self, now: float) -> None:
        self.load(self._changed)
        rows = [{"key": key, "conversation_ids": " ".join(self._leads[key]), "at": now} for key in self._changed]
        _SAVE.run(self._connection, rows)
        self._changed.clear()


def _latest(*conversation_ids: str) -> list[str]:
    return list(dict.fromkeys(conversation_ids))[:CONVERSATIONS_PER_KEY]
