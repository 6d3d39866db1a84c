"""Fits the bands to the saved prefixes of the training text. Run it again to resume."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from . import checkpoints
from .bands import BandsHead, pinball
from .emotions import DEFAULT_EMOTIONS, EMOTIONS, INDEX
from .genre_balance import GENRES, GenreBalance
from .prefixes import Prefixes
from .scorer import to_scores

BATCH_ROWS = 512
LEARNING_RATE = 1.5e-3
WARM_UP_STEPS = 100
STANDARDISING_ROWS = 50_000
BALANCING_STEPS = 10
IMPORTANCE = {"valence": 16.0} | dict.fromkeys(DEFAULT_EMOTIONS[1:], 4.0)
"""The default emotions get most of the head's capacity."""


def loss_of(head: BandsHead, rows: Tensor, targets: Tensor, level_shifts: Tensor) -> Tensor:
    # A quantile of the logit is the same quantile of the score, and logits keep the many scores near 0 apart.
    importance = torch.tensor([IMPORTANCE.get(name, 1.0) for name in EMOTIONS])
    return (pinball(head(rows), targets, level_shifts) * importance).mean()


@torch.no_grad()
def savings(head: BandsHead, prefixes: Prefixes) -> dict[str, float]:
    """The share of pinball loss saved against the best constant quantiles for this very text."""
    head.eval()
    chosen = [INDEX[name] for name in DEFAULT_EMOTIONS]
    quantiles = to_scores(head(prefixes.rows[prefixes.open_words]).mT).mT[:, chosen]
    targets = to_scores(prefixes.targets[prefixes.open_words])[:, chosen]
    constant = targets.quantile(torch.linspace(0.05, 0.95, 10), 0).T
    saved = 1 - pinball(quantiles, targets).mean(0) / pinball(constant, targets).mean(0)
    return {name: round(float(share), 3) for name, share in zip(DEFAULT_EMOTIONS, saved, strict=True)}


def training_rows(folder: Path) -> tuple[Tensor, Tensor, Tensor]:
    """Inputs, targets, and each row's place in GENRES, or one past them for other text."""
    parts = Prefixes.load_split(folder, "train")
    genres = [torch.full((len(part.rows),), (*GENRES, name).index(name)) for name, part in parts.items()]
    rows, targets = [part.rows for part in parts.values()], [part.targets for part in parts.values()]
    return torch.cat(rows), torch.cat(targets), torch.cat(genres)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prefixes", type=Path, required=True, help="the folder of saved prefixes")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--weight-decay", type=float, default=1.0)
    parser.add_argument("--most-shift", type=float, default=0.15, help="of a level, to balance genres; 0 for none")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    rows, targets, genres = training_rows(options.prefixes)
    held_out = Prefixes.load_split(options.prefixes, "dev")
    balance = GenreBalance(held_out, options.most_shift)

    head = BandsHead(rows.shape[1])
    head.standardise.fit(rows[torch.randperm(len(rows))[:STANDARDISING_ROWS]])
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=options.weight_decay, fused=True)
    done = 0
    if options.checkpoint.exists():
        state = checkpoints.load(options.checkpoint)
        head.load_state_dict(state["head"])
        optimiser.load_state_dict(state["optimiser"])
        balance.load_state_dict(state["balance"])
        done = state["epoch"]

    for epoch in range(done, options.epochs):
        torch.manual_seed(options.seed * 1000 + epoch)
        batches = torch.randperm(len(rows)).split(BATCH_ROWS)
        for step, batch in enumerate(batches, epoch * len(batches)):
            share = min((step + 1) / WARM_UP_STEPS, 1 - step / (options.epochs * len(batches)))
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * share
            optimiser.zero_grad()
            loss_of(head.train(), rows[batch], targets[batch], balance.shifts[genres[batch]]).backward()
            optimiser.step()
            if step % BALANCING_STEPS == 0:
                balance.update(head)
        state = {"head": head.state_dict(), "optimiser": optimiser.state_dict(), "balance": balance.state_dict()}
        checkpoints.save({**state, "epoch": epoch + 1}, options.checkpoint)
        print(f"epoch {epoch + 1}, saved on development books: {savings(head, held_out['fiction'])}", flush=True)


if __name__ == "__main__":
    main()
