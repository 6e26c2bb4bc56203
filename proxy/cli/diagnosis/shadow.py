"""Checks the candidate by listing its server's models, which costs nothing and sends no chat."""

from proxy.cli.diagnosis.diagnosis import Diagnosis, Status
from proxy.cli.diagnosis.upstream import list_models, path_advice
from proxy.models.target import Target
from proxy.relay.errors import RelayError
from proxy.settings import Settings, reveal
from proxy.shadow.candidate import configured_candidate, disclosure
from rolepacks.errors import InputError


async def check_shadow(settings: Settings) -> list[Diagnosis]:
    try:
        candidate = configured_candidate(settings)
    except InputError as error:
        return [Diagnosis("Shadow", "bad_setting", str(error))]
    if candidate is None:
        return []
    status, found = await _examine(candidate)
    return [Diagnosis("Shadow", status, f"{disclosure(settings, candidate)} ({found})")]


async def _examine(candidate: Target) -> tuple[Status, str]:
    url, key = candidate.url, reveal(candidate.key)
    try:
        listing = await list_models(url, key)
    except RelayError:
        return "failing", "which cannot be reached. Check --shadow-url, and that the server is running."
    if advice := await path_advice(url, key, listing, "--shadow-url"):
        return "bad_setting", advice
    if listing.status in (401, 403):
        return "failing", "which wants a valid key in ROLEWATCH_SHADOW_API_KEY. It never gets the app's."
    if not listing.lists_models:
        return "warning", f"which answered {listing.status} with no list of models, so its URL and key are untested."
    return "ok", "which lists its models"
