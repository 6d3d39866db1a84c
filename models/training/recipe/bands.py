"""The head that predicts the quantiles of a sentence's final scores. src/models/runtime/bands.ts must agree with it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .emotions import EMOTIONS, LEVELS
from .scorer import HIDDEN_UNITS, Standardise

BAND_UNITS = 384
ANCHOR = 4
DROPOUT = 0.1
RUNNING_LOGITS = slice(HIDDEN_UNITS, HIDDEN_UNITS + len(EMOTIONS))
"""An input row is the scorer's hidden units, its logits, what it took of the carry, the last state, and log length."""


class BandsHead(nn.Module):
    """Gives logits as [row, emotion, level]: offsets from the score so far, with gaps that cannot be negative."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.standardise = Standardise(inputs)
        self.first = nn.Linear(inputs, BAND_UNITS)
        self.second = nn.Linear(BAND_UNITS, BAND_UNITS)
        self.output = nn.Linear(BAND_UNITS, len(EMOTIONS) * len(LEVELS))
        nn.init.zeros_(self.output.weight)
        self.output.bias.data.view(len(EMOTIONS), -1)[:, 1:] = -1.5

    def forward(self, rows: Tensor) -> Tensor:
        first = functional.silu(self.first(self.standardise(rows)))
        first = functional.dropout(first, DROPOUT, self.training)
        raw = self.output(first + functional.silu(self.second(first))).view(len(rows), len(EMOTIONS), -1)
        steps = functional.pad(functional.softplus(raw[..., 1:]).cumsum(-1), (1, 0))
        quantiles: Tensor = rows[:, RUNNING_LOGITS, None] + raw[..., :1] + steps - steps[..., ANCHOR, None]
        return quantiles


def pinball(quantiles: Tensor, targets: Tensor, level_shifts: Tensor | float = 0.0) -> Tensor:
    """The mean over the levels, which are the last axis of `quantiles`."""
    errors = targets[..., None] - quantiles
    return (errors * (torch.tensor(LEVELS) + level_shifts - (errors < 0).float())).mean(-1)


def coverage_errors(quantiles: Tensor, targets: Tensor) -> Tensor:
    """As [emotion, level]: the share of targets at or below each quantile, less its level."""
    return (targets[..., None] <= quantiles).float().mean(0) - torch.tensor(LEVELS)


def place_of(quantiles: Tensor, targets: Tensor) -> Tensor:
    """Where each target falls among its quantiles: 0 at the first, 9 at the last, and linear between and beyond."""
    index = ((quantiles <= targets[..., None]).sum(-1, keepdim=True) - 1).clamp(0, len(LEVELS) - 2)
    below, above = quantiles.gather(-1, index), quantiles.gather(-1, index + 1)
    return (index + (targets[..., None] - below) / (above - below).clamp(min=1e-9))[..., 0]


def at_places(quantiles: Tensor, places: Tensor) -> Tensor:
    """The inverse of `place_of`, for places given as [emotion, level]."""
    index = places.floor().long().clamp(0, len(LEVELS) - 2).expand_as(quantiles)
    below, above = quantiles.gather(-1, index), quantiles.gather(-1, index + 1)
    return below + (above - below) * (places - index)
