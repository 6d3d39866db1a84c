"""A sentence's features, and the head that scores it from them and from the sentences before it."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .backbone import Backbone, Tokens
from .emotions import EMOTIONS, INDEX

FEATURE_VERSION = 2
HIDDEN_UNITS = 384
NOTE_UNITS = 96
CONTEXT_UNITS = 192
CONTEXT_SENTENCES = 8
DECAYS = (0.35, 0.8)
"""How much less each earlier sentence counts than the one after it: for what just happened, and for the mood."""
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


def carried(notes: Tensor, depths: Tensor) -> Tensor:
    """For sentences in reading order, what the earlier ones leave to each. `depths` counts those in its own scene.

    For each decay it is the weighted mean of their notes, and then how full the context is. It is all zero for a
    sentence that is read alone. src/models/runtime/carry.ts must agree with it.
    """
    distance = torch.arange(len(notes))[:, None] - torch.arange(len(notes))
    seen = (distance > 0) & (distance <= depths.clamp(max=CONTEXT_SENTENCES)[:, None])
    parts = []
    for decay in DECAYS:
        weights = decay ** (distance - 1).clamp(0, CONTEXT_SENTENCES) * seen
        total = weights.sum(1, keepdim=True)
        parts += [weights @ notes / total.clamp(min=1), total * (1 - decay)]
    return torch.cat(parts, 1)


class ScorerHead(nn.Module):
    """A sentence's hidden units and its note depend on its own words only, so an edit reaches a bounded way ahead."""

    def __init__(self, features: int) -> None:
        super().__init__()
        carry = len(DECAYS) * (NOTE_UNITS + 1)
        self.standardise = Standardise(features)
        self.hidden = nn.Linear(features, HIDDEN_UNITS)
        self.note = nn.Linear(HIDDEN_UNITS, NOTE_UNITS)
        self.mood = nn.Linear(carry, CONTEXT_UNITS)
        self.gate = nn.Linear(HIDDEN_UNITS + carry, CONTEXT_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, len(EMOTIONS) + SIDE_CLASSES)
        self.shift = nn.Linear(CONTEXT_UNITS, len(EMOTIONS) + SIDE_CLASSES)
        self.tag_slope = nn.Parameter(torch.ones(len(EMOTIONS)))
        self.tag_offset = nn.Parameter(torch.zeros(len(EMOTIONS)))
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.shift.weight)
        nn.init.zeros_(self.shift.bias)
        self.output.bias.data[INDEX["determination"] : len(EMOTIONS)] = RARE_EMOTION_LOGIT

    def units(self, features: Tensor, keep: Tensor | None = None) -> Tensor:
        x = self.standardise(features)
        if keep is not None:
            x = x * keep / (1 - FEATURE_DROPOUT)
        return functional.silu(self.hidden(x))

    def carry(self, units: Tensor, depths: Tensor) -> Tensor:
        return carried(self.note(units), depths)

    def forward(self, units: Tensor, carry: Tensor) -> Tensor:
        """The gate lets a sentence's own words decide how much of the mood it takes on."""
        taken = self.gate(torch.cat([units, carry], 1)).sigmoid() * self.mood(carry)
        logits: Tensor = self.output(units) + self.shift(taken)
        return logits

    def as_tags(self, logits: Tensor) -> Tensor:
        """From intensities to the chance of a forum comment's tag, so that tags teach the order and not the scale."""
        return logits[:, : len(EMOTIONS)] * self.tag_slope + self.tag_offset


class Scorer(nn.Module):
    def __init__(self, backbone: Path) -> None:
        super().__init__()
        self.backbone = Backbone(backbone)
        self.head = ScorerHead(3 * self.backbone.embedding.shape[1])

    def features(self, sentences: Sequence[Tokens]) -> Tensor:
        return sentence_features(*self.backbone(sentences))

    def logits(self, sentences: Sequence[Tokens], depths: Sequence[int]) -> Tensor:
        units = self.head.units(self.features(sentences))
        logits: Tensor = self.head(units, self.head.carry(units, torch.tensor(depths)))
        return logits
