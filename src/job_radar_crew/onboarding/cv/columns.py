"""Puts the words of a page into reading order.

The hard part is to tell two columns, which are read one after the other, from a table of dates and entries,
which is read row by row.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import mode

from job_radar_crew.onboarding.cv.lines import is_section_name

GUTTER = 7  # points; the narrowest gap between two columns
FEWEST_ROWS = 4  # of a column that has no heading
YEAR = re.compile(r"\b(?:19|20)\d\d\b")


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float  # from the top
    size: float
    bold: bool


Row = list[Word]


def rows_of(words: list[Word]) -> list[Row]:
    rows: list[Row] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][0].baseline < 0.45 * min(word.size, 12):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [sorted(row, key=lambda word: word.left) for row in rows]


def text_of(row: Row) -> str:
    gaps = [after.left - before.right for before, after in pairwise(row)]
    if len(row) > 3 and sum(len(word.text) == 1 and word.text.isalpha() for word in row) > 0.7 * len(row):
        # S P A C E D letters: only the wider gaps part words.
        narrow = sorted(gaps)[len(gaps) // 2] * 1.4
        return row[0].text + "".join(" " * (gap > narrow) + word.text for gap, word in zip(gaps, row[1:], strict=True))
    return " ".join(word.text for word in row)


def blocks(words: list[Word]) -> list[list[Row]]:
    """Stretches of rows that are each read from top to bottom, in the order in which they are read."""
    rows = rows_of(words)
    found = max(_column_bands(rows), key=lambda band: len(band[1]), default=None)
    if not found:
        return [rows] if rows else []
    edge, band = found
    left, right = _sides(rows[band.start : band.stop], edge)
    # Where the name, which is the largest text, heads the right column, the left one is a sidebar.
    if band.start == 0 and max(word.size for word in right) > max(word.size for word in left):
        left, right = right, left
    above, below = ([word for row in part for word in row] for part in (rows[: band.start], rows[band.stop :]))
    return [block for part in (above, left, right, below) for block in blocks(part)]


def _column_bands(rows: list[Row]) -> Iterator[tuple[float, range]]:
    """Each stretch of rows that stands in two columns, with the place where the right one begins."""
    starts = Counter(
        int(word.left)
        for row in rows
        for before, word in pairwise([None, *row])
        if before is None or word.left - before.right > GUTTER
    )
    for edge in sorted(start for start, count in starts.items() if count > 1):
        clear = [not any(word.left < edge - 1 and word.right > edge - GUTTER for word in row) for row in rows]
        for is_clear, group in groupby(range(len(rows)), clear.__getitem__):
            numbers = list(group)
            band = range(numbers[0], numbers[-1] + 1)
            if is_clear and _are_columns(*_sides(rows[band.start : band.stop], edge)):
                yield edge, _trimmed(rows, band, edge)


def _sides(rows: list[Row], edge: float) -> tuple[list[Word], list[Word]]:
    words = [word for row in rows for word in row]
    return [word for word in words if word.left < edge - 1], [word for word in words if word.left >= edge - 1]


def _are_columns(left: list[Word], right: list[Word]) -> bool:
    """Columns each have their own headings, or lines that do not keep level with those across the gap."""
    sides = [rows_of(left), rows_of(right)]
    if all(any(is_section_name(text_of(row)) for row in rows) for rows in sides):
        return True
    fewer, more = sorted(sides, key=len)
    prose = [row for row in fewer if not is_section_name(text_of(row)) and not YEAR.search(text_of(row))]
    level = [row for row in prose if any(abs(row[0].baseline - other[0].baseline) < 1.5 for other in more)]
    return len(prose) >= max(FEWEST_ROWS, 0.6 * len(fewer)) and len(level) < len(prose) / 2


def _trimmed(rows: list[Row], band: range, edge: float) -> range:
    """The short lines of the full-width sections above and below two columns also seem to stand in them."""
    start, stop = band.start, band.stop
    headings = _heading_rows(rows, edge)
    if headings and headings[0] < start:
        start = min((number for number in headings if number in band), default=start)
    if stop < len(rows):
        last_right = max(number for number in band if rows[number][-1].left >= edge - 1)
        stop = max((number for number in headings if last_right < number < stop), default=stop)
    return range(start, stop) if _are_columns(*_sides(rows[start:stop], edge)) else band


def _heading_rows(rows: list[Row], edge: float) -> list[int]:
    """The rows with a usual section name on either side, or with text in the same larger size."""
    halves = [(number, side) for number, row in enumerate(rows) for side in _sides([row], edge) if side]
    body = mode(word.size for row in rows for word in row)
    sizes = {side[0].size for _, side in halves if is_section_name(text_of(side))} - {body}
    return [number for number, side in halves if side[0].size in sizes or is_section_name(text_of(side))]
