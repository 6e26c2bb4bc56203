"""The pages and `/api`."""

import warnings

from fastapi import APIRouter, Depends, FastAPI

from proxy.exporters.prometheus import Registry
from proxy.processes.monitor import FRESH_SECONDS, Monitor
from proxy.relay.access import is_loopback
from proxy.settings import Settings, reveal
from proxy.store.database import Store
from proxy.web import checking, conversations, cures, estimates, exports, lists, marks, openapi, parameters, variants
from proxy.web.access import Admission
from proxy.web.pages import errors, responses, routes
from proxy.web.pages.site import Site


def build(settings: Settings, store: Store, monitor: Monitor, registry: Registry) -> FastAPI:
    async def fresh() -> None:
        await monitor.catch_up(FRESH_SECONDS)

    # FastAPI gives each request body an alias. Pydantic warns of it when a deferred model is first used.
    warnings.filterwarnings("ignore", "The 'alias' attribute with value")
    hosts = (settings.host, *settings.allowed_hosts)
    admitted = Depends(Admission(hosts, not is_loopback(settings.host), reveal(settings.admin_token)))
    site = Site(settings, store, monitor, registry)
    private = APIRouter(dependencies=[admitted, Depends(parameters.refuse_unknown), Depends(fresh)])
    private.include_router(conversations.router(store, store_text=settings.store_text))
    private.include_router(lists.router(site))
    private.include_router(exports.router(store))
    private.include_router(openapi.router())
    private.include_router(estimates.router(site))
    private.include_router(variants.router(store))
    private.include_router(marks.router(monitor))
    private.include_router(cures.router(monitor))
    private.include_router(checking.router(monitor))

    app = FastAPI(openapi_url=None)
    app.include_router(private)
    app.include_router(routes.router(site), dependencies=[admitted], include_in_schema=False)
    app.include_router(responses.assets(), include_in_schema=False)
    errors.install(app, monitor)
    return app
