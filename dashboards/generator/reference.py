"""Every metric that the proxy defines, and the tables of docs/reference/metrics.md."""

import importlib
import pkgutil
import re
from collections.abc import Iterable

import proxy.metrics
from proxy.metrics.batch import Metric
from proxy.metrics.live import UNMONITORED_REASONS

_GROUPS = "variant", "judge", "guard", "shadow", "replay"  # Each by the word after `rolewatch_`.
_REPLAY_LABELS = "run", "suites", "model", "scripted"  # The page states these once, above the table.


def all_metrics() -> list[Metric]:
    names = [module.name for module in pkgutil.iter_modules(proxy.metrics.__path__, "proxy.metrics.")]
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    return list(dict.fromkeys(value for value in values if isinstance(value, Metric)))


def series_names(metric: Metric) -> list[str]:
    suffixes = ("_bucket", "_sum", "_count") if metric.kind == "histogram" else ("",)
    return [metric.name + suffix for suffix in suffixes]


def with_tables(page: str) -> str:
    """Replace the table that follows each `<!-- generated: NAMES -->`, which names groups of metrics or `reasons`."""
    return re.sub(r"(<!-- generated: ([\w ]+) -->\n\n)(?:\|.*\n)*", lambda match: match[1] + _named(match[2]), page)


def _named(names: str) -> str:
    if names == "reasons":
        return _table(("Reason", "Meaning"), ((f"`{a}`", b) for a, b in UNMONITORED_REASONS.items()))
    metrics = [metric for name in names.split() for metric in all_metrics() if _group(metric) == name]
    stated = _REPLAY_LABELS if names == "replay" else ()
    return _table(("Name", "Labels", "Meaning"), (_row(metric, stated) for metric in metrics))


def _group(metric: Metric) -> str:
    word = metric.name.split("_")[1]
    return word if word in _GROUPS else "live"


def _row(metric: Metric, stated: tuple[str, ...]) -> tuple[str, ...]:
    labels = ", ".join(f"`{label}`" for label in metric.labels if label not in stated)
    return f"`{metric.name}`", labels, metric.help + (" This is a histogram." if metric.kind == "histogram" else "")


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ("---",) * len(header), *rows))
