"""A reply to be checked, with what is known of its conversation."""

from dataclasses import dataclass

from monitors.exchange import Message
from monitors.tags import Tag

MAX_REPLY_CHARACTERS = 1_000_000  # Of all choices that are checked. Twice what 128,000 tokens come to.


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    user: str = ""  # The message that it answers.
    earlier: tuple[str, ...] = ()  # The character's last few replies, oldest first.
    cut_off: bool = False
    user_name: str | None = None  # Learned from traffic; the profile's own `user_name` comes first.
    others: tuple[str, ...] = ()  # The other characters of a group chat.
    prompt: str = ""  # All system text.
    history: tuple[Message, ...] = ()  # The user's and this character's recent messages, up to the reply.
    reasoned: bool = False  # The model reasoned in a field of its own, which `text` does not hold.
    tags: tuple[Tag, ...] = ()  # What the local model found in `text`...
    user_tags: tuple[Tag, ...] = ()  # ...and in `user`.
