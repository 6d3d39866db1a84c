"""Text to token ids, exactly as src/models/runtime/tokenizer.ts does it. That file gives the reasons."""

import json
import re
import unicodedata
from pathlib import Path

from tokenizers import Tokenizer

STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
WORD_OR_MARK = re.compile(r"[^\W_]+(?:'[^\W\d_]+)*|(?:[^\w\s]|_)+")
HANDLE = re.compile(r"@\w+")


class SentenceTokenizer:
    def __init__(self, backbone: Path) -> None:
        definition = json.loads((backbone / "tokenizer.json").read_text(encoding="utf-8"))
        # Without its added tokens, the tokenizer reads "<|endoftext|>" as ordinary text.
        self._tokenizer = Tokenizer.from_str(json.dumps({**definition, "added_tokens": []}))
        self._words: dict[str, list[int]] = {}

    def encode(self, text: str) -> tuple[int, ...]:
        plain = HANDLE.sub("@user", unicodedata.normalize("NFC", text).translate(STRAIGHT_QUOTES)).strip()
        tokens: list[int] = []
        previous_end = -1
        for match in WORD_OR_MARK.finditer(plain):
            space = " " if match.start() > previous_end else ""
            spellings = [self._word(space + form) for form in forms_of(match[0], not tokens)]
            shortest = min(spellings, key=len)
            tokens += shortest
            previous_end = match.end()
        return (*tokens, *([] if unicodedata.category(plain[-1]).startswith("P") else self._word(".")))

    def _word(self, word: str) -> list[int]:
        if word not in self._words:
            self._words[word] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return self._words[word]


def forms_of(word: str, is_first: bool) -> list[str]:
    lower = word.lower()
    if is_first:
        return [lower.capitalize(), lower]
    return [lower, lower.capitalize()] if len(word) > 1 and word == word.upper() else [word]
