"""The roles that traffic has used: their latest prompts, their edits, their metrics and their ids in the store."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import FIFOCache, LRUCache

from monitors.conversation.layout import Layout
from monitors.coverage import summary
from monitors.drafting.draft import Draft, persona_in
from monitors.drafting.ids import read_id
from monitors.drafting.names import is_short_for
from monitors.judge.case import FROM_PROMPT
from monitors.rulebook import Rulebook
from proxy.catalogue.catalogue import Catalogue
from proxy.pipeline.counting import declare
from proxy.pipeline.queries import ComesFrom, RoleNames
from proxy.relay.log import FaultLog
from proxy.store.briefings import Briefing, has_chats, latest_briefing, stored_chats
from proxy.store.database import Store
from proxy.store.edits import last_row, latest_revisions
from proxy.store.errors import StoreUnavailable
from proxy.store.identities import claim_identities, load_identities
from rolepacks.edits import Edit
from rolepacks.schema import Role
from rolepacks.text import one_line

log = logging.getLogger(__name__)

RULEBOOKS_REMEMBERED = 1024
PAIRS_DECLARED = 200  # Of a role and a model. Each starts some 80 series, which every scrape must render.
_MOST_LOGGED = 1000
UNKNOWN_SECONDS = 3600  # For how long after its last request the pages warn of an unknown role.
_MOST_UNKNOWN = 20
_PROMPT_CHARACTERS_KEPT = 1_000_000
_PROMPT_OVERHEAD = 200
_CHATS_REMEMBERED = _PROMPT_CHARACTERS_KEPT // _PROMPT_OVERHEAD


class _Prompt(NamedTuple):
    text: str
    speaker: str | None


@dataclass(frozen=True, slots=True)
class Unedited:
    rulebook: Rulebook
    comes_from: ComesFrom
    prompt: str = ""  # The latest, if it is known.
    speaker: str | None = None


class SeenRoles:
    def __init__(self, catalogue: Catalogue, store: Store, *, log_quotes: bool) -> None:
        self.logs_coverage = False
        self._catalogue = catalogue
        self._store = store
        self._log_quotes = log_quotes
        self._latest: LRUCache[str, Rulebook] = LRUCache(RULEBOOKS_REMEMBERED)  # By role id.
        self._prompts: LRUCache[str, _Prompt] = LRUCache(
            _PROMPT_CHARACTERS_KEPT, lambda each: len(each.text) + _PROMPT_OVERHEAD
        )
        self._chats: LRUCache[str, str] = LRUCache(_CHATS_REMEMBERED)  # That which each latest prompt came with.
        self._unknown: FIFOCache[str, float] = FIFOCache(_MOST_UNKNOWN)
        self._edits_row = 0
        self._faults = FaultLog()
        self._declared: set[tuple[str, ...]] = set()
        self._logged: set[str] = set()
        self._has_identities = False

    def find(self, role_id: str) -> Rulebook | None:
        """The role as its next reply would be checked, if the prompt stays as it last was."""
        unedited = self.unedited(role_id)
        return self._catalogue.edits.applied(unedited.rulebook) if unedited else None

    def unedited(self, role_id: str) -> Unedited | None:
        catalogue = self._catalogue
        if (loaded := catalogue.loaded.get(role_id)) and loaded.quotes is None:
            return Unedited(loaded, "pack")
        self._forget_erased([role_id])
        seen = self._prompts.get(role_id)
        briefing = None if seen else self._store.read(lambda connection: latest_briefing(connection, role_id))
        edit = catalogue.edits.latest(role_id).edit
        if briefing and not (catalogue.is_known(role_id) or _is_drafted(briefing.role)):
            return None  # Its pack is no longer loaded.
        seen = seen or (self._stored_prompt(briefing, edit) if briefing else None)
        if seen or loaded:
            text, speaker = seen or ("", None)
            return Unedited(catalogue.unedited(role_id, text, speaker), "card" if loaded else "prompt", text, speaker)
        if briefing and role_id not in catalogue.edits.revisions:  # Its persona came in a user's message.
            return Unedited(catalogue.observed(Rulebook(briefing.role, quotes={})), "prompt")
        exists = edit.character or role_id in self._latest or self._store.read(lambda each: has_chats(each, role_id))
        return unseen(role_id, edit) if exists else None

    def known(self) -> dict[str, RoleNames]:
        with suppress(StoreUnavailable):
            self._forget_erased([role_id for role_id, each in self._latest.items() if quotes_its_prompt(each.role)])
        edited = {role_id: _names_in(each.edit) for role_id, each in self._catalogue.edits.revisions.items()}
        at_hand = (*self._latest.values(), *self._catalogue.rulebooks.values())
        return edited | {rulebook.role.id: RoleNames.of(rulebook.role) for rulebook in at_hand}

    def versions(self) -> dict[str, dict[str, str]]:
        """Of the rules of the loaded and the edited roles, so that a rate is never that of a rule before its edit."""
        edited = (each for role_id, each in self._latest.items() if role_id in self._catalogue.edits.revisions)
        return {each.role.id: each.versions for each in (*edited, *self._catalogue.rulebooks.values())}

    def unknown(self) -> list[str]:
        """The ids that requests have lately named, and that no role has. The latest first."""
        since = self._store.clock() - UNKNOWN_SECONDS
        recent = [role_id for role_id, at in self._unknown.items() if at > since]
        return [role_id for role_id in reversed(recent) if not self._catalogue.is_known(role_id)]

    def add(self, rulebook: Rulebook, model: str, layout: Layout) -> None:
        self._latest[rulebook.role.id] = rulebook
        if rulebook.quotes is not None:
            self._note_drafted(rulebook.role.id, layout)
        self._log_coverage(rulebook)
        if len(self._declared) < PAIRS_DECLARED:
            pair = rulebook.role.id, model, *rulebook.versions.values()
            if pair not in self._declared:
                self._declared.add(pair)
                self._store.publish(declare(rulebook, model))

    def note_chat(self, rulebook: Rulebook, conversation_id: str) -> None:
        if rulebook.quotes is not None:
            self._chats[rulebook.role.id] = conversation_id

    def sync_identities(self) -> None:
        """While the store has a fault, those in memory serve."""
        catalogue = self._catalogue
        with suppress(StoreUnavailable):
            if not self._has_identities and not self._store.fault:
                catalogue.adopt_identities(self._store.read(load_identities))
                self._has_identities = True
            if (claims := catalogue.identities.unstored) and not self._store.fault:
                catalogue.adopt_identities(self._store.write(lambda each: claim_identities(each.connection, claims)))

    def sync_edits(self) -> None:
        """Take in what was saved since, here or on another replica. While the store has a fault, the old ones serve."""
        try:
            if (row := self._store.read(last_row)) != self._edits_row:
                self._adopt_edits(row)
        except StoreUnavailable:
            pass  # The supervisor has logged it.
        except Exception as error:
            self._faults.failure("The edits of roles could not be read.", error)

    def _adopt_edits(self, row: int) -> None:
        after = self._edits_row if row > self._edits_row else 0  # A backup may have been put in the store's place.
        new = self._store.read(lambda connection: latest_revisions(connection, after))
        self._catalogue.adopt_edits({**self._catalogue.edits.revisions, **new} if after else new)
        self._edits_row = row
        for role_id in new.keys() & self._latest.keys():
            self._latest[role_id] = self.find(role_id) or self._latest[role_id]

    def _forget_erased(self, role_ids: Iterable[str]) -> None:
        """A prompt, and the rules that quote it, go with its chat, whichever process or replica has deleted that."""
        chats = {role_id: self._chats[role_id] for role_id in role_ids if role_id in self._chats}
        stored = self._store.read(lambda connection: stored_chats(connection, chats.values())) if chats else ()
        for role_id in (role_id for role_id, chat in chats.items() if chat not in stored):
            for remembered in (self._chats, self._prompts, self._latest):
                remembered.pop(role_id, None)

    def _note_drafted(self, role_id: str, layout: Layout) -> None:
        self._prompts[role_id] = _Prompt(persona_in(layout)[: _PROMPT_CHARACTERS_KEPT // 2], layout.speaker)
        if not self._catalogue.is_known(role_id):
            self._unknown.pop(role_id, None)
            self._unknown[role_id] = self._store.clock()

    def _stored_prompt(self, briefing: Briefing, edit: Edit) -> _Prompt | None:
        """A prompt that casts somebody else was a group's, in which this role was the speaker."""
        if not briefing.prompt.strip():
            return None
        name, cast = (
            edit.character.name if edit.character else briefing.role.name,
            self._catalogue.draft(briefing.prompt),
        )
        return _Prompt(briefing.prompt, name if name and not is_short_for(name, cast.name) else None)

    def _log_coverage(self, rulebook: Rulebook) -> None:
        role_id = rulebook.role.id
        if self.logs_coverage and role_id not in self._logged and len(self._logged) < _MOST_LOGGED:
            self._logged.add(role_id)
            edited = self._catalogue.edits.latest(role_id).edit.subjects
            lines = summary(rulebook, quotes=self._log_quotes, edited=edited)
            log.info("Watching the role %s: %s.", role_id, one_line("; ".join(lines)))


def unseen(role_id: str, edit: Edit | None) -> Unedited:
    """A drafted role of which only the name is known."""
    drafted = read_id(role_id)
    name = edit.character.name if edit and edit.character else drafted.name if drafted else ""
    return Unedited(Draft(name, has_persona=True).rulebook(role_id), "unseen")


def quotes_its_prompt(role: Role) -> bool:
    return any(FROM_PROMPT in rule.tags for rule in role.rules)


def _is_drafted(role: Role) -> bool:
    """Every draft has these settings, and hardly a pack does."""
    return role.default_rules and role.allow_ooc and role.profile.accepts_nicknames and not role.match


def _names_in(edit: Edit) -> RoleNames:
    name = next(iter(edit.words("name")), edit.character.name if edit.character else "")
    return RoleNames(name, {each.rule.id: each.rule.description for each in edit.corrections if each.kind == "rule"})
