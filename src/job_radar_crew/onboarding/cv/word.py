"""A CV as a Word document: its paragraphs, tables, text boxes, header and footer."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from job_radar_crew.knowledge.cv_text import is_period, is_section_name
from job_radar_crew.knowledge.text import BULLET
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding.cv.lines import (
    CELL_BREAK,
    OPEN_PERIOD,
    CvLine,
    as_markdown,
    joined_cells,
    one_after_another,
)

MAX_UNPACKED = 50 * 1024 * 1024
MAX_XML = 5 * 1024 * 1024
USUAL_SIZE = 11.0
STYLE_DEPTH = 10
# Word stores each text box twice, the second time for older programs. Moved text also stays at its old place.
UNSEEN = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:moveFrom"), qn("w:del"))

Element = Any  # lxml has no types


def read_docx(content: bytes) -> str:
    try:
        _refuse_bombs(content)
        document = docx.Document(io.BytesIO(content))
    except (zipfile.BadZipFile, zlib.error, OpcError, KeyError, SyntaxError, ValueError) as error:
        raise ValueError(said("errors.cv_word")) from error
    section = document.sections[0] if document.sections else None
    margins = (section.first_page_header, section.header, section.first_page_footer, section.footer) if section else ()
    around = [line for part in margins if not part.is_linked_to_previous for line in _lines(part._element, document)]
    body = list(_lines(document.element.body, document))
    # Headers and footers hold the contact details, or else a page number or the name once more.
    seen = {line.text for line in body}
    extra = {line.text: line for line in around if line.text not in seen and not _is_page_number(line.text)}
    largest = max((line.size for line in extra.values()), default=0)
    place = 1 if body and body[0].size > largest else 0
    return as_markdown(body[:place] + list(extra.values()) + body[place:])


def _refuse_bombs(content: bytes) -> None:
    members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    xml = sum(member.file_size for member in members if member.filename.endswith(".xml"))
    if xml > MAX_XML or sum(member.file_size for member in members) > MAX_UNPACKED:
        raise ValueError("too large when unpacked")


def _is_page_number(text: str) -> bool:
    return bool(re.fullmatch(r"\W*(?:page|seite)?\W*\d{1,2}(?:\W*(?:of|von|sur)?\W*\d{1,2})?\W*", text, re.I))


def _inside(element: Element, *names: str) -> Iterator[Element]:
    """The outermost elements with these names, through whatever wraps them: links, content controls, drawings."""
    tags = [qn(name) for name in names]
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in UNSEEN:
            yield from _inside(child, *names)


def _lines(container: Element, document: Any) -> Iterator[CvLine]:
    for block in _inside(container, "w:p", "w:tbl"):
        if block.tag == qn("w:tbl"):
            yield from _table(block, document)
            continue
        own = list(_paragraph(Paragraph(block, document)))
        boxes = [list(_lines(box, document)) for box in _inside(block, "w:txbxContent")]
        periods = [box for box in boxes if is_period(" ".join(line.text for line in box))]
        if len(periods) == 1 and own and not (own[0].bullet or is_section_name(own[0].text)):
            # A box of dates in the margin belongs to the paragraph that it is anchored in.
            boxes.remove(periods[0])
            own[0] = replace(own[0], text=" ".join(line.text for line in periods[0]) + CELL_BREAK + own[0].text)
        yield from (line for lines in (own, *boxes) for line in lines)


def _paragraph(paragraph: Paragraph) -> Iterator[CvLine]:
    runs = [Run(run, paragraph) for run in _inside(paragraph._p, "w:r")]
    runs = [run for run in runs if not run.font.hidden]
    worded = [run for run in runs if run.text.strip()]
    if not worded:
        return
    styles = [paragraph.style]
    while styles[-1] is not None and len(styles) < STYLE_DEPTH:
        styles.append(styles[-1].base_style)
    known = [style for style in styles if style is not None]
    style_size = next((style.font.size.pt for style in known if style.font.size), USUAL_SIZE)
    style_bold = next((style.font.bold for style in known if style.font.bold is not None), False)
    size = max(run.font.size.pt if run.font.size else style_size for run in worded)
    bold = all(style_bold if run.bold is None else run.bold for run in worded)
    heading = re.fullmatch(r"heading (\d)", known[0].name or "", re.I) if known else None
    elements = [paragraph._p, *(style.element for style in known)]
    numbering = [value for element in elements for value in element.xpath("./w:pPr/w:numPr/w:numId/@w:val")]
    listed = bool(numbering) and numbering[0] != "0" and not heading
    depths = [value for element in elements for value in element.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")]
    is_second_style = bool(known and re.fullmatch(r"list bullet \d", known[0].name or "", re.I))
    inner = listed and (is_second_style or depths[:1] not in ([], ["0"]))
    parts = "".join(run.text for run in runs).strip().split("\n")
    for part in [" ".join(parts)] if listed else parts:
        typed = BULLET.match(part := part.strip())
        if text := joined_cells(re.split(r"\s*\t\s*", part[typed.end() if typed else 0 :])):
            yield CvLine(text, size, bold, listed or bool(typed), int(heading[1]) if heading else 0, inner)


def _table(table: Element, document: Any) -> Iterator[CvLine]:
    rows = [[list(_lines(cell, document)) for cell in _inside(row, "w:tc")] for row in _inside(table, "w:tr")]
    columns = [[line for cell in cells for line in cell] for cells in zip_longest(*rows, fillvalue=[])]
    side_by_side = sum(any(is_section_name(line.text) for line in column) for column in columns) > 1
    if side_by_side:
        # The table only lays out the page. The column with the name, which is its largest text, comes first.
        first = max(columns, key=lambda column: max((line.size for line in column), default=0))
        yield from one_after_another(sorted(columns, key=lambda column: column is not first))
    else:
        yield from (line for row in rows for line in _row([cell for cell in row if cell]))


def _row(cells: list[list[CvLine]]) -> list[CvLine]:
    """Short cells, such as a period or a label, stay on one line with the start of the entry that they belong to."""
    if len(cells) > 1 and len(cells[0]) == 2 and OPEN_PERIOD.search(cells[0][0].text):
        cells[0] = [replace(cells[0][0], text=f"{cells[0][0].text} {cells[0][1].text}")]
    long = [cell for cell in cells if len(cell) > 1]
    firsts = [cell[0] for cell in cells]
    if len(cells) < 2 or len(long) > 1 or any(first.bullet for first in firsts):
        return [line for cell in cells for line in cell]
    if is_section_name(firsts[0].text):
        return [firsts[0], *_row(cells[1:])]
    text = joined_cells(first.text for first in firsts)
    joined = CvLine(text, max(first.size for first in firsts), any(first.bold for first in firsts[1:]))
    return [joined, *(line for cell in long for line in cell[1:])]
