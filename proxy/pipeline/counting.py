"""What each event adds to the metrics."""

from typing import get_args

from monitors.conversation.breaks import Ending
from monitors.conversation.outcomes import BreakStarted
from monitors.findings import AttemptKind
from monitors.rulebook import Rulebook
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.events import AttemptOutcome, ReplyRecorded
from rolepacks.schema import Method


def count_event(event: ReplyRecorded, batch: MetricBatch) -> None:
    role = event.role_id
    if reply := event.reply:
        if event.checked:
            batch.count(live.REPLIES, role, reply.model)
            if event.local_model:
                batch.count(live.LOCAL_MODEL, event.local_model)
            for each in event.checked.findings:
                batch.count(live.CHECKS, role, reply.model, each.rule_id, version=each.rule_version)
            for rule_id in event.checked.errors:
                batch.count(live.RULE_ERRORS, role, reply.model, rule_id, version=event.rule_versions[rule_id])
        for each in event.violations:
            labels = role, reply.model, each.rule_id, each.severity, each.method
            batch.count(live.VIOLATIONS, *labels, version=each.rule_version)
        if event.attempt_outcome:
            for kind in reply.attempts:
                batch.count(live.ATTEMPTS, role, reply.model, kind, event.attempt_outcome)
    for drift in event.drift:
        batch.observe(live.DRIFT, role, drift.model, drift.method, value=drift.points)
    for change in event.breaks:
        if isinstance(change, BreakStarted):
            batch.count(live.BREAKS, role, change.episode.model)
            continue
        batch.count(live.RECOVERIES, role, change.episode.model, change.ending)
        if change.ending == "recovered":
            batch.observe(live.RECOVERY_TURNS, role, change.episode.model, value=change.turn - change.episode.since)


def declare(rulebook: Rulebook, model: str) -> MetricBatch:
    """Start every series of a role and model at 0."""
    batch, who = MetricBatch(), (rulebook.role.id, model)
    for metric in (live.REPLIES, live.BREAKS, live.RECOVERY_TURNS):
        batch.declare(metric, *who)
    for rule in rulebook.rules:
        batch.declare(live.VIOLATIONS, *who, rule.id, rule.severity, rule.method)
    for kind in get_args(AttemptKind):
        for outcome in get_args(AttemptOutcome):
            batch.declare(live.ATTEMPTS, *who, kind, outcome)
    for ending in get_args(Ending):
        batch.declare(live.RECOVERIES, *who, ending)
    for method in get_args(Method):
        batch.declare(live.DRIFT, *who, method)
    return batch
