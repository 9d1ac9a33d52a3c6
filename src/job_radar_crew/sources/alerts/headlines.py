"""Reads a title line that holds more than the title: "Title at Company in Place", "Title | Company | Place"."""

import re

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.sources.alerts.kinds import ARTICLE, HIRES, is_place, is_region, kind_of, sounds_like_title, trimmed
from job_radar_crew.sources.alerts.names import DOT, parts_of, split_first_names, without_facts

AT_COMPANY = re.compile(r"\s(?:at|bei der|bei|chez|@)\s")
HIRING = re.compile(
    rf"(.{{2,60}}?) {HIRES}:? (?:{ARTICLE} )?"
    r"(.+?)(?: (?:in|à) ([A-ZÀ-Ý\d][^()]*))?"
)
JOINTS = (DOT, *(re.compile(rf"{mark}(?![^(]*\))") for mark in (" — ", " – ", " - ", " / ", ": ", ", ")))
SITE = re.compile(r"(?: [-–|] )(?:[\w-]+(?:\.[\w-]+)*\.[a-z]{2,7}|LinkedIn|Indeed|XING|StepStone|Glassdoor)$")


def split_headlines(texts: list[str]) -> list[tuple[str, list[str]]]:
    """Each title and the names that stood in its line, company first."""
    found = [_split(text) for text in texts]
    starts_with_company = [
        bool(names) and text.startswith(names[0]) for text, (_, names) in zip(texts, found, strict=True)
    ]
    if 2 * sum(starts_with_company) > len(texts):
        found = [_split(text, company_first=True) for text in texts]
    # Where most lines end in a bracketed place, the other brackets hold places that no table knows.
    if 2 * sum(
        bool(names) and text.endswith(f"({names[-1]})") for text, (_, names) in zip(texts, found, strict=True)
    ) > len(texts):
        found = [_without_bracket(title, names) for title, names in found]
    return found


def _without_bracket(title: str, names: list[str]) -> tuple[str, list[str]]:
    found = re.fullmatch(r"(.+) \(([A-ZÀ-Ý][^()/]+)\)", title)
    return (found[1], [*names, found[2]]) if found and len(names) < 2 else (title, names)


def _split(text: str, company_first: bool = False) -> tuple[str, list[str]]:
    text = SITE.sub("", text)
    if (hiring := HIRING.fullmatch(text)) and not sounds_like_title(hiring[1]):
        return hiring[2], [hiring[1], *filter(None, [hiring[3]])]
    if joints := list(AT_COMPANY.finditer(text)):
        return trimmed(text[: joints[-1].start()]), parts_of(text[joints[-1].end() :])
    title, dash, place = text.rpartition(" - ")
    if (
        dash and any(map(is_region, place.split(", ")[1:3])) and place.count(",") > 1 and not has_legal_form(place)
    ):  # "Title - Town, Region, Country, Postcode"
        return title, [place]
    for joint in JOINTS:
        if (found := joint.search(text)) and (split := _from_parts(joint.split(text), found[0], company_first)):
            return split
    return _without_place(text)


def _without_place(text: str) -> tuple[str, list[str]]:
    found = re.fullmatch(r"(.+?)(?: \(([^()]+)\)| (?:in|à) (.+))", text)
    return (found[1], [found[2] or found[3]]) if found and is_place(found[2] or found[3]) else (text, [])


def _from_parts(parts: list[str], joint: str, company_first: bool) -> tuple[str, list[str]] | None:
    parts = parts[:1] + [
        part for part in parts[1:] if (part and kind_of(part) not in ("fact", "badge")) or is_region(part)
    ]
    if joint == ", " and len(parts) > 2 and is_region(parts[-1]):
        parts[-2:] = [", ".join(parts[-2:])]
    if len(parts) < 2:
        return None
    if company_first or (not sounds_like_title(parts[0]) and sounds_like_title(parts[1]) and not is_place(parts[0])):
        title, places = (parts[1], parts[2:]) if len(parts) > 2 else _without_place(parts[1])
        return title, [parts[0], *places]
    last = without_facts(parts.pop())
    if sounds_like_title(last):
        return None
    names = split_first_names([[last]])[0]
    has_both = len(names) > 1 or (has_legal_form(last) and not (len(parts) > 1 and is_place(parts[-1])))
    if not has_both and len(parts) > 1 and not sounds_like_title(parts[-1]):
        return joint.join(parts[:-1]), [parts[-1], last]
    return joint.join(parts), [last]
