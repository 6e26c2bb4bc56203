"""What a request's path asks for."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from starlette.types import Scope

from proxy.relay.errors import Api, RelayError, WrongPath

_PREFIX = r"(?:/u/(?P<upstream>[^/]+))?(?:/r/(?P<role>[^/]+))?"
_MODEL = r"\w[\w.@-]*"
_GEMINI_VERSION = r"/v1(?:alpha|beta1?)"
_VERTEX = rf"(?:/projects/{_MODEL}/locations/{_MODEL})?/publishers/google"
_GEMINI_CHAT = rf"(?:{_VERTEX})?/(?:models|tunedModels)/{_MODEL}(?::|%3[Aa])(?:generate|streamGenerate)Content"
_GEMINI_LIST = rf"/models(?:/{_MODEL})?"
# Paths outside `/v1` that are relayed. None of them changes what the server holds.
_OWN_PATH = (
    rf"(?P<posted>/api/(?:chat|generate|show)|{_GEMINI_VERSION}{_GEMINI_CHAT})"
    rf"|(?P<fetched>/api/(?:tags|ps|version)|{_GEMINI_VERSION}{_GEMINI_LIST})"
)
ROUTE = re.compile(rf"{_PREFIX}(?:/v1(?P<rest>/.*)?|(?:{_OWN_PATH})/?)", re.DOTALL)

_OLLAMA = r"/api/(?:chat|generate|show|tags|ps|version|pull|push|create|copy|delete|blobs/.*|embed|embeddings)/?"
_API = re.compile(rf"{_PREFIX}(?:(?P<ollama>{_OLLAMA})|{_GEMINI_VERSION}/(?!openai).*|(?:/v1)?{_GEMINI_CHAT})")
_ENDS_WITH_VERSION = re.compile(rf"(?:/v1|{_GEMINI_VERSION})$")
# Some servers also take a backslash for a slash, or drop `;parameters` from a segment.
_PARENT_SEGMENT = re.compile(r"[/\\]\.\.(?:[/\\;]|$)")
_ADVICE = (
    "For an OpenAI-compatible app, end the base URL with /v1. For Anthropic's, Ollama's or Gemini's own API, set it to "
    "the proxy's address alone. Of the last two, only chatting and listing models are relayed, so send other calls "
    "to the model server itself."
)


@dataclass(frozen=True, slots=True)
class Route:
    upstream: str  # Its name; empty for the main one.
    role: str | None
    raw_path: str  # As the app wrote it: after `/v1`, unless it is `whole`.
    path: str  # The same, percent-decoded.
    api: Api | None
    whole: bool  # It goes on from the upstream's host, not from its base URL.


def parse_route(scope: Scope) -> Route:
    match = ROUTE.fullmatch(scope["raw_path"].decode("latin-1"))
    if match is None:
        raise WrongPath("unknown_url", f"this path is not relayed. {_ADVICE}")
    upstream, role, rest, posted, fetched = match.groups()
    method = scope["method"]
    if (posted and method != "POST") or (fetched and method not in ("GET", "HEAD")):
        raise WrongPath("unknown_url", f"this path is relayed only for {'POST' if posted else 'GET'}. {_ADVICE}")
    raw_path = rest or posted or fetched or ""
    path = unquote(raw_path)
    # Decoded twice, as it would be by a gateway and then the server behind it.
    if _PARENT_SEGMENT.search(unquote(path)):
        raise RelayError(400, "invalid_path", "a path may not leave the upstream's base URL. Remove its `..` segment.")
    api = "gemini" if method == "GET" and _lists_geminis_models(path, scope) else api_of(path)
    return Route(unquote(upstream or ""), role and unquote(role), raw_path, path, api, bool(posted or fetched))


def api_of(path: str) -> Api | None:
    """Whose own API a path belongs to, if Ollama's or Gemini's. It need not be one that we relay."""
    match = _API.fullmatch(path)
    return match and ("ollama" if match["ollama"] else "gemini")


def base_for(base_url: str, path: str, api: Api | None, *, whole: bool) -> str:
    """What goes before a route's path. `base_url` has no query."""
    if api is None:
        return base_url
    parts = urlsplit(base_url)
    host = f"{parts.scheme}://{parts.netloc}"
    if whole:
        return host
    # Gemini's SDK calls `/v1` by default. A base URL that ends with a version already says where that API is.
    geminis_v1 = api == "gemini" and not path.startswith("/v1") and not _ENDS_WITH_VERSION.search(parts.path)
    return f"{host}/v1" if geminis_v1 else base_url


def url_for(base_url: str, path: str) -> str:
    """Where a captured call would go at this base URL, which has no query."""
    api = api_of(path)
    return base_for(base_url, path, api, whole=path.startswith(("/api/", "/v1"))) + path


def _lists_geminis_models(path: str, scope: Scope) -> bool:
    """At `/v1/models`, only the place of the key tells it from OpenAI's list."""
    in_query = b"&key=" in b"&" + scope["query_string"]
    return bool(re.fullmatch(_GEMINI_LIST, path)) and (in_query or b"x-goog-api-key" in dict(scope["headers"]))
