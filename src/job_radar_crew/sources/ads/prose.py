"""Builds an ad from its text and whatever its source states beside the text."""

import re
from collections.abc import Iterable
from datetime import date

from job_radar_crew.errors import InputError
from job_radar_crew.language.amounts import currency_of
from job_radar_crew.language.places import country_of
from job_radar_crew.language.tables import said
from job_radar_crew.models import Ad, Salary
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.closed import text_is_closed
from job_radar_crew.sources.ads.pasted import labelled, read_heading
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
