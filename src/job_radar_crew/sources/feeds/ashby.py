"""Ashby's job board API. It names no company."""

from typing import Any
from urllib.parse import unquote

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.feeds.api import (
    Address,
    ad_among,
    board_of,
    board_owner,
    entries,
    get_json,
    places_of,
    posting,
    with_workplace,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "Ashby"
HOSTS = r"(?:jobs|api)\.ashbyhq\.com"


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    board = board_of(address.after("job-board") or address.part(0))
    reply = get_json(fetcher, f"https://api.ashbyhq.com/posting-api/job-board/{board}?includeCompensation=true")
    jobs = (job for job in entries(reply, "jobs") if job.get("isListed") is not False)
    return [posting(_ad(job, employer, unquote(board)), day_of(job.get("publishedAt"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    return ad_among(postings(address, fetcher, ""), address.part(1)) if address.part(1) else None


def _ad(job: dict[str, Any], employer: str, board: str) -> Ad:
    text = fragment_text(job.get("descriptionHtml") or job.get("descriptionPlain"))
    places = places_of(text_of(place, "location") for place in (job, *listed(job.get("secondaryLocations"))))
    parts = listed(dig(job, "compensation", "summaryComponents"))
    stated: Any = next((part for part in parts if dig(part, "compensationType") == "Salary"), {})
    return build_ad(
        text,
        title=text_of(job, "title"),
        company=employer or board_owner(board, text),
        location=with_workplace(places, text_of(job, "workplaceType")),
        url=text_of(job, "jobUrl"),
        salary=pay.from_fields(
            stated.get("minValue"), stated.get("maxValue"), text_of(stated, "currencyCode"), text_of(stated, "interval")
        ),
        employment=text_of(job, "employmentType"),
        posted=day_of(job.get("publishedAt")),
    )
