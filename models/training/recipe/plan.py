"""The seeded order of training: which rows come, how often, and in which batches."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .backbone import Tokens
from .datasets import SOURCES, Row
from .emotions import GO_EMOTIONS
from .recasting import can_recast, recast
from .swaps import has_person, swap_gender, twins
from .tokens import SentenceTokenizer

LONGEST_ROW_TOKENS = 80
BATCH_TOKENS = 320
SORTING_POOL = 1500
TYPICAL_CLASS_ROWS = 1100
BYSTANDER_SHARE = 0.15
"""Of the rows about nobody, the share that an anchored stage reads, so that their scores stay put."""


@dataclass(frozen=True)
class Example:
    row: Row
    tokens: Tokens
    twin: Tokens | None = None


@dataclass(frozen=True)
class Stage:
    name: str
    learning_rate: float
    passes: dict[str, float]
    """How many times each source is read; a fraction reads a sample."""
    twin_shares: dict[str, float]
    """Of a source's rows about a person, the share read twice, with name and gender swapped."""
    twin_weight: float
    anchored: bool = False
    """Whether the targets are the scores from before this stage, not the labels, and the twins are recast."""


def rarity(rows: list[Row]) -> list[float]:
    """How much more often each row is read: macro-F1 counts grief, with 77 rows, as much as admiration."""
    counts = {name: sum(row.labels[name] for row in rows) for name in GO_EMOTIONS}
    weights = {name: (TYPICAL_CLASS_ROWS / count) ** 0.35 for name, count in counts.items()}
    return [max((weights[name] for name in GO_EMOTIONS if row.labels[name]), default=0.6) for row in rows]


def draw(stage: Stage, data: Path, tokenizer: SentenceTokenizer, rng: random.Random) -> Iterator[tuple[float, Example]]:
    """Each example with its time in 0..1. A row's repeats are spread evenly."""
    can_twin, make_twins = (can_recast, recast) if stage.anchored else (has_person, twins)
    for source, passes in stage.passes.items():
        rows = [row for row in SOURCES[source](data, "train") if row.text.strip()]
        if stage.anchored and source in stage.twin_shares:
            rows = [row for row in rows if can_twin(row.text) or rng.random() < BYSTANDER_SHARE]
        for row, weight in zip(rows, rarity(rows) if source == "goemotions" else [1.0] * len(rows), strict=True):
            repeats = int(passes * weight + rng.random())
            for repeat in range(repeats):
                text = swap_gender(row.text) if repeat % 2 and has_person(row.text) else row.text
                if can_twin(text) and rng.random() < stage.twin_shares.get(source, 0):
                    first, second = make_twins(text, rng)
                    example = Example(row, tokenizer.encode(first), tokenizer.encode(second))
                else:
                    example = Example(row, tokenizer.encode(text))
                if len(example.tokens) <= LONGEST_ROW_TOKENS:
                    yield (repeat + rng.random()) / repeats, example


def by_length(examples: list[Example]) -> list[list[Example]]:
    batches: list[list[Example]] = []
    size = BATCH_TOKENS
    for example in sorted(examples, key=lambda example: len(example.tokens)):
        if size >= BATCH_TOKENS:
            batches.append([])
            size = 0
        batches[-1].append(example)
        size += len(example.tokens) + len(example.twin or ())
    return batches


def plan(stage: Stage, data: Path, tokenizer: SentenceTokenizer, seed: int) -> list[list[Example]]:
    rng = random.Random(f"{seed} {stage.name}")
    examples = [example for _, example in sorted(draw(stage, data, tokenizer, rng), key=lambda pair: pair[0])]
    batches: list[list[Example]] = []
    for start in range(0, len(examples), SORTING_POOL):
        pool = by_length(examples[start : start + SORTING_POOL])
        rng.shuffle(pool)
        batches += pool
    return batches
