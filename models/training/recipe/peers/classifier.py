"""Times RoBERTa-base as a classifier, on a JSON list of sentences from standard input. Prints the seconds.

Its head is untrained, which costs the same. Sentences are sorted by length, and loading is not counted.
"""

import argparse
import contextlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

ROBERTA = "FacebookAI/roberta-base"
REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
INPUTS = ["input_ids", "attention_mask"]
# Tokens in a batch. Each is tried on a sample, and the whole text is timed with the fastest.
BATCH_SIZES = (128, 256, 512, 1024, 2048)
SAMPLE = 200

Classify = Callable[[dict[str, Any]], object]


def load_model(attention: str) -> Any:  # noqa: ANN401
    return AutoModelForSequenceClassification.from_pretrained(ROBERTA, revision=REVISION, attn_implementation=attention)


def in_pytorch() -> Classify:
    model = load_model("sdpa")
    return lambda batch: model(**{name: torch.from_numpy(values) for name, values in batch.items()})


def in_onnx_runtime(path: Path, threads: int) -> Classify:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    if not path.exists():
        export(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(path, options)
    return lambda batch: session.run(None, batch)


def export(path: Path) -> None:
    """As ONNX Runtime's guide has it: export, fuse, and quantise dynamically."""
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    path.parent.mkdir(parents=True, exist_ok=True)
    plain, partial = path.with_suffix(".fp32.onnx"), path.with_suffix(".partial.onnx")
    example = torch.ones(2, 8, dtype=torch.long)
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS}
    model = load_model("eager")
    torch.onnx.export(model, (example, example), plain, input_names=INPUTS, dynamic_axes=axes, dynamo=False)
    optimize_model(str(plain), "bert", num_heads=12, hidden_size=768).save_model_to_file(str(plain))
    quantize_dynamic(plain, partial, extra_options={"DefaultTensorType": 1})
    plain.unlink()
    partial.rename(path)


def batches(sentences: list[list[int]], size: int, padding: int) -> Iterator[dict[str, Any]]:
    waiting = sorted(sentences, key=len)
    while waiting:
        longest = len(waiting[-1])
        batch = [waiting.pop() for _ in range(min(len(waiting), max(1, size // longest)))]
        ids = np.array([tokens + [padding] * (longest - len(tokens)) for tokens in batch], dtype=np.int64)
        yield dict(zip(INPUTS, (ids, (ids != padding).astype(np.int64)), strict=True))


def seconds_for(classify: Classify, texts: list[str]) -> float:
    tokenizer = AutoTokenizer.from_pretrained(ROBERTA, revision=REVISION)

    def timed(some: list[str], size: int) -> float:
        start = time.perf_counter()
        for batch in batches(tokenizer(some, truncation=True).input_ids, size, tokenizer.pad_token_id):
            classify(batch)
        return time.perf_counter() - start

    # Sentences from the middle of the lengths need as little padding as the whole text will.
    middle = max(0, len(texts) * 2 // 3 - SAMPLE // 2)
    sample = sorted(texts, key=len)[middle : middle + SAMPLE]
    timed(sample[:20], BATCH_SIZES[0])
    return timed(texts, min(BATCH_SIZES, key=lambda size: timed(sample, size)))


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("precision", choices=("int8", "fp32"))
    parser.add_argument("--threads", type=int, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    path = options.cache / "roberta-base-int8.onnx"
    with contextlib.redirect_stdout(sys.stderr):
        classify = in_pytorch() if options.precision == "fp32" else in_onnx_runtime(path, options.threads)
    print(seconds_for(classify, json.load(sys.stdin.buffer)))


if __name__ == "__main__":
    main()
