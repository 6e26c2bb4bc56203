"""What the guard tells a model that has broken character."""

from monitors.conversation.outcomes import open_break
from monitors.conversation.thread import Thread
from monitors.languages.forms import KANA
from monitors.languages.phrasebook import Language, reader_language
from monitors.languages.rule_texts import rule_text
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
    descriptions = [rule.description for rule in rulebook.rules if rule.id in episode.rules]
    language = _language(rulebook.role.language, question)
    rules = "\n".join(f"- {rule_text(each, language)}" for each in descriptions)
    return (_JAPANESE if language == "ja" else _ENGLISH).format(rules=rules) if rules else None


def _language(of_the_role: str, question: str) -> Language:
    if of_the_role == "und":
        return "ja" if KANA.search(question) else "en"
    return reader_language(of_the_role)
