"""The cures for a false alarm: finding them, applying one, and taking it back."""

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from proxy.pipeline.edit_queries import AboutRole, ApplyCure, Cures, FindCures, UndoRevision
from proxy.processes.monitor import Monitor
from proxy.web.asking import ask, ask_about_role
from proxy.web.pages.input_errors import explained
from rolepacks.edits import MAX_REVISION, Cure
from rolepacks.errors import InputError
from rolepacks.schema import Strict


class RevisionNumber(Strict):
    revision: int = Field(ge=1, le=MAX_REVISION)


def router(monitor: Monitor) -> APIRouter:
    routes = APIRouter()

    async def save(query: AboutRole[int], request: Request) -> RevisionNumber:
        try:
            return RevisionNumber(revision=await ask_about_role(monitor, query))
        except InputError as error:
            raise HTTPException(409, explained(error, request)) from error
        except HTTPException as error:
            raise HTTPException(error.status_code, explained(error.detail, request)) from error

    @routes.get("/api/replies/{reply_id}/findings/{rule_id:path}/cures")
    async def list_cures(reply_id: str, rule_id: str) -> Cures:
        """The corrections of the role that would take this violation away, the narrowest first."""
        if (cures := await ask(monitor, FindCures(reply_id, rule_id))) is None:
            raise HTTPException(404, "No such violation. Its reply may have been deleted.")
        return cures

    @routes.post("/api/roles/{role_id}/cures")
    async def apply_cure(role_id: str, cure: Cure, request: Request) -> RevisionNumber:
        """Correct the role, from its next reply on. The answer is the revision that holds the correction."""
        return await save(ApplyCure(role_id, cure), request)

    @routes.post("/api/roles/{role_id}/undo")
    async def undo_revision(role_id: str, undone: RevisionNumber, request: Request) -> RevisionNumber:
        """Take back what one revision changed, and keep what was changed since. The answer is the new revision."""
        return await save(UndoRevision(role_id, undone.revision), request)

    return routes
