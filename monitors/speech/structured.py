"""Finds what a character says inside JSON: a reply that is an object, or the arguments of a send-message tool."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from monitors.findings import Span

TOOL_CALL_JSON = r'\[?\{\s*+(?:"type": ?"function",\s*+)?"name": ?"[\w.-]{1,64}",\s*+"(?P<key>arguments|parameters)": ?'

_OPENS = re.compile(r'\s*+(?:```(?i:json)?\s*+)?(?=\{\s*+["}]|\[\s*+[{"\]])')
_TOKEN = re.compile(r'"(?P<string>(?>(?:[^"\\]++|\\.)*))(?:"(?P<key>\s*+:)?|\\?\Z)|[{}\[\]]', re.DOTALL)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\s.-]+")
_MOST_TOKENS = 2000


def _words(*lists: str) -> re.Pattern[str]:
    """Match a key or a tool's name that holds one of the words, alone or as a part of `snake_case`."""
    return re.compile(f"(?<![a-z])(?:{'|'.join(lists)})s?(?![a-z])")


_SPEECH = _words(
    "message|msg|reply|replies|response|say|said|speech|speak|spoken|dialog|dialogue|utterance|line|talk|serifu?",
    "セリフ|台詞|せりふ|返答|返事|返信|応答|発言|発話|メッセージ|回复|回应|台词|对话|消息|发言|说话|реплика|сообщение|ответ|речь",
)
# Chores use these keys too.
_ANY_TEXT = _words("text|content|answer|output|body|comment|chat|本文|内容|回答|テキスト|文本|текст")
_NEVER_SHOWN = _words(
    "thought|thinking|think|reason|reasoning|inner|internal|plan|user|input|original|id|type|to|format|style|tone|lang",
    "language|mode|name|speaker|character|target|listener|translation|translated|suggested|suggestion|option|choice",
    "url|error|思考|内心|心の声|理由|想法|мысли",
)
_ACTING = _words(
    "emotion|mood|expression|face|motion|gesture|animation|pose|action|feeling|感情|表情|動作|情绪|心情|动作|эмоция"
)
_CHORE = _words(
    "title|summary|summaries|fact|memory|memories|tag|keyword|query|queries|label|category|score|verdict|translation",
    "follow|suggestion|suggested|topic|sentiment|intent|confidence|selected|index|page|要約|タイトル|摘要|总结",
)
_VERDICT = re.compile(r"(?i:true|false|yes|no|null|none|ok|success)|[\d.]+|[a-z]+(?:_[a-z]+)+")
_SENTENCE = re.compile(r"[。！？、!?]|\w \w+ \w")

_SENDS = _words("send|post|write|deliver")
_WHAT_IS_SENT = _words("message|msg|text|chat|reply|response|dm|voice")
_SPEAKS = _words("say|speak|reply|respond|talk|tts|tell_user|answer_user|message_user|final_answer")
_NOT_TO_THE_CHAT = _words("e?mail|sms|agent|file|log|get|set|list|search|delete|read|stop|no|should|skip")


class _Value(NamedTuple):
    path: tuple[str, ...]  # The keys that lead to it, in snake_case.
    span: Span


def is_json(text: str) -> bool:
    """Is all of the text one object or list, in a code fence or not?"""
    opening = _OPENS.match(text)
    body = text[opening.end() :].rstrip().removesuffix("```") if opening else text.strip()
    if not opening and body[:1] + body[-1:] != "[]":
        return False
    try:
        json.loads(body)
    except (ValueError, RecursionError):
        return False
    return True


def speech_in_json(text: str, start: int = 0) -> list[Span]:
    """Find the strings that the app shows, in a text that is JSON from `start` on, even if it was cut off."""
    opening = _OPENS.match(text, start)
    values = list(_values(text, opening.end())) if opening else []
    keys = {key for value in values for key in value.path}
    acts = any(map(_ACTING.search, keys))
    shown = [
        value
        for value in values
        if value.path
        and not _VERDICT.fullmatch(text, *value.span)
        and not any(_NEVER_SHOWN.search(key) or _CHORE.search(key) for key in value.path[:-1])
        and not _NEVER_SHOWN.search(value.path[-1].removesuffix("_to_user").removeprefix("character_"))
    ]
    found = [value for value in shown if _SPEECH.search(value.path[-1])]
    if not found and (acts or not any(map(_CHORE.search, keys))):
        found = [value for value in shown if _ANY_TEXT.search(value.path[-1])]
    if not found and acts:  # Beside an emotion, a sentence under any other key is what is said with it.
        others = (value for value in shown if not _ACTING.search(value.path[-1]) and not _CHORE.search(value.path[-1]))
        found = [value for value in others if _SENTENCE.search(_decoded(text[slice(*value.span)]))]
    return [value.span for value in found]


def speech_in_call(tool: str, arguments: str) -> str:
    """Return what a call says to the chat, or nothing if the tool does something else."""
    name = _snake(tool)
    sends = _SPEAKS.search(name) or (_SENDS.search(name) and _WHAT_IS_SENT.search(name)) or name in ("send", "message")
    if not sends or _NOT_TO_THE_CHAT.search(name):
        return ""
    return "\n".join(filter(None, (_decoded(arguments[slice(*span)]) for span in speech_in_json(arguments))))


def _values(text: str, start: int) -> Iterator[_Value]:
    """Yield each string value up to the end of the outermost object or list."""
    keys: list[str] = []  # The latest key of each open object; empty for a list.
    for _, token in zip(range(_MOST_TOKENS), _TOKEN.finditer(text, start), strict=False):
        if token["key"]:
            keys[-1] = _snake(token["string"][:60])
        elif token["string"] is not None:
            yield _Value(tuple(filter(None, keys)), token.span("string"))
        elif token[0] in "{[":
            keys.append("")
        else:
            keys.pop()
            if not keys:
                return


def _snake(name: str) -> str:
    return _WORD_BREAK.sub("_", name).lower()


def _decoded(escaped: str) -> str:
    try:
        return str(json.loads(f'"{escaped}"', strict=False))
    except ValueError:
        return escaped
