"""The usual words of a CV: the names of its sections, and its periods."""

import re

from job_radar_crew.language.dates import month_number
from job_radar_crew.language.detection import language_of
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import table
from job_radar_crew.language.words import phrase

YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def is_section_name(text: str) -> bool:
    """Whether CVs usually have a section of this name."""
    return is_contact_heading(text) or bool(_languages_naming(text))


def is_contact_heading(text: str) -> bool:
    return phrase(text) in vocabulary("knowledge.contact")


def is_period(text: str) -> bool:
    """Whether it holds dates and nothing else."""
    rest = (word for word in re.findall(r"[^\W\d_]+", text) if not month_number(word))
    return bool(YEAR.search(text)) and all(phrase(word) in vocabulary("cv.period") for word in rest)


def language_of_cv(cv: str) -> str | None:
    """A CV of mere keywords shows its language by its headings."""
    named = [found[0] for line in cv.splitlines() if len(found := _languages_naming(line)) == 1]
    return language_of(cv) or max(named, key=named.count, default=None)


def _languages_naming(section: str) -> list[str]:
    name = phrase(section)
    return [language for language in table("cv")["headings"] if name in vocabulary(f"cv.headings.{language}")]
