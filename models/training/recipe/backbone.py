"""The first layers of SmolLM2 in plain PyTorch, with a low-rank adapter on the upper ones."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

READER_LAYERS = 16
FIRST_ADAPTED_LAYER = 6
ADAPTER_RANK = 24
ADAPTER_SCALE = 1.5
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


class Product(nn.Module):
    """A frozen matrix, plus `ADAPTER_SCALE * up @ down` where it is adapted."""

    def __init__(self, weight: Tensor, adapted: bool) -> None:
        super().__init__()
        self.weight = weight
        self.adapted = adapted
        if adapted:
            outputs, inputs = weight.shape
            self.down = nn.Parameter((torch.rand(ADAPTER_RANK, inputs) * 2 - 1) / math.sqrt(inputs))
            self.up = nn.Parameter(torch.zeros(outputs, ADAPTER_RANK))

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(self.weight.dtype)
        result = x @ self.weight.T
        if self.adapted:
            result.addmm_(x @ self.down.to(x.dtype).T, self.up.to(x.dtype).T, alpha=ADAPTER_SCALE)
        return result


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], index: int, config: dict[str, float]) -> None:
        super().__init__()

        def stacked(*names: str) -> Tensor:
            return torch.cat([weights[f"model.layers.{index}.{name}.weight"] for name in names]).float()

        adapted = index >= FIRST_ADAPTED_LAYER
        self.heads = int(config["num_attention_heads"])
        self.key_heads = int(config["num_key_value_heads"])
        self.epsilon = config["rms_norm_eps"]
        self.attention_norm = stacked("input_layernorm")
        self.mlp_norm = stacked("post_attention_layernorm")
        self.qkv = Product(stacked("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"), adapted)
        self.output = Product(stacked("self_attn.o_proj"), adapted)
        self.gate_up = Product(stacked("mlp.gate_proj", "mlp.up_proj"), adapted)
        self.down = Product(stacked("mlp.down_proj"), adapted)

    def forward(self, x: Tensor, batch: Batch, cos: Tensor, sin: Tensor) -> Tensor:
        width = x.shape[-1]
        qkv = self.qkv(functional.rms_norm(x, (width,), self.attention_norm, self.epsilon)).float()
        qk, v = qkv.view(len(x), -1, width // self.heads).split([self.heads + self.key_heads, self.key_heads], 1)
        first, second = qk.chunk(2, -1)
        q, k = (qk * cos + torch.cat([-second, first], -1) * sin).split([self.heads, self.key_heads], 1)
        q, k, v = (
            part.index_select(0, batch.rows.flatten()).unflatten(0, batch.rows.shape).transpose(1, 2)
            for part in (q, k, v)
        )
        attended = functional.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
        x = x + self.output(attended.transpose(1, 2).reshape(-1, width).index_select(0, batch.cells))
        gate, up = self.gate_up(functional.rms_norm(x, (width,), self.mlp_norm, self.epsilon)).chunk(2, -1)
        result: Tensor = x + self.down(functional.silu(gate) * up)
        return result


class Backbone(nn.Module):
    def __init__(self, folder: Path, depth: int = READER_LAYERS) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        weights = load_file(folder / "model.safetensors")
        self.embedding = weights["model.embed_tokens.weight"].float()
        self.final_norm = weights["model.norm.weight"].float()
        self.epsilon: float = config["rms_norm_eps"]
        self.layers = nn.ModuleList(Layer(weights, index, config) for index in range(depth))
        head_size = config["hidden_size"] // config["num_attention_heads"]
        self.frequencies: Tensor = config["rope_theta"] ** (-torch.arange(0, head_size, 2) / head_size)
        self._frozen_states: dict[Tokens, Tensor] = {}

    def use_fast_products(self) -> None:
        """Multiplies in bfloat16, the weights' own format, on a CPU that has it: about four times as fast as fp32."""
        if torch.cpu._is_avx512_bf16_supported():
            for module in self.modules():
                if isinstance(module, Product):
                    module.weight = module.weight.bfloat16()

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
        angles = (batch.positions[:, None] * self.frequencies).repeat(1, 2)[:, None]
        cos, sin = angles.cos(), angles.sin()
        for index in range(first, end):
            x = self.layers[index](x, batch, cos, sin)
        return x
