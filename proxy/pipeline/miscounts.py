"""What was counted for a reply or a break, and should not have been, going by its marks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from monitors.conversation.breaks import Ending
from monitors.findings import Finding
from proxy.metrics import guard, judge, live
from proxy.pipeline.events import AttemptOutcome
from proxy.store.corrections import Correction, Draw
from proxy.store.repository import StoredReply
from proxy.store.totals import Miscount

# By `StoredReply.guard`: the guard's mode, and the outcome of a reply that neither breaks a rule nor shows it kept.
_INTERVENTIONS = {"reminded": ("reinforce", "unverified"), "retried": ("retry", "fixed")}


def attempt_outcome(reply: StoredReply) -> AttemptOutcome:
    if any(finding.breaks_character for finding in reply.findings):
        return "broken"
    return "held" if len(reply.findings) >= reply.rules else "unverified"


def unmarked(reply: StoredReply) -> StoredReply:
    """As the checks and the judges found it, which is what gets counted."""
    return replace(reply, findings=[replace(finding, dismissed=False) for finding in reply.findings])


def of_reply(role_id: str, reply: StoredReply, correction: Correction) -> Iterator[Miscount]:
    who, found = (role_id, reply.model), unmarked(reply)
    for each in (finding for finding in reply.findings if finding.dismissed):
        draw = correction.draws.get(each.rule_id)
        labels = (*who, each.rule_id, each.severity, each.method)
        at = correction.violations_at.get(each.rule_id, reply.at)
        yield Miscount(live.VIOLATIONS, (labels,), at, version=each.rule_version)
        if each.method == "judge":
            yield _weight(who, found, each, draw)
    if not reply.counts_attempts and (outcome := attempt_outcome(reply)) != attempt_outcome(found):
        at = correction.attempts_at or reply.at
        for kind in reply.attempts:
            yield Miscount(live.ATTEMPTS, ((*who, kind, "broken"),), at, right_labels=(*who, kind, outcome))
    if reply.guard in _INTERVENTIONS and _broke_a_check(found) and not _broke_a_check(reply):
        mode, result = _INTERVENTIONS[reply.guard]
        counted = ((*who, mode, "still_broken"),)
        at = min(correction.violations_at.get(each.rule_id, reply.at) for each in reply.findings if each.dismissed)
        yield Miscount(guard.INTERVENTIONS, counted, at, right_labels=(*who, mode, result))


def of_break(
    role_id: str, start: StoredReply, outcome: Ending | None, endings: Mapping[Ending, float], began_at: float
) -> Iterator[Miscount]:
    """`endings` are all that have been counted for it."""
    who = role_id, start.model
    if outcome == "dismissed":
        yield Miscount(live.BREAKS, (who,), began_at)
    for ending, at in endings.items():
        if ending != outcome:
            yield Miscount(live.RECOVERIES, ((*who, ending),), at)


def _weight(who: tuple[str, str], reply: StoredReply, finding: Finding, draw: Draw | None) -> Miscount:
    strata: tuple[bool, ...]
    if draw:
        strata = (draw.suspect,)
    else:  # It was judged before draws were stored.
        suspect = not reply.drawn or bool(reply.attempts) or _broke_a_check(reply)
        draw, strata = Draw(reply.at, suspect, 1 / (reply.probability or 1)), (suspect, not suspect)
    labels = tuple((*who, finding.rule_id, judge.stratum(each)) for each in strata)
    return Miscount(judge.VIOLATING_WEIGHT, labels, draw.at, draw.weight, finding.rule_version)


def _broke_a_check(reply: StoredReply) -> bool:
    return any(finding.breaks_character and finding.method == "deterministic" for finding in reply.findings)
