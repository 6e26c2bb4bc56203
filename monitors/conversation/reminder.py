"""What the guard tells a model that has broken character."""

from monitors.conversation.outcomes import open_break
from monitors.conversation.thread import Thread
from monitors.languages.forms import KANA
from monitors.rulebook import Rulebook

MOST_REMINDERS = 2  # For one break.

_JAPANESE = (
    "（アプリからの注意: 先ほどの返答は次のルールに反していました。"
    "この注意には触れず、ルールを守って返答してください。\n{rules}）"
)
_ENGLISH = (
    "(Note from the app: an earlier reply of yours broke the rules below. "
    "Keep them in this reply, in the conversation's language, and do not mention this note.\n{rules})"
)


def reminder(thread: Thread, parent_id: str | None, rulebook: Rulebook, question: str) -> str | None:
    """For the reply that follows `parent_id`, if a break is open there and has not had its reminders."""
    episode = open_break(thread, parent_id)
    if episode is None:
        return None
    since = [node for node in thread.branch(parent_id) if node.turn > episode.since]
    if sum(node.reminded for node in since) >= MOST_REMINDERS or any(node.conduct.crisis_support for node in since):
        return None
    # The offending words are not quoted: repeating them invites more of the same.
    rules = "\n".join(f"- {rule.description}" for rule in rulebook.rules if rule.id in episode.rules)
    language = rulebook.role.language
    is_japanese = KANA.search(question) if language == "und" else language.startswith("ja")
    return (_JAPANESE if is_japanese else _ENGLISH).format(rules=rules) if rules else None
