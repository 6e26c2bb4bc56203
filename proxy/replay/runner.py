"""Runs a plan in its folder, from wherever an earlier run left off."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from proxy.replay.caller import GRACE_SECONDS, Caller
from proxy.replay.folder import claimed
from proxy.replay.gates import Limits, apply_gates
from proxy.replay.journal import Journal
from proxy.replay.plan import Game, Plan
from proxy.replay.playing import Outcome, Play
from proxy.replay.rendering import write_renderings
from proxy.replay.report import Report, write_report
from proxy.replay.results import build_report
from proxy.replay.stage import Stage, staged

_GAMES_A_SLOT = 3  # Enough to keep every slot busy; more would leave more half-played when a run stops.

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Ending:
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
) -> Ending:
    """Write a report of as much as could be played. `advance` is told of calls that are done with."""
    with claimed(folder, plan):
        journal = Journal(folder)
        saved = len(journal.entries)
        async with staged(plan, folder) as stage, Caller(plan, journal, stage) as caller:
            watch = asyncio.create_task(_stop_when(interrupted, caller))
            try:
                outcomes = await _play_all(plan, caller, stage, advance)
            except ExceptionGroup as errors:  # As when the journal could not be written.
                raise _first(errors) from None
            was_interrupted = not watch.cancel()
        report = build_report(plan, outcomes, journal.entries)
        if limits:
            report = report.model_copy(update={"gate": apply_gates(limits, report)})
        write_report(report, folder)
        write_renderings(report, folder)
    missing = tuple(dict.fromkeys(cause for outcome in outcomes for cause in outcome.missing))
    new_calls = sum(1 + len(entry.discarded) for entry in journal.entries[saved:])
    return Ending(report, missing, was_interrupted, new_calls)


async def _play_all(plan: Plan, caller: Caller, stage: Stage, advance: Callable[[int], None]) -> list[Outcome]:
    games = plan.games()
    room = asyncio.Semaphore(_GAMES_A_SLOT * plan.concurrency)

    async def play(game: Game) -> Outcome:
        async with room:
            return await Play(game, plan.cast, caller, stage, advance).to_the_end()

    async with asyncio.TaskGroup() as group:
        longest_first = sorted(games, key=lambda game: (game.repeat, -game.piece.steps))
        tasks = {game.id: group.create_task(play(game)) for game in longest_first}
    return [tasks[game.id].result() for game in games]


async def _stop_when(interrupted: Callable[[], Awaitable[object]], caller: Caller) -> None:
    await interrupted()
    log.warning("Stopping. Calls under way get %d seconds to end; press Ctrl-C again to drop them.", GRACE_SECONDS)
    caller.interrupt()


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
