"""Earlier names of what is now in `language/lists.py`."""

import re

from job_radar_crew.language import lists


def any_of(name: str, file: str = "ads") -> str:
    return lists.any_of(f"{file}.{name}")


def words(name: str, file: str = "ads") -> re.Pattern[str]:
    return lists.word_start(f"{file}.{name}")
