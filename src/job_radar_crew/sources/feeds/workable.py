"""The undocumented API behind Workable's boards. Only a single job has the description."""

from typing import Any

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, text_of
from job_radar_crew.sources.feeds.api import (
    MAX_PAGES,
    Address,
    board_of,
    board_owner,
    entries,
    get_json,
    places_of,
    posting,
    sections,
    with_workplace,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "Workable"
HOSTS = r"apply\.workable\.com"


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    account = _account(address)
    jobs: list[dict[str, Any]] = []
    token = ""
    for _ in range(MAX_PAGES):
        reply = get_json(
            fetcher, f"https://{address.host}/api/v3/accounts/{account}/jobs", {"token": token} if token else {}
        )
        jobs += (job for job in entries(reply, "results") if text_of(job, "shortcode"))
        if text_of(reply, "nextPage") in ("", token):
            break
        token = text_of(reply, "nextPage")
    return [posting(_ad(job, account, employer), day_of(job.get("published"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    if address.part(1) != "j" or not address.part(2):
        return None
    job = get_json(fetcher, f"https://{address.host}/api/v2/accounts/{_account(address)}/jobs/{address.part(2)}")
    return _ad(job, _account(address), "")


def _account(address: Address) -> str:
    return board_of(address.after("accounts") or ("" if address.part(0) == "j" else address.part(0)))


def _ad(job: Any, account: str, employer: str) -> Ad:
    text = sections(("", dig(job, name)) for name in ("description", "requirements", "benefits"))
    place = places_of(text_of(job, "location", name) for name in ("city", "country"))
    return build_ad(
        text,
        title=text_of(job, "title"),
        company=employer or board_owner(account, text),
        location=with_workplace(place, text_of(job, "workplace")),
        url=f"https://apply.workable.com/{account}/j/{text_of(job, 'shortcode')}/",
        employment=f"{text_of(job, 'type')}-time",
        posted=day_of(dig(job, "published")),
    )
