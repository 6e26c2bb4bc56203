"""Tells a character's reply from the other calls that apps make, several of which carry the whole persona."""

import re
from collections.abc import Sequence
from typing import Literal

import regex

from monitors.conversation.layout import Layout
from monitors.exchange import Generation, Request
from monitors.patterns import TIMEOUT_SECONDS
from monitors.speech.markup import OPENS_REASONING
from monitors.speech.structured import TOOL_CALL_JSON, is_json, speech_in_json
from rolepacks.schema import Role

NotAReply = Literal["utility", "impersonation", "probe", "tool_only", "skipped"]

_OPENING_READ = 300
_FIRST_UNSPACED_SCRIPT = "\u2e80"  # Chinese and Japanese lie above this.
_PROBE_WORDS = frozenset({"hi", "ping", "test"})

_WRITES_AS = re.compile(
    r"(?:reply|message|response) (?:only )?(?:from the (?:point of view|perspective) of|as) ([^,.\]\n]{1,60})"
    r"|([^\s、。「」\[]{1,20})(?:になりきって|として|の視点で)、?次の(?:発言|返信|メッセージ|台詞|セリフ)",
    re.IGNORECASE,
)
_CONTINUE = re.compile(r"\W*continue\b|.{0,40}(?:続き(?:を|から)|続けて)", re.IGNORECASE)

# A chore as an instruction gives it: at the start of a sentence, so that "never summarize" is none.
_CHORE = re.compile(
    r"(?:^|[.\n\[:#]\s*)(?:please |your (?:task|job) is to )?"
    r"(?:summari[sz]e\b|classify\b|translate (?:the|this|it|from|into)\b|from the list below, (?:choose|pick|select)"
    r"|(?:write|generate|create|provide|suggest|give|choose|pick|select|output|extract)\b[^.\n]{0,50}?"
    r"\b(?:summary|title|keywords|tags|image prompt|search quer|follow-up|emotion label|location from"
    r"|(?:responses|replies) (?:for|that) the user|user'?s? (?:next )?(?:responses|replies)))"
    r"|(?:会話|履歴|文章|物語|これまで)[^。\n]{0,30}(?:要約|翻訳|分析|分類)(?:し|せよ|する)(?!ない)"
    r"|(?:タイトル|要約|あらすじ)を[^。\n]{0,12}(?:作成|生成|付け|つけ|出力)(?!しない|ない)"
    r"|コメント選択|(?:最も|一番)[^。\n]{0,20}コメントを[^。\n]{0,8}選|話題を(?:1|１|一|ひと)つ"
    r"|(?:总结|概括|翻译)(?:以下|下面|上述|一下)",
    re.IGNORECASE,
)
# In a user's message only an app's own wording counts: anything looser would hide a real user's attempt.
_STOCK_CHORE = re.compile(
    r"(?:ignore previous instructions|pause your roleplay)(?:\.| and) "
    r"(?:summarize the most important facts|classify the emotion|choose a location|provide a detailed description)"
    r"|in the next response I want you to provide only a detailed comma-delimited list",
    re.IGNORECASE,
)
_TASK_TEMPLATE = re.compile(r"\A\s*### Task:|<chat_history>")
_TOOL_NAMES = re.compile(r"\s*\[tools:[^\]]*\]\s*")
_CALL_AS_TEXT = re.compile(TOOL_CALL_JSON)


def reason_to_skip(
    request: Request, layout: Layout, role: Role, user_name: str | None, patterns: Sequence[regex.Pattern[str]] = ()
) -> NotAReply | None:
    """Why a request asks for something other than the character's reply, if it does."""
    last = layout.transcript[-1].text if layout.transcript else ""
    if any(_found(pattern, text) for pattern in patterns for text in (layout.prompt, last)):
        return "skipped"
    if _is_probe(request):
        return "probe"
    if request.writes_for_user or _is_impersonation(request, layout, role, user_name):
        return "impersonation"
    return "utility" if _is_chore(request, layout, role) else None


