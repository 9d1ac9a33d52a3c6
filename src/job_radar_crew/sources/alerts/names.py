"""Cuts a card's lines into names: what may be a company or a place, without pay, dates and badges."""

import re
from collections import Counter
from itertools import takewhile

from job_radar_crew.language.legal_forms import has_legal_form, is_legal_form
from job_radar_crew.language.text import fold
from job_radar_crew.sources.alerts.kinds import (
    ARTICLE,
    HIRES,
    is_courtesy,
    is_place,
    is_region,
    is_work_mode,
    kind_of,
    trimmed,
    without_label,
)
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.markup import SAME_LINE

DOT = re.compile(r"\s*[·•|∙‧]\s+|\s+[·•|∙‧]|\s//\s")
# These also occur inside names. The first ones are the likelier separators.
SEPARATORS = (" — ", " – ", " - ", " in ", " à ", ", ", " (", " / ")
WEAK_SEPARATORS = (" in ", " à ", " (", " / ")
PAUSE = re.compile(r" [-–—/] |, | \(|\)")
DASH = re.compile(r" [-–—] (?=[A-ZÀ-Ý])")
NEXT_NAME = re.compile(r"(?: [-–—]|,) (?=[A-ZÀ-Ý])")
RATING = re.compile(r"\s\(?[1-5][.,]\d\s?(?:[★☆⭐]|/5)?\)?$")
LEADING_WORD = re.compile(r"^(?:at|bei der|bei|chez|presso|bij|@|in|à|by|par|[Pp]ubliée? par)(?: |$)")
TRAILING_VERB = re.compile(rf" {HIRES}(?: {ARTICLE})?:?$")
UNKNOWN_LABEL = re.compile(r"[^\W\d][\w /-]{1,25}: ")
NOT_A_COMPANY = re.compile(r"\b(?:jobs?|stellen|offres?|alerts?|team)\b|[,!?:]$")


def names_in(lines: list[MailLine], above_title: bool = False) -> list[str]:
    names: list[str] = []
    for at, line in enumerate(lines):
        if line.label:
            continue
        if line.kind in ("prose", "navigation") and not _is_name_after_all(line):
            if above_title:
                names.clear()
            elif line.gap != SAME_LINE and (names or not _is_teaser(line, lines[at + 1 : at + 3])):
                break
        elif line.kind in ("name", "prose", "navigation") or (
            line.kind == "fact" and (DOT.search(line.text) or DASH.search(line.text))
        ):
            if line.gap != SAME_LINE and _are_tags(names, lines[:at]) and _has_company_and_place(lines[at:]):
                names.clear()
            for part in parts_of(line.text):
                if names and line.gap == SAME_LINE and len(part) == 2 and is_region(part):
                    names[-1] += f", {part}"
                else:
                    names.append(part)
    return names


def parts_of(text: str) -> list[str]:
    parts = []
    for part in DOT.split(text):
        label, part = without_label(part[1:-1] if part.startswith("(") and part.endswith(")") else part)
        if not label and (unknown := UNKNOWN_LABEL.match(part)):
            part = part[unknown.end() :] if has_legal_form(part) else ""
        while len(halves := NEXT_NAME.split(part, maxsplit=1)) == 2 and _is_detail(halves[0]):
            part = halves[1]
        part = TRAILING_VERB.sub("", LEADING_WORD.sub("", without_facts(RATING.sub("", part))))
        if part and label != "other" and kind_of(part) in ("name", "prose", "navigation"):
            parts.append(part)
    return parts


def without_facts(text: str) -> str:
    """Cuts off what follows the place: "(Hybrid)", ", Vollzeit", " - £40,000"."""
    for pause in PAUSE.finditer(text):
        head, following = text[: pause.start()], PAUSE.split(text[pause.end() :])[0]
        if is_work_mode(following):
            ends = (pause[0] == " (" and not is_legal_form(head.rpartition(" ")[2])) or is_place(PAUSE.split(head)[-1])
        else:
            ends = bool(following) and kind_of(following) == "fact"
        if ends:
            return trimmed(head + ")" * (head.count("(") > head.count(")")))
    return trimmed(text)


