"""Reduces text to words that compare equal however a portal spells them."""

import re

from job_radar_crew.language.text import fold, without_accents

WRITTEN_OUT_UMLAUT = re.compile(r"(?<=[aou])e+")
# C++ and C# are not C, and M&A is one word.
WORD = re.compile(r"\b[^\W_]&[^\W_]\b|[^\W_]+(?:\+\+|#)?")


def words(text: str) -> list[str]:
    """Zürich, Zuerich and ZURICH give the same word."""
    return WORD.findall(WRITTEN_OUT_UMLAUT.sub("", fold(text).replace(" & ", "&")))


def phrase(text: str) -> str:
    """The words on one line, to compare texts whatever their case, accents and punctuation."""
    return " ".join(words(text))


def unaccented(text: str) -> str:
    """Zürich and Zuerich give Zurich. For the rare comparison in which capitals count."""
    return WRITTEN_OUT_UMLAUT.sub("", without_accents(text))


def mentions(text: str, part: str) -> bool:
    """Whether the text has these words in this order, in any spelling."""
    return f" {phrase(part)} " in f" {phrase(text)} "
