"""SmartRecruiters' posting API. Only a single job has the description."""

from typing import Any
from urllib.parse import urlencode

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, text_of
from job_radar_crew.sources.feeds.api import (
    Address,
    board_of,
    entries,
    get_json,
    paged,
    posting,
    sections,
    with_workplace,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "SmartRecruiters"
HOSTS = r"(?:jobs|careers|api)\.smartrecruiters\.com"
PAGE_SIZE = 100
FILTERS = ("q", "country", "city", "department")


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    filters = {name: value for name, value in address.query.items() if name in FILTERS}

    def page(number: int) -> list[dict[str, Any]]:
        query = urlencode({**filters, "offset": number * PAGE_SIZE, "limit": PAGE_SIZE})
        return entries(get_json(fetcher, f"{_api(address)}?{query}"), "content")

    jobs = (job for job in paged(page, PAGE_SIZE) if text_of(job, "id"))
    return [posting(_ad(job, address, employer), day_of(job.get("releasedDate"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    job_id = address.part(1).partition("-")[0]
    if not job_id.isdecimal():
        return None
    job = get_json(fetcher, f"{_api(address)}/{job_id}")
    found = _ad(job, address, "")
    return found.model_copy(update={"state": "expired"}) if dig(job, "active") is False else found


def _company(address: Address) -> str:
    return board_of(address.after("companies") or address.part(0))


def _api(address: Address) -> str:
    return f"https://api.smartrecruiters.com/v1/companies/{_company(address)}/postings"


def _ad(job: Any, address: Address, employer: str) -> Ad:
    names = ("companyDescription", "jobDescription", "qualifications", "additionalInformation")
    parts = (dig(job, "jobAd", "sections", name) for name in names)
    place = text_of(job, "location", "fullLocation") or text_of(job, "location", "city")
    stated = dig(job, "compensation")
    return build_ad(
        sections((text_of(part, "title"), dig(part, "text")) for part in parts),
        title=text_of(job, "name"),
        company=text_of(job, "company", "name") or employer,
        location=with_workplace(place, "remote" if dig(job, "location", "remote") else ""),
        url=f"https://jobs.smartrecruiters.com/{_company(address)}/{text_of(job, 'id')}",
        salary=pay.from_fields(
            dig(stated, "min"), dig(stated, "max"), text_of(stated, "currency"), text_of(stated, "period")
        ),
        employment=text_of(job, "typeOfEmployment", "label"),
        posted=day_of(dig(job, "releasedDate")),
    )
