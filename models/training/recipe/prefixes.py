"""What bench/training/dump-prefixes.ts saved: the shipped int8 scorer's view of every prefix of some sentences."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .bands import RUNNING_LOGITS


@dataclass(frozen=True)
class Prefixes:
    rows: Tensor
    """One for each token."""
    targets: Tensor
    """The logits of the scores that each row's sentence ends with."""
    open_words: Tensor
    """Whether a row ends a word, and not its sentence. Bands are calibrated and judged on these."""
    finals: Tensor
    """The row that ends each sentence, in the order of the text."""

    @staticmethod
    def load(folder: Path, name: str) -> "Prefixes":
        sentences = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
        word_ends: list[list[int]] = [sentence["wordEnds"] for sentence in sentences]
        lengths = torch.tensor([sentence["length"] for sentence in sentences])
        finals = lengths.cumsum(0) - 1
        rows = torch.from_numpy(np.memmap(folder / f"{name}.f32", np.float32, "c")).view(int(lengths.sum()), -1)
        starts = (finals + 1 - lengths).tolist()
        open_words = torch.zeros(len(rows), dtype=torch.bool)
        open_words[[start + end - 1 for start, ends in zip(starts, word_ends, strict=True) for end in ends[:-1]]] = True
        return Prefixes(rows, rows[finals, RUNNING_LOGITS].repeat_interleave(lengths, 0), open_words, finals)

    @staticmethod
    def load_split(folder: Path, split: str) -> dict[str, "Prefixes"]:
        names = sorted(path.stem for path in folder.glob(f"*-{split}.json"))
        return {name.removesuffix(f"-{split}"): Prefixes.load(folder, name) for name in names}
