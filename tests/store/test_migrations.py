import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import proxy.pipeline.pipeline  # noqa: F401  Imports every module that defines a table.
from proxy.settings import Settings
from proxy.store.database import Store, database_url
from proxy.store.migrations.upgrade import upgrade
from proxy.store.tables import metadata
from rolepacks.errors import InputError


def store_in(folder):
    return Store(database_url(Settings(data_dir=folder)))


def test_migrations_make_exactly_the_tables_that_the_code_uses(tmp_path):
    store = store_in(tmp_path / "100% 新しい?")
    upgrade(store)
    upgrade(store)
    assert store.read(lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)) == []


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
