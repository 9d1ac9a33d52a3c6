"""Title, company and place of each card. One template made all cards of a mail, so they vote on its order."""

import re
from collections import Counter
from dataclasses import dataclass

from job_radar_crew.patterns import pattern
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.lines import (
    Line,
    has_legal_form,
    has_marker,
    has_role,
    is_legal_form,
    is_place,
    is_region,
    is_work_mode,
    kind_of,
    trimmed,
    without_label,
)
from job_radar_crew.sources.markup import SAME_LINE
from job_radar_crew.text import fold

DOT = re.compile(r"\s*[·•|∙‧]\s+|\s+[·•|∙‧]|\s//\s")
# These also occur inside names. The first ones are the likelier separators.
SEPARATORS = (" — ", " – ", " - ", " / ", ", ", " in ", " à ", " (")
RATING = re.compile(r"\s\(?[1-5][.,]\d\s?(?:[★☆⭐]|/5)?\)?$")
BRACKET = re.compile(r"\s*\(([^()]*)\)$")
AT_COMPANY = re.compile(r"(?:^|\s)(?:at|bei|chez|@)\s")
IN_PLACE = re.compile(r"^(?:in|à)\s")
HIRING = re.compile(
    r"(.{2,60}?) (?:is hiring|is looking for|sucht|recrute|recherche|cherche):? (?:(?:an?|eine?n?|une?) )?(.+)"
)
SITE = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,7}")


@dataclass
class Fields:
    title: str
    company: str = ""
    location: str = ""


def read_fields(cards: list[Card]) -> list[Fields]:
    after = [_names(card.after) for card in cards]
    before = [_names(card.before, is_heading=True) for card in cards]
    if _company_votes(before) > max(_company_votes(after), 0) + 0.2:
        # In evenly spaced cards, the last name after one title is the next card's company.
        for names, upcoming in zip(after, before[1:], strict=False):
            if names and names[-1:] == upcoming:
                names.pop()
        rows = [
            above[:1] + sorted(above[1:], key=is_place, reverse=True)[:1] * any(map(is_place, above[1:])) + below
            for above, below in zip(before, after, strict=True)
        ]
    else:
        rows = after
    separator = _usual_separator(rows)
    rows = [_split_first(row, separator) for row in rows]
    place_first = _is_most([is_place(row[0]) and not is_place(row[1]) for row in rows if len(row) > 1])
    found = [_assign(card, row, place_first) for card, row in zip(cards, rows, strict=True)]
    in_titles = [_split_title(fields.title) for fields in found]
    if _is_most([_title_says_more(whole, split) for whole, split in zip(found, in_titles, strict=True)]):
        found = [
            Fields(split.title, split.company, split.location or whole.location)
            if split.company or split.location
            else whole
            for whole, split in zip(found, in_titles, strict=True)
        ]
    return found


def _is_most(votes: list[bool]) -> bool:
    return 2 * sum(votes) > len(votes)


def _names(lines: list[Line], is_heading: bool = False) -> list[str]:
    """What may be a company or a place, in order."""
    names: list[str] = []
    for line in lines:
        if line.kind in ("prose", "navigation") and not _is_name_after_all(line):
            if is_heading:
                names.clear()
            elif names or not line.url:
                break
        elif line.kind in ("name", "prose", "navigation", "fact") and not line.label:
            for part in _parts(line.text) if line.kind != "fact" or DOT.search(line.text) else []:
                if names and line.gap == SAME_LINE and len(part) == 2 and is_region(part):
                    names[-1] += f", {part}"
                else:
                    names.append(part)
    return names


def _is_name_after_all(line: Line) -> bool:
    """Companies are called "We Are Social" or "Save the Children" too."""
    first = DOT.split(line.text)[0]
    words = first.split()
    capitals = sum(word[0].isupper() for word in words)
    if re.search(r"(?i)\b(?:jobs?|stellen|offres?|alerts?)\b|©|[,!?]$", first) or (line.url and line.purpose != "job"):
        return False
    return (
        1 < len(words) <= 5
        and capitals >= max(2, len(words) - 1)
        and not re.match(r"(?i)h[aei]|dear|lieb|bonj|gut|gr[uü]", first)
    )


