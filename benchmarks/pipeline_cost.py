"""CPU that the monitor spends on a reply: reading, linking, the default checks and storage."""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from sqlalchemy import event, func, select

from benchmarks.traffic import REPLY_CHARACTERS, Chat, prose
from proxy.dialects.reading import read_request
from proxy.pipeline.pipeline import Pipeline
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store.tables import replies

BATCH_CAPTURES = 100

_dice = random.Random(0)


def turn(chat: Chat) -> Capture:
    request, reply = chat.request(), prose(_dice, REPLY_CHARACTERS)
    chat.hear(reply)
    choice = {"index": 0, "message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
    response = json.dumps({"choices": [choice]}, ensure_ascii=False).encode()
    return Capture("/chat/completions", time.time(), request, status=200, response=response)


def play(pipeline: Pipeline, chats: list[Chat], turns: int, batch: int = BATCH_CAPTURES) -> float:
    """Return the milliseconds of CPU a reply."""
    captures = [turn(chat) for _ in range(turns) for chat in chats]
    began = time.process_time()
    for start in range(0, len(captures), batch):
        pipeline.process(captures[start : start + batch])
    return 1000 * (time.process_time() - began) / len(captures)


def parsing(chat: Chat) -> float:
    capture = turn(chat)
    began = time.process_time()
    for _ in range(100):
        read_request(capture)
    return 10 * (time.process_time() - began)


def writing(pipeline: Pipeline, chats: list[Chat], batch: int) -> float:
    """Milliseconds a reply that are spent in the transaction."""
    times: list[float] = []

    def note(*_: object) -> None:
        times.append(time.perf_counter())

    for name in ("checkout", "checkin"):
        event.listen(pipeline.store.engine, name, note)
    play(pipeline, chats, 10, batch)
    for name in ("checkout", "checkin"):
        event.remove(pipeline.store.engine, name, note)
    return 1000 * (sum(times[1::2]) - sum(times[::2])) / (10 * len(chats))


def stored_bytes(pipeline: Pipeline) -> float:
    """For each reply, indexes included."""
    size = "SELECT pg_database_size(current_database())"
    if not pipeline.store.shared:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    count = select(func.count()).select_from(replies)
    return float(pipeline.store.read(lambda db: db.exec_driver_sql(size).scalar_one() / db.execute(count).scalar_one()))


def measure(pipeline: Pipeline) -> None:
    crowd = [Chat(seed) for seed in range(50)]
    play(pipeline, crowd, 12)
    for batch in (BATCH_CAPTURES, 5, 1):
        cpu, lock = play(pipeline, crowd, 20, batch), writing(pipeline, crowd, batch)
        print(f"50 chats, {batch} a batch: {cpu:.2f} ms of CPU a reply, and {lock:.2f} ms in the transaction")
    for name, window in (("sliding window", 10), ("whole history", None)):
        chats = [Chat(100 + seed + (window or 0), window) for seed in range(4)]
        play(pipeline, chats, 10)
        early = play(pipeline, chats, 40)
        for _ in range(95):
            play(pipeline, chats, 10)
        late = play(pipeline, chats, 40)
        print(
            f"{name}: {early:.2f} ms from turn 10, {late:.2f} ms from turn 1,000 ({late / early:.2f} times), "
            f"of which {parsing(chats[0]):.2f} ms is reading the request"
        )
    print(f"stored: {stored_bytes(pipeline):.0f} bytes a reply")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    url = parser.parse_args().database_url
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), database_url=url)
        with Pipeline(settings, lambda _: None) as pipeline:
            measure(pipeline)


if __name__ == "__main__":
    main()
