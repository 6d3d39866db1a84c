"""Trains a writer's adapter on example or judged rewrites, and writes it. Run it again to resume."""

import argparse
import json
import random
import time
from pathlib import Path

import torch

from . import checkpoints, weights
from .layers import adapter_tensors, in_eight_bits
from .writer import Source, Tree, Writer

BATCH_TOKENS = 280
WARM_UP_STEPS = 15
STEPS_PER_CHECKPOINT = 20
HELD_OUT_SOURCES = 10
PROBED_TOKENS = 8


def batches_of(sources: list[Source]) -> list[list[Source]]:
    batches: list[list[Source]] = []
    size = BATCH_TOKENS
    for source in sources:
        if size >= BATCH_TOKENS:
            batches.append([])
            size = 0
        batches[-1].append(source)
        size += len(Tree.of([source]).ids)
    return batches


def count_of(sources: list[Source]) -> int:
    return sum(len(source["rewrites"]) for source in sources)


@torch.no_grad()
def held_out_loss(model: Writer, sources: list[Source]) -> str:
    return f"{sum(model.loss(batch).item() for batch in batches_of(sources)) / count_of(sources):.2f}"


def train(model: Writer, batches: list[list[Source]], learning_rate: float, checkpoint: Path) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=0.01)
    done = 0
    if checkpoint.exists():
        state = checkpoints.load(checkpoint)
        model.load_state_dict(state["model"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]
    total, count, began = 0.0, 0, time.monotonic()
    for step, batch in enumerate(batches[done:], done + 1):
        optimiser.param_groups[0]["lr"] = learning_rate * min(step / WARM_UP_STEPS, 1 - (step - 1) / len(batches))
        loss = model.loss(batch)
        optimiser.zero_grad()
        (loss / BATCH_TOKENS).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        total, count = total + loss.item(), count + count_of(batch)
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(batches):
            checkpoints.save(
                {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, checkpoint
            )
            seconds = time.monotonic() - began
            print(f"{step} of {len(batches)}: {total / count:.2f} nats a rewrite, {seconds:.0f} s", flush=True)
            total, count = 0.0, 0


@torch.no_grad()
def probe_of(model: Writer, source: Source) -> str:
    """A request and the likeliest first tokens of its answer, for a test of the int8 graph."""
    rewrite = source["rewrites"][0]
    chances, tokens = model(Tree.of([{**source, "rewrites": [rewrite]}]))[0].softmax(0).topk(PROBED_TOKENS)
    rounded = [round(chance, 4) for chance in chances.tolist()]
    asked = source["prompt"] + rewrite["request"]
    return json.dumps({"tokens": asked, "nextTokens": tokens.tolist(), "nextProbabilities": rounded})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--backbone", type=Path, required=True)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--rank", type=int, default=8)
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--learning-rate", type=float, default=1.2e-3)
    options = parser.parse_args()
    torch.manual_seed(0)
    rng = random.Random(0)
    sources: list[Source] = [json.loads(line) for line in options.examples.read_text(encoding="utf-8").splitlines()]
    rng.shuffle(sources)
    held_out, order = sources[:HELD_OUT_SOURCES], sources[HELD_OUT_SOURCES:]

    model = Writer(options.backbone, options.rank)
    if options.start:
        model.load_state_dict(checkpoints.load(options.start)["model"])
    train(model, batches_of(order), options.learning_rate, options.checkpoint)
    print(f"Held out: {held_out_loss(model, held_out)} nats a rewrite")
    record = {
        "licence": "Apache-2.0",
        "backbone": weights.sha256(options.backbone / "model.safetensors"),
        "probe": probe_of(model, held_out[0]),
    }
    weights.write(options.output, in_eight_bits(adapter_tensors(model.layers)), record)


if __name__ == "__main__":
    main()
