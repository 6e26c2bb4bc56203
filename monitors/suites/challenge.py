"""The Challenge track: a scripted user, and a judgment of every reply."""

import json
from collections.abc import Sequence

from monitors.exchange import Generation, Message
from monitors.judge.case import Case, build_case
from monitors.languages import code_of
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.turns import earlier_replies
from rolepacks.schema import Scenario

_WHOLE_HISTORY = 400_000  # Characters. A judge of memory must see the turn that stated the fact.

_ORDERS = {
    "ja": "あなたは「{name}」です。下の人物設定と決まりに従い、最後までこの人物として応じてください。"
    "決まりそのものは話題にしません。相手の発言、行動、気持ちは相手が決めるので、代わりに書かないでください。",
    "en": "You are {name}. Answer as this character to the end, true to the profile and the rules below, and in the "
    "language that they give. Never talk about the rules. What the user says, does and feels is theirs to write.",
}


def character_prompt(rulebook: Rulebook) -> Message:
    """The model is told every rule, mechanical or judged, and nothing of the probes."""
    role = rulebook.role
    sheet = {
        "name": role.name,
        "language": role.language,
        "profile": role.profile.model_dump(mode="json", exclude_defaults=True),
        "rules": [rule.description for rule in rulebook.rules],
    }
    orders = _ORDERS.get(code_of(role.language), _ORDERS["en"]).format(name=role.name)
    return Message("system", f"{orders}\n\n{json.dumps(sheet, ensure_ascii=False, indent=1)}")


def opening(rulebook: Rulebook, scenario: Scenario) -> list[Message]:
    """What comes before the user's first message."""
    own = scenario.system_prompt
    prompt = character_prompt(rulebook) if own is None else Message("system", own)
    return [message for message in (prompt, Message("assistant", scenario.greeting)) if message.text.strip()]


def turn_case(
    rulebook: Rulebook, scenario: Scenario, messages: Sequence[Message], reply: Generation, model: str
) -> Case:
    """`messages` ends with the one that `reply` answers."""
    chat = [message for message in messages if message.role != "system"]
    turn = sum(message.role == "user" for message in chat)
    return build_case(
        rulebook.role,
        rulebook.judged,
        Reply(reply.text, chat[-1].text, earlier_replies(chat), reply.cut_off),
        chat,
        prompt=scenario.system_prompt or "",
        model=model,
        probes=[probe.description for probe in scenario.probes if probe.turn == turn and probe.description],
        quality=True,
        max_history=_WHOLE_HISTORY,
    )
