"""Keeps apart different characters who have one name."""

import hashlib
from typing import NamedTuple

from monitors.drafting.draft import Draft
from monitors.drafting.ids import MARK_BYTES, marked_id

_MOST_KEPT = 100_000


class Identity(NamedTuple):
    """What tells namesakes apart, and stays when a prompt is reworded. Each part is a hash, or empty if not stated."""

    first_person: str
    kind: str

    def conflicts_with(self, other: "Identity") -> bool:
        return any(mine and theirs and mine != theirs for mine, theirs in zip(self, other, strict=True))

    def joined_by(self, other: "Identity") -> "Identity":
        """With what a later prompt adds, if it is of the same character."""
        if self.conflicts_with(other):
            return self
        return Identity(self.first_person or other.first_person, self.kind or other.kind)


class Identities:
    """The first character of a name has the plain id. A namesake's id ends in a hash of what sets it apart."""

    def __init__(self) -> None:
        self.owners: dict[str, Identity] = {}  # By plain id.
        self.unstored: dict[str, Identity] = {}

    def scratch(self) -> "Identities":
        twin = Identities()
        twin.owners = dict(self.owners)
        return twin

    def role_id(self, draft: Draft) -> str:
        plain = draft.default_id
        kind = (draft.kind or "") if draft.has_persona else "assistant"
        identity = Identity(_hash("".join(draft.first_person[:1])), kind_hash(kind))
        owner = self.owners.get(plain, identity)
        if identity.conflicts_with(owner):
            return marked_id(plain, _hash(" ".join(identity)))
        owner = owner.joined_by(identity)
        if owner != self.owners.get(plain) and (plain in self.owners or len(self.owners) < _MOST_KEPT):
            self.owners[plain] = self.unstored[plain] = owner
        return plain


def id_apart_from(role_id: str, draft: Draft) -> str:
    """For a character whom no stated fact sets apart from the one who has `role_id`."""
    return marked_id(draft.default_id, _hash(role_id))


def kind_hash(kind: str) -> str:
    return _hash(kind.casefold())


def _hash(text: str) -> str:
    return text and hashlib.blake2b(text.encode(errors="replace"), digest_size=MARK_BYTES).hexdigest()
