"""What a request shows of who sent it."""

from typing import NamedTuple

from monitors.conversation.fingerprints import digest
from monitors.conversation.layout import Layout, user_in_cast

_OPENING_MESSAGES = 6  # A greeting and the first turns, which many people have in common.


class Person(NamedTuple):
    """Hashes only. Each is 0 when unknown."""

    id: int = 0  # The app's id for the user.
    sender: int = 0  # The key and the client program.
    prompt: int = 0  # The system text.
    name: int = 0  # The user's name, where the prompt gives it.
    wording: int = 0  # The system text without its digits, which tell the time. Only at the start of a chat.

    @classmethod
    def of(cls, user: str | None, sender: int, layout: Layout, user_name: str | None) -> "Person":
        if user:
            return cls(digest(user), sender)
        named = user_name if user_name and user_name in layout.prompt else user_in_cast(layout.prompt)
        opening = len(layout.history) <= _OPENING_MESSAGES
        wording = digest(layout.prompt.encode().translate(None, b"0123456789").decode()) if opening else 0
        return cls(0, sender, digest(layout.prompt), digest(named) if named else 0, wording)

    def is_known_to_be(self, other: "Person | None") -> bool:
        """It takes an id or a name, since an app's server sends everybody's requests with one key and prompt."""
        return self.looks_like(other) and bool(self.id or self.name)

    def looks_like(self, other: "Person | None") -> bool:
        """Whether the two are the same but for digits in the prompt, such as the time."""
        return other is not None and self._replace(prompt=0) == other._replace(prompt=0)

    def has_the_prompt_of(self, other: "Person | None") -> bool:
        """Exactly, and with the same key. A thread from format 1 has no person, and matches anybody."""
        return other is None or self._replace(wording=0) == other._replace(wording=0)
