"""Reads Markdown, or plain text, into whole lines with their emphasis. What a line is for is left to the outline."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from job_radar_crew.knowledge.text import LIST_MARK
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.text import INVISIBLE
from job_radar_crew.language.words import phrase
from job_radar_crew.outputs.cv.formats import Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

HEADING = re.compile(r"(#{1,6})(?:\s+|(?<=##)(?=[^#]))(.*?)(?:\s+#+)?(?:\s*\{[#.][^{}]*\})?")
UNDERLINE = re.compile(r"={3,}|-{3,}")
FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w -]*:.*\n(?:[ -].*\n)*)+---\n")
TAG = re.compile(r"</?(?:br|p|div|span|b|i|u|em|strong|small|center|a|img|hr|sup|sub)(?:\s[^<>]*)?/?>", re.I)
PICTOGRAM = re.compile("[\U0001f000-\U0001faff\ue000-\uf8ff☎✉]")  # which the letter's font lacks
FULL_LINE = 50  # characters; an editor does not wrap a shorter one


@dataclass
class Written:
    """A line as the file has it."""

    source: str
    level: int = 0  # of a heading
    bullet: bool = False
    indent: int = 0
    after_gap: bool = False


def written_lines(text: str) -> list[Written]:
    lines: list[Written] = []
    after_gap, above = True, ""
    for raw in FRONT_MATTER.sub("", text).expandtabs(4).splitlines():
        bare = raw.strip().removeprefix("> ")
        if not after_gap and UNDERLINE.fullmatch(bare) and not lines[-1].bullet and len(above) < FULL_LINE:
            lines[-1].level = lines[-1].level or (1 if bare[0] == "=" else 2)
        if not any(map(str.isalnum, bare)):
            after_gap = True
            continue
        line = _line(bare, len(raw) - len(raw.lstrip()), after_gap)
        if not after_gap and _goes_on(lines[-1], above, line):
            lines[-1].source += f" {line.source}"
        else:
            lines.append(line)
        after_gap, above = False, bare
    return lines


def _line(bare: str, indent: int, after_gap: bool) -> Written:
    if heading := HEADING.fullmatch(bare):
        return Written(heading[2], level=len(heading[1]), after_gap=after_gap)
    if bare.startswith("|"):
        bare = " · ".join(cell.strip() for cell in bare.split("|") if cell.strip())
    mark = LIST_MARK.match(bare)  # a numbered line keeps its number and its place
    return Written(bare[mark.end() if mark else 0 :], bullet=bool(mark), indent=indent, after_gap=after_gap)


def _goes_on(last: Written, above: str, line: Written) -> bool:
    """Whether the line is the rest of one that an editor has wrapped."""
    if last.level or line.level or line.bullet or above.startswith("|"):
        return False
    if last.bullet and line.indent > last.indent:
        return True
    ends_open = above.endswith(",") or phrase(above.split()[-1]) in vocabulary("cv.open_ends")
    starts_small = line.source[0].islower() and not re.match(r"\S*[@/]|\S+\.\w\w", line.source)
    return len(above) >= FULL_LINE and (ends_open or starts_small)


def spans_of(source: str) -> list[Span]:
    """The words with their emphasis. A link's address follows its label, as paper cannot be clicked."""
    spans: list[Span] = []
    for span in _spans(PICTOGRAM.sub("", INVISIBLE.sub("", TAG.sub(" ", source)))):
        if spans and (not span.text.strip() or (spans[-1].bold, spans[-1].italic) == (span.bold, span.italic)):
            spans[-1].text += span.text
        elif span.text.strip():
            spans.append(span)
    for number, span in enumerate(spans):
        span.text = re.sub(r"\s+", " ", span.text)
        if number == 0 or spans[number - 1].text.endswith(" "):
            span.text = span.text.lstrip()
    if spans:
        spans[-1].text = spans[-1].text.rstrip()
    return spans


def text_of(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)


def _spans(source: str) -> Iterator[Span]:
    depth, address, label = {"strong": 0, "em": 0}, "", ""
    for token in _parser().parseInline(source)[0].children or []:
        text = token.content if token.type in ("text", "code_inline") else ""
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type == "link_open":
            address, label = re.sub(r"^(?:https?://|mailto:|tel:)|/$", "", str(token.attrs["href"])), ""
        elif token.type == "link_close" and phrase(address).replace(" ", "") not in phrase(label).replace(" ", ""):
            text = f" ({address})"
        label += text
        yield Span(text=text, bold=depth["strong"] > 0, italic=depth["em"] > 0)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
