"""The pages' routes."""

from fastapi import APIRouter

from proxy.web.pages.routes import conversations, replays, roles, traffic
from proxy.web.pages.site import Site


def router(site: Site) -> APIRouter:
    routes = APIRouter()
    for module in (traffic, conversations, roles, replays):
        routes.include_router(module.router(site))
    return routes
