"""Recovers the chat inside a text prompt, where its form leaves no doubt."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from monitors.conversation.layout import user_in_cast
from monitors.exchange import Message
from proxy.dialects.fields import ROLES, Speaker


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: tuple[Message, ...]
    writes_for_user: bool = False


@dataclass(frozen=True, slots=True)
class _Template:
    opener: re.Pattern[str]  # Its one group says whose turn begins.
    roles: Mapping[str, Speaker]


_TEMPLATES = (
    _Template(re.compile(r"<\|im_start\|>([^\n<]{0,40})\n?"), ROLES),  # ChatML
    _Template(re.compile(r"<\|start_header_id\|>([^\n<]{0,40})<\|end_header_id\|>"), ROLES),  # Llama 3
    _Template(re.compile(r"<start_of_turn>([^\n<]{0,40})\n?"), ROLES),  # Gemma
    _Template(  # Mistral, and Llama 2 with its system prompt inside the first instruction
        re.compile(r"(\[/?INST\]|\[SYSTEM_PROMPT\]|<</?SYS>>)"),
        {
            "[inst]": "user",
            "[/inst]": "assistant",
            "[system_prompt]": "system",
            "<<sys>>": "system",
            "<</sys>>": "user",
        },
    ),
    _Template(  # Alpaca
        re.compile(r"### (Instruction|Input|Response|指示|入力|応答)(?: \([^\n)]{0,200}\))?:"),
        {
            **dict.fromkeys(("instruction", "input", "指示", "入力"), "user"),
            **dict.fromkeys(("response", "応答"), "assistant"),
        },
    ),
)
_CONTROL_TOKEN = re.compile(
    r"<\|(?:im_end|eot_id|begin_of_text|end_of_text|endoftext)\|>|<(?:end_of_turn|bos|eos|/?s)>|\[/SYSTEM_PROMPT\]"
)
# A name is at most four words. The colon of a time or a URL does not end one.
_NAME = r"(\w[\w.'・=-]{0,23}(?: [\w.'・=-]{1,24}){0,3})(?::(?!//)(?!(?<=\d:)\d)|：)[ \u3000]?"
_LABEL = re.compile(_NAME)
_LABELLED_LINE = re.compile("^" + _NAME, re.MULTILINE)
_CARD_FIELD = re.compile(r"(?:.+'s )?(?:description|persona|personality|scenario)|設定|性格|口調|一人称|名前", re.I)
_CHAT_START = re.compile(r"^(?:\*\*\*|<START>)\n+(?=" + _NAME + ")", re.MULTILINE)


def split_prompt(prompt: str, stops: Sequence[str] = ()) -> Prompt:
    """A last assistant message is a prefill; an empty one only names who is to speak."""
    prompt = prompt.replace("\r\n", "\n")
    # The template that opens the last turn is the real one: a message may quote the markers of another.
    template = max(_TEMPLATES, key=lambda candidate: _last_opening(prompt, candidate))
    if template.opener.search(prompt) and (split := _by_template(prompt, template)):
        return split
    return Prompt(_by_names(prompt, stops) or ((Message("system", prompt),) if prompt else ()))


def _last_opening(prompt: str, template: _Template) -> int:
    return max((found.start() for found in template.opener.finditer(prompt)), default=-1)


def _by_template(prompt: str, template: _Template) -> Prompt | None:
    preamble, *rest = template.opener.split(prompt)
    turns = [_turn(label.strip(), body, template) for label, body in zip(rest[::2], rest[1::2], strict=True)]
    *history, last = turns
    if _CONTROL_TOKEN.search(rest[-1]) or last.role in ("system", "tool"):
        history, last = turns, Message("assistant", "")  # The last turn is closed, so a new one is asked for.
    elif last.role == "user" and all(turn.role != "assistant" for turn in history):
        return None
    history = [turn for turn in (Message("system", _plain(preamble)), *history) if turn.text]
    # A cue of just `Name:` shows that the app writes a name before every message.
    if _LABEL.fullmatch(last.text) or _repeats_a_name(last, history):
        history, last = [_named(turn) for turn in history], _named(last)
    if len(history) > 1 and _is_persona(history):
        history[0] = Message("system", history[0].text)
    if last.role == "user":
        return Prompt(tuple(history), writes_for_user=True)
    return Prompt((*history, last) if last.text or last.name else tuple(history))


def _turn(label: str, body: str, template: _Template) -> Message:
    if role := template.roles.get(label.lower()):
        return Message(role, _plain(body))
    return Message("assistant", _plain(body), label.strip("[]") or None)  # Some presets put a name for the role.


def _plain(body: str) -> str:
    return _CONTROL_TOKEN.sub("", body).strip()


def _repeats_a_name(last: Message, history: list[Message]) -> bool:
    label = _LABEL.match(last.text)
    return label is not None and any(turn.role == last.role and turn.text.startswith(label[0]) for turn in history)


def _named(turn: Message) -> Message:
    label = _LABEL.match(turn.text)
    if label is None or turn.role == "system" or _CARD_FIELD.fullmatch(label[1]):
        return turn
    return replace(turn, text=turn.text[label.end() :].lstrip(), name=label[1])


def _is_persona(history: list[Message]) -> bool:
    """Templates with no system role carry the persona as a first user turn, which stands apart from the real ones."""
    first, second = history[:2]
    unnamed_among_named = any(turn.role == "user" and turn.name for turn in history)
    return first.role == "user" and first.name is None and (second.role == "user" or unnamed_among_named)


def _by_names(prompt: str, stops: Sequence[str]) -> tuple[Message, ...]:
    """Read a `Name: line` transcript. Whoever is cued last is the assistant."""
    start = max((marker.end() for marker in _CHAT_START.finditer(prompt)), default=0)  # Example chats come before.
    labels = [label for label in _LABELLED_LINE.finditer(prompt, start) if not _CARD_FIELD.fullmatch(label[1])]
    if not labels:
        return ()
    character, open_line = labels[-1][1], prompt[labels[-1].end() :]
    has_spoken = any(label[1] == character for label in labels[:-1])
    if open_line.strip() and ("\n" in open_line or not has_spoken):
        return ()
    speakers, characters = _speakers([label[1] for label in labels], user_in_cast(prompt), stops)
    if len(speakers) < 2:
        return ()
    lines = [label for label in labels if label[1] in speakers]
    ends = [line.start() for line in lines[1:]] + [len(prompt)]
    turns = [
        Message("assistant" if line[1] in characters else "user", prompt[line.end() : end].strip(), line[1])
        for line, end in zip(lines, ends, strict=True)
    ]
    if (again := _LABEL.match(turns[-1].text)) and again[1] == character:  # SillyTavern's Continue cues twice.
        turns[-1] = _named(turns[-1])
    preamble = prompt[: lines[0].start()].strip()
    return (Message("system", preamble), *turns) if preamble else tuple(turns)


def _speakers(names: list[str], user: str | None, stops: Sequence[str]) -> tuple[set[str], set[str]]:
    """All who speak, and the characters among them. A card's `Age:` or a stray `Note:` in a message is nobody."""
    character = names[-1]
    recurring = {name for name, times in Counter(names).items() if times > 1 and name != character}
    if user is None or user == character or user not in names:
        return {character} | (recurring or set(names[-2:])), {character}
    # The app stops the model at the names of a group's members, even of those who have spoken only once.
    members = {label[1] for stop in stops if (label := _LABEL.fullmatch(stop.lstrip("\n")))} or recurring
    return {character, user} | members, {character} | members - {user}
