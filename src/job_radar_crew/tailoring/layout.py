"""Lays the selected lines out: the name and the contact details on top, then the sections."""

import re

from job_radar_crew.knowledge.cv_text import CV_WORDS, EMAIL, PHONE, WEBSITE, YEAR, contact_in, is_period
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.words import phrase, words
from job_radar_crew.outputs.cv.formats import CvPageLine, CvPageSection, Span
from job_radar_crew.tailoring.outline import HEADING_LENGTH, CvSection, OwnLine

NAME_EXTRAS = 3  # words that a name's line may have besides, as in "Dr. Ada Okoro, RN"
HEADLINES = 2
LETTERHEAD_LINES = 12
# Dates at the end of a heading: "(04/2020 – 10/2026)", "· since 2021".
TRAILING_DATES = re.compile(rf"(?:\(|(?<= )[·|] |(?<=, ))[^,(·|]{{0,12}}{YEAR.pattern}")
LEADING_DATES = re.compile(rf"[^,(·|]{{0,12}}{YEAR.pattern}[^,(·|]{{0,24}} [·|] ")


def take_name(top: CvSection, profile: Profile) -> str:
    """Takes the lines that only name the applicant or the document out of the CV's top, and returns the name."""
    own, name = set(words(profile.name)), ""
    for line in top.lines[:3]:
        said = words(re.sub(r"(?i)^(?:name|nom) ?[:·]", "", CV_WORDS.sub("", line.text)))
        with_titles = own <= set(said) and len(said) <= len(own) + NAME_EXTRAS and not re.search(r"[\d@/]", line.text)
        if with_titles and not name and said == words(line.text):
            name = line.text
        elif not set(said) <= own:
            continue
        top.lines.remove(line)
    return name or profile.name


def letterhead(top: CvSection) -> tuple[list[OwnLine], list[OwnLine], list[OwnLine]]:
    """What stands below the name, what joins the contact details, and what is too long for either."""
    end = next((number for number, line in enumerate(top.lines) if _is_prose(line)), len(top.lines))
    end = min(end, LETTERHEAD_LINES)
    short = top.lines[:end]
    first = next((number for number, line in enumerate(short) if _is_detail(line)), len(short))
    return short[: min(first, HEADLINES)], short[min(first, HEADLINES) :], top.lines[end:]


def details_to_add(sections: list[CvSection], profile: Profile) -> list[str]:
    """The profile's contact details of the kinds that the CV lacks."""
    text = "\n".join(line.text for section in sections if section.kind == "contact" for line in section.lines)
    has = contact_in(text)
    address = [] if "address" in has else [part for part in profile.address if phrase(part) not in phrase(text)]
    others = (getattr(profile, kind) for kind in ("phone", "email", "website") if kind not in has)
    return [*address, *(detail for detail in others if detail.lower().rpartition("://")[2] not in text.lower())]


def details_that_differ(sections: list[CvSection], profile: Profile) -> list[str]:
    """Those of the CV that the profile, and with it the letter, gives otherwise."""
    has = contact_in("\n".join(line.text for each in sections if each.kind == "contact" for line in each.lines))

    def essence(kind: str, detail: str) -> str:
        return re.sub(r"\D", "", detail)[-8:] if kind == "phone" else detail.lower()

    pairs = ((kind, has.get(kind), getattr(profile, kind)) for kind in ("email", "phone"))
    return [ours for kind, ours, theirs in pairs if ours and theirs and essence(kind, ours) != essence(kind, theirs)]


def page_section(title: str, lines: list[OwnLine]) -> CvPageSection:
    def on_page(line: OwnLine) -> CvPageLine:
        return CvPageLine(kind=line.kind, text=line.text, spans=_emphasised(line, title), depth=line.depth)

    return CvPageSection(title=title, lines=list(map(on_page, lines)))


def _is_prose(line: OwnLine) -> bool:
    return (line.kind == "bullet" or len(line.text) > HEADING_LENGTH) and not _is_detail(line)


def _is_detail(line: OwnLine) -> bool:
    if len(line.text.split()) > 12 and line.text.endswith("."):
        return False
    has_address = EMAIL.search(line.text) or PHONE.search(line.text) or WEBSITE.match(line.text)
    return bool(line.personal or has_address or re.search(r"\d{4}|^[\w -]{1,20}: |^\D+ \d+\w?$", line.text))


def _emphasised(line: OwnLine, section: str) -> list[Span]:
    """A post is bold and its dates are not, unless the applicant chose what to stress."""
    text = line.text
    if len(line.spans) > 1:
        return line.spans
    if line.kind != "entry":
        label = re.match(r"[^\W\d][\w &/-]{1,30}(?<! ) ?: ", text) if line.under == section else None
        is_label = label and len(label[0].split()) <= 3 and not line.spans[0].italic
        return [Span(text=label[0], bold=True), Span(text=text[label.end() :])] if label and is_label else line.spans
    start = leading.end() if (leading := LEADING_DATES.match(text)) else 0
    end = trailing.start() if (trailing := TRAILING_DATES.search(text, start + 1)) else len(text)
    if is_period(text):
        return [Span(text=text)]
    parts = (Span(text=text[:start]), Span(text=text[start:end], bold=True), Span(text=text[end:]))
    return [part for part in parts if part.text]
