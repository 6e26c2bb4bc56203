"""A month's store of any size: a few conversations go through the real pipeline, and SQL copies their rows."""

import json
import random
import sqlite3
import time
from contextlib import closing
from itertools import product
from pathlib import Path

from benchmarks.traffic import REPLY_CHARACTERS, Chat, prose
from proxy.pipeline.pipeline import Pipeline
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store.totals import HOUR

CASTS = list(product(("guide", "host", "rival"), ("large", "small")))  # Role and model.
TURNS = 20
SPAN_SECONDS = 29 * 24 * HOUR
ENDLESS = "endless"  # The id of one conversation that holds a tenth of all turns, as a stream's does.
_IDS = ("id", "conversation_id", "reply_id", "parent_id", "head_id")
_TIMES = ("at", "started_at", "updated_at")


def build(folder: Path, turns: int) -> None:
    _play(folder)
    with closing(sqlite3.connect(folder / "rolewatch.db")) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        for table in ("conversations", "replies", "breaks", "violated_rules", "totals"):
            db.execute(f"CREATE TEMP TABLE seed_{table} AS SELECT * FROM {table}")
        _add_endless(db, turns // 10 // TURNS)
        _add_copies(db, turns * 9 // 10 // (TURNS * len(CASTS)))


def _play(folder: Path) -> None:
    """An hour apart, and ending now. Those on the small model break once and recover."""
    dice, now = random.Random(0), time.time() - len(CASTS) * HOUR
    with Pipeline(Settings(data_dir=folder), lambda _: None, lambda: now) as pipeline:
        for seed, (role, model) in enumerate(CASTS):
            chat, now = Chat(seed), now + HOUR
            for turn in range(TURNS):
                request = json.dumps(json.loads(chat.request()) | {"model": model}).encode()
                reply = "俺は知らないぞ。" if (model, turn) == ("small", 9) else prose(dice, REPLY_CHARACTERS)
                chat.hear(reply)
                choice = {"index": 0, "message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
                response = json.dumps({"choices": [choice]}).encode()
                capture = Capture("/chat/completions", now, request, status=200, response=response, role=role)
                pipeline.process([capture])


def _add_copies(db: sqlite3.Connection, copies: int) -> None:
    _number(db, copies, "c")
    for table in ("conversations", "replies", "breaks", "violated_rules"):
        _copy(db, table)
    db.execute(
        f"""INSERT INTO totals (metric, hour, labels, version, value)
        SELECT metric, hour - hours, labels, version, value * times
        FROM seed_totals, (SELECT age / {HOUR} AS hours, count(*) AS times FROM copies GROUP BY 1) WHERE true
        ON CONFLICT DO UPDATE SET value = value + excluded.value"""
    )


def _add_endless(db: sqlite3.Connection, laps: int) -> None:
    """The last conversation, laid end to end."""
    _number(db, laps, "e")
    seed, head = db.execute("SELECT id, head_id FROM conversations ORDER BY updated_at DESC").fetchone()
    own, later = f"conversation_id = '{seed}'", f"+ n * {TURNS}"
    moved = {"conversation_id": f"'{ENDLESS}'", "turn": f"turn {later}", "ended_turn": f"ended_turn {later}"}
    parent = f"coalesce(prefix || parent_id, CASE WHEN n THEN printf('e%06d', n - 1) || '{head}' END)"
    _copy(db, "replies", own, **moved, parent_id=parent)
    _copy(db, "breaks", own, **moved)
    _copy(db, "conversations", f"id = '{seed}' AND n = {laps - 1}", id=f"'{ENDLESS}'", turns=str(laps * TURNS))


def _number(db: sqlite3.Connection, count: int, letter: str) -> None:
    db.execute("DROP TABLE IF EXISTS copies")
    db.execute("CREATE TEMP TABLE copies (n, prefix, age)")
    rows = ((n, f"{letter}{n:06}", SPAN_SECONDS * (count - n) // count) for n in range(count))
    db.executemany("INSERT INTO copies VALUES (?, ?, ?)", rows)


def _copy(db: sqlite3.Connection, table: str, where: str = "true", **columns: str) -> None:
    columns = {name: f"prefix || {name}" for name in _IDS} | {name: f"{name} - age" for name in _TIMES} | columns
    values = (columns.get(name, f'"{name}"') for _, name, *_ in db.execute(f"PRAGMA table_info({table})").fetchall())
    db.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM copies CROSS JOIN seed_{table} WHERE {where}")
