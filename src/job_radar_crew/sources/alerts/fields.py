"""Title, company and place of each card. One template made all cards of a mail, so they vote on its order."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.kinds import (
    ARTICLE,
    FIELDS,
    HIRES,
    has_role,
    is_department,
    is_place,
    is_region,
    is_unit,
    is_work_mode,
    kind_of,
    sounds_like_title,
    trimmed,
)
from job_radar_crew.sources.alerts.names import DOT, names_in, parts_of, split_first_names, without_facts

TITLE_BADGE = re.compile(r"^(?:\d{1,3}[.)] |(?:NEW|NEU|NOUVEAU)[:!]? |\[\w+\] )| [\[(](?i:new|neu|nouveau)!?[\])]$")
STARS = re.compile(r"[1-5][.,]\d")  # a rating follows its company

AT_COMPANY = re.compile(r"\s(?:at|bei der|bei|chez|@)\s")
HIRING = re.compile(
    rf"(.{{2,60}}?) {HIRES}:? (?:{ARTICLE} )?"
    r"(.+?)(?: (?:in|à) ([A-ZÀ-Ý\d][^()]*))?"
)
JOINTS = (DOT, *(re.compile(rf"{mark}(?![^(]*\))") for mark in (" — ", " – ", " - ", " / ", ": ", ", ")))
SITE = re.compile(r"(?: [-–|] )(?:[\w-]+(?:\.[\w-]+)*\.[a-z]{2,7}|LinkedIn|Indeed|XING|StepStone|Glassdoor)$")


@dataclass
class Fields:
    title: str
    company: str = ""
    location: str = ""


def read_fields(cards: list[Card]) -> list[Fields]:
    titles = [TITLE_BADGE.sub("", card.title.text) for card in cards]
    beside = _assign_all(cards, titles, _rows(cards))
    headlines = split_headlines(titles)
    inside = _assign_all(cards, [title for title, _ in headlines], [names for _, names in headlines])
    pairs = list(zip(beside, inside, strict=True))
    always_named = len(cards) > 2 and all(split.company and not whole.company for whole, split in pairs)
    if not always_named and 2 * sum(_title_says_more(whole, split) for whole, split in pairs) <= len(cards):
        return _with_group_companies(cards, beside)
    if 2 * sum(bool(split.company) for split in inside) <= len(cards):
        # The titles end in a place only. What looked like a company in one or two is part of the title.
        for whole, split in pairs:
            if split.company and split.location and not has_legal_form(split.company):
                split.title, split.company = whole.title[: whole.title.rfind(split.company)] + split.company, ""
    merged = [Fields(split.title, split.company, split.location or whole.location) for whole, split in pairs]
    return _with_group_companies(cards, merged)


def _with_group_companies(cards: list[Card], found: list[Fields]) -> list[Fields]:
    """Where cards name no company, a heading over each group of them may."""
    if 2 * sum(bool(fields.company) for fields in found) > len(found):
        return found
    for card, fields in zip(cards, found, strict=True):
        if (heading := card.heading) and not fields.company:
            is_company = has_legal_form(heading.text) or (heading.url and not has_role(heading.text))
            if is_company and not is_place(heading.text) and not is_department(heading.text):
                fields.company = heading.text
    return found


def _rows(cards: list[Card]) -> list[list[str]]:
    """The names that belong to each card, the company's side of the title first."""
    after = [names_in(card.after) for card in cards]
    before = [names_in(card.before, above_title=True) for card in cards]
    # One name above the title and one below it are more often company and place than a badge and a company.
    around = all(card.owns_before and len(row) == 1 for card, row in zip(cards, split_first_names(after), strict=True))
    is_rated = any(STARS.fullmatch(line.text) for card in cards if card.owns_before for line in card.before[1:])
    if _company_votes(before) + 0.5 * around + is_rated <= max(_company_votes(after), 0.5 * around) + 0.2:
        return [
            below + [name for name in above if card.owns_before and is_place(name)]
            for card, above, below in zip(cards, before, after, strict=True)
        ]
    # In evenly spaced cards, the last name after one title is the next card's company.
    for names, upcoming in zip(after, before[1:], strict=False):
        if names and names[-1:] == upcoming:
            names.pop()
    return [
        above + below
        if all(map(is_work_mode, below)) and len(above) == 2 and " " not in above[1]
        else above[:1] + below + above[1:]
        for above, below in zip(before, after, strict=True)
    ]


