"""Puts the words of a page into reading order.

The hard part is to tell two columns, which are read one after the other, from a table of dates and entries,
which is read row by row.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from statistics import mode

from job_radar_crew.knowledge.cv_text import YEAR, is_section_name
from job_radar_crew.onboarding.cv.glyphs import PlacedWord, Row, rows_of, text_of
from job_radar_crew.onboarding.cv.lines import HEADING_WORDS, stands_out

GUTTER = 7  # points; the narrowest gap between two columns
LETTERHEAD_GAP = 40
FEWEST_ROWS = 4  # of a column that has no heading

IsHeading = Callable[[Row], bool]


def blocks(words: list[PlacedWord]) -> list[list[Row]]:
    """Stretches of rows that are each read from top to bottom, in the order in which they are read."""
    if not words:
        return []
    rows = rows_of(words)
    is_heading = _heading_test(rows)
    top, *rest = _split(rows, is_heading)
    first = next((number for number, row in enumerate(top) if any(map(is_heading, _pieces(row)))), len(top))
    if sides := _letterhead(top[:first]):
        return [part for part in (*map(rows_of, sides), top[first:], *rest) if part]
    return [top, *rest]


def _heading_test(rows: list[Row]) -> IsHeading:
    """A heading has a usual name, or stands out in the way that most headings of this CV do."""
    body = mode(word.size for row in rows for word in row)

    def looks(piece: Row) -> tuple[float, bool] | None:
        text = text_of(piece)
        return (piece[0].size, text.isupper()) if stands_out(text, piece[0].size, piece[0].bold, body) else None

    pieces = [piece for row in rows for piece in _pieces(row)]
    named = [looks(piece) for piece in pieces if is_section_name(text_of(piece))]
    candidates = named or [found for piece in pieces if (found := looks(piece))]
    usual = mode(candidates) if candidates else None
    return lambda piece: is_section_name(text_of(piece)) or (usual is not None and looks(piece) == usual)


def _pieces(row: Row) -> list[Row]:
    pieces = [[row[0]]]
    for before, word in pairwise(row):
        if word.left - before.right > GUTTER:
            pieces.append([])
        pieces[-1].append(word)
    return pieces


def _letterhead(rows: list[Row]) -> tuple[Row, Row] | None:
    """The name with its motto, and the contact details, where these stand side by side above the first section."""
    words = sorted((word for row in rows for word in row), key=lambda word: word.left)
    reach = words[0].right if words else 0
    for word in words:
        if word.left - reach > LETTERHEAD_GAP:
            named, other = sorted(_sides(rows, word.left), key=_largest, reverse=True)
            name = max(named, key=lambda word: word.size)
            beside = any(abs(word.baseline - name.baseline) < name.size for word in other)
            return (named, other) if beside and name.size > _largest(other) else None
        reach = max(reach, word.right)
    return None


def _split(rows: list[Row], is_heading: IsHeading) -> list[list[Row]]:
    found = max(_column_bands(rows, is_heading), key=lambda band: len(band[1]), default=None)
    if not found:
        return [rows] if rows else []
    edge, band = found
    left, right = _sides(rows[band.start : band.stop], edge)
    # Where the name, which is the largest text, heads the right column, the left one is a sidebar.
    if band.start == 0 and _largest(right) > _largest(left):
        left, right = right, left
    parts = rows[: band.start], rows_of(left), rows_of(right), rows[band.stop :]
    return [block for part in parts for block in _split(part, is_heading)]


def _column_bands(rows: list[Row], is_heading: IsHeading) -> Iterator[tuple[float, range]]:
    """Each stretch of rows that stands in two columns, with the place where the right one begins."""
    headings = [number for number, row in enumerate(rows) if any(map(is_heading, _pieces(row)))]
    for edge in _edges(rows, is_heading):
        clear = [not any(word.left < edge - 1 and word.right > edge - GUTTER for word in row) for row in rows]
        for is_clear, group in groupby(range(len(rows)), clear.__getitem__):
            numbers = list(group)
            whole = range(numbers[0], numbers[-1] + 1)
            if is_clear and _are_columns(rows, whole, edge, is_heading):
                trimmed = _trimmed(rows, whole, edge, headings, is_heading)
                yield edge, trimmed if _are_columns(rows, trimmed, edge, is_heading) else whole


def _edges(rows: list[Row], is_heading: IsHeading) -> list[int]:
    """Where several lines begin, the widest of several centred lines, or a heading beside another one."""
    pieces = [piece for row in rows for piece in _pieces(row)]
    starts = Counter(int(piece[0].left) for piece in pieces)
    centred = defaultdict(list)
    for piece in pieces:
        centred[round((piece[0].left + piece[-1].right) / 8)].append(int(piece[0].left))
    widest = {min(lefts) for lefts in centred.values() if len(lefts) >= FEWEST_ROWS}
    headings = {int(piece[0].left) for row in rows for piece in list(filter(is_heading, _pieces(row)))[1:]}
    return sorted(widest | headings | {start for start, count in starts.items() if count > 1})


def _are_columns(rows: list[Row], band: range, edge: float, is_heading: IsHeading) -> bool:
    """Columns each have their own headings, or lines that do not keep level with those across the gap."""
    left, right = map(rows_of, _sides(rows[band.start : band.stop], edge))
    if _dates_entries(left, right, is_heading) or _labels_values(left, right, is_heading):
        return False
    fewer, more = sorted((left, right), key=len)
    if any(map(is_heading, fewer)) and any(map(is_heading, more)):
        return True
    prose = [row for row in fewer if not is_heading(row) and not YEAR.search(text_of(row))]
    level = [row for row in prose if any(abs(row[0].baseline - other[0].baseline) < 1.5 for other in more)]
    return len(prose) >= max(FEWEST_ROWS, 0.6 * len(fewer)) and len(level) < len(prose) / 2


def _dates_entries(left: list[Row], right: list[Row], is_heading: IsHeading) -> bool:
    """Whether what stands beside the right side is mostly dates, whatever short lines follow further down."""
    if not right:
        return False
    top, bottom = right[0][0].baseline - 1.5, right[-1][0].baseline + 1.5
    beside = [row for row in left if top <= row[0].baseline <= bottom and not is_heading(row)]
    dates = sum(bool(YEAR.search(text_of(row))) for row in beside)
    return dates > max(1, 0.6 * len(beside))


def _labels_values(left: list[Row], right: list[Row], is_heading: IsHeading) -> bool:
    """Whether the left side labels the right: it keeps level with it, and one set of headings divides them both."""

    def is_beside(row: Row, others: list[Row], within: float) -> bool:
        return any(abs(row[0].baseline - other[0].baseline) < within for other in others)

    # A value may be set as large as a heading, so on the right only a usual name counts.
    named = [list(filter(is_heading, left)), [row for row in right if is_section_name(text_of(row))]]
    alone = [
        [row for row in headings if not is_beside(row, other, 0.8 * row[0].size)]
        for headings, other in zip(named, (right, left), strict=True)
    ]
    labels = [row for row in left if row not in alone[0]]
    level = [row for row in labels if len(row) <= HEADING_WORDS and is_beside(row, right, 0.4 * row[0].size)]
    is_divided = not named[1] and len(alone[0]) >= max(2, len(named[0]) / 2)
    is_divided |= not alone[0] and len(alone[1]) >= max(2, len(named[1]))
    return is_divided and len(level) >= max(FEWEST_ROWS, 0.6 * len(labels))


def _trimmed(rows: list[Row], band: range, edge: float, headings: list[int], is_heading: IsHeading) -> range:
    """The short lines of the full-width sections above and below two columns also seem to stand in them."""
    start, stop = band.start, band.stop
    if headings and headings[0] < start:
        start = min((number for number in headings if number in band), default=start)
    paired = next((number for number in band if sum(map(is_heading, _pieces(rows[number]))) > 1), start)
    left, right = map(rows_of, _sides(rows[start:paired], edge))
    if not any(map(is_heading, right)) and _dates_entries(left, right, is_heading):
        start = paired  # a table of dates stands right above the columns' headings
    if stop < len(rows):
        last_right = max(number for number in band if rows[number][-1].left >= edge - 1)
        stop = max((number for number in headings if last_right < number < stop), default=stop)
    return range(start, stop)


def _sides(rows: list[Row], edge: float) -> tuple[list[PlacedWord], list[PlacedWord]]:
    words = [word for row in rows for word in row]
    return [word for word in words if word.left < edge - 1], [word for word in words if word.left >= edge - 1]


def _largest(words: list[PlacedWord]) -> float:
    return max(word.size for word in words)
