"""A CV as a PDF: its words, without the icons and page numbers."""

import io
import logging
import re
from dataclasses import replace
from typing import Any

import pdfplumber
from pdfplumber.page import Page

from job_radar_crew.onboarding.cv.columns import blocks
from job_radar_crew.onboarding.cv.lines import as_markdown
from job_radar_crew.onboarding.cv.rows import Row, Word, rows_of, text_of
from job_radar_crew.onboarding.cv.wrapping import lines_of

MAX_PAGES = 30
ICON_FONT = re.compile(r"awesome|icons|icomoon|marvosym", re.I)
BOLD_FONT = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|-medi$", re.I)
SYMBOL_BULLET = re.compile(r"^(?:[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]|\(cid:127\))")
UNREADABLE = re.compile(r"\(cid:\d+\)|[\ue000-\uf8ff\ufffd\0]")
ACCENTS = {"¨": "\u0308", "´": "\u0301", "ˆ": "\u0302"}  # which older TeX sets as letters of their own
EDGE = 0.1  # of a page's height, where headers and footers are


def read_pdf(content: bytes) -> str:
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of flaws that do not affect the text
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            words = _one_long_page(pdf.pages) if len(pdf.pages) <= MAX_PAGES else None
    except Exception as error:  # a damaged file makes pdfminer fail with errors of every type
        raise ValueError("cannot be read as a PDF: it is damaged or has a password. Export it again.") from error
    if words is None:
        raise ValueError(f"has more than {MAX_PAGES} pages. Give the CV alone, without the certificates.")
    vocabulary = {word.text.lower().strip(".,;:()") for word in words}
    return as_markdown([line for block in blocks(words) for line in lines_of(block, vocabulary)])


def _one_long_page(pages: list[Page]) -> list[Word]:
    """Each page below the one before, so that columns and sentences run on across the break."""
    words: list[Word] = []
    at_edges: set[str] = set()
    for page in pages:
        rows = []
        for row in rows_of(_words(page)):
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


def _words(page: Page) -> list[Word]:
    legible = page.filter(lambda thing: thing["object_type"] != "char" or not ICON_FONT.search(thing["fontname"]))
    found = legible.dedupe_chars().extract_words(x_tolerance_ratio=0.15, return_chars=True)
    words = [word for each in found if (word := _word(each))]
    # Browsers draw a list's bullets as shapes.
    for shape in page.curves + page.rects:
        if 1.5 < shape["width"] < 6 and abs(shape["width"] - shape["height"]) < 1:
            level = (word for word in words if 0 < word.baseline - shape["top"] < word.size)
            if beside := next((word for word in level if 0 < word.left - shape["x1"] < 1.5 * word.size), None):
                words.append(replace(beside, text="•", left=shape["x0"], right=shape["x1"]))
    return words


def _word(found: dict[str, Any]) -> Word | None:
    text = SYMBOL_BULLET.sub("•", found["text"])
    text = re.sub("([¨´ˆ])([aeiouAEIOU])", lambda accent: accent[2] + ACCENTS[accent[1]], UNREADABLE.sub("", text))
    if not text:
        return None
    letter = max(found["chars"], key=lambda character: character["size"])
    baseline = letter["bottom"] + letter["y0"] - letter["matrix"][5]
    bold = bool(BOLD_FONT.search(letter["fontname"]))
    return Word(text, found["x0"], found["x1"], baseline, round(letter["size"] * 2) / 2, bold)
