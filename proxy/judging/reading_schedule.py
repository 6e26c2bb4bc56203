"""Decides at which reply a version of a prompt is worth a judge's reading. It is used by one thread."""

from dataclasses import dataclass

from cachetools import LRUCache

from proxy.store.totals import DAY

_SETTLED = 3  # Replies. Before so many, a new version may yet prove to be only a memory or a piece of lore.
_SETTLED_FOR_ONE_USER = 20  # It takes several users to show which part of a prompt is each one's own.
_REMEMBERED = 4096


@dataclass(slots=True)
class _Version:
    only_user: int  # 0 once several have had it, or one who is unknown.
    replies: int = 0
    due_at: float = 0


class ReadingSchedule:
    def __init__(self) -> None:
        self._versions: LRUCache[tuple[str, str], _Version] = LRUCache(_REMEMBERED)  # By role and version.
        self._first_versions: LRUCache[tuple[str, int], str] = LRUCache(_REMEMBERED)  # By role and user.

    def count_reply(self, role_id: str, version: str, user: int, now: float) -> int | None:
        """Return how many replies the version has had, if its reading should be looked up or made now."""
        seen = self._versions.setdefault((role_id, version), _Version(user))
        seen.replies += 1
        seen.only_user = user if seen.only_user == user else 0
        is_edit = self._first_versions.setdefault((role_id, user), version) != version
        may_be_personal = seen.only_user and not is_edit and not seen.due_at
        if seen.replies == 1:
            return 1
        if seen.replies < (_SETTLED_FOR_ONE_USER if may_be_personal else _SETTLED) or now < seen.due_at:
            return None
        seen.due_at = now + DAY
        return seen.replies

    def postpone(self, role_id: str, version: str, until: float) -> None:
        if seen := self._versions.get((role_id, version)):
            seen.due_at = until
