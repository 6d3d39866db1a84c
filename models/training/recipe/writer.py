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

VERDICT_WEIGHT = 4.0
"""A verdict is one token among some twenty, and is all that a rejected version teaches."""


class Rewrite(TypedDict):
    request: list[int]
    answer: list[int]
    imitated: bool
    verdict: int | None
    """The token that follows the answer, if it was judged."""


class Source(TypedDict):
    """A line of the file that bench/training/dump-rewrites.ts writes."""

    prompt: list[int]
    rewrites: list[Rewrite]


@dataclass(frozen=True)
class Tree:
    """Sources after one start token. Texts that begin alike share those rows, and a row sees only its own text."""

    ids: Tensor
    positions: Tensor
    sees: Tensor
    rows: Tensor
    """For each of `targets`, the row that predicts it."""
    targets: Tensor
    weights: Tensor

    @staticmethod
    def of(sources: Sequence[Source]) -> "Tree":
        ids, paths = [START_TOKEN], [[0]]
        children: dict[tuple[int, int], int] = {}
        lessons: list[tuple[int, int, float]] = []

        def add(parent: int, tokens: list[int]) -> int:
            for token in tokens:
                if (parent, token) not in children:
                    children[parent, token] = len(ids)
                    paths.append([*paths[parent], len(ids)])
                    ids.append(token)
                parent = children[parent, token]
            return parent

        for source in sources:
            for rewrite in source["rewrites"]:
                asked, answer = add(0, source["prompt"] + rewrite["request"]), rewrite["answer"]
                if rewrite["imitated"]:
                    lessons += [(add(asked, answer[:at]), token, 1.0) for at, token in enumerate(answer)]
                if rewrite["verdict"] is not None:
                    lessons.append((add(asked, answer), rewrite["verdict"], VERDICT_WEIGHT))
        sees = torch.zeros(len(ids), len(ids), dtype=torch.bool)
        for row, path in enumerate(paths):
            sees[row, path] = True
        rows, targets, weights = (torch.tensor(column) for column in zip(*lessons, strict=True))
        return Tree(torch.tensor(ids), sees.sum(1) - 1, sees, rows, targets, weights)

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
        """The logits for each target."""
        cos, sin = rotary_angles(tree.positions, self.config)
        x = self.embedding[tree.ids].float()
        for layer in self.layers:
            x = layer(x, tree.attend, cos, sin)
        x = functional.rms_norm(x[tree.rows], x.shape[-1:], self.final_norm, self.config["rms_norm_eps"])
        return (x.to(self.embedding.dtype) @ self.embedding.T).float()

    def surprise(self, sources: Sequence[Source]) -> Tensor:
        """At all their rewrites together, in nats."""
        tree = Tree.of(sources)
        return functional.cross_entropy(self(tree), tree.targets, reduction="none") @ tree.weights
