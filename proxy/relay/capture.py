"""The relay's copy of one call."""

from dataclasses import dataclass
from typing import Literal

Ending = Literal["complete", "client_left", "upstream_died", "unreachable"]


@dataclass(slots=True)
class Capture:
    """Bytes as they crossed the wire, and only the headers needed to read them: never a key."""

    path: str  # After `/v1`, without the query: `/chat/completions`.
    started_at: float  # Seconds since the epoch.
    request: bytes = b""
    request_encoding: str = ""
    status: int = 0  # 0 when no response began.
    response: bytes = b""
    response_encoding: str = ""
    ending: Ending = "complete"
    too_large: bool = False  # Relayed whole, but past the size that we copy; both bodies are then empty.
    first_byte_seconds: float | None = None  # Until the first byte of the response's body.
    seconds: float = 0.0
    role: str | None = None  # From the path, else the header.
    conversation: str | None = None
    user: str | None = None  # From the header.
    sender: int = 0  # A short hash of the key and the client program. Different senders are different people.
    skip: bool = False
    intervention: Literal["", "reminded", "retried"] = ""  # What the guard did.
    discarded: tuple["Capture", ...] = ()  # Its other tries at this request, which the app never saw.

    @property
    def reminded(self) -> bool:
        return self.intervention == "reminded"
