"""`proxy capture`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from proxy.cli import options
from proxy.cli.terminal import errors, output, plain
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.reports.capture.suite import CapturedSuite
    from proxy.settings import Settings

app = Typer()


@app.command()
def capture(
    conversation_id: Annotated[str, Argument(metavar="CONVERSATION_ID", help="As in the address of its page.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new or empty folder for the suite.")],
    data_dir: options.DataDir = None,
    config: options.Config = None,
) -> None:
    """Save a live conversation as a suite for `proxy replay`."""
    from proxy.reports.capture.suite import PRIVATE, SCENARIO_FILE
    from proxy.settings import load_settings
    from rolepacks.text import whole

    suite = _read(load_settings(config, data_dir=data_dir), whole(conversation_id.strip()))
    suite.save(folder := out.expanduser())
    output.print(plain(f"Saved the suite in {folder}.", "bold") + plain(f" Its prompt is in {SCENARIO_FILE}."))
    for note in suite.notes:
        output.print(plain(f"  - {note}"))
    output.print(plain(f"Gate a model on it: proxy replay --suite {folder} --upstream URL --model NAME --max-major 0"))
    errors.print(plain(PRIVATE, "yellow"))


def _read(settings: "Settings", conversation_id: str) -> "CapturedSuite":
    """Only reads, so a running proxy is not held up."""
    from sqlalchemy.exc import DatabaseError

    from proxy.reports.capture.suite import capture_suite
    from proxy.store.database import Store
    from proxy.store.engines import database_url

    store = Store(url := database_url(settings))
    place = url.set(query={}) if store.shared else url.database
    fix = "Check database_url." if settings.database_url else "Give --data-dir the folder that `proxy serve` uses."
    if not (store.shared or Path(url.database or "").is_file()):
        raise InputError(f"{place}: there is no store. {fix}")
    try:
        suite = store.read(lambda connection: capture_suite(connection, conversation_id))
    except DatabaseError as error:
        raise InputError(f"{place}: cannot be read as the store: {error.orig}. {fix}") from error
    finally:
        store.engine.dispose()
    if suite is None:
        raise InputError(
            f"{place}: has no conversation {conversation_id!r}. It may have been deleted, or have expired."
        )
    return suite
