"""Runs a peer or a judge. Reads a JSON list of inputs from standard input, and writes numbers for each."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

DISTILBERT = ("distilbert/distilbert-base-uncased-finetuned-sst-2-english", "714eb0fa89d2f80546fda750413ed43d93601a13")
GPT2 = ("openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e")
TEXTS_PER_RUN = 16

# A text, or two texts with a tab between them.
Inputs = Sequence[str]
Rows = list[list[float]]


def load(kind: Any, source: tuple[str, str]) -> tuple[Any, Any]:  # noqa: ANN401
    repository, revision = source
    model = kind.from_pretrained(repository, revision=revision, dtype=torch.float32)
    return model, AutoTokenizer.from_pretrained(repository, revision=revision)


def class_logits(source: tuple[str, str], inputs: Inputs) -> torch.Tensor:
    model, tokenizer = load(AutoModelForSequenceClassification, source)
    order = sorted(range(len(inputs)), key=lambda row: len(inputs[row]))
    logits = torch.zeros(len(inputs), model.config.num_labels)
    for start in range(0, len(order), TEXTS_PER_RUN):
        rows = order[start : start + TEXTS_PER_RUN]
        batch = tokenizer([inputs[row] for row in rows], padding=True, truncation=True, return_tensors="pt")
        logits[rows] = model(input_ids=batch.input_ids, attention_mask=batch.attention_mask).logits.float()
    return logits


def distilbert(texts: Inputs) -> Rows:
    """P(positive) - P(negative)."""
    return [[positive - negative] for negative, positive in class_logits(DISTILBERT, texts).softmax(1).tolist()]


def surprisal(pairs: Inputs) -> Rows:
    """Of an opening and its ending: GPT-2's surprise at the ending in nats, and the ending's number of tokens."""
    model, tokenizer = load(AutoModelForCausalLM, GPT2)
    rows: Rows = []
    for pair in pairs:
        opening, ending = (tokenizer(text).input_ids for text in pair.split("\t"))
        tokens = torch.tensor([[tokenizer.bos_token_id, *opening, *ending]])
        logits = model(tokens).logits[0, len(opening) : -1]
        rows.append([functional.cross_entropy(logits, torch.tensor(ending), reduction="sum").item(), len(ending)])
    return rows


MODELS: dict[str, Callable[[Inputs], Rows]] = {each.__name__: each for each in (distilbert, surprisal)}


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    if options.threads:
        torch.set_num_threads(options.threads)
    json.dump(MODELS[options.model](json.load(sys.stdin.buffer)), sys.stdout)


if __name__ == "__main__":
    main()