def split_first_names(rows: list[list[str]]) -> list[list[str]]:
    """Parts "Company, Place" in each row, at the separator that most rows have."""
    if all(is_place(row[0]) and is_region(row[0].rpartition(", ")[2]) for row in rows if row):
        return rows  # "Omaha, Nebraska"
    splits = [(separator, halves) for row in rows for separator in SEPARATORS if (halves := _halves(row, separator))]
    places = Counter(separator for separator, (_, place) in splits if _may_be_place(place))
    counts = Counter(separator for separator, _ in splits if places[separator] or separator not in WEAK_SEPARATORS)
    usual = max(SEPARATORS, key=lambda separator: (counts[separator], places[separator]))
    if 2 * counts[usual] > len(rows):
        return [_split_first(row, usual) for row in rows]
    has_own_line = 2 * sum(len(row) > 1 for row in rows) > len(rows) > 1  # the place, in most rows
    return [row if has_own_line and len(row) > 1 else _split_first(row, None) for row in rows]


def _may_be_place(text: str) -> bool:
    """Also a suburb that no table knows, before its town."""
    suburb, _, town = text.partition(", ")
    return is_place(text) or (len(suburb.split()) < 3 and is_place(town))


def _split_first(row: list[str], usual: str | None) -> list[str]:
    for separator in filter(None, (usual, *SEPARATORS)):
        halves = _halves(row, separator)
        if halves and (separator == usual or is_place(halves[1])):
            return [*halves, *row[1:]]
    return row


def _halves(row: list[str], separator: str) -> tuple[str, str] | None:
    """The company and the place, if the row's first name has both."""
    if not row or separator not in row[0] or (len(row) > 1 and is_place(row[1]) and not is_work_mode(row[1])):
        return None
    parts = row[0].split(separator)
    cut = len(parts) - 1
    while cut > 1 and not is_legal_form(parts[cut - 1].rpartition(" ")[2]):
        is_numbered = parts[cut].rstrip(")").isdigit() or parts[cut - 1].isdigit()
        if not (is_region(parts[cut]) or is_numbered or is_place(parts[cut - 1])):
            break
        cut -= 1
    company, place = separator.join(parts[:cut]), separator.join(parts[cut:])
    if separator == " (":
        place = place.replace(")", "", 1) if place.count(")") > place.count("(") else place
    if is_legal_form(place) or place.isdigit() or not (company and place):
        return None
    if is_place(company) and separator in (", ", " (", " / ") and not has_legal_form(place):
        return None  # "Basel, Switzerland" is all place
    code = place.partition(",")[0]
    if separator == ", " and len(code) == 2 and is_region(code) and not has_legal_form(company):
        return None
    if (has_legal_form(place) and not has_legal_form(company)) or (is_place(company) and not is_place(place)):
        return (place, company) if is_place(company) else None
    return company, place


def _is_detail(text: str) -> bool:
    return kind_of(text) in ("fact", "badge") and not (len(text) == 2 and text.isdigit())  # "44 - Nantes" is a place


def _are_tags(names: list[str], lines: list[MailLine]) -> bool:
    """Several keywords in one row, such as skills."""
    in_one_row = len(names) > 1 and all(line.gap == SAME_LINE for line in lines[1:])
    return in_one_row and not any(has_legal_form(name) or is_place(name) for name in names)


def _has_company_and_place(lines: list[MailLine]) -> bool:
    row = [lines[0], *takewhile(lambda line: line.gap == SAME_LINE, lines[1:])]
    parts = [part for line in row for part in parts_of(line.text)]
    return len(parts) > 1 and is_place(parts[1]) and not is_place(parts[0])


def _is_teaser(line: MailLine, following: list[MailLine]) -> bool:
    """Running text between the title and its company."""
    parts = [part for below in following if below.kind == "name" for part in parts_of(below.text)]
    is_excerpt = line.text.endswith(("...", "…")) and len(parts) > 1
    return is_excerpt or (
        line.kind == "prose" and any(has_legal_form(part) or is_place(part.rpartition(", ")[2]) for part in parts)
    )


def _is_name_after_all(line: MailLine) -> bool:
    """Companies are called "We Are Social" or "Save the Children" too."""
    first = DOT.split(line.text)[0]
    words, folded = first.split(), fold(first)
    if NOT_A_COMPANY.search(folded) or (is_courtesy(first) and first == line.text) or line.purpose not in (None, "job"):
        return False
    return 1 < len(words) <= 5 and sum(word[0].isupper() for word in words) >= max(2, len(words) - 1)
