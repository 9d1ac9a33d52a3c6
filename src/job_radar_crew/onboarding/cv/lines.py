"""A CV's lines with their looks, and the Markdown that they amount to."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from job_radar_crew.knowledge.cv_text import CV_WORDS, EMAIL, TOP_LINES, is_section_name
from job_radar_crew.language.text import clean

OPEN_PERIOD = re.compile(r"(?:[-–—]|\bbis|\bto|\bà)$")
CELL_BREAK = " · "
LARGER = 1.12  # times the size of the body text
HEADING_WORDS = 6


@dataclass
class CvLine:
    text: str
    size: float
    bold: bool = False
    bullet: bool = False
    level: int = 0  # of a heading, where the file states it
    inner: bool = False  # a bullet point below another


def joined_cells(cells: Iterable[str]) -> str:
    return CELL_BREAK.join(cells).replace(f":{CELL_BREAK}", ": ")


def stands_out(text: str, size: float, bold: bool, body_size: float) -> bool:
    """Whether it is short, and set as a heading could be."""
    return len(text.split()) <= HEADING_WORDS and (size >= body_size * LARGER or (bold and text.isupper()))


def one_after_another(columns: Iterable[list[CvLine]]) -> list[CvLine]:
    """Contact details that open a sidebar, above its first heading, go to the top, not under the last section."""
    lines: list[CvLine] = []
    for column in columns:
        lead = _above_sections(column)
        if len(lead) < min(len(column), TOP_LINES) and _has_email(lead) and not _has_email(lines):
            top = _above_sections(lines)
            lines, column = [*top, *lead, *lines[len(top) :]], column[len(lead) :]
        lines += column
    return lines


def _above_sections(lines: list[CvLine]) -> list[CvLine]:
    return list(takewhile(lambda line: not is_section_name(line.text), lines))


def _has_email(lines: list[CvLine]) -> bool:
    return any(EMAIL.search(line.text) for line in lines)


def as_markdown(lines: list[CvLine]) -> str:
    lines = [line for line in lines if any(character.isalnum() for character in line.text)]
    if not lines:
        return ""
    lines = _with_whole_name(_with_whole_headings(lines))
    written: list[str] = []
    after_bullet = False
    for line, level in zip(lines, _levels(lines), strict=True):
        text = clean(line.text)
        if level:
            written += ["", f"{'#' * level} {text}"]
        elif line.bullet:
            written.append(f"{'  ' * (line.inner and after_bullet)}- {text}")
        else:
            written += [""] * after_bullet + [f"**{text}**" if line.bold else text]
        after_bullet = line.bullet and not level
    return "\n".join(written)


def _body_size(lines: list[CvLine]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return sizes.most_common(1)[0][0]


def _with_whole_headings(lines: list[CvLine]) -> list[CvLine]:
    """A narrow column breaks a heading of two words."""
    whole = lines[:1]
    for line in lines[1:]:
        both = f"{whole[-1].text} {line.text}"
        if _looks(line) == _looks(whole[-1]) and not (line.bullet or whole[-1].bullet) and is_section_name(both):
            whole[-1] = replace(line, text=both)
        else:
            whole.append(line)
    return whole


def _with_whole_name(lines: list[CvLine]) -> list[CvLine]:
    """A name may be set on two lines, both in display type."""
    least = max(0.7 * max(line.size for line in lines), 1.5 * _body_size(lines))
    for number, (first, second) in enumerate(pairwise(lines[:4])):
        words = [line.text.split() for line in (first, second)]
        is_heading = any(is_section_name(line.text) or CV_WORDS.search(line.text) for line in (first, second))
        if min(first.size, second.size) >= least and len(words[0]) == 1 and len(words[1]) <= 2 and not is_heading:
            whole = replace(first, text=f"{first.text} {second.text}", size=max(first.size, second.size))
            return [*lines[:number], whole, *lines[number + 2 :]]
    return lines


def _levels(lines: list[CvLine]) -> list[int]:
    """A section's heading has a usual name, or stands out in the same way as those that have one."""
    body = _body_size(lines)
    named = [line for line in lines if not line.bullet and is_section_name(line.text)]
    usual = Counter(_looks(line) for line in named).most_common(1)
    title = max(lines, key=lambda line: line.size)
    title_place = lines.index(title)
    first_section = next((number for number, line in enumerate(lines) if line in named), 0)

    def level(number: int, line: CvLine) -> int:
        if line is title and line not in named and CELL_BREAK not in line.text and line.size >= body * LARGER:
            return 1
        if line in named:
            return 2
        if number < min(first_section, title_place + 2):  # such as the motto under the name
            return 0
        if line.level:
            return min(line.level + 1, 3)
        could_be = not (line.bullet or CELL_BREAK in line.text) and stands_out(line.text, line.size, line.bold, body)
        return 2 if could_be and (not usual or _looks(line) == usual[0][0]) else 0

    return [level(number, line) for number, line in enumerate(lines)]


def _looks(line: CvLine) -> tuple[float, bool, bool]:
    return line.size, line.bold, line.text.isupper()
