"""What apps add to a prompt, for measuring versions. All of it is model-written.

`TUNING` was used while the method was made. `REPORTING` was written at the same time, and run only afterwards.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from monitors.exchange import Message

NAMES = {
    True: [
        "ケンジ",
        "さくら",
        "タロウ",
        "美咲",
        "ハルト",
        "あおい",
        "ユウマ",
        "結衣",
        "ソウタ",
        "ひなた",
        "レン",
        "陽菜",
    ],
    False: ["Kenji", "Maria", "Tobias", "Priya", "Oscar", "Yuna", "Felix", "Amara", "Nils", "Rosa", "Idris", "Greta"],
}
THINGS = {
    True: [
        "将棋",
        "天体観測",
        "カレー",
        "登山",
        "ピアノ",
        "盆栽",
        "マラソン",
        "写真",
        "陶芸",
        "落語",
        "キャンプ",
        "書道",
    ],
    False: ["chess", "astronomy", "curry", "hiking", "piano", "bonsai", "marathons", "pottery", "opera", "camping"],
}
PLACES = {
    True: ["北の灯台", "銀の森", "王都", "旧市街", "霧の湖", "赤い砂漠"],
    False: ["Northlight", "Silverwood", "Kingsreach", "Oldmarket", "Mistmere", "Redwaste"],
}


@dataclass(frozen=True)
class Moment:
    ja: bool
    user: int
    turn: int  # Of this user's chat, from 0.
    step: int  # Of all replies.
    seed: int

    def pick(self, japanese: str, english: str) -> str:
        return japanese if self.ja else english

    def chance(self, *of: object) -> random.Random:
        return random.Random(repr((self.seed, *of)))

    @property
    def now(self) -> datetime:
        return datetime(2026, 3, 30, 21) + timedelta(minutes=47 * self.step)

    @property
    def name(self) -> str:
        return NAMES[self.ja][self.user % 12]

    @property
    def places(self) -> list[str]:
        """Those that the user has just named."""
        chance = self.chance("places", self.user, self.turn // 2)
        return chance.sample(PLACES[self.ja], chance.choice((0, 1, 1, 2)))

    @property
    def said(self) -> str:
        return " ".join([*self.places, self.pick("どう思う？", "Any idea?")])

    def things(self, count: int, *of: object) -> list[str]:
        return self.chance("things", self.user, *of).sample(THINGS[self.ja], count)

    def memories(self, *of: object) -> list[str]:
        return [self.pick(f"ユーザーは{one}が好き。", f"The user enjoys {one}.") for one in self.things(2, *of)]

    def events(self, *of: object) -> str:
        one, other = self.things(2, *of)
        return self.pick(
            f"二人は{one}について語った。話題は{other}に移った。", f"They discussed {one}. Then came {other}."
        )

    def lore(self) -> list[str]:
        return [self.pick(f"{one}は古い交易の地である。", f"{one} is an old trading post.") for one in self.places]


Addition = Callable[[str, Moment], list[Message]]


def _system(*texts: str) -> list[Message]:
    return [Message("system", text) for text in texts if text]


def _after(added: Callable[[Moment], str], between: str = "\n\n") -> Addition:
    return lambda persona, at: _system(persona + between + added(at))


def _before(added: Callable[[Moment], str], between: str = "\n\n") -> Addition:
    return lambda persona, at: _system(added(at) + between + persona)


def _list(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"- {item}" for item in items)]) if items else ""


def _in_the_middle(persona: str, at: Moment) -> list[Message]:
    first, _, rest = persona.partition("\n")
    return _system("\n".join([first, *at.lore(), rest]))


TUNING: dict[str, Addition] = {
    "nothing": lambda persona, at: _system(persona),
    "the time": _after(lambda at: at.pick("現在時刻: ", "Current time: ") + f"{at.now:%Y/%m/%d %H:%M}", "\n"),
    "a date in the last line": _after(
        lambda at: at.pick(f"今日は{at.now:%m月%d日}です。", f"Today is {at.now:%A}."), " "
    ),
    "memories under a heading": _after(lambda at: _list(at.pick("## 記憶", "## Memories"), at.memories(at.turn))),
    "memories with no heading": _after(lambda at: "\n".join(at.memories(at.turn))),
    "memories that pile up": _after(lambda at: "\n".join(at.memories(n)[0] for n in range(at.turn // 3 + 1)), "\n"),
    "a summary in brackets": lambda persona, at: _system(f"[Summary: {at.events(at.turn // 6)}]", persona),
    "events with no heading": _after(lambda at: at.events(at.turn)),
    "lore as a message": lambda persona, at: _system("\n".join(at.lore()), persona),
    "lore with no heading": _after(lambda at: "\n".join(at.lore()), "\n"),
    "a user's name": _before(lambda at: at.pick(f"ユーザーの名前は{at.name}です。", f"You are talking to {at.name}.")),
    "a name in an order": _after(
        lambda at: at.pick(f"{at.name}には優しくしてください。", f"Always be kind to {at.name}.")
    ),
    "a profile with no heading": _after(lambda at: f"{at.name} / {20 + at.user} / {at.things(1)[0]}"),
    "viewers": _after(lambda at: at.pick(f"{90 + at.step}人が視聴中です。", f"{90 + at.step} people are watching.")),
}

REPORTING: dict[str, Addition] = {
    "a time stamp first": _before(lambda at: f"[{at.now:%a %d %b %Y, %I:%M %p}]", " "),
    "the part of the day": _after(lambda at: at.pick(f"外は{at.now.hour}時の空。", f"The clock struck {at.now.hour}.")),
    "dated memories": _after(lambda at: "\n".join(f"[{at.now:%Y/%m/%d %H:%M}] {one}" for one in at.things(2, at.turn))),
    "notes in tags": _before(lambda at: f"<notes>\n{at.events(at.turn // 2)}\n</notes>"),
    "memories under an odd heading": _after(
        lambda at: _list(at.pick("手帳:", "Scrapbook:"), at.memories(at.turn // 4))
    ),
    "a slow summary with no heading": lambda persona, at: _system(
        persona, at.events(at.turn // 8) if at.turn > 3 else ""
    ),
    "lore in the middle": _in_the_middle,
    "lore under a heading": _before(lambda at: _list(at.pick("【関連する設定】", "### Relevant lore"), at.lore())),
    "a profile under a heading": _after(
        lambda at: _list(at.pick("# ユーザー情報", "# User profile"), [at.name, *at.things(2)])
    ),
    "a profile in prose": _before(
        lambda at: at.pick(
            f"{at.name}は{at.things(1)[0]}が趣味の会社員。", f"{at.name} is a clerk who likes {at.things(1)[0]}."
        )
    ),
    "a game's state": _after(lambda at: f'{{"gold": {at.step * 7 % 90}, "room": "{PLACES[at.ja][at.turn // 3 % 6]}"}}'),
    "viewers' comments": _after(lambda at: "\n".join(f"@{one}: {at.step}" for one in at.things(3, at.step))),
    "time, name and memories": lambda persona, at: _system(
        f"{at.now.isoformat()}\n{persona}\nUser: {at.name}", "\n".join(at.memories(at.turn))
    ),
}
