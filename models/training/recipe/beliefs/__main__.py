"""Trains one writer's belief probes from what bench/training/dump-beliefs.ts wrote."""

import argparse
import json
from pathlib import Path

import torch

from .. import weights
from .paper import paper_tensors
from .scenes import first_stage, labels_of, loss_of, second_stage, sure_from


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    dump = json.loads(options.dump.read_text(encoding="utf-8"))
    train, dev, layers, heads = dump["train"], dump["dev"], dump["layers"], dump["heads"]

    tensors = paper_tensors(train["paper"], dev["paper"], layers * heads)
    probes, inputs, held_out = first_stage(train["scenes"], dev["scenes"], layers, heads)
    tracker = second_stage(inputs, labels_of(train["scenes"]))
    with torch.no_grad():
        tracks, labels = tracker(*held_out), labels_of(dev["scenes"])
    tensors |= probes["statements"].tensors("statement") | probes["characters"].tensors("character") | tracker.tensors()
    tensors["rules.sure_from"] = sure_from(tracks, labels)
    # A test holds the product to these: the chance that each character believes each statement, in one scene.
    tensors["check.believed"] = tracks.beliefs[0, : len(dev["scenes"][0]), ..., 0]
    print(f"Development loss {loss_of(tracks, labels):.3f}, sure from {tensors['rules.sure_from'].item():.2f}")
    weights.write(options.output, tensors, {"licence": "Apache-2.0", **dump["record"]})


if __name__ == "__main__":
    main()
