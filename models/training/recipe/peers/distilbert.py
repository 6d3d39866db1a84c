"""DistilBERT SST-2 in fp32. Reads a JSON list of texts from standard input, and writes P(positive) - P(negative)."""

import argparse
import json
import sys

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers.implementations import BertWordPieceTokenizer  # type: ignore[import-untyped]
from torch import Tensor
from torch.nn import functional

REPOSITORY = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
REVISION = "714eb0fa89d2f80546fda750413ed43d93601a13"
LAYERS, HEADS, WIDTH, MOST_TOKENS = 6, 12, 768, 512
NORM_EPSILON = 1e-12
TEXTS_PER_RUN = 32


class DistilBert:
    def __init__(self, weights: dict[str, Tensor]) -> None:
        self._weights = {name.removeprefix("distilbert."): tensor for name, tensor in weights.items()}

    def valence(self, tokens: Tensor) -> Tensor:
        """The rows are of one length, so nothing is padded or masked."""
        state = self._weights["embeddings.word_embeddings.weight"][tokens]
        state = state + self._weights["embeddings.position_embeddings.weight"][: tokens.shape[1]]
        state = self._norm("embeddings.LayerNorm", state)
        for index in range(LAYERS):
            layer = f"transformer.layer.{index}"
            state = self._norm(f"{layer}.sa_layer_norm", state + self._attend(f"{layer}.attention", state))
            inner = functional.gelu(self._linear(f"{layer}.ffn.lin1", state))
            state = self._norm(f"{layer}.output_layer_norm", state + self._linear(f"{layer}.ffn.lin2", inner))
        chances = self._linear("classifier", self._linear("pre_classifier", state[:, 0]).relu()).softmax(1)
        return chances[:, 1] - chances[:, 0]

    def _attend(self, name: str, state: Tensor) -> Tensor:
        query, key, value = (
            self._linear(f"{name}.{part}_lin", state).reshape(*state.shape[:2], HEADS, -1).transpose(1, 2)
            for part in "qkv"
        )
        mixed = functional.scaled_dot_product_attention(query, key, value)
        return self._linear(f"{name}.out_lin", mixed.transpose(1, 2).flatten(2))

    def _linear(self, name: str, state: Tensor) -> Tensor:
        return functional.linear(state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(state, (WIDTH,), weight, bias, NORM_EPSILON)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int)
    if threads := parser.parse_args().threads:
        torch.set_num_threads(threads)
    model = DistilBert(load_file(hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION)))
    tokenizer = BertWordPieceTokenizer(hf_hub_download(REPOSITORY, "vocab.txt", revision=REVISION), lowercase=True)
    tokenizer.enable_truncation(MOST_TOKENS)

    texts: list[list[int]] = [tokenizer.encode(text).ids for text in json.load(sys.stdin.buffer)]
    scores = torch.zeros(len(texts))
    lengths = torch.tensor([len(tokens) for tokens in texts])
    for length in lengths.unique():
        for rows in (lengths == length).nonzero()[:, 0].split(TEXTS_PER_RUN):
            scores[rows] = model.valence(torch.tensor([texts[row] for row in rows]))
    json.dump(scores.tolist(), sys.stdout)


if __name__ == "__main__":
    main()
