"""The API behind Workday's career sites. Only a single job has the description and the day of posting."""

import re
from typing import Any

from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.feeds.api import (
    Address,
    board_of,
    board_owner,
    entries,
    get_json,
    paged,
    places_of,
    posting,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "Workday"
HOSTS = r"[\w-]+\.wd\d+\.myworkdayjobs\.com"
PAGE_SIZE = 20  # more is refused


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    def page(number: int) -> list[dict[str, Any]]:
        search = {"appliedFacets": {}, "searchText": address.query.get("q", "")}
        body = {**search, "limit": PAGE_SIZE, "offset": number * PAGE_SIZE}
        return entries(get_json(fetcher, f"{_api(address)}/jobs", body), "jobPostings")

    def listed_ad(job: dict[str, Any]) -> Ad:
        place = text_of(job, "locationsText")
        return build_ad(
            "",
            title=text_of(job, "title"),
            company=employer or board_owner(address.host.partition(".")[0]),
            location="" if re.fullmatch(r"\d+ \w+", place) else place,  # "3 Locations"
            url=f"https://{address.host}/{_site(address)}{text_of(job, 'externalPath')}",
        )

    return [posting(listed_ad(job), None) for job in paged(page, PAGE_SIZE) if text_of(job, "externalPath")]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    if not address.after("job"):
        return None
    path = "/".join(address.path[address.path.index("job") :]).partition("/apply")[0]
    reply = get_json(fetcher, f"{_api(address)}/{path}")
    job = dig(reply, "jobPostingInfo")
    return build_ad(
        fragment_text(dig(job, "jobDescription")),
        title=text_of(job, "title"),
        company=text_of(reply, "hiringOrganization", "name"),
        location=places_of(map(text_of, [dig(job, "location"), *listed(dig(job, "additionalLocations"))])),
        url=f"https://{address.host}/{_site(address)}/{path}",
        employment=text_of(job, "timeType"),
        deadline=day_of(dig(job, "endDate")),
        posted=day_of(dig(job, "startDate")),
    )


def _site(address: Address) -> str:
    if address.part(0) == "wday":
        return board_of(address.part(3))
    return board_of(address.part(1 if re.fullmatch(r"[a-z]{2}-[A-Za-z]{2}", address.part(0)) else 0))


def _api(address: Address) -> str:
    return f"https://{address.host}/wday/cxs/{address.host.partition('.')[0]}/{_site(address)}"
