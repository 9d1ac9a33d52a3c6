"""Lever's postings API. It names no company."""

from datetime import UTC, date, datetime
from typing import Any

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import dig, listed, text_of
from job_radar_crew.sources.feeds.api import (
    Address,
    board_of,
    board_owner,
    entries,
    get_json,
    paged,
    posting,
    sections,
    with_workplace,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "Lever"
HOSTS = r"(?:jobs|api)(?:\.eu)?\.lever\.co"
PAGE_SIZE = 100


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    def page(number: int) -> list[dict[str, Any]]:
        return entries(get_json(fetcher, f"{_api(address)}?mode=json&skip={number * PAGE_SIZE}&limit={PAGE_SIZE}"))

    return [posting(_ad(job, employer, _site(address)), _posted(job)) for job in paged(page, PAGE_SIZE)]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    job_id = address.after(_site(address))
    return _ad(get_json(fetcher, f"{_api(address)}/{job_id}"), "", _site(address)) if job_id else None


def _site(address: Address) -> str:
    return board_of(address.after("postings") or address.part(0))


def _api(address: Address) -> str:
    return f"https://api.{address.host.partition('.')[2]}/v0/postings/{_site(address)}"


def _ad(job: Any, employer: str, site: str) -> Ad:
    lists = [(text_of(part, "text"), dig(part, "content")) for part in listed(dig(job, "lists"))]
    text = sections(
        [("", dig(job, "description")), *lists, ("", dig(job, "salaryDescription")), ("", dig(job, "additional"))]
    )
    stated = dig(job, "salaryRange")
    return build_ad(
        text,
        title=text_of(job, "text"),
        company=employer or board_owner(site, text),
        location=with_workplace(text_of(job, "categories", "location"), text_of(job, "workplaceType")),
        url=text_of(job, "hostedUrl"),
        salary=pay.from_fields(
            dig(stated, "min"), dig(stated, "max"), text_of(stated, "currency"), text_of(stated, "interval")
        ),
        employment=text_of(job, "categories", "commitment"),
        posted=_posted(job),
    )


def _posted(job: Any) -> date | None:
    milliseconds = dig(job, "createdAt")
    is_stamp = isinstance(milliseconds, int) and 0 < milliseconds < 10**13
    return datetime.fromtimestamp(milliseconds / 1000, UTC).date() if is_stamp else None
