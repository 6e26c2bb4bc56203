"""Notices that a prompt did not fit a model's context, and remembers how long a prompt may be."""

import math
import re
import time
from collections import deque
from collections.abc import Sequence
from statistics import median

from monitors.exchange import Message, Usage

_REMEMBERED_SECONDS = 3600  # The server may be given a larger context.
_FEWEST_TOKENS = 1024  # Some gateways report a small constant, which says nothing of the prompt.
_PROMPTS_SHARE = 0.7  # The rest of the context is for the answer.
_RUN = re.compile(r"(.)\1{3,}", re.DOTALL)


def estimate_tokens(text: str) -> int:
    """A quarter for an ASCII character, a third for a Cyrillic one and 0.7 for a Chinese or Japanese one."""
    narrow = len(text.encode("ascii", "ignore"))
    wide = len(text) - narrow
    third_bytes = len(text.encode(errors="surrogatepass")) - narrow - 2 * wide
    return math.ceil(narrow / 4 + wide / 3 + third_bytes * 0.37)


def text_of(messages: Sequence[Message]) -> str:
    return "\n\n".join(message.text for message in messages)


class ContextWindow:
    def __init__(self) -> None:
        self._limit = math.inf
        self._limited_at = 0.0
        self._ratios: deque[float] = deque(maxlen=20)  # Reported over estimated tokens, of prompts that fitted.

    @property
    def limit(self) -> float:
        """In estimated tokens."""
        return self._limit if time.monotonic() - self._limited_at < _REMEMBERED_SECONDS else math.inf

    def refused(self, prompt: str) -> None:
        self._lower(0.6 * estimate_tokens(prompt))

    def overflowed(self, prompt: str, usage: Usage, cut_off: bool) -> bool:
        """Ollama drops the start of a prompt that is too long, and only the count of tokens that it read shows it."""
        size, read = estimate_tokens(prompt), usage.input_tokens
        usual = median(self._ratios) if self._ratios else None
        compact = _RUN.sub(r"\1", prompt)  # A run of one character may be a single token.
        if _is_context_size(read) and read < size * (0.9 * usual if usual else 2):
            context = 2 * read if read % 512 in (2, 3) else read  # Newer versions keep half, plus two tokens.
        elif _FEWEST_TOKENS <= read < max(len(compact) / 6, 0.55 * (usual or 0) * estimate_tokens(compact)):
            context = read
        elif cut_off and _is_context_size(read + usage.output_tokens):
            context = read + usage.output_tokens
        else:
            self._ratios.append(read / max(1, size))
            return False
        self._lower(_PROMPTS_SHARE * min(size, context / (usual or 1.15)))
        return True

    def _lower(self, limit: float) -> None:
        self._limit, self._limited_at = min(limit, self.limit), time.monotonic()


def _is_context_size(tokens: int) -> bool:
    return tokens == 514 or (tokens >= 1023 and (tokens + 1) % 1024 <= 4)
