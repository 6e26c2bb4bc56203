"""Learns the user's name from traffic, where it is clear."""

import re
from collections.abc import Sequence

from monitors.drafting.names import is_a_name, stated_user_name
from monitors.exchange import Message
from monitors.languages.persona import USER
from monitors.prompts.outline import MAX_PROMPT_READ
from monitors.prompts.statements import read_prompt
from rolepacks.schema import Role

_MESSAGES_READ = 40  # At each end: the prompt comes first, and the people who are talking now come last.
_CONTEXT = 12
_LEAST_CONTEXT = 8


def find_user_name(messages: Sequence[Message], role: Role) -> str | None:
    """The name that the prompt gives the user, else the one that all of the user's recent messages carry."""
    opening = [message.text for message in messages[:_MESSAGES_READ] if message.role == "system"]
    if len(messages) == 1:  # An app may fold the prompt and the chat into one message.
        opening = [messages[0].text]
    text = "\n\n".join(opening)
    name = stated_user_name(read_prompt(text)) or _filled_in(role.match, text[:MAX_PROMPT_READ])
    name = name or _signed(messages[-_MESSAGES_READ:])
    return name if name and is_a_name(name) and name not in role.names else None


def _filled_in(passages: Sequence[str], text: str) -> str | None:
    """What stands in the prompt where the card has `{{user}}`."""
    for passage in passages:
        before, macro, after = passage.partition(USER)
        before, after = before[-_CONTEXT:], after.partition(USER)[0][:_CONTEXT]
        if macro and after and len(before + after) >= _LEAST_CONTEXT and (end := text.find(after)) >= 0:
            opening = re.escape(before) if before else r"(?:^|[\n。！？]|[.!?] )"
            pattern = rf"{opening}([^\n。、,.!?:：「」]{{1,30}}){re.escape(after)}"
            if found := re.compile(pattern).search(text, max(0, end - 4 * _CONTEXT)):
                return found[1].strip()
    return None


def _signed(messages: Sequence[Message]) -> str | None:
    names = {message.name for message in messages if message.role == "user" and message.name}
    return names.pop() if len(names) == 1 else None  # Several names are a stream's viewers.
