"""Keeps the bands' coverage right in each kind of text, though the head is never told the kind.

Plain pinball loss is right only on the training mix: "We" opens speeches and novels alike, and speeches end with more
resolve. So each genre's rows are fitted at levels of their own, which are nudged until that genre's held-out coverage
is the nominal one. This is dual ascent on a coverage constraint. The shifts are bounded, because they buy a genre's
average with a little bias on the prefixes that give the genre away.
"""

import torch
from torch import Tensor, nn

from .bands import BandsHead, coverage_errors
from .emotions import EMOTIONS, LEVELS
from .prefixes import Prefixes

GENRES = ("fiction", "conversation", "reviews", "speeches")
SAMPLE_ROWS = 512
RATE = 0.05
OUTERMOST_LEVEL = 0.005


class GenreBalance(nn.Module):
    shifts: Tensor
    """As [genre, emotion, level]. One more row, always zero, is for text of no genre."""

    def __init__(self, held_out: dict[str, Prefixes], most_shift: float) -> None:
        super().__init__()
        self._held_out = [(held_out[genre], held_out[genre].open_words.nonzero()[:, 0]) for genre in GENRES]
        levels = torch.tensor(LEVELS)
        self._least = (OUTERMOST_LEVEL - levels).clamp(min=-most_shift)
        self._most = (1 - OUTERMOST_LEVEL - levels).clamp(max=most_shift)
        self.register_buffer("shifts", torch.zeros(len(GENRES) + 1, len(EMOTIONS), len(LEVELS)))

    @torch.no_grad()
    def update(self, head: BandsHead) -> None:
        for index, (prefixes, open_rows) in enumerate(self._held_out):
            chosen = open_rows[torch.randint(len(open_rows), (SAMPLE_ROWS,))]
            errors = coverage_errors(head.eval()(prefixes.rows[chosen]), prefixes.targets[chosen])
            self.shifts[index] = (self.shifts[index] - RATE * errors).clamp(self._least, self._most)
