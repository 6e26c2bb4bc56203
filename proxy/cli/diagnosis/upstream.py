"""Checks the upstream by listing its models, which costs nothing, over the connection that the relay would use."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp
from pydantic import JsonValue, TypeAdapter

from proxy.cli.diagnosis.diagnosis import Diagnosis, Status
from proxy.relay.errors import RelayError
from proxy.relay.upstream import Upstream
from proxy.settings import Settings, reveal

SECONDS = 15
_MAX_BYTES = 16 << 20  # OpenRouter's list of models is some megabytes long.
_DOUBLED = re.compile(r"(?:/v1){2,}$")
_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue)


@dataclass(frozen=True, slots=True)
class Listing:
    status: int
    lists_models: bool

    @property
    def is_lost(self) -> bool:
        """The path may be at fault, rather than the key or the server's health."""
        return not (self.lists_models or self.status in (401, 403) or self.status >= 429)


async def list_models(url: str, key: str | None) -> Listing:
    """Raises `RelayError` when nothing answers."""
    # Anthropic wants the second and third; the others ignore them.
    fields = {"authorization": f"Bearer {key}", "x-api-key": key, "anthropic-version": "2023-06-01"} if key else {}
    upstream = Upstream(url)
    try:
        async with asyncio.timeout(SECONDS):
            headers = [(name.encode(), value.encode()) for name, value in fields.items()]
            async with await upstream.send("GET", "/models", headers, b"") as response:
                body = bytearray()
                while len(body) < _MAX_BYTES and (chunk := await response.content.readany()):
                    body += chunk
    except (TimeoutError, aiohttp.ClientError):
        raise upstream.failure(f"no whole response in {SECONDS} seconds. Look in the model server's log.") from None
    finally:
        await upstream.close()
    return Listing(response.status, response.status == 200 and _is_a_list(body))


async def path_advice(url: str, key: str | None, own: Listing, setting: str) -> str | None:
    """How to mend a base URL that lacks its `/v1` or has one too many. `own` is what it answered."""
    if _DOUBLED.search(url):
        return f"/v1 is doubled. Set {setting} to {_DOUBLED.sub('/v1', url)}"
    if not own.is_lost:
        return None
    extra = urlsplit(url).path.endswith("/v1")
    other = url.removesuffix("/v1") if extra else f"{url}/v1"
    with suppress(RelayError):
        listing = await list_models(other, key)
        # A refusal shows that the path exists, unless the server refuses all that is outside its API.
        if listing.lists_models or (listing.status == 401 and not extra):
            return f"{'the last /v1 is one too many' if extra else '/v1 is missing'}. Set {setting} to {other}"
    return None


async def check_upstream(settings: Settings) -> Diagnosis:
    return Diagnosis("Upstream", *await _examine(settings))


async def _examine(settings: Settings) -> tuple[Status, str]:
    url, key = settings.upstream, reveal(settings.upstream_api_key)
    if url is None:
        return "bad_setting", "not set. Pass --upstream with the base URL that the app used before."
    if _is_our_own(url, settings):
        return "bad_setting", f"{url} is where Rolewatch itself would listen. Give the model's URL, or another --port."
    try:
        listing = await list_models(url, key)
    except RelayError as error:
        return "failing", str(error)
    if listing.status == 404 and "/openai/deployments/" in url:
        return "warning", f"{url} answers. An Azure deployment lists no models, so its name and key are untested."
    if advice := await path_advice(url, key, listing, "--upstream"):
        return "bad_setting", f"{url}: {advice}"
    if listing.lists_models:
        return "ok", f"{url} lists its models."
    if listing.status in (401, 403) and not key:
        return "ok", f"{url} answers, and wants a key. The app must send it, or set ROLEWATCH_UPSTREAM_API_KEY."
    return _fault(url, listing.status)


def _fault(url: str, status: int) -> tuple[Status, str]:
    head = f"{url}/models answered {status}"
    if status == 401:
        return "failing", f"{head}: the key is wrong. Copy it again into ROLEWATCH_UPSTREAM_API_KEY."
    if status == 403:
        return "failing", f"{head}: the key was refused. Check ROLEWATCH_UPSTREAM_API_KEY, and what it may do."
    if status == 429:
        return "failing", f"{head}: too many requests. Check the account's limits and credit."
    if status >= 500 and status != 501:
        return "failing", f"{head}. Wait if it is loading a model; else look in the model server's log."
    if 300 <= status < 400:
        return "bad_setting", f"{head}, a redirect. Set --upstream to the final address, which may need https://."
    advice = "Compare --upstream with the provider's base URL. If the server has no such list, chat may work even so."
    return "failing", f"{head}, with no list of models. {advice}"


def _is_our_own(url: str, settings: Settings) -> bool:
    parts = urlsplit(url)
    same_host = parts.hostname == settings.host or (parts.hostname, settings.host) == ("localhost", "127.0.0.1")
    return same_host and parts.port == settings.port


def _is_a_list(body: bytearray) -> bool:
    """A chat page's server may answer any path with 200 and its HTML, and LM Studio does so with an error."""
    with suppress(ValueError):
        value = _JSON.validate_json(body)
        return isinstance(value, list) or (isinstance(value, dict) and not {"data", "models"}.isdisjoint(value))
    return False
