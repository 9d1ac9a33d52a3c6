"""The search of job-room.ch, the Swiss public employment service. Only a single job has the whole description."""

import re
from typing import Any

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.feeds.api import Address, entries, get_json, paged, posting
from job_radar_crew.sources.fetch import Fetcher

NAME = "job-room.ch"
HOSTS = r"(?:(?:www|api)\.)?job-room\.ch"
API = "https://www.job-room.ch/jobadservice/api/jobAdvertisements"
PAGE_SIZE = 100
DAYS = 14
MARKDOWN = re.compile(r"\\(\W)|\*{2,}|</?em>")


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    keywords, cantons = (_values(address, name) for name in ("keywords", "cantons"))
    if not keywords:
        raise SourceError(
            "The address holds no search. Write it as job-room.ch/job-search?keywords=WORD&cantons=BE,ZH."
        )
    search = {"keywords": keywords, "cantonCodes": [canton.upper() for canton in cantons], "onlineSince": DAYS}

    def page(number: int) -> list[dict[str, Any]]:
        return entries(get_json(fetcher, f"{API}/_search?page={number}&size={PAGE_SIZE}&sort=date_desc", search))

    # A job is listed once for each language, under the same reference and at the same address.
    openings: dict[tuple[str, ...], Any] = {}
    for hit in paged(page, PAGE_SIZE):
        job = hit.get("jobAdvertisement")
        opening = (
            text_of(job, "externalReference") or text_of(job, "id"),
            text_of(job, "jobContent", "company", "postalCode"),
        )
        if text_of(job, "id") and (opening not in openings or _language(job) == address.query.get("language", "de")):
            openings[opening] = job
    return [posting(_ad(job, ""), day_of(dig(job, "publication", "startDate"))) for job in openings.values()]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    job_id = address.after("job-search", "jobAdvertisements")
    if not job_id:
        return None
    job = get_json(fetcher, f"{API}/{job_id}")
    found = _ad(job, fragment_text(MARKDOWN.sub(r"\1", str(dig(_description(job), "description") or ""))))
    return found if text_of(job, "status").startswith("PUBLISHED") else found.model_copy(update={"state": "expired"})


def _values(address: Address, name: str) -> list[str]:
    return [value.strip() for value in address.query.get(name, "").split(",") if value.strip()]


def _description(job: Any) -> Any:
    return next(iter(listed(dig(job, "jobContent", "jobDescriptions"))), None)


def _language(job: Any) -> str:
    return text_of(_description(job), "languageIsoCode")


def _ad(job: Any, text: str) -> Ad:
    content = dig(job, "jobContent")
    shares = (text_of(content, "employment", f"workloadPercentage{end}") for end in ("Min", "Max"))
    return build_ad(
        text,
        title=MARKDOWN.sub(r"\1", text_of(_description(job), "title")),
        company=text_of(content, "company", "name"),
        location=text_of(content, "location", "city"),
        url=f"https://www.job-room.ch/job-search/{text_of(job, 'id')}",
        is_agency=bool(dig(content, "company", "surrogate")),
        beside=f"Pensum: {'-'.join(filter(None, shares))}%",
        stated_sites=[text_of(content, "company", "website")],
        posted=day_of(dig(job, "publication", "startDate")),
    )
