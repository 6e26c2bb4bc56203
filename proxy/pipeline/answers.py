"""Answers the queries."""

from collections.abc import Generator
from typing import Any

from monitors.exchange import Message
from monitors.turns import check_conversation
from proxy.pipeline import queries
from proxy.pipeline.pipeline import Pipeline
from rolepacks.errors import InputError


def answer(query: queries.Query[Any], pipeline: Pipeline) -> object:
    """A fault in what was asked is answered with its `InputError`."""
    if isinstance(query, queries.CatchUp):
        return True
    pipeline.checker.tagging.set_deadline(None)
    pipeline.roles.sync_edits()
    try:
        result = _answer(query, pipeline)
        return pipeline.slices.run(result) if isinstance(result, Generator) else result
    except InputError as error:
        return error


def _answer(query: queries.Query[Any], pipeline: Pipeline) -> object:
    match query:
        case queries.Unfinished():
            return pipeline.slices.resume(query)
        case queries.GuardRequest(capture):
            return pipeline.guard_policy.decide(capture)
        case queries.ShouldRetry(capture):
            return pipeline.guard_policy.should_retry(capture)
        case queries.MarkFinding(reply_id, rule_id, right):
            return pipeline.marker.mark(reply_id, rule_id, right)
        case queries.GetCatalogueStatus():
            return _status(pipeline)
        case queries.GetRoleDetails(role_id) if rulebook := pipeline.roles.find(role_id):
            from proxy.pipeline.role_views import details_of  # A proxy that nobody looks at does without these.

            return details_of(rulebook, pipeline.catalogue.edits.latest(role_id).edit)
        case queries.TryReply(role_id, user, reply, user_name) if rulebook := pipeline.roles.find(role_id):
            messages = [Message("user", user, user_name or None), Message("assistant", reply)]
            return check_conversation(rulebook, messages, tagger=pipeline.catalogue.local_model)[0]
        case queries.CheckChat(line):
            from proxy.pipeline.saved_chats import check_line

            return check_line(line, pipeline.catalogue.scratch(), pipeline.roles.find)
        case queries.EditQuery():
            from proxy.pipeline.editing import answer_edit

            return answer_edit(query, pipeline)
    return None  # The role is unknown.


def _status(pipeline: Pipeline) -> queries.CatalogueStatus:
    catalogue = pipeline.catalogue
    return queries.CatalogueStatus(
        names={role_id: rulebook.role.name for role_id, rulebook in catalogue.rulebooks.items()},
        pack_errors=catalogue.errors,
        versions=pipeline.roles.versions(),
        local_model_fault=catalogue.local_model.fault if catalogue.local_model else "",
        known=pipeline.roles.known(),
        unknown=tuple(pipeline.roles.unknown()),
        misfits=tuple(role_id for role_id, rulebook in catalogue.loaded.items() if catalogue.edits.misfit(rulebook)),
    )
