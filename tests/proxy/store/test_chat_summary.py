from sqlalchemy import event

from proxy.store import chat_summary, windows
from tests.support.harness import Harness


def test_every_violation_can_be_reached_through_the_index(tmp_path, database, monkeypatch):
    monkeypatch.setattr(chat_summary, "MOST_VIOLATING", 4)
    harness = Harness(tmp_path, database_url=database)
    quoting = '私は"verdict":"fail"と{}回書きました。'
    harness.chat().replies(*((quoting if turn % 5 else "俺は{}番です。").format(turn) for turn in range(1, 41)))
    store, (detail,) = harness.pipeline.store, harness.details()
    queries = []
    event.listen(store.engine, "before_cursor_execute", lambda _db, _cursor, *query: queries.append(query[:2]))

    def listed(first):
        found = store.read(lambda db: chat_summary.chat_summary(db, windows.window(db, detail.listed.id, first)))
        assert found.endings == {"recovered": 7, None: 1}
        return found.listed.earlier, found.turns, found.listed.later

    assert [listed(first) for first in (1, 18, 40)] == [
        (None, [5, 10, 15, 20], 25),
        (5, [10, 15, 20, 25], 30),
        (20, [25, 30, 35, 40], None),
    ]
    if not store.shared:
        sql, values = next(each for each in queries if "LIKE" in each[0])
        plan = store.read(lambda db: db.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).all())
        assert "replies_with_violations" in str(plan)
    store.engine.dispose()
