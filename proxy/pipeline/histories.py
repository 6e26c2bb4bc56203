"""Turns that the Responses API keeps on the server, remembered for a while so that later requests can be read whole."""

from dataclasses import replace

from cachetools import LRUCache

from monitors.exchange import Message, Request

HISTORIES_KEPT = 1000
MESSAGES_KEPT = 20
CHARACTERS_KEPT = 32_000_000  # In all, since one prompt may be megabytes long.


class Histories:
    def __init__(self) -> None:
        self._by_id: LRUCache[str, tuple[Message, ...]] = LRUCache(CHARACTERS_KEPT, _weight)

    def restore(self, request: Request) -> Request:
        earlier = self._by_id.get(request.conversation_id or request.previous_response_id or "", ())
        if any(message.role == "system" for message in request.messages):
            earlier = tuple(message for message in earlier if message.role != "system")
        return replace(request, messages=(*earlier, *request.messages)) if earlier else request

    def remember(self, request: Request, response_id: str | None, reply: str) -> None:
        if key := request.conversation_id or response_id:
            system = [message for message in request.messages if message.role == "system"]
            chat = [message for message in request.messages if message.role != "system"][-MESSAGES_KEPT:]
            self._by_id[key] = (*system, *chat, Message("assistant", reply))


def _weight(messages: tuple[Message, ...]) -> int:
    characters = sum(len(message.text) for message in messages)
    return min(CHARACTERS_KEPT, max(characters, CHARACTERS_KEPT // HISTORIES_KEPT))
