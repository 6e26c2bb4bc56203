"""One run of the monitor's process, as its parent sees it.

The pipes are worked from a thread, since the event loop that suits a server on Windows has none.
"""

import asyncio
import subprocess
import sys
from contextlib import suppress
from typing import Any

from proxy.pipeline.channel import receive, send

# A process group of its own keeps Ctrl-C from the child, which must outlive the last reply to check it.
if sys.platform == "win32":
    _APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"process_group": 0}


class ChildDied(Exception):
    pass


class Child:
    def __init__(self) -> None:
        # -P: a `proxy.py` in the working folder must not stand in for us.
        command = (sys.executable, "-P", "-m", "proxy.pipeline.worker")
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **_APART)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    async def call(self, message: object) -> Any:
        return await asyncio.to_thread(self._call, message)

    async def end(self, patience: float) -> None:
        """The child exits when its input closes, which is also how it learns of our own death."""
        closing = asyncio.ensure_future(asyncio.to_thread(self._close))
        await asyncio.wait([closing], timeout=patience)
        self._process.kill()  # Nothing, if it has exited. A venv's launcher on Windows takes its Python with it.
        await closing

    def _call(self, message: object) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            send(self._process.stdin, message)
            return receive(self._process.stdout)
        except (OSError, EOFError, ValueError) as error:  # The last, if `end` has closed the pipe.
            raise ChildDied from error

    def _close(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):
            self._process.stdin.close()
        self._process.wait()
        self._process.stdout.close()
