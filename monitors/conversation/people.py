"""What a request shows of who sent it."""

from typing import NamedTuple

from monitors.conversation.layout import Layout
from monitors.conversation.marks import digest


class Person(NamedTuple):
    """Hashes only. Each is 0 when unknown."""

    id: int = 0  # The app's id for the user.
    sender: int = 0  # The key and the client program.
    prompt: int = 0  # The system text.

    @classmethod
    def of(cls, user: str | None, sender: int, layout: Layout) -> "Person":
        return cls(digest(user) if user else 0, sender, digest(layout.prompt))
