"""Reduces text to words that compare equal however a portal spells them."""

import re
from functools import cache

from job_radar_crew.language.tables import table
from job_radar_crew.language.text import fold

WRITTEN_OUT_UMLAUT = re.compile(r"(?<=[aou])e+")
# C++ and C# are not C, and M&A is one word.
WORD = re.compile(r"\b[^\W_]&[^\W_]\b|[^\W_]+(?:\+\+|#)?")


def words(text: str) -> list[str]:
    """Zürich, Zuerich and ZURICH give the same word."""
    return WORD.findall(WRITTEN_OUT_UMLAUT.sub("", fold(text).replace(" & ", "&")))


def phrase(text: str) -> str:
    return " ".join(words(text))


@cache
def vocabulary(name: str) -> frozenset[str]:
    """The words or phrases under this heading of `data/identity.yaml`."""
    entries = table("identity")[name]
    return frozenset(map(phrase, entries.split() if isinstance(entries, str) else entries))
