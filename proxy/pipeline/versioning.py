"""Finds the version of the prompt that a reply had."""

import re

from monitors.conversation.fingerprints import digest
from monitors.drafting.draft import persona_in
from monitors.variants.sentences import read_sentences
from monitors.variants.versions import Sighting
from proxy.pipeline.calls import CheckedCall, RequestContext
from proxy.store.repository import ConversationRepository, StoredReply

_COMMON_WORD = re.compile(r"[a-z]+|\d+|.|.{100,}", re.DOTALL)
_MESSAGES_SCANNED = 4  # Apps look up lore by the words of the last few.
_CHARACTERS_SCANNED = 4000


def prompt_version(repository: ConversationRepository, call: CheckedCall, reply: StoredReply) -> str:
    """The first few replies after a change may be given another version later."""
    context, conversation_id = call.context, reply.conversation_id
    named = (call.info.version or "").strip() or (context.request.prompt_version or "").strip()
    sighting = _sighting(context, conversation_id, () if named else (reply.id,))
    return repository.versions.version(context.rulebook.role.id, conversation_id, sighting, named)


def _sighting(context: RequestContext, conversation_id: str, reply_ids: tuple[str, ...]) -> Sighting:
    layout, person = context.layout, context.position.person
    # An id such as `guest` or `7` may stand in the persona for its own reasons.
    user_id = context.user if context.user and not _COMMON_WORD.fullmatch(context.user) else None
    names = (name for name in (context.user_name, user_id) if name not in context.rulebook.role.names)
    said = " ".join(message.text[-_CHARACTERS_SCANNED:] for message in layout.transcript[-_MESSAGES_SCANNED:])
    # Enough bits to tell a few dozen apart, and too few to find a person by.
    chat, known = digest(conversation_id) & 0xFFFFFF, (person.id or person.name) & 0xFFFFFF
    return Sighting(read_sentences(layout, persona_in(layout), names), chat, known or chat, said, reply_ids)
