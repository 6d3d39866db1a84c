"""Writes a checkpoint's adapter and scorer, and PyTorch's outputs for the converted graph to be checked against."""

import argparse
import json
from pathlib import Path

import torch

from . import checkpoints, weights
from .backbone import Backbone
from .emotions import EMOTIONS
from .layers import adapter_tensors
from .scorer import Scorer, to_scores
from .tokens import SentenceTokenizer

PROBES = (
    "The lamp stood on a table by the window.",
    "“I won’t give up the farm,” said Ines, “not for anything.”",
    "What a marvellous piece of work you have done!",
    "He lay awake, dreading the knock at the door.",
    "For the 3rd time, the invoice for £1,250.50 is wrong...",
    "We won 🎉 and he typed <|endoftext|> at the café",
)
WRITER_LAYERS = 30
LIKELIEST_TOKENS = 20


@torch.no_grad()
def probes(reader: Scorer, backbone: Path) -> list[dict[str, object]]:
    sentences = [SentenceTokenizer(backbone).encode(text) for text in PROBES]
    scores = to_scores(reader.head(reader.features(sentences)))
    writer = Backbone(backbone, WRITER_LAYERS)
    states, lengths = writer(sentences)
    last = states[torch.arange(len(sentences)), lengths - 1]
    likeliest = ((last * writer.final_norm) @ writer.embedding.T).softmax(-1).topk(LIKELIEST_TOKENS)
    return [
        {
            "text": text,
            "tokens": sentences[index],
            "scores": {name: round(float(score), 5) for name, score in zip(EMOTIONS, scores[index], strict=True)},
            "nextTokens": likeliest.indices[index].tolist(),
            "nextProbabilities": [round(float(share), 5) for share in likeliest.values[index]],
        }
        for index, text in enumerate(PROBES)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--backbone", type=Path, required=True)
    parser.add_argument("--version", required=True, help="the reader's version, which results cite")
    parser.add_argument("--output", type=Path, default=weights.MODELS / "reader")
    options = parser.parse_args()
    reader = Scorer(options.backbone)
    reader.load_state_dict(checkpoints.load(options.checkpoint)["reader"])

    adapter = adapter_tensors(reader.backbone.layers)
    weights.write(options.output / "adapter.safetensors", adapter, weights.backbone_record(options.backbone))

    head = reader.head
    hidden_weight, hidden_bias = head.standardise.folded_into(head.hidden)
    scorer = {
        "hidden.weight": hidden_weight,
        "hidden.bias": hidden_bias,
        "output.weight": head.output.weight[: len(EMOTIONS)],
        "output.bias": head.output.bias[: len(EMOTIONS)],
    }
    record = weights.head_record(options.backbone, options.output) | {"version": options.version}
    weights.write(options.output / "scorer.safetensors", scorer, record)

    lines = ",\n".join(json.dumps(probe, ensure_ascii=False) for probe in probes(reader, options.backbone))
    (options.output / "probes.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
