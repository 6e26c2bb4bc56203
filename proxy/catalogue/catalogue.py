"""The loaded roles, and the choice among them for each request."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from cachetools import LRUCache

from monitors.drafting.draft import Draft, draft_named
from monitors.drafting.identities import Identities, Identity
from monitors.drafting.matching import Matcher
from monitors.drafting.names import character_naming, is_short_for
from monitors.drafting.tagged import completed
from monitors.observers.observation import Observer
from monitors.prompts.statements import PROMPTS_KEPT, Prompt, read_prompt
from monitors.rulebook import Rulebook
from proxy.catalogue.loading import id_for
from proxy.catalogue.sources import Folder, Source
from proxy.local_model.model import LocalModel
from rolepacks.errors import InputError
from rolepacks.files import blaming
from rolepacks.loader import BUNDLED, bundled_ids, load_pack, pack_folder, typed_path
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
        self.rulebooks: Mapping[str, Rulebook] = {}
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
        if given and (not speaker or any(is_short_for(speaker, name) for name in (given.role.name, *given.role.names))):
            return given
        unknown = named if named and not given else None
        model = self.local_model
        key = (unknown, hash(prompt), speaker, bool(model and model.fault))
        if key in self._choices:
            return self._choices[key]
        skipped = model and model.windows_skipped
        choice = self._from_prompt(unknown, prompt, speaker and one_line(speaker[:MAX_ID_LENGTH]))
        if skipped == (model and model.windows_skipped):  # Else the model goes on with this prompt next time.
            self._choices[key] = choice
        return choice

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
        role_id = as_id(unknown) if unknown else ""
        if unknown:
            self._warn(f"No loaded role is called {unknown[:MAX_ID_LENGTH]!r}; its rules are drafted from the prompt.")
        try:
            prompt = read_prompt(text)
            naming = character_naming(prompt)
            if not unknown and (role := self._matcher.match(text, prompt, naming, speaker)):
                return self.rulebooks[role.id]
            draft = _draft(prompt, speaker)
            if not speaker:  # In a group's prompt, the model could not tell whose facts are whose.
                draft = self._completed(draft, text)
            return self.observed(_drafted(draft, role_id or self.identities.role_id(draft)))
        except Exception as error:  # Whatever a prompt holds, its reply still gets the rules that need no profile.
            self._warn(f"Rules could not be drafted from a prompt ({type(error).__name__}).")
            return self.observed(_drafted(Draft(), role_id or Draft().default_id))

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
            rulebooks[self._own_id] = self.rulebooks[self._own_id]
        self.rulebooks, self.errors = rulebooks, tuple(errors)
        self.fixed = rulebooks[self._own_id] if self._own_id else None
        self._matcher = Matcher(rulebook.role for rulebook in rulebooks.values())
        self._forget_choices()

    def _sources(self) -> Iterator[Source]:
        """`--role` comes first, so that it wins over a pack's role of the same id."""
        if self._own:
            yield self._own
        for folder in self._folders:
            yield from folder.sources


@lru_cache(PROMPTS_KEPT)
def _draft(prompt: Prompt, speaker: str | None) -> Draft:
    return draft_named(prompt, character_naming(prompt), speaker)


@lru_cache(_OBSERVED_KEPT)
def _observed(rulebook: Rulebook, observers: tuple[Observer, ...]) -> Rulebook:
    return Rulebook(rulebook.role, observers=observers, quotes=rulebook.quotes)
