"""Figures on development data, by which stages and checkpoints are chosen. No test set is read here."""

import random
from concurrent.futures import Executor
from pathlib import Path

import torch
from torch import Tensor

from .datasets import LABELS, SOURCES, Row, read_tsv
from .emotions import DEFAULT_EMOTIONS, GO_EMOTIONS, INDEX
from .scorer import Reader, to_scores
from .swaps import has_person, twins
from .tokens import SentenceTokenizer

SENTENCES_PER_RUN = 24


def pearson(a: Tensor, b: Tensor) -> float:
    return float(torch.corrcoef(torch.stack([a, b]))[0, 1])


def area_under_curve(scores: Tensor, present: Tensor) -> float:
    return float((scores[present][:, None] > scores[~present]).float().mean())


def best_f1(scores: Tensor, present: Tensor) -> float:
    hits = present[scores.argsort(descending=True)].cumsum(0)
    return float((2 * hits / (torch.arange(1, len(hits) + 1) + present.sum())).max())


def column(rows: list[Row], name: str) -> Tensor:
    return torch.tensor([row.labels[name] for row in rows])


class Development:
    def __init__(self, reader: Reader, tokenizer: SentenceTokenizer, data: Path, pool: Executor) -> None:
        self._reader, self._tokenizer, self._data, self._pool = reader, tokenizer, data, pool

    def score(self, texts: list[str]) -> Tensor:
        sentences = [self._tokenizer.encode(text) for text in texts]
        order = sorted(range(len(texts)), key=lambda index: len(sentences[index]))

        @torch.no_grad()
        def run(start: int) -> Tensor:
            batch = [sentences[index] for index in order[start : start + SENTENCES_PER_RUN]]
            return to_scores(self._reader.head(self._reader.features(batch)))

        scores = torch.cat(list(self._pool.map(run, range(0, len(order), SENTENCES_PER_RUN))))
        return scores[torch.tensor(order).argsort()]

    def figures(self, with_goemotions: bool) -> dict[str, float]:
        figures: dict[str, float] = {}
        rows, scores = self._scored("emobank")
        for name in ("valence", "arousal"):
            figures[f"emobank {name}"] = pearson(scores[:, INDEX[name]], column(rows, name))
        rows, scores = self._scored("books")
        figures["books valence"] = pearson(scores[:, INDEX["valence"]], column(rows, "valence"))
        resolved = column(rows, "determination") > 0
        figures["books determination"] = area_under_curve(scores[:, INDEX["determination"]], resolved)
        figures["pairs"] = self._pairs_in_order()
        figures["swap"] = self._worst_swap_gap([row.text for row in rows if has_person(row.text)])
        if with_goemotions:
            rows, scores = self._scored("goemotions")
            each = [best_f1(scores[:, INDEX[name]], column(rows, name) > 0) for name in GO_EMOTIONS]
            figures["goemotions best macro-F1"] = sum(each) / len(each)
        return {name: round(value, 4) for name, value in figures.items()}

    def _scored(self, source: str) -> tuple[list[Row], Tensor]:
        rows = [row for row in SOURCES[source](self._data, "dev") if row.text.strip()]
        return rows, self.score([row.text for row in rows])

    def _pairs_in_order(self) -> float:
        pairs = [pair for pair in read_tsv(LABELS / "pairs-dev.tsv")[1:] if pair[0] != "leading-but"]
        gaps = self.score([pair[2] for pair in pairs]) - self.score([pair[3] for pair in pairs])
        return sum(float(gap[INDEX[pair[1]]]) > 0 for gap, pair in zip(gaps, pairs, strict=True)) / len(pairs)

    def _worst_swap_gap(self, texts: list[str]) -> float:
        rng = random.Random(0)
        pairs = [twins(text, rng) for text in texts]
        gaps = (self.score([a for a, _ in pairs]) - self.score([b for _, b in pairs])).abs().mean(0)
        return max(float(gaps[INDEX[name]]) for name in DEFAULT_EMOTIONS)
