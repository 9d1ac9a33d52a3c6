"""Personio's XML feed."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.values import MAX_ENTRIES, Entry, paragraphs
from job_radar_crew.sources.feeds.api import System


class Personio(System):
    NAME = "Personio"
    HOSTS = r"[\w-]+\.jobs\.personio\.(?:de|com)"
    FILTERS = ("language",)

    def board(self) -> str:
        return self.host.partition(".")[0]

    def jobs(self) -> Iterable[Entry]:
        # Without a language the board answers in its own; in another one the descriptions may be empty.
        query = f"?{urlencode({'language': self.query['language']})}" if "language" in self.query else ""
        no_board = SourceError(f"{self.host} has no feed of jobs. The board may have moved or switched it off.")
        try:
            root = fromstring(self.get(f"https://{self.host}/xml{query}"))
            jobs = [Entry(_value(job)) for job in root.findall("position")[:MAX_ENTRIES]]
        except (ParseError, ValueError, LookupError, RecursionError) as error:
            raise no_board from error
        if root.tag != "workzag-jobs":
            raise no_board
        return [job for job in jobs if job.text("id")]

    def job(self) -> Entry | None:
        return (
            next((job for job in self.jobs() if job.text("id") == self.after("job")), None)
            if self.after("job")
            else None
        )

    def read(self, job: Entry) -> Posting:
        return self.posting(
            paragraphs(part.html("value", heading=part.text("name")) for part in job.each("jobDescriptions")),
            title=job.text("name"),
            company=job.text("subcompany"),
            places=[office.text("") for office in job.each("office") + job.each("additionalOffices")],
            url=f"https://{self.host}/job/{job.text('id')}",
            salary=job.pay("salaryInformation", "currencyCode", "type"),
            employment=job.text("schedule").replace("full-or-part", "full-time part"),
            posted=job.day("createdAt"),
        )


def _value(element: Element) -> Any:
    """The element as JSON would have it."""
    if element.tag in ("jobDescriptions", "additionalOffices"):
        return list(map(_value, element))
    return {child.tag: _value(child) for child in element} or element.text
