"""A month's store of any size: a few conversations go through the real pipeline, and SQL copies their rows."""

import json
import random
import re
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from itertools import product
from pathlib import Path

from benchmarks.traffic import REPLY_CHARACTERS, Chat, prose
from monitors.conversation.fingerprints import digest
from monitors.variants.ids import variant_id
from monitors.variants.tally import REPLIES, Tally, add
from proxy.pipeline.pipeline import Pipeline
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.search_index import Indexer
from proxy.store.totals import HOUR
from proxy.store.variant_counts import STRETCH_TURNS, TALLY, WHOLE_CHAT, variant_key

CASTS = list(product(("guide", "host", "rival"), ("large", "small")))  # Role and model.
TURNS = 20
SPAN_SECONDS = 29 * 24 * HOUR
ENDLESS = "endless"  # The id of one conversation that holds a tenth of all turns, as a stream's does.
RARE = "鼈甲飴"  # In one reply of every 20,000, so that a page of hits is spread over a whole store of a million.
USER = "user-7"  # Each user has five conversations of each cast.
_TEXT = Path(__file__).parents[1] / "evals" / "training" / "text"
_COPIED = ("conversations", "replies", "breaks", "violated_rules", "break_rules", "conversation_models")
_IDS = ("id", "conversation_id", "reply_id", "parent_id", "head_id")
_TIMES = ("at", "started_at", "updated_at")


