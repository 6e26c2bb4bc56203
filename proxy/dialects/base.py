"""What the dialects share."""

from typing import Literal, NamedTuple

Reason = Literal["unreadable", "upstream_error", "too_large", "aborted", "unsupported", "probe", "utility"]


class Listing(NamedTuple):
    """How a request lists its messages."""

    field: str
    text_part: str  # The `type` of a part of text, where parts have one.


class Unreadable(Exception):
    """The call holds no reply to check. The message is ours, and never quotes the traffic."""

    def __init__(self, reason: Reason, detail: str = "", model: str = "") -> None:
        super().__init__(detail or reason)
        self.reason = reason
        self.model = model  # Empty when unknown.
