"""Reads a provider's error response into a typed failure."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from proxy.dialects import fields
from proxy.models.errors import (
    Misconfigured,
    ModelError,
    OutOfCredit,
    Overloaded,
    RateLimited,
    Refused,
    TooLong,
    Unreachable,
)
from proxy.models.target import Target

_MAX_DETAIL = 300
_MAX_WAIT = 24 * 3600
# OpenAI says so with a 429, and Anthropic with a 400.
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low|insufficient (?:balance|credits)", re.IGNORECASE)
# Gemini, xAI and OpenRouter say these with a 400 or a 403, as if one prompt were at fault.
_WRONG_KEY = re.compile(r"api[ _-]?key|unregistered callers|authorization header|authentication", re.IGNORECASE)
_WRONG_SETTING = re.compile(
    r"not a valid model|(?:invalid|unknown|no such|unexpected) model|model.not.found|model.{0,80}not.exist"
    r"|(?:unsupported|unknown|unrecognized) (?:parameter|value|name|request argument)|api.version"
    r"|(?:location|territory) (?:is )?not supported|has not been used in project|not have access to",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(
    r"context.(?:length|size|window|limit)|maximum (?:model|prompt) length|(?:prompt|input|request) (?:is )?too l"
    r"|too many (?:input )?tokens|token count.{0,40}exceeds|tokens.{0,40}must (?:be <=|have less)",
    re.IGNORECASE,
)
_DURATION = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)s")
_NO_KEY = "the key is missing. Set ROLEWATCH_JUDGE_API_KEY for a judge, or ROLEWATCH_UPSTREAM_API_KEY for the upstream."
_WORD = re.compile(r"[\w*.~+/=-]+", re.ASCII)


def failure(target: Target, status: int, headers: Mapping[str, str], body: object) -> ModelError:
    """`body` is the parsed response, or its text if it is not JSON."""
    whole = fields.mapping(body[0] if isinstance(body, list) and body else body)  # Gemini wraps errors in a list.
    error = fields.mapping(whole.get("error")) or whole
    said = fields.text(error.get("message") or error.get("error") or error.get("detail") or body)
    detail = _safe(said, target)
    if status < 300:  # OpenRouter reports a late error with status 200, and the real one as its code.
        status = fields.count(error.get("code")) or status
    head = f"{target.name} at {target.url} answered {status}"
    words = f"{error.get('code')} {error.get('type')} {detail}"
    if status == 402 or _NO_CREDIT.search(words):
        return OutOfCredit(f"{head}: the account is out of credit.", detail)
    over_the_rate_alone = status == 429 and "request too large" in words.lower()  # OpenAI's, which no wait fixes.
    if status == 413 or over_the_rate_alone or (status in (400, 422, 500) and _TOO_LONG.search(words)):
        return TooLong(f"{head}: the prompt is too long for it.", detail, status)
    if status == 429:
        return RateLimited(f"{head}: too many requests.", detail, _retry_delay(error) or retry_after(headers))
    if status == 401 or (status in (400, 403) and _WRONG_KEY.search(words)):
        return Misconfigured(f"{head}: {'the key is wrong.' if target.key else _NO_KEY}", detail, status)
    if status in (400, 403, 422) and _WRONG_SETTING.search(words):
        return Misconfigured(f"{head}. Check the model's name, the account, and its `request`.", detail, status)
    if status in (404, 405, 501) or 300 <= status < 400:
        return Misconfigured(f"{head}. Check the URL and the model's name.", detail, status)
    if 400 <= status < 500 and status not in (408, 409):
        return Refused(f"{head}: it refused the request.", detail, status)
    kind = Overloaded if status in (503, 504, 524, 529) else Unreachable
    return kind(f"{head}, with no completion.", detail, retry_after(headers))


def _retry_delay(error: Mapping[str, object]) -> float | None:
    """Gemini names its wait in the body."""
    details = error.get("details")
    for item in details if isinstance(details, list) else ():
        if delay := _DURATION.fullmatch(fields.text(fields.mapping(item).get("retryDelay"))):
            return min(_MAX_WAIT, float(delay[1]))
    return None


def without_key(text: str, target: Target) -> str:
    key = target.key.get_secret_value() if target.key else ""
    # Local servers are given words such as "ollama" or "none" for keys, which are no secret and may be in any text.
    return text.replace(key, "[key]") if len(key) >= 8 else text


def _safe(said: str, target: Target) -> str:
    """One printable line. Providers echo a wrong key, whole or with its middle starred out."""
    text = without_key(said, target)[: _MAX_DETAIL * 4]
    if key := target.key.get_secret_value() if target.key else "":
        pieces = {key[start : start + 8] for start in range(max(1, len(key) - 7))}
        text = _WORD.sub(lambda word: "[key]" if any(p in word[0] for p in (*pieces, "***")) else word[0], text)
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())[:_MAX_DETAIL]


def retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(headers.get("retry-after-ms", "")) / 1000,
        lambda: float(value),
        lambda: parsedate_to_datetime(value).timestamp() - time.time(),
    )
    for read in readings:
        with suppress(ValueError, OverflowError):
            return min(_MAX_WAIT, max(0.0, read()))
    return None
