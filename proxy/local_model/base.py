"""The pretrained base model: where it comes from, and that it is the one that the adapter was trained on."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from rolepacks.errors import InputError
from rolepacks.files import blaming

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH = 384
ATTENTION_HEADS = 12
NORM_EPSILON = 1e-12
WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"

_SHA256 = {
    "sentencepiece.bpe.model": "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}


class BaseFiles(NamedTuple):
    tokenizer: Path
    weights: Path


def base_files(folder: Path | None = None) -> BaseFiles:
    """Take the files from `folder`, or else from the Hugging Face hub. Raise `InputError` if they cannot be had."""
    return BaseFiles(*(_verified(folder / name if folder else _download(name), name) for name in _SHA256))


def needs_download(folder: Path | None) -> bool:
    from huggingface_hub import try_to_load_from_cache

    cached = (try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in _SHA256)
    return folder is None and not all(isinstance(path, str) for path in cached)


def sha256_of(path: Path) -> str:
    with blaming(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:  # The hub's client raises its HTTP library's errors too.
        raise InputError(
            f"The local model's {name} could not be downloaded ({type(error).__name__}). Check the connection and the "
            f"free disk space, and try again. Or save {' and '.join(_SHA256)} from "
            f"https://huggingface.co/{REPOSITORY} in a folder, and set local_model_dir to it."
        ) from error


def _verified(path: Path, name: str) -> Path:
    source = f"https://huggingface.co/{REPOSITORY}/resolve/{REVISION}/{name}"
    if not path.is_file():
        raise InputError(f"{path}: the local model needs this file. Download it from {source}")
    if sha256_of(path) != _SHA256[name]:
        raise InputError(f"{path.resolve()}: damaged, or not the local model's {name}. Replace it with {source}")
    return path
