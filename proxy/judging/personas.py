"""Has a judge read each version of a drafted role's prompt once."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy.exc import OperationalError

from monitors.drafting.judged import has_persona, without_user_name
from monitors.judge.persona import Persona
from monitors.judge.reading import HashedQuote, best_fit
from monitors.rulebook import Rulebook
from proxy.judging.budget import OUTAGES
from proxy.judging.reading_schedule import ReadingSchedule
from proxy.metrics import judge as metrics
from proxy.settings import Settings
from proxy.store import readings
from proxy.store.database import Store, Transaction
from proxy.store.readings import StoredReading
from proxy.store.totals import DAY, HOUR

if TYPE_CHECKING:
    from proxy.judging.judge import Judge

log = logging.getLogger(__name__)

MOST_FOR_A_ROLE = 10  # In a day.
SHARE_OF_CALLS = 0.25  # Of `judge_daily_calls`, so that a crowd of new characters leaves calls for verdicts.
_MOST_WAITING = 100
_PRELOADED = 2000
_COMPARED = 8  # A prompt that fits none of its role's latest readings is another persona, and is read at once.
_LOOK_AGAIN_SECONDS = 5.0
_CLAIM_SECONDS = 30.0  # Renewed while the judge reads, so it lapses only when its replica has died.
_PAUSES = dict.fromkeys((*OUTAGES, "not_sent"), 30.0) | {"timeout": HOUR, "budget": HOUR}  # Any other fault: a day.


@dataclass(frozen=True, slots=True)
class _Wanted:
    rulebook: Rulebook
    version: str
    is_settled: bool
    prompt: str  # Held only in memory. After a restart, the role's next reply brings it again.


class PersonaReader:
    """The monitor's thread offers prompts and collects readings. The judges' thread does the rest."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.finished: deque[StoredReading] = deque()
        self._settings = settings
        self._store = store
        self._waiting: deque[_Wanted] = deque()
        self._schedule = ReadingSchedule()
        self._postponed: deque[tuple[str, str, float]] = deque()  # A role, a version, and when to offer it again.

    def offer(self, rulebook: Rulebook, version: str, prompt: str, user: int = 0) -> None:
        """`user` is a hash, or 0 if the app does not say who it is."""
        while self._postponed:
            self._schedule.postpone(*self._postponed.popleft())
        if rulebook.quotes is None or not has_persona(rulebook.role, prompt) or len(self._waiting) >= _MOST_WAITING:
            return
        if replies := self._schedule.count_reply(rulebook.role.id, version, user, self._store.clock()):
            self._waiting.append(_Wanted(rulebook, version, is_settled=replies > 1, prompt=prompt))

    def preload(self) -> None:
        """So that a restart changes no role's rules."""
        self.finished += self._store.read(partial(readings.latest, limit=_PRELOADED, outcome="answered"))[::-1]

    async def run(self, judges: Sequence["Judge"]) -> None:
        while True:
            if not self._waiting:
                await asyncio.sleep(0.1)
                continue
            wanted = self._waiting.popleft()
            try:
                reading = await self._reading(wanted, judges)
                again_at = self._keep(reading)
            except Exception as error:  # The role keeps the rules that it has.
                log.warning("A prompt could not be given to the judge to read (%s).", type(error).__name__)
                again_at = self._store.clock() + 60
            if again_at:
                self._postponed.append((wanted.rulebook.role.id, wanted.version, again_at))

    def _keep(self, reading: StoredReading) -> float | None:
        """Return when to offer it again."""
        if reading.outcome == "answered":
            self.finished.append(reading)
        return self._store.clock() + _LOOK_AGAIN_SECONDS if reading.outcome == "pending" else reading.retry_at

    async def _reading(self, wanted: _Wanted, judges: Sequence["Judge"]) -> StoredReading:
        claim, is_ours = self._store.write(partial(self._claim, wanted))
        if not is_ours:
            return claim
        asking = asyncio.create_task(self._ask(claim, wanted, judges))
        try:
            while not (await asyncio.wait([asking], timeout=_CLAIM_SECONDS / 3))[0]:
                with suppress(OperationalError):  # The call is paid for, so it goes on.
                    self._save(replace(claim, retry_at=self._store.clock() + _CLAIM_SECONDS))
        except asyncio.CancelledError:  # We are stopping, and the next start need not wait for the claim to lapse.
            asking.cancel()
            self._save(replace(claim, retry_at=0))
            raise
        self._store.write(partial(_finish, asking.result()), exclusive=False)
        return asking.result()

    async def _ask(self, claim: StoredReading, wanted: _Wanted, judges: Sequence["Judge"]) -> StoredReading:
        """Ask each judge in turn, until one gives a reading."""
        role = wanted.rulebook.role
        prompt = without_user_name(wanted.prompt, role)
        for judge in judges:
            found = await judge.read(Persona.of(prompt, role.names))
            if not isinstance(found, str):
                log.info(
                    "Judge %s read the prompt of %s, and quoted %d facts and rules.", judge.name, role.id, len(found)
                )
                quotes = tuple(HashedQuote.of(each, prompt) for each in found)
                return replace(claim, judge=judge.name, outcome="answered", retry_at=None, quotes=quotes)
            retry_at = self._store.clock() + _PAUSES.get(found, DAY)
            claim = replace(claim, judge=judge.name, outcome=found, retry_at=retry_at)
        return claim

    def _save(self, reading: StoredReading) -> None:
        self._store.write(lambda transaction: readings.save(transaction.connection, reading), exclusive=False)

    def _claim(self, wanted: _Wanted, transaction: Transaction) -> tuple[StoredReading, bool]:
        """Return the reading as it stands, and whether this replica is to make it."""
        connection, now, role_id = transaction.connection, transaction.now, wanted.rulebook.role.id
        stored = readings.latest(connection, 1, role_id=role_id, version=wanted.version)
        if stored and (stored[0].retry_at is None or stored[0].retry_at > now):
            return stored[0], False
        reading = StoredReading(role_id, wanted.version, now, "", "pending", now + _CLAIM_SECONDS)
        earlier = [] if stored else readings.latest(connection, _COMPARED, role_id=role_id)
        if serving := next((each for each in earlier if _may_serve(each, wanted)), None):
            if not wanted.is_settled:
                return replace(reading, outcome="unsettled", retry_at=None), False
            if readings.inherit(connection, serving, wanted.version):
                return serving, False
        midnight, most = now - now % DAY, int(SHARE_OF_CALLS * self._settings.judge_daily_calls)
        is_retry = bool(stored and stored[0].at >= midnight)  # It is among those counted.
        if (
            readings.count_since(connection, midnight) - is_retry >= most
            or readings.count_since(connection, midnight, role_id=role_id) - is_retry >= MOST_FOR_A_ROLE
        ):
            transaction.metric_batch.count(metrics.READINGS, "budget")
            return replace(reading, outcome="budget", retry_at=midnight + DAY), False
        readings.save(connection, reading)
        return reading, True


def _may_serve(earlier: StoredReading, wanted: _Wanted) -> bool:
    """A reading that failed, or found nothing, would do so again on the same persona."""
    prompt = without_user_name(wanted.prompt, wanted.rulebook.role)
    return not earlier.quotes or bool(best_fit([earlier.quotes], prompt))


def _finish(reading: StoredReading, transaction: Transaction) -> None:
    readings.save(transaction.connection, reading)
    transaction.metric_batch.count(metrics.READINGS, reading.outcome)
