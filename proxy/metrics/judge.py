"""The metrics of judging."""

from proxy.metrics.batch import Metric
from proxy.metrics.live import WHO

_STRATA = (*WHO, "rule", "stratum")


def stratum(suspect: bool) -> str:
    return "suspect" if suspect else "ordinary"


# The sample. A reply's weight is 1 / its chance of being drawn.
ELIGIBLE = Metric("rolewatch_judge_eligible_total", "counter", "Replies that a judged rule covers.", (*WHO, "rule"))
VERDICTS = Metric("rolewatch_judge_verdicts_total", "counter", "Replies with a verdict on a judged rule.", _STRATA)
WANTED_WEIGHT = Metric(
    "rolewatch_judge_wanted_weight_total", "counter", "Weight of replies that got a verdict or lost one.", _STRATA
)
WEIGHT = Metric("rolewatch_judge_weight_total", "counter", "Weight of replies that got a verdict.", _STRATA)
SQUARED_WEIGHT = Metric(
    "rolewatch_judge_squared_weight_total", "counter", "Squared weights of replies that got a verdict.", _STRATA
)
VIOLATING_WEIGHT = Metric(
    "rolewatch_judge_violating_weight_total", "counter", "Weight of replies whose verdict was fail.", _STRATA
)
REPLIES = Metric("rolewatch_judge_replies_total", "counter", "Replies judged, or why not.", (*WHO, "status"))

# The judges.
CALLS = Metric("rolewatch_judge_calls_total", "counter", "Calls to a judge, by how they ended.", ("judge", "outcome"))
LATENCY = Metric(
    "rolewatch_judge_call_seconds",
    "histogram",
    "Time that a judge took to answer.",
    ("judge",),
    (0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300, 600),
)
TOKENS = Metric("rolewatch_judge_tokens_total", "counter", "Tokens that a judge reported.", ("judge", "direction"))
TOKEN_DETAILS = Metric(
    "rolewatch_judge_token_details_total",
    "counter",
    "Of a judge's tokens: input that was `cached` or a `cache_write`, and output that was `reasoning`.",
    ("judge", "kind"),
)
READINGS = Metric(
    "rolewatch_judge_readings_total", "counter", "Personas that a judge was to read, by how it ended.", ("outcome",)
)
COST = Metric("rolewatch_judge_cost_total", "counter", "Spend, in the currency of the judge's price.", ("judge",))
VOTES = Metric(
    "rolewatch_judge_votes_total",
    "counter",
    "A judge's own verdicts. `unfounded` is a fail that quoted words which the reply does not hold.",
    ("judge", "verdict"),
)
PANELS = Metric(
    "rolewatch_judge_panels_total",
    "counter",
    "Replies that several judges answered on. `split` when one passed a rule that another failed.",
    ("outcome",),
)
UP = Metric("rolewatch_judge_up", "gauge", "0 while a judge is down or refuses every call.", ("judge",))
PASSES_EVERYTHING = Metric(
    "rolewatch_judge_passes_everything", "gauge", "1 while a judge has faulted nothing in a day's answers.", ("judge",)
)
OFTEN_DISAGREE = Metric("rolewatch_judge_disagreement", "gauge", "1 while the judges often split over a day's replies.")

# The queue.
QUEUE_DEPTH = Metric("rolewatch_judge_queue_depth", "gauge", "Replies waiting for a verdict.")
QUEUE_AGE = Metric("rolewatch_judge_queue_age_seconds", "gauge", "How long the oldest of them has waited.")
BUDGET_LEFT = Metric(
    "rolewatch_judge_budget_left_ratio", "gauge", "Share of the day's budget that is neither spent nor promised."
)
