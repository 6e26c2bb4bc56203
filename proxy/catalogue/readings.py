"""The judges' readings of personas, and what they add to a drafted role."""

from functools import lru_cache

from cachetools import LRUCache

from monitors.drafting.judged import with_reading, without_user_name
from monitors.judge.persona import Quoted
from monitors.judge.reading import Reading, best_fit
from monitors.rulebook import Rulebook

ROLES_KEPT = 2048
_READINGS_KEPT = 8  # For each role. Characters that have no name share one.
_RULEBOOKS_KEPT = 256


class Readings:
    def __init__(self) -> None:
        self._by_role: LRUCache[str, tuple[Reading, ...]] = LRUCache(ROLES_KEPT)  # The newest first.

    def add(self, role_id: str, reading: Reading) -> bool:
        """Return whether it is new."""
        known = self._by_role.get(role_id, ())
        if is_new := bool(reading) and reading not in known:
            self._by_role[role_id] = (reading, *known)[:_READINGS_KEPT]
        return is_new

    def applied(self, rulebook: Rulebook, prompt: str) -> Rulebook:
        """With the facts and rules that this prompt states. A role that somebody wrote stays as it is."""
        if rulebook.quotes is None or not (readings := self._by_role.get(rulebook.role.id)):
            return rulebook
        found = best_fit(readings, without_user_name(prompt, rulebook.role))
        return _completed(rulebook, found) if found else rulebook


@lru_cache(_RULEBOOKS_KEPT)
def _completed(rulebook: Rulebook, found: tuple[Quoted, ...]) -> Rulebook:
    role, quotes = with_reading(rulebook.role, rulebook.quotes or {}, found)
    return Rulebook(role, observers=rulebook.observers, quotes=quotes)
