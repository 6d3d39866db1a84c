"""The first layers of SmolLM2 in plain PyTorch, with a low-rank adapter on the upper ones."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .layers import Layer, Product, fastest_type, rotary_angles

SCORER_LAYERS = 16
FIRST_ADAPTED_LAYER = 6
ADAPTER_RANK = 24
START_TOKEN = 0

Tokens = tuple[int, ...]


@dataclass(frozen=True)
class Batch:
    """Sentences laid end to end after one shared start token, so that no product is spent on padding."""

    ids: Tensor
    positions: Tensor
    rows: Tensor
    """[sentence, position] to a row of `ids`. Position 0 and the padding point at the start token."""
    cells: Tensor
    """The inverse: a row of `ids` to its place in the flattened `rows`."""
    lengths: Tensor

    @staticmethod
    def of(sentences: Sequence[Tokens]) -> "Batch":
        lengths = torch.tensor([len(sentence) for sentence in sentences])
        columns = torch.arange(int(lengths.max()) + 1).expand(len(sentences), -1)
        used = (columns > 0) & (columns <= lengths[:, None])
        rows = used.flatten().cumsum(0).view_as(used) * used
        cells = functional.pad(used.flatten().nonzero()[:, 0], (1, 0))
        ids = torch.tensor([START_TOKEN, *(token for sentence in sentences for token in sentence)])
        return Batch(ids, columns.flatten()[cells], rows, cells, lengths)

    def attend(self, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        q, k, v = (
            part.index_select(0, self.rows.flatten()).unflatten(0, self.rows.shape).transpose(1, 2)
            for part in (q, k, v)
        )
        attended = functional.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
        return attended.transpose(1, 2).flatten(0, 1).flatten(1).index_select(0, self.cells)


class Backbone(nn.Module):
    def __init__(self, folder: Path, depth: int = SCORER_LAYERS) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        weights = load_file(folder / "model.safetensors")
        self.embedding = weights["model.embed_tokens.weight"].float()
        self.final_norm = weights["model.norm.weight"].float()
        self.epsilon: float = config["rms_norm_eps"]
        self.config = config
        self.layers = nn.ModuleList(
            Layer(weights, index, config, ADAPTER_RANK if index >= FIRST_ADAPTED_LAYER else 0) for index in range(depth)
        )
        self._frozen_states: dict[Tokens, Tensor] = {}

    def use_fast_products(self) -> None:
        for module in self.modules():
            if isinstance(module, Product):
                module.weight = module.weight.to(fastest_type())
                module.transposed = module.weight.T.contiguous()

    def forward(self, sentences: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """The RMS-normalised states, as [sentence, token, width] without the start token, and the lengths."""
        batch = Batch.of(sentences)
        x = self._run(self._below_adapter(sentences), batch, FIRST_ADAPTED_LAYER, len(self.layers))
        return functional.rms_norm(x, x.shape[-1:], eps=self.epsilon)[batch.rows[:, 1:]], batch.lengths

    @torch.no_grad()
    def _below_adapter(self, sentences: Sequence[Tokens]) -> Tensor:
        """The frozen layers give the same states every time a sentence comes round, so they are kept."""
        known = self._frozen_states
        missing = [sentence for sentence in sentences if sentence not in known]
        if missing:
            batch = Batch.of(missing)
            x = self._run(self.embedding[batch.ids], batch, 0, FIRST_ADAPTED_LAYER)
            known.setdefault((), x[:1].clone())
            known.update(zip(missing, x[1:].half().split(batch.lengths.tolist()), strict=True))
        return torch.cat([known[()], *(known[sentence].float() for sentence in sentences)])

    def _run(self, x: Tensor, batch: Batch, first: int, end: int) -> Tensor:
        cos, sin = rotary_angles(batch.positions, self.config)
        for index in range(first, end):
            x = self.layers[index](x, batch.attend, cos, sin)
        return x
