"""Brings a store, new or old, to this release's format."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DatabaseError

from proxy.store.database import Store
from proxy.store.tables import metadata
from rolepacks.errors import InputError

FOLDER = Path(__file__).parent
REVISIONS = sorted(path.name.partition("_")[0] for path in FOLDER.glob("versions/[0-9]*.py"))
_VERSION_TABLE = "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"


def upgrade(store: Store) -> None:
    """Replicas may do this together: writers take turns, and a later one finds nothing left to do."""
    url = store.engine.url
    place, setting = (url.set(query={}), "--database-url") if store.shared else (url.database, "--data-dir")
    try:
        if not store.shared:
            _create_file(Path(url.database or ""))
        revision = store.read(_revision)
        if revision not in (None, *REVISIONS):
            raise InputError(f"{place}: written by a newer Rolewatch. Upgrade, or choose another {setting}.")
        if revision != REVISIONS[-1]:
            store.write(lambda transaction: _migrate(transaction.connection))
    except (OSError, DatabaseError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.orig
        raise InputError(f"{place}: cannot be used as the store: {cause}. Check {setting}.") from error


def _create_file(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds private chats.


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: Connection) -> None:
    # A new SQLite file starts sooner without Alembic. On PostgreSQL the migrations also set column options.
    if connection.dialect.name == "sqlite" and _revision(connection) is None:
        metadata.create_all(connection, checkfirst=False)
        connection.execute(text(_VERSION_TABLE))
        connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": REVISIONS[-1]})
    else:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
    if connection.dialect.name == "postgresql" and not inspect(connection).has_table("procrastinate_jobs"):
        from procrastinate.schema import SchemaManager

        connection.exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
