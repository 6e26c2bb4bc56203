"""The local model as the commands use it. Until it has loaded, and after its deadline, it reads nothing."""

import hashlib
import logging
import math
import threading
import time
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import LRUCache
from pydantic import ValidationError

from monitors.observers.model import ModelObserver
from monitors.observers.observation import DEFAULT_OBSERVERS, Observer
from monitors.tags import Passage, Tag
from proxy.local_model.base import base_files, needs_download, sha256_of
from proxy.settings import Settings
from rolepacks.errors import InputError
from rolepacks.schema import Strict

if TYPE_CHECKING:
    from proxy.local_model.encoder import Encoder
    from proxy.local_model.graph import Array
    from proxy.local_model.windows import Inputs, Tokenizer

SHIPPED = Path(__file__).with_name("weights")
ADAPTER_FILE, MANIFEST_FILE = "adapter.safetensors", "manifest.json"

_LIBRARIES = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "sentencepiece")
_CACHED_TOKENS = 100_000  # About 20 MB.

log = logging.getLogger(__name__)


class Manifest(Strict):
    adapter_sha256: str
    thresholds: dict[str, float]  # By `part.label`, for each head that is used.


class LocalModel:
    def __init__(
        self, base_folder: Path | None = None, weights: Path = SHIPPED, cached_tokens: int = _CACHED_TOKENS
    ) -> None:
        self.deadline = math.inf  # By `time.time()`. No window is begun after it.
        self.windows_skipped = 0
        self._download: threading.Thread | None = None
        self.fault = "It is still being downloaded or loaded."  # Empty once it can read.
        self.thresholds: Mapping[str, float] = {}
        self._base_folder, self._weights = base_folder and base_folder.expanduser(), weights
        self._loaded: tuple[Tokenizer, Encoder] | None = None
        self._logits: LRUCache[Inputs, Array] = LRUCache(cached_tokens, len)
        manifest = weights / MANIFEST_FILE
        self._manifest = manifest.read_bytes() if manifest.is_file() else b""
        self.version = hashlib.blake2b(b"".join(self._manifest.split()), digest_size=4).hexdigest()
        self.observers: tuple[Observer, ...] = (*DEFAULT_OBSERVERS, ModelObserver(f"local_model {self.version}"))

    def load(self) -> None:
        """Raise `InputError`, saying what to do, if a library or a file is missing or damaged."""
        _require_libraries()
        from proxy.local_model.encoder import Encoder
        from proxy.local_model.windows import Tokenizer

        adapter = self._weights / ADAPTER_FILE
        try:
            manifest = Manifest.model_validate_json(self._manifest)
        except ValidationError:
            manifest = None
        if not manifest or not adapter.is_file() or sha256_of(adapter) != manifest.adapter_sha256:
            raise InputError(f"{self._weights}: the local model's own files are damaged. Install Rolewatch again.")
        base = base_files(self._base_folder)
        self.thresholds = manifest.thresholds
        self._loaded = Tokenizer(base.tokenizer), Encoder(base.weights, adapter)
        self.fault = ""

    def load_for_server(self) -> None:
        """A server neither waits for a download nor stops for a fault."""
        if all(map(find_spec, _LIBRARIES)) and needs_download(self._base_folder):
            log.info("Downloading the local model (476 MB). Until it is here, replies get the patterns alone.")
            self._download = threading.Thread(target=self._load_or_log, daemon=True)
            self._download.start()
        else:
            self._load_or_log()

    @property
    def is_downloading(self) -> bool:
        return self._download is not None and self._download.is_alive()

    def __call__(self, passage: Passage) -> list[Tag]:
        """The tags of the windows that were read in time, now or earlier."""
        if self.fault or self._loaded is None:
            return []
        from proxy.local_model.decoding import decode

        tokenizer, encoder = self._loaded
        tags: list[Tag] = []
        for window in tokenizer.windows(passage):
            inputs = window.inputs()
            if inputs not in self._logits and time.time() < self.deadline:
                self._logits[inputs] = encoder.logits(inputs)
            if inputs in self._logits:
                tags += decode(window, self._logits[inputs], passage.text, self.thresholds)
            else:
                self.windows_skipped += 1
        return tags

    def _load_or_log(self) -> None:
        try:
            self.load()
        except Exception as error:
            self.fault = str(error) if isinstance(error, InputError) else f"It could not be loaded: {error!r}."
            log.error("The local model is off until a restart, so replies get the patterns alone. %s", self.fault)


def unloaded_model(settings: Settings) -> LocalModel | None:
    return LocalModel(settings.local_model_dir) if settings.local_model else None


def loaded_model(settings: Settings) -> LocalModel | None:
    """For a command that can wait for the model, and must not go on without it."""
    if model := unloaded_model(settings):
        model.load()
    return model


def _require_libraries() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        raise InputError(
            "The local model needs the extra `local`. In Rolewatch's folder, run: "
            'pip install -c constraints.txt ".[local]"'
        )
