"""A layer of SmolLM2 in plain PyTorch, with a low-rank adapter on each of its products."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

ADAPTER_SCALE = 1.5

Attention = Callable[[Tensor, Tensor, Tensor], Tensor]
"""From queries, keys and values as [token, head, size] to the heads' outputs as [token, width]."""


def fastest_type() -> torch.dtype:
    """bfloat16, the weights' own format, on a CPU that multiplies it: about four times as fast as fp32."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def rotary_angles(positions: Tensor, config: dict[str, float]) -> tuple[Tensor, Tensor]:
    """Their cosines and sines."""
    head_size = int(config["hidden_size"] // config["num_attention_heads"])
    frequencies: Tensor = config["rope_theta"] ** (-torch.arange(0, head_size, 2) / head_size)
    angles = (positions[:, None] * frequencies).repeat(1, 2)[:, None]
    return angles.cos(), angles.sin()


class FrozenProduct(torch.autograd.Function):
    """`x @ weight.T` from the matrix in both layouts, since a product is a fifth faster if it need not transpose."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, transposed: Tensor) -> Tensor:  # noqa: ANN401
        ctx.weight = weight
        return x @ transposed

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:  # noqa: ANN401
        return gradients[0] @ ctx.weight, None, None


class Product(nn.Module):
    """A frozen matrix, plus `ADAPTER_SCALE * up @ down` unless the rank is 0."""

    def __init__(self, weight: Tensor, rank: int) -> None:
        super().__init__()
        self.weight = weight
        self.transposed = weight.T
        self.adapted = rank > 0
        if self.adapted:
            outputs, inputs = weight.shape
            self.down = nn.Parameter((torch.rand(rank, inputs) * 2 - 1) / math.sqrt(inputs))
            self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(self.weight.dtype)
        result: Tensor = FrozenProduct.apply(x, self.weight, self.transposed)
        if self.adapted:
            result.addmm_(x @ self.down.to(x.dtype).T, self.up.to(x.dtype).T, alpha=ADAPTER_SCALE)
        return result


class Layer(nn.Module):
    def __init__(
        self,
        weights: dict[str, Tensor],
        index: int,
        config: dict[str, float],
        rank: int,
        dtype: torch.dtype = torch.float32,
    ) -> None:
        super().__init__()

        def stacked(*names: str) -> Tensor:
            return torch.cat([weights[f"model.layers.{index}.{name}.weight"] for name in names]).to(dtype)

        self.heads = int(config["num_attention_heads"])
        self.key_heads = int(config["num_key_value_heads"])
        self.epsilon = config["rms_norm_eps"]
        self.attention_norm = stacked("input_layernorm").float()
        self.mlp_norm = stacked("post_attention_layernorm").float()
        self.qkv = Product(stacked("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"), rank)
        self.output = Product(stacked("self_attn.o_proj"), rank)
        self.gate_up = Product(stacked("mlp.gate_proj", "mlp.up_proj"), rank)
        self.down = Product(stacked("mlp.down_proj"), rank)

    def forward(self, x: Tensor, attend: Attention, cos: Tensor, sin: Tensor) -> Tensor:
        width = x.shape[-1]
        qkv = self.qkv(functional.rms_norm(x, (width,), self.attention_norm, self.epsilon)).float()
        qk, v = qkv.view(len(x), -1, width // self.heads).split([self.heads + self.key_heads, self.key_heads], 1)
        first, second = qk.chunk(2, -1)
        q, k = (qk * cos + torch.cat([-second, first], -1) * sin).split([self.heads, self.key_heads], 1)
        x = x + self.output(attend(q, k, v))
        gate, up = self.gate_up(functional.rms_norm(x, (width,), self.mlp_norm, self.epsilon)).chunk(2, -1)
        result: Tensor = x + self.down(functional.silu(gate) * up)
        return result


def adapter_tensors(layers: nn.ModuleList) -> dict[str, Tensor]:
    """In float16, with the scale folded in, under the names that src/convert reads."""
    return {
        f"layers.{name}": (parameter * (ADAPTER_SCALE if name.endswith(".up") else 1)).half()
        for name, parameter in layers.named_parameters()
    }


def in_eight_bits(adapter: dict[str, Tensor]) -> dict[str, Tensor]:
    """Half the size. Each of a product's few dimensions has a step, which is that of its two factors multiplied."""
    tensors: dict[str, Tensor] = {}
    for product in (name.removesuffix(".up") for name in adapter if name.endswith(".up")):
        down, up = adapter[f"{product}.down"].float(), adapter[f"{product}.up"].float()
        down_steps, up_steps = (values.abs().amax(1).clamp(min=1e-12) / 127 for values in (down, up.T))
        tensors[f"{product}.down"] = (down / down_steps[:, None]).round().to(torch.int8)
        tensors[f"{product}.up"] = (up / up_steps).round().to(torch.int8)
        tensors[f"{product}.steps"] = down_steps * up_steps
    return tensors
