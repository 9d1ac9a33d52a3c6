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
from job_radar_crew.sources.ads import employer, pasted
from job_radar_crew.sources.ads.line_kinds import has_role, is_fact, is_place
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
PHRASE_END = re.compile(r"[,;()|·•]| [–—-] ")
HEAD = 8  # lines in which a bare "80-100%" is the workload
# Between "closing date" and a date: a new sentence, the day of starting, or a value such as "TBC" and the next label.
OTHER_MATTER = re.compile(r"\w{3}\. [A-Z]|(?i:start|beginn|\bab\b)|: *\w.*[\n|·]|\n.*\w.*[:\n]")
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
) -> Ad:
    """A live ad. `beside` is what a page shows outside the description, such as a box of key facts."""
    text = text[:MAX_TEXT]
    everything = f"{text}\n{beside[:MAX_TEXT]}"
    location = location or pasted.labelled_place(everything)
    publisher = employer.without_ledger_name(company or pasted.labelled_company(everything), text, url)
    name, agency = employer.employer_and_agency(publisher, text, is_agency)
    if not (name or agency):
        name, agency = employer.employer_and_agency(pasted.company_in_prose(text), "")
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
    heading = pasted.read_heading(lines)
    # Pay and dates are read without the other jobs that a portal shows around the ad.
    own = "\n".join(raw[heading.own])
    ad = build_ad(own, title=heading.title, company=heading.company, location=heading.place, posted=today)
    state = "expired" if text_is_closed(lines[: heading.own.stop], heading.title) else "live"
    return ad.model_copy(update={"state": state, "text": text[:MAX_TEXT]})


def find_workload(title: str, text: str, employment: str = "") -> str | None:
    """A percentage, else weekly hours, else full-time or part-time. `employment` is what structured data says."""
    lines = [title, *text.splitlines()]
    for at, line in enumerate(lines):
        for found in PERCENT.finditer(line):
            if 10 <= int(found[2]) <= 100 and _is_workload(found, at, lines[at - 1] if at else ""):
                return f"{found[1]}-{found[2]}%" if found[1] and found[1] != found[2] else f"{found[2]}%"
    for line in lines:
        for hours in re.finditer(HOURS + any_of("ads.weekly_hours"), line, re.IGNORECASE):
            if not word_start("ads.not_workload").search(line) and re.search(r"\d\d", hours[0]):
                return hours[0]
    for source in (title, employment, "\n".join(line for line in lines if len(line) < 120), text):
        if kinds := [kind for kind in ("full", "part") if word_start(f"ads.{kind}_time").search(source)]:
            return " or ".join(f"{kind}-time" for kind in kinds)
    return None


def _is_workload(share: re.Match[str], at: int, above: str) -> bool:
    """A percentage in line `at`, where 0 is the title. Without a word for it, it must stand among the key facts."""
    before, after = share.string[: share.start()][-40:], share.string[share.end() :]
    named, other = word_start("ads.workload"), word_start("ads.not_workload")
    if other.match(after[:14].lstrip()) or other.search(named.split(before[-25:])[-1]):
        return False
    is_under_label = len(above) < 30 and named.match(above)
    if at == 0 or is_under_label or named.search(f"{before.rpartition('. ')[2]} {after[:14].lstrip('-')}"):
        return True
    if at > HEAD or re.match(r" ?[a-zäöüé]{2}", after):
        return False
    if share[1]:  # perks are seldom ranges
        return len(share.string) < 100 or before.endswith((", ", "(", " at ", " zu ", " à "))
    beside = f"{PHRASE_END.split(before)[-1]} {PHRASE_END.split(after)[0]}".strip(" -*#_.")
    return len(share.string) < 100 and (not beside or is_fact(beside) or is_place(beside) or has_role(beside))


def find_deadline(text: str, posted: date | None) -> date | None:
    """The date that follows words such as "apply by". One without a year is placed by the day of posting."""
    for cue in re.finditer(rf"(?<!\w){any_of('ads.deadline')}", text, re.IGNORECASE | re.MULTILINE):
        following = text[cue.end() : cue.end() + 70]
        found, written = next((each for each in find_dates(following) if each[1].day), (None, None))
        if not (found and written) or found.start() > 35 or OTHER_MATTER.search(following[: found.start()]):
            continue
        days = written.days(usual_year=posted.year if posted else None)
        if len(set(days.values())) > 1 and word_start("ads.deadline_en").match(cue[0]):
            continue  # 03/04 is March in America and April in Britain
        if day := next(iter(days.values()), None):
            is_next_year = posted and not written.year and day < posted - YEARLESS_PAST
            return next(iter(written.days(usual_year=day.year + 1).values()), None) if is_next_year else day
    return None
