"""The relay's copy of one call."""

from dataclasses import KW_ONLY, dataclass, fields
from typing import Literal, Self

Ending = Literal["complete", "client_left", "upstream_died", "unreachable"]


@dataclass(slots=True)
class CallInfo:
    """What is known of a call without reading its bodies. It never holds a key."""

    path: str  # Without the query. After `/v1`, as `/chat/completions`; or whole, as Ollama's `/api/chat`.
    started_at: float  # Seconds since the epoch.
    _: KW_ONLY
    status: int = 0  # 0 when no response began.
    ending: Ending = "complete"
    wrong_path: bool = False  # We answered it ourselves, and `path` is whole. It is listed, but is no generation.
    first_byte_seconds: float | None = None  # Until the first byte of the response's body.
    seconds: float = 0.0
    role: str | None = None  # From the path, else the header.
    conversation: str | None = None
    user: str | None = None  # From the header.
    version: str | None = None  # Of the prompt, from the header.
    upstream: str = ""  # Its name under `upstreams`; empty for the main one.
    traceparent: str | None = None
    sender: int = 0  # A short hash of the key and the client program. Different senders are different people.
    intervention: Literal["", "reminded", "retried"] = ""  # What the guard did.

    @property
    def reminded(self) -> bool:
        return self.intervention == "reminded"

    @property
    def ended_at(self) -> float:
        return self.started_at + self.seconds

    @property
    def tries(self) -> "tuple[Self | Capture, ...]":
        """Each call to the upstream, with the one that the app got last."""
        return (self,)

    @property
    def relayed(self) -> int:
        """How many calls it stands for, for counting those that are lost unread."""
        return 0 if self.wrong_path else len(self.tries)

    @property
    def size(self) -> int:
        """Roughly how many bytes it takes in a queue."""
        return 1024

    def without_bodies(self) -> "CallInfo":
        return CallInfo(**{name: getattr(self, name) for name in _INFO_FIELDS})


_INFO_FIELDS = [field.name for field in fields(CallInfo)]


@dataclass(slots=True)
class Capture(CallInfo):
    """Bytes as they crossed the wire, and only the headers needed to read them."""

    request: bytes = b""
    request_encoding: str = ""
    response: bytes = b""
    response_encoding: str = ""
    too_large: bool = False  # Relayed whole, but past the size that we copy; both bodies are then empty.
    skip: bool = False
    discarded: tuple["Capture", ...] = ()  # The guard's other tries at this request, which the app never saw.

    @property
    def tries(self) -> "tuple[Capture, ...]":
        return (*self.discarded, self)

    @property
    def size(self) -> int:
        return sum(len(each.request) + len(each.response) + 1024 for each in self.tries)
