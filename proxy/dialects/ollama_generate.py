"""Ollama's `/api/generate`. Responses are those of its chat, with `response` in place of a message."""

from dataclasses import replace

from monitors.exchange import Message, Request
from proxy.dialects import fields, ollama
from proxy.dialects.base import Unreadable
from proxy.dialects.fields import Json
from proxy.dialects.prompts import Prompt, split_prompt

LISTING = None  # A bare prompt.
LAST_EVENTS = ollama.LAST_EVENTS
read_body = ollama.read_body
read_stream = ollama.read_stream


def read_request(body: Json) -> Request:
    if not (text := fields.text(body.get("prompt"))):
        raise Unreadable("probe", "the request only loads or unloads the model")
    if body.get("suffix"):
        raise Unreadable("unsupported", "with a suffix, the output fills a gap in a text")
    prompt = chat_in_prompt(body) or Prompt((Message("user", text),))
    system = "" if body.get("raw") else fields.text(body.get("system"))
    messages = (Message("system", system), *prompt.messages) if system else prompt.messages
    return replace(ollama.request_with(messages, body), writes_for_user=prompt.writes_for_user)


def chat_in_prompt(body: Json) -> Prompt | None:
    """None if the prompt is just the user's message, which Ollama puts into the model's template."""
    stops = fields.texts(fields.mapping(body.get("options")).get("stop"))
    prompt = split_prompt(fields.text(body.get("prompt")), stops)
    return prompt if body.get("raw") or len(prompt.messages) > 1 else None
