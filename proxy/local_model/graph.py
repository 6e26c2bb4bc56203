"""Builds the encoder for ONNX Runtime, with the adapter merged into the base's matrices and those made 8-bit."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from proxy.local_model.base import ATTENTION_HEADS, NORM_EPSILON, WIDTH

Array = NDArray[np.float32]

_CONTRIB = "com.microsoft"
_LARGEST_WEIGHT = 63  # Seven bits: with eight, AVX2's integer products can overflow.


def build_graph(base: Path, adapter: Mapping[str, Array]) -> bytes:
    """The graph takes `states`, a text's embeddings, and `bias`, which hides tokens from others. It gives `logits`."""
    graph = _Graph(base, adapter)
    states = "states"
    for number in range(sum(name.endswith("intermediate.dense.bias") for name in adapter)):
        layer = f"encoder.layer.{number}"
        projections = [graph.linear(f"{layer}.attention.self.{name}", states) for name in ("query", "key", "value")]
        attended = graph.node(
            "MultiHeadAttention", *projections, "", "", "bias", domain=_CONTRIB, num_heads=ATTENTION_HEADS
        )
        states = graph.norm(
            f"{layer}.attention.output", states, graph.linear(f"{layer}.attention.output.dense", attended)
        )
        hidden = graph.node("Gelu", graph.linear(f"{layer}.intermediate.dense", states))
        states = graph.norm(f"{layer}.output", states, graph.linear(f"{layer}.output.dense", hidden))
    scores = graph.node("MatMul", states, graph.constant(adapter["heads.weight"].T))
    graph.nodes.append(helper.make_node("Add", [scores, graph.constant(adapter["heads.bias"])], ["logits"]))
    return graph.serialized()


class _Graph:
    def __init__(self, base: Path, adapter: Mapping[str, Array]) -> None:
        self.nodes: list[Any] = []
        self._constants: list[TensorProto] = []
        self._base = safe_open(base, "numpy")
        self._adapter = adapter

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, name := f"constant{len(self._constants)}"))
        return name

    def linear(self, name: str, states: str) -> str:
        update = self._adapter[f"{name}.weight.up"] @ self._adapter[f"{name}.weight.down"]
        weight = (self._base.get_tensor(f"{name}.weight") + update).T
        scales = np.abs(weight).max(axis=0) / _LARGEST_WEIGHT
        rounded = self.constant(np.round(weight / scales).astype(np.int8))
        bias = self.constant(self._adapter[f"{name}.bias"])
        return self.node("DynamicQuantizeMatMul", states, rounded, self.constant(scales), "", bias, domain=_CONTRIB)

    def norm(self, name: str, states: str, update: str) -> str:
        weights = (self.constant(self._adapter[f"{name}.LayerNorm.{key}"]) for key in ("weight", "bias"))
        return self.node("LayerNormalization", self.node("Add", states, update), *weights, epsilon=NORM_EPSILON)

    def serialized(self) -> bytes:
        inputs = [
            helper.make_tensor_value_info("states", TensorProto.FLOAT, [1, "tokens", WIDTH]),
            helper.make_tensor_value_info("bias", TensorProto.FLOAT, [1, 1, "tokens", "tokens"]),
        ]
        outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, None)]
        graph = helper.make_graph(self.nodes, "encoder", inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())
