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

PREFERENCE_WEIGHT = 4.0
PREFERENCE_SLOPE = 0.3
"""The log-odds that a judge prefers one version to another, for each nat by which it is likelier."""


class Rewrite(TypedDict):
    request: list[int]
    answer: list[int]
    value: float
    """1 for an example or a version that was kept, which are imitated. A worse version has less."""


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
    owners: Tensor
    """For each of `targets`, the number of its rewrite."""

    @staticmethod
    def of(sources: Sequence[Source]) -> "Tree":
        ids, paths = [START_TOKEN], [[0]]
        children: dict[tuple[int, int], int] = {}
        lessons: list[tuple[int, int, int]] = []

        def add(parent: int, tokens: list[int]) -> int:
            for token in tokens:
                if (parent, token) not in children:
                    children[parent, token] = len(ids)
                    paths.append([*paths[parent], len(ids)])
                    ids.append(token)
                parent = children[parent, token]
            return parent

        rewrites = [(source["prompt"], rewrite) for source in sources for rewrite in source["rewrites"]]
        for owner, (prompt, rewrite) in enumerate(rewrites):
            asked, answer = add(0, prompt + rewrite["request"]), rewrite["answer"]
            lessons += [(add(asked, answer[:at]), token, owner) for at, token in enumerate(answer)]
        sees = torch.zeros(len(ids), len(ids), dtype=torch.bool)
        for row, path in enumerate(paths):
            sees[row, path] = True
        rows, targets, owners = (torch.tensor(column) for column in zip(*lessons, strict=True))
        return Tree(torch.tensor(ids), sees.sum(1) - 1, sees, rows, targets, owners)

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

    def loss(self, sources: Sequence[Source]) -> Tensor:
        """In nats: the surprise at what is imitated, and a cost wherever a worse version rivals a better one."""
        tree = Tree.of(sources)
        counts = [len(source["rewrites"]) for source in sources]
        by_token = functional.cross_entropy(self(tree), tree.targets, reduction="none")
        total = torch.zeros(())
        by_rewrite = torch.zeros(sum(counts)).index_add(0, tree.owners, by_token)
        for source, surprises in zip(sources, by_rewrite.split_with_sizes(counts), strict=True):
            values = torch.tensor([rewrite["value"] for rewrite in source["rewrites"]])
            leads = (values[:, None] - values).clamp(min=0)
            costs = functional.softplus(surprises[:, None] - surprises, PREFERENCE_SLOPE)
            total = total + surprises[values == 1].sum() + PREFERENCE_WEIGHT * (leads * costs).sum() / len(values)
        return total