def _parts(text: str) -> list[str]:
    parts = []
    for part in DOT.split(text):
        label, part = without_label(part)
        part = _without_facts(RATING.sub("", part))
        part = IN_PLACE.sub("", AT_COMPANY.sub("", part, 1) if AT_COMPANY.match(part) else part)
        if (
            part
            and label != "other"
            and kind_of(part) in ("name", "prose", "navigation")
            and part not in ("at", "bei", "chez", "in")
        ):
            parts.append(part)
    return parts


def _without_facts(text: str) -> str:
    """Cuts off what follows the place: "(Hybrid)", ", Vollzeit", " - £40,000"."""
    for cut in re.finditer(r" [-–—/] |, | \(", text):
        head, tail = text[: cut.start()], text[cut.end() :]
        first = re.split(r" [-–—/] |, |\)", tail)[0]
        is_mode = is_work_mode(first) and (cut[0] == " (" or is_place(re.split(r" [-–—/] |, ", head)[-1]))
        if first and (is_mode or (kind_of(first) == "fact" and not is_work_mode(first))):
            return trimmed(head)
    return trimmed(text)


def _company_votes(rows: list[list[str]]) -> float:
    def vote(name: str) -> float:
        if has_legal_form(name):
            return 2
        return -1 if is_place(name) and not re.search(r" [-–—] ", name) else 1

    # A heading over each card, such as "Recommended", is the same every time.
    variety = 0.5 if len(rows) > 2 and len({row[0] for row in rows if row}) == 1 else 1
    return variety * sum(vote(row[0]) for row in rows if row) / max(len(rows), 1)


def _usual_separator(rows: list[list[str]]) -> str | None:
    """What parts company and place, if most cards have both on one line."""
    counts = Counter(separator for row in rows for separator in SEPARATORS if row and _halves(row, separator))
    separator = max(SEPARATORS, key=counts.__getitem__)
    return separator if 2 * counts[separator] > len(rows) else None


def _split_first(row: list[str], usual: str | None) -> list[str]:
    for separator in filter(None, (usual, *SEPARATORS)):
        halves = _halves(row, separator) if row else None
        if halves and (separator == usual or is_place(halves[1])):
            return [*halves, *row[1:]]
    return row


def _halves(row: list[str], separator: str) -> tuple[str, str] | None:
    if len(row) > 1 and is_place(row[1]) and not is_work_mode(row[1]):
        return None
    parts = row[0].split(separator)
    if len(parts) < 2 or is_legal_form(parts[-1]):
        return None
    cut = len(parts) - 1
    while (
        cut > 1
        and (is_region(parts[cut]) or parts[cut].isdigit() or is_place(parts[cut - 1]))
        and not has_legal_form(f"x {parts[cut - 1]}")
    ):
        cut -= 1
    company, place = separator.join(parts[:cut]), separator.join(parts[cut:])
    if separator == " (":
        place = place.removesuffix(")")
    if separator == ", " and is_place(row[0]) and (is_region(parts[1]) or is_place(place)):
        return None  # "Basel, Switzerland" is all place
    if is_place(company) and not is_place(place):
        return place, company
    needs_proof = separator in (" in ", " à ", " (", " / ") and not has_legal_form(company)
    return None if has_legal_form(place) or (needs_proof and not is_place(place)) else (company, place)


