"""Runs a plan in its folder, from wherever an earlier run left off."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from proxy.evaluation.replay.caller import GRACE_SECONDS, Caller
from proxy.evaluation.replay.folder import claimed
from proxy.evaluation.replay.gates import Limits, apply_gates
from proxy.evaluation.replay.journal import Entry, open_journal
from proxy.evaluation.replay.plan import Plan, Rollout
from proxy.evaluation.replay.rendering import write_renderings
from proxy.evaluation.replay.results import build_report
from proxy.evaluation.replay.rollout import RolloutResult, RolloutRunner
from proxy.evaluation.replay.servers import Servers, start_servers
from proxy.reports.report import Report, write_report

_ROLLOUTS_A_SLOT = 3  # Enough to keep every slot busy. More would leave more unfinished when a run stops.

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ReplayResult:
    report: Report
    missing: tuple[str, ...]  # Why the run is unfinished, if it is.
    interrupted: bool
    new_calls: int  # With those whose reply the guard discarded, as the report counts them.


async def replay(
    plan: Plan,
    folder: Path,
    interrupted: Callable[[], Awaitable[object]],
    advance: Callable[[int], None],
    limits: Limits | None = None,
    reused: Sequence[Entry] = (),
) -> ReplayResult:
    """Write a report of as much as could be played. `advance` is told of calls that are done with."""
    with claimed(folder, plan):
        journal = open_journal(folder)
        for entry in reused:
            if not journal.answers(entry.key):
                journal.add(entry)
        saved = len(journal.entries)
        async with start_servers(plan, folder) as servers, Caller(plan, journal, servers) as caller:
            watch = asyncio.create_task(_stop_when(interrupted, caller))
            try:
                outcomes = await _play_all(plan, caller, servers, advance)
            except ExceptionGroup as errors:  # As when the journal could not be written.
                raise _first(errors) from None
            was_interrupted = not watch.cancel()
        # The last answer's time, so that a start which asks for nothing writes the same report.
        finished_at = datetime.fromtimestamp(journal.path.stat().st_mtime, UTC) if journal.entries else None
        report = build_report(plan, outcomes, journal.entries, finished_at)
        if limits:
            report = report.model_copy(update={"gate": apply_gates(limits, report)})
        write_report(report, folder)
        write_renderings(report, folder)
    missing = tuple(dict.fromkeys(cause for outcome in outcomes for cause in outcome.missing))
    new_calls = sum(1 + len(entry.discarded) for entry in journal.entries[saved:])
    return ReplayResult(report, missing, was_interrupted, new_calls)


async def _play_all(
    plan: Plan, caller: Caller, servers: Servers, advance: Callable[[int], None]
) -> list[RolloutResult]:
    rollouts = plan.rollouts()
    room = asyncio.Semaphore(len(rollouts) if plan.batched else _ROLLOUTS_A_SLOT * plan.concurrency)

    async def play(rollout: Rollout) -> RolloutResult:
        async with room:
            return await RolloutRunner(rollout, plan.participants, caller, servers.checked_turns, advance).run()

    async with caller.batching(), asyncio.TaskGroup() as group:
        longest_first = sorted(rollouts, key=lambda rollout: (rollout.repeat, -rollout.task.steps))
        tasks = {rollout.id: group.create_task(play(rollout)) for rollout in longest_first}
    return [tasks[rollout.id].result() for rollout in rollouts]


async def _stop_when(interrupted: Callable[[], Awaitable[object]], caller: Caller) -> None:
    await interrupted()
    log.warning("Stopping. Calls under way get %d seconds to end; press Ctrl-C again to drop them.", GRACE_SECONDS)
    caller.interrupt()


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
