"""The API behind Workday's career sites. Only a single job has the description and the day of posting."""

import re
from collections.abc import Iterable

from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.values import Entry
from job_radar_crew.sources.feeds.api import System


class Workday(System):
    NAME = "Workday"
    HOSTS = r"[\w-]+\.wd\d+\.myworkdayjobs\.com|(?:[\w-]+\.)?wd\d+\.myworkdaysite\.com"
    FILTERS = None
    PAGE_SIZE = 20  # more is refused

    def is_shared_host(self) -> bool:
        return self.host.endswith("myworkdaysite.com")

    def board(self) -> str:
        return self.named(self.after("recruiting", "cxs") if self.is_shared_host() else self.host.partition(".")[0])

    def site(self) -> str:
        path = [part for part in self.path if not re.fullmatch(r"[a-z]{2}-[A-Za-z]{2}", part)]
        at = 3 if self.part(0) == "wday" else 2 if self.is_shared_host() else 0
        return self.named("".join(path[at : at + 1]))

    def api(self) -> str:
        return f"https://{self.host}/wday/cxs/{self.board()}/{self.site()}"

    def jobs(self) -> Iterable[Entry]:
        def page(number: int) -> list[Entry]:
            facets = {name: values for name, values in self.filters.items() if name != "q"}
            search = {"appliedFacets": facets, "searchText": self.query.get("q", "")}
            body = {**search, "limit": self.PAGE_SIZE, "offset": number * self.PAGE_SIZE}
            return self.ask(f"{self.api()}/jobs", body).jobs("jobPostings")

        return self.paged(page, "externalPath")

    def job_path(self) -> str:
        return f"/job/{'/'.join(self.path).partition('/job/')[2].partition('/apply')[0]}"

    def job(self) -> Entry | None:
        return self.ask(self.api() + self.job_path()) if self.after("job") else None

    def read(self, job: Entry) -> Posting:
        home = f"https://{self.host}/recruiting/{self.board()}" if self.is_shared_host() else f"https://{self.host}"
        details = Entry(job.get("jobPostingInfo") or job.value)
        places = [
            details.text("location", "locationsText"),
            *(it.text("") for it in details.each("additionalLocations")),
        ]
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
