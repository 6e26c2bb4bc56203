import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from proxy.settings import Settings
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.migrations.upgrade import FOLDER, upgrade
from proxy.store.tables import metadata
from rolepacks.errors import InputError


def store_in(folder):
    return Store(database_url(Settings(data_dir=folder)))


def format_1(transaction):
    config = Config(attributes={"connection": transaction.connection})
    config.set_main_option("script_location", str(FOLDER))
    command.upgrade(config, "0001")


@pytest.mark.parametrize("old", [False, True], ids=["new", "migrated"])
def test_a_store_has_exactly_the_tables_that_the_code_uses(database, tmp_path, old):
    (tmp_path / "data").mkdir()
    store = Store(database_url(Settings(database_url=database)))
    if old:
        store.write(format_1)
    upgrade(store)
    upgrade(store)
    ours = {"include_name": lambda name, *_: not (name or "").startswith("procrastinate")}
    assert store.read(lambda db: compare_metadata(MigrationContext.configure(db, opts=ours), metadata)) == []


def test_a_data_folder_may_have_any_name(tmp_path):
    upgrade(store_in(tmp_path / "100% 新しい #1"))
    assert (tmp_path / "100% 新しい #1" / "rolewatch.db").stat().st_size > 0


def test_an_unreachable_database_is_named_without_its_password():
    with pytest.raises(InputError, match=":1/x") as raised:
        upgrade(Store(database_url(Settings(database_url="postgres://me:hunter2@127.0.0.1:1/x"))))
    assert "hunter2" not in str(raised.value)


def test_a_store_from_a_newer_release_is_refused(tmp_path):
    upgrade(store_in(tmp_path))
    with closing(sqlite3.connect(tmp_path / "rolewatch.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer Rolewatch"):
        upgrade(store_in(tmp_path))


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "rolewatch.db").write_text("notes " * 100)
    with pytest.raises(InputError, match=r"rolewatch\.db.*not a database"):
        upgrade(store_in(tmp_path))
    assert (tmp_path / "rolewatch.db").read_text() == "notes " * 100
