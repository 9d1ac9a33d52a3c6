"""The word lists of `letter_cues.yaml`."""

import re
from functools import cache
from typing import Any

from job_radar_crew.knowledge.conventions import cliches as cliches
from job_radar_crew.knowledge.conventions import conventions as conventions
from job_radar_crew.language.tables import table


@cache
def cue(*keys: str) -> re.Pattern[str]:
    """A list of regular expressions in `letter_cues.yaml`, as one."""
    return re.compile("|".join(_cue_entry(keys)), re.IGNORECASE)


@cache
def cue_words(*keys: str) -> frozenset[str]:
    """A word list of `letter_cues.yaml`."""
    return frozenset(_cue_entry(keys).split())


def _cue_entry(keys: tuple[str, ...]) -> Any:
    entry = table("letter_cues")
    for key in keys:
        entry = entry[key]
    return entry
