"""The ASGI app that stands in front of the relay when a role is guarded. When unsure, it changes nothing."""

import asyncio
import re
from dataclasses import replace

from starlette.types import Message, Receive, Scope, Send

from proxy.exporters.prometheus import Registry
from proxy.guard.held import HeldRequest, HeldResponse
from proxy.metrics import guard as metrics
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.queries import Answer, GuardDecision, GuardRequest, Query, ShouldRetry
from proxy.processes.messages import MonitorUnavailable
from proxy.processes.monitor import Monitor
from proxy.relay.app import Relay
from proxy.relay.capture import Capture

DEADLINE_SECONDS = 1.0
MOST_RETRIES = 2
CLOSING_SECONDS = 0.1

# The dialects list these too, but their readers are more than the relay's process should load.
LAST_EVENT = re.compile(
    rb'data: ?\[DONE\]|message_stop|response\.(?:completed|incomplete|failed)|"done": ?true|"finishReason": ?"'
)


class Guard:
    def __init__(self, relay: Relay, monitor: Monitor, registry: Registry) -> None:
        self._relay = relay
        self._monitor = monitor
        self._registry = registry
        self.failures = 0
        self._closing: set[asyncio.Future[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        blank = self._relay.preview(scope)
        if blank is None or blank.skip:
            return await self._relay(scope, receive, send)
        request = await HeldRequest.read(receive)
        if (body := request.body) is None:
            return await self._relay(scope, request.again(), send)
        # An app may ask again on a stream's last event, a moment before that stream closes and reaches the monitor.
        if self._closing:
            await asyncio.wait(self._closing, timeout=CLOSING_SECONDS)
        decision = await self._ask(GuardRequest(replace(blank, request=body))) or GuardDecision()
        if decision.hold:
            return await self._retry(scope, request, send)
        return await self._pass(scope, request, send, decision.request)

    async def _pass(self, scope: Scope, request: HeldRequest, send: Send, reminded: bytes | None) -> None:
        closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        async def watch(message: Message) -> None:
            if LAST_EVENT.search(message.get("body", b"")):
                self._closing.add(closed)
            await send(message)

        def submit(capture: Capture) -> None:
            if reminded and not capture.too_large:  # What is stored is what the user said.
                capture.request, capture.intervention = request.body or b"", "reminded"
            self._monitor.submit(capture)

        if reminded:
            headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
            scope = {**scope, "headers": [*headers, (b"content-length", b"%d" % len(reminded))]}
        try:
            await self._relay(scope, request.again(reminded), watch, submit)
        finally:
            self._closing.discard(closed)
            closed.set_result(None)

    async def _retry(self, scope: Scope, request: HeldRequest, send: Send) -> None:
        tries: list[Capture] = []
        chosen: tuple[Capture, HeldResponse] | None = None
        try:
            for _ in range(1 + MOST_RETRIES):
                response = HeldResponse(send)
                await self._relay(scope, request.again(), response.keep, tries.append)
                capture = tries[-1]
                whole = capture.ending == "complete" and not response.released
                rejected = await self._ask(ShouldRetry(capture)) if whole else None
                # A retry that failed, or could not be checked, does not replace the reply that we have.
                if chosen is None or rejected is not None or response.released:
                    chosen = capture, response
                if not rejected:
                    break
        finally:
            if tries:
                kept = chosen[0] if chosen else tries[-1]
                kept.discarded = tuple(each for each in tries if each is not kept)
                kept.intervention = "retried" if kept.discarded else ""
                self._monitor.submit(kept)
        if chosen and tries[-1].ending != "client_left":
            await chosen[1].release()

    async def _ask(self, query: Query[Answer]) -> Answer | None:
        try:
            return await self._monitor.ask(query, DEADLINE_SECONDS)
        except MonitorUnavailable:
            self.failures += 1
            self._registry.apply(MetricBatch({(metrics.FAILURES, ()): 1}))
            return None
