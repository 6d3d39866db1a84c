"""The reader's features and the head that scores a sentence from them."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .backbone import Backbone, Tokens
from .emotions import EMOTIONS, INDEX

FEATURE_VERSION = 1
HIDDEN_UNITS = 384
SIDE_CLASSES = 48
"""Outputs for label sets that only shape the adapter and are not shipped."""
FEATURE_DROPOUT = 0.1
RARE_EMOTION_LOGIT = -3.5


def prefix_features(states: Tensor) -> Tensor:
    """The running mean, the current value and the running maximum, for every prefix of one sentence."""
    counts = torch.arange(1, len(states) + 1)[:, None]
    return torch.cat([states.cumsum(0) / counts, states, states.cummax(0).values], -1)


def sentence_features(states: Tensor, lengths: Tensor) -> Tensor:
    """The last row of `prefix_features`, for a padded batch."""
    padding = (torch.arange(states.shape[1]) >= lengths[:, None])[..., None]
    mean = states.masked_fill(padding, 0).sum(1) / lengths[:, None]
    last = states[torch.arange(len(states)), lengths - 1]
    return torch.cat([mean, last, states.masked_fill(padding, -torch.inf).amax(1)], -1)


def to_scores(logits: Tensor) -> Tensor:
    """Valence is in -1..1 and the rest in 0..1. Emotions are the last axis."""
    shares = logits[..., : len(EMOTIONS)].sigmoid()
    return torch.where(torch.arange(len(EMOTIONS)) == INDEX["valence"], shares * 2 - 1, shares)


class Standardise(nn.Module):
    centre: Tensor
    spread: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))

    def fit(self, sample: Tensor) -> None:
        self.centre.copy_(sample.mean(0))
        self.spread.copy_(sample.std(0) + 1e-3)

    def forward(self, x: Tensor) -> Tensor:
        return (x - self.centre) / self.spread

    def folded_into(self, layer: nn.Linear) -> tuple[Tensor, Tensor]:
        """The weight and bias that give `layer(self(x))` in one step."""
        weight = layer.weight / self.spread
        return weight, layer.bias - weight @ self.centre


class ScorerHead(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.standardise = Standardise(features)
        self.hidden = nn.Linear(features, HIDDEN_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, len(EMOTIONS) + SIDE_CLASSES)
        nn.init.zeros_(self.output.weight)
        self.output.bias.data[INDEX["determination"] : len(EMOTIONS)] = RARE_EMOTION_LOGIT

    def forward(self, features: Tensor, keep: Tensor | None = None) -> Tensor:
        x = self.standardise(features)
        if keep is not None:
            x = x * keep / (1 - FEATURE_DROPOUT)
        logits: Tensor = self.output(functional.silu(self.hidden(x)))
        return logits


class Reader(nn.Module):
    def __init__(self, backbone: Path) -> None:
        super().__init__()
        self.backbone = Backbone(backbone)
        self.head = ScorerHead(3 * self.backbone.embedding.shape[1])

    def features(self, sentences: Sequence[Tokens]) -> Tensor:
        return sentence_features(*self.backbone(sentences))
