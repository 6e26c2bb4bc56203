"""The Vercel AI SDK sends each earlier reply to the Responses API as an item's id, without its text."""

import json

import pytest

from monitors.exchange import Message, Request
from proxy.pipeline.histories import ITEM_CHARACTERS_KEPT, Histories
from proxy.relay.capture import Capture
from tests.support.harness import Harness, user

REPLIES = ["私の店へようこそ。", "俺に任せな。", "私が探しますね。"]


def whole(item_id, text):
    message = {"type": "message", "id": item_id, "content": [{"type": "output_text", "text": text}]}
    return json.dumps({"status": "completed", "output": [{"type": "reasoning", "id": "rs"}, message]})


def streamed(item_id, text):
    events = [
        {"type": "response.output_item.added", "item": {"type": "message", "id": item_id}},
        {"type": "response.output_text.delta", "delta": text},
        {"type": "response.completed", "response": {"status": "completed"}},
    ]
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events)


def send(harness, items, answer):
    harness.now += 1
    request = json.dumps({"model": "m", "input": items}).encode()
    harness.pipeline.process([Capture("/responses", harness.now, request, status=200, response=answer.encode())])


@pytest.mark.parametrize("answer", [whole, streamed])
@pytest.mark.parametrize("reference", [{"type": "item_reference"}, {}])
def test_replies_sent_by_id_link_their_own_chats(tmp_path, answer, reference):
    harness = Harness(tmp_path)
    chats = {"朝": [], "夜": []}
    for turn, reply in enumerate(REPLIES):
        for name, items in chats.items():
            items.append(user(f"{name}の{turn}番目の話をしよう"))
            send(harness, items, answer(f"{name}{turn}", f"{name}ですね。{reply}"))
            items += [reference | {"id": "rs"}, reference | {"id": f"{name}{turn}"}]
    assert harness.kept() == [[f"{name}ですね。{reply}" for reply in REPLIES] for name in chats]
    assert harness.endings() == {"recovered": 2}


def test_after_a_restart_the_chat_goes_on_as_one_new_conversation(tmp_path):
    harness = Harness(tmp_path)
    items = []
    for turn, reply in enumerate(REPLIES):
        if turn == 1:
            harness.restart()
        items.append(user(f"{turn}番目の話をしよう"))
        send(harness, items, whole(f"m{turn}", reply))
        items.append({"type": "item_reference", "id": f"m{turn}"})
    assert harness.kept() == [REPLIES[:1], REPLIES[1:]]


def test_long_replies_push_out_the_oldest_items():
    histories = Histories()
    for letter in "abc":
        histories.remember_item(letter, letter * (ITEM_CHARACTERS_KEPT // 2))
    request = Request("m", (Message("user", "1"), Message("user", "2")), references=((0, "a"), (1, "b"), (2, "c")))
    assert [message.text[0] for message in histories.restore(request).messages] == ["1", "b", "2", "c"]
