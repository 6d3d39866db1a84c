"""Trains the adapter and the scorer through the stages of stages.toml. Run it again to resume."""

import argparse
import copy
import time
import tomllib
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

from . import checkpoints
from .development import Development
from .losses import anchored_loss, summed_loss
from .plan import Stage, plan
from .scorer import Reader
from .tokens import SentenceTokenizer

BATCHES_PER_STEP = 2
"""Each batch of a step runs on a thread of its own, which is faster on few cores than splitting every product."""
SENTENCES_PER_STEP = 32
WARM_UP_STEPS = 80
CHECKPOINT_STEPS = 50
REPORTS_PER_STAGE = 4
HEAD_RATE_SHARE = 0.4
STANDARDISING_BATCHES = 30


def train(stage: Stage, reader: Reader, options: argparse.Namespace, pool: Executor, first: bool) -> None:
    tokenizer = SentenceTokenizer(options.backbone)
    batches = plan(stage, options.data, tokenizer, options.seed)
    steps = len(batches) // BATCHES_PER_STEP
    parameters = list(reader.parameters())
    groups: list[dict[str, object]] = [
        {"params": reader.backbone.parameters()},
        {"params": reader.head.parameters(), "weight_decay": 0.1},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    anchor = copy.deepcopy(reader) if stage.anchored else None
    path = options.work / f"{stage.name}.pt"
    done = 0
    if path.exists():
        state = checkpoints.load(path)
        reader.load_state_dict(state["reader"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["step"]
    elif first:
        with torch.no_grad():
            sample = [reader.features([item.tokens for item in batch]) for batch in batches[:STANDARDISING_BATCHES]]
        reader.head.standardise.fit(torch.cat(sample))

    def gradients(index: int) -> tuple[float, tuple[Tensor, ...]]:
        generator = torch.Generator().manual_seed(options.seed * len(batches) + index)
        if anchor:
            loss = anchored_loss(reader, anchor, batches[index], stage.twin_weight) / SENTENCES_PER_STEP
        else:
            loss = summed_loss(reader, batches[index], stage.twin_weight, generator) / SENTENCES_PER_STEP
        return loss.item(), torch.autograd.grad(loss, parameters)

    started, losses = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        rate = stage.learning_rate * min(step / WARM_UP_STEPS, 1, 1.25 * (steps + 1 - step) / steps)
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = rate, rate * HEAD_RATE_SHARE
        results = list(pool.map(gradients, range((step - 1) * BATCHES_PER_STEP, step * BATCHES_PER_STEP)))
        for index, parameter in enumerate(parameters):
            parameter.grad = torch.stack([result[1][index] for result in results]).sum(0)
        torch.nn.utils.clip_grad_norm_(parameters, 2.0)
        optimiser.step()
        losses.append(sum(result[0] for result in results))
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            checkpoints.save({"reader": reader.state_dict(), "optimiser": optimiser.state_dict(), "step": step}, path)
            loss, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"{stage.name} {step}/{steps} loss {loss:.3f} {seconds:.0f} s", flush=True)
            losses.clear()
        if (steps - step) % (steps // REPORTS_PER_STAGE + 1) == 0:
            print(Development(reader, tokenizer, options.data, pool).figures(step == steps), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    parser.add_argument("--backbone", type=Path, required=True, help="the folder with SmolLM2-135M-Instruct")
    parser.add_argument("--work", type=Path, required=True, help="the folder for checkpoints")
    parser.add_argument("--stages", type=Path, default=Path(__file__).parent.parent / "stages.toml")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    reader = Reader(options.backbone)
    reader.backbone.use_fast_products()
    with ThreadPoolExecutor(BATCHES_PER_STEP, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for index, stage in enumerate(tomllib.loads(options.stages.read_text(encoding="utf-8"))["stage"]):
            train(Stage(**stage), reader, options, pool, first=index == 0)


if __name__ == "__main__":
    main()
