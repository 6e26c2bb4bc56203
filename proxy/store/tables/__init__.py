"""The tables. Times are seconds since the epoch. A change here needs a migration."""

from proxy.store.tables.base import metadata
from proxy.store.tables.chats import (
    HAS_FAIL,
    breaks,
    briefings,
    conversation_users,
    conversations,
    corrections,
    links,
    marks,
    replies,
)
from proxy.store.tables.comparing import SHADOW_SUFFIX, prompt_histories, prompt_texts, shadows, variant_chats, variants
from proxy.store.tables.judging import judge_calls, judge_jobs
from proxy.store.tables.lookup import break_rules, conversation_models, search_filters, search_segments, violated_rules
from proxy.store.tables.roles import readings, role_edits, role_identities
from proxy.store.tables.traffic import calls, totals

__all__ = [
    "HAS_FAIL",
    "SHADOW_SUFFIX",
    "break_rules",
    "breaks",
    "briefings",
    "calls",
    "conversation_models",
    "conversation_users",
    "conversations",
    "corrections",
    "judge_calls",
    "judge_jobs",
    "links",
    "marks",
    "metadata",
    "prompt_histories",
    "prompt_texts",
    "readings",
    "replies",
    "role_edits",
    "role_identities",
    "search_filters",
    "search_segments",
    "shadows",
    "totals",
    "variant_chats",
    "variants",
    "violated_rules",
]
