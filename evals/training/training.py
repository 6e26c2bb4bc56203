"""The training loop. Each step depends only on the seed and the steps before it, so a run can resume."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file

from evals.training.augmenting import Augmenter
from evals.training.batches import Row, batches, inputs_of, loss_of, rows_of
from evals.training.corpus import Example
from evals.training.network import Network
from proxy.local_model.base import BaseFiles
from proxy.local_model.model import ADAPTER_FILE
from proxy.local_model.windows import Tokenizer
from rolepacks import InputError

LAYERS = 8  # The first of the base's twelve.
_LEARNING_RATE = 1.2e-3
_BASE_TENSOR_RATE = 3e-4  # For biases and norms, which start from the base's own values.
_WARM_UP_SHARE = 0.04
_REAL_SHARE = 0.5  # Of the real exchanges, which are long, in each epoch.
_SAVE_EVERY = 100


@dataclass(frozen=True, slots=True)
class Plan:
    written: Sequence[Example]
    real: Sequence[Example]
    epochs: int = 5
    layers: int = LAYERS
    seed: int = 0


def train(plan: Plan, base: BaseFiles, folder: Path, stop_after: int | None = None) -> Path:
    """Go on from the checkpoint in `folder`, if there is one. Return the adapter's file."""
    steps = _steps(plan, Tokenizer(base.tokenizer))
    torch.manual_seed(plan.seed)
    network = Network(base.weights, plan.layers)
    rates = [
        _BASE_TENSOR_RATE if name.startswith("encoder") and tensor.dim() == 1 else _LEARNING_RATE
        for name, tensor in network.trained.items()
    ]
    optimizer = torch.optim.AdamW([{"params": [tensor]} for tensor in network.trained.values()], fused=True)
    checkpoint, fingerprint = folder / "checkpoint.pt", hashlib.sha256(repr(plan).encode()).hexdigest()
    folder.mkdir(parents=True, exist_ok=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["plan"] != fingerprint:
            raise InputError(f"{checkpoint}: made from other text or settings. Delete it, or choose another folder.")
        done = saved["done"]
        optimizer.load_state_dict(saved["optimizer"])
        for name, tensor in network.trained.items():
            tensor.data.copy_(saved["trained"][name])
    last = min(len(steps), stop_after or len(steps))
    began, losses = time.monotonic(), []
    for step in range(done, last):
        torch.manual_seed(plan.seed * len(steps) + step)
        share = (step + 1) / (len(steps) + 1)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(share / _WARM_UP_SHARE, 1, 1.5 * (1 - share))
        loss = loss_of(network(inputs_of(steps[step])), steps[step])
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.trained.values(), 0.5)
        optimizer.step()
        losses.append(loss.item())
        if (step + 1) % _SAVE_EVERY == 0 or step + 1 == last:
            state = {"plan": fingerprint, "done": step + 1, "optimizer": optimizer.state_dict()}
            torch.save(state | {"trained": network.trained}, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
            seconds, mean = time.monotonic() - began, sum(losses) / len(losses)
            print(f"step {step + 1} of {len(steps)}, loss {mean:.4f}, {seconds:.0f} s", flush=True)
            losses.clear()
    adapter = folder / ADAPTER_FILE
    save_file({name: tensor.detach().half() for name, tensor in network.trained.items()}, adapter)
    return adapter


def _steps(plan: Plan, tokenizer: Tokenizer) -> list[list[Row]]:
    random, augmenter = Random(plan.seed), Augmenter(plan.written)
    steps = []
    for _ in range(plan.epochs):
        real = [augmenter.plant(each, random) for each in plan.real if random.random() < _REAL_SHARE]
        examples = [augmenter.vary(each, random) for each in (*plan.written, *real)]
        steps += batches((row for each in examples for row in rows_of(each, tokenizer)), random)
    return steps
