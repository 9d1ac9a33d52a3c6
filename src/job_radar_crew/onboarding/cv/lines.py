"""A CV's lines with their looks, and the Markdown that they amount to."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from job_radar_crew.knowledge.cv_text import CV_WORDS, is_section_name
from job_radar_crew.language.text import clean

BULLET = re.compile(r"(?:[•●▪■◦○‣∙►▸➢➤✓✔❖◆◾\uf0b7\uf0a7\uf0d8\uf076\uf0fc]\s*|[-–*·]\s+)(?=\S)")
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
        if line.level or line.bullet or len(line.text.split()) > HEADING_WORDS or CELL_BREAK in line.text:
            return min(line.level + 1, 3) if line.level else 0
        stands_out = line.size >= body * LARGER or (line.text.isupper() and line.bold)
        return 2 if stands_out and (not usual or _looks(line) == usual[0][0]) else 0

    return [level(number, line) for number, line in enumerate(lines)]


def _looks(line: CvLine) -> tuple[float, bool, bool]:
    return line.size, line.bold, line.text.isupper()
