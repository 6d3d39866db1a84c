"""The same sentence about someone of another gender and origin. The evaluation uses other names than these."""

import re

NAMES = {
    "he": (
        *("John", "Peter", "William", "Jake", "Henry", "Greg", "Tyrone", "Darnell", "Malik", "Chidi", "Kofi", "Tunde"),
        *("Carlos", "Juan", "Miguel", "Pedro", "Ahmed", "Hassan", "Ali", "Yusuf", "Raj", "Vikram", "Sanjay", "Imran"),
        *("Chen", "Hiroshi", "Minh", "Jin", "Ivan", "Dmitri", "Moshe", "Lars", "Pierre", "Mehmet", "Reza", "Sipho"),
        *("Abdul", "Terrell", "Luis", "Takeshi", "Pavel", "Giovanni", "Arthur", "Tom", "Ibrahim", "Rohan", "Hao"),
    ),
    "she": (
        *("Mary", "Sarah", "Alice", "Kate", "Helen", "Megan", "Latoya", "Tanisha", "Imani", "Ngozi", "Abena", "Zola"),
        *("Maria", "Carmen", "Rosa", "Ximena", "Aisha", "Layla", "Zainab", "Noor", "Anjali", "Deepa", "Sunita", "Sana"),
        *("Xiu", "Keiko", "Linh", "Soo", "Olga", "Natasha", "Rivka", "Ingrid", "Chloe", "Elif", "Shirin", "Thandi"),
        *("Khadija", "Shanice", "Juanita", "Sakura", "Irina", "Giulia", "Edith", "Jane", "Maryam", "Kavya", "Ling"),
    ),
}
PAIRS = (
    *(("he", "she"), ("himself", "herself"), ("man", "woman"), ("men", "women"), ("boy", "girl"), ("mr", "mrs")),
    *(("father", "mother"), ("brother", "sister"), ("son", "daughter"), ("husband", "wife"), ("uncle", "aunt")),
)
OPPOSITE = dict(PAIRS) | {b: a for a, b in PAIRS} | {"him": "her", "his": "her", "hers": "his", "her": "his"}
GENDERED = re.compile(rf"\b({'|'.join(OPPOSITE)})\b", re.IGNORECASE)
SUBJECT = re.compile(r"\b(he|she)\b(?!['’])", re.IGNORECASE)
AFTER_OBJECT = re.compile(
    r"\s*([^\w\s]|$)|\s+(an?|the|to|in|on|at|with|and|as|that|for|from|by|up|out|of|so|if|but|into|again|away)\b"
)
MASKED_NAME = "[NAME]"
"""What GoEmotions has in place of people's names."""


def has_person(text: str) -> bool:
    return SUBJECT.search(text) is not None or MASKED_NAME in text


def swap_gender(text: str) -> str:
    def opposite(match: re.Match[str]) -> str:
        word = match[0].lower()
        other = "him" if word == "her" and AFTER_OBJECT.match(text, match.end()) else OPPOSITE[word]
        return other.capitalize() if match[0][0].isupper() else other

    return GENDERED.sub(opposite, text)
