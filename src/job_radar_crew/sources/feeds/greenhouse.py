"""Greenhouse's job board API."""

from typing import Any

from job_radar_crew.models import Ad, Posting, Salary
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.feeds.api import Address, board_of, entries, get_json, posting
from job_radar_crew.sources.fetch import Fetcher

NAME = "Greenhouse"
HOSTS = r"(?:boards|job-boards|boards-api|api)(?:\.eu)?\.greenhouse\.io"


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    jobs = entries(get_json(fetcher, f"{_api(address)}?content=true"), "jobs")
    return [posting(_ad(job, employer), day_of(job.get("first_published"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    job_id = address.after("jobs") or address.query.get("token", "")
    if not job_id.isdecimal():
        return None
    return _ad(get_json(fetcher, f"{_api(address)}/{job_id}?pay_transparency=true"), "")


def _api(address: Address) -> str:
    board = address.query.get("for") or address.after("boards") or address.part(0)
    return f"https://boards-api.greenhouse.io/v1/boards/{board_of(board)}/jobs"


def _ad(job: Any, employer: str) -> Ad:
    return build_ad(
        fragment_text(dig(job, "content")),
        title=text_of(job, "title"),
        company=text_of(job, "company_name") or employer,
        location=text_of(job, "location", "name"),
        url=text_of(job, "absolute_url"),
        salary=next(map(_salary, listed(dig(job, "pay_input_ranges"))), None),
        deadline=day_of(dig(job, "application_deadline")),
        posted=day_of(dig(job, "first_published")),
    )


def _salary(stated: Any) -> Salary | None:
    low, high = (
        cents / 100 if isinstance(cents := dig(stated, end), int) else None for end in ("min_cents", "max_cents")
    )
    return pay.from_fields(low, high, text_of(stated, "currency_type"), text_of(stated, "title"))
