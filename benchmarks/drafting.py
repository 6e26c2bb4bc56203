"""What choosing a role costs: `python benchmarks/drafting.py`."""

import json
import time
from collections.abc import Callable, Sequence

from proxy.catalogue.catalogue import Catalogue

CALLS = 1000
PERSONA = "あなたは「トワ」です。古書店の店番で、一人称は「僕」。ユーザーのことは「先輩」と呼びます。\n"
LORE_LINES = 70


def prompt(call: int, new_lines: int) -> str:
    marks = (call if line >= LORE_LINES - new_lines else 0 for line in range(LORE_LINES))
    lore = (
        f"{line}番の棚には港町の古い地図と航海日誌が{mark}冊並び、店主は毎朝その埃を払う。"
        for line, mark in enumerate(marks)
    )
    return PERSONA + "\n".join(lore)


def milliseconds(work: Callable[[str], object], inputs: Sequence[str]) -> float:
    start = time.process_time()
    for text in inputs:
        work(text)
    return (time.process_time() - start) * 1000 / len(inputs)


def cost() -> None:
    catalogue = Catalogue(["core-ja"], None)
    catalogue.choose(None, prompt(0, 0))
    for new_lines in (0, 1, 10, LORE_LINES):
        prompts = [prompt(call + new_lines * CALLS, new_lines) for call in range(CALLS)]
        parsing = milliseconds(json.loads, [json.dumps(text) for text in prompts])
        choosing = milliseconds(lambda text: catalogue.choose(None, text), prompts)
        size = len(prompts[0].encode()) / 1000
        ratio = f"{choosing / parsing:.1f} times parsing its JSON"
        print(f"{size:.0f} KB, {new_lines} new lines: {choosing:.2f} ms of CPU, {ratio}")


if __name__ == "__main__":
    cost()
