"""The pages' routes."""

from fastapi import APIRouter

from proxy.web.pages.routes import chat, conversations, editor, lists, replays, roles, shadow, traffic, variants
from proxy.web.pages.site import Site


def router(site: Site) -> APIRouter:
    routes = APIRouter()
    for module in (traffic, lists, conversations, chat, roles, editor, variants, shadow, replays):
        routes.include_router(module.router(site))
    return routes
