"""Every labelled set as rows on the scorer's scales. A label that a set lacks is left out, and so masked."""

import csv
import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from .emotions import GO_EMOTIONS

LABELS = Path(__file__).parent.parent / "labels"
STRENGTH = {"0": 0.0, "1": 0.35, "2": 0.75, "3": 0.97}
IMPLIED = {
    "sadness": {"grief": 1.0, "disappointment": 0.4, "remorse": 0.4},
    "anger": {"annoyance": 0.4},
    "annoyance": {"anger": 0.6},
    "fear": {"nervousness": 0.4},
    "nervousness": {"fear": 0.5},
    "joy": {"excitement": 0.4, "relief": 0.4, "pride": 0.4, "amusement": 0.3},
}
"""A labeller lists the nearest emotion and leaves out its neighbours, which a reader feels too: grief is also sad."""
SCENE_WEIGHTS = {"valence": 1.3, "arousal": 0.3, "determination": 2.0, "anxiety": 2.5, "tension": 2.0} | dict.fromkeys(
    ("sadness", "anger", "harshness"), 3.0
)

UNPLEASANT_SITUATIONS = (
    *("afraid", "angry", "annoyed", "anxious", "apprehensive", "ashamed", "devastated", "disappointed"),
    *("disgusted", "embarrassed", "furious", "guilty", "jealous", "lonely", "sad", "terrified"),
)
PLEASANT_SITUATIONS = (
    *("anticipating", "confident", "content", "excited", "grateful", "hopeful", "impressed", "joyful", "proud"),
)
MIXED_SITUATIONS = ("caring", "faithful", "nostalgic", "prepared", "sentimental", "surprised", "trusting")
SITUATIONS = (*UNPLEASANT_SITUATIONS, *PLEASANT_SITUATIONS, *MIXED_SITUATIONS)
SITUATION_CLASSES = range(len(SITUATIONS))
XED_CLASSES = range(32, 40)
EVENT_CLASSES = range(40, 46)


@dataclass(frozen=True)
class Row:
    text: str
    labels: dict[str, float]
    weights: dict[str, float] = field(default_factory=dict)
    """Less than 1 for a label that is only implied or is on a coarse scale."""
    side: tuple[range, int] | None = None
    """A choice among the side classes: the set's classes, and the right one's place among them."""
    tagged: bool = False
    """Whether the emotions are tags that are there or not, rather than intensities."""


Scene = list[Row]
"""Sentences in reading order, each labelled after those before it."""


