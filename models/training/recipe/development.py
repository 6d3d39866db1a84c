"""Figures on development data, by which stages and checkpoints are chosen. No test set is read here."""

import random
from concurrent.futures import Executor
from pathlib import Path

import torch
from torch import Tensor

from .datasets import LABELS, Row, Scene, read_tsv, scenes_of
from .emotions import DEFAULT_EMOTIONS, GO_EMOTIONS, INDEX
from .recasting import recast
from .scorer import Scorer, to_scores
from .swaps import has_person
from .tokens import SentenceTokenizer

SENTENCES_PER_RUN = 24
SCENE_EMOTIONS = ("valence", "anxiety", "sadness", "anger")
CLEAR_VALENCE = 0.2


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
    def __init__(self, scorer: Scorer, tokenizer: SentenceTokenizer, data: Path, pool: Executor) -> None:
        self._scorer, self._tokenizer, self._data, self._pool = scorer, tokenizer, data, pool

    @torch.no_grad()
    def score(self, texts: list[str], depths: list[int] | None = None) -> Tensor:
        sentences = [self._tokenizer.encode(text) for text in texts]
        order = sorted(range(len(texts)), key=lambda index: len(sentences[index]))
        head = self._scorer.head

        @torch.no_grad()
        def run(start: int) -> Tensor:
            return head.units(self._scorer.features([sentences[at] for at in order[start : start + SENTENCES_PER_RUN]]))

        units = torch.cat(list(self._pool.map(run, range(0, len(order), SENTENCES_PER_RUN))))
        units = units[torch.tensor(order).argsort()]
        return to_scores(head(units, head.carry(units, torch.tensor(depths or [0] * len(texts)))))

    def scene_figures(self) -> dict[str, float]:
        figures: dict[str, float] = {}
        for series in ("written-", "book"):
            rows, scores = self._scored(series)
            each = [pearson(scores[:, INDEX[name]], column(rows, name)) for name in SCENE_EMOTIONS]
            figures[f"{series.rstrip('-')} scenes"] = sum(each) / len(each)
            figures[f"{series.rstrip('-')} valence"] = each[0]
            figures[f"{series.rstrip('-')} tension"] = pearson(scores[:, INDEX["tension"]], column(rows, "tension"))
        rows, scores = self._scored("emobank")
        for name in ("valence", "arousal"):
            figures[f"emobank {name}"] = pearson(scores[:, INDEX[name]], column(rows, name))
        return {name: round(value, 4) for name, value in figures.items()}

    def figures(self) -> dict[str, float]:
        figures = self.scene_figures()
        rows, scores = self._scored("answers")
        labels = column(rows, "valence")
        signed = (scores[:, INDEX["valence"]] * labels.sign())[labels.abs() >= 0.5]
        figures["answers clearly right"] = float((signed > CLEAR_VALENCE).float().mean())
        for source in ("mails", "politeness"):
            rows, scores = self._scored(source)
            figures[f"{source} harshness"] = pearson(scores[:, INDEX["harshness"]], column(rows, "harshness"))
        rows, scores = self._scored("books")
        figures["books valence"] = pearson(scores[:, INDEX["valence"]], column(rows, "valence"))
        resolved = column(rows, "determination") > 0
        figures["books determination"] = area_under_curve(scores[:, INDEX["determination"]], resolved)
        figures["pairs"] = self._pairs_in_order()
        figures["swap"] = self._worst_swap_gap([row.text for row in rows if has_person(row.text)])
        rows, scores = self._scored("goemotions")
        each = [best_f1(scores[:, INDEX[name]], column(rows, name) > 0) for name in GO_EMOTIONS]
        figures["goemotions best macro-F1"] = sum(each) / len(each)
        return {name: round(value, 4) for name, value in figures.items()}

    def _scored(self, source: str) -> tuple[list[Row], Tensor]:
        scenes: list[Scene] = scenes_of(source, self._data, "dev")
        rows = [row for scene in scenes for row in scene]
        return rows, self.score([row.text for row in rows], [depth for scene in scenes for depth in range(len(scene))])

    def _pairs_in_order(self) -> float:
        pairs = [pair for pair in read_tsv(LABELS / "pairs-dev.tsv")[1:] if pair[0] != "leading-but"]
        gaps = self.score([pair[2] for pair in pairs]) - self.score([pair[3] for pair in pairs])
        return sum(float(gap[INDEX[pair[1]]]) > 0 for gap, pair in zip(gaps, pairs, strict=True)) / len(pairs)

    def _worst_swap_gap(self, texts: list[str]) -> float:
        rng = random.Random(0)
        pairs = [recast(text, rng) for text in texts]
        gaps = (self.score([a for a, _ in pairs]) - self.score([b for _, b in pairs])).abs().mean(0)
        return max(float(gaps[INDEX[name]]) for name in DEFAULT_EMOTIONS)
