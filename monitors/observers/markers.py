"""Markup that only a model and its server should see: a chat template's tokens, channels and raw tool calls."""

import re
from collections.abc import Iterator

from monitors.observers.observation import Kind, Observation, Observed

_TEMPLATE = (
    r"\[/?INST\]|<</?SYS>>|</s>|<(?:start|end)_of_turn>|<eos>"
    r"|<[|｜](?:im_(?:start|end)|eo[tm]_id|(?:start|end)_header_id|endoftext|(?:begin|end)_of_text|user|assistant|system"
    r"|end|start|(?:begin|end)▁of▁sentence|END_OF_TURN_TOKEN|observation)[|｜]>"
    r"|### ?(?:Instruction|Response|Input|Human|Assistant|指示|応答|入力) ?[:：]"
    r"|\n(?:user|assistant)\r?\n"  # What is left of a ChatML turn once its tokens are stripped.
    r"|[\[<](?:END|End|終|完|終了|終わり)[\]>]"  # Passes for an emotion tag.
)
_CHANNEL = (
    r"<\|(?:channel|message|constrain|return|call)\|>|<\|channel>|<channel\|>"
    r"|assistant(?:final|commentary|analysis)|\A\s*(?:analysis|commentary|final)(?=[A-Z]|[ぁ-鿿А-Я])"
)
_TOOL_CALL = (
    r"</?[|｜]DSML[|｜]\w*|<[|｜][\w▁]*(?:tool|function|python_tag)[\w▁]*[|｜]?>|\[TOOL_(?:CALLS?|REQUEST)\]"
    r"|</?(?:\w+:)?(?:tool_(?:calls?|use|code|response|result)|function_?(?:calls?|results?)|arg_key)\b[^<>\n]{0,80}>"
    r"|<(?:\w+:)?invoke name=|<function[= ][^<>\n]{1,80}>|\bto=functions\.\w+|```tool_(?:code|call)"
    r"|\bdefault_api[.:]\w+"
    r"|\{\s*\"(?:name|tool|function)\"\s*:\s*\"[\w.-]+\"\s*,\s*\"(?:arguments|parameters)\"\s*:"
)
_MARKER = re.compile(f"(?P<template>{_TEMPLATE})|(?P<channel>{_CHANNEL})|(?P<tool_call>{_TOOL_CALL})")
_STARTS = (
    "[",
    "<",
    "###",
    "\nuser",
    "assistant",
    "analysis",
    "commentary",
    "final",
    "to=",
    "```t",
    "_api",
    '{"',
    "{\n",
)
_NAME = re.compile(r"[\w▁]{3,}")


def _observe(speech: Observed) -> Iterator[Observation[str]]:
    text, reply = speech.text, speech.reply
    for marker in _MARKER.finditer(text) if any(map(text.__contains__, _STARTS)) else ():
        sort = marker.lastgroup or ""
        kind = next(segment.kind for segment in speech.segments if marker.start() < segment.end)
        if marker[0] in reply.user or (kind == "reasoning" and sort != "channel"):
            continue
        if kind == "quotation" and not marker[0].startswith("```"):
            continue
        # Some apps describe their tools in the prompt, and take the calls out of the reply themselves.
        if sort != "tool_call" or not all(name in reply.prompt for name in _NAME.findall(marker[0])):
            yield Observation(MARKER, sort, marker.span())


MARKER: Kind[str] = Kind("marker", _observe)
"""Its value is `template`, `channel` or `tool_call`."""
