"""A whole SmolLM2 with an adapter on its upper layers, and the batches that teach it to rewrite."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .backbone import START_TOKEN
from .layers import Layer, fastest_type, rotary_angles

NO_TARGET = -100


class Rewrite(TypedDict):
    request: list[int]
    answer: list[int]


class Source(TypedDict):
    """A line of the file that bench/training/dump-rewrites.ts writes."""

    prompt: list[int]
    rewrites: list[Rewrite]


def size_of(source: Source) -> int:
    return len(source["prompt"]) + sum(len(each["request"]) + len(each["answer"]) - 1 for each in source["rewrites"])


@dataclass(frozen=True)
class Tree:
    """Sources after one start token. A source is read once, and each of its rewrites sees it and no other rewrite."""

    ids: Tensor
    positions: Tensor
    targets: Tensor
    sees: Tensor

    @staticmethod
    def of(sources: Sequence[Source]) -> "Tree":
        ids, targets, paths = [START_TOKEN], [NO_TARGET], [[0]]

        def add(parent: int, tokens: list[int], wanted: list[int]) -> int:
            for token in tokens:
                paths.append([*paths[parent], len(ids)])
                parent = len(ids)
                ids.append(token)
            targets.extend([NO_TARGET] * (len(tokens) - len(wanted)) + wanted)
            return parent

        for source in sources:
            end = add(0, source["prompt"], [])
            for rewrite in source["rewrites"]:
                add(end, rewrite["request"] + rewrite["answer"][:-1], rewrite["answer"])
        sees = torch.zeros(len(ids), len(ids), dtype=torch.bool)
        for row, path in enumerate(paths):
            sees[row, path] = True
        return Tree(torch.tensor(ids), sees.sum(1) - 1, torch.tensor(targets), sees)

    def attend(self, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        q, k, v = (part.transpose(0, 1)[None] for part in (q, k, v))
        attended = functional.scaled_dot_product_attention(q, k, v, self.sees, enable_gqa=True)
        return attended[0].transpose(0, 1).flatten(1)


class Writer(nn.Module):
    def __init__(self, folder: Path, rank: int, dtype: torch.dtype | None = None) -> None:
        """The lowest third of the layers has no adapter, which saves a sixth of the time."""
        super().__init__()
        dtype = dtype or fastest_type()
        self.config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        weights = load_file(folder / "model.safetensors")
        depth = self.config["num_hidden_layers"]
        self.embedding = weights["model.embed_tokens.weight"].to(dtype)
        self.final_norm = weights["model.norm.weight"].float()
        self.layers = nn.ModuleList(
            Layer(weights, index, self.config, rank if index >= depth // 3 else 0, dtype) for index in range(depth)
        )

    def forward(self, tree: Tree) -> Tensor:
        """The logits at each token that has a target."""
        cos, sin = rotary_angles(tree.positions, self.config)
        x = self.embedding[tree.ids].float()
        for layer in self.layers:
            x = layer(x, tree.attend, cos, sin)
        x = functional.rms_norm(
            x[tree.targets != NO_TARGET], x.shape[-1:], self.final_norm, self.config["rms_norm_eps"]
        )
        return (x.to(self.embedding.dtype) @ self.embedding.T).float()

    def surprise(self, sources: Sequence[Source]) -> Tensor:
        """At all their rewrites together, in nats."""
        tree = Tree.of(sources)
        return functional.cross_entropy(self(tree), tree.targets[tree.targets != NO_TARGET], reduction="sum")
