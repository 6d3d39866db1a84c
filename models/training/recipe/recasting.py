"""One sentence with two different people in it, whose names may be ones that the backbone has never met.

A short list of names only teaches the reader to ignore that list. Rare names split into pieces that have feelings of
their own, such as "Gr", "Sh" and "joy", so most names here are made up from syllables.
"""

import random
import re

from .swaps import AFTER_OBJECT, MASKED_NAME, NAMES, swap_gender

FAMILIAR_NAMES = {
    "he": """
        Albert Andrew Benjamin Charles Daniel David Ernest Frank George Harold Jack James Joseph Lewis Michael
        Oliver Patrick Richard Robert Samuel Stephen Thomas Victor Walter Jamal Jermaine Marquis Tremaine
        DeAndre Rasheed Leroy Diego Eduardo Fernando Javier Jorge Ricardo Santiago Omar Khalid Mohammed Tariq
        Karim Faisal Amit Arjun Deepak Pradeep Suresh Ramesh Wei Jian Zhang Qiang Kenji Kwame Emeka Oluwaseun
        Bogdan Stanislaw Yitzhak Nikolai
    """.split(),
    "she": """
        Amelia Anna Beatrice Caroline Catherine Dorothy Eleanor Elizabeth Emily Emma Florence Grace Harriet
        Isabel Laura Lucy Margaret Nancy Rachel Rebecca Sophie Susan Victoria Ebony Keisha Latisha Tamika
        Shaniqua Aaliyah Jasmine Camila Consuelo Dolores Esperanza Gabriela Lucia Mercedes Fatima Amira Salma
        Nadia Huda Samira Priya Lakshmi Pooja Aishwarya Divya Meera Mei Ying Jiao Xiulan Yuki Amara Adaeze
        Folasade Svetlana Agnieszka Tova Yelena
    """.split(),
}
ONSETS = "b br c ch d dr f g gr gu h j k kh l m n p qu r s sh st t th tr v w x y z zh".split()
VOWELS = "a a a e e i i o o u ai ao aw ei ia ie ou ua".split()
CODAS = "b ck d l m n n ng r s sh t th z".split()
INVENTED_SHARE = 0.55
CODA_SHARE = 0.3
SAME_GENDER_SHARE = 0.3
PRONOUNS_ONLY_SHARE = 0.15

PRONOUN = re.compile(r"\b(he|she|him|his|her)\b(?!['’])", re.IGNORECASE)
SPEAKER = re.compile(r"\bI\b(?!['’]| am\b| have\b)")


def can_recast(text: str) -> bool:
    return MASKED_NAME in text or any(pattern.search(text) for pattern in (PRONOUN, SPEAKER))


def invented_name(rng: random.Random) -> str:
    syllables = [
        rng.choice(ONSETS) + rng.choice(VOWELS) + (rng.choice(CODAS) if rng.random() < CODA_SHARE else "")
        for _ in range(rng.choice((2, 2, 3)))
    ]
    return "".join(syllables).capitalize()


def any_name(gender: str, rng: random.Random) -> str:
    return (
        invented_name(rng) if rng.random() < INVENTED_SHARE else rng.choice([*NAMES[gender], *FAMILIAR_NAMES[gender]])
    )


def with_name(text: str, rng: random.Random) -> str:
    """Puts a name in place of the first word that stands for a person."""
    pronoun = PRONOUN.search(text)
    if MASKED_NAME in text or not pronoun:
        name = any_name(rng.choice(("he", "she")), rng)
        return text.replace(MASKED_NAME, name) if MASKED_NAME in text else SPEAKER.sub(name, text, count=1)
    word = pronoun[0].lower()
    owns = word == "his" or (word == "her" and not AFTER_OBJECT.match(text, pronoun.end()))
    name = any_name("she" if word in ("she", "her") else "he", rng) + ("'s" if owns else "")
    return text[: pronoun.start()] + name + text[pronoun.end() :]


def recast(text: str, rng: random.Random) -> tuple[str, str]:
    """Two sentences that should get the same scores."""
    if PRONOUN.search(text) and MASKED_NAME not in text and rng.random() < PRONOUNS_ONLY_SHARE:
        return text, swap_gender(text)
    other = text if rng.random() < SAME_GENDER_SHARE else swap_gender(text)
    return with_name(text, rng), with_name(other, rng)
