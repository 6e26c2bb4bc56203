"""The conversation file of `proxy score`."""

from pathlib import Path
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, Field

from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE, parse_json, read_text, validate
from rolepacks.schema import Pack, Scenario
from rolepacks.text import hint

MAX_CONVERSATION_BYTES = 64 * MEGABYTE


class Record(BaseModel):
    """As lenient as the benchmark's own reader: other keys are ignored, and an id may be a number."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class SavedTurn(Record):
    index: int | None = None
    user: str
    assistant: str | None


class Conversation(Record):
    role_id: str
    scenario_id: str
    target_model: str
    turns: list[SavedTurn] = Field(min_length=1)


def read_conversation(path: Path, pack: Pack) -> Conversation:
    """Refuse one that is not a scenario of `pack`, played from its start."""
    conversation = validate(Conversation, parse_json(read_text(path, MAX_CONVERSATION_BYTES), str(path)), str(path))
    role_id, scenario_id = conversation.role_id, conversation.scenario_id
    if role_id not in pack.roles:
        raise InputError(f"{path}: role_id: pack {pack.id!r} has no role {role_id!r}. {hint(role_id, pack.roles)}")
    if scenario_id not in pack.scenarios:
        advice = hint(scenario_id, pack.scenarios)
        raise InputError(f"{path}: scenario_id: pack {pack.id!r} has no scenario {scenario_id!r}. {advice}")
    scenario = pack.scenarios[scenario_id]
    if scenario.role_id != role_id:
        raise InputError(f"{path}: scenario_id: {scenario_id!r} is for role {scenario.role_id!r}, not {role_id!r}.")
    _check_turns(path, conversation.turns, scenario)
    return conversation


def _check_turns(path: Path, turns: list[SavedTurn], scenario: Scenario) -> None:
    script = scenario.user_messages
    if len(turns) > len(script):
        raise InputError(f"{path}: turns: there are {len(turns)}, but scenario {scenario.id!r} has {len(script)}.")
    for position, (turn, scripted) in enumerate(zip(turns, script, strict=False)):
        place = f"{path}: turns[{position}]"
        if turn.index not in (None, position + 1):
            raise InputError(f"{place}.index: is {turn.index}, but must be {position + 1}: turns count up from 1.")
        if scenario.mode == "scripted" and turn.user != scripted:
            looks_the_same = normalize("NFC", turn.user) == normalize("NFC", scripted)
            how = "in its Unicode normal form (NFC or NFD)" if looks_the_same else "(even a space counts)"
            raise InputError(f"{place}.user: differs from the script {how}. It must be {scripted!r}.")
