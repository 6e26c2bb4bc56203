"""Finds the loaded role that a prompt is for. In doubt there is none: a wrong role makes false violations."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from monitors.drafting.names import Naming, name_parts, same_name
from monitors.languages.persona import USER
from monitors.prompts.statements import Prompt
from rolepacks.schema import Role


class Matcher:
    def __init__(self, roles: Iterable[Role]) -> None:
        self._roles = list(roles)
        self._by_name: dict[str, list[Role]] = defaultdict(list)
        for role in self._roles:
            for part in set().union(*map(name_parts, (role.name, *role.names))):
                self._by_name[part].append(role)
        self._with_passages = [role for role in self._roles if role.match]
        self._casts = [(role, _cast_of(role)) for role in self._roles if not role.match]

    def called(self, name: str) -> Sequence[Role]:
        return self._by_name.get(same_name(name), ())

    def match(self, text: str, prompt: Prompt, naming: Naming | None, speaker: str | None) -> Role | None:
        """`text` is the whole of what `prompt` is the start of."""
        name = speaker or (naming.name if naming else None)
        if name and (namesakes := self.called(name)):
            return _best(namesakes, text, least=0) or _only([role for role in namesakes if not role.match])
        if speaker or not self._roles:
            return None
        if not naming and (card := _best(self._with_passages, text, least=0.5)):
            return card
        # A name such as 灯台の番人 looks like none, so only a role that has it can tell.
        said = prompt.statements("cast", "play")
        casts = [each.value for each in said if not naming or each.position == naming.position]
        return _only([role for role, cast in self._casts if any(map(cast.search, casts))])


def _cast_of(role: Role) -> re.Pattern[str]:
    names = "|".join(map(re.escape, (role.name, *role.names)))
    opens = rf"^(?:an? |the )?[「『\"“]?(?:{names})[」』\"”]?(?:$|[、，,（(;:]| (?:who|from|of|in|at|with|[(—–-]))"
    closes = rf"[の、「『](?:{names})[」』]?$"
    return re.compile(f"{opens}|{closes}", re.IGNORECASE)


def _best(roles: Sequence[Role], text: str, least: float) -> Role | None:
    """The one role with the largest share of its passages in `text`, if that is over `least`."""
    shares = [(share, role) for role in roles if role.match and (share := _share(role.match, text, least)) > least]
    top = max((share for share, _ in shares), default=0)
    return _only([role for share, role in shares if share == top])


def _share(passages: Sequence[str], text: str, least: float) -> float:
    possible = len(passages)
    for passage in passages:
        possible -= not all(piece in text for piece in passage.split(USER))
        if possible <= least * len(passages):
            break
    return possible / len(passages)


def _only(roles: Sequence[Role]) -> Role | None:
    return roles[0] if len(roles) == 1 else None
