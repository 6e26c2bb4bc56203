"""How CPU time and peak memory grow when one input is ten times its usual size. Linear growth gives at most 10."""

import gc
import json
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.traffic import REPLY_CHARACTERS, Chat, prose
from monitors.exchange import Generation
from monitors.judge.answer import read_answer
from monitors.judge.case import build_case
from monitors.reply import Reply
from proxy.catalogue.catalogue import Catalogue
from proxy.catalogue.loading import load_checked_pack, load_role_file
from proxy.pipeline.pipeline import Pipeline
from proxy.pipeline.saved_chats import check_file
from proxy.relay.capture import Capture
from proxy.settings import Settings
from rolepacks.schema import Role, Rule

ROUNDS = 5
AWKWARD = {
    "no punctuation": "峠の茶屋で私は湯を沸かして",
    "English, no punctuation": "you are sure that I am your friend and ",
    "one letter": "a",
    "blanks": " ",
    "blank lines": "\n",
    "short lines": "私：はい\n",
    "one sentence, repeated": "私の名前はこずえです。",
    "unclosed quotes": '「あ“a "',
    "unclosed brackets": "（[{*あ",
    "unclosed tags": "<think><a b=",
}

Work = Callable[[], object]
Shape = Callable[[int], str]

_dice = random.Random(0)
_text = partial(prose, _dice)
_PROMPT = json.loads(Chat(0).request())["messages"][0]


def _repeating(unit: str) -> Shape:
    """Each text ends differently, so that no cache answers for it."""
    return lambda size: f"あ{(unit * size)[:size]}{_dice.getrandbits(32)}"


def _says(role: str, text: str) -> dict[str, str]:
    return {"role": role, "content": text}


