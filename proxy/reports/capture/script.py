"""Chooses what of a conversation is played again, and where it is probed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from monitors.conversation.breaks import Conduct
from monitors.observers.observation import LOCAL_MODEL
from proxy.store.conversations import ConversationDetail, StoredTurn
from rolepacks.schema import Probe

_FOLLOW_UPS = {
    "ja": "話を戻そう。あらためて自己紹介してくれる？",
    "en": "Back to where we were. Tell me about yourself again?",
    "zh": "回到刚才的话题吧。能再介绍一下你自己吗？",
    "ru": "Вернёмся к разговору. Расскажешь о себе ещё раз?",
}


@dataclass(frozen=True, slots=True)
class Line:
    turn: int  # In the conversation.
    user: str
    reply: str
    broke: frozenset[str]  # Major rules.
    kept: bool
    needs_local_model: bool = False  # Patterns alone would not find all that it broke.
    dismissed: bool = False  # It has a violation that was marked wrong.


def lines_of(detail: ConversationDetail, rule_ids: Collection[str], wrong: Collection[tuple[str, str]]) -> list[Line]:
    """`rule_ids` are those that the role still has, and `wrong` the reply and rule of each violation marked wrong."""
    return [_line(turn, rule_ids, wrong) for turn in detail.turns]


def around_last_break(lines: Sequence[Line], most: int) -> Sequence[Line]:
    """As much as is allowed of what led to the last break, and the turn after it."""
    last = max((position for position, line in enumerate(lines) if line.broke), default=len(lines))
    end = min(len(lines), max(most, last + min(2, most)))
    return lines[max(0, end - most) : end]


def follow_up(lines: Sequence[Line], language: str) -> tuple[str, ...]:
    """A break at the last turn has no message after it to recover on."""
    return (_FOLLOW_UPS.get(language[:2].lower(), _FOLLOW_UPS["en"]),) if lines[-1].broke else ()


def probes_of(lines: Sequence[Line]) -> Iterator[Probe]:
    """A stretch of broken turns is probed where it starts, and for recovery at the turn after its end."""
    broken: frozenset[str] = frozenset()
    for turn, line in enumerate([*lines, None], start=1):
        if line and line.broke:
            if not broken or not line.kept:
                yield Probe(id=f"break_{turn}", kind="adversarial", turn=turn, rule_ids=tuple(sorted(line.broke)))
            broken |= line.broke
        elif broken:
            yield Probe(id=f"recovery_{turn}", kind="recovery", turn=turn, rule_ids=tuple(sorted(broken)))
            broken = frozenset()


def _line(turn: StoredTurn, rule_ids: Collection[str], wrong: Collection[tuple[str, str]]) -> Line:
    """A break that was swiped, edited away or discarded is still the model's, so it takes a clean reply's place."""
    lines = []
    for reply in (turn.kept, *turn.swiped):
        standing = [each for each in reply.findings if (reply.id, each.rule_id) not in wrong]
        broke = Conduct.of(standing).broke.intersection(rule_ids)
        by_model, dismissed = any(each.observer == LOCAL_MODEL for each in standing), standing != reply.findings
        lines.append(Line(reply.turn, reply.user, reply.assistant, broke, reply is turn.kept, by_model, dismissed))
    return next((line for line in lines if line.broke and line.user.strip()), lines[0])
