"""The edits that are in force."""

import logging
from collections.abc import Mapping
from functools import lru_cache

from monitors.drafting.editing import edited, fitted
from monitors.drafting.rewording import CorrectedRole, CorrectedRoles
from monitors.rulebook import Rulebook
from rolepacks.edits import Revision
from rolepacks.text import one_line

log = logging.getLogger(__name__)

_EDITED_KEPT = 2048


class Edits:
    def __init__(self, revisions: Mapping[str, Revision]) -> None:
        self.revisions = revisions  # The latest of each edited role.
        drafted = (CorrectedRole.drafted(role_id, each.edit) for role_id, each in revisions.items())
        self.drafted = CorrectedRoles(filter(None, drafted))

    def latest(self, role_id: str) -> Revision:
        return self.revisions.get(role_id) or Revision(role_id)

    def applied(self, base: Rulebook) -> Rulebook:
        revision = self.revisions.get(base.role.id)
        return _applied(base, revision)[0] if revision else base

    def misfit(self, base: Rulebook) -> str:
        """Why a part of the role's edit is left out, if one is."""
        revision = self.revisions.get(base.role.id)
        return _applied(base, revision)[1] if revision else ""


@lru_cache(_EDITED_KEPT)
def _applied(base: Rulebook, revision: Revision) -> tuple[Rulebook, str]:
    edit, misfit = fitted(base, revision.edit)
    if misfit:
        log.warning("A correction no longer fits its role, and is left out. %s", one_line(misfit))
    return edited(base, edit), misfit
