"""Chooses an alert's language, and finds the names of its role and rules."""

from collections.abc import Iterable
from contextlib import suppress

from monitors.languages.forms import KANA
from monitors.languages.identify import language_of
from monitors.languages.phrasebook import Language, reader_language
from proxy.catalogue.catalogue import Catalogue
from proxy.exporters.alerts import Naming
from proxy.pipeline.names import Names
from proxy.pipeline.queries import RoleNames
from proxy.store.briefings import latest_briefing
from proxy.store.database import Store
from proxy.store.errors import StoreUnavailable


def is_japanese(*texts: str) -> bool:
    return any(language_of(text) == "ja" for text in texts)


def naming(catalogue: Catalogue, store: Store, role_id: str, rules: Iterable[str], *, chat_is_japanese: bool) -> Naming:
    """It may read the store, so it is called from the webhook's own thread."""
    loaded = catalogue.rulebooks.get(role_id)
    japanese = chat_is_japanese or KANA.search(role_id) or (loaded and reader_language(loaded.role.language) == "ja")
    language: Language = "ja" if japanese or _has_japanese_prompt(store, role_id) else "en"
    names = Names({role_id: RoleNames.of(loaded.role)} if loaded else {}, store, language)
    return Naming(language, names.role(role_id), [names.rule(role_id, rule) for rule in rules])


def _has_japanese_prompt(store: Store, role_id: str) -> bool:
    with suppress(StoreUnavailable):
        if briefing := store.read(lambda connection: latest_briefing(connection, role_id)):
            return reader_language(briefing.role.language) == "ja" or is_japanese(briefing.prompt)
    return False
