"""Times `proxy replay --suite all` against its lower bound, on a stand-in that takes 200 ms a call.

    python -m benchmarks.replay_speed [--suite all] [--concurrency 16]

The lower bound is the larger of all the calls' time divided by the concurrency, and the longest chain of calls.
The time is the whole command's, from its start to its exit.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from monitors.judge.prompt import QUALITY
from proxy.evaluation.replay.journal import open_journal
from proxy.web.listening import listen, serving

CALL_SECONDS = 0.2
TARGET = 1.3
REPLY = "なるほど、そういうことでしたか。急がなくてもかまいませんから、もう少し詳しく聞かせてください。" * 2


def judgment(prompt: str) -> str:
    """One answer that suits every track."""
    scores = dict.fromkeys((*QUALITY, "consistency"), 4)
    rules = [name for name in re.findall(r"^- (\S+): ", prompt, re.MULTILINE) if name not in scores]
    findings = [{"rule_id": rule, "verdict": "pass"} for rule in rules]
    return json.dumps({"findings": findings, "quality_scores": scores, "turn_scores": [4] * 10, "flaws": []})


async def stand_in(request: Request) -> JSONResponse:
    body = await request.json()
    await asyncio.sleep(CALL_SECONDS)
    text = judgment(body["messages"][0]["content"]) if body["model"].startswith("judge") else REPLY
    return JSONResponse({"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}]})


async def timed_run(suite: str, concurrency: int, folder: Path) -> float:
    app = Starlette(routes=[Route("/v1/chat/completions", stand_in, methods=["POST"])])
    with listen("127.0.0.1", 0) as listener:
        async with serving(app, listener) as url:
            config = folder / "rolewatch.yaml"
            config.write_text(
                json.dumps({"upstream": f"{url}/v1", "model": "m", "judge_model": "judge1,judge2,judge3"})
            )
            flags = (f"--suite={suite}", f"--concurrency={concurrency}", f"--config={config}", f"--out={folder}")
            command = (sys.executable, "-m", "proxy", "replay", *flags, f"--data-dir={folder / 'data'}")
            started = time.monotonic()
            process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)
            if await process.wait():
                sys.exit("The replay failed.")
            return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--suite", default="all")
    parser.add_argument("--concurrency", type=int, default=16)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seconds = asyncio.run(timed_run(arguments.suite, arguments.concurrency, Path(folder)))
        calls = open_journal(Path(folder)).entries
    played = Counter(call.conversation for call in calls if not call.purpose.endswith("judge"))
    chain = max(played.values()) + 1  # The judges of its last reply work side by side.
    bound = CALL_SECONDS * max(len(calls) / arguments.concurrency, chain)
    print(f"{len(calls)} calls, the longest chain {chain}: the lower bound is {bound:.1f} s")
    print(f"The run took {seconds:.1f} s, {seconds / bound:.2f} times the bound (target: at most {TARGET})")


if __name__ == "__main__":
    main()
