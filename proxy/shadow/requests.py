"""Makes the app's request into the candidate's, or finds why it must not be sent a second time."""

import json
from dataclasses import replace
from urllib.parse import quote

from proxy.dialects import fields
from proxy.dialects.decoding import decode, parse_json
from proxy.dialects.fields import Json
from proxy.dialects.registry import GEMINI_CALL, Dialect, dialect_for
from proxy.dialects.responses import is_reference
from proxy.relay.capture import Capture

# The upstream holds part of the prompt under these, which a candidate would lack or, worse, add to.
_STORED_HISTORY = (
    *("previous_response_id", "conversation", "conversation_id", "chat_id", "chatId", "thread_id"),
    *("cachedContent", "cached_content", "container"),
)
_STORED_HISTORY_OF = {Dialect.RESPONSES: "prompt", Dialect.OLLAMA_GENERATE: "context"}
_SERVER_TOOLS = (
    *("web_search_options", "search_parameters", "enable_search", "enable_web_search", "enable_code_interpreter"),
    *("mcp_servers", "plugins", "data_sources", "tool_ids", "compound_custom"),
)
_APP_TOOLS = (None, "function", "custom")
_GEMINI_APP_TOOLS = {"functionDeclarations", "function_declarations"}
# Gateways take keys, other models to fall back on, and the name of a session from the body.
_LEFT_OUT = (
    *("api_key", "apiKey", "api_base", "base_url", "extra_headers", "user_config"),
    *("models", "fallbacks", "session_id"),
)


class NotShadowed(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


def for_candidate(capture: Capture, model: str) -> Capture:
    """The call as the candidate is to get it, with no response yet. Raises `NotShadowed`."""
    dialect, path = dialect_for(capture.path), capture.path
    body = fields.mapping(parse_json(decode(capture.request, capture.request_encoding)))
    if dialect is None or "/deployments/" in path:  # Azure's path names the real model.
        raise NotShadowed("unsupported")
    if _needs_stored_history(dialect, body):
        raise NotShadowed("stored_history")
    if _has_server_tools(dialect, body):
        raise NotShadowed("server_tools")
    changed = {name: value for name, value in body.items() if name not in _LEFT_OUT}
    if dialect is Dialect.GEMINI and (call := GEMINI_CALL.search(path)):
        path = (
            path[: call.start()]
            + f"/models/{quote(model.removeprefix('models/'), safe='')}"
            + path[call.end("model") :]
        )
        changed.pop("model", None)
    else:
        changed["model"] = model
    if dialect is Dialect.RESPONSES or body.get("store"):  # That API stores unless it is told not to.
        changed["store"] = False
    if dialect is Dialect.CHAT and body.get("store"):  # OpenAI takes metadata only for what it stores.
        changed.pop("metadata", None)
    request = json.dumps(changed, ensure_ascii=False).encode(errors="backslashreplace")  # For half a surrogate pair.
    return replace(capture, path=path, request=request, request_encoding="", response=b"", discarded=())


def _needs_stored_history(dialect: Dialect, body: Json) -> bool:
    refers = any(map(is_reference, fields.mappings(body.get("input"))))
    return refers or any(map(body.get, (*_STORED_HISTORY, _STORED_HISTORY_OF.get(dialect, ""))))


def _has_server_tools(dialect: Dialect, body: Json) -> bool:
    """Only the app can run a function, and it never sees the candidate's calls. Any other tool, a provider may run."""
    lists = [body.get("tools"), *(item.get("tools") for item in fields.mappings(body.get("input")))]
    tools = [tool for each in lists for tool in fields.mappings([each] if isinstance(each, dict) else each)]
    if dialect is Dialect.GEMINI:
        return any(tool.keys() - _GEMINI_APP_TOOLS for tool in tools)
    switched_on = any(body.get(name) not in (None, False, []) for name in _SERVER_TOOLS)  # `{}` turns one on.
    return switched_on or any(tool.get("type") not in _APP_TOOLS for tool in tools)
