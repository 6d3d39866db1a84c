"""Begins training from exported files, so that a new scorer builds on the last."""

from pathlib import Path

import torch
from safetensors.torch import load_file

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
