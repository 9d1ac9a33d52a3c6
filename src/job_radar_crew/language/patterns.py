"""Lists in the tables under `data/` as regular expressions."""

import re
from functools import cache

from job_radar_crew.language.tables import table


@cache
def pattern(name: str, key: str) -> re.Pattern[str]:
    """Any of the alternatives listed under `key` in table `name`."""
    return re.compile("|".join(table(name)[key]))


@cache
def phrase(name: str, key: str) -> re.Pattern[str]:
    """The same, but only as whole words."""
    return re.compile(whole_words(table(name)[key]))


def whole_words(alternatives: list[str]) -> str:
    return rf"\b(?:{'|'.join(alternatives)})(?!\w)"
