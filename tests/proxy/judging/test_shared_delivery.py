import asyncio
from types import SimpleNamespace

from proxy.judging.shared_delivery import SharedDelivery
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.migrations.upgrade import upgrade

THEIRS = "INSERT INTO procrastinate_jobs (queue_name, task_name, status) VALUES ('default', 'mail', '{}')"
LEFT = "SELECT status::text, attempts FROM procrastinate_jobs WHERE task_name = 'mail' ORDER BY id"


def test_another_programs_jobs_in_the_same_database_are_left_alone(postgres):
    settings = Settings(database_url=postgres.new_database())
    store = Store(database_url(settings))
    upgrade(store)
    judged = asyncio.Queue()
    delivery = SharedDelivery(SimpleNamespace(store=store, slots=1, judge_job=judged.put))

    def add_jobs(transaction):
        for status in ("todo", "doing"):
            transaction.connection.exec_driver_sql(THEIRS.format(status))
        delivery.announce(transaction.connection, "ours")

    async def first_judged():
        running = asyncio.create_task(delivery.run(asyncio.Event()))
        try:
            return await asyncio.wait_for(judged.get(), 60)
        finally:
            running.cancel()
            await asyncio.wait([running])

    store.write(add_jobs)
    assert asyncio.run(first_judged()) == "ours"
    assert store.read(lambda connection: connection.exec_driver_sql(LEFT).all()) == [("todo", 0), ("doing", 0)]
    store.engine.dispose()
