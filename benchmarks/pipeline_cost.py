"""CPU that the monitor spends on a reply: reading, linking, the default checks and storage."""

import json
import random
import tempfile
import time
from pathlib import Path

from benchmarks.traffic import REPLY_CHARACTERS, Chat, prose
from proxy.pipeline.monitor import BATCH_CAPTURES
from proxy.pipeline.pipeline import Pipeline
from proxy.relay.capture import Capture
from proxy.settings import Settings

_dice = random.Random(0)


def turn(chat: Chat) -> Capture:
    request, reply = chat.request(), prose(_dice, REPLY_CHARACTERS)
    chat.hear(reply)
    choice = {"index": 0, "message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
    response = json.dumps({"choices": [choice]}, ensure_ascii=False).encode()
    return Capture("/chat/completions", time.time(), request, "", 200, "application/json", response)


def play(pipeline: Pipeline, chats: list[Chat], turns: int, batch: int = BATCH_CAPTURES) -> float:
    """Return the milliseconds of CPU a reply."""
    captures = [turn(chat) for _ in range(turns) for chat in chats]
    began = time.process_time()
    for start in range(0, len(captures), batch):
        pipeline.process(captures[start : start + batch])
    return 1000 * (time.process_time() - began) / len(captures)


def parsing(chat: Chat) -> float:
    body = chat.request()
    began = time.process_time()
    for _ in range(100):
        json.loads(body)
    return 10 * (time.process_time() - began)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Pipeline(Settings(data_dir=Path(folder)), lambda _: None) as pipeline:
        crowd = [Chat(seed) for seed in range(50)]
        play(pipeline, crowd, 12)
        print(f"50 chats, in batches: {play(pipeline, crowd, 40):.2f} ms a reply")
        print(f"50 chats, one at a time: {play(pipeline, crowd, 10, batch=1):.2f} ms a reply")
        for name, window in (("sliding window", 10), ("whole history", None)):
            chats = [Chat(100 + seed + (window or 0), window) for seed in range(4)]
            play(pipeline, chats, 10)
            early = play(pipeline, chats, 20)
            for _ in range(97):
                play(pipeline, chats, 10)
            late = play(pipeline, chats, 20)
            print(
                f"{name}: {early:.2f} ms from turn 10, {late:.2f} ms from turn 1,000 ({late / early:.2f} times), "
                f"of which {parsing(chats[0]):.2f} ms is parsing the JSON"
            )


if __name__ == "__main__":
    main()
