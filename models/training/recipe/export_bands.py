"""Recalibrates the bands on held-out text, and writes them with the reference distributions."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor

from . import checkpoints, weights
from .bands import BandsHead, at_places, coverage_errors, place_of
from .datasets import goemotions
from .development import best_f1, column
from .emotions import DEFAULT_EMOTIONS, EMOTIONS, GO_EMOTIONS, INDEX, LEVELS
from .prefixes import Prefixes
from .scorer import to_scores

GENRE_SHARES = {"fiction": 0.55, "conversation": 0.15, "reviews": 0.15, "speeches": 0.15}
"""How much each kind of text counts in the calibration."""
WEAK_F1 = 0.35
"""An emotion whose F1 on GoEmotions' development set is under this is marked as weak."""


def calibrated_places(places: dict[str, Tensor]) -> Tensor:
    """For each emotion and level, the place below which that share of the held-out final scores fell."""
    pooled, order = torch.cat(list(places.values())).sort(0)
    shares = torch.cat([torch.full((len(part),), GENRE_SHARES[genre] / len(part)) for genre, part in places.items()])
    levels = torch.tensor(LEVELS).expand(len(EMOTIONS), -1).contiguous()
    return pooled.T.gather(1, torch.searchsorted(shares[order].cumsum(0).T.contiguous(), levels))


def worst_coverage_errors(quantiles: Tensor, targets: Tensor) -> dict[str, float]:
    errors = coverage_errors(quantiles, targets)
    worst = errors.gather(1, errors.abs().argmax(1, keepdim=True))
    return {name: round(float(worst[INDEX[name]]), 3) for name in DEFAULT_EMOTIONS}


def percentiles(prefixes: Prefixes) -> dict[str, list[float]]:
    table = to_scores(prefixes.targets[prefixes.finals]).quantile(torch.linspace(0, 1, 101), 0)
    return {name: [float(f"{value:.3g}") for value in table[:, index]] for index, name in enumerate(EMOTIONS)}


def weak_emotions(comments: Prefixes, data: Path) -> list[str]:
    logits = comments.targets[comments.finals]
    rows = list(goemotions(data, "dev"))[: len(logits)]
    return [name for name in GO_EMOTIONS if best_f1(logits[:, INDEX[name]], column(rows, name) > 0) < WEAK_F1]


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--prefixes", type=Path, required=True)
    parser.add_argument("--backbone", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=weights.MODELS / "reader")
    options = parser.parse_args()
    held_out = {genre: Prefixes.load(options.prefixes, f"{genre}-dev") for genre in GENRE_SHARES}
    head = BandsHead(held_out["fiction"].rows.shape[1]).eval()
    head.load_state_dict(checkpoints.load(options.checkpoint)["head"])

    judged = {
        genre: (head(part.rows[part.open_words]), part.targets[part.open_words]) for genre, part in held_out.items()
    }
    places = calibrated_places({genre: place_of(*pair) for genre, pair in judged.items()})
    for genre, (quantiles, targets) in judged.items():
        print(genre, "worst coverage error", worst_coverage_errors(at_places(quantiles, places), targets))

    first_weight, first_bias = head.standardise.folded_into(head.first)
    tensors = {name: value for name, value in head.state_dict().items() if name.startswith(("second", "output"))}
    tensors |= {"first.weight": first_weight, "first.bias": first_bias, "places": places}
    record = weights.head_record(options.backbone, options.output)
    record["scorer"] = weights.sha256(options.output / "scorer.safetensors")
    weights.write(options.output / "bands.safetensors", tensors, record)

    weak = weak_emotions(Prefixes.load(options.prefixes, "goemotions"), options.data)
    reference = {"weak": weak, "percentiles": {genre: percentiles(part) for genre, part in held_out.items()}}
    (options.output / "reference.json").write_text(json.dumps(reference, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
