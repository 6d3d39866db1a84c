"""The scorer's losses."""

import torch
from torch import Tensor
from torch.nn import functional

from .backbone import Tokens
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


def with_twins(examples: list[Example]) -> tuple[list[Tokens], list[int]]:
    """Every example's sentence and then every twin, and the place of the example that each twin belongs to."""
    sentences = [example.tokens for example in examples] + [example.twin for example in examples if example.twin]
    return sentences, [index for index, example in enumerate(examples) if example.twin]


def misfits(logits: Tensor, targets: Tensor) -> Tensor:
    rated = torch.tensor([RATED.get(name, 0.0) for name in EMOTIONS])
    squared = rated * (to_scores(logits) - targets) ** 2
    entropy = functional.binary_cross_entropy_with_logits(logits[:, : len(EMOTIONS)], targets, reduction="none")
    return torch.where(rated > 0, squared, entropy)


def twin_gaps(first: Tensor, second: Tensor) -> Tensor:
    shown = torch.tensor([1.0 if name in DEFAULT_EMOTIONS else 0.25 for name in INDEX])
    return (functional.smooth_l1_loss(first, second, reduction="none", beta=TWIN_SMOOTHING) * shown).sum()


def summed_loss(reader: Reader, examples: list[Example], twin_weight: float, generator: torch.Generator) -> Tensor:
    count = len(examples)
    sentences, twinned = with_twins(examples)
    features = reader.features(sentences)
    keep = torch.rand(count, features.shape[1], generator=generator) >= FEATURE_DROPOUT
    # Twins share a dropout mask, so that only the swap sets them apart.
    logits = reader.head(features, torch.cat([keep, keep[twinned]]))
    scores = to_scores(logits)

    targets, weights = targets_and_weights(examples)
    loss = (weights * misfits(logits[:count], targets)).sum()

    for index, example in enumerate(examples):
        if example.row.side:
            classes, right = example.row.side
            choices = logits[index, len(EMOTIONS) :][classes.start : classes.stop]
            loss = loss - SIDE_WEIGHT * choices.log_softmax(0)[right]

    return loss + twin_weight * twin_gaps(scores[twinned], scores[count:])


def anchored_loss(reader: Reader, anchor: Reader, examples: list[Example], twin_weight: float) -> Tensor:
    """Holds every score at the anchor's, and both twins at the anchor's mean for the two.

    Labels disagree with the reader by far more than twins differ, so with labels their noise drowns the twins' gap.
    """
    count = len(examples)
    sentences, twinned = with_twins(examples)
    with torch.no_grad():
        targets = to_scores(anchor.head(anchor.features(sentences)))
        targets[twinned] = targets[count:] = (targets[twinned] + targets[count:]) / 2
    logits = reader.head(reader.features(sentences))
    scores = to_scores(logits)
    return misfits(logits, targets).sum() + twin_weight * twin_gaps(scores[twinned], scores[count:])
