"""The loaded roles, and the choice among them for each request."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path

from cachetools import LRUCache

from monitors.drafting.draft import Draft, draft_named
from monitors.drafting.identities import Identities, Identity, id_apart_from
from monitors.drafting.ids import read_id
from monitors.drafting.matching import Matcher
from monitors.drafting.names import character_naming, is_short_for
from monitors.drafting.rewording import CorrectedRole, CorrectedRoles
from monitors.drafting.tagged import completed
from monitors.judge.reading import Reading
from monitors.observers.observation import Observer
from monitors.prompts.statements import PROMPTS_KEPT, Prompt, read_prompt
from monitors.rulebook import Rulebook
from proxy.catalogue.edits import Edits
from proxy.catalogue.loading import id_for
from proxy.catalogue.readings import Readings
from proxy.catalogue.sources import Folder, Source
from proxy.local_model.model import LocalModel
from rolepacks.edits import Revision
from rolepacks.errors import InputError
from rolepacks.files import blaming
from rolepacks.loader import BUNDLED, bundled_ids, load_pack, pack_folder, typed_path
from rolepacks.schema import Role
from rolepacks.text import MAX_ID_LENGTH, as_id, hint, one_line

log = logging.getLogger(__name__)

_DRAFTS_KEPT = 256
_CHOICES_KEPT = 256
_OBSERVED_KEPT = 2048
_MOST_WARNINGS = 100
_drafted = lru_cache(_DRAFTS_KEPT)(Draft.rulebook)


class Catalogue:
    def __init__(self, packs: Sequence[str], role: str | None, local_model: LocalModel | None = None) -> None:
        """Raise `InputError` if anything that was named cannot be loaded."""
        self.local_model = local_model
        self.loaded: Mapping[str, Rulebook] = {}  # As their files have them.
        self.rulebooks: Mapping[str, Rulebook] = {}  # The same, with their edits.
        self.edits = Edits({})
        self._readings = Readings()
        self.errors: tuple[str, ...] = ()
        self.fixed: Rulebook | None = None  # What `--role` names.
        self._folders = [Folder(path) for path in dict.fromkeys(pack_folder(pack) for pack in packs)]
        self._own: Source | None = None  # Where `--role` comes from, if not from a loaded pack.
        self._own_id: str | None = None
        self.revision = 0  # Changes whenever a request might get another role.
        self._choices: LRUCache[tuple[str | None, int, str | None, bool], Rulebook] = LRUCache(_CHOICES_KEPT)
        self.identities = Identities()
        self._warned: set[str] = set()
        self._refresh()
        self._gather()
        for folder in self._folders:
            if not folder.sources and not folder.error:
                raise InputError(
                    f"{folder.path}: holds no pack.yaml and no cards. Start a pack with `proxy pack init`."
                )
        if role and not self.errors:
            self._adopt(role)
        if self.errors:
            raise InputError("\n".join(self.errors))

    def choose(self, named: str | None, prompt: str, speaker: str | None = None) -> Rulebook:
        """The role that the request names, else `--role`, else the one that its prompt matches, else a draft."""
        given = self.called(named) if named else self.fixed
        unknown = named if named and not given else None
        if given and (not speaker or any(is_short_for(speaker, name) for name in self._names_of(given))):
            if given.quotes is None:
                return given
        else:
            given = None
        model = self.local_model
        key = (given.role.id if given else unknown, hash(prompt), speaker, bool(model and model.fault))
        if key in self._choices:
            return self._choices[key]
        skipped = model and model.windows_skipped
        base = self.loaded[given.role.id] if given else self._from_prompt(unknown, prompt, speaker)
        choice = self.edits.applied(self._readings.applied(base, prompt))
        if skipped == (model and model.windows_skipped):  # Else the model goes on with this prompt next time.
            self._choices[key] = choice
        return choice

    def unedited(self, role_id: str, prompt: str, speaker: str | None = None) -> Rulebook:
        """The role of this id as its file has it, or else as the prompt does."""
        base = self.loaded.get(role_id) or self.observed(_drafted(self.draft(prompt, speaker), role_id))
        return self._readings.applied(base, prompt)

    def draft(self, text: str, speaker: str | None = None) -> Draft:
        draft = _draft(read_prompt(text), _as_name(speaker))
        # In a group's prompt, the model could not tell whose facts are whose.
        return draft if speaker else self._completed(draft, text)

    def role_id_for(self, draft: Draft, text: str) -> str:
        """Of the role that a prompt gets when its request names none."""
        return self._matched(text, None) or self._id_of(draft, text)

    def scratch(self) -> "Catalogue":
        """A copy for trying things out: the ids that it gives to drafted roles are not kept."""
        twin = copy(self)
        twin.local_model, twin.identities, twin._warned = self.local_model, self.identities.scratch(), set(self._warned)
        return twin

    def adopt_reading(self, role_id: str, reading: Reading) -> None:
        if self._readings.add(role_id, reading):
            self._forget_choices()

    def adopt_edits(self, revisions: Mapping[str, Revision]) -> None:
        self.edits = Edits(revisions)
        self._apply_edits()

    def observed(self, rulebook: Rulebook) -> Rulebook:
        """With the local model among its observers, if that is on."""
        return _observed(rulebook, self.local_model.observers) if self.local_model else rulebook

    def adopt_identities(self, owners: Mapping[str, Identity]) -> None:
        """Use the stored owner of each drafted id."""
        self.identities.owners |= owners
        for role_id in owners:
            self.identities.unstored.pop(role_id, None)
        self._forget_choices()

    def reload(self) -> bool:
        """Take in edited, new and removed files. Return whether the roles or the errors changed."""
        if not self._refresh():
            return False
        rulebooks, errors = self.rulebooks, self.errors
        self._gather()
        for error in self.errors:
            if error not in errors:
                log.error("%s The last good version, if there is one, stays in use.", error)
        if rulebooks != self.rulebooks:
            log.info("Roles reloaded.")
        return (rulebooks, errors) != (self.rulebooks, self.errors)

    def _from_prompt(self, unknown: str | None, text: str, speaker: str | None) -> Rulebook:
        role_id = self._id_as_named(unknown, speaker) if unknown else ""
        try:
            if not unknown and (matched := self._matched(text, speaker)):
                return self.loaded[matched]
            draft = self.draft(text, speaker)
            role_id = role_id or self._id_of(draft, text)
            return self.loaded.get(role_id) or self.observed(_drafted(draft, role_id))
        except Exception as error:  # Whatever a prompt holds, its reply still gets the rules that need no profile.
            self._warn(f"Rules could not be drafted from a prompt ({type(error).__name__}).")
            return self.observed(_drafted(Draft(), role_id or Draft().default_id))

    def _id_as_named(self, named: str, speaker: str | None) -> str:
        """For a name that no loaded role has. Empty if that role was edited, and another member of a group speaks."""
        role_id = named if named in self.edits.revisions else as_id(named)
        if not self.is_known(role_id):
            self._warn(f"No loaded role is called {named[:MAX_ID_LENGTH]!r}; its rules are drafted from the prompt.")
        known = CorrectedRole.drafted(role_id, self.edits.latest(role_id).edit)
        is_another = speaker and known and known.names and not any(is_short_for(speaker, name) for name in known.names)
        return "" if is_another else role_id

    def is_known(self, role_id: str) -> bool:
        """False for an id that only a request's path or header gives, and that may therefore be a slip."""
        return bool(role_id in self.loaded or read_id(role_id) or self.edits.latest(role_id).edit.character)

    def _matched(self, text: str, speaker: str | None) -> str | None:
        prompt = read_prompt(text)
        role = self._matcher.match(text, prompt, character_naming(prompt), _as_name(speaker))
        return role.id if role else None

    def _id_of(self, draft: Draft, text: str) -> str:
        """A corrected role keeps its traffic when its prompt is reworded."""
        if loaded := self._corrected.find(draft, text):
            return loaded
        role_id = self.identities.role_id(draft)
        if not draft.name or role_id not in self.edits.revisions:
            role_id = self.edits.drafted.find(draft, text, role_id) or role_id
        while self.edits.drafted.excludes(role_id, draft, text):
            role_id = id_apart_from(role_id, draft)
        for other in (*self._corrected.called(draft.name), *self.edits.drafted.called(draft.name)):
            if other.id != role_id and role_id not in self.edits.revisions and role_id not in other.namesakes:
                self._warn(f"A prompt has the name of {other.id} but seems to be of another character, {role_id}.")
        return role_id

    def _names_of(self, rulebook: Rulebook) -> tuple[str, ...]:
        """A prompt may go on giving the name that an edit has corrected."""
        role, unedited = rulebook.role, self.loaded[rulebook.role.id].role
        return role.name, *role.names, unedited.name, *unedited.names

    def _completed(self, draft: Draft, text: str) -> Draft:
        try:
            return completed(draft, text, self.local_model)
        except Exception as error:  # The facts that the patterns found still hold.
            self._warn(f"The local model could not read a prompt ({type(error).__name__}).")
            return draft

    def called(self, named: str) -> Rulebook | None:
        """The loaded role with this id, else the only one with this name."""
        if named in self.rulebooks:
            return self.rulebooks[named]
        namesakes = self._matcher.called(named)
        return self.rulebooks[namesakes[0].id] if len(namesakes) == 1 else None

    def __getstate__(self) -> dict[str, object]:
        """For another process, where strings hash differently, and which has a local model of its own."""
        return vars(self) | {"_choices": LRUCache(_CHOICES_KEPT), "local_model": None}

    def _forget_choices(self) -> None:
        self._choices.clear()
        self.revision += 1

    def _warn(self, message: str) -> None:
        if message not in self._warned and len(self._warned) < _MOST_WARNINGS:
            self._warned.add(message)
            log.warning("%s", message)

    def _refresh(self) -> bool:
        refreshed = [folder.refresh() for folder in self._folders]
        return (self._own is not None and self._own.refresh()) or any(refreshed)

    def _adopt(self, role: str) -> None:
        """Find what `--role` names: a loaded role, a file, or a role of a bundled pack."""
        with blaming("--role"):
            is_file = typed_path(role).is_file()
        if is_file and role not in self.rulebooks:
            self._own = Source(typed_path(role))
        elif loaded := self.called(role):
            self._own_id = loaded.role.id
        else:
            bundled = {
                name: file for pack in bundled_ids() for name, file in load_pack(BUNDLED / pack).role_files.items()
            }
            if role not in bundled and (role in bundled_ids() or typed_path(role).is_dir()):
                raise InputError(f"--role: {role!r} is a pack or a folder, not one role. Give it to --pack.")
            if role not in bundled:
                raise InputError(f"--role: {role!r} is no file and no role. {hint(role, {*self.rulebooks, *bundled})}")
            self._own = Source(bundled[role])
        self._refresh()
        self._gather()

    def _gather(self) -> None:
        errors = [folder.error for folder in self._folders if folder.error]
        errors += (source.error for source in self._sources() if source.error)
        rulebooks: dict[str, Rulebook] = {}
        origins: dict[str, Path] = {}
        written = {each.role.id for source in self._sources() if not source.is_card for each in source.rulebooks}
        for source in self._sources():
            for rulebook in source.rulebooks:
                role = rulebook.role
                if source.is_card and role.id in written and source is not self._own:
                    continue  # The card was imported, and the role is the correction of its draft.
                if role.id in rulebooks and rulebooks[role.id].role == role:
                    continue  # Such as a card that was saved as both PNG and JSON.
                if role.id in rulebooks and source.is_card:  # Two cards may well share a name.
                    renamed = role.model_copy(update={"id": id_for(source.path.name, source.path)})
                    rulebook = Rulebook(renamed, quotes=rulebook.quotes)
                if (role_id := rulebook.role.id) not in rulebooks:
                    rulebooks[role_id], origins[role_id] = self.observed(rulebook), source.path
                elif not self._own or origins[role_id] != self._own.path:
                    errors.append(
                        f"{source.path}: duplicate role id {role_id!r}, also in {origins[role_id]}. Rename one."
                    )
        if self._own and self._own.rulebooks:
            self._own_id = self._own.rulebooks[0].role.id
        if self._own_id and self._own_id not in rulebooks:
            errors.append(f"--role: no pack has the role {self._own_id!r} any more. Put it back, or restart.")
            rulebooks[self._own_id] = self.loaded[self._own_id]
        self.loaded, self.errors = rulebooks, tuple(errors)
        self._apply_edits()

    def _apply_edits(self) -> None:
        self.rulebooks = {role_id: self.edits.applied(rulebook) for role_id, rulebook in self.loaded.items()}
        self.fixed = self.rulebooks[self._own_id] if self._own_id else None
        roles = {role_id: _also_called(each.role, self._names_of(each)) for role_id, each in self.rulebooks.items()}
        self._matcher = Matcher(roles.values())
        imported = {role_id for role_id, each in self.loaded.items() if each.quotes is None and each.role.match}
        corrected = (role for role in roles.values() if role.id in imported or role.id in self.edits.revisions)
        self._corrected = CorrectedRoles(map(CorrectedRole.loaded, corrected))
        self._forget_choices()

    def _sources(self) -> Iterator[Source]:
        """`--role` comes first, so that it wins over a pack's role of the same id."""
        if self._own:
            yield self._own
        for folder in self._folders:
            yield from folder.sources


def _as_name(speaker: str | None) -> str | None:
    return speaker and one_line(speaker[:MAX_ID_LENGTH])


def _also_called(role: Role, names: Sequence[str]) -> Role:
    more = {*names} - {"", role.name, *role.names}
    profile = role.profile.model_copy(update={"aliases": (*role.profile.aliases, *sorted(more))})
    return role.model_copy(update={"profile": profile}) if more else role


@lru_cache(PROMPTS_KEPT)
def _draft(prompt: Prompt, speaker: str | None) -> Draft:
    return draft_named(prompt, character_naming(prompt), speaker)


@lru_cache(_OBSERVED_KEPT)
def _observed(rulebook: Rulebook, observers: tuple[Observer, ...]) -> Rulebook:
    return Rulebook(rulebook.role, observers=observers, quotes=rulebook.quotes)
