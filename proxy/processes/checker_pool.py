"""Shares reading and checking among more processes while the monitor alone cannot keep up."""

import copyreg
import logging
import os
import pickle
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from monitors.rulebook import Rulebook
from proxy.pipeline.calls import AnyCall, Incoming
from proxy.pipeline.checking import Checker
from proxy.pipeline.reading import needs_history
from proxy.processes.child import CHECKER, Child
from proxy.processes.messages import Check, Start

LATE_SECONDS = 1.0  # A call that has waited this long shows that checking is behind.
GROW_AFTER_SECONDS = 6.0  # A shorter burst is over before a new process could help.
IDLE_WINDOW_SECONDS = 60.0
IDLE_SHARE = 0.2  # If checking takes less of a window than this, one process ends.
HUNG_SECONDS = 120.0
_RULEBOOKS_KEPT = 1024

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Helper:
    child: Child
    ready: bool = False
    revision: int | None = None  # Of its copy of the catalogue.


class CheckerPool:
    def __init__(self, checker: Checker, start: Start) -> None:
        self.most_helpers = _cores() - 1
        self.helpers: list[_Helper] = []
        self._checker = checker
        self._start = start
        self._on_time_at = self._window_began = time.monotonic()
        self._busy_seconds = 0.0

    def check(self, captures: Sequence[Incoming]) -> list[list[AnyCall]]:
        """As `Checker.check`. This process takes a share too, and any that a helper could not finish."""
        began = time.monotonic()
        helpers = [helper for helper in list(self.helpers) if self._is_ready(helper)]
        movable = [index for index, capture in enumerate(captures) if not needs_history(capture)]
        shares = [movable[number :: len(helpers) + 1] for number in range(1, len(helpers) + 1)]
        sent = [
            (helper, share)
            for helper, share in zip(helpers, shares, strict=True)
            if share and self._send(helper, [captures[index] for index in share])
        ]
        results: dict[int, list[AnyCall]] = {}

        def check_here(indexes: Sequence[int]) -> None:
            results.update(zip(indexes, self._checker.check([captures[index] for index in indexes]), strict=True))

        given_away = {index for _, share in sent for index in share}
        check_here([index for index in range(len(captures)) if index not in given_away])
        for helper, share in sent:
            if checked := self._receive(helper):
                results.update(zip(share, checked, strict=True))
            else:
                check_here(share)
        self._busy_seconds += time.monotonic() - began
        self._resize(late=bool(captures) and time.time() - captures[-1].ended_at > LATE_SECONDS)
        return [results[index] for index in range(len(captures))]

    def close(self) -> None:
        while self.helpers:
            self.helpers.pop().child.end(patience=0.2)

    def _resize(self, *, late: bool) -> None:
        now = time.monotonic()
        if not late:
            self._on_time_at = now
        elif now - self._on_time_at >= GROW_AFTER_SECONDS and self._can_grow():
            self._on_time_at, self._window_began, self._busy_seconds = now, now, 0
            self._add_helper()
        if now - self._window_began >= IDLE_WINDOW_SECONDS:
            if self.helpers and self._busy_seconds < IDLE_SHARE * (now - self._window_began):
                self.helpers.pop().child.end(patience=0.2)
            self._window_began, self._busy_seconds = now, 0

    def _can_grow(self) -> bool:
        model = self._checker.reader.catalogue.local_model
        return len(self.helpers) < self.most_helpers and not (model and model.is_downloading)

    def _add_helper(self) -> None:
        try:
            self.helpers.append(helper := _Helper(Child(CHECKER)))
            helper.child.pipe.send(self._start)
        except OSError as error:
            log.warning("Checking is behind, and another process could not be started: %s.", error.strerror)
        else:
            log.info("Checking is behind, so it now runs in %d processes.", len(self.helpers) + 1)

    def _is_ready(self, helper: _Helper) -> bool:
        if not helper.ready and (not helper.child.alive or helper.child.pipe.poll()):
            helper.ready = bool(self._receive(helper))
        return helper.ready

    def _send(self, helper: _Helper, captures: list[Incoming]) -> bool:
        catalogue = self._checker.reader.catalogue
        changed = None if helper.revision == catalogue.revision else catalogue
        try:
            helper.child.pipe.send(Check(captures, changed, self._checker.tagging.batch_deadline))
        except OSError:
            self._drop(helper)
            return False
        helper.revision = catalogue.revision
        return True

    def _receive(self, helper: _Helper) -> Any:
        try:
            if helper.child.pipe.poll(HUNG_SECONDS):
                if (answer := helper.child.pipe.recv()) is None:
                    helper.revision = None  # Its copy now holds a role's id that only the monitor may give.
                return answer
        except Exception as error:  # It has died, or its answer cannot be unpickled.
            log.debug("A checker failed.", exc_info=error)
        self._drop(helper)
        return None

    def _drop(self, helper: _Helper) -> None:
        log.warning("A checking process died or hung. The monitor takes over its work.")
        self.helpers.remove(helper)
        helper.child.end(patience=0)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


# A rulebook holds compiled checks, so it crosses a pipe as its role and is built once on the other side.
@lru_cache(_RULEBOOKS_KEPT)
def _reduce_rulebook(rulebook: Rulebook) -> tuple[Any, tuple[bytes]]:
    return _build_rulebook, (pickle.dumps((rulebook.role, rulebook.observers, rulebook.quotes)),)


@lru_cache(_RULEBOOKS_KEPT)
def _build_rulebook(pickled: bytes) -> Rulebook:
    role, observers, quotes = pickle.loads(pickled)
    return Rulebook(role, observers=observers, quotes=quotes)


copyreg.pickle(Rulebook, _reduce_rulebook)
