"""The roles that traffic has used: their metrics, their first line in the log, and their ids in the store."""

import logging
from contextlib import suppress

from cachetools import LRUCache

from monitors.coverage import summary
from monitors.rulebook import Rulebook
from proxy.catalogue.catalogue import Catalogue
from proxy.pipeline.counting import declare
from proxy.store.database import Store
from proxy.store.errors import StoreUnavailable
from proxy.store.identities import claim_identities, load_identities
from rolepacks.schema import Role
from rolepacks.text import one_line

log = logging.getLogger(__name__)

RULEBOOKS_REMEMBERED = 1024
PAIRS_DECLARED = 200  # Of a role and a model. Each starts some 80 series, which every scrape must render.
_MOST_LOGGED = 1000


class SeenRoles:
    def __init__(self, catalogue: Catalogue, store: Store, *, log_quotes: bool) -> None:
        self.logs_coverage = False
        self._catalogue = catalogue
        self._store = store
        self._log_quotes = log_quotes
        self._latest: LRUCache[str, Rulebook] = LRUCache(RULEBOOKS_REMEMBERED)  # By role id.
        self._declared: set[tuple[str, ...]] = set()
        self._logged: set[str] = set()
        self._has_identities = False

    def find(self, role_id: str) -> Rulebook | None:
        """A loaded role, or one that was drafted from recent traffic."""
        return self._catalogue.rulebooks.get(role_id) or self._latest.get(role_id)

    def known(self) -> list[Role]:
        return [rulebook.role for rulebook in (*self._latest.values(), *self._catalogue.rulebooks.values())]

    def add(self, rulebook: Rulebook, model: str) -> None:
        self._latest[rulebook.role.id] = rulebook
        self._log_coverage(rulebook)
        if len(self._declared) < PAIRS_DECLARED:
            pair = rulebook.role.id, model, *rulebook.versions.values()
            if pair not in self._declared:
                self._declared.add(pair)
                self._store.publish(declare(rulebook, model))

    def sync_identities(self) -> None:
        """While the store has a fault, those in memory serve."""
        catalogue = self._catalogue
        with suppress(StoreUnavailable):
            if not self._has_identities and not self._store.fault:
                catalogue.adopt_identities(self._store.read(load_identities))
                self._has_identities = True
            if (claims := catalogue.identities.unstored) and not self._store.fault:
                catalogue.adopt_identities(self._store.write(lambda each: claim_identities(each.connection, claims)))

    def _log_coverage(self, rulebook: Rulebook) -> None:
        role_id = rulebook.role.id
        if self.logs_coverage and role_id not in self._logged and len(self._logged) < _MOST_LOGGED:
            self._logged.add(role_id)
            log.info(
                "Watching the role %s: %s.", role_id, one_line("; ".join(summary(rulebook, quotes=self._log_quotes)))
            )
