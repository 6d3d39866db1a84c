"""Zhu, Zhang and Wang's probes on BigToM, and directions to steer along. It never sees the test templates."""

from typing import TypedDict

import torch
from torch import Tensor

from .linear import Place, fit, fit_each, heads_at

PENALTY = 5.0
COMBINED_HEADS = 16
STEERED_HEADS = 48
# The class of the joint label in which the character believes what is false.
MISTAKEN = 1


class Row(TypedDict):
    place: Place
    oracle: bool
    protagonist: bool


def labels_of(rows: list[Row]) -> dict[str, Tensor]:
    oracle = torch.tensor([row["oracle"] for row in rows]).long()
    protagonist = torch.tensor([row["protagonist"] for row in rows]).long()
    return {"oracle": oracle, "protagonist": protagonist, "joint": 2 * oracle + protagonist}


def shifts(name: str, features: Tensor, directions: Tensor, ranking: Tensor) -> dict[str, Tensor]:
    """For each of the best heads, one standard deviation of its outputs along its direction."""
    heads = ranking[:STEERED_HEADS]
    units = directions[heads] / directions[heads].norm(dim=1, keepdim=True)
    spreads = (features[:, heads] * units).sum(2).std(0)
    return {f"steering.{name}.heads": heads.float(), f"steering.{name}.shifts": units * spreads[:, None]}


def paper_tensors(train: list[Row], dev: list[Row], count: int) -> dict[str, Tensor]:
    features, held_out = (torch.stack([heads_at(row["place"], count) for row in rows]) for rows in (train, dev))
    labels, answers = labels_of(train), labels_of(dev)
    tensors: dict[str, Tensor] = {}
    weights, rankings = {}, {}
    for name, own in labels.items():
        weights[name], bias = fit_each(features.transpose(0, 1), own, PENALTY)
        guesses = (held_out.transpose(0, 1) @ weights[name] + bias).argmax(2)
        accuracies = (guesses == answers[name]).float().mean(1)
        rankings[name] = accuracies.argsort(descending=True, stable=True)
        tensors[f"paper.{name}.map"] = accuracies
        tensors |= fit(features, rankings[name][:1], own, PENALTY).tensors(f"paper.{name}.best")
        tensors |= fit(features, rankings[name][:COMBINED_HEADS], own, PENALTY).tensors(f"paper.{name}.combined")
    difference = features[labels["joint"] == MISTAKEN].mean(0) - features.mean(0)
    tensors |= shifts("joint", features, weights["joint"][:, :, MISTAKEN], rankings["joint"])
    tensors |= shifts("mean", features, difference, rankings["joint"])
    return tensors | shifts("protagonist", features, weights["protagonist"][:, :, 1], rankings["protagonist"])
