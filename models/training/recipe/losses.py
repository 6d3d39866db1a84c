"""The scorer's losses."""

import torch
from torch import Tensor
from torch.nn import functional

from .backbone import Tokens
from .emotions import DEFAULT_EMOTIONS, EMOTIONS, INDEX
from .plan import Example, Stage
from .scorer import FEATURE_DROPOUT, Scorer, to_scores

RATED = {"valence": 14.0, "arousal": 18.0}
"""Outputs fitted by squared error, with weights that make them count about as much as the emotions together."""
SIDE_WEIGHT = 0.5
TWIN_SMOOTHING = 0.02


def targets_and_weights(examples: list[Example]) -> tuple[Tensor, Tensor]:
    rows = [example.row for example in examples]
    targets = [[row.labels.get(name, 0.0) for name in EMOTIONS] for row in rows]
    weights = [[row.weights.get(name, 1.0) * (name in row.labels) for name in EMOTIONS] for row in rows]
    return torch.tensor(targets), torch.tensor(weights) * torch.tensor([[example.emphasis] for example in examples])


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


def both_readings(scorer: Scorer, examples: list[Example], keep: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """The logits of `with_twins`, in context and alone. A twin has the context of its example."""
    sentences, twinned = with_twins(examples)
    # Twins share a dropout mask, so that only the swap sets them apart.
    units = scorer.head.units(scorer.features(sentences), None if keep is None else torch.cat([keep, keep[twinned]]))
    carry = scorer.head.carry(units[: len(examples)], torch.tensor([example.depth for example in examples]))
    carry = torch.cat([carry, carry[twinned]])
    return scorer.head(units, carry), scorer.head(units, torch.zeros_like(carry))


def summed_loss(scorer: Scorer, examples: list[Example], stage: Stage, generator: torch.Generator) -> Tensor:
    count = len(examples)
    _, twinned = with_twins(examples)
    keep = torch.rand(count, scorer.head.hidden.in_features, generator=generator) >= FEATURE_DROPOUT
    logits, alone = both_readings(scorer, examples, keep)

    targets, weights = targets_and_weights(examples)
    tagged = torch.tensor([[example.row.tagged] for example in examples])
    later = torch.tensor([[example.depth > 0] for example in examples])
    fitted = torch.where(tagged, scorer.head.as_tags(logits[:count]), logits[:count, : len(EMOTIONS)])
    alone_misfits = stage.alone_weight * later * misfits(alone[:count], targets)
    loss = (weights * (misfits(fitted, targets) + alone_misfits)).sum()

    for index, example in enumerate(examples):
        if example.row.side:
            classes, right = example.row.side
            choices = logits[index, len(EMOTIONS) :][classes.start : classes.stop]
            loss = loss - SIDE_WEIGHT * choices.log_softmax(0)[right]

    gaps = [twin_gaps(scores[twinned], scores[count:]) for scores in (to_scores(logits), to_scores(alone))]
    return loss + stage.twin_weight * (gaps[0] + gaps[1]) / 2


def anchored_loss(scorer: Scorer, anchor: Scorer, examples: list[Example], twin_weight: float) -> Tensor:
    """Holds every score at the anchor's, and both twins at the anchor's mean for the two.

    Labels disagree with the scorer by far more than twins differ, so with labels their noise drowns the twins' gap.
    """
    count = len(examples)
    _, twinned = with_twins(examples)
    with torch.no_grad():
        held = [to_scores(logits) for logits in both_readings(anchor, examples)]
    labels, weights = targets_and_weights(examples)
    losses = []
    for logits, targets in zip(both_readings(scorer, examples), held, strict=True):
        targets[twinned] = targets[count:] = (targets[twinned] + targets[count:]) / 2
        targets[:count] = targets[:count].lerp(labels, weights.clamp(max=1))
        scores = to_scores(logits)
        losses.append(misfits(logits, targets).sum() + twin_weight * twin_gaps(scores[twinned], scores[count:]))
    return torch.stack(losses).mean()