def _assign(card: Card, names: list[str], place_first: bool) -> Fields:
    near = [*card.after, *reversed(card.before)]
    if card.before and card.before[0].label and card.title.gap < card.before[0].gap:
        near = [*card.before, *card.after]
    labelled = {line.label: _without_facts(line.text) for line in reversed(near) if line.label}
    if place_first and len(names) > 1:
        names = [names[1], names[0], *names[2:]]
    company = labelled.get("company")
    if company is None:
        others = [name for name in names[:3] if not is_place(name) and not _is_department(name)]
        company = next((name for name in others[:2] if has_legal_form(name)), others[0] if others else "")
        if len(names) > 1 and not company and not _is_department(names[0]) and "," not in names[0]:
            company = names[0]  # named after its town
    rest = [name for name in names if name != company and not _is_department(name)]
    places = sorted(filter(is_place, rest[:4]), key=is_work_mode)
    if rest and (not places or is_work_mode(places[0])) and _may_be_place(rest[0]):
        places = rest
    return Fields(_title(card.title.text), company, labelled.get("location") or (places[0] if places else ""))


def _title(text: str) -> str:
    return re.sub(r"^(?:\d{1,3}[.)] |(?:NEW|NEU|NOUVEAU)[:!]? )| [\[(](?i:new|neu|nouveau)!?[\])]$", "", text)


def _is_department(name: str) -> bool:
    return bool(pattern("cards", "department").fullmatch(fold(name)))


def _may_be_place(name: str) -> bool:
    return kind_of(name) == "name" and len(name.split()) <= 6 and not name[0].islower() and not has_role(name)


def _split_title(text: str) -> Fields:
    """Reads a line that holds all fields: "Title at Company in Place", "Title | Company | Place"."""
    if hiring := HIRING.fullmatch(text):
        title, _, place = re.sub(r" à ", " in ", hiring[2]).rpartition(" in ")
        return Fields(title, hiring[1], place) if title and is_place(place) else Fields(hiring[2], hiring[1])
    if joints := [joint for joint in AT_COMPANY.finditer(text) if joint.start()]:
        row = _parts(text[joints[-1].end() :])
        row = [*_split_first(row, _usual_separator([row])), "", ""]
        return Fields(trimmed(text[: joints[-1].start()]), row[0], row[1])
    for separator in (DOT, *(re.compile(rf"{mark}(?![^(]*\))") for mark in (" — ", " – ", " - ", " / ", ": ", ", "))):
        parts = separator.split(text)
        if len(parts) > 1 and (fields := _from_parts(parts, separator.findall(text)[0])):
            return fields
    return Fields(text)


def _from_parts(parts: list[str], joint: str) -> Fields | None:
    while len(parts) > 1 and (not parts[-1] or kind_of(parts[-1]) in ("fact", "badge") or SITE.fullmatch(parts[-1])):
        parts.pop()
    if len(parts) < 2:
        return None
    place = ""
    if joint == ", " and len(parts) > 2 and is_region(parts[-1]):
        parts[-2:] = [", ".join(parts[-2:])]
    last = _without_facts(parts[-1])
    halves = _halves([last], ", ") or _halves([last], " (")
    if halves and (is_place(halves[1]) or has_legal_form(halves[0])) and not _sounds_like_title(halves[0]):
        parts[-1], place = halves
    elif is_place(last) or (len(parts) > 2 and not has_legal_form(last) and not _sounds_like_title(parts[-2])):
        place = last
        parts.pop()
    if len(parts) == 1:
        return Fields(parts[0], "", place)
    if _sounds_like_title(parts[-1]):
        return None if _sounds_like_title(parts[0]) else Fields(joint.join(parts[1:]), parts[0], place)
    return Fields(joint.join(parts[:-1]), parts[-1], place)


def _sounds_like_title(text: str) -> bool:
    return (has_role(text) or has_marker(text)) and not has_legal_form(text)


def _title_says_more(whole: Fields, split: Fields) -> bool:
    if not whole.company:
        return bool(
            split.company
            and (
                split.location or not whole.location or has_legal_form(split.company) or AT_COMPANY.search(whole.title)
            )
        ) or bool(split.location and not whole.location)
    # Under a search engine's hit stands the name of the site, not of the employer.
    is_named = has_legal_form(split.company) or (split.company and (split.location or AT_COMPANY.search(whole.title)))
    return (
        bool(is_named) and not whole.location and not has_legal_form(whole.company) and whole.company != split.company
    )
