"""What every page needs: the store, the monitor's answers, and a thread to work in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from proxy.exporters.prometheus import Registry
from proxy.metrics.live import UNMONITORED_REASONS
from proxy.pipeline.names import Names
from proxy.pipeline.queries import Answer, CatalogueStatus, GetCatalogueStatus, GetRoleDetails, Query, RoleDetails
from proxy.processes.messages import MonitorUnavailable
from proxy.processes.monitor import Monitor
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.web.pages.health import health
from proxy.web.pages.responses import language_of, page

PATIENCE_SECONDS = 1  # Then the page is shown without the monitor's answer, and says so.


@dataclass(frozen=True)
class Site:
    settings: Settings
    store: Store
    monitor: Monitor
    registry: Registry

    @property
    def has_judge(self) -> bool:
        return bool(self.settings.judge_model or self.settings.judges)

    async def survey(self) -> CatalogueStatus | None:
        """Once the monitor has answered, the store holds every reply so far. None if it has not."""
        return await self.ask_briefly(GetCatalogueStatus())

    async def role_sheet(self, role_id: str) -> RoleDetails | None:
        return await self.ask_briefly(GetRoleDetails(role_id))

    async def show(
        self,
        request: Request,
        template: str,
        survey: CatalogueStatus | None,
        load: Callable[[], Mapping[str, object]],
        status: int = 200,
    ) -> Response:
        """Load a page's values and render it, both off the event loop, which is the relay's."""

        def render() -> Response:
            common = {
                "survey": survey,
                "names": Names(survey.known if survey else {}, self.store, language_of(request)),
                "health": health(self.registry),
                "reasons": UNMONITORED_REASONS,
                "store_text": self.settings.store_text,
            }
            return page(request, template, {**common, **load()}, status)

        return await run_in_threadpool(render)

    async def ask_briefly(self, query: Query[Answer]) -> Answer | None:
        try:
            return await self.monitor.ask(query, PATIENCE_SECONDS)
        except MonitorUnavailable:
            return None
