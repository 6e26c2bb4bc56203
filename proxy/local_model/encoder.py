"""Gives each token of a window its logits, on one core."""

import json
import weakref
from pathlib import Path

import numpy as np
import onnxruntime
from safetensors import safe_open
from safetensors.numpy import load_file

from proxy.local_model.base import NORM_EPSILON, WIDTH, WORD_EMBEDDINGS
from proxy.local_model.graph import Array, build_graph
from proxy.local_model.windows import Inputs

_HIDDEN = -1e4
_ROW_BYTES = WIDTH * 4


class Encoder:
    def __init__(self, base: Path, adapter: Path) -> None:
        trained = {name: tensor.astype(np.float32) for name, tensor in load_file(adapter).items()}
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Above this level, a fused layer normalization takes four times as long as the plain one.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        self._session = onnxruntime.InferenceSession(build_graph(base, trained), options, ["CPUExecutionProvider"])
        self._parts, self._marks = trained["parts"], trained["marks"]
        with safe_open(base, "numpy") as tensors:
            positions, types, self._gain, self._shift = (
                tensors.get_tensor(f"embeddings.{name}").copy()
                for name in (
                    "position_embeddings.weight",
                    "token_type_embeddings.weight",
                    "LayerNorm.weight",
                    "LayerNorm.bias",
                )
            )
        self._positions = positions + types[0]
        # The word embeddings are 384 MB. They are read a row at a time, as a mapped file's pages would stay in memory.
        self._file = base.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        header_bytes = int.from_bytes(self._file.read(8), "little")
        header = json.loads(self._file.read(header_bytes))
        self._words_at = 8 + header_bytes + header[WORD_EMBEDDINGS]["data_offsets"][0]

    def logits(self, inputs: Inputs) -> Array:
        ids, parts, marks = np.array(inputs).T
        states = self._embeddings(ids.tolist()) + self._positions[: len(ids)]
        states = (states - states.mean(-1, keepdims=True)) / np.sqrt(states.var(-1, keepdims=True) + NORM_EPSILON)
        states = states * self._gain + self._shift + self._parts[parts] + self._marks[marks]
        bias = np.where(parts[:, None] >= parts[None, :], 0, _HIDDEN).astype(np.float32)
        (logits,) = self._session.run(None, {"states": states[None], "bias": bias[None, None]})
        return np.array(logits[0])

    def _embeddings(self, ids: list[int]) -> Array:
        rows = np.empty((len(ids), WIDTH), "<f4")
        for row, token in zip(rows, ids, strict=True):
            self._file.seek(self._words_at + token * _ROW_BYTES)
            row[:] = np.frombuffer(self._file.read(_ROW_BYTES), "<f4")
        return rows
