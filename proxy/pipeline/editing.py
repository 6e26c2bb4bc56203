"""Answers the queries that show and edit a role."""

from collections.abc import Callable
from functools import partial
from typing import Any

from monitors.drafting.cards import draft_from_card
from monitors.drafting.draft import Draft, draft_from
from monitors.drafting.editing import edited, fitted, revised, taken_from
from monitors.drafting.ids import read_id
from monitors.drafting.names import is_short_for
from monitors.drafting.rewording import character_of
from monitors.drafting.sharing import may_come_from_a_prompt, personal_rules, shared_part, shared_passages
from monitors.rulebook import Rulebook
from proxy.pipeline import edit_queries as queries
from proxy.pipeline.pipeline import Pipeline
from proxy.pipeline.queries import EditQuery
from proxy.pipeline.rechecking import cures_for, recheck
from proxy.pipeline.role_views import view_of
from proxy.pipeline.roles import Unedited, quotes_its_prompt, unseen
from proxy.store.activity import distinct
from proxy.store.briefings import prompts_of_other_users
from proxy.store.database import Transaction
from proxy.store.edits import add_revision, revisions, step
from proxy.store.tables import conversations
from rolepacks.cards import Card
from rolepacks.edits import Cure, Edit, Revision
from rolepacks.errors import InputError
from rolepacks.schema import Role

NOTHING_STATED = "No name or other fact was found in that text. Begin it with a sentence such as “Your name is Towa.”"
NO_SUCH_RULE = "The role no longer has that rule."
NEEDS_A_NAME = "A pack needs the character's name. Edit the role, give it a name, and then download it."
_USERS_COMPARED = 4


def answer_edit(query: EditQuery[Any], pipeline: Pipeline) -> object:
    match query:
        case queries.PlaceRole(persona):
            draft, text = _drafted(persona, pipeline)
            return pipeline.catalogue.scratch().role_id_for(draft, text)
        case queries.FindCures(reply_id, rule_id):
            return cures_for(pipeline, reply_id, rule_id)
        case queries.AboutRole() if base := _base(query, pipeline):
            return _Editor(pipeline, base).answer(query)
    return None


def _base(query: queries.AboutRole[Any], pipeline: Pipeline) -> Unedited | None:
    """A role that is being added is known only by the edit, or by the card or prompt, that comes with the query."""
    edit: Edit | None = getattr(query, "edit", None)
    is_new = read_id(query.role_id) and (getattr(query, "persona", None) or (edit and edit.character))
    return pipeline.roles.unedited(query.role_id) or (unseen(query.role_id, edit) if is_new else None)


def _drafted(persona: Card | str, pipeline: Pipeline) -> tuple[Draft, str]:
    if isinstance(persona, Card):
        text = "\n\n".join(persona.persona).replace("{{char}}", persona.name)
        return draft_from_card(persona, pipeline.catalogue.local_model), text
    draft = pipeline.catalogue.draft(persona)
    if not taken_from(draft, Edit()).corrections:
        raise InputError(NOTHING_STATED)
    return draft, persona