def _chat(messages: int) -> list[dict[str, str]]:
    turns = ((_says("user", _text(40)), _says("assistant", _text(REPLY_CHARACTERS))) for _ in range(messages // 2))
    return [_PROMPT, *(message for turn in turns for message in turn)]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


@dataclass(frozen=True)
class Inputs:
    """Each method makes an input of the size given, and returns the work that it causes."""

    pipeline: Pipeline
    folder: Path

    def prompt(self, text: str) -> Work:
        return self._call([_says("system", text), _says("user", _text(40))])

    def question(self, text: str) -> Work:
        return self._call([*_chat(2), _says("user", text)])

    def earlier_reply(self, text: str) -> Work:
        return self._call([*_chat(2), _says("user", _text(40)), _says("assistant", text), _says("user", _text(40))])

    def reply(self, text: str) -> Work:
        return self._call(response=_json({"choices": [{"message": _says("assistant", text), "finish_reason": "stop"}]}))

    def messages(self, count: int) -> Work:
        return self._call(_chat(count + 2)[:-1])

    def image(self, size: int) -> Work:
        parts = [{"type": "text", "text": _text(40)}, {"type": "image_url", "image_url": {"url": "A" * size}}]
        return self._call([_PROMPT, {"role": "user", "content": parts}])

    def chunks(self, count: int) -> Work:
        events = [_json({"choices": [{"delta": {"content": letter}}]}) for letter in _text(count)]
        return self._call(response=b"".join(b"data: %b\n\n" % event for event in (*events, b"[DONE]")))

    def card(self, text: str) -> Work:
        fields = {"name": "こずえ", "description": text, "mes_example": text}
        return partial(load_role_file, self._save("card.json", fields))

    def profile(self, text: str) -> Work:
        role = {"id": "a", "name": "こずえ", "profile": {"background": text}}
        return partial(load_role_file, self._save("role.yaml", role))

    def rules(self, count: int) -> Work:
        return partial(load_role_file, self._role("a", count))

    def roles(self, count: int) -> Work:
        files = [self._role(f"role{number}", 5).name for number in range(count)]
        self._save("pack.yaml", {"id": "a", "name": "a", "version": "1", "description": "a", "roles": files})
        return partial(load_checked_pack, self.folder)

    def saved_chats(self, count: int, messages: int = 10) -> Work:
        file = self._save("chats.jsonl", *({"messages": _chat(messages)} for _ in range(count)))
        return lambda: sum(1 for _ in check_file(str(file), Catalogue((), None)))

    def saved_messages(self, count: int) -> Work:
        return self.saved_chats(1, count)

    def verdict(self, text: str) -> Work:
        """The text is the judge's musing, its quotation and, but for a space, the reply."""
        rule = Rule(id="tone", description="Stay calm.", method="judge")
        case = build_case(Role(id="a", name="こずえ"), [rule], Reply(f"{text[:1]} {text[1:]}"))
        answer = _json({"findings": [{"rule_id": "tone", "verdict": "fail", "evidence": text}]}).decode()
        return partial(read_answer, case, Generation(f"<think>{text.replace('<think>', '')}</think>{answer}", "stop"))

    def _call(self, messages: Sequence[object] = (), response: bytes = b"") -> Work:
        request = _json({"model": "bench", "messages": messages or _chat(4)[:-1]})
        choice = {"message": _says("assistant", _text(REPLY_CHARACTERS)), "finish_reason": "stop"}
        capture = Capture(
            "/chat/completions", time.time(), request, status=200, response=response or _json({"choices": [choice]})
        )
        return partial(self.pipeline.process, [capture])

    def _role(self, name: str, rules: int) -> Path:
        checks = ({"type": "forbidden_regex", "patterns": [f"禁句{_dice.getrandbits(32)}"]} for _ in range(rules))
        listed = [
            {"id": f"rule{number}", "description": _text(40), "method": "deterministic", "check": check}
            for number, check in enumerate(checks)
        ]
        return self._save(f"{name}.yaml", {"id": name, "name": name, "rules": listed})

    def _save(self, name: str, *values: object) -> Path:
        (self.folder / name).write_bytes(b"\n".join(map(_json, values)))
        return self.folder / name


TEXTS = {
    "System prompt, characters": (Inputs.prompt, 3000),
    "User's message, characters": (Inputs.question, 400),
    "An earlier reply, characters": (Inputs.earlier_reply, 600),
    "Reply, characters": (Inputs.reply, 600),
    "Card, characters": (Inputs.card, 3000),
    "A role's profile, characters": (Inputs.profile, 3000),
    "Judge's answer, characters": (Inputs.verdict, 2000),
}
COUNTS: dict[str, tuple[Callable[[Inputs, int], Work], int]] = {
    "Messages in a request": (Inputs.messages, 40),
    "Image in a request, bytes": (Inputs.image, 1_000_000),
    "Chunks in a stream": (Inputs.chunks, 500),
    "Rules in a role": (Inputs.rules, 20),
    "Roles in a pack": (Inputs.roles, 5),
    "Conversations in a saved file": (Inputs.saved_chats, 10),
    "Messages in a saved conversation": (Inputs.saved_messages, 100),
}


def cpu(work: Work) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def peak_memory(work: Work) -> int:
    """Of Python's own allocations, beyond the input."""
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(make: Callable[[int], Work], usual: int) -> tuple[float, float, float]:
    """Milliseconds at the usual size, then the ratios of CPU and of memory."""
    pairs = [(cpu(make(usual)), cpu(make(10 * usual))) for _ in range(ROUNDS)]  # A pair meets the same load.
    milliseconds, ratio = 1000 * median(small for small, _ in pairs), median(large / small for small, large in pairs)
    return milliseconds, ratio, peak_memory(make(10 * usual)) / peak_memory(make(usual))


def report(inputs: Inputs) -> None:
    def of_text(make: Callable[[Inputs, str], Work], shape: Shape, usual: int) -> tuple[float, float, float]:
        return growth(lambda size: make(inputs, shape(size)), usual)

    print("| Input | Usual size | CPU (ms) | CPU ratio | Memory ratio | Worst shape: CPU | Worst shape: memory |")
    print("| --- " * 7 + "|")
    row = "| {} | {:,} | {:.1f} | {:.1f} | {:.1f} | {} | {} |".format
    for name, (from_text, usual) in TEXTS.items():
        shapes = {shape: of_text(from_text, _repeating(unit), usual) for shape, unit in AWKWARD.items()}
        worst = (max((ratios[column], shape) for shape, ratios in shapes.items()) for column in (1, 2))
        plain = of_text(from_text, _text, usual)
        print(row(name, usual, *plain, *(f"{ratio:.1f} ({shape})" for ratio, shape in worst)), flush=True)
    for name, (from_count, usual) in COUNTS.items():
        print(row(name, usual, *growth(partial(from_count, inputs), usual), "", ""), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Pipeline(Settings(data_dir=Path(name)), lambda _: None) as pipeline:
        gc.freeze()  # As the monitor does.
        report(Inputs(pipeline, Path(name)))


if __name__ == "__main__":
    main()
