"""The model in PyTorch: the frozen base encoder, a low-rank adapter (LoRA) on each of its matrices, and the heads."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from proxy.local_model.base import ATTENTION_HEADS, NORM_EPSILON, WIDTH, WORD_EMBEDDINGS
from proxy.local_model.heads import HEADS, PARTS
from proxy.local_model.windows import MARKS

RANK = 32
PADDING = len(PARTS)  # The part of a token that only fills a batch.
_DROPOUT = 0.1
_INITIAL_LOGIT = -4.0  # Nearly every token has no tag.


class Network(nn.Module):
    def __init__(self, weights: Path, layers: int) -> None:
        super().__init__()
        self._base = load_file(weights)
        self._layers = layers
        # Named as in the adapter's file. One that has a base tensor's name replaces that tensor.
        self.trained = {
            "parts": torch.zeros(len(PARTS) + 1, WIDTH),
            "marks": torch.zeros(MARKS, WIDTH),
            "heads.weight": torch.randn(len(HEADS), WIDTH) * 0.02,
            "heads.bias": torch.full((len(HEADS),), _INITIAL_LOGIT),
        }
        for name, tensor in self._base.items():
            if not name.startswith(tuple(f"encoder.layer.{layer}." for layer in range(layers))):
                continue
            if tensor.dim() == 1:
                self.trained[name] = tensor.clone()
            else:
                self.trained[f"{name}.down"] = torch.randn(RANK, tensor.shape[1]) / tensor.shape[1] ** 0.5
                self.trained[f"{name}.up"] = torch.zeros(tensor.shape[0], RANK)
        for tensor in self.trained.values():
            tensor.requires_grad_()

    def forward(self, inputs: Tensor) -> Tensor:
        """From each token's id, part and mark to its logit for each head."""
        ids, parts, marks = inputs.unbind(-1)
        base, trained = self._base, self.trained
        states = base[WORD_EMBEDDINGS][ids] + base["embeddings.position_embeddings.weight"][: ids.shape[1]]
        states = states + base["embeddings.token_type_embeddings.weight"][0]
        states = self._drop(self._norm("embeddings", states) + trained["parts"][parts] + trained["marks"][marks])
        visible = (parts[:, :, None] >= parts[:, None, :])[:, None]
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            query, key, value = (
                self._linear(f"{layer}.attention.self.{name}", states)
                .view(*ids.shape, ATTENTION_HEADS, -1)
                .transpose(1, 2)
                for name in ("query", "key", "value")
            )
            attended = functional.scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).flatten(2)
            attended = self._linear(f"{layer}.attention.output.dense", attended)
            states = self._norm(f"{layer}.attention.output", states + attended)
            hidden = functional.gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._norm(f"{layer}.output", states + self._drop(self._linear(f"{layer}.output.dense", hidden)))
        return functional.linear(states, trained["heads.weight"], trained["heads.bias"])

    def _drop(self, states: Tensor) -> Tensor:
        return functional.dropout(states, _DROPOUT, self.training)

    def _linear(self, name: str, states: Tensor) -> Tensor:
        rows = states.flatten(0, 1)
        frozen = functional.linear(rows, self._base[f"{name}.weight"], self.trained[f"{name}.bias"])
        down = functional.linear(rows, self.trained[f"{name}.weight.down"])
        return frozen.addmm_(down, self.trained[f"{name}.weight.up"].T).view(*states.shape[:2], -1)

    def _norm(self, name: str, states: Tensor) -> Tensor:
        keys = f"{name}.LayerNorm.weight", f"{name}.LayerNorm.bias"
        weight, bias = (self.trained.get(key, self._base[key]) for key in keys)
        return functional.layer_norm(states, (WIDTH,), weight, bias, NORM_EPSILON)
