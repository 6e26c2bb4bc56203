"""One call to a model, the same in every API dialect. Its texts hold no lone surrogates."""

from dataclasses import dataclass
from typing import Literal

Finish = Literal["stop", "refusal", "tool", "length", "filter", "interrupted", "unknown"]


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]  # `developer` reads as `system`.
    text: str
    name: str | None = None
    cache_until: tuple[int, ...] = ()  # In our own calls: offsets in `text` up to which later calls repeat this one.


@dataclass(frozen=True, slots=True)
class Generation:
    """One choice of a response. Reasoning that came in a field of its own is not in `text`."""

    text: str
    finish: Finish = "stop"
    raw_finish: str | None = None
    calls_tools: bool = False

    @property
    def cut_off(self) -> bool:
        return self.finish in ("length", "filter", "interrupted")


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int  # All of them, the cached ones too.
    output_tokens: int  # All of them, the reasoning too.
    cached_tokens: int = 0  # Read from the provider's prompt cache.
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Request:
    model: str  # Empty when the request names none.
    messages: tuple[Message, ...]
    streamed: bool = False
    max_tokens: int | None = None
    previous_response_id: str | None = None
    conversation_id: str | None = None  # Of a history that the upstream keeps.
    writes_for_user: bool = False  # A text prompt that ends in the user's open turn: the output is the user's line.
    user: str | None = None  # The app's id for the person who is chatting.
    prompt_version: str | None = None  # As the app names it.
    references: tuple[tuple[int, str], ...] = ()  # Items sent only by id, each after this many of `messages`.


@dataclass(frozen=True, slots=True)
class Response:
    generations: tuple[Generation, ...]
    model: str = ""
    id: str | None = None
    usage: Usage | None = None  # None is unknown, not zero.
    item_id: str = ""  # What a later request may send in place of the reply's text.


@dataclass(frozen=True, slots=True)
class Exchange:
    request: Request
    response: Response
