"""Reads a title line that holds more than the title: "Title at Company in Place", "Title | Company | Place"."""

import re

from job_radar_crew.sources.alerts.names import DOT, parts_of, split_first_names, without_facts
from job_radar_crew.sources.alerts.words import has_legal_form, is_place, is_region, kind_of, sounds_like_title, trimmed

AT_COMPANY = re.compile(r"\s(?:at|bei der|bei|chez|@)\s")
HIRING = re.compile(
    r"(.{2,60}?) (?:is hiring(?: for)?|hiring|is looking for|sucht|recrute|recherche):? (?:(?:an?|eine?n?|une?) )?"
    r"(.+?)(?: (?:in|à) ([A-ZÀ-Ý\d][^()]*))?"
)
JOINTS = (DOT, *(re.compile(rf"{mark}(?![^(]*\))") for mark in (" — ", " – ", " - ", " / ", ": ", ", ")))
SITE = re.compile(r"(?: [-–|] )(?:[\w-]+(?:\.[\w-]+)*\.[a-z]{2,7}|LinkedIn|Indeed|XING|StepStone|Glassdoor)$")


def split_headline(text: str) -> tuple[str, list[str]]:
    """The title and the names after it, company first."""
    text = SITE.sub("", text)
    if (hiring := HIRING.fullmatch(text)) and not sounds_like_title(hiring[1]):
        return hiring[2], [hiring[1], *filter(None, [hiring[3]])]
    if joints := list(AT_COMPANY.finditer(text)):
        return trimmed(text[: joints[-1].start()]), parts_of(text[joints[-1].end() :])
    for joint in JOINTS:
        if (found := joint.search(text)) and (split := _from_parts(joint.split(text), found[0])):
            return split
    if (found := re.fullmatch(r"(.+?)(?: \(([^()]+)\)| (?:in|à) (.+))", text)) and is_place(found[2] or found[3]):
        return found[1], [found[2] or found[3]]
    return text, []


def _from_parts(parts: list[str], joint: str) -> tuple[str, list[str]] | None:
    parts = parts[:1] + [
        part for part in parts[1:] if (part and kind_of(part) not in ("fact", "badge")) or is_region(part)
    ]
    if joint == ", " and len(parts) > 2 and is_region(parts[-1]):
        parts[-2:] = [", ".join(parts[-2:])]
    if len(parts) < 2:
        return None
    if not sounds_like_title(parts[0]) and sounds_like_title(parts[1]) and not is_place(parts[0]):
        title, places = (parts[1], parts[2:]) if len(parts) > 2 else split_headline(parts[1])
        return title, [parts[0], *places]
    last = without_facts(parts.pop())
    if sounds_like_title(last):
        return None
    names = split_first_names([[last]])[0]
    has_both = len(names) > 1 or (has_legal_form(last) and not (len(parts) > 1 and is_place(parts[-1])))
    if not has_both and len(parts) > 1 and not sounds_like_title(parts[-1]):
        return joint.join(parts[:-1]), [parts[-1], last]
    return joint.join(parts), [last]