class _Editor:
    def __init__(self, pipeline: Pipeline, unedited: Unedited) -> None:
        self._pipeline = pipeline
        self._unedited = unedited
        self._base = unedited.rulebook
        self._saved = pipeline.catalogue.edits.latest(self._base.role.id)

    def answer(self, query: queries.AboutRole[Any]) -> object:
        match query:
            case queries.ViewRole():
                return self._view(query)
            case queries.Recheck(_, edit):
                return recheck(self._pipeline, self._unedited, edit)
            case queries.SaveEdit(_, revision, edit):
                return self._save(lambda latest, _: edit if latest.number == revision else None) is not None
            case queries.ApplyCure(_, cure):
                return self._save(partial(self._cured, cure))
            case queries.UndoRevision(_, revision):
                return self._save(partial(_undone, revision))
        return self._exported()

    def _view(self, query: queries.ViewRole) -> queries.RoleView:
        edit, misfit = fitted(self._base, self._saved.edit)
        edit = revised(self._base, query.edit or edit, query.wanted)
        if query.persona:
            draft, text = _drafted(query.persona, self._pipeline)
            edit = revised(self._base, taken_from(draft, edit), ())
            if self._unedited.comes_from == "unseen" and not edit.character:
                edit = edit.model_copy(update={"character": character_of(draft.role(self._base.role.id), text, None)})
        others = self._as_others_have_it(self._other_prompts()) if quotes_its_prompt(self._base.role) else []
        return view_of(self._unedited, edit, self._saved.number, misfit, personal_rules(self._base.role, others))

    def _other_prompts(self) -> list[str]:
        role_id = self._base.role.id
        if not self._unedited.prompt:
            return []
        return self._pipeline.store.read(lambda each: prompts_of_other_users(each, role_id, _USERS_COMPARED))

    def _as_others_have_it(self, prompts: list[str]) -> list[Role]:
        catalogue = self._pipeline.catalogue
        return [catalogue.unedited(self._base.role.id, each, self._unedited.speaker).role for each in prompts]

    def _cured(self, cure: Cure, latest: Revision, _: Transaction) -> Edit:
        edit, _misfit = fitted(self._base, latest.edit)
        current = edited(self._base, edit)
        # The false alarm may be of a rule that another user's prompt states, and the latest one does not.
        may_be_anothers = self._base.quotes is not None and may_come_from_a_prompt(cure.value)
        is_known = may_be_anothers or cure.value in (*current.versions, *current.role.disabled_rules)
        if cure.kind == "disable_rule" and not is_known:
            raise InputError(NO_SUCH_RULE)
        return latest.edit.changed([cure.correction])

    def _save(self, change: Callable[[Revision, Transaction], Edit | None]) -> int | None:
        """The latest revision is read and followed in one transaction, so no editor's work is lost to another's."""

        def write(transaction: Transaction) -> int | None:
            (latest,) = revisions(transaction.connection, self._base.role.id, 1)
            if (edit := change(latest, transaction)) is None:
                return None
            if latest.number and edit.corrections == latest.edit.corrections:
                return latest.number  # As after a double click.
            misfits = fitted(self._base, latest.edit)[0].since(latest.edit).withdrawn
            edited(self._base, revised(self._base, edit.changed(withdrawn=misfits), ()))  # Raises if it is not valid.
            edit = self._with_character(edit, latest, transaction)
            add_revision(transaction.connection, Revision(latest.role_id, latest.number + 1, transaction.now, edit))
            return latest.number + 1

        revision = self._pipeline.store.write(write)
        self._pipeline.roles.sync_edits()
        return revision

    def _with_character(self, edit: Edit, latest: Revision, transaction: Transaction) -> Edit:
        if self._unedited.comes_from in ("pack", "card"):
            return edit.model_copy(update={"character": latest.edit.character})
        role, prompt = self._base.role, self._unedited.prompt
        if prompt:  # Without what a judge read, which holds only for the prompts that state it.
            role = self._pipeline.catalogue.draft(prompt, self._unedited.speaker).role(role.id)
        character = character_of(role, prompt, latest.edit.character or edit.character)
        if latest.edit.character is None:
            names = [name for name in (character.name, *edited(self._base, edit).role.names) if name]
            with_chats = distinct(transaction.connection, conversations.c.role_id)
            others = (each for each in with_chats if each != latest.role_id)
            character = character.model_copy(update={"namesakes": tuple(filter(partial(_is_called, names), others))})
        return edit.model_copy(update={"character": character})

    def _exported(self) -> dict[str, object]:
        """A pack holds for every user, so what only the latest user's prompt says is left out."""
        prompt, others = self._unedited.prompt, self._other_prompts()
        base = Rulebook(shared_part(self._base.role, self._as_others_have_it(others)), quotes=self._base.quotes)
        role = edited(base, fitted(base, self._saved.edit)[0]).role
        if self._unedited.comes_from == "prompt" and not _casts(prompt, self._base):
            role = role.model_copy(update={"match": shared_passages(prompt, others)})
        if not role.name and not role.match:
            raise InputError(NEEDS_A_NAME)
        return role.model_dump(mode="json", exclude_defaults=True) | {"language": role.language}


def _undone(number: int, latest: Revision, transaction: Transaction) -> Edit:
    if (found := step(transaction.connection, latest.role_id, number)) is None:
        raise InputError(queries.NO_SUCH_REVISION)
    return latest.edit.without(*found)


def _is_called(names: list[str], role_id: str) -> bool:
    if (drafted := read_id(role_id)) is None:
        return False
    return any(is_short_for(drafted.name, name) for name in names) if drafted.name else not names


def _casts(prompt: str, base: Rulebook) -> bool:
    """Whether a pack's role would be matched by its name alone."""
    return bool(base.role.name) and draft_from(prompt).name == base.role.name
