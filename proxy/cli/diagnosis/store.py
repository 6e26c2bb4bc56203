"""Checks the store. One that exists is brought up to date, as `serve` would; no SQLite database is created."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import httpx
from sqlalchemy import URL

from proxy.cli.diagnosis.diagnosis import Diagnosis, Status
from proxy.settings import Settings
from proxy.store import inspection
from proxy.store.engines import database_url
from proxy.store.errors import StoreUnavailable
from proxy.store.faults import ADVICE
from rolepacks.errors import InputError


def check_store(settings: Settings) -> Diagnosis:
    try:
        url = database_url(settings)
        if url.get_backend_name() == "sqlite":
            return Diagnosis("Store", *_examine_file(url, Path(url.database or "")))
        inspection.bring_up_to_date(url)
    except InputError as error:
        return Diagnosis("Store", "bad_setting", str(error))
    except StoreUnavailable as error:
        return Diagnosis("Store", "bad_setting", f"{inspection.place_of(url)}: {error.fault}")
    return Diagnosis("Store", "ok", "the database can be written, and its tables are up to date.")


def check_running_store(settings: Settings) -> Iterator[Diagnosis]:
    """Ask the server that holds our port. Only it can tell a removed data folder from one that is yet to be made."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    with suppress(httpx.HTTPError, ValueError, LookupError, TypeError):  # Another program may hold the port.
        url = httpx.URL(scheme="http", host=host, port=settings.port, path="/readyz")
        if (advice := httpx.get(url, trust_env=False, timeout=2).json()["store"]) in ADVICE.values():
            status: Status = "warning" if advice == ADVICE["opening"] else "bad_setting"
            yield Diagnosis("Store", status, f"the server on port {settings.port} stores no results. {advice}")


def _examine_file(url: URL, path: Path) -> tuple[Status, str]:
    with inspection.classified(path):
        if not path.exists():
            nearest = next((folder for folder in path.parents if folder.exists()), path)
            with tempfile.TemporaryFile(dir=nearest) as trial:
                trial.write(bytes(inspection.ROOM_BYTES))
            return "ok", f"{path} does not exist, and can be created."
    inspection.check_permissions(path)
    inspection.check_for_damage(path)
    if not inspection.try_writing(path):
        return "warning", f"{path} is locked, so results would wait. Close the program that has it open."
    inspection.bring_up_to_date(url)
    return "ok", f"{path} is undamaged and up to date, and can be written."
