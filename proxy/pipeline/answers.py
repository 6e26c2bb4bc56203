"""Answers the queries."""

from typing import Any

from monitors.coverage import facts, rules_off
from monitors.exchange import Message
from monitors.turns import check_conversation
from proxy.pipeline import queries
from proxy.pipeline.pipeline import Pipeline


def answer(query: queries.Query[Any], pipeline: Pipeline) -> object:
    pipeline.checker.tagging.set_deadline(None)
    match query:
        case queries.CatchUp():
            return True
        case queries.GuardRequest(capture):
            return pipeline.guard_policy.decide(capture)
        case queries.ShouldRetry(capture):
            return pipeline.guard_policy.should_retry(capture)
        case queries.GetCatalogueStatus():
            loaded = pipeline.catalogue.rulebooks.items()
            names = {role_id: rulebook.role.name for role_id, rulebook in loaded}
            versions = {role_id: rulebook.versions for role_id, rulebook in loaded}
            model = pipeline.catalogue.local_model
            known = {role.id: queries.RoleNames.of(role) for role in pipeline.roles.known()}
            fault = model.fault if model else ""
            return queries.CatalogueStatus(names, pipeline.catalogue.errors, versions, fault, known)
        case queries.GetRoleDetails(role_id) if rulebook := pipeline.roles.find(role_id):
            rules = {rule.id: rule for rule in rulebook.rules}
            coverage = tuple(facts(rulebook)), tuple(rules_off(rulebook))
            return queries.RoleDetails(rulebook.role, rules, rulebook.versions, *coverage)
        case queries.TryReply(role_id, user, reply) if rulebook := pipeline.roles.find(role_id):
            messages = [Message("user", user), Message("assistant", reply)]
            return check_conversation(rulebook, messages, tagger=pipeline.catalogue.local_model)[0]
    return None  # The role is unknown.
