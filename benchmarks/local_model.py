"""What the local model costs: `python -m benchmarks.local_model`."""

import itertools
import time

import psutil

from monitors.exchange import Message
from monitors.turns import check_conversation
from proxy.catalogue.catalogue import Catalogue
from proxy.local_model.model import LocalModel

ROUNDS = 20
PROMPT = "あなたは「トワ」です。古書店の店番で、一人称は「僕」。ユーザーのことは「先輩」と呼びます。\n"
_numbers = itertools.count()


def text(length: int) -> str:
    """No two sentences are alike, so none is answered from the model's cache."""
    sentences = (
        f"{next(_numbers)}番の棚には港町の古い地図が並んでいて、毎朝その埃を払うんだよ。"
        for _ in range(length // 30 + 1)
    )
    return "".join(sentences)[:length]


def reply_milliseconds(catalogue: Catalogue, length: int) -> float:
    rulebook = catalogue.choose(None, PROMPT)
    chats = [[Message("user", text(40)), Message("assistant", text(length))] for _ in range(ROUNDS)]
    start = time.process_time()
    for chat in chats:
        check_conversation(rulebook, chat, tagger=catalogue.local_model)
    return (time.process_time() - start) * 1000 / ROUNDS


def prompt_milliseconds(catalogue: Catalogue, prompt: str) -> float:
    start = time.process_time()
    catalogue.choose(None, prompt)
    return (time.process_time() - start) * 1000


def main() -> None:
    patterns, model = Catalogue([], None), LocalModel()
    reply_milliseconds(patterns, 200)  # Compiles the patterns.
    memory, start = psutil.Process().memory_info().rss, time.monotonic()
    model.load()
    print(f"Loading: {time.monotonic() - start:.1f} s")
    both = Catalogue([], None, model)
    for length in (200, 400, 800, 1500, 15000):
        alone, added = reply_milliseconds(patterns, length), reply_milliseconds(both, length)
        print(f"A reply of {length} characters: {added:.0f} ms of CPU, {added / alone:.0f} times the patterns alone")
    start_of_prompt, end_of_prompt = PROMPT + text(1500), text(1500)
    for label, line in (("A new prompt of 3,000 characters", ""), ("Again", ""), ("With a new line", text(30))):
        print(f"{label}: {prompt_milliseconds(both, start_of_prompt + line + end_of_prompt):.0f} ms of CPU")
    print(f"More memory: {(psutil.Process().memory_info().rss - memory) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
