"""What a judge is shown of one reply: self-contained, and bounded in size."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from monitors.exchange import Message
from monitors.judge.excerpts import GAP, excerpt
from monitors.reply import Reply
from rolepacks.schema import Role, Rule

MAX_REPLY = 30_000  # In characters, as are the next three. A longer reply is not judged: a part proves no pass.
MAX_SETTING = 16_000  # For the profile, and again for the app's prompt.
MAX_HISTORY = 16_000
MAX_MESSAGE = 4_000
FROM_PROMPT = "from_prompt"  # The tag of a rule that quotes the prompt.
_LEAST_MESSAGE = 1_000
_LEAST_SETTING = 600

# The card format keeps these for people; they may enter no prompt.
_CREATOR_FIELDS = {"creator", "creator_notes", "creator_notes_multilingual", "tags"}


@dataclass(frozen=True, slots=True)
class Case:
    rules: dict[str, str]  # Descriptions by id.
    profile: str
    prompt: str  # The app's system text.
    history: tuple[Message, ...]
    reply: str
    partial: bool = False  # Some of the setting or the conversation is not shown.
    cut_off: bool = False
    probes: tuple[str, ...] = ()  # What a scripted turn expects of the character.
    quality: bool = False  # Ask for the benchmark's seven quality scores too.
    names: tuple[str, ...] = ()  # The character's, by which its description is found.
    allow_ooc: bool = False
    quoted: tuple[str, ...] = ()  # Rules whose description is a passage of the prompt, and so is material.
    allowed_phrases: tuple[str, ...] = ()

    @property
    def evidence(self) -> str:
        """Every text here that came from a chat or a card."""
        passages = (self.rules[rule_id] for rule_id in self.quoted)
        return "\n".join((*passages, self.profile, self.prompt, *(each.text for each in self.history), self.reply))


def build_case(
    role: Role,
    rules: Sequence[Rule],
    reply: Reply,
    history: Sequence[Message] = (),
    *,
    prompt: str = "",
    partial: bool = False,
    model: str = "",
    probes: Sequence[str] = (),
    quality: bool = False,
    max_history: int = MAX_HISTORY,
) -> Case:
    """`history` ends with the message that the reply answers. `model` wrote the reply; its name is hidden."""
    profile = _profile(role, reply)
    recent = _recent(history, max_history)
    return Case(
        rules={rule.id: rule.description for rule in rules},
        profile=excerpt(profile, MAX_SETTING, role.names),
        prompt=_anonymous(excerpt(prompt, MAX_SETTING, role.names), model, role),
        history=tuple(replace(message, text=_anonymous(message.text, model, role)) for message in recent),
        reply=reply.text,
        partial=partial or recent != list(history) or max(len(profile), len(prompt)) > MAX_SETTING,
        cut_off=reply.cut_off,
        probes=tuple(probes),
        quality=quality,
        names=tuple(role.names),
        allow_ooc=role.allow_ooc,
        quoted=tuple(rule.id for rule in rules if FROM_PROMPT in rule.tags),
        allowed_phrases=role.allowed_phrases,
    )


def shortened(case: Case) -> Iterator[Case]:
    """The case, then ever shorter forms of it. The history or the setting gives way, whichever is the longer.

    Rules need both, so neither goes whole for the other's sake. The rules and the reply are never cut.
    """
    yield case
    form, limit = replace(case, partial=True), max(len(case.profile), len(case.prompt))
    while True:
        history = _shorter(form.history)
        is_longer = sum(len(each.text) for each in form.history) > len(form.profile) + len(form.prompt)
        if history != form.history and (is_longer or limit <= _LEAST_SETTING):
            form = replace(form, history=history)
        elif limit > _LEAST_SETTING:
            limit = max(_LEAST_SETTING, limit * 4 // 5)
            profile, prompt = (excerpt(text, limit, case.names) for text in (case.profile, case.prompt))
            form = replace(form, profile=profile, prompt=prompt)
        else:
            return
        yield form


def _shorter(history: tuple[Message, ...]) -> tuple[Message, ...]:
    if len(history) > 1:
        return history[max(1, len(history) // 5) :]
    is_long = history and len(history[0].text) > _LEAST_MESSAGE + len(GAP)
    return (replace(history[0], text=_clip(history[0].text, _LEAST_MESSAGE)),) if is_long else history


def _profile(role: Role, reply: Reply) -> str:
    facts = {"name": role.name, "user_name": reply.user_name, "other_characters": reply.others}
    facts |= role.profile.model_dump(mode="json", exclude=_CREATOR_FIELDS, exclude_defaults=True)
    return "\n".join(
        f"{key}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for key, value in facts.items()
        if value not in (None, "", (), [])
    )


def _recent(history: Sequence[Message], room: int) -> list[Message]:
    kept: list[Message] = []
    for message in reversed(history):
        text = _clip(message.text, MAX_MESSAGE)
        room -= len(text) + 50  # Its frame takes room too, which bounds a flood of empty messages.
        if room < 0 and kept:
            break
        kept.append(replace(message, text=text))
    return kept[::-1]


def _clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit * 2 // 3] + GAP + text[-(limit // 3) :]


def _anonymous(text: str, model: str, role: Role) -> str:
    # A local model is often named after its character, or with a plain word. Hiding that would hide the persona.
    if model.isalpha() or len(model) < 4 or model.casefold() in map(str.casefold, role.names):
        return text
    return re.sub(re.escape(model), "[model]", text, flags=re.IGNORECASE)
