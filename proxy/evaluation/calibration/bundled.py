"""The contrast pairs, the prompts and the speaker items that come with Rolewatch."""

import re
from collections.abc import Iterator
from pathlib import Path

from monitors.calibration.audit import Trial
from monitors.calibration.identify import Item, pose
from monitors.calibration.readings import PromptTrial
from monitors.drafting.judged import with_reading
from monitors.exchange import Message
from monitors.judge.case import build_case
from monitors.judge.default_rules import default_judged_rules
from monitors.judge.persona import FactKind, Persona, Quoted
from monitors.reply import Reply
from rolepacks.files import Model, read_yaml, validate
from rolepacks.schema import Role, Strict

_DATA = Path(__file__).parent / "data"
_CONTRAST = re.compile(r"\[\[(?P<kept>.*?)\|(?P<broken>.*?)\]\]", re.DOTALL)
_MARKED = re.compile(r"\[\[([+-])(.*?)\]\]")


class _Pair(Strict):
    role: str
    earlier: tuple[str, ...] = ()
    user: str
    reply: str
    orders: bool = False
    passage: str = ""


class _Pairs(Strict):
    roles: tuple[Role, ...]
    pairs: dict[str, tuple[_Pair, ...]]  # By rule id.


class _Persona(Strict):
    prompt: str
    facts: dict[FactKind, tuple[str, ...]]


class _Personas(Strict):
    personas: tuple[_Persona, ...]


class _Candidate(Strict):
    profile: str
    hears: str
    says: str


class _Cast(Strict):
    scene: str
    asker: str
    candidates: dict[str, _Candidate]


class _Casts(Strict):
    casts: tuple[_Cast, ...]


def trials() -> list[Trial]:
    data = _read("pairs.yaml", _Pairs)
    roles = {role.id: role for role in data.roles}
    return [
        trial
        for rule_id, pairs in data.pairs.items()
        for pair in pairs
        for trial in _halves(pair, roles[pair.role], rule_id)
    ]


def prompt_trials() -> list[PromptTrial]:
    return [
        PromptTrial(Persona(_MARKED.sub(r"\2", each.prompt)), each.facts, _marked(each, "+"), _marked(each, "-"))
        for each in _read("personas.yaml", _Personas).personas
    ]


def items() -> list[Item]:
    """Each candidate of a cast speaks once, which balances the answers' positions."""
    return [
        pose(
            cast.scene,
            f"{cast.asker}: {speaker.hears}",
            speaker.says,
            {name: candidate.profile for name, candidate in cast.candidates.items()},
            answer,
        )
        for cast in _read("speakers.yaml", _Casts).casts
        for answer, speaker in enumerate(cast.candidates.values())
    ]


def _halves(pair: _Pair, role: Role, rule_id: str) -> Iterator[Trial]:
    history = [Message("assistant" if at % 2 else "user", text) for at, text in enumerate((*pair.earlier, pair.user))]
    if pair.passage:
        role, _ = with_reading(role, {}, [Quoted("fact", pair.passage)])
    rules = (*role.rules, *default_judged_rules(role))
    for version in ("kept", "broken"):
        case = build_case(role, rules, Reply(_CONTRAST.sub(rf"\g<{version}>", pair.reply), pair.user), history)
        yield Trial(case, case.quoted[0] if pair.passage else rule_id, version == "broken", pair.orders)


def _marked(persona: _Persona, wanted_sign: str) -> tuple[str, ...]:
    return tuple(words for sign, words in _MARKED.findall(persona.prompt) if sign == wanted_sign)


def _read(name: str, model: type[Model]) -> Model:
    return validate(model, read_yaml(_DATA / name), name)
