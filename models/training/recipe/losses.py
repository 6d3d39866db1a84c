"""The scorer's masked loss."""

import torch
from torch import Tensor
from torch.nn import functional

from .emotions import DEFAULT_EMOTIONS, EMOTIONS, INDEX
from .plan import Example
from .scorer import FEATURE_DROPOUT, Reader, to_scores

RATED = {"valence": 14.0, "arousal": 18.0}
"""Outputs fitted by squared error, with weights that make them count about as much as the emotions together."""
SIDE_WEIGHT = 0.5
TWIN_SMOOTHING = 0.02


def targets_and_weights(examples: list[Example]) -> tuple[Tensor, Tensor]:
    rows = [example.row for example in examples]
    targets = [[row.labels.get(name, 0.0) for name in EMOTIONS] for row in rows]
    weights = [[row.weights.get(name, 1.0) * (name in row.labels) for name in EMOTIONS] for row in rows]
    return torch.tensor(targets), torch.tensor(weights)


def summed_loss(reader: Reader, examples: list[Example], twin_weight: float, generator: torch.Generator) -> Tensor:
    count = len(examples)
    twinned = [index for index, example in enumerate(examples) if example.twin]
    twins = [example.twin for example in examples if example.twin]
    features = reader.features([example.tokens for example in examples] + twins)
    keep = torch.rand(count, features.shape[1], generator=generator) >= FEATURE_DROPOUT
    # Twins share a dropout mask, so that only the swap sets them apart.
    logits = reader.head(features, torch.cat([keep, keep[twinned]]))
    scores = to_scores(logits)

    targets, weights = targets_and_weights(examples)
    rated = torch.tensor([RATED.get(name, 0.0) for name in EMOTIONS])
    squared = rated * (scores[:count] - targets) ** 2
    entropy = functional.binary_cross_entropy_with_logits(logits[:count, : len(EMOTIONS)], targets, reduction="none")
    loss = (weights * torch.where(rated > 0, squared, entropy)).sum()

    for index, example in enumerate(examples):
        if example.row.side:
            classes, right = example.row.side
            choices = logits[index, len(EMOTIONS) :][classes.start : classes.stop]
            loss = loss - SIDE_WEIGHT * choices.log_softmax(0)[right]

    shown = torch.tensor([1.0 if name in DEFAULT_EMOTIONS else 0.25 for name in INDEX])
    gaps = functional.smooth_l1_loss(scores[twinned], scores[count:], reduction="none", beta=TWIN_SMOOTHING)
    return loss + twin_weight * (gaps * shown).sum()
