"""Begins training from exported files, so that a new scorer builds on the last."""

from pathlib import Path

import torch
from safetensors.torch import load_file

from .emotions import INDEX
from .layers import ADAPTER_SCALE
from .scorer import Scorer


@torch.no_grad()
def load_adapter(scorer: Scorer, folder: Path) -> None:
    tensors = load_file(folder / "adapter.safetensors")
    for name, parameter in scorer.backbone.layers.named_parameters():
        parameter.copy_(tensors[f"layers.{name}"].float() / (ADAPTER_SCALE if name.endswith(".up") else 1))


@torch.no_grad()
def load_head(scorer: Scorer, folder: Path) -> None:
    """After the standardisation is fitted, which the file has folded in. What the file lacks stays as it was made."""
    tensors = load_file(folder / "scorer.safetensors")
    centre, spread = scorer.head.standardise.centre, scorer.head.standardise.spread
    tensors["hidden.bias"] += tensors["hidden.weight"] @ centre
    tensors["hidden.weight"] *= spread
    for name, tensor in tensors.items():
        scorer.head.get_parameter(name)[: len(tensor)] = tensor


@torch.no_grad()
def move_back(scorer: Scorer, folder: Path, share: float) -> None:
    """Moves the weights a share of the way back to the files', which regains much of what those did better.

    The emotions' own outputs stay, since their scale has changed.
    """
    before = {name: parameter.clone() for name, parameter in scorer.named_parameters()}
    load_adapter(scorer, folder)
    load_head(scorer, folder)
    for name, parameter in scorer.named_parameters():
        parameter.lerp_(before[name], 1 - share)
        if name.startswith("head.output"):
            parameter[INDEX["determination"] :] = before[name][INDEX["determination"] :]
