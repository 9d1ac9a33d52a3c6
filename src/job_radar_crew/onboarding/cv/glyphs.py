"""The words on a PDF's page and their rows, from its letters and the small shapes that are drawn among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from pdfplumber.page import Page
from pdfplumber.utils.text import LIGATURES

from job_radar_crew.knowledge.cv_text import YEAR
from job_radar_crew.language.dates import month_number

DISPLAY_SIZE = 14  # points; "A B" in smaller type may be the classes of a driving licence

ICON_FONT = re.compile(r"awesome|icons|icomoon|marvosym", re.I)
BOLD_FONT = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|-medi$", re.I)
SYMBOL_BULLET = re.compile(r"^(?:[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]|\(cid:127\))")
UNREADABLE = re.compile(r"\(cid:\d+\)|[\ue000-\uf8ff\ufffd\0]")
ACCENTS = {"¨": "\u0308", "´": "\u0301", "ˆ": "\u0302"}  # which older TeX sets as letters of their own
SOFT_HYPHEN = "\xad"
# In multiples of the font's size.
WORD_GAP = 0.15
TIGHT_GAP = 0.07  # beyond the gap between the letters around it
TIGHT_SPACE = 0.18
DOT_ROOM = 0.6  # between two words that a drawn dot parts; a space is narrower

Letter = dict[str, Any]


@dataclass(frozen=True)
class PlacedWord:
    text: str
    left: float
    right: float
    baseline: float  # from the top
    size: float
    bold: bool


Row = list[PlacedWord]


def rows_of(words: list[PlacedWord]) -> list[Row]:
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


def words_on(page: Page, lost_signs: list[str]) -> list[PlacedWord]:
    """Words that lose a sign from their middle are added to `lost_signs`."""
    found = page.filter(_is_legible).dedupe_chars().extract_words(x_tolerance_ratio=WORD_GAP, return_chars=True)
    rows = groupby(found, lambda each: round(each["bottom"]))
    spelled = [letters for _, row in rows for letters in _parted([each["chars"] for each in row])]
    shown = (UNREADABLE.sub("\0", _text(letters)) for letters in spelled)
    lost_signs += [text.replace("\0", "?") for text in shown if re.search(r"\w\0+\w", text)]
    words = _with_months([word for letters in spelled if (word := _word(letters))])
    return _with_hyphens(words + list(_drawn_bullets(page, words)), page)


def _is_legible(thing: Letter) -> bool:
    return thing["object_type"] != "char" or not ICON_FONT.search(thing["fontname"])


def _parted(row: list[list[Letter]]) -> Iterator[list[Letter]]:
    """A tightly justified line has no spaces, only gaps that are a little wider than those within its words."""
    inner = [_gap(*pair) for letters in row for pair in pairwise(letters)]
    least = max(median(inner or [0]), 0) + TIGHT_GAP
    wide = [gap for gap in inner if gap > least]
    spaces = [gap for before, after in pairwise(row) if (gap := _gap(before[-1], after[0])) < DOT_ROOM]
    # Kerning also widens a pair or two, but in a line with proper spaces.
    is_tight = len(wide + spaces) >= 2 and median(wide + spaces) < TIGHT_SPACE and sum(map(len, row)) >= 12
    for letters in row:
        cuts = [place for place, pair in enumerate(pairwise(letters), 1) if is_tight and _gap(*pair) > least]
        yield from (letters[start:end] for start, end in pairwise([0, *cuts, len(letters)]))


def _gap(before: Letter, after: Letter) -> float:
    return float(after["x0"] - before["x1"]) / max(float(after["size"]), 1)


def _text(letters: list[Letter]) -> str:
    return "".join(LIGATURES.get(letter["text"]) or letter["text"] for letter in letters)


def _word(letters: list[Letter]) -> PlacedWord | None:
    text = SYMBOL_BULLET.sub("•", _text(letters))
    text = re.sub("([¨´ˆ])([aeiouAEIOU])", lambda accent: accent[2] + ACCENTS[accent[1]], UNREADABLE.sub("", text))
    if not text:
        return None
    letter = max(letters, key=lambda character: character["size"])
    baseline = letter["bottom"] + letter["y0"] - letter["matrix"][5]
    bold = bool(BOLD_FONT.search(letter["fontname"]))
    left, right = min(each["x0"] for each in letters), max(each["x1"] for each in letters)
    return PlacedWord(text, left, right, baseline, round(letter["size"] * 2) / 2, bold)


def _with_hyphens(words: list[PlacedWord], page: Page) -> list[PlacedWord]:
    """Some fonts call every hyphen a soft one. It shows by one that stands where no word was divided."""
    take_room = any(letter["text"] == SOFT_HYPHEN and letter["width"] > 0.5 for letter in page.chars)
    undivided = rf"(?<![^\W\d]){SOFT_HYPHEN}|{SOFT_HYPHEN}" + ("." if take_room else r"\d")
    if any(re.search(undivided, word.text) for word in words):
        return [replace(word, text=word.text.replace(SOFT_HYPHEN, "-")) for word in words]
    return words


def _drawn_bullets(page: Page, words: list[PlacedWord]) -> Iterator[PlacedWord]:
    """Browsers draw a list's bullets as shapes. Ornaments within a line and rows of dots for a level are none."""
    shapes = page.curves + page.rects
    small = (one for one in shapes if 1.5 < one["width"] < 6 and abs(one["width"] - one["height"]) < 1)
    dots = {(round(dot["x0"]), round(dot["top"])): dot for dot in small}
    for (left, top), dot in dots.items():
        if any((left + side * step, top) in dots for step in range(2, 13) for side in (-1, 1)):
            continue
        level = [word for word in words if 0 < word.baseline - dot["top"] < word.size]
        after = min((word for word in level if word.left > dot["x1"]), key=lambda word: word.left, default=None)
        if after and after.left - dot["x1"] < 1.5 * after.size:
            reach = max((word.right for word in level if word.left < after.left), default=-after.size)
            if after.left - reach > DOT_ROOM * after.size and reach <= dot["x0"]:
                yield replace(after, text="•", left=dot["x0"], right=dot["x1"])


