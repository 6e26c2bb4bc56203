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
_INSERT_OR_LOCK = Upsert(links, keep=("conversation_ids",))
_DELETE = delete(links).where(links.c.key == bindparam("gone"))


class Links:
    def __init__(self, connection: Connection, *, concurrent: bool = False) -> None:
        self._connection = connection
        self._concurrent = concurrent
        self._stored: dict[int, Sequence[str]] = {}  # Newest first.
        self._added: dict[int, tuple[list[str], int]] = {}  # With how many conversations the key keeps.
        self._removed: dict[int, set[str]] = {}

    def load(self, keys: Iterable[int]) -> None:
        if missing := [key for key in set(keys) if key not in self._stored]:
            self._stored |= dict.fromkeys(missing, ())
            self._stored |= {key: ids.split() for key, ids in _LOAD.run(self._connection, missing)}

    def leads(self, key: int) -> Sequence[str]:
        """The conversations that a key leads to, newest first."""
        if key not in self._stored:
            self.load([key])
        leads = self._stored[key]
        if removed := self._removed.get(key):
            leads = [each for each in leads if each not in removed]
        if added := self._added.get(key):
            leads = list(dict.fromkeys((*reversed(added[0]), *leads)))[: added[1]]
        return leads

    def candidates(self, keys: Sequence[int]) -> list[str]:
        """The few conversations that the keys point to most. A key that leads to many counts for less."""
        self.load(keys)
        votes: defaultdict[str, float] = defaultdict(float)
        for leads in filter(None, map(self.leads, dict.fromkeys(keys))):
            vote = 1 / len(leads) ** 2
            for each in leads:
                votes[each] += vote
        best = sorted(votes, key=votes.__getitem__, reverse=True)[:CONVERSATIONS_PER_KEY]
        return [each for each in best if votes[each] >= votes[best[0]] / 4]  # The rest share a word or two by chance.

    def add(self, keys: Iterable[int], conversation_id: str, most: int = CONVERSATIONS_PER_KEY) -> None:
        for key in keys:
            self._added.setdefault(key, ([], most))[0].append(conversation_id)

    def remove(self, key: int, conversation_id: str) -> None:
        if conversation_id in self.leads(key):
            self._removed.setdefault(key, set()).add(conversation_id)
            if added := self._added.get(key):
                added[0][:] = [each for each in added[0] if each != conversation_id]

    def save(self, now: float) -> None:
        changed = sorted({*self._added, *self._removed})
        if self._concurrent:  # Another replica may have changed the rows since they were read.
            self._stored = dict.fromkeys(changed, ())
            _INSERT_OR_LOCK.run(self._connection, self._rows(changed, now))
            self._stored = {}
        self.load(changed)
        if self._concurrent:
            changed = [key for key in changed if not self.leads(key) or self.leads(key) != self._stored[key]]
        rows = self._rows(changed, now)
        _SAVE.run(self._connection, [row for row in rows if row["conversation_ids"]])
        if emptied := [{"gone": row["key"]} for row in rows if not row["conversation_ids"]]:
            self._connection.execute(_DELETE, emptied)
        self._stored, self._added, self._removed = {}, {}, {}

    def _rows(self, keys: Iterable[int], now: float) -> list[dict[str, object]]:
        return [{"key": key, "conversation_ids": " ".join(self.leads(key)), "at": now} for key in keys]
