"""A child process and the pipe to it.

`multiprocessing.Process` would also start a resource tracker, and import the whole command line in each child.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import connection
from typing import Any

from proxy import logs

MONITOR, CHECKER = "proxy.processes.monitor_main", "proxy.processes.checker_main"

Pipe = Any  # Its class differs on Windows.


class ChildDied(Exception):
    pass


class Child:
    def __init__(self, module: str) -> None:
        self.pipe, theirs = connection.Pipe()
        self._in_use = threading.Lock()
        # A process group of its own keeps Ctrl-C from the child, which must outlive the last reply to check it.
        options: dict[str, Any]
        if sys.platform == "win32":
            os.set_handle_inheritable(theirs.fileno(), True)
            inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": [theirs.fileno()]})
            options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP, "startupinfo": inherited}
        else:
            options = {"process_group": 0, "pass_fds": [theirs.fileno()]}
        # -P: a `proxy.py` in the working folder must not stand in for us.
        command = (sys.executable, "-P", "-m", module, str(theirs.fileno()))
        with theirs:
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, **options)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(self, message: object) -> Any:
        with self._in_use:
            try:
                self.pipe.send(message)
                return self.pipe.recv()
            except (OSError, EOFError) as error:
                raise ChildDied from error

    def end(self, patience: float) -> None:
        """The child exits when the pipe closes, which is also how it learns of our own death."""
        if self._in_use.acquire(timeout=patience):
            self.pipe.close()
            self._in_use.release()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        self._process.kill()  # Nothing, if it has exited. A venv's launcher on Windows takes its Python with it.
        self._process.wait()


@contextmanager
def pipe_to_parent() -> Iterator[Pipe]:
    """For the child's `main`. The block ends quietly when the parent has finished or died."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # systemd sends it to us all, and replies are still under way.
    logs.configure()
    if sys.platform == "win32":
        pipe = connection.PipeConnection(int(sys.argv[1]))
    else:
        pipe = connection.Connection(int(sys.argv[1]))
    with suppress(EOFError, ConnectionError), pipe:
        yield pipe
