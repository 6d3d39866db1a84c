"""Softmax regression on attention heads' outputs, and the form in which the product reads it."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

HEAD_SIZE = 64


class Place(TypedDict):
    """Where bench/training/dump-beliefs.ts left the heads of one question."""

    file: str
    row: int


def heads_at(place: Place, count: int) -> Tensor:
    size = count * HEAD_SIZE
    values = np.fromfile(place["file"], np.float32, size, offset=4 * size * place["row"])
    return torch.from_numpy(values).view(count, HEAD_SIZE)


@dataclass
class Probe:
    """From the outputs of some heads, as they are, to a logit for each class."""

    heads: Tensor
    weights: Tensor
    bias: Tensor

    def logits(self, features: Tensor) -> Tensor:
        return features[:, self.heads].flatten(1) @ self.weights.T + self.bias

    def tensors(self, name: str) -> dict[str, Tensor]:
        return {f"{name}.heads": self.heads.float(), f"{name}.weights": self.weights, f"{name}.bias": self.bias}


def fit_each(features: Tensor, labels: Tensor, penalty: float) -> tuple[Tensor, Tensor]:
    """Separate regressions at once. `features` is regressions by rows by inputs; so is the result, with classes."""
    centre, spread = features.mean(1, keepdim=True), features.std(1, keepdim=True) + 1e-6
    standard = (features - centre) / spread
    count, rows, inputs = standard.shape
    classes = int(labels.max()) + 1
    weights = torch.zeros(count, inputs, classes, requires_grad=True)
    bias = torch.zeros(count, 1, classes, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights, bias], max_iter=60, history_size=10, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = (standard @ weights + bias).flatten(0, 1)
        total = functional.cross_entropy(logits, labels.repeat(count), reduction="sum")
        total = (total + penalty * weights.square().sum()) / rows
        total.backward()
        return total

    optimiser.step(loss)
    raw = weights.detach() / spread.mT
    return raw, bias.detach() - centre @ raw


def fit(features: Tensor, heads: Tensor, labels: Tensor, penalty: float) -> Probe:
    weights, bias = fit_each(features[:, heads].flatten(1)[None], labels, penalty)
    return Probe(heads, weights[0].T, bias[0, 0])
