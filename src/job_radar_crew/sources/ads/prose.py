"""Builds an ad from its text and whatever its source states beside the text."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from job_radar_crew.errors import InputError
from job_radar_crew.language.amounts import currency_of
from job_radar_crew.language.dates import find_dates
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.language.places import country_of
from job_radar_crew.language.tables import said
from job_radar_crew.models import Ad, Salary
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.pasted import labelled, read_heading
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.sources.ads.state import text_is_closed
from job_radar_crew.sources.markup.blocks import plain_text
from job_radar_crew.sources.markup.tree import MAX_BYTES

MAX_TEXT = 50_000  # characters; the longest real ads have a third of this
ADDRESS = re.compile(r"https?://[\w.-]+|(?<![\w/])www\.[\w.-]+\w")

PERCENT = re.compile(
    r"(?<![\d.,])(?:(\d{2,3}) ?%? ?(?:[-–—/]|bis|to|à|und|and|et|oder|or|ou) ?)?(\d{2,3}) ?(?:%|Prozent)"
)
HOURS = r"(?<![\d.,])\d\d?(?:[.,]\d\d?)?(?: ?(?:[-–]|bis|to|à) ?\d\d(?:[.,]\d\d?)?)?[ -]?"
HEAD = 8  # lines in which a bare "80-100%" is the workload
YEARLESS_PAST = timedelta(days=120)  # a date without a year that is further back means next year


def build_ad(
    text: str,
    *,
    title: str = "",
    company: str = "",
    location: str = "",
    url: str = "",
    salary: Salary | None = None,
    employment: str = "",
    deadline: date | None = None,
    posted: date | None = None,
    is_agency: bool = False,
    beside: str = "",
    stated_sites: Iterable[str] = (),
    seen_links: Iterable[str] = (),
    labels: bool = True,
) -> Ad:
    """A live ad. `beside` is what a page shows outside the description, such as a box of key facts.

    With `labels`, a line such as "Company: Acme" fills what is not given.
    """
    text = text[:MAX_TEXT]
    everything = f"{text}\n{beside[:MAX_TEXT]}"
    if labels:
        company, location = company or labelled(everything, "company"), location or labelled(everything, "location")
    publisher = employer.without_ledger_name(company, text, url)
    name, agency = employer.employer_and_agency(publisher, text, is_agency)
    mentioned = [found if "://" in found else f"https://{found}" for found in ADDRESS.findall(text)]
    return Ad(
        state="live",
        title=title or None,
        company=name,
        agency=agency,
        text=text,
        salary=_in_local_money(salary or find_pay(f"{everything}\n{title}"), location, everything),
        location=location or None,
        workload=find_workload(title, everything, employment),
        deadline=find_deadline(everything, posted) or deadline,
        url=url or None,
        employer_site=name and employer.own_site(name, () if agency else stated_sites, [url, *mentioned, *seen_links]),
    )


def _in_local_money(pay: Salary | None, location: str, text: str) -> Salary | None:
    """A bare "$" is the dollar of the job's country, and a bare number is in that country's money."""
    if not pay or pay.currency or not (local := currency_of(country_of(location))):
        return pay
    is_foreign = "$" in text and not local.endswith("D")
    return pay if is_foreign else pay.model_copy(update={"currency": local})


def read_text(text: str, today: date | None = None) -> Ad:
    """A pasted or Markdown ad. Its words stay as they are, and what it does not surely name is None."""
    if len(text) > MAX_BYTES:
        raise InputError(said("errors.ad_too_large"))
    text = plain_text(text[: 2 * MAX_TEXT])
    raw = [line for line in text.splitlines() if any(character.isalnum() for character in line)]
    lines = [line.replace("**", "").strip("#_ ") for line in raw]
    if not lines:
        return Ad(state="empty")
    heading = read_heading(lines)
    # Pay and dates are read without the other jobs that a portal shows around the ad.
    own = "\n".join(raw[heading.own])
    ad = build_ad(own, title=heading.title, company=heading.company, location=heading.place, posted=today, labels=False)
    state = "expired" if text_is_closed(lines[: heading.own.stop], heading.title) else "live"
    return ad.model_copy(update={"state": state, "text": text[:MAX_TEXT]})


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
