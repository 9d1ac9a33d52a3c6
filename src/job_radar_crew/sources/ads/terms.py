"""Reads the workload and the closing date from an ad's words."""

import re
from datetime import date, timedelta

from job_radar_crew.language.dates import find_dates
from job_radar_crew.language.lists import any_of, word_start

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
            is_named = word_start("ads.workload").search(f"{before.rpartition('. ')[2]} {after.lstrip('-')}") or (
                at and len(lines[at - 1]) < 30 and word_start("ads.workload").match(lines[at - 1])
            )
            stands_out = len(line) < 100 or (found[1] and before.endswith((", ", "(", " at ", " zu ", " à ")))
            is_bare = at == 0 or (at <= HEAD and stands_out and not re.match(r" ?[a-zäöüé]{2}", after))
            is_other = word_start("ads.not_workload").match(after.lstrip()) or word_start("ads.not_workload").search(
                before[-25:]
            )
            if (is_named or is_bare) and not is_other and 10 <= int(found[2]) <= 100:
                return f"{found[1]}-{found[2]}%" if found[1] and found[1] != found[2] else f"{found[2]}%"
    for line in lines:
        for hours in re.finditer(HOURS + any_of("ads.weekly_hours"), line, re.IGNORECASE):
            if not word_start("ads.not_workload").search(line) and re.search(r"\d\d", hours[0]):
                return hours[0]
    for source in (title, employment, "\n".join(line for line in lines if len(line) < 120), text):
        if kinds := [
            name.replace("_", "-") for name in ("full_time", "part_time") if word_start(f"ads.{name}").search(source)
        ]:
            return " or ".join(kinds)
    return None


def find_deadline(text: str, posted: date | None) -> date | None:
    """The date that follows words such as "apply by". One without a year is placed by the day of posting."""
    for cue in re.finditer(rf"(?<!\w){any_of('ads.deadline')}", text, re.IGNORECASE | re.MULTILINE):
        following = text[cue.end() : cue.end() + 70]
        found, written = next((each for each in find_dates(following) if each[1].day), (None, None))
        if not (found and written) or found.start() > 35:
            continue
        if re.search(r"\w{3}\. [A-Z]|start|beginn", following[: found.start()]):
            continue
        days = written.days(usual_year=posted.year if posted else None)
        if len(set(days.values())) > 1 and word_start("ads.deadline_en").match(cue[0]):
            continue  # 03/04 is March in America and April in Britain
        if day := next(iter(days.values()), None):
            is_next_year = posted and not written.year and day < posted - YEARLESS_PAST
            return next(iter(written.days(usual_year=day.year + 1).values()), None) if is_next_year else day
    return None
