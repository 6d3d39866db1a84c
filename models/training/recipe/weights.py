"""The files in models/reader, and the record each keeps of what it was trained on."""

import hashlib
import json
from pathlib import Path

from safetensors.torch import save_file
from torch import Tensor

from .backbone import SCORER_LAYERS
from .emotions import EMOTIONS
from .scorer import FEATURE_VERSION

MODELS = Path(__file__).parent.parent.parent
FORMAT = "1"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write(path: Path, tensors: dict[str, Tensor], record: dict[str, str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # One key, because safetensors writes several in no fixed order and the file's checksum identifies it.
    metadata = {"undertone": json.dumps({"format": FORMAT, "licence": "CC-BY-SA-4.0", **record}, sort_keys=True)}
    save_file({name: tensor.detach().contiguous() for name, tensor in tensors.items()}, path, metadata)


def backbone_record(backbone: Path) -> dict[str, str]:
    return {
        "backbone": sha256(backbone / "model.safetensors"),
        "tokenizer": sha256(backbone / "tokenizer.json"),
        "layers": str(SCORER_LAYERS),
    }


def head_record(backbone: Path, reader: Path) -> dict[str, str]:
    return backbone_record(backbone) | {
        "adapter": sha256(reader / "adapter.safetensors"),
        "features": str(FEATURE_VERSION),
        "emotions": ",".join(EMOTIONS),
    }
