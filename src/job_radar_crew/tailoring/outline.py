"""The structure of a CV: its sections, its posts, and the lines that may change places without changing their post.

Only neighbouring bullet points under one heading ever move. Whatever might itself be a post or a degree stays where it
is, and nothing passes it. So a wrong guess here costs some tailoring, and never the truth.
"""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal

from job_radar_crew.knowledge.cv_text import YEAR, is_contact_heading, is_period, is_section_name
from job_radar_crew.language.dates import dates_and_months
from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.tables import table
from job_radar_crew.outputs.cv.formats import Span
from job_radar_crew.tailoring.markup import Written, spans_of, text_of, written_lines

DATED = re.compile(rf"{YEAR.pattern}|\b[01]?\d[/.]\d\d ?[-–—]|['’]\d\d\b(?!\d)")
SPAN = re.compile(rf"\b{YEAR.pattern} ?[-–—]")
SEPARATOR = re.compile(r" [·•|] ")
DATED_KINDS = ("work", "schooling")
HEADING_LENGTH = 140  # characters; a longer line is prose
SHORT_NAME = 8  # words


@dataclass(eq=False)
class OwnLine:
    spans: list[Span]
    kind: Literal["entry", "text", "bullet"] = "text"
    depth: int = 0  # of a bullet point below another
    id: str = ""  # stays the same while the line does
    under: str = ""  # the post or section that it belongs to
    year: int = 0  # in which that post began
    essential: bool = False  # it names a post or a degree
    movable: bool = False
    personal: str = ""  # the kind of detail about the person, such as "birth"

    @property
    def text(self) -> str:
        return text_of(self.spans)


@dataclass
class CvSection:
    title: str  # none for the top of the CV
    kind: str = ""  # "schooling", "work", "skills" or "contact", where the title tells
    lines: list[OwnLine] = field(default_factory=list)

    @property
    def runs(self) -> list[list[OwnLine]]:
        """The lines in stretches. Those of a movable stretch share their post."""
        return [list(run) for _, run in groupby(self.lines, lambda line: (line.movable, line.depth))]


def outline_of(cv: str) -> list[CvSection]:
    """The top of the CV, then its sections."""
    written = [(line, spans) for line in written_lines(cv) if (spans := spans_of(line.source))]
    titles = _section_titles([(line, text_of(spans)) for line, spans in written])
    starts = [0, *titles, len(written)]
    sections = []
    for number, (start, end) in enumerate(pairwise(starts)):
        title = text_of(written[start][1]) if number else ""
        sections.append(_section(title, written[start + bool(number) : end]))
    name_lines([line for section in sections for line in section.lines])
    return sections


def name_lines(lines: list[OwnLine], prefix: str = "") -> None:
    seen: Counter[str] = Counter()
    for line in lines:
        seen[line.text] += 1
        line.id = hashlib.sha256(f"{prefix}{seen[line.text]} {line.text}".encode()).hexdigest()[:6]


def _section_titles(lines: list[tuple[Written, str]]) -> list[int]:
    """Sections are on the level of the headings with usual names. Without such a heading, the names alone tell."""
    named = [number for number, (line, text) in enumerate(lines) if not line.bullet and is_section_name(text)]
    levels = [level for number in named if (level := lines[number][0].level)]
    if named and not levels:
        capitals = all(lines[number][1].isupper() for number in named)
        alike = (number for number, (line, text) in enumerate(lines) if capitals and _is_capital_title(line, text))
        return sorted({*named, *alike})
    first = 0 if named[:1] == [0] else 1
    depth = min(levels or [line.level for line, _ in lines[first:] if line.level], default=0)
    # A higher heading above the first section is the name.
    first = next((number for number, (line, _) in enumerate(lines) if number >= first and line.level == depth), 0)
    by_level = (number for number, (line, _) in enumerate(lines) if number >= first and 0 < line.level <= depth)
    # However they are marked, posts and degrees must not pass for a part of something else.
    main = (number for number in named if number < first or _kind_of(lines[number][1]) in DATED_KINDS)
    return sorted({*by_level, *main})


def _is_capital_title(line: Written, text: str) -> bool:
    return line.after_gap and not line.bullet and text.isupper() and len(text.split()) <= 4 and bool(_kind_of(text))


def _kind_of(title: str) -> str:
    if is_contact_heading(title):
        return "contact"
    return next((kind for kind in table("cv")["kinds"] if pattern(f"cv.kinds.{kind}").search(title)), "")


