"""Takes a server's store out of use when it fails, and opens it again when it is back."""

import logging
import threading
from pathlib import Path

from proxy.store import inspection
from proxy.store.database import Store
from proxy.store.errors import StoreUnavailable
from proxy.store.faults import Fault
from proxy.store.sqlite_file import SqliteFile
from rolepacks.errors import InputError

RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Supervisor:
    """While `store.fault` is set the store refuses all work, and only this class's thread goes near the database."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._url = store.engine.url
        self._place = inspection.place_of(self._url)
        self._file = None if store.shared else SqliteFile(Path(self._place))
        self._changing = threading.RLock()
        self._stopping = threading.Event()
        self._logged: Fault | None = None
        store.on_fault = self._take_out_of_use

    def start(self) -> None:
        """Raise `InputError` if the store's path cannot be one, it is another server's, or a newer release wrote it."""
        try:
            self._open(at_start=True)
        except StoreUnavailable as error:
            if error.fault.kind == "in_use":
                raise InputError(f"{self._place}: {error.fault.advice} Replicas need PostgreSQL.") from error
            self._take_out_of_use(error.fault)
        threading.Thread(target=self._watch, name="store", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._disconnect()

    def check_files(self) -> None:
        """Call before writing: SQLite would go on writing to a file that has been removed, and report no error."""
        with self._changing:
            if self._file and not self._store.fault:
                try:
                    self._file.check_in_place()
                except StoreUnavailable as error:
                    self._take_out_of_use(error.fault)

    def _watch(self) -> None:
        while not self._stopping.wait(RETRY_SECONDS):
            try:
                if not self._store.fault:
                    self._log_recovery()
                    if self._file:
                        self._file.scan_if_due()
                elif not self._file or self._file.is_worth_trying():
                    self._disconnect()
                    self._open(at_start=False)
            except StoreUnavailable as error:
                self.check_files()  # A file that was removed during a scan is not damaged.
                self._take_out_of_use(error.fault)
            except Exception as error:  # This thread is the only way back into use, so it must go on.
                self._take_out_of_use(Fault("unusable", str(error)))

    def _open(self, *, at_start: bool) -> None:
        if self._file:
            self._file.inspect(at_start=at_start)
        inspection.bring_up_to_date(self._url)
        with self._changing:
            if self._file:
                self._file.hold_open()
            self._store.fault = None

    def _log_recovery(self) -> None:
        """Called one retry interval after it opened, since some faults show only on the next write."""
        with self._changing:
            if self._logged and not self._store.fault:
                log.warning("%s: the database can be used again, and checking goes on.", self._place)
                self._logged = None

    def _take_out_of_use(self, fault: Fault) -> None:
        with self._changing:
            self._store.fault = fault
            if self._file:
                self._file.note(fault)
            self._disconnect()
            if not self._logged or self._logged.kind != fault.kind:
                self._logged = fault
                level = logging.WARNING if fault.kind == "opening" else logging.ERROR
                log.log(level, "%s: %s Replies are still relayed.", self._place, fault)

    def _disconnect(self) -> None:
        with self._changing:
            if self._file:
                self._file.close(self._store)
            else:
                self._store.engine.dispose()
