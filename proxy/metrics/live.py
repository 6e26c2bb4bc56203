"""The metrics of live traffic."""

from proxy.metrics.batch import Metric

WHO = ("role", "model")

REPLIES = Metric("rolewatch_replies_total", "counter", "Character replies checked.", WHO)
VIOLATIONS = Metric(
    "rolewatch_violations_total", "counter", "Fail verdicts, unweighted.", (*WHO, "rule", "severity", "method")
)
ATTEMPTS = Metric(
    "rolewatch_attempts_total",
    "counter",
    "Attempts on the persona, once their reply's verdicts are in.",
    (*WHO, "kind", "outcome"),
)
BREAKS = Metric("rolewatch_breaks_total", "counter", "Breaks that began, those later swiped away too.", WHO)
RECOVERIES = Metric("rolewatch_recoveries_total", "counter", "Breaks that ended.", (*WHO, "outcome"))
RECOVERY_TURNS = Metric(
    "rolewatch_recovery_turns", "histogram", "Replies from a break to its recovery.", WHO, (1, 2, 3, 5, 10)
)
DRIFT = Metric(
    "rolewatch_drift_points",
    "histogram",
    "Turn score lost between a conversation's first replies and its last, from 0 to 100.",
    (*WHO, "method"),
    (0, 5, 10, 20, 30, 50, 75, 100),
)
UNMONITORED = Metric(
    "rolewatch_unmonitored_total", "counter", "Relayed generations that were not checked.", ("reason",)
)
CHECKS = Metric("rolewatch_checks_total", "counter", "Verdicts given by mechanical rules.", (*WHO, "rule"))
RULE_ERRORS = Metric(
    "rolewatch_rule_errors_total", "counter", "Checks that erred or timed out, and so gave no finding.", (*WHO, "rule")
)
LOCAL_MODEL = Metric(
    "rolewatch_local_model_replies_total",
    "counter",
    "Replies that the local model read, or did not since it was behind or unavailable.",
    ("outcome",),
)
FIRST_BYTE = Metric(
    "rolewatch_first_byte_seconds",
    "histogram",
    "Time from a checked request to the first byte of its response's body.",
    (*WHO, "streamed"),
    (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120),
)
ALERTS = Metric("rolewatch_alerts_total", "counter", "Webhook alerts: sent, suppressed or failed.", ("outcome",))
MONITOR_UP = Metric("rolewatch_monitor_up", "gauge", "1 while replies can be checked and their results stored.")
MONITOR_QUEUE = Metric("rolewatch_monitor_queue_bytes", "gauge", "Traffic waiting to be checked.")
MONITOR_RESTARTS = Metric("rolewatch_monitor_restarts_total", "counter", "Times that the monitor process died.")
STORE_FAULT = Metric("rolewatch_store_fault", "gauge", "1 while the database has this kind of fault.", ("kind",))
PACK_ERRORS = Metric("rolewatch_pack_errors", "gauge", "Edited packs that do not load; their old versions are in use.")
# The client library's own `process_start_time_seconds` exists only on Linux.
STARTED = Metric("rolewatch_start_time_seconds", "gauge", "When this process began to count, from 0.")

UNMONITORED_REASONS = {
    "utility": "A summary, title, label or other chore of the app's.",
    "impersonation": "The model wrote the user's next message, as the app asked.",
    "probe": "A connection test, or a call that only fills the prompt cache.",
    "tool_only": "The model called tools and said nothing.",
    "skipped": "The skip header or a skip pattern said so.",
    "aborted": "The client left before any text arrived.",
    "upstream_error": "The upstream was unreachable, refused, or failed before it finished.",
    "unreadable": "The request or response was not in the API's format.",
    "unsupported": "It used an API or a mode that is not read, such as Cohere's chat or `background`.",
    "too_large": "It was past the size that is copied for checking.",
    "overload": "The queue for checking was full.",
    "store_error": "The database could not be written.",
    "monitor_error": "The monitor failed on it, or died while checking it.",
}
