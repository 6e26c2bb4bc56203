"""What the processes say to each other: one request, then its answer, in order."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from proxy.metrics.batch import MetricBatch
from proxy.pipeline.queries import Query
from proxy.settings import Settings
from proxy.store.faults import Fault

if TYPE_CHECKING:
    from proxy.catalogue.catalogue import Catalogue
    from proxy.pipeline.calls import Incoming
    from proxy.pipeline.events import ReplyRecorded


@dataclass(frozen=True, slots=True)
class Start:
    """Comes first, through the pipe, so that no key is in a process's arguments."""

    settings: Settings
    logs_breaks: bool = False
    replaying: bool = False  # Every call is a character's reply, and the parent wants each event.


@dataclass(frozen=True, slots=True)
class Ready:
    """Answers `Start`."""

    role_ids: tuple[str, ...]
    guarding: bool  # Some role is guarded.
    store_fault: Fault | None


@dataclass(frozen=True, slots=True)
class Work:
    """Sent several times a second even when empty, which drives the monitor's timers."""

    captures: "list[Incoming]"
    queries: list[Query[Any]]


@dataclass(frozen=True, slots=True)
class Done:
    """Answers `Work`."""

    metric_batches: list[MetricBatch]  # All that was counted since the last answer, by the judges too.
    events: "list[ReplyRecorded]"
    answers: list[object]  # `MonitorUnavailable`, for a query that raised.
    guarding: bool
    postponed: int  # Replies that it has taken but not yet counted.
    backlog_bytes: int
    store_fault: Fault | None


@dataclass(frozen=True, slots=True)
class Check:
    """From the monitor to a checker, which answers with each capture's calls."""

    captures: "list[Incoming]"
    catalogue: "Catalogue | None"  # None if it has not changed.
    deadline: float  # For the local model.


class MonitorUnavailable(Exception):
    """The monitor died, failed, or did not answer in time."""
