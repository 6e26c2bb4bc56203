"""Runs a command that serves until it is told to stop."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from proxy import logs

Stopped = Callable[[], Awaitable[object]]

OPEN_FILES = 10_240  # The most that macOS grants. Its default of 256 is about 120 replies at once.

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_until_stopped(main: Callable[[Stopped], Awaitable[None]]) -> None:
    """Run `main`, giving it a way to wait for Ctrl-C or SIGTERM. A second signal ends the process at once."""

    async def run() -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()

        def on_signal(*_: object) -> None:
            for each in _SIGNALS:
                signal.signal(each, signal.SIG_DFL)
            loop.call_soon_threadsafe(stop.set)

        for each in _SIGNALS:
            signal.signal(each, on_signal)  # The loop's own handlers do not exist on Windows.
        await main(stop.wait)

    logs.configure()
    _allow_more_open_files()
    run_serving(run())


def run_serving(work: Coroutine[None, None, None]) -> None:
    """`asyncio.run`, on the loop that suits a server."""
    if sys.platform == "win32":
        # The default loop closes the listening socket for good if one client resets while connecting.
        from proxy.cli.wide_selector import new_event_loop
    else:
        from uvloop import new_event_loop
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(work)


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard) if hard > 0 else OPEN_FILES, hard))
