"""Turns that the Responses API keeps on the server, remembered for a while so that later requests can be read whole."""

from collections.abc import Iterator
from dataclasses import replace

from cachetools import LRUCache

from monitors.exchange import Message, Request

HISTORIES_KEPT = 1000
MESSAGES_KEPT = 20
CHARACTERS_KEPT = 32_000_000  # In all, since one prompt may be megabytes long.
ITEMS_KEPT = 10_000
ITEM_CHARACTERS_KEPT = 8_000_000


class Histories:
    def __init__(self) -> None:
        self._by_id: LRUCache[str, tuple[Message, ...]] = LRUCache(CHARACTERS_KEPT, _weight)
        self._items: LRUCache[str, str] = LRUCache(ITEM_CHARACTERS_KEPT, _item_weight)

    def restore(self, request: Request) -> Request:
        if request.references:
            request = replace(request, messages=tuple(self._with_items(request)), references=())
        earlier = self._by_id.get(request.conversation_id or request.previous_response_id or "", ())
        if any(message.role == "system" for message in request.messages):
            earlier = tuple(message for message in earlier if message.role != "system")
        return replace(request, messages=(*earlier, *request.messages)) if earlier else request

    def remember(self, request: Request, response_id: str | None, reply: str) -> None:
        if key := request.conversation_id or response_id:
            system = [message for message in request.messages if message.role == "system"]
            chat = [message for message in request.messages if message.role != "system"][-MESSAGES_KEPT:]
            self._by_id[key] = (*system, *chat, Message("assistant", reply))

    def remember_item(self, item_id: str, reply: str) -> None:
        """The Vercel AI SDK sends each earlier reply as its item's id alone."""
        if item_id:
            self._items[item_id] = reply

    def _with_items(self, request: Request) -> Iterator[Message]:
        done = 0
        for position, item_id in request.references:
            if (reply := self._items.get(item_id)) is not None:  # Else it is reasoning, a tool call, or forgotten.
                yield from request.messages[done:position]
                yield Message("assistant", reply)
                done = position
        yield from request.messages[done:]


def _weight(messages: tuple[Message, ...]) -> int:
    characters = sum(len(message.text) for message in messages)
    return min(CHARACTERS_KEPT, max(characters, CHARACTERS_KEPT // HISTORIES_KEPT))


def _item_weight(reply: str) -> int:
    return min(ITEM_CHARACTERS_KEPT, max(len(reply), ITEM_CHARACTERS_KEPT // ITEMS_KEPT))
