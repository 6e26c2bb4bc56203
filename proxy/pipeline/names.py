"""What the roles and rules on a page are called."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from monitors.drafting.ids import read_id
from monitors.languages.phrasebook import Language
from monitors.languages.rule_names import NAMES, rule_name
from monitors.languages.rule_texts import rule_text
from proxy.pipeline.queries import RoleNames
from proxy.store.briefings import latest_briefing
from proxy.store.database import Store
from proxy.store.errors import StoreUnavailable
from rolepacks.text import one_line

LONGEST_RULE_NAME = 48
_MOST_LOOKED_UP = 100  # A list of every role must not cost a query for each.
_UNNAMED = {"en": "Unnamed character", "ja": "名前のないキャラクター"}


class Names:
    """For one page. Roles that the monitor does not hold are looked up in the store, so use it off the event loop."""

    def __init__(self, known: Mapping[str, RoleNames], store: Store, language: Language) -> None:
        self._known = known
        self._store = store
        self._language = language
        self._stored: dict[str, RoleNames | None] = {}

    def role(self, role_id: str) -> str:
        """Never empty: a role of which nothing is known is called by its id."""
        drafted = read_id(role_id)
        is_exact = drafted and " " not in drafted.name and role_id not in self._known
        found = None if is_exact else self._find(role_id)
        name = (found and found.name) or (drafted.name or _UNNAMED[self._language] if drafted else role_id)
        return f"{name} ({drafted.mark})" if drafted and drafted.mark else name

    get = role

    def __iter__(self) -> Iterator[str]:
        return iter(self._known)

    def rule(self, role_id: str, rule_id: str) -> str:
        """A rule of ours has a name. Any other is called by the start of its description."""
        found = None if rule_id in NAMES else self._find(role_id)
        text = one_line(rule_text(found.rules.get(rule_id, ""), self._language)) if found else ""
        if len(text) > LONGEST_RULE_NAME:
            return text[: LONGEST_RULE_NAME - 1].rstrip() + "…"
        return text.rstrip("。.") or rule_name(rule_id, self._language)

    def _find(self, role_id: str) -> RoleNames | None:
        if role_id not in self._known and role_id not in self._stored and len(self._stored) < _MOST_LOOKED_UP:
            self._stored[role_id] = None
            with suppress(StoreUnavailable):
                if briefing := self._store.read(lambda connection: latest_briefing(connection, role_id)):
                    self._stored[role_id] = RoleNames.of(briefing.role)
        return self._known.get(role_id) or self._stored.get(role_id)