def _company_votes(rows: list[list[str]]) -> float:
    def vote(names: list[str]) -> float:
        if has_legal_form(names[0]):
            return 2
        if is_place(names[0]):
            return 0.5 if len(names) > 1 and not is_place(names[1]) else -1
        return 0 if is_department(names[0]) else 1

    # A heading over each card, such as "Picked for you", is the same every time.
    variety = 0.5 if len(rows) > 2 and len({row[0] for row in rows if row}) == 1 else 1
    return variety * sum(vote(row) for row in rows if row) / max(len(rows), 1)


def _assign_all(cards: list[Card], titles: list[str], rows: list[list[str]]) -> list[Fields]:
    def places_at(column: int) -> int:
        return sum(is_place(row[column]) - has_legal_form(row[column]) for row in rows if len(row) > 1)

    if places_at(0) > max(places_at(1), 0) or _second_is_company(rows):
        rows = [[*row[1:2], *row[:1], *row[2:]] for row in rows]
    if not all(any(line.label == "company" for line in card.after) for card in cards):
        rows = split_first_names(rows)
    if _column_is(is_department, rows):
        rows = [row if row and has_legal_form(row[0]) else row[1:] for row in rows]
    only_places = _column_is(is_place, rows) and not any(map(_is_company_and_town, rows))
    return [_assign(*each, only_places) for each in zip(cards, titles, rows, strict=True)]


def _second_is_company(rows: list[list[str]]) -> bool:
    return all(len(row) == 2 and has_legal_form(row[1]) and not has_legal_form(row[0]) for row in rows)


def _is_company_and_town(row: list[str]) -> bool:
    return len(row) > 1 and not is_place(row[0]) and is_place(row[1]) and not is_work_mode(row[1])


def _column_is(test: Callable[[str], bool], rows: list[list[str]]) -> bool:
    """No table knows every town or department, but where it knows half of the first names, the rest are alike."""
    return 2 * sum(test(row[0]) for row in rows if row) >= len(rows)


def _assign(card: Card, title: str, names: list[str], only_places: bool) -> Fields:
    near = [*card.before, *card.after] if card.owns_before else [*card.after, *card.before]
    labelled = {line.label: without_facts(line.text) for line in reversed(near) if line.label in FIELDS}
    names = [name for name in names if not is_department(name)]
    if len(names) + ("location" in labelled) > 2 and is_unit(names[0]) and not is_place(names[1]):
        names = names[1:]
    companies = [name for name in names if has_legal_form(name) or not only_places]
    company = labelled.get("company") or _company_among(companies)
    return Fields(title, company, labelled.get("location") or _place_among([name for name in names if name != company]))


def _company_among(names: list[str]) -> str:
    # A badge that no table knows may stand above the company and its place.
    if len(names) > 2 and has_legal_form(names[1]) and not (has_legal_form(names[0]) or is_place(names[1])):
        return names[1]
    candidates = [name for name in names[:3] if not is_place(name)]
    if not candidates and len(names) > 1 and not any(is_work_mode(name) or is_region(name) for name in names[:2]):
        return names[0]  # named after its town, like the insurer Zurich
    return "".join(candidates[:1])


def _place_among(names: list[str]) -> str:
    known = sorted(filter(is_place, names[:4]), key=is_work_mode)
    if known and not is_work_mode(known[0]):
        return known[0]
    first = names[0] if names else ""
    is_about_work = has_role(first) or any(map(is_department, re.findall(r"[\w&]+", first)))
    is_plausible = first[:1].isupper() and kind_of(first) == "name" and len(first.split()) <= 6 and not is_about_work
    return first if is_plausible else "".join(known[:1])


def _title_says_more(whole: Fields, split: Fields) -> bool:
    if split.title == whole.title:
        return False
    is_named = has_legal_form(split.company) or bool(
        split.company and (split.location or AT_COMPANY.search(whole.title))
    )
    if not whole.company:
        # A line that goes on to the pay or the firm's size is a whole card.
        is_card = any(kind_of(part) in ("fact", "badge") for part in DOT.split(whole.title)[2:])
        return is_named or not whole.location or (is_card and bool(split.company))
    # Under a search engine's hit stands the name of the site, not of the employer.
    if has_legal_form(whole.company) or whole.company == split.company:
        return False
    return is_named and (not whole.location or (has_legal_form(split.company) and not is_place(whole.location)))


def split_headlines(texts: list[str]) -> list[tuple[str, list[str]]]:
    """Each title and the names that stood in its line, company first, as in "Title at Company in Place"."""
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
