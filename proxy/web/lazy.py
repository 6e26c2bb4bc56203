"""Loads the pages when one is first asked for. They are half of the relay's memory and of its start-up."""

import asyncio
from contextlib import ExitStack

from starlette.types import ASGIApp, Receive, Scope, Send

from proxy.exporters.prometheus import Registry
from proxy.processes.monitor import Monitor
from proxy.settings import Settings


class LazyPages:
    def __init__(self, settings: Settings, monitor: Monitor, registry: Registry, resources: ExitStack) -> None:
        self._settings, self._monitor, self._registry, self._resources = settings, monitor, registry, resources
        self._app: ASGIApp | None = None
        self._loading = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._loading:
            self._app = self._app or await asyncio.to_thread(self._load)
        # The pages have their own way to the database, which must keep off one that the monitor found damaged.
        fault = self._monitor.store_fault
        self._store.fault = fault if fault and fault.kind in ("damaged", "missing") else None
        await self._app(scope, receive, send)

    def _load(self) -> ASGIApp:
        from proxy.store.database import Store
        from proxy.store.engines import database_url
        from proxy.web.app import build

        self._store = Store(database_url(self._settings), keeps_files_open=False)
        self._resources.callback(self._store.engine.dispose)
        return build(self._settings, self._store, self._monitor, self._registry)
