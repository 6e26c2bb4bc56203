"""Live traffic's tokens and the calls to candidates, from the hourly totals."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection

from monitors.exchange import Usage
from proxy.metrics import shadow, tokens
from proxy.settings import Settings
from proxy.shadow.candidate import cost_of
from proxy.store import activity

ROWS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class ModelUsage:
    role_id: str
    model: str
    calls: int
    unknown: int  # Calls that reported no usage. The figures below leave them out.
    usage: Usage | None
    cost: float | None


@dataclass(frozen=True, slots=True)
class UsageFigures:
    models: list[ModelUsage]  # The busiest first.
    more: int  # How many models are not shown.
    shadowed: list[tuple[str, str]]  # Each role and candidate with a request that was drawn.
    skipped: Counter[str]  # By reason.


def usage_figures(connection: Connection, settings: Settings, since: float, role_id: str | None = None) -> UsageFigures:
    calls, used, cached, sent, skipped = (
        Counter({key: n for key, n in activity.sums(connection, metric, since).items() if role_id in (None, key[0])})
        for metric in (tokens.CALLS, tokens.TOKENS, tokens.CACHED, shadow.CALLS, shadow.SKIPPED)
    )
    by_model: defaultdict[tuple[str, str], int] = defaultdict(int)
    for (role, model, _), count in calls.items():
        by_model[role, model] += count
    rows = []
    for who, count in Counter(by_model).most_common(ROWS_SHOWN):
        usage = Usage(used[*who, "input"], used[*who, "output"], cached[who]) if calls[*who, "reported"] else None
        rows.append(ModelUsage(*who, count, calls[*who, "unknown"], usage, cost_of(settings, who[1], usage)))
    reasons: Counter[str] = Counter()
    for (_, _, reason), count in skipped.items():
        reasons[reason] += count
    shadowed = sorted({(role, candidate) for role, candidate, _ in (*sent, *skipped)})
    return UsageFigures(rows, len(by_model) - len(rows), shadowed[:ROWS_SHOWN], reasons)
