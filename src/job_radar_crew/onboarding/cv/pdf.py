"""A CV as a PDF: its pages in reading order, without page numbers."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import pdfplumber
from pdfplumber.page import Page

from job_radar_crew.language.tables import said
from job_radar_crew.onboarding.cv.columns import blocks
from job_radar_crew.onboarding.cv.damage import doubts_about_pdf
from job_radar_crew.onboarding.cv.glyphs import PlacedWord, Row, rows_of, text_of, words_on
from job_radar_crew.onboarding.cv.lines import as_markdown, one_after_another
from job_radar_crew.onboarding.cv.wrapping import lines_of
from job_radar_crew.outputs.cv.joining import opened

MAX_PAGES = 30
EDGE = 0.1  # of a page's height, where headers and footers are


def read_pdf(content: bytes) -> tuple[str, Iterator[str]]:
    """The text, and the reasons to doubt it, which are looked for only when they are asked for."""
    lost_signs: list[str] = []
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of flaws that do not affect the text
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            words = _one_long_page(pdf.pages, lost_signs) if len(pdf.pages) <= MAX_PAGES else None
    except Exception as error:  # a damaged file makes pdfminer fail with errors of every type
        raise ValueError(said("errors.cv_pdf")) from error
    if words is None:
        raise ValueError(said("errors.cv_pages", most=MAX_PAGES))
    vocabulary = {word.text.lower().strip(".,;:()") for word in words}
    text = as_markdown(one_after_another(lines_of(block, vocabulary) for block in blocks(words)))
    return text, doubts_about_pdf(text, _second_reading(content), lost_signs)


def _second_reading(content: bytes) -> str:
    """By PDFium, which shares no code with pdfplumber and keeps the order in which the file stores its text."""
    with suppress(ValueError), opened(content) as document:
        return "\n".join(page.get_textpage().get_text_bounded() for page in document)
    return ""


def _one_long_page(pages: list[Page], lost_signs: list[str]) -> list[PlacedWord]:
    """Each page below the one before, so that columns and sentences run on across the break."""
    words: list[PlacedWord] = []
    at_edges: set[str] = set()
    for page in pages:
        rows = []
        for row in rows_of(words_on(page, lost_signs)):
            if not EDGE < row[0].baseline / page.height < 1 - EDGE:
                place = f"{row[0].baseline:.0f} {text_of(row)}"
                if place in at_edges or _is_page_number(row, page.page_number):
                    continue
                at_edges.add(place)
            rows.append(row)
        if rows:
            shift = words[-1].baseline + 1.2 * rows[0][0].size - rows[0][0].baseline if words else 0
            words += [replace(word, baseline=word.baseline + shift) for row in rows for word in row]
    return words


def _is_page_number(row: Row, number: int) -> bool:
    counted = rf"\b{number} ?(?:/|of|von|sur|de) ?\d\d?$"
    return bool(re.search(rf"^\W*{number}\W*$|\b(?:page|seite) {number}$|{counted}", text_of(row), re.I))
