"""Turns a CV into Markdown with no model, keeping its own words, structure and reading order."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from job_radar_crew.errors import InputError
from job_radar_crew.knowledge.text import read_bytes, read_markdown, read_text
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding.cv.damage import doubts_about
from job_radar_crew.onboarding.cv.json_resume import read_json_resume

TEXT = ("", ".md", ".markdown", ".txt")
FEWEST_LETTERS = 40  # a scanner may stamp its name or a date on the page


class Imported(NamedTuple):
    text: str
    doubts: list[str]  # why the text looks damaged


def import_cv(path: Path) -> Imported:
    """A PDF, DOCX, JSON Resume or Markdown file as Markdown. Raises InputError with the cause."""
    text, doubts = _read(path)
    return Imported(text, list(doubts))


def read_cv(path: Path) -> str:
    """Without looking for damage, which takes dictionaries that are slow to load."""
    return _read(path)[0]


def _read(path: Path) -> tuple[str, Iterable[str]]:
    try:
        text, doubts = _convert(path, read_bytes(path))
    except ValueError as error:
        raise InputError(said("errors.of_file", path=path, fault=error)) from error
    return text.strip() + "\n", doubts


def _convert(path: Path, content: bytes) -> tuple[str, Iterable[str]]:
    suffix = path.suffix.lower()
    if suffix in TEXT:
        if text := read_markdown(path):
            return text, []
        raise ValueError(said("errors.cv_empty"))
    if suffix == ".json":
        return read_json_resume(read_text(path)), []
    if suffix == ".pdf":
        from job_radar_crew.onboarding.cv.pdf import read_pdf

        text, doubts = read_pdf(content)
    elif suffix == ".docx":
        from job_radar_crew.onboarding.cv.word import read_docx

        text, doubts = read_docx(content), iter(())
    else:
        raise ValueError(said("errors.cv_format"))
    if sum(map(str.isalpha, text)) < FEWEST_LETTERS:
        raise ValueError(said("errors.cv_scan"))
    return text, chain(doubts, doubts_about(text))
