"""Takes a request apart into the app's prompt, the chat so far and the app's closing instruction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from monitors.exchange import Message

_GROUP_NUDGE = re.compile(
    r"write the next reply only as ([^\]\n]{1,60}?)\.?\s*(?:\]|$)"
    r"|次の(?:返信|返答|発言|応答)は、?「?([^\]\n「」、]{1,30}?)」?として",
    re.IGNORECASE | re.MULTILINE,
)
_LABEL = re.compile(r"\s*([^\s:：\[<*「\"][^\n:：\[<*「\"。、,!?]{0,39})(?::\s|：)")
_CHAT_MARKER = re.compile(r"\[start a new (?:group )?chat[^\]\n]{0,200}\]", re.IGNORECASE)
_MEMBERS = re.compile(r"group members: ([^\]\n]{1,400})\]", re.IGNORECASE)
_CAST = re.compile(r"\s*write (.{1,60}?)'s next reply in a fictional chat between .{1,200}? and (.{1,60}?)\.\s", re.I)
# Some settings turn the app's own instructions into user messages. These are how they open.
_APP_WORDS = re.compile(
    r"\[(?:write (?:your|the) next reply|continue (?:your|the) (?:last|following)|start a new (?:group )?chat"
    r"|interrupted by user\])",
    re.IGNORECASE,
)
MESSAGES_READ = 200  # Of a longer chat only the end is read, so that turn 1,000 costs what turn 100 does.
_GROUP_MESSAGES_READ = 40


@dataclass(frozen=True, slots=True)
class Layout:
    messages: Sequence[Message]  # Those that were read.
    prompt: str  # All system text.
    history: tuple[Message, ...]  # The user's messages and this character's, with no other speaker's.
    closing: tuple[str, ...]  # What the app says after the last of them.
    speaker: str | None = None  # Whose turn the app says that it is.
    others: tuple[str, ...] = ()  # The other characters of a group chat.
    transcript: tuple[Message, ...] = ()  # `history`, with the other characters' lines.

    @property
    def persona_text(self) -> str:
        """Where the character is described: all system text, else the first user message."""
        if self.prompt.strip():
            return self.prompt
        return next((message.text for message in self.messages if message.role == "user"), "")

    @property
    def question(self) -> str:
        """What the user said last: several messages if none was answered, as after an error."""
        return "\n".join(message.text for message in self.transcript[self._question])

    @property
    def before_the_question(self) -> list[str]:
        return [message.text for message in self.transcript[: self._question.start]]

    @property
    def _question(self) -> slice:
        end = len(self.transcript)
        while end and self.transcript[end - 1].role == "assistant":
            end -= 1
        start = end
        while start and self.transcript[start - 1].role == "user":
            start -= 1
        return slice(start, end)


def lay_out(messages: Sequence[Message], *, whole: bool = False) -> Layout:
    if len(messages) == 1:
        messages = _unfold(messages[0])
    if len(messages) > MESSAGES_READ and not whole:
        messages = [each for each in messages[:-MESSAGES_READ] if each.role == "system"] + [*messages[-MESSAGES_READ:]]
    system: list[str] = []
    chat: list[Message] = []
    closing: list[str] = []
    for message, following in zip_longest(messages, messages[1:]):
        said, instruction = _separate(message)
        empty_reply = message.role == "assistant" and following is not None and following.role == "user"
        if said.strip() or empty_reply:
            chat.append(message if said is message.text else Message(message.role, said, message.name))
            closing.clear()
        if instruction:
            closing.append(instruction)
        if message.role == "system":
            system.append(message.text)
    if not chat:
        closing = closing[1:][-1:]  # With no chat, nothing tells an instruction from the persona but its place.
    prompt = "\n\n".join(system)
    if nudge := next(filter(None, map(_GROUP_NUDGE.search, reversed(closing))), None):
        speaker, names = (nudge[1] or nudge[2]).strip(), [_speaker_of(message) for message in chat]
    elif system and (cued := _cued_in_a_group(messages[-1], chat)):  # An export has no prompt, and ends on no cue.
        speaker, names = cued, [message.name if message.role == "assistant" else None for message in chat]
    else:
        return Layout(messages, prompt, tuple(chat), tuple(closing), transcript=tuple(chat))
    listed = members[1].split(", ") if (members := _MEMBERS.search(prompt)) else []  # Some have yet to speak.
    others = dict.fromkeys(name for name in (*names[-_GROUP_MESSAGES_READ:], *listed) if name and name != speaker)
    own = tuple(message for message, name in zip(chat, names, strict=True) if name in (None, speaker))
    return Layout(messages, prompt, own, tuple(closing), speaker, tuple(others), tuple(chat))


def user_in_cast(prompt: str) -> str | None:
    """The user's name, if the prompt opens with SillyTavern's main prompt."""
    cast = _CAST.match(prompt)
    return cast[2] if cast else None


def _cued_in_a_group(cue: Message, chat: Sequence[Message]) -> str | None:
    """A text prompt has no closing instruction: it ends on the name of the one who is to speak."""
    if cue.role != "assistant" or all(message.role != "user" for message in chat):
        return None  # With no user among them, one of the other names is the user's.
    has_company = any(message.role == "assistant" and message.name not in (None, cue.name) for message in chat)
    return cue.name if has_company else None


def _separate(message: Message) -> tuple[str, str]:
    """What a person or the character said in a message, and what the app did."""
    if message.role == "system":
        return "", message.text
    if message.role == "tool":
        return "", ""
    if message.role == "user" and "[" in message.text and (words := _APP_WORDS.search(message.text)):
        start, end = words.start(), message.text.find("]", words.start()) + 1 or len(message.text)
        if start == 0 or message.text[start - 1] == "\n":
            return (message.text[:start] + message.text[end:]).strip(), message.text[start:end]
    return message.text, ""


def _speaker_of(message: Message) -> str | None:
    if message.role != "assistant":
        return None
    label = _LABEL.match(message.text)
    return label[1].strip() if label else message.name


def _unfold(message: Message) -> list[Message]:
    """Undo SillyTavern's collapsing of a whole chat into one message of `Name: text` paragraphs."""
    cast = _CAST.match(message.text)
    markers = list(_CHAT_MARKER.finditer(message.text)) if cast else []
    if not cast or not markers:
        return [message]
    character, user = cast.groups()
    labels = re.compile(rf"\n\n({re.escape(character)}|{re.escape(user)}): ")
    before, *turns = labels.split(message.text[markers[-1].end() :])
    unfolded = [Message("system", message.text[: markers[-1].end()] + before)]
    for name, text in zip(turns[::2], turns[1::2], strict=True):
        unfolded.append(Message("user" if name == user else "assistant", text))
    return unfolded
