"""What every page needs: the store, the monitor's answers, and a thread to work in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from proxy.metrics.live import UNMONITORED_REASONS
from proxy.metrics.registry import Registry
from proxy.pipeline.channel import MonitorUnavailable
from proxy.pipeline.monitor import Monitor
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.web.pages import questions
from proxy.web.pages.health import health
from proxy.web.pages.responses import page

if TYPE_CHECKING:
    from proxy.pipeline.pipeline import Pipeline

PATIENCE_SECONDS = 1  # Then the page is shown without the monitor's answer, and says so.

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Site:
    settings: Settings
    store: Store
    monitor: Monitor
    registry: Registry

    async def survey(self) -> questions.Survey | None:
        """Once the monitor has answered, the store holds every reply so far. None if it has not."""
        return await self._ask(questions.survey)

    async def role_sheet(self, role_id: str) -> questions.RoleSheet | None:
        return await self._ask(partial(questions.role_sheet, role_id))

    async def show(
        self, request: Request, template: str, survey: questions.Survey | None, load: Callable[[], Mapping[str, object]]
    ) -> Response:
        """Load a page's values and render it, both off the event loop, which is the relay's."""

        def render() -> Response:
            common = {
                "survey": survey,
                "names": survey.names if survey else {},
                "health": health(self.registry),
                "reasons": UNMONITORED_REASONS,
                "store_text": self.settings.store_text,
            }
            return page(request, template, {**common, **load()})

        return await run_in_threadpool(render)

    async def _ask(self, question: Callable[["Pipeline"], Answer]) -> Answer | None:
        try:
            return await self.monitor.ask(question, PATIENCE_SECONDS)
        except MonitorUnavailable:
            return None