def read_tsv(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def clip(value: float, low: float) -> float:
    return max(low, min(1.0, value))


def with_anxiety(labels: dict[str, float]) -> dict[str, float]:
    return {**labels, "anxiety": max(labels["fear"], labels["nervousness"])}


def goemotions(data: Path, split: str) -> Iterator[Row]:
    for text, ids, _ in read_tsv(data / "goemotions" / f"{split}.tsv"):
        present = {int(label) for label in ids.split(",")}
        tags = {name: float(index in present) for index, name in enumerate(GO_EMOTIONS)}
        yield Row(text, with_anxiety(tags), tagged=True)


def emobank(data: Path, split: str) -> Iterator[Row]:
    for row in read_csv(data / "emobank" / "emobank.csv"):
        if row["split"] == split:
            # Ratings run from 1 to 5 but nearly all lie within 1.2 of the middle.
            valence, arousal = (float(row["V"]) - 3) * 0.85, 0.4 + (float(row["A"]) - 3) * 0.6
            yield Row(row["text"], {"valence": clip(valence, -1), "arousal": clip(arousal, 0)})


def felt(valence: str, arousal: str, feelings: str) -> dict[str, float]:
    listed = dict.fromkeys((*GO_EMOTIONS, "determination"), 0.0)
    listed |= {tag[:-1]: STRENGTH[tag[-1]] for tag in feelings.split() if tag != "-"}
    implied = {
        name: max(listed[name], *(share * listed[other] for other, share in others.items()))
        for name, others in IMPLIED.items()
    }
    return with_anxiety(listed) | implied | {"valence": int(valence) / 4, "arousal": 0.1 + 0.2 * int(arousal)}


def model_labelled(name: str, split: str) -> Iterator[Row]:
    for _, valence, arousal, feelings, text in read_tsv(LABELS / f"{name}-{split}.tsv")[1:]:
        yield Row(text, felt(valence, arousal, feelings), {"arousal": 0.3, "determination": 2.5, "anxiety": 1.5})


def labelled_scenes(series: str, split: str) -> Iterator[Scene]:
    """Of the files in labels/scenes whose names start with `series`, which is a glob."""
    held_out = json.loads((LABELS / "splits.json").read_text(encoding="utf-8"))["scenes"]
    for path in sorted((LABELS / "scenes").glob(f"{series}*.tsv")):
        if split == next((name for name, files in held_out.items() if path.stem in files), "train"):
            for _, rows in groupby(read_tsv(path)[1:], key=lambda row: row[0]):
                yield [scene_row(*row[1:]) for row in rows]


def scene_row(valence: str, arousal: str, tension: str, harshness: str, feelings: str, _: str, text: str) -> Row:
    labels = felt(valence, arousal, feelings) | {"tension": STRENGTH[tension], "harshness": STRENGTH[harshness]}
    return Row(text, labels, SCENE_WEIGHTS)


def cebab(data: Path, split: str) -> Iterator[Row]:
    for row in read_csv(data / "cebab" / "train.csv") if split == "train" else []:
        if row["review_majority"].isdigit():
            yield Row(row["description"], {"valence": 0.37 * (int(row["review_majority"]) - 3)}, {"valence": 0.5})


def politeness(data: Path, split: str) -> Iterator[Row]:
    for row in read_csv(data / "politeness" / "en_train.csv"):
        if split == {0: "test", 1: "dev"}.get(zlib.crc32(row["sentence"].encode()) % 10, "train"):
            # Scores are standardised around an ordinary request, which slights nobody.
            yield Row(row["sentence"], {"harshness": clip(-0.55 * float(row["score"]), 0)}, {"harshness": 3.0})


def vader(data: Path, split: str) -> Iterator[Row]:
    # The film reviews are left out: most of them are in SST, on which the swing at "but" is measured.
    if split == "train":
        for name in ("tweets", "amazonReviewSnippets"):
            for _, rating, text in read_tsv(data / "vader" / f"{name}_GroundTruth.txt"):
                yield Row(text, {"valence": float(rating) / 4}, {"valence": 0.6})


def dynasent(data: Path, split: str) -> Iterator[Row]:
    # Round 1's test part is kept for calibrating and testing the bands on reviews.
    parts = ("round01-yelp-dev", "round02-dynabench-dev", "round02-dynabench-test") if split == "train" else ()
    for part in parts:
        for line in (data / "dynasent" / f"dynasent-v1.1-{part}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            votes = {label: len(voters) for label, voters in row["label_distribution"].items()}
            lean = (votes["positive"] - votes["negative"]) / sum(votes.values())
            yield Row(row["sentence"], {"valence": 0.55 * lean}, {"valence": 0.4})


def situations(data: Path, split: str) -> Iterator[Row]:
    for index, name in enumerate(SITUATIONS):
        lean = {"valence": 0.55 * ((name in PLEASANT_SITUATIONS) - (name in UNPLEASANT_SITUATIONS))}
        for row in read_csv(data / "empathetic_dialogues" / "by_emotion" / f"{name}.csv"):
            held_out = zlib.crc32(row["Dialog_ID"].encode()) % 10 == 0
            if row["Type"] == "situation" and held_out == (split != "train"):
                labels = {} if name in MIXED_SITUATIONS else lean
                yield Row(row["Text"].replace("_comma_", ","), labels, {"valence": 0.2}, (SITUATION_CLASSES, index))


def poems(data: Path, split: str) -> Iterator[Row]:
    for _, text, label in read_tsv(data / "poem_sentiment" / f"{split}.tsv"):
        if int(label) != 2:
            yield Row(text, {"valence": 0.5 * int(label)}, {"valence": 0.4})


def subtitles(data: Path, split: str) -> Iterator[Row]:
    for text, ids in read_tsv(data / "xed" / "en-annotated.tsv") if split == "train" else []:
        if "," not in ids and len(text.split()) >= 4:
            yield Row(text, {}, side=(XED_CLASSES, int(ids) - 1))


def events(data: Path, split: str) -> Iterator[Row]:
    leans = {"anger": -0.45, "disgust": -0.45, "fear": -0.45, "happiness": 0.55, "sadness": -0.5, "surprise": 0.2}
    for index, (name, lean) in enumerate(leans.items() if split == "train" else []):
        for text in json.loads((data / "repe_emotions" / f"{name}.json").read_text(encoding="utf-8")):
            yield Row(text, {"valence": lean}, {"valence": 0.3}, (EVENT_CLASSES, index))


SOURCES: dict[str, Callable[[Path, str], Iterator[Row]]] = {
    "goemotions": goemotions,
    "emobank": emobank,
    "books": lambda _, split: model_labelled("books", split),
    "written": lambda _, split: model_labelled("written", split),
    "vader": vader,
    "dynasent": dynasent,
    "situations": situations,
    "poems": poems,
    "subtitles": subtitles,
    "events": events,
    "cebab": cebab,
    "politeness": politeness,
}


def scenes_of(source: str, data: Path, split: str) -> list[Scene]:
    """A source is one of `SOURCES`, whose rows each stand alone, or a series of labelled scenes."""
    if source in SOURCES:
        return [[row] for row in SOURCES[source](data, split) if row.text.strip()]
    return list(labelled_scenes(source, split))
