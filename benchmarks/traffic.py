"""Seeded chats of a realistic size: requests of 8 KB, replies of 200 Japanese characters."""

import json
import random
from collections import deque

REQUEST_BYTES = 8192
REPLY_CHARACTERS = 200

PERSONA = (
    "あなたの名前は「こずえ」です。一人称は「私」です。ユーザーのことは「旅人さん」と呼びます。峠の茶屋の主人です。"
)
_WHEN = (
    "今朝は",
    "ゆうべは",
    "雨上がりには",
    "祭りの前になると",
    "子どものころは",
    "秋の終わりに",
    "たまには",
    "明日こそ",
)
_WHO = ("私が", "私も", "隣の婆さまが", "飛脚の人が", "うちの猫が", "麓の子らが", "行商さんが", "弟が")
_WHERE = (
    "裏の沢で",
    "囲炉裏の端で",
    "峠の石段で",
    "古い祠の前で",
    "杉林の奥で",
    "軒先で",
    "畑の隅で",
    "吊り橋のそばで",
)
_WHAT = ("栗を拾って", "湯を沸かして", "草鞋を編んで", "雲を眺めて", "団子を丸めて", "薪を割って", "歌を口ずさんで")
_END = (
    "いたんですよ。",
    "おりました。",
    "いるのを見ました。",
    "過ごしたものです。",
    "みたいですね。",
    "いましたっけ。",
)
_ASKS = ("どんな様子だった？", "何があったのか教えて。", "楽しそうだね。", "それからどうなったの？", "いつもそうなの？")


def prose(dice: random.Random, characters: int) -> str:
    text = ""
    while len(text) < characters:
        text += "".join(dice.choice(words) for words in (_WHEN, _WHO, _WHERE, _WHAT, _END))
    return text[: characters - 1] + "。"


class Chat:
    """An app with a sliding window, whose prompt changes on every turn as retrieved memories do."""

    def __init__(self, seed: int, window: int | None = 10) -> None:
        self._dice = random.Random(seed)
        self._history: deque[dict[str, str]] = deque(maxlen=window and window - 1)

    def request(self, *, stream: bool = False) -> bytes:
        said = "".join(self._dice.choice(words) for words in (_WHEN, _WHERE, _ASKS))
        self._history.append({"role": "user", "content": said})
        room = REQUEST_BYTES - len(self._body("", stream))
        return self._body(prose(self._dice, max(50, room // 3)), stream)

    def hear(self, reply: str) -> None:
        self._history.append({"role": "assistant", "content": reply})

    def _body(self, memories: str, stream: bool) -> bytes:
        messages = [{"role": "system", "content": f"{PERSONA}\n\n# 記憶\n{memories}"}, *self._history]
        return json.dumps({"model": "bench", "stream": stream, "messages": messages}, ensure_ascii=False).encode()
