"""Adds a role, edits one, and shows what an edit would change before it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse

from proxy.pipeline.edit_queries import NO_SUCH_REVISION, PlaceRole, Recheck, Rechecked, RoleView, SaveEdit, ViewRole
from proxy.store.edits import revisions, step
from proxy.web.asking import ask, ask_about_role, read_body, read_form
from proxy.web.pages.input_errors import explained, field_errors
from proxy.web.pages.responses import HEADERS, language_of
from proxy.web.pages.role_form import Changes, Shown, read_changes, read_persona, read_shown
from proxy.web.pages.site import Site
from proxy.web.pages.templating import link
from rolepacks.card_files import MAX_FILE_BYTES
from rolepacks.edits import MAX_REVISION, Difference, Edit, Revision
from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE
from rolepacks.personas import persona_in_file

_FORM_BYTES = 12 * MEGABYTE
FORM_TOO_LARGE = "The card or prompt is too long: the limit is a million characters."
FILE_TOO_LARGE = "The file is too large: the limit is 100 MB."
NOTHING_GIVEN = "Choose a card, or paste a prompt."


@dataclass(frozen=True, slots=True)
class Preview:
    changes: Difference
    replies: list[Rechecked]
    theirs: Difference | None = None  # What somebody else saved while this editor was open.
    changed_again: bool = False  # Saving was asked for, but the form had changed since its preview.


def router(site: Site) -> APIRouter:
    routes = APIRouter()

    @routes.get("/new-role")
    async def new_role_page(request: Request) -> Response:
        return await site.show(request, "new_role.html", await site.survey(), lambda: {"typed": {}, "error": ""})

    @routes.post("/new-role")
    async def draft_new_role(request: Request) -> Response:
        form = await read_form(request, _FORM_BYTES, FORM_TOO_LARGE)
        try:
            if not (persona := await run_in_threadpool(read_persona, form)):
                raise InputError(NOTHING_GIVEN)
            editor = _Editor(site, request, await ask(site.monitor, PlaceRole(persona)))
            return await editor.preview(await editor.view(ViewRole(editor.role_id, persona=persona)))
        except InputError as error:
            values = {"typed": form, "error": explained(error, request)}
            return await site.show(request, "new_role.html", await site.survey(), lambda: values, 422)

    @routes.post("/new-role/file")
    async def read_file(request: Request, name: Annotated[str, Query(max_length=300)] = "file") -> Response:
        """Turns an uploaded card or prompt into text for the form. Nothing is kept."""
        try:
            content = await read_body(request, MAX_FILE_BYTES, FILE_TOO_LARGE)
            persona = await run_in_threadpool(persona_in_file, content, name)
        except (InputError, HTTPException) as error:
            detail = error.detail if isinstance(error, HTTPException) else error
            return JSONResponse({"detail": explained(detail, request)}, 422, HEADERS)
        return JSONResponse({"text": persona if isinstance(persona, str) else persona.model_dump_json()}, 200, HEADERS)

    @routes.get("/roles/{role_id}/edit")
    async def editor_page(
        request: Request,
        role_id: str,
        undo: Annotated[int | None, Query(ge=1, le=MAX_REVISION)] = None,
        reset: bool = False,
        preview: bool = False,
    ) -> Response:
        try:
            editor = _Editor(site, request, role_id)
            view = await editor.view(ViewRole(role_id))
            if undo or reset:
                return await editor.preview(await editor.undone(view, undo))
            return await (editor.preview(view) if preview else editor.show(view))
        except InputError as error:
            raise HTTPException(409, explained(error, request)) from error

    @routes.post("/roles/{role_id}/edit")
    async def submit(request: Request, role_id: str) -> Response:
        form = await read_form(request, _FORM_BYTES, FORM_TOO_LARGE)
        try:
            return await _Editor(site, request, role_id).submit(form, await run_in_threadpool(read_shown, form))
        except InputError as error:
            raise HTTPException(422, explained(error, request)) from error

    return routes


@dataclass(frozen=True)
class _Editor:
    site: Site
    request: Request
    role_id: str

    async def view(self, query: ViewRole) -> RoleView:
        return await ask_about_role(self.site.monitor, query)

    async def undone(self, view: RoleView, undo: int | None) -> RoleView:
        """Without what one revision changed, or with no number, without any correction."""
        edit = Edit(character=view.edit.character)
        if undo:
            if not (found := await run_in_threadpool(self.site.store.read, lambda db: step(db, self.role_id, undo))):
                raise InputError(NO_SUCH_REVISION)
            edit = view.edit.without(*found)
        return replace(await self.view(ViewRole(self.role_id, edit)), revision=view.revision)

    async def submit(self, form: Mapping[str, str], shown: Shown) -> Response:
        try:
            changes = await run_in_threadpool(read_changes, form, shown)
            is_previewed = changes == Changes(shown.edit, (), None)
            if "save" in form and is_previewed and await self._save(shown):
                return RedirectResponse(link("roles", self.role_id, saved=1), 303)
            view, theirs = await self._on_the_latest(shown, changes)
        except InputError as error:
            return await self._refuse(shown, form, error)
        return await self.preview(view, theirs, changed_again="save" in form and not is_previewed)

    async def preview(
        self, view: RoleView, theirs: Difference | None = None, *, changed_again: bool = False
    ) -> Response:
        changes = view.edit.since((await self._revision(view.revision)).edit)
        replies = await ask_about_role(self.site.monitor, Recheck(self.role_id, view.edit)) if any(changes) else []
        return await self.show(view, Preview(changes, replies, theirs, changed_again), status=409 if theirs else 200)

    async def _save(self, shown: Shown) -> bool:
        return await ask_about_role(self.site.monitor, SaveEdit(self.role_id, shown.revision, shown.edit))

    async def _on_the_latest(self, shown: Shown, changes: Changes) -> tuple[RoleView, Difference | None]:
        """If somebody else has saved meanwhile, this editor's changes go on top of theirs, for another look."""
        view = await self.view(ViewRole(self.role_id, changes.edit, changes.wanted, changes.persona))
        if view.revision == shown.revision:
            return view, None
        start, latest = await self._revision(shown.revision), await self._revision(view.revision)
        merged = latest.edit.changed(*view.edit.since(start.edit))
        view = replace(await self.view(ViewRole(self.role_id, merged)), revision=latest.number)
        return view, latest.edit.since(start.edit)

    async def _revision(self, number: int) -> Revision:
        return (await run_in_threadpool(self.site.store.read, lambda db: revisions(db, self.role_id, 1, number)))[0]

    async def _refuse(self, shown: Shown, form: Mapping[str, str], error: InputError) -> Response:
        """The form comes back as it was typed."""
        view = await self.view(ViewRole(self.role_id, shown.edit))
        errors = field_errors(error, self.role_id, self.request)
        values = {"shown": shown, "typed": {**shown.texts, **form}, "errors": errors}
        return await self.show(view, status=422, instead=values)

    async def show(
        self,
        view: RoleView,
        preview: Preview | None = None,
        status: int = 200,
        instead: Mapping[str, object] | None = None,
    ) -> Response:
        shown = Shown.of(view, language_of(self.request))
        values = {"role_id": self.role_id, "view": view, "preview": preview, "has_judge": self.site.has_judge}
        values |= {"shown": shown, "typed": shown.texts, "errors": [], **(instead or {})}
        return await self.site.show(self.request, "role_editor.html", await self.site.survey(), lambda: values, status)
