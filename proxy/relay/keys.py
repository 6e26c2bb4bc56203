"""Which key an upstream gets, and where in the request."""

from urllib.parse import unquote_to_bytes

from proxy.relay.errors import Api, Headers
from proxy.relay.headers import KEY_HEADERS

GEMINI_HEADER = b"x-goog-api-key"


def with_key(headers: Headers, key: bytes, url: str, api: Api | None) -> Headers:
    """Put our key where its API takes one. Under `/v1`, that is wherever the app put its own, if it sent any."""
    sent = {name for name, _ in headers}
    if api:
        names = [GEMINI_HEADER if api == "gemini" else b"authorization"]
    else:
        names = [name for name in KEY_HEADERS if name in sent] or [_usual_header(sent, url)]
    keys = [(name, b"Bearer " + key if name == b"authorization" else key) for name in names]
    return [pair for pair in headers if pair[0] not in KEY_HEADERS] + keys


def take_keys(query: bytes) -> tuple[Headers, bytes]:
    """Gemini also takes its key in the query. Return any such as headers, and the query without them."""
    keys, others = [], []
    for parameter in query.split(b"&"):
        name, _, value = parameter.partition(b"=")
        if unquote_to_bytes(name) == b"key":
            keys.append((GEMINI_HEADER, unquote_to_bytes(value)))
        else:
            others.append(parameter)
    return keys, b"&".join(others)


def _usual_header(sent: set[bytes], url: str) -> bytes:
    if b"anthropic-version" in sent:
        return b"x-api-key"
    return b"api-key" if "/deployments/" in url else b"authorization"
