"""Both stages, trained on the labelled scenes."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .linear import Probe, heads_at
from .scores import FOLDS, fit_scores
from .tracker import SAYS, STANCES, TAKES_IN, Tracker, Tracks, turned

# A sentence as bench/training/dump-beliefs.ts writes it.
Sentence = dict[str, Any]
Scene = list[Sentence]

# As shares of a writer's depth.
LAYERS = {"statements": (0.08, 0.72), "characters": (0.42, 0.72)}
RIDGE = 0.5
# The scores lie in about 0..1, and the gates learn faster from a wider range.
SCORE_SCALE = 4
STEPS = 200
# Left free, the rules learn to make up for the probes' habits, and a second sighting can undo the first.
DEPARTURE_COST = 0.003
PADDING = -1
SURE_ACCURACY = 0.85


@dataclass
class Labels:
    says: Tensor
    aware: Tensor
    on_hand: Tensor
    truth: Tensor
    beliefs: Tensor


def labels_of(scenes: list[Scene]) -> Labels:
    def padded(of: Any) -> Tensor:  # noqa: ANN401
        return pad_sequence([torch.tensor([of(each) for each in scene]) for scene in scenes], True, PADDING)

    return Labels(
        padded(lambda each: [SAYS.index(mark) for mark in each["says"]]),
        padded(lambda each: [TAKES_IN.index(person["takesIn"]) for person in each["people"]]),
        padded(lambda each: [int(person["onHand"]) for person in each["people"]]),
        padded(lambda each: [STANCES.index(mark) for mark in each["truth"]]),
        padded(lambda each: [[STANCES.index(mark) for mark in person["believes"]] for person in each["people"]]),
    )


def cues_of(scenes: list[Scene], kind: str) -> Tensor:
    return pad_sequence([torch.tensor([each["cues"][kind] for each in scene]).float() for scene in scenes], True)


def targets_of(scenes: list[Scene], labels: Labels) -> dict[str, Tensor]:
    """For a character: the three ways of taking a sentence in, being on hand, leaving and arriving."""
    now = labels.on_hand
    before = torch.cat([torch.zeros_like(now[:, :1]), now[:, :-1]], 1)
    moves = torch.stack([now > 0, now < before, now > before], -1).float()
    characters = torch.cat([torch.eye(len(TAKES_IN))[labels.aware], moves], -1)
    return {
        "statements": turned(torch.eye(len(SAYS))[labels.says], cues_of(scenes, "statements")),
        "characters": characters,
    }


def features_of(scenes: list[Scene], kind: str, heads: Tensor, count: int) -> Tensor:
    asked = [places for scene in scenes for sentence in scene for places in sentence["places"][kind]]
    return torch.stack([torch.stack([heads_at(place, count)[heads] for place in places]) for places in asked])


def inputs_of(scenes: list[Scene], kind: str, scores: Tensor) -> Tensor:
    by_scene = scores.unflatten(0, (-1, 2)).split([len(scene) for scene in scenes])
    return torch.cat([pad_sequence(list(by_scene), True), cues_of(scenes, kind)], -1)


def first_stage(
    train: list[Scene], dev: list[Scene], layers: int, per_layer: int
) -> tuple[dict[str, Probe], list[Tensor], list[Tensor]]:
    """The probes, and the gates' inputs for both sets. No scene's come from a probe that was fitted on it."""
    labels = labels_of(train)
    real = labels.says != PADDING
    folds = (torch.arange(len(train)) % FOLDS)[:, None, None].expand_as(real)[real]
    probes, fitted, held_out = {}, [], []
    for kind, targets in targets_of(train, labels).items():
        heads = torch.arange(*(round(share * layers) * per_layer for share in LAYERS[kind]))
        features = features_of(train, kind, heads, layers * per_layer)
        probe, scores = fit_scores(features, heads, SCORE_SCALE * targets[real], folds, RIDGE)
        probes[kind] = probe
        fitted.append(inputs_of(train, kind, scores))
        unseen = features_of(dev, kind, heads, layers * per_layer).flatten(1) @ probe.weights.T + probe.bias
        held_out.append(inputs_of(dev, kind, unseen))
    return probes, fitted, held_out


def surprise(chances: Tensor, labels: Tensor) -> Tensor:
    real = labels != PADDING
    return -(chances[real].gather(1, labels[real][:, None]) + 0.01).log().mean()


def loss_of(tracks: Tracks, labels: Labels) -> Tensor:
    on_hand = torch.stack([1 - tracks.on_hand, tracks.on_hand], -1)
    parts = (
        surprise(tracks.says, labels.says) + surprise(tracks.aware, labels.aware) + surprise(on_hand, labels.on_hand)
    )
    return parts + surprise(tracks.truth, labels.truth) + 3 * surprise(tracks.beliefs, labels.beliefs)


def second_stage(inputs: list[Tensor], labels: Labels) -> Tracker:
    torch.manual_seed(0)
    tracker = Tracker(*(each.shape[-1] for each in inputs))
    optimiser = torch.optim.AdamW(tracker.parameters(), 0.03, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        optimiser.zero_grad()
        (loss_of(tracker(*inputs), labels) + DEPARTURE_COST * tracker.departures.square().sum()).backward()
        optimiser.step()
        schedule.step()
    return tracker


def sure_from(tracks: Tracks, labels: Labels) -> Tensor:
    """The lowest threshold above which `SURE_ACCURACY` of the verdicts on beliefs are right."""
    real = labels.beliefs != PADDING
    chances, guesses = tracks.beliefs[real].max(1)
    order = chances.argsort(descending=True)
    right = (guesses == labels.beliefs[real])[order].cumsum(0) / torch.arange(1, len(order) + 1)
    return chances[order][right >= SURE_ACCURACY][-1:].clamp(min=0.5)
