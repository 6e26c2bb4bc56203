"""OpenAI's text completions. Responses are those of chat, with `text` in place of a message."""

from monitors.exchange import Request
from proxy.dialects import chat, fields
from proxy.dialects.base import Unreadable
from proxy.dialects.fields import Json
from proxy.dialects.prompts import split_prompt

LISTING = None  # A bare prompt.
LAST_EVENTS = chat.LAST_EVENTS
read_body = chat.read_body
read_stream = chat.read_stream


def read_request(body: Json) -> Request:
    if body.get("echo"):
        raise Unreadable("unsupported", "with echo, the output holds the prompt")
    prompt = split_prompt(_prompt_text(body.get("prompt")), fields.texts(body.get("stop")))
    return Request(
        model=fields.text(body.get("model")),
        messages=prompt.messages,
        streamed=body.get("stream") is True,
        max_tokens=fields.count(body.get("max_tokens")),
        writes_for_user=prompt.writes_for_user,
        user=fields.user(body),
        prompt_version=fields.prompt_version(body),
    )


def _prompt_text(prompt: object) -> str:
    match prompt:
        case str(only) | [str(only)]:
            return fields.text(only)
        case [int(), *_] | [list()]:
            return ""  # Token ids. The reply can still be checked against a role that was named.
        case [_, _, *_]:
            raise Unreadable("unsupported", "a batch of prompts is not one conversation")
    raise Unreadable("unreadable", "the request has no prompt")