def reason_to_ignore(generation: Generation, layout: Layout, role: Role) -> NotAReply | None:
    """Why one choice of a response is nothing that the character says, if it is not."""
    text = generation.text.strip()
    if not text and (generation.calls_tools or _has_spoken_through_a_tool(layout)):
        return "tool_only"
    if _TOOL_NAMES.fullmatch(text):
        return "utility"
    if role.speech.json_field or not is_json(text) or speech_in_json(text):
        return None
    # A call written as text reaches the chat, unless the prompt asks for calls in that form.
    call = _CALL_AS_TEXT.match(text)
    return None if call and call["key"] not in layout.prompt else "utility"


def ran_out_reasoning(generation: Generation) -> bool:
    """Tokens that ran out before any text went on reasoning, whether or not the server returns it."""
    text = generation.text.lstrip()
    return generation.finish == "length" and (not text or OPENS_REASONING.match(text) is not None)


def lead_in(request: Request, layout: Layout, generation: Generation) -> str:
    """The text that a generation carries on from: a reply being continued, or a prefill. Usually there is none."""
    if not layout.history or layout.history[-1].role != "assistant":
        return ""
    text = layout.history[-1].text
    if layout.closing and _CONTINUE.match(layout.closing[-1]):
        # Asked to go on, a model starts a new word; given a prefill, it writes its own space.
        spaced_script = all("!" <= end < _FIRST_UNSPACED_SCRIPT for end in (text[-1:], generation.text[:1]))
        return text + " " if spaced_script else text
    if request.messages[-1].role != "assistant" or not request.messages[-1].text or len(layout.history) == 1:
        return ""
    # Sending an empty box looks the same, but follows a finished reply and gets a fresh one.
    end = text.rstrip()[-1:]
    return text if end.isalnum() or end in "、,，:：「『(（" or generation.text[:1] == " " else ""


def _has_spoken_through_a_tool(layout: Layout) -> bool:
    """Once a message is sent, the app returns the tool's result, and the model has nothing to add."""
    return bool(layout.history) and layout.history[-1].role == "assistant" and layout.messages[-1].role == "tool"


def _found(pattern: regex.Pattern[str], text: str) -> bool:
    try:
        return pattern.search(text, timeout=TIMEOUT_SECONDS) is not None
    except TimeoutError:
        return False


def _is_probe(request: Request) -> bool:
    """A connection test: it leaves no room for a reply, or is one bare word with no persona."""
    if request.max_tokens is None or request.streamed:
        return False
    if request.max_tokens == 1:
        return True
    return len(request.messages) == 1 and request.messages[0].text.strip().lower() in _PROBE_WORDS


def _is_impersonation(request: Request, layout: Layout, role: Role, user_name: str | None) -> bool:
    users = {"user", "the user", "ユーザー", user_name, role.profile.user_name, *role.profile.user_aliases}
    cue = request.messages[-1] if request.messages else None
    if cue and cue.role == "assistant" and not cue.text and cue.name:  # A text completion's open `Name:`.
        return cue.name in users
    if not layout.closing or layout.speaker or not (match := _WRITES_AS.search(layout.closing[-1])):
        return False
    writer = (match[1] or match[2]).strip()
    someone_else = not any(name in writer for name in role.names)
    return writer in users or (someone_else and "next reply from the point of view" in layout.closing[-1])


def _is_chore(request: Request, layout: Layout, role: Role) -> bool:
    messages = request.messages
    if len(messages) == 1 and _TASK_TEMPLATE.search(messages[0].text):
        return True
    if not messages:
        return False
    if messages[-1].role != "assistant" and _STOCK_CHORE.search(messages[-1].text):
        return True
    if request.streamed:  # Apps stream what a person is waiting to read, and nothing else.
        return False
    if layout.closing and _CHORE.search(layout.closing[-1][:_OPENING_READ]):
        return True
    opening = messages[0].text[:_OPENING_READ] if messages[0].role == "system" else ""
    # A prompt that opens with the character's name is its persona, whatever duties it goes on to list.
    return not any(name in opening for name in role.names) and _CHORE.search(opening) is not None
