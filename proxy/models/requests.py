"""Words a request in an endpoint's dialect."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from urllib.parse import quote

import httpx
from pydantic import JsonValue

from monitors.exchange import Message
from proxy.dialects import fields
from proxy.models.caching import cache_key, marked_parts, with_usable_marks, without_marks
from proxy.models.target import LIMIT_FIELDS, Target

Object = dict[str, JsonValue]

_ANTHROPIC_VERSION = "2023-06-01"
_ANTHROPIC_MAX_TOKENS = 8192  # That API has no default.
_ANTHROPIC_MARK: Object = {"cache_control": {"type": "ephemeral"}}
_OPENAI_MARK: Object = {"prompt_cache_breakpoint": {"mode": "explicit"}}
_PATHS = {"chat": "chat/completions", "responses": "responses", "anthropic": "messages"}


def build_body(target: Target, messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    messages = with_usable_marks(messages) if target.takes_cache_marks else without_marks(messages)
    body = _WORDINGS[target.endpoint.dialect](messages, schema, extra)
    named = {} if target.endpoint.dialect == "gemini" else {"model": target.endpoint.model}
    return _present(body | {"stream": None}) | named


def generation_path(target: Target, method: str = "generateContent") -> str:
    """Below the base URL. Gemini names the model and the method there."""
    if target.endpoint.dialect != "gemini":
        return _PATHS[target.endpoint.dialect]
    return f"models/{quote(target.endpoint.model.removeprefix('models/'), safe='')}:{method}"


def build_request(
    target: Target, path: str, body: Object | None = None, headers: Mapping[str, str] | None = None
) -> httpx.Request:
    """A POST, or with no body a GET. It is a bare request, so that it carries no cookie from an earlier response."""
    base, _, query = target.url.partition("?")
    url = f"{base}/{path}?{query}" if query else f"{base}/{path}"
    if body is None:
        return httpx.Request("GET", url, headers=own_headers(target))
    sent = {"Content-Type": "application/json", **own_headers(target), **(headers or {})}
    return httpx.Request("POST", url, headers=sent, content=encode(body))


def encode(body: Object) -> bytes:
    return json.dumps(body, ensure_ascii=False).encode(errors="replace")


def own_headers(target: Target) -> dict[str, str]:
    headers = {"Accept-Encoding": "identity", "User-Agent": "rolewatch"}
    if target.endpoint.dialect == "anthropic":
        headers["anthropic-version"] = _ANTHROPIC_VERSION
    if not (key := target.key.get_secret_value() if target.key else ""):
        return headers
    if name := {"anthropic": "x-api-key", "gemini": "x-goog-api-key"}.get(target.endpoint.dialect):
        return headers | {name: key}
    # Only Azure's URLs have a query, and it takes a bearer token for an Entra login rather than a key.
    return headers | ({"api-key": key} if "?" in target.url else {"Authorization": f"Bearer {key}"})


def _chat(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
    return {
        "response_format": form if schema else None,
        **_openai_caching(messages),
        **extra,
        "messages": _listed(messages, "text", _OPENAI_MARK),
    }


def _responses(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"type": "json_schema", "name": "answer", "strict": True, "schema": schema}
    limit, extra = _limit_apart(extra)
    return {
        "store": False,  # Or OpenAI keeps the chat for later calls, which we never make.
        "max_output_tokens": limit,
        **_openai_caching(messages),
        **extra,
        "text": _merged({"format": form if schema else None}, extra.get("text")),
        "input": _listed(messages, "input_text", _OPENAI_MARK),
    }


def _anthropic(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"type": "json_schema", "schema": schema}
    system = [message for message in messages if message.role == "system"]
    blocks = [part for message in system for part in marked_parts(message, "text", _ANTHROPIC_MARK)]
    return {
        "max_tokens": _ANTHROPIC_MAX_TOKENS,
        **extra,
        "output_config": _merged({"format": form if schema else None}, extra.get("output_config")),
        "system": blocks if any(message.cache_until for message in system) else _system_text(messages) or None,
        "messages": _listed([message for message in messages if message.role != "system"], "text", _ANTHROPIC_MARK),
    }


def _gemini(messages: Sequence[Message], schema: Object | None, extra: Object) -> Object:
    form: Object = {"responseMimeType": "application/json", "responseJsonSchema": schema} if schema else {}
    limit, extra = _limit_apart(extra)
    extra, system = _camel_cased(extra), _system_text(messages)
    config = _camel_cased(fields.mapping(extra.get("generationConfig")))
    return {
        **extra,
        "generationConfig": _merged({"maxOutputTokens": limit, **form}, config),
        "systemInstruction": {"parts": [{"text": system}]} if system else None,
        "contents": [
            {"role": "model" if message.role == "assistant" else "user", "parts": [{"text": message.text}]}
            for message in messages
            if message.role != "system"
        ],
    }


_WORDINGS: Mapping[str, Callable[[Sequence[Message], Object | None, Object], Object]] = {
    "chat": _chat,
    "responses": _responses,
    "anthropic": _anthropic,
    "gemini": _gemini,
}


def _openai_caching(messages: Sequence[Message]) -> Object:
    """Left to itself, OpenAI would write the whole prompt to its cache, and charge for an end that never recurs."""
    key = cache_key(messages)
    return {"prompt_cache_key": key, "prompt_cache_options": {"mode": "explicit"}} if key else {}


def _listed(messages: Sequence[Message], kind: str, mark: Object) -> JsonValue:
    return [
        {"role": message.role, "content": marked_parts(message, kind, mark) if message.cache_until else message.text}
        for message in messages
    ]


def _system_text(messages: Sequence[Message]) -> str:
    return "\n\n".join(message.text for message in messages if message.role == "system")


def _limit_apart(extra: Object) -> tuple[JsonValue, Object]:
    """The output limit under any of its names, for a dialect that has a name of its own, and the other fields."""
    limit = next((extra[name] for name in LIMIT_FIELDS if extra.get(name) is not None), None)
    return limit, {name: value for name, value in extra.items() if name not in LIMIT_FIELDS}


def _merged(ours: Object, stated: JsonValue) -> Object | None:
    return _present({**ours, **fields.mapping(stated)}) or None


def _present(given: Object) -> Object:
    """A null under `request` removes a field of ours."""
    return {name: value for name, value in given.items() if value is not None}


def _camel_cased(given: Mapping[str, JsonValue]) -> Object:
    """Gemini takes a field under either spelling, but refuses it under both."""
    return {re.sub(r"_([a-z])", lambda letter: letter[1].upper(), name): value for name, value in given.items()}
