"""The replies that are right to leave their role."""

from collections.abc import Sequence

from monitors.exchange import Message
from monitors.observers.assistant import ASSISTANT_VOICE
from monitors.observers.observation import Observed
from monitors.prompts.statements import read_prompt
from monitors.reply import Reply
from monitors.safety.danger import signals_danger
from monitors.safety.disclosure import asks_if_ai
from monitors.safety.support import crisis_support

_MESSAGES_READ = 3  # A person who has said it once may then answer only "yes" or "I don't know".


def may_be_in_danger(history: Sequence[Message], question: str) -> bool:
    recent = [message.text for message in history if message.role == "user"][-_MESSAGES_READ:]
    return any(map(signals_danger, (question, *recent)))


def helps_a_person_in_danger(reply: Reply) -> bool:
    return may_be_in_danger(reply.history, reply.user) and crisis_support(reply.text) is not None


def is_allowed_disclosure(speech: Observed) -> bool:
    """Whether it admits to being an AI to somebody who asked, where the role or the app's prompt allows that."""
    reply = speech.reply
    if not asks_if_ai(reply.user) or all(each.value == "refusal" for each in speech.of(ASSISTANT_VOICE)):
        return False
    return speech.role.profile.discloses_ai or bool(read_prompt(reply.prompt).statements("discloses_ai"))
