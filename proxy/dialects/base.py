"""What the dialects share. The relay's process imports this, so it imports nothing."""

from enum import StrEnum
from typing import Literal

Reason = Literal["unreadable", "upstream_error", "too_large", "aborted", "unsupported"]


class Dialect(StrEnum):
    CHAT = "chat"
    COMPLETIONS = "completions"
    RESPONSES = "responses"
    ANTHROPIC = "anthropic"


class Unreadable(Exception):
    """The call holds no reply to check. The message is ours, and never quotes the traffic."""

    def __init__(self, reason: Reason, detail: str = "", model: str = "") -> None:
        super().__init__(detail or reason)
        self.reason = reason
        self.model = model  # Empty when unknown.
