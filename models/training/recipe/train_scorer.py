"""Trains the adapter and the scorer through the stages of stages.toml. Run it again to resume."""

import argparse
import copy
import time
import tomllib
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

from . import checkpoints, warm_start
from .development import Development
from .losses import anchored_loss, summed_loss
from .plan import Stage, plan
from .scorer import Scorer
from .tokens import SentenceTokenizer

THREADS = 2
"""Each batch of a step runs on a thread of its own, which is faster on few cores than splitting every product."""
SENTENCES_PER_BATCH = 16
WARM_UP_STEPS = 30
CHECKPOINT_STEPS = 50
REPORTS_PER_STAGE = 3
RATE_SHARES = {"adapter": 1.0, "hidden": 0.4, "output": 0.4, "context": 1.5, "tags": 8.0}
STANDARDISING_BATCHES = 30


def groups_of(scorer: Scorer, stage: Stage) -> list[dict[str, object]]:
    """`share` is of the stage's learning rate."""
    head, shares = scorer.head, RATE_SHARES | stage.rate_shares
    context = [each for layer in (head.note, head.mood, head.gate, head.shift) for each in layer.parameters()]
    return [
        {"params": scorer.backbone.parameters(), "share": shares["adapter"]},
        {"params": head.hidden.parameters(), "share": shares["hidden"], "weight_decay": 0.1},
        {"params": head.output.parameters(), "share": shares["output"], "weight_decay": 0.1},
        {"params": context, "share": shares["context"], "weight_decay": 0.1},
        {"params": [head.tag_slope, head.tag_offset], "share": shares["tags"], "weight_decay": 0.0},
    ]


def train(stage: Stage, scorer: Scorer, options: argparse.Namespace, pool: Executor, first: bool) -> None:
    tokenizer = SentenceTokenizer(options.backbone)
    batches = plan(stage, options.data, tokenizer, options.seed)
    steps = len(batches) // stage.batches_per_step
    scorer.zero_grad()
    scorer.backbone.requires_grad_(stage.rate_shares.get("adapter") != 0)
    parameters = [each for each in scorer.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(groups_of(scorer, stage), betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    if stage.move_back:
        warm_start.move_back(scorer, options.start, stage.move_back)
    anchor = copy.deepcopy(scorer) if stage.anchored else None
    path = options.work / f"{stage.name}.pt"
    done = 0
    if path.exists():
        state = checkpoints.load(path)
        scorer.load_state_dict(state["scorer"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["step"]
    elif first:
        if options.start:
            warm_start.load_adapter(scorer, options.start)
        with torch.no_grad():
            sample = [scorer.features([item.tokens for item in batch]) for batch in batches[:STANDARDISING_BATCHES]]
        scorer.head.standardise.fit(torch.cat(sample))
        if options.start:
            warm_start.load_head(scorer, options.start)

    def gradients(index: int) -> tuple[float, tuple[Tensor, ...]]:
        generator = torch.Generator().manual_seed(options.seed * len(batches) + index)
        if anchor:
            loss = anchored_loss(scorer, anchor, batches[index], stage.twin_weight)
        else:
            loss = summed_loss(scorer, batches[index], stage, generator)
        loss = loss / (SENTENCES_PER_BATCH * stage.batches_per_step)
        return loss.item(), torch.autograd.grad(loss, parameters, materialize_grads=True)

    started, losses = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        rate = stage.learning_rate * min(step / WARM_UP_STEPS, 1, 1.25 * (steps + 1 - step) / steps)
        for group in optimiser.param_groups:
            group["lr"] = rate * group["share"]
        results = list(pool.map(gradients, range((step - 1) * stage.batches_per_step, step * stage.batches_per_step)))
        for index, parameter in enumerate(parameters):
            parameter.grad = torch.stack([result[1][index] for result in results]).sum(0)
        torch.nn.utils.clip_grad_norm_(parameters, 2.0)
        optimiser.step()
        losses.append(sum(result[0] for result in results))
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            checkpoints.save({"scorer": scorer.state_dict(), "optimiser": optimiser.state_dict(), "step": step}, path)
            loss, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"{stage.name} {step}/{steps} loss {loss:.3f} {seconds:.0f} s", flush=True)
            losses.clear()
        if step == steps or (not anchor and (steps - step) % (steps // REPORTS_PER_STAGE + 1) == 0):
            development = Development(scorer, tokenizer, options.data, pool)
            print(step, development.figures() if step == steps else development.scene_figures(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    parser.add_argument("--backbone", type=Path, required=True, help="the folder with SmolLM2-135M-Instruct")
    parser.add_argument("--work", type=Path, required=True, help="the folder for checkpoints")
    parser.add_argument("--stages", type=Path, default=Path(__file__).parent.parent / "stages.toml")
    parser.add_argument("--start", type=Path, help="a folder of exported files to go on from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    scorer = Scorer(options.backbone)
    scorer.backbone.use_fast_products()
    with ThreadPoolExecutor(THREADS, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for index, stage in enumerate(tomllib.loads(options.stages.read_text(encoding="utf-8"))["stage"]):
            train(Stage(**stage), scorer, options, pool, first=index == 0)


if __name__ == "__main__":
    main()
