"""Words a request in an endpoint's dialect."""

import json
from collections.abc import Mapping, Sequence

import httpx
from pydantic import JsonValue

from monitors.exchange import Message
from proxy.dialects import fields
from proxy.models.target import Target

Object = dict[str, JsonValue]

_ANTHROPIC_VERSION = "2023-06-01"
_ANTHROPIC_MAX_TOKENS = 8192  # That API has no default.


def build_request(
    target: Target, messages: Sequence[Message], schema: Object | None, extra: Object, headers: Mapping[str, str]
) -> httpx.Request:
    """A bare request, so that it carries no cookie from an earlier response."""
    key = target.key.get_secret_value() if target.key else ""
    base, _, query = target.url.partition("?")
    if target.endpoint.dialect == "anthropic":
        path, body = "messages", _anthropic(messages, schema, extra)
        own = {"anthropic-version": _ANTHROPIC_VERSION} | ({"x-api-key": key} if key else {})
    else:
        path, body = "chat/completions", _chat(messages, schema, extra)
        # Only Azure's URLs have a query, and it takes a bearer token for an Entra login rather than a key.
        own = {} if not key else {"api-key": key} if query else {"Authorization": f"Bearer {key}"}
    # A null under `request` removes a field of ours.
    body = {name: value for name, value in body.items() if value is not None and name != "stream"}
    content = json.dumps(body | {"model": target.endpoint.model}, ensure_ascii=False).encode(errors="replace")
    common = {"Content-Type": "application/json", "Accept-Encoding": "identity", "User-Agent": "rolewatch"}
    url = f"{base}/{path}?{query}" if query else f"{base}/{path}"
    return httpx.Request("POST", url, headers={**common, **own, **headers}, content=content)


def _chat(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
    return {"response_format": form if schema else None, **extra, "messages": _listed(messages)}


def _anthropic(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"format": {"type": "json_schema", "schema": schema}} if schema else {}
    return {
        "max_tokens": _ANTHROPIC_MAX_TOKENS,
        **extra,
        "output_config": {**form, **fields.mapping(extra.get("output_config"))} or None,
        "system": "\n\n".join(message.text for message in messages if message.role == "system") or None,
        "messages": _listed([message for message in messages if message.role != "system"]),
    }


def _listed(messages: Sequence[Message]) -> JsonValue:
    return [{"role": message.role, "content": message.text} for message in messages]
