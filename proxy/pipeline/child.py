"""One run of the monitor's process, as its parent sees it."""

import asyncio
import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Any

from proxy.pipeline.channel import LENGTH, frame

# A process group of its own keeps Ctrl-C from the child, which must outlive the last reply to check it.
if sys.platform == "win32":
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _APART: dict[str, Any] = {"process_group": 0}


class ChildDied(Exception):
    pass


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @classmethod
    async def spawn(cls) -> "Child":
        # -P: a `proxy.py` in the working folder must not stand in for us.
        command = (sys.executable, "-P", "-m", "proxy.pipeline.worker")
        return cls(
            await asyncio.create_subprocess_exec(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **_APART)
        )

    async def call(self, message: object) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            requests.write(frame(message))
            await requests.drain()
            (length,) = LENGTH.unpack(await answers.readexactly(LENGTH.size))
            return pickle.loads(await answers.readexactly(length))
        except (OSError, asyncio.IncompleteReadError) as error:
            raise ChildDied from error

    async def end(self, patience: float) -> None:
        """The child exits when its input closes, which is also how it learns of our own death."""
        assert self._process.stdin
        self._process.stdin.close()
        try:
            await asyncio.wait_for(self._process.wait(), patience)
        except TimeoutError:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()