def _with_months(words: list[PlacedWord]) -> list[PlacedWord]:
    """A table of dates may set each month in small type below or above its year."""
    years = [word for word in words if YEAR.search(word.text)]
    beside: dict[PlacedWord, list[PlacedWord]] = {}
    for word in words:
        near = (year for year in years if word.size < 0.85 * year.size and _is_stacked(word, year))
        year = min(near, key=lambda year: (abs(year.baseline - word.baseline) // 2, _apart(word, year)), default=None)
        if year and (month_number(word.text) or re.fullmatch(r"(?:0?[1-9]|1[0-2])\.?", word.text)):
            beside.setdefault(year, []).append(word)
    dated: dict[PlacedWord, PlacedWord | None] = {}
    for year, months in beside.items():
        if len(months) == len(YEAR.findall(year.text)):
            dated |= dict.fromkeys(months) | {year: replace(year, text=_named(year.text, months))}
    return [kept for word in words if (kept := dated.get(word, word))]


def _is_stacked(word: PlacedWord, year: PlacedWord) -> bool:
    return (
        0.25 * year.size < abs(year.baseline - word.baseline) < 1.3 * year.size and _apart(word, year) < year.size / 2
    )


def _apart(one: PlacedWord, other: PlacedWord) -> float:
    return max(one.left, other.left) - min(one.right, other.right)


def _named(years: str, months: list[PlacedWord]) -> str:
    names = (month.text for month in sorted(months, key=lambda month: month.left))
    leads = (f"{name}/" if name.isdigit() else name if name[0].isdigit() else f"{name} " for name in names)
    return YEAR.sub(lambda year: next(leads) + year[0], years)
