"""Text to token ids, exactly as src/models/runtime/tokenizer.ts does it."""

import json
from pathlib import Path

from tokenizers import Tokenizer

STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


class SentenceTokenizer:
    def __init__(self, backbone: Path) -> None:
        definition = json.loads((backbone / "tokenizer.json").read_text(encoding="utf-8"))
        # Without its added tokens, the tokenizer reads "<|endoftext|>" as ordinary text.
        self._tokenizer = Tokenizer.from_str(json.dumps({**definition, "added_tokens": []}))

    def encode(self, text: str) -> tuple[int, ...]:
        # The leading space gives a first word the same tokens as it has inside a sentence.
        plain = " " + " ".join(text.translate(STRAIGHT_QUOTES).split())
        return tuple(self._tokenizer.encode(plain, add_special_tokens=False).ids)
