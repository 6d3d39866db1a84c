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
    "Rude staff in LONDON, @happy_days, and I'M NOT going back",
)
"""Each is read after those before it."""
WRITER_LAYERS = 30
LIKELIEST_TOKENS = 20


@torch.no_grad()
def probes(scorer: Scorer, backbone: Path) -> list[dict[str, object]]:
    sentences = [SentenceTokenizer(backbone).encode(text) for text in PROBES]
    scores = to_scores(scorer.logits(sentences, range(len(sentences))))
    writer = Backbone(backbone, WRITER_LAYERS)
    states, lengths = writer(sentences)
    last = states[torch.arange(len(sentences)), lengths - 1]
    likeliest = ((last * writer.final_norm) @ writer.embedding.T).softmax(-1).topk(LIKELIEST_TOKENS)
    return [
        {
            "context": PROBES[:index],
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
    parser.add_argument("--version", required=True, help="the scorer's version, which results cite")
    parser.add_argument("--output", type=Path, default=weights.MODELS / "reader")
    options = parser.parse_args()
    scorer = Scorer(options.backbone)
    scorer.load_state_dict(checkpoints.load(options.checkpoint)["scorer"])

    adapter = adapter_tensors(scorer.backbone.layers)
    weights.write(options.output / "adapter.safetensors", adapter, weights.backbone_record(options.backbone))

    head = scorer.head
    hidden_weight, hidden_bias = head.standardise.folded_into(head.hidden)
    tensors = {
        "hidden.weight": hidden_weight,
        "hidden.bias": hidden_bias,
    }
    for name, tensor in head.state_dict().items():
        if name.startswith(("note", "mood", "gate", "output", "shift")):
            tensors[name] = tensor[: len(EMOTIONS)] if name.startswith(("output", "shift")) else tensor
    record = weights.head_record(options.backbone, options.output) | {"version": options.version}
    weights.write(options.output / "scorer.safetensors", tensors, record)

    lines = ",\n".join(json.dumps(probe, ensure_ascii=False) for probe in probes(scorer, options.backbone))
    (options.output / "probes.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
