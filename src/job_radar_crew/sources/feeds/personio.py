"""Personio's XML feed."""

from urllib.parse import urlencode
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, text_of
from job_radar_crew.sources.feeds.api import (
    MAX_ENTRIES,
    Address,
    ad_among,
    board_owner,
    get,
    places_of,
    posting,
    sections,
)
from job_radar_crew.sources.fetch import Fetcher

NAME = "Personio"
HOSTS = r"[\w-]+\.jobs\.personio\.(?:de|com)"


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    # Without a language the board answers in its own; in another one the descriptions may be empty.
    query = f"?{urlencode({'language': address.query['language']})}" if "language" in address.query else ""
    no_board = SourceError(f"{address.host} has no feed of jobs. The board may have moved or switched it off.")
    try:
        root = fromstring(get(fetcher, f"https://{address.host}/xml{query}"))
    except (ParseError, ValueError, LookupError) as error:
        raise no_board from error
    if root.tag != "workzag-jobs":
        raise no_board
    jobs = (job for job in root.findall("position")[:MAX_ENTRIES] if _field(job, "id"))
    return [posting(_ad(job, address.host, employer), day_of(_field(job, "createdAt"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    return ad_among(postings(address, fetcher, ""), address.after("job")) if address.after("job") else None


def _ad(job: Element, host: str, employer: str) -> Ad:
    text = sections((_field(part, "name"), part.findtext("value")) for part in job.findall("jobDescriptions/*"))
    board = host.partition(".")[0]
    return build_ad(
        text,
        title=_field(job, "name"),
        company=_field(job, "subcompany") or employer or board_owner(board, text),
        location=places_of(text_of(office.text) for office in job.iter("office")),
        url=f"https://{host}/job/{_field(job, 'id')}",
        salary=pay.from_fields(
            *(_field(job, f"salaryInformation/{name}") for name in ("min", "max", "currencyCode", "type"))
        ),
        employment=_field(job, "schedule").replace("full-or-part", "full-time part"),
        posted=day_of(_field(job, "createdAt")),
    )


def _field(element: Element, path: str) -> str:
    return text_of(element.findtext(path))
