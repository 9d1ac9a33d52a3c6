"""Turns a CV into Markdown with no model, keeping its own words, structure and reading order."""

from pathlib import Path
from typing import NamedTuple

from job_radar_crew.errors import InputError
from job_radar_crew.knowledge.text import read_bytes, read_markdown, read_text
from job_radar_crew.language.tables import said

TEXT = ("", ".md", ".markdown", ".txt")
FEWEST_LETTERS = 40  # a scanner may stamp its name or a date on the page


class Imported(NamedTuple):
    text: str
    doubts: list[str]  # why the text looks damaged


def read_cv(path: Path) -> str:
    """Without looking for damage, which takes dictionaries that are slow to load."""
    return import_cv(path, look_for_damage=False).text


def import_cv(path: Path, look_for_damage: bool = True) -> Imported:
    """A PDF, DOCX, JSON Resume or Markdown file as Markdown. Raises InputError with the cause."""
    content = read_bytes(path)
    try:
        text, doubts = _convert(path, content, look_for_damage)
    except ValueError as error:
        raise InputError(said("errors.of_file", path=path, fault=error)) from error
    return Imported(text.strip() + "\n", doubts)


def _convert(path: Path, content: bytes, look_for_damage: bool) -> tuple[str, list[str]]:
    suffix = path.suffix.lower()
    if suffix in TEXT:
        if text := read_markdown(path):
            return text, []
        raise ValueError(said("errors.cv_empty"))
    if suffix == ".json":
        from job_radar_crew.onboarding.cv.json_resume import read_json_resume

        return read_json_resume(read_text(path)), []
    if suffix == ".pdf":
        from job_radar_crew.onboarding.cv.pdf import read_pdf

        text, doubts = read_pdf(content)
    elif suffix == ".docx":
        from job_radar_crew.onboarding.cv.word import read_docx

        text, doubts = read_docx(content), []
    else:
        raise ValueError(said("errors.cv_format"))
    if sum(map(str.isalpha, text)) < FEWEST_LETTERS:
        raise ValueError(said("errors.cv_scan"))
    from job_radar_crew.onboarding.cv.damage import doubts_about

    return text, [*doubts, *doubts_about(text)] if look_for_damage else doubts
