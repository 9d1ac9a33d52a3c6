"""Words at their places on a page, and the rows that they form."""

from dataclasses import dataclass
from itertools import pairwise

DISPLAY_SIZE = 14  # points; "A B" in smaller type may be the classes of a driving licence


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
    letters = sum(len(word.text) == 1 and word.text.isalpha() for word in row)
    is_short_name = letters == len(row) > 1 and row[0].size >= DISPLAY_SIZE
    if is_short_name or (len(row) > 3 and letters > 0.7 * len(row)):
        # S P A C E D letters: only the wider gaps part words.
        narrow = sorted(gaps)[len(gaps) // 2] * 1.4
        return row[0].text + "".join(" " * (gap > narrow) + word.text for gap, word in zip(gaps, row[1:], strict=True))
    return " ".join(word.text for word in row).replace("\xad ", "- ")
