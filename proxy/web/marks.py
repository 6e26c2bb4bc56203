"""`PUT` and `DELETE /api/replies/{id}/findings/{rule}/mark`."""

from fastapi import APIRouter, HTTPException
from pydantic import StrictBool

from proxy.pipeline.queries import MarkFinding
from proxy.processes.messages import MonitorUnavailable
from proxy.processes.monitor import Monitor
from proxy.store.marks import Mark
from proxy.web.asking import PATIENCE_SECONDS
from rolepacks.schema import Strict

_PATH = "/api/replies/{reply_id}/findings/{rule_id:path}/mark"
_BUSY = "The monitor did not confirm the mark. Send it again, which does no harm if it was saved."


class Marking(Strict):
    right: StrictBool


def router(monitor: Monitor) -> APIRouter:
    routes = APIRouter()

    async def mark(reply_id: str, rule_id: str, right: bool | None) -> Mark | None:
        """The monitor makes the change, since it also follows the breaks and publishes their metrics."""
        try:
            return await monitor.ask(MarkFinding(reply_id, rule_id, right), PATIENCE_SECONDS)
        except MonitorUnavailable as error:
            raise HTTPException(503, monitor.store_fault.advice if monitor.store_fault else _BUSY) from error

    @routes.put(_PATH)
    async def put_mark(reply_id: str, rule_id: str, marking: Marking) -> Mark:
        """Mark a finding right or wrong. A violation that is marked wrong is dismissed."""
        if (made := await mark(reply_id, rule_id, marking.right)) is None:
            raise HTTPException(404, "No such finding. Its reply may have been deleted, or may not have been judged.")
        return made

    @routes.delete(_PATH, status_code=204)
    async def delete_mark(reply_id: str, rule_id: str) -> None:
        """Remove a finding's mark, and undo what it changed."""
        await mark(reply_id, rule_id, None)

    return routes
