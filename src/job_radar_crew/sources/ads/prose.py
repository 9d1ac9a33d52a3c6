"""Builds an ad from its text and whatever its source states beside the text."""

import re
from collections.abc import Iterable
from datetime import date

from job_radar_crew.errors import InputError
from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of
from job_radar_crew.models import Ad, Salary
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.closed import text_is_closed
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.sources.ads.terms import find_deadline, find_workload
from job_radar_crew.sources.markup.blocks import plain_text
from job_radar_crew.sources.markup.tree import MAX_BYTES

MAX_TEXT = 50_000  # characters; the longest real ads have a third of this
ADDRESS = re.compile(r"https?://[\w.-]+|(?<![\w/])www\.[\w.-]+\w")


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
    publisher = employer.without_ledger_name(company or labelled(everything, "company"), text, url)
    name, agency = employer.employer_and_agency(publisher, text, is_agency)
    mentioned = [found if "://" in found else f"https://{found}" for found in ADDRESS.findall(text)]
    return Ad(
        state="live",
        title=title or None,
        company=name,
        agency=agency,
        text=text,
        salary=salary or find_pay(f"{everything}\n{title}"),
        location=location or labelled(everything, "location") or None,
        workload=find_workload(title, everything, employment),
        deadline=find_deadline(everything, posted) or deadline,
        url=url or None,
        employer_site=name and employer.own_site(name, () if agency else stated_sites, [url, *mentioned, *seen_links]),
    )


def read_text(text: str, today: date | None = None) -> Ad:
    """A pasted or Markdown ad. Its words stay as they are."""
    if len(text) > MAX_BYTES:
        raise InputError("The text is larger than 5 MB. Paste only the ad.")
    text = plain_text(text[: 2 * MAX_TEXT])
    lines = [line.strip("#*_ ") for line in text.splitlines() if any(character.isalnum() for character in line)]
    if not lines:
        return Ad(state="empty")
    title, company = labelled(text, "title"), ""
    if not title and len(lines[0]) <= 120 and not lines[0].endswith((".", "!", ":")):
        title, company = _title_and_company(lines[0])
    company = labelled(text, "company") or company or employer.name_among(lines[1:4])
    ad = build_ad(text, title=title, company=company, posted=today)
    return ad.model_copy(update={"state": "expired"}) if text_is_closed(lines, title) else ad


def labelled(text: str, field: str) -> str:
    """The value of a line such as "Arbeitsort: Bern" or "**Company:** Acme"."""
    line = rf"^[-* ]*{any_of(f'ads.label_{field}')}\** ?:\** *\n?([^\n|·]{{2,80}}?) *(?:[|·]|$)"
    found = re.search(line, text, re.IGNORECASE | re.MULTILINE)
    return found[1].strip("*_ ") if found else ""


def _title_and_company(heading: str) -> tuple[str, str]:
    if found := re.fullmatch(r"(.+?) (?:at|bei(?: der)?|chez|@) ([A-ZÄÖÜÉ0-9].*)", heading):
        return found[1], found[2]
    found = re.fullmatch(r"(.+)(?:,| [|–—-]) (.+)", heading)
    return (found[1], found[2]) if found and ends_in_legal_form(found[2]) else (heading, "")
