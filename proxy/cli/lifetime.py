"""Runs a command that serves until it is told to stop."""

import asyncio
import signal
from collections.abc import Awaitable, Callable

from proxy import logs

Stopped = Callable[[], Awaitable[object]]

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
    asyncio.run(run())
