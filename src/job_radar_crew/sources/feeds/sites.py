"""The hiring systems that are read through their careers sites: Personio, Recruitee and Workday."""

import re
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.values import MAX_ENTRIES, Json, paragraphs
from job_radar_crew.sources.feeds.api import System
from job_radar_crew.sources.markup.tree import decode, parse


class Personio(System):
    """By its XML feed."""

    NAME = "Personio"
    HOSTS = r"[\w-]+\.jobs\.personio\.(?:de|com)"
    FILTERS = ("language",)
    ID = "id"

    @property
    def board(self) -> str:
        return self.host.partition(".")[0]

    def jobs(self) -> Iterable[Json]:
        # Without a language the board answers in its own; in another one the descriptions may be empty.
        no_board = SourceError(f"{self.host} has no feed of jobs. The board may have moved or switched it off.")
        try:
            root = fromstring(self.get(f"https://{self.host}/xml", **self.filters))
            jobs = [Json(_value(job)) for job in root.findall("position")[:MAX_ENTRIES]]
        except (ParseError, ValueError, LookupError, RecursionError) as error:
            raise no_board from error
        if root.tag != "workzag-jobs":
            raise no_board
        return jobs

    def job(self) -> Json | None:
        number = self.after("job")
        return next((job for job in self.jobs() if job.text("id") == number), None) if number else None

    def read(self, job: Json) -> Posting:
        return self.posting(
            paragraphs(part.html("value", heading=part.text("name")) for part in job.each("jobDescriptions")),
            title=job.text("name"),
            company=job.text("subcompany"),
            places=job.texts("office") + job.texts("additionalOffices"),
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


class Recruitee(System):
    """The public pages carry their jobs as JSON. The API needs the employer's own token."""

    NAME = "Recruitee"
    HOSTS = r"(?!(?:www|app|api|cdn|careers|jobs-widget|support)\.)[\w-]+\.recruitee\.com"
    ID = "slug"
    site = Json()

    @property
    def board(self) -> str:
        return self.host.partition(".")[0]

    def open(self, path: str) -> Json:
        app = parse(decode(self.get(f"https://{self.host}/{path}"))).css_first("[data-component=PublicApp]")
        advice = "Check the address, or subscribe to the employer's job alert instead."
        data = (app and app.attrs.get("data-props")) or ""
        self.site = Json.parse(data, f"{self.host} shows no Recruitee careers page. {advice}").first("appConfig")
        return self.site

    def jobs(self) -> Iterable[Json]:
        return [job for job in self.open("").jobs("offers") if job.text("status") in ("", "published")]

    def job(self) -> Json | None:
        if not (slug := self.after("o")):
            return None
        site = self.open(f"o/{slug}")
        return next((job for job in site.each("offer") + site.each("offers") if job.text("slug") == slug), None)

    def read(self, job: Json) -> Posting:
        wording = self.translated(job)
        ids = [number.value for number in job.each("locationIds")]
        offices = [office for office in self.site.each("locations") if office.get("id") in ids]
        return self.posting(
            wording.html("descriptionHtml", "requirementsHtml"),
            title=wording.text("title") or job.text("title"),
            company=self.site.text("site.name"),
            places=[it.text("city") or self.translated(it).text("city") for it in offices or [job]],
            remote=bool(job.get("remote")),
            url=f"https://{self.host}/o/{job.text('slug')}",
            salary=job.pay("salary", "currency", "period"),
            employment=job.text("employmentType"),
        )

    def translated(self, thing: Json) -> Json:
        found = thing.get("translations")
        if not isinstance(found, dict):
            return Json()
        language = thing.text("primaryLangCode") or self.site.text("primaryLangCode")
        return Json(found.get(language) or next(iter(found.values()), {}))


class Workday(System):
    """Only a single job has the description and the day of posting."""

    NAME = "Workday"
    HOSTS = r"[\w-]+\.wd\d+\.myworkdayjobs\.com|(?:[\w-]+\.)?wd\d+\.myworkdaysite\.com"
    FILTERS = None
    ID = "externalPath"
    PAGE_SIZE = 20  # more is refused

    @property
    def board(self) -> str:
        tenant = self.after("recruiting", "cxs") if self.is_shared_host() else self.host.partition(".")[0]
        return self.site() and tenant

    def is_shared_host(self) -> bool:
        return self.host.endswith("myworkdaysite.com")

    def site(self) -> str:
        path = [part for part in self.path if not re.fullmatch(r"[a-z]{2}-[A-Za-z]{2}", part)]
        at = 3 if self.part(0) == "wday" else 2 if self.is_shared_host() else 0
        return "".join(path[at : at + 1])

    def api(self) -> str:
        return f"https://{self.host}/wday/cxs/{self.board}/{self.site()}"

    def page(self, number: int) -> list[Json]:
        facets = {name: values for name, values in self.filters.items() if name != "q"}
        search = {"appliedFacets": facets, "searchText": self.filter_value("q")}
        body = {**search, "limit": self.PAGE_SIZE, "offset": number * self.PAGE_SIZE}
        return self.ask(f"{self.api()}/jobs", body).jobs("jobPostings")

    def job_path(self) -> str:
        return f"/job/{'/'.join(self.path).partition('/job/')[2].partition('/apply')[0]}"

    def job(self) -> Json | None:
        return self.ask(self.api() + self.job_path()) if self.after("job") else None

    def read(self, job: Json) -> Posting:
        home = f"https://{self.host}/recruiting/{self.board}" if self.is_shared_host() else f"https://{self.host}"
        details = Json(job.get("jobPostingInfo") or job.value)
        places = [details.text("location", "locationsText"), *details.texts("additionalLocations")]
        return self.posting(
            details.html("jobDescription"),
            title=details.text("title"),
            company=job.text("hiringOrganization.name"),
            places=[place for place in places if not re.fullmatch(r"\d+ \w+", place)],  # "3 Locations"
            url=f"{home}/{self.site()}{job.text('externalPath') or self.job_path()}",
            employment=details.text("timeType"),
            deadline=details.day("endDate"),
            posted=details.day("startDate"),
        )
