"""Turns the word lists of `data/ads.yaml` and `data/pay.yaml` into patterns."""

import re
from functools import cache

from job_radar_crew.language.tables import table

REFERENCE = re.compile(r"\{([a-z_]+)\}")


@cache
def any_of(name: str, file: str = "ads") -> str:
    """The source of a pattern for any entry of the list, with either kind of apostrophe."""
    entries = "|".join(table(file)[name]).replace("'", "['’]")
    return f"(?:{REFERENCE.sub(lambda found: any_of(found[1], file), entries)})"


@cache
def words(name: str, file: str = "ads") -> re.Pattern[str]:
    """Matches any entry of the list at the start of a word."""
    return re.compile(rf"(?<!\w){any_of(name, file)}", re.IGNORECASE)
