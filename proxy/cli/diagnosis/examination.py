"""Runs every check: one fault never hides another."""

import asyncio
from collections.abc import Sequence

from proxy.cli.diagnosis.diagnosis import Diagnosis
from proxy.cli.diagnosis.judges import check_judges
from proxy.cli.diagnosis.local import check_address, check_keys, check_local_model, check_roles
from proxy.cli.diagnosis.otel import check_otel
from proxy.cli.diagnosis.shadow import check_shadow
from proxy.cli.diagnosis.store import check_store
from proxy.cli.diagnosis.upstream import check_upstreams
from proxy.settings import Settings


async def examine(settings: Settings) -> list[Diagnosis]:
    local = [*check_address(settings), *check_keys(settings), check_roles(settings), check_store(settings)]
    local += check_local_model(settings)
    upstreams, judges, shadow, otel = await asyncio.gather(
        check_upstreams(settings), check_judges(settings), check_shadow(settings), asyncio.to_thread(check_otel)
    )
    return [*upstreams, *local, *judges, *shadow, *otel]


def exit_status(found: Sequence[Diagnosis]) -> int:
    """A bad setting comes first, since it may be why a server fails."""
    statuses = {each.status for each in found}
    return 2 if "bad_setting" in statuses else 3 if "failing" in statuses else 0
