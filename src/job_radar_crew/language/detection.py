"""Tells the language of a text, and whether a German text says du or Sie.

Counting function words settles three languages in a millisecond, and the English terms that fill a German ad do not
sway it. A statistical model takes longer to load than a whole `check` may run.
"""

import re
import unicodedata
from typing import get_args

from job_radar_crew.language.lists import listed, vocabulary
from job_radar_crew.language.words import words
from job_radar_crew.models import Language

LEAST_SHARE = 0.05  # prose in one of our languages has about 0.25; other languages stay below this
# Before a capitalised word, "du" may be part of a French name such as Banque du Léman.
DU = re.compile(
    r"\b(?:[Dd]ich|[Dd]ir|[Dd]ein(?:e[mnrs]?)?|[Ee]uch|[Ee]uer|[Ee]ure[mnrs]?"
    r"|[Dd]u(?= [a-zäöü]|[,.?!])|(?<=st )[Dd]u)\b"
)
# At the start of a sentence these may as well mean "she" or "their".
SIE = re.compile(r"(?<=[\w,] )(?:Sie|Ihnen|Ihre[mnrs]?|Ihr(?= [A-ZÄÖÜ]))\b")


def language_of(text: str) -> Language | None:
    """None for a text in a fourth language, or one without function words."""
    # Not folded: the accent is all that tells the French "à" from the English "a".
    written = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower())
    hits: dict[Language, int] = {
        language: sum(map(listed(f"languages.function_words.{language}").__contains__, written))
        for language in get_args(Language)
    }
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] > LEAST_SHARE * len(written) else None


def says_du(german: str) -> bool:
    """By majority, because a formal privacy notice often follows an informal ad."""
    return len(DU.findall(german)) > len(SIE.findall(german))


def speaks_of_self(sentence: str, language: str) -> bool:
    return not vocabulary(f"languages.first_person.{language}").isdisjoint(words(sentence))
