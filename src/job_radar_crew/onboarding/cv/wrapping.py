"""Rejoins the lines that a PDF's layout broke. Letters cite whole lines, so half a sentence is poor evidence."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from job_radar_crew.knowledge.cv_text import YEAR, is_section_name
from job_radar_crew.knowledge.text import BULLET
from job_radar_crew.language import lists
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase
from job_radar_crew.onboarding.cv.glyphs import PlacedWord, Row, text_of
from job_radar_crew.onboarding.cv.lines import OPEN_PERIOD, CvLine, joined_cells

NUMBERED = re.compile(r"\d{1,2}[.)]")
PHONE = re.compile(r"[+0][\d ()./-]{8,}")
LABEL = re.compile(r"[A-ZÀ-Ý][\w &/-]{0,30}:")
# In multiples of the font's size.
CELL_GAP = 1.3
TAB_GAP = 0.6
LINE_PITCH = 1.75


@dataclass
class Paragraph:
    """A line in the making."""

    cells: list[str]
    bullet: bool
    bold: bool
    indent: float | None  # where the text begins after a bullet or a number
    starts: list[float]  # where a wrapped line could begin
    row: Row  # the latest
    last_cell: Row


def lines_of(rows: list[Row], vocabulary: set[str]) -> list[CvLine]:
    margin = max(row[-1].right for row in rows)
    tabs = _tab_stops(rows)
    paragraphs: list[Paragraph] = []
    for row in rows:
        cells = [row] if _is_justified(row, margin) else _cells(row, tabs)
        last = paragraphs[-1] if paragraphs else None
        if last and _label_wraps(last, cells, margin):
            last.cells[0] += f" {text_of(cells.pop(0))}"
        if len(cells) > 1 and is_section_name(text_of(cells[0])):
            paragraphs.append(last := _begin([cells.pop(0)]))
        if last and len(cells) == 1 and _continues(last, cells[0], margin):
            last.cells[-1] = _join(last.cells[-1], text_of(cells[0]), vocabulary)
            last.row = last.last_cell = cells[0]
        elif cells:
            paragraphs.append(_begin(cells))
    lines: list[CvLine] = []
    outer = 0.0  # where the bullets of the list begin
    for each in paragraphs:
        size = _size(each.row)
        is_inner = bool(each.bullet and lines and lines[-1].bullet and 0.4 * size < each.starts[0] - outer < 4 * size)
        outer = outer if is_inner else each.starts[0]
        lines.append(CvLine(joined_cells(each.cells), size, each.bold, each.bullet, inner=is_inner))
    return lines


def _tab_stops(rows: list[Row]) -> set[int]:
    """Where several rows or cells begin. A word there begins a cell even after a small gap."""
    starts = Counter(round(row[0].left) for row in rows)
    for row in rows:
        gaps = {word: _gap(before, word) for before, word in pairwise(row)}
        # In a justified line all gaps are wide.
        least = max(TAB_GAP, 2 * min(gaps.values())) if len(gaps) > 1 else TAB_GAP
        starts.update(round(word.left) for word, gap in gaps.items() if gap > least)
    return {start for start, count in starts.items() if count > 2}


def _gap(before: PlacedWord, word: PlacedWord) -> float:
    return (word.left - before.right) / max(min(word.size, before.size), 1)


def _is_justified(row: Row, margin: float) -> bool:
    """Its spaces were all stretched alike, up to the margin, and may be as wide as the gaps between cells."""
    gaps = [_gap(*pair) for pair in pairwise(row[1:] if BULLET.match(text_of(row)) else row)]
    return len(gaps) > 2 and max(gaps) - min(gaps) < 0.1 and margin - row[-1].right < row[-1].size


def _cells(row: Row, tabs: set[int]) -> list[Row]:
    cells = [[row[0]]]
    for before, word in pairwise(row):
        after_mark = len(cells[-1]) == 1 and (len(before.text) == 1 or NUMBERED.fullmatch(before.text))
        if not after_mark and _gap(before, word) > (TAB_GAP if round(word.left) in tabs else CELL_GAP):
            cells.append([])
        cells[-1].append(word)
    return cells


def _begin(cells: list[Row]) -> Paragraph:
    row = [word for cell in cells for word in cell]
    texts = [text_of(cell) for cell in cells]
    bullet = BULLET.match(texts[0])
    texts = [re.sub(rf"^(?:{BULLET.pattern})+", "", text) for text in texts]
    tail = cells[-1]
    hanging = len(tail) > 1 and (
        NUMBERED.fullmatch(tail[0].text) or (len(tail[0].text) == 1 and BULLET.match(text_of(tail)))
    )
    bold = all(word.bold for word in row if word.text[0].isalnum())
    indent = tail[1].left if hanging else None
    return Paragraph(texts, bool(bullet), bold, indent, [cell[0].left for cell in cells], row, tail)


def _label_wraps(paragraph: Paragraph, cells: list[Row], margin: float) -> bool:
    """Whether the row begins with the rest of a period or label that was too long for its narrow column."""
    if len(paragraph.cells) < 2 or cells[0][0].left > paragraph.starts[1] - 2:
        return False
    if OPEN_PERIOD.search(paragraph.cells[0]):
        return True
    mid_sentence = len(cells) == 2 and any(cell[0].text[0].islower() for cell in cells)
    return mid_sentence and not YEAR.search(text_of(cells[0])) and _continues(paragraph, cells[1], margin)


def _continues(paragraph: Paragraph, row: Row, margin: float) -> bool:
    before, text, size = paragraph.cells[-1], text_of(row), _size(paragraph.last_cell)
    end, start = paragraph.last_cell[-1], row[0]
    if BULLET.match(text) or is_section_name(text) or is_section_name(before):
        return False
    if abs(_size(row) - size) > 0.5 or start.baseline - end.baseline > LINE_PITCH * size:
        return False
    if paragraph.indent is not None and abs(start.left - paragraph.indent) < 2:
        return True
    if not -2 < start.left - paragraph.starts[-1] < 2 * size or re.match(r"\d{1,2}\) |\d\. [A-Z]", text):
        return False
    ends_open = end.text.islower() and phrase(end.text) in lists.vocabulary("cv.open_ends")
    if ends_open or re.search(r"(?:[,&\xad]|[^\W\d]-)$", before):
        return True
    # A line is full when the next word would not have fitted on it.
    spare = margin - end.right - (start.right - start.left)
    if PHONE.fullmatch(before) or (len(row) == 1 and re.search(r"@|^www\.|://", text)):
        return False
    if text[0].islower():
        return spare < max(size, (margin - paragraph.starts[-1]) / 4) and len(paragraph.last_cell) > 1
    ended = before.endswith((".", "!", "?")) or LABEL.match(text) or end.bold != start.bold
    return spare < size / 2 and len(paragraph.last_cell) > 4 and not ended


def _join(before: str, after: str, vocabulary: set[str]) -> str:
    if before.endswith("\xad"):
        return before[:-1] + after
    broken, rest = re.search(r"(\w+)-$", before), "".join(re.findall(r"[^\W_]+", fold(after))[:1])
    if not broken or rest in lists.listed("cv.conjunctions"):
        return f"{before} {after}"
    head = broken[1].lower()
    is_compound = head + rest not in vocabulary and (
        f"{head}-{rest}" in vocabulary
        or not (broken[1][-1].islower() and after[0].islower())
        or any(part in lists.listed("cv.compound_parts") for part in (head, rest))
    )
    return before + after if is_compound else before[:-1] + after


def _size(row: Row) -> float:
    return max(row, key=lambda word: len(word.text)).size
