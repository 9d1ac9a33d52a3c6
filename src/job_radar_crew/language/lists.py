"""Reads the word lists in `data/`, which all have one notation.

A list is named by its file and keys, such as `"cards.role"`. It is a YAML list, or one string of single words parted
by white space. The caller reads its entries either as plain words or as regular expressions. In a regular expression,
case does not count, `'` stands for both kinds of apostrophe, `{name}` for another list of the same file, and `{date}`,
`{month_name}` and `{legal_form}` for what this package knows of those.
"""

import re
from functools import cache

from job_radar_crew.language.dates import date_pattern, month_pattern
from job_radar_crew.language.legal_forms import legal_form_pattern
from job_radar_crew.language.tables import entries
from job_radar_crew.language.words import phrase

REFERENCE = re.compile(r"\{([a-z_]+)\}")
BUILT_IN = {"month_name": month_pattern, "date": date_pattern, "legal_form": legal_form_pattern}


@cache
def listed(name: str) -> frozenset[str]:
    """The entries as they are written."""
    return frozenset(entries(name))


@cache
def vocabulary(name: str) -> frozenset[str]:
    """The entries in the form that `words` and `phrase` give, to look up text in any spelling."""
    return frozenset(map(phrase, entries(name)))


@cache
def any_of(name: str) -> str:
    """The source of a pattern for any entry, to build larger patterns from."""

    def referred_to(found: re.Match[str]) -> str:
        return BUILT_IN[found[1]]() if found[1] in BUILT_IN else any_of(f"{name.partition('.')[0]}.{found[1]}")

    # An apostrophe within square brackets is written \x27.
    alternatives = "|".join(entries(name)).replace("'", "['’]")
    return f"(?:{REFERENCE.sub(referred_to, alternatives)})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches any entry, even within a word."""
    return re.compile(any_of(name), re.IGNORECASE)


@cache
def word_start(name: str) -> re.Pattern[str]:
    """Matches any entry where a word begins."""
    return re.compile(rf"(?<!\w){any_of(name)}", re.IGNORECASE)


@cache
def whole_words(name: str) -> re.Pattern[str]:
    """Matches any entry that begins and ends with a word."""
    return re.compile(rf"\b{any_of(name)}(?!\w)", re.IGNORECASE)


@cache
def in_folded(name: str) -> re.Pattern[str]:
    """`whole_words` for a list in lower case and text that `fold` has made. Heeding case is several times as fast."""
    return re.compile(rf"\b{any_of(name)}(?!\w)")
