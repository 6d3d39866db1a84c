"""The seeded order of training: which rows come, how often, and in which batches."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from .backbone import Tokens
from .datasets import Row, Scene, scenes_of
from .emotions import GO_EMOTIONS
from .recasting import can_recast, recast
from .swaps import has_person, swap_gender
from .tokens import SentenceTokenizer

LONGEST_ROW_TOKENS = 80
BATCH_TOKENS = 320
SORTING_POOL = 600
TYPICAL_CLASS_ROWS = 1100
SWAPPED_SHARE = 0.35
"""Of the scenes, the share read with he and she exchanged."""
BYSTANDER_SHARE = 0.15
"""Of the rows about nobody, the share that an anchored stage reads, so that their scores stay put."""


@dataclass(frozen=True)
class Example:
    row: Row
    tokens: Tokens
    twin: Tokens | None
    depth: int
    """How many of the examples just before it are of its scene."""
    emphasis: float = 1.0


@dataclass(frozen=True)
class Stage:
    name: str
    learning_rate: float
    passes: dict[str, float]
    """How many times each source is read; a fraction reads a sample."""
    twin_shares: dict[str, float]
    """Of a source's rows about a person, the share read twice, with name and gender swapped. "other" is the default."""
    twin_weight: float
    anchored: bool = False
    """Whether the targets are the scores from before this stage. Sources with an emphasis keep their labels."""
    move_back: float = 0.0
    """The share of the way back to the starting weights that is gone before the stage."""
    rate_shares: dict[str, float] = field(default_factory=dict)
    """Of the learning rate, for the parts that do not take their usual share. A part with 0 is frozen."""
    alone_weight: float = 0.25
    """Of a later sentence of a scene, scored without the earlier ones against the same labels."""
    batches_per_step: int = 4
    emphasis: dict[str, float] = field(default_factory=dict)
    """How much a source's labels count, where it is not 1. Noisy labels in bulk would drown the precise ones."""


def rarity(rows: list[Row]) -> list[float]:
    """How much more often each row is read: macro-F1 counts grief, with 77 rows, as much as admiration."""
    counts = {name: sum(row.labels[name] for row in rows) for name in GO_EMOTIONS}
    weights = {name: (TYPICAL_CLASS_ROWS / count) ** 0.35 for name, count in counts.items()}
    return [max((weights[name] for name in GO_EMOTIONS if row.labels[name]), default=0.6) for row in rows]


def examples_of(
    scene: Scene, swapped: bool, twin_share: float, tokenizer: SentenceTokenizer, rng: random.Random
) -> list[Example]:
    examples: list[Example] = []
    for row in scene:
        text = swap_gender(row.text) if swapped and (len(scene) > 1 or has_person(row.text)) else row.text
        twin = None
        if can_recast(text) and rng.random() < twin_share:
            text, other = recast(text, rng)
            twin = tokenizer.encode(other)
        tokens = tokenizer.encode(text)
        if len(tokens) <= LONGEST_ROW_TOKENS:
            examples.append(Example(row, tokens, twin, len(examples)))
    return examples


def draw(
    stage: Stage, data: Path, tokenizer: SentenceTokenizer, rng: random.Random
) -> Iterator[tuple[float, list[Example]]]:
    """Each scene with its time in 0..1. A scene's repeats are spread evenly."""
    for source, passes in stage.passes.items():
        scenes = scenes_of(source, data, "train")
        if stage.anchored and source in stage.twin_shares:
            scenes = [
                each for each in scenes if any(can_recast(row.text) for row in each) or rng.random() < BYSTANDER_SHARE
            ]
        weights = rarity([row for (row,) in scenes]) if source == "goemotions" else [1.0] * len(scenes)
        for scene, weight in zip(scenes, weights, strict=True):
            repeats = int(passes * weight + rng.random())
            for repeat in range(repeats):
                twin_share = stage.twin_shares.get(source, stage.twin_shares.get("other", 0))
                if examples := examples_of(scene, rng.random() < SWAPPED_SHARE, twin_share, tokenizer, rng):
                    emphasis = stage.emphasis.get(source, 0.0 if stage.anchored else 1.0)
                    yield (repeat + rng.random()) / repeats, [replace(each, emphasis=emphasis) for each in examples]


def by_length(scenes: list[list[Example]]) -> list[list[Example]]:
    """A scene is never split, because its later sentences learn through the notes of its earlier ones."""
    batches: list[list[Example]] = []
    size = BATCH_TOKENS
    for scene in sorted(scenes, key=lambda scene: max(len(example.tokens) for example in scene)):
        if size >= BATCH_TOKENS:
            batches.append([])
            size = 0
        batches[-1] += scene
        size += sum(len(example.tokens) + len(example.twin or ()) for example in scene)
    return batches


def plan(stage: Stage, data: Path, tokenizer: SentenceTokenizer, seed: int) -> list[list[Example]]:
    rng = random.Random(f"{seed} {stage.name}")
    scenes = [scene for _, scene in sorted(draw(stage, data, tokenizer, rng), key=lambda pair: pair[0])]
    batches: list[list[Example]] = []
    for start in range(0, len(scenes), SORTING_POOL):
        pool = by_length(scenes[start : start + SORTING_POOL])
        rng.shuffle(pool)
        batches += pool
    return batches
