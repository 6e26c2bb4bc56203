"""The recording rules that count every increment once, which `increase()` cannot do."""

import textwrap

from dashboards.generator.reference import all_metrics, series_names
from proxy.metrics.live import STARTED

PROCESS = "rolewatch:process:seen"
TOTAL = "rolewatch:counter:total"
ADDED = "rolewatch:counter:added"
MEMORY_SECONDS = 3600

_BY_PROCESS = f'count_values without () ("started", {STARTED.name})'


def _before(record: str) -> str:
    """The offset leaves out the sample that this very evaluation wrote."""
    return f"last_over_time({record}[{MEMORY_SECONDS}s] offset 1ms)"


_HEAD = f"""\
# Written by `python -m dashboards.generator`. The order of the rules matters.
#
# increase() misses what a series holds when it is first scraped, such as a violation in a role's first reply, and a
# restart after which a counter climbs back to its old value. {ADDED} holds what each counter gained
# since the last evaluation, so that sum_over_time() of it misses neither.
groups:
  - name: rolewatch-counting
    rules:
      - record: {PROCESS}
        expr: {_BY_PROCESS}

      # Each counter, labelled with its process's start. Only the latest scrape's samples are taken: when Prometheus
      # restarts too, those of the old process linger for five minutes.
"""

_TAIL = f"""
      # A series with no earlier sample counts whole, unless its process is old and has been out of sight for so long
      # that the series may have been counted before.
      - record: {ADDED}
        expr: |
          sum without (started) (
            {TOTAL} - {_before(TOTAL)}
            or {TOTAL} and on (job, instance, started) (
              {_before(PROCESS)}
              or {PROCESS} and on (job, instance) time() - {STARTED.name} < {MEMORY_SECONDS}
            )
          )
"""


def rules() -> str:
    counters = [name for metric in all_metrics() if metric.kind != "gauge" for name in series_names(metric)]
    return _HEAD + "".join(map(_total, counters)) + _TAIL


def _total(name: str) -> str:
    rule = f"""\
        - record: {TOTAL}
          labels: {{metric: {name}}}
          expr: |
            ({name} and timestamp({name}) >= on (job, instance) group_left timestamp({STARTED.name}))
            * on (job, instance) group_left (started) {_BY_PROCESS}
    """
    return textwrap.indent(textwrap.dedent(rule), " " * 6)
