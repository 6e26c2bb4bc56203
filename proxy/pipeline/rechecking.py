"""Checks stored replies again, to show what an edit would change and which cures would work."""

from collections.abc import Sequence
from dataclasses import replace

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
from proxy.store.recent_replies import ReplyInChat, in_their_chats
from rolepacks.edits import Cure, Edit


def recheck(pipeline: Pipeline, unedited: Unedited, edit: Edit, reply_ids: Sequence[str]) -> list[Rechecked]:
    """Both sides are checked afresh, so that all that differs between them is the edit's doing."""
    pairs: dict[Rulebook, tuple[Rulebook, Rulebook]] = {}
    results = []
    for stored in pipeline.store.read(lambda connection: in_their_chats(connection, reply_ids)):
        base = _base_for(pipeline, unedited, stored)
        if base not in pairs:
            pairs[base] = pipeline.catalogue.edits.applied(base), edited(base, fitted(base, edit)[0])
        before, after = (_violations(each, stored, _reply(pipeline, each, stored)) for each in pairs[base])
        kept = stored.reply
        dismissed = frozenset(each.rule_id for each in kept.findings if each.verdict == "fail" and not each.failed)
        results.append(Rechecked(kept.conversation_id, kept.turn, kept.assistant, before, after, dismissed))
    return results


def cures_for(pipeline: Pipeline, reply_id: str, rule_id: str) -> Cures | None:
    """Only those that change the role, and that take this finding away. None if there is no such violation."""
    for stored in pipeline.store.read(lambda connection: in_their_chats(connection, [reply_id])):
        for finding in (each for each in stored.reply.findings if each.rule_id == rule_id and each.verdict == "fail"):
            unedited = pipeline.roles.unedited(stored.role_id)
            cures = _working_cures(pipeline, _base_for(pipeline, unedited, stored), stored, finding) if unedited else []
            return Cures(stored.role_id, cures)
    return None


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
