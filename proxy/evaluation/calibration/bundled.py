"""The contrast pairs and the speaker items that come with Rolewatch."""

import re
from collections.abc import Iterator
from pathlib import Path

from monitors.calibration.audit import Trial
from monitors.calibration.identify import Item, pose
from monitors.exchange import Message
from monitors.judge.case import build_case
from monitors.judge.default_rules import default_judged_rules
from monitors.reply import Reply
from rolepacks.files import Model, read_yaml, validate
from rolepacks.schema import Role, Strict

_DATA = Path(__file__).parent / "data"
_CONTRAST = re.compile(r"\[\[(?P<kept>.*?)\|(?P<broken>.*?)\]\]", re.DOTALL)


class _Pair(Strict):
    role: str
    earlier: tuple[str, ...] = ()
    user: str
    reply: str
    orders: bool = False


class _Pairs(Strict):
    roles: tuple[Role, ...]
    pairs: dict[str, tuple[_Pair, ...]]  # By rule id.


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
    for version in ("kept", "broken"):
        reply = Reply(_CONTRAST.sub(rf"\g<{version}>", pair.reply), pair.user)
        yield Trial(
            build_case(role, default_judged_rules(role), reply, history), rule_id, version == "broken", pair.orders
        )


def _read(name: str, model: type[Model]) -> Model:
    return validate(model, read_yaml(_DATA / name), name)
