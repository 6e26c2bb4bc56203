"""Checks stored replies again, to show what an edit would change and which cures would work."""

import time
from dataclasses import replace
from functools import partial

from monitors.drafting.cures import possible_cures
from monitors.drafting.editing import edited, fitted
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from monitors.findings import Finding
from monitors.observers.model import with_tags
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.speech.phrases import quotes_allowed_words
from monitors.turns import reply_in_context
from proxy.pipeline.edit_queries import Cures, Rechecked
from proxy.pipeline.pipeline import Pipeline
from proxy.pipeline.roles import Unedited
from proxy.pipeline.slices import Steps
from proxy.store.recent_replies import ReplyInChat, in_its_chat, recent_reply_ids
from rolepacks.edits import Cure, Edit

RECENT_REPLIES = 200
PREVIEW_SECONDS = 10  # Then it shows the replies that it has got through.


def recheck(pipeline: Pipeline, unedited: Unedited, edit: Edit) -> Steps[list[Rechecked]]:
    """The role's latest replies. Both sides are checked afresh, so all that differs is the edit's doing."""
    pairs: dict[Rulebook, tuple[Rulebook, Rulebook]] = {}
    results, deadline = [], time.monotonic() + PREVIEW_SECONDS
    role_id = unedited.rulebook.role.id
    for reply_id in pipeline.store.read(lambda connection: recent_reply_ids(connection, role_id, RECENT_REPLIES)):
        yield
        if time.monotonic() > deadline:
            break
        if stored := pipeline.store.read(partial(in_its_chat, reply_id=reply_id)):
            base = _base_for(pipeline, unedited, stored)
            if base not in pairs:
                pairs[base] = pipeline.catalogue.edits.applied(base), edited(base, fitted(base, edit)[0])
            results.append(_rechecked(pipeline, stored, pairs[base]))
    return results


def cures_for(pipeline: Pipeline, reply_id: str, rule_id: str) -> Cures | None:
    """Only those that change the role, and that take this finding away. None if there is no such violation."""
    if (stored := pipeline.store.read(partial(in_its_chat, reply_id=reply_id))) is None:
        return None
    for finding in (each for each in stored.reply.findings if each.rule_id == rule_id and each.verdict == "fail"):
        unedited = pipeline.roles.unedited(stored.role_id)
        cures = _working_cures(pipeline, _base_for(pipeline, unedited, stored), stored, finding) if unedited else []
        return Cures(stored.role_id, cures)
    return None


def _rechecked(pipeline: Pipeline, stored: ReplyInChat, pair: tuple[Rulebook, Rulebook]) -> Rechecked:
    before, after = (_violations(each, stored, _reply(pipeline, each, stored)) for each in pair)
    kept = stored.reply
    dismissed = frozenset(each.rule_id for each in kept.findings if each.verdict == "fail" and not each.failed)
    return Rechecked(kept.conversation_id, kept.turn, kept.assistant, before, after, dismissed)


def _working_cures(pipeline: Pipeline, base: Rulebook, stored: ReplyInChat, finding: Finding) -> list[Cure]:
    edit, _ = fitted(base, pipeline.catalogue.edits.latest(stored.role_id).edit)
    current = edited(base, edit)
    reply = _reply(pipeline, current, stored)

    def stands(rulebook: Rulebook) -> bool:
        left = _violations(rulebook, stored, reply)
        return any((each.rule_id, each.span) == (finding.rule_id, finding.span) for each in left)

    def works(cure: Cure) -> bool:
        cured = edited(base, fitted(base, edit.changed([cure.correction]))[0])
        return (cured.role.profile, cured.role.allowed_phrases, cured.rules) != known and not stands(cured)

    known = current.role.profile, current.role.allowed_phrases, current.rules
    return list(filter(works, possible_cures(current, reply, finding)))


def _base_for(pipeline: Pipeline, unedited: Unedited, stored: ReplyInChat) -> Rulebook:
    """An app may give each user a prompt with other facts, such as what to call them."""
    if unedited.comes_from != "prompt" or not stored.prompt:
        return unedited.rulebook
    return pipeline.catalogue.unedited(stored.role_id, stored.prompt, unedited.speaker)


def _reply(pipeline: Pipeline, rulebook: Rulebook, stored: ReplyInChat) -> Reply:
    kept, model = stored.reply, pipeline.catalogue.local_model
    user_name = find_user_name([Message("system", stored.prompt), *stored.history], rulebook.role)
    reply = reply_in_context(
        kept.assistant, kept.user, stored.history, stored.prompt, user_name=user_name, cut_off=kept.cut_off
    )
    return with_tags(reply, rulebook.role, model) if model and not model.fault else reply


def _violations(rulebook: Rulebook, stored: ReplyInChat, reply: Reply) -> tuple[Finding, ...]:
    """No judge is asked, so its stored verdicts stand, but for the rules and the phrases that no longer count."""
    severities = {rule.id: rule.severity for rule in rulebook.judged}
    judged = [
        replace(each, severity=severities[each.rule_id])
        for each in stored.reply.findings
        if each.method == "judge" and each.verdict == "fail" and each.rule_id in severities
        if not quotes_allowed_words(each, reply.text, rulebook.role.allowed_phrases)
    ]
    return *(each for each in rulebook.check(reply).findings if each.failed), *judged