def _section(title: str, written: list[tuple[Written, list[Span]]]) -> CvSection:
    kind = _kind_of(title) if title else "contact"
    sources = [line for line, _ in written]
    lines: list[OwnLine] = []
    margin = 0
    for (line, spans), before, after in zip(written, [None, *sources], [*sources[1:], None], strict=False):
        is_inner = bool(line.bullet and before and before.bullet and line.indent > margin + 1)
        margin = margin if is_inner else line.indent
        new = OwnLine(spans, "bullet" if line.bullet else "text", depth=int(is_inner))
        # In "Nurse", "St Luke", "2019 – 2026" the dates end a heading and do not begin one.
        ends_heading = is_period(new.text) and not line.after_gap and [x.kind for x in lines[-2:]] == ["entry", "text"]
        if not (line.bullet or ends_heading or kind == "contact") and _is_entry(line, spans, before, after, kind):
            new.kind = "entry"
        heads_list = bool(line.bullet and after and after.bullet and after.indent > line.indent + 1)
        # Text right below a bullet point may be its end.
        is_trailed = bool(after and not (after.bullet or after.level or after.after_gap or _looks_like_entry(after)))
        ends_level = bool(is_inner and after and after.bullet and margin + 1 < after.indent < line.indent - 1)
        new.essential = new.kind == "entry" or heads_list
        new.movable = line.bullet and not (heads_list or is_trailed or ends_level or _may_name_post(new))
        lines.append(new)
    _place_under_posts(lines, title, kind)
    return CvSection(title, kind, [part for line in lines for part in _with_personal_apart(line, kind)])


def _place_under_posts(lines: list[OwnLine], title: str, kind: str) -> None:
    post, heading, year = "", "", 0
    for before, line in zip([None, *lines], lines, strict=False):
        in_post = bool(post or line.depth)
        line.movable &= kind == "skills" or (in_post and kind not in ("schooling", "contact"))
        line.essential |= _is_essential(line, kind, in_post, heading)
        if line.kind == "entry":
            heading = f"{heading} {line.text}" if before and before.kind == "entry" else line.text
        if line.essential and (found := YEAR.search(line.text)):
            year = int(found[0])
        if line.kind == "entry" and not (before and before.kind == "entry" and not DATED.search(post)):
            post = line.text
        line.under, line.year = post or title, year


def _is_entry(line: Written, spans: list[Span], before: Written | None, after: Written | None, kind: str) -> bool:
    text, posts = text_of(spans), kind in DATED_KINDS
    if line.level or (len(text) <= HEADING_LENGTH and all(span.bold for span in spans)):
        return True
    if len(text) > HEADING_LENGTH or re.match(r"[^\d:]{1,30}: ", text):
        return False
    opens = before is None or before.bullet or line.after_gap
    heads_list = bool(after and after.bullet)
    if DATED.search(text):
        is_span = posts and bool(SPAN.search(text)) and not text.endswith(".")
        leads = bool(re.match(rf".{{0,12}}{YEAR.pattern}", text))
        return heads_list or is_span or leads or (opens and (posts or spans[0].bold))
    return opens and posts and (spans[0].bold or (after is not None and not text.endswith((".", ":"))))


def _looks_like_entry(line: Written) -> bool:
    return line.source.startswith("**") or bool(DATED.search(line.source))


def _may_name_post(line: OwnLine) -> bool:
    text = line.text
    is_firm = len(text.split()) <= SHORT_NAME and has_legal_form(text)
    is_heading = text.endswith(":") or all(span.bold for span in line.spans)
    return is_firm or is_heading or bool(DATED.search(text) or whole_words("cv.degrees").search(text))


def _is_essential(line: OwnLine, kind: str, in_post: bool, heading: str) -> bool:
    text, is_short = line.text, len(line.text) <= HEADING_LENGTH
    if kind not in DATED_KINDS:
        return is_short and bool(DATED.search(text) and whole_words("cv.degrees").search(text))
    if line.kind == "text":
        # Below a heading that already has a name and dates, a short line is a duty rather than the employer.
        is_named = DATED.search(heading) and len(re.findall(r"[^\W\d]{2,}", dates_and_months().sub("", heading))) > 2
        return _may_name_post(line) or (is_short and not is_named and not text.endswith("."))
    return not in_post or bool(SPAN.search(text))


def _with_personal_apart(line: OwnLine, kind: str) -> list[OwnLine]:
    """A detail such as the date of birth becomes a line of its own, as some markets do not want to see it."""
    if kind != "contact":
        labelled = re.match(r"[^\d:·]{3,25} ?[:·]", line.text) and not line.essential
        line.personal = _personal_kind(line.text) if labelled else ""
        return [line]
    parts: list[str] = []
    for part in SEPARATOR.split(line.text):
        if parts and _is_label(parts[-1]):
            parts[-1] += f" · {part}"
        else:
            parts.append(part)
    if len(parts) > 1 and any(map(_personal_kinds, parts)):
        return [OwnLine([Span(text=part)], under=line.under, personal=_personal_kinds(part)) for part in parts]
    line.personal = _personal_kinds(line.text)
    return [line]


def _personal_kind(text: str) -> str:
    return next((kind for kind in table("cv")["personal"] if whole_words(f"cv.personal.{kind}").match(text)), "")


def _personal_kinds(text: str) -> str:
    """Of "Swiss, born 1990" the most private one."""
    found = {_personal_kind(piece) for piece in re.split(r"[,;] ", text)}
    return next((kind for kind in table("cv")["personal"] if kind in found), "")


def _is_label(text: str) -> bool:
    """It names a detail whose value is yet to come, as in "Born · 1990"."""
    said = f"{text} · 0"
    found = (whole_words(f"cv.personal.{kind}").match(said) for kind in table("cv")["personal"])
    return any(label and label.end() >= len(text.rstrip(".: ")) and not text[0].isdigit() for label in found)