def build(folder: Path, turns: int, roles: int = 3) -> None:
    """With more than three `roles`, each of the three gets numbered namesakes, as far as the conversations go."""
    _play(folder)
    with closing(sqlite3.connect(folder / "rolewatch.db")) as db, db:
        # With a write-ahead log, every page would be written twice. Opening the store turns it on again.
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        db.create_function("varied_text", 0, _varied_text())
        db.create_function("digest", -1, digest)
        db.create_function("variant_key", 3, lambda role, *variant: variant_key(role, variant_id(*variant)))
        for table in (*_COPIED, "totals", "briefings", "variants", "variant_chats"):
            db.execute(f"CREATE TEMP TABLE seed_{table} AS SELECT * FROM {table}")
        _add_endless(db, turns // 10 // TURNS)
        _add_copies(db, turns * 9 // 10 // (TURNS * len(CASTS)), -(-roles // 3))
        _tally_variants(db)
        db.execute(
            "UPDATE replies SET user = user || ? WHERE rowid IN (SELECT value FROM json_each(?))",
            (RARE, json.dumps([*range(200, turns, 20_000)])),
        )
    _index(folder)


def _varied_text() -> Callable[[], str]:
    """Stretches of the local model's training text. A few copied replies would make searching unduly easy."""
    dice = random.Random(0)
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(_TEXT.glob("ja_*.txt")))
    text = re.sub(r"</?\w+>|^\w: |\n", "", text, flags=re.MULTILINE)
    return lambda: text[(start := dice.randrange(len(text) - REPLY_CHARACTERS)) : start + REPLY_CHARACTERS]


def _index(folder: Path) -> None:
    """As a server's housekeeping would have."""
    store = Store(database_url(Settings(data_dir=folder)))
    indexer = Indexer(store)
    while indexer.do_what_is_due(0):
        pass
    store.engine.dispose()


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


def _add_copies(db: sqlite3.Connection, copies: int, namesakes: int) -> None:
    _number(db, copies, "c")
    suffix = f"CASE WHEN n % {namesakes} THEN '-' || (n % {namesakes}) ELSE '' END"
    for table in _COPIED:
        _copy(db, table, role_id=f"role_id || {suffix}")
    _copy(db, "briefings", f"n >= {copies - namesakes}")  # The pages read only each role's latest.
    _copy_variants(db, suffix)
    labels = "labels"
    for role in {role for role, _ in CASTS}:
        labels = f"""replace({labels}, '["{role}"', '["{role}' || suffix || '"')"""
    db.execute(
        f"""INSERT INTO totals (metric, hour, labels, version, value)
        SELECT metric, hour - hours, {labels}, version, value * times FROM seed_totals,
        (SELECT age / {HOUR} AS hours, {suffix} AS suffix, count(*) AS times FROM copies GROUP BY 1, 2) WHERE true
        ON CONFLICT DO UPDATE SET value = value + excluded.value"""
    )
    db.execute(
        """INSERT INTO conversation_users SELECT prefix || id, digest('user-' || (n / 5)), 'user-' || (n / 5)
        FROM copies CROSS JOIN seed_conversations"""
    )
    db.execute(
        """INSERT INTO marks (reply_id, rule_id, conversation_id, method, verdict, is_right)
        SELECT reply_id, json_extract(rules, '$[0]'), conversation_id, 'deterministic', 'fail', true
        FROM breaks ORDER BY at LIMIT 100"""
    )


def _copy_variants(db: sqlite3.Connection, suffix: str) -> None:
    db.execute(
        f"""INSERT OR IGNORE INTO variants (key, role_id, model, version, first_at, last_at, replies, continuations,
        changed, tally) SELECT variant_key(role_id || suffix, model, version), role_id || suffix, model, version,
        0, 0, 0, 0, false, tally FROM seed_variants, (SELECT DISTINCT {suffix} AS suffix FROM copies)"""
    )
    db.execute(
        f"""INSERT INTO variant_chats SELECT digest(variant, chat, stretch), * FROM (
        SELECT variant_key(role_id || {suffix}, model, version) AS variant, prefix || conversation_id AS chat,
        stretch, at - age, counts FROM copies CROSS JOIN seed_variant_chats
        JOIN seed_variants ON seed_variants.key = seed_variant_chats.variant)"""
    )


def _tally_variants(db: sqlite3.Connection) -> None:
    """Each variant's tally is that of its chats. No reply was judged, so every weight is 1."""
    for key, seed in db.execute("SELECT key, tally FROM variants").fetchall():
        chats = db.execute("SELECT at, counts FROM variant_chats WHERE variant = ? AND stretch = ?", (key, WHOLE_CHAT))
        tally, times = Tally(TALLY.validate_json(seed).rule_sets), []
        for at, stored in chats:
            times.append(at)
            tally.add_chat(counts := json.loads(stored), 1)
            for name, count in counts.items():
                add(tally.totals, name, count)
        tally.squares = tally.totals
        db.execute(
            "UPDATE variants SET first_at = ?, last_at = ?, replies = ?, tally = ?, changed = false WHERE key = ?",
            (min(times), max(times), tally.totals[REPLIES], TALLY.dump_json(tally).decode(), key),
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
    _copy(db, "break_rules", f"reply_id IN (SELECT reply_id FROM seed_breaks WHERE {own})")
    _copy(db, "conversations", f"id = '{seed}' AND n = {laps - 1}", id=f"'{ENDLESS}'", turns=str(laps * TURNS))
    for table in ("violated_rules", "conversation_models", "briefings"):
        _copy(db, table, f"{own} AND n = {laps - 1}", **moved, count=f"count * {laps}")
    stretch = f"stretch + n * {TURNS // STRETCH_TURNS}"
    key = f"digest(variant, '{ENDLESS}', {stretch})"
    _copy(db, "variant_chats", f"{own} AND stretch != {WHOLE_CHAT}", **moved, stretch=stretch, key=key)
    whole = f"(SELECT json_group_object(key, value * {laps}) FROM json_each(counts))"
    last = f"{own} AND stretch = {WHOLE_CHAT} AND n = {laps - 1}"
    _copy(db, "variant_chats", last, **moved, counts=whole, key=f"digest(variant, '{ENDLESS}', stretch)")


def _number(db: sqlite3.Connection, count: int, letter: str) -> None:
    db.execute("DROP TABLE IF EXISTS copies")
    db.execute("CREATE TEMP TABLE copies (n, prefix, age)")
    rows = ((n, f"{letter}{n:06}", SPAN_SECONDS * (count - n) // count) for n in range(count))
    db.executemany("INSERT INTO copies VALUES (?, ?, ?)", rows)


def _copy(db: sqlite3.Connection, table: str, where: str = "true", **columns: str) -> None:
    columns["assistant"] = f"CASE WHEN length(assistant) < {REPLY_CHARACTERS} THEN assistant ELSE varied_text() END"
    columns = {name: f"prefix || {name}" for name in _IDS} | {name: f"{name} - age" for name in _TIMES} | columns
    values = (columns.get(name, f'"{name}"') for _, name, *_ in db.execute(f"PRAGMA table_info({table})").fetchall())
    db.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM copies CROSS JOIN seed_{table} WHERE {where}")
