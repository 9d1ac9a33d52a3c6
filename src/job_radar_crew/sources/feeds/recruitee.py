"""Recruitee's careers site API."""

from typing import Any

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, text_of
from job_radar_crew.sources.feeds.api import Address, ad_among, entries, get_json, posting, sections, with_workplace
from job_radar_crew.sources.fetch import Fetcher

NAME = "Recruitee"
HOSTS = r"(?!(?:www|app|api|cdn|careers|jobs-widget|support)\.)[\w-]+\.recruitee\.com"


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    jobs = entries(get_json(fetcher, f"https://{address.host}/api/offers/"), "offers")
    return [posting(_ad(job, employer), day_of(job.get("published_at"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    return ad_among(postings(address, fetcher, ""), address.after("o")) if address.after("o") else None


def _ad(job: dict[str, Any], employer: str) -> Ad:
    stated = job.get("salary")
    return build_ad(
        sections(("", job.get(name)) for name in ("description", "requirements")),
        title=text_of(job, "title"),
        company=text_of(job, "company_name") or employer,
        location=with_workplace(
            text_of(job, "city") or text_of(job, "location"), "remote" if job.get("remote") else ""
        ),
        url=text_of(job, "careers_url"),
        salary=pay.from_fields(
            dig(stated, "min"), dig(stated, "max"), text_of(stated, "currency"), text_of(stated, "period")
        ),
        employment=text_of(job, "employment_type_code"),
        deadline=day_of(job.get("close_at")),
        posted=day_of(job.get("published_at")),
    )
