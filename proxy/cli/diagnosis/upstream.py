"""Checks each upstream by listing its models, which costs nothing, over the connection that the relay would use."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp
from pydantic import JsonValue, TypeAdapter
from yarl import URL

from proxy.cli.diagnosis.diagnosis import Diagnosis, Status
from proxy.relay.errors import Headers, RelayError
from proxy.relay.keys import with_key
from proxy.relay.route import api_of, url_for
from proxy.relay.upstream import Destination, Upstream
from proxy.settings import Settings, reveal, upstream_key
from rolepacks.errors import InputError

SECONDS = 15
_MAX_BYTES = 16 << 20  # OpenRouter's list of models is some megabytes long.
_MAIN_KEY = "ROLEWATCH_UPSTREAM_API_KEY"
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


async def list_models(url: str, key: str | None, name: str = "") -> Listing:
    """Raises `RelayError` when nothing answers. `name` is that of a named upstream."""
    # Anthropic wants the second and third; the others ignore them.
    fields = {"authorization": f"Bearer {key}", "x-api-key": key, "anthropic-version": "2023-06-01"} if key else {}
    headers = [(header.encode(), value.encode()) for header, value in fields.items()]
    return await _list(Destination(url, key, name), f"{url.partition('?')[0]}/models", headers, {"data", "models"})


async def _list(destination: Destination, url: str, headers: Headers, list_keys: set[str]) -> Listing:
    upstream = Upstream(destination)
    try:
        async with asyncio.timeout(SECONDS), await upstream.send("GET", str(URL(url)), headers, b"") as response:
            body = bytearray()
            while len(body) < _MAX_BYTES and (chunk := await response.content.readany()):
                body += chunk
    except (TimeoutError, aiohttp.ClientError):
        raise upstream.failure(f"no whole response in {SECONDS} seconds. Look in the model server's log.") from None
    finally:
        await upstream.close()
    return Listing(response.status, response.status == 200 and _is_a_list(body, list_keys))


async def _own_api(destination: Destination) -> str | None:
    """Whose own API the upstream's host answers in, if Ollama's or Gemini's."""
    try:
        ollamas, geminis = [await _list_at_host(destination, path) for path in ("/api/tags", "/v1beta/models")]
    except RelayError:
        return None
    wants_the_apps_key = not destination.key and (ollamas.status, geminis.status) == (404, 403)
    return "Ollama" if ollamas.lists_models else "Gemini" if geminis.lists_models or wants_the_apps_key else None


async def _list_at_host(destination: Destination, path: str) -> Listing:
    url = url_for(destination.url.partition("?")[0], path)
    headers = with_key([], destination.key.encode(), url, api_of(path)) if destination.key else []
    return await _list(destination, url, headers, {"models"})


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


async def check_upstreams(settings: Settings) -> list[Diagnosis]:
    urls = {"": settings.upstream} | {name: each.url for name, each in settings.upstreams.items()}
    if not any(urls.values()):
        advice = "Pass --upstream with the base URL that the app used before."
        return [Diagnosis("Upstream", "bad_setting", f"not set. {advice}")]
    return await asyncio.gather(*(_check(name, url, settings) for name, url in urls.items() if url))


async def _check(name: str, url: str, settings: Settings) -> Diagnosis:
    try:
        destination = Destination(url, reveal(upstream_key(settings, name)), name)
    except InputError as error:
        return Diagnosis("Upstream", "bad_setting", str(error))
    status, message = await _examine(destination, settings)
    return Diagnosis("Upstream", status, f"{name}: {message}" if name else message)


async def _examine(destination: Destination, settings: Settings) -> tuple[Status, str]:
    url, key, name = destination.url, destination.key, destination.name
    if _is_our_own(url, settings):
        return "bad_setting", f"{url} is where Rolewatch itself would listen. Give the model's URL, or another --port."
    try:
        listing = await list_models(url, key, name)
    except RelayError as error:
        return "failing", str(error)
    if listing.status == 404 and "/openai/deployments/" in url:
        return "warning", f"{url} answers. An Azure deployment lists no models, so its name and key are untested."
    advice = await path_advice(url, key, listing, destination.setting)
    in_doubt = listing.is_lost or (key and listing.status in (401, 403))
    if in_doubt and (owner := await _own_api(destination)):
        # Apps that speak that API work with any path in the URL. Other apps do not.
        others = advice or f"{url}/models answered {listing.status}."
        return "warning", f"{url} answers in {owner}'s own API. For OpenAI-compatible apps: {others}"
    if advice:
        return "bad_setting", f"{url}: {advice}"
    if listing.lists_models:
        return "ok", f"{url} lists its models."
    variable = settings.upstreams[name].key_env or f"upstreams.{name}.key_env" if name else _MAIN_KEY
    if listing.status in (401, 403) and not key:
        return "ok", f"{url} answers, and wants a key. The app must send it, or set {variable}."
    return _fault(destination, listing.status, variable)


def _fault(destination: Destination, status: int, variable: str) -> tuple[Status, str]:
    head, setting = f"{destination.url}/models answered {status}", destination.setting
    if status == 401:
        return "failing", f"{head}: the key is wrong. Copy it again into {variable}."
    if status == 403:
        return "failing", f"{head}: the key was refused. Check {variable}, and what it may do."
    if status == 429:
        return "failing", f"{head}: too many requests. Check the account's limits and credit."
    if status >= 500 and status != 501:
        return "failing", f"{head}. Wait if it is loading a model; else look in the model server's log."
    if 300 <= status < 400:
        return "bad_setting", f"{head}, a redirect. Set {setting} to the final address, which may need https://."
    advice = f"Compare {setting} with the provider's base URL. If the server has no such list, chat may work even so."
    return "failing", f"{head}, with no list of models. {advice}"


def _is_our_own(url: str, settings: Settings) -> bool:
    parts = urlsplit(url)
    same_host = parts.hostname == settings.host or (parts.hostname, settings.host) == ("localhost", "127.0.0.1")
    return same_host and parts.port == settings.port


def _is_a_list(body: bytearray, keys: set[str]) -> bool:
    """A chat page's server may answer any path with 200 and its HTML, and LM Studio does so with an error."""
    with suppress(ValueError):
        value = _JSON.validate_json(body)
        return isinstance(value, list) or (isinstance(value, dict) and not keys.isdisjoint(value))
    return False
