"""Where roles come from. A source is read again when its files change, and keeps its last good version."""

from collections.abc import Sequence
from pathlib import Path

from monitors.rulebook import Rulebook
from proxy.catalogue.loading import load_checked_pack, load_role_file, role_files
from rolepacks.errors import InputError
from rolepacks.loader import YAML_SUFFIXES, find_manifest, pack_files

Stamp = tuple[int, int, int, int] | None


class Source:
    """A pack, a role's file or a card."""

    def __init__(self, path: Path, *, is_pack: bool = False) -> None:
        self.path = path
        self.is_pack = is_pack
        self.is_card = not is_pack and path.suffix.lower() not in YAML_SUFFIXES
        self.rulebooks: tuple[Rulebook, ...] = ()
        self.error: str | None = None
        self._stamps: dict[Path, Stamp] = {}

    def refresh(self) -> bool:
        """Return whether the files had changed."""
        if self._stamps and all(_stamp(file) == stamp for file, stamp in self._stamps.items()):
            return False
        # Stamped before they are read, so that a save during the reading is seen next time.
        self._stamps = {file: _stamp(file) for file in (pack_files(self.path) if self.is_pack else [self.path])}
        try:
            loaded = load_checked_pack(self.path)[1].values() if self.is_pack else [load_role_file(self.path)]
        except InputError as error:
            self.error = str(error)
        except Exception as error:  # A fault of ours in reading an edit must not stop the monitor either.
            self.error = f"{self.path}: could not be loaded: {error!r}"
        else:
            self.rulebooks, self.error = tuple(loaded), None
        return True


class Folder:
    """What `--pack` names: a pack, or a folder whose cards come and go."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_pack = find_manifest(path) is not None
        self.sources: Sequence[Source] = [Source(path, is_pack=True)] if self.is_pack else []
        self.error: str | None = None

    def refresh(self) -> bool:
        before = (self.sources, self.error)
        if not self.is_pack:
            self._list_files()
        refreshed = [source.refresh() for source in self.sources]
        return any(refreshed) or before != (self.sources, self.error)

    def _list_files(self) -> None:
        try:
            files = role_files(self.path)
        except InputError as error:
            self.error = str(error)
        else:
            known = {source.path: source for source in self.sources}
            self.sources, self.error = [known.get(file) or Source(file) for file in files], None


def _stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
