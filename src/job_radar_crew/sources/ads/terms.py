"""Reads the workload and the closing date from an ad's words."""

import re
from datetime import date, timedelta
from functools import cache

from job_radar_crew.language.tables import table
from job_radar_crew.sources.ads.words import any_of, words

PERCENT = re.compile(
    r"(?<![\d.,])(?:(\d{2,3}) ?%? ?(?:[-–—/]|bis|to|à|und|and|et|oder|or|ou) ?)?(\d{2,3}) ?(?:%|Prozent)"
)
HOURS = r"(?<![\d.,])\d\d?(?:[.,]\d\d?)?(?: ?(?:[-–]|bis|to|à) ?\d\d(?:[.,]\d\d?)?)?[ -]?"
HEAD = 8  # lines in which a bare "80-100%" is the workload
YEARLESS_PAST = timedelta(days=120)  # a date without a year that is further back means next year


def find_workload(title: str, text: str, employment: str = "") -> str | None:
    """A percentage, else weekly hours, else full-time or part-time. `employment` is what structured data says."""
    lines = [title, *text.splitlines()]
    for at, line in enumerate(lines):
        for found in PERCENT.finditer(line):
            before, after = line[max(0, found.start() - 40) : found.start()], line[found.end() : found.end() + 14]
            is_named = words("workload").search(f"{before.rpartition('. ')[2]} {after.lstrip('-')}") or (
                at and len(lines[at - 1]) < 30 and words("workload").match(lines[at - 1])
            )
            stands_out = len(line) < 100 or (found[1] and before.endswith((", ", "(", " at ", " zu ", " à ")))
            is_bare = at == 0 or (at <= HEAD and stands_out and not re.match(r" ?[a-zäöüé]{2}", after))
            is_other = words("not_workload").match(after.lstrip()) or words("not_workload").search(before[-25:])
            if (is_named or is_bare) and not is_other and 10 <= int(found[2]) <= 100:
                return f"{found[1]}-{found[2]}%" if found[1] and found[1] != found[2] else f"{found[2]}%"
    for line in lines:
        for hours in re.finditer(HOURS + any_of("weekly_hours"), line, re.IGNORECASE):
            if not words("not_workload").search(line) and re.search(r"\d\d", hours[0]):
                return hours[0]
    for source in (title, employment, "\n".join(line for line in lines if len(line) < 120), text):
        if kinds := [name.replace("_", "-") for name in ("full_time", "part_time") if words(name).search(source)]:
            return " or ".join(kinds)
    return None


def find_deadline(text: str, posted: date | None) -> date | None:
    """The date that follows words such as "apply by". One without a year is placed by the day of posting."""
    for cue in re.finditer(rf"(?<!\w){any_of('deadline')}", text, re.IGNORECASE | re.MULTILINE):
        following = text[cue.end() : cue.end() + 70]
        found = _dates().search(following)
        if not found or found.start() > 35 or re.search(r"\w{3}\. [A-Z]|start|beginn", following[: found.start()]):
            continue
        if day := _date(found, posted, day_first=not words("deadline_en").match(cue[0])):
            return day
    return None


@cache
def _months() -> dict[str, int]:
    return {name: number for number, names in enumerate(table("ads")["months"], 1) for name in names}


@cache
def _dates() -> re.Pattern[str]:
    month = "|".join(sorted(_months(), key=len, reverse=True))
    ordinal = r"(?:st|nd|rd|th|er|\.)?"
    return re.compile(
        r"\b(?:(?P<iso>\d{4}-\d\d-\d\d)"
        r"|(?P<first>\d\d?)(?P<mark>[./]) ?(?P<second>\d\d?)(?:(?P=mark) ?(?P<short>\d{4}|\d\d)\b|\.)"
        rf"|(?:(?P<day>\d\d?){ordinal} ?(?:of )?(?P<month>{month})\b\.?"
        rf"|(?P<month_first>{month})\.? (?P<day_last>\d\d?){ordinal}\b)"
        r"(?:,? (?P<year>\d{4}))?)",
        re.IGNORECASE,
    )


def _date(found: re.Match[str], posted: date | None, day_first: bool) -> date | None:
    try:
        if found["iso"]:
            return date.fromisoformat(found["iso"])
        if found["first"]:
            day, month = int(found["first"]), int(found["second"])
            if found["mark"] == "/" and month > 12:
                day, month = month, day
            elif found["mark"] == "/" and day <= 12 and day != month and not day_first:
                return None  # 03/04 is March in America and April in Britain
        else:
            day, month = (
                int(found["day"] or found["day_last"]),
                _months()[(found["month"] or found["month_first"]).lower()],
            )
        if year := found["year"] or found["short"]:
            return date(2000 + int(year[-2:]), month, day)
        if posted is None:
            return None
        guess = date(posted.year, month, day)
        return guess if guess >= posted - YEARLESS_PAST else guess.replace(year=posted.year + 1)
    except (ValueError, KeyError):
        return None
