"""The hiring systems whose boards have a plain JSON API."""

import re
from collections.abc import Iterable

from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.pay import from_fields
from job_radar_crew.sources.ads.values import Json, paragraphs
from job_radar_crew.sources.feeds.api import MAX_PAGES, System
from job_radar_crew.sources.links import host_of, portal_id


class Greenhouse(System):
    NAME = "Greenhouse"
    HOSTS = r"(?:boards|job-boards|boards-api|api)(?:\.eu)?\.greenhouse\.io"
    API = "https://boards-api.greenhouse.io/v1/boards"

    @classmethod
    def board_in(cls, url: str) -> str:
        name = r"(?:[?&]for=|/boards/|\.io/(?!embed\b|v1\b))(\w[\w%.-]*)"
        found = re.fullmatch(cls.HOSTS, host_of(url)) and re.search(name, url, re.IGNORECASE)
        return found[1] if found else ""

    @staticmethod
    def number_in(url: str) -> str:
        """The job's, also on an employer's own page that embeds the board."""
        system, _, number = portal_id(url).partition(":")
        return number if system == "greenhouse" and number.isdecimal() else ""

    @property
    def board(self) -> str:
        return self.board_in(self.url)

    def jobs(self) -> Iterable[Json]:
        return self.ask(f"{self.API}/{self.board}/jobs?content=true").jobs("jobs")

    def job(self) -> Json | None:
        number = self.number_in(self.url)
        return self.ask(f"{self.API}/{self.board}/jobs/{number}?pay_transparency=true") if number else None

    def read(self, job: Json) -> Posting:
        stated = job.first("pay_input_ranges")
        low, high = (n / 100 if isinstance(n := stated.get(end), int) else None for end in ("min_cents", "max_cents"))
        return self.posting(
            job.html("content"),
            title=job.text("title"),
            company=job.text("company_name"),
            places=[job.text("location.name")],
            url=job.text("absolute_url"),
            salary=from_fields(low, high, stated.text("currency_type"), stated.text("title")),
            deadline=job.day("application_deadline"),
            posted=job.day("first_published"),
        )


class Lever(System):
    NAME = "Lever"
    HOSTS = r"(?:jobs|api)(?:\.eu)?\.lever\.co"
    FILTERS = ("location", "team", "department", "commitment", "level")

    @property
    def board(self) -> str:
        return self.after("postings") or self.part(0)

    def api(self) -> str:
        return f"https://api.{self.host.partition('.')[2]}/v0/postings/{self.board}"

    def page(self, number: int) -> list[Json]:
        query = {"mode": "json", "skip": number * self.PAGE_SIZE, "limit": self.PAGE_SIZE, **self.filters}
        return self.ask(self.api(), **query).jobs()

    def job(self) -> Json | None:
        return self.ask(f"{self.api()}/{job_id}") if (job_id := self.after(self.board)) else None

    def read(self, job: Json) -> Posting:
        lists = (part.html("content", heading=part.text("text")) for part in job.each("lists"))
        return self.posting(
            paragraphs([job.html("description"), *lists, job.html("salaryDescription", "additional")]),
            title=job.text("text"),
            places=[job.text("categories.location"), *job.texts("categories.allLocations")],
            remote=job.text("workplaceType").lower() == "remote",
            url=job.text("hostedUrl"),
            salary=job.pay("salaryRange", "currency", "interval"),
            employment=job.text("categories.commitment"),
            posted=job.day("createdAt"),
        )


class Ashby(System):
    NAME = "Ashby"
    HOSTS = r"(?:jobs|api)\.ashbyhq\.com"

    @property
    def board(self) -> str:
        return self.after("job-board") or self.part(0)

    def jobs(self) -> Iterable[Json]:
        reply = self.ask(f"https://api.ashbyhq.com/posting-api/job-board/{self.board}?includeCompensation=true")
        return [job for job in reply.jobs("jobs") if job.get("isListed") is not False]

    def job(self) -> Json | None:
        """Only the whole board can be asked for. A job may be unlisted, so only its page can expire it."""
        jobs = self.jobs() if self.part(1) else []
        return next((job for job in jobs if self.part(1) in job.text("jobUrl").split("/")), None)

    def read(self, job: Json) -> Posting:
        salaries = (it for it in job.each("compensation.summaryComponents") if it.get("compensationType") == "Salary")
        return self.posting(
            job.html("descriptionHtml") or job.html("descriptionPlain"),
            title=job.text("title"),
            places=[job.text("location"), *job.texts("secondaryLocations", "location")],
            remote=job.text("workplaceType").lower() == "remote",
            url=job.text("jobUrl"),
            salary=next(salaries, Json()).pay("", "currencyCode", "interval", "minValue", "maxValue"),
            employment=job.text("employmentType"),
            posted=job.day("publishedAt"),
        )


class SmartRecruiters(System):
    """Only a single job has the description."""

    NAME = "SmartRecruiters"
    HOSTS = r"(?:jobs|careers|api)\.smartrecruiters\.com"
    API = "https://api.smartrecruiters.com/v1/companies"
    FILTERS = ("q", "country", "region", "city", "department", "language")
    ID = "id"

    @property
    def board(self) -> str:
        return self.after("companies") or self.part(0)

    def page(self, number: int) -> list[Json]:
        query = {**self.filters, "offset": number * self.PAGE_SIZE, "limit": self.PAGE_SIZE}
        return self.ask(f"{self.API}/{self.board}/postings", **query).jobs("content")

    def job(self) -> Json | None:
        number = self.part(1).partition("-")[0]
        return self.ask(f"{self.API}/{self.board}/postings/{number}") if number.isdecimal() else None

    def read(self, job: Json) -> Posting:
        names = ("companyDescription", "jobDescription", "qualifications", "additionalInformation")
        parts = (part for name in names for part in job.each(f"jobAd.sections.{name}"))
        return self.posting(
            paragraphs(part.html("text", heading=part.text("title")) for part in parts),
            title=job.text("name"),
            company=job.text("company.name"),
            places=[job.text("location.fullLocation", "location.city")],
            remote=bool(job.get("location.remote")),
            url=f"https://jobs.smartrecruiters.com/{self.board}/{job.text('id')}",
            salary=job.pay("compensation", "currency", "period"),
            employment=job.text("typeOfEmployment.label"),
            posted=job.day("releasedDate"),
            closed=job.get("active") is False,
        )


class Workable(System):
    """The API is undocumented. Only a single job has the description."""

    NAME = "Workable"
    HOSTS = r"apply\.workable\.com"
    ID = "shortcode"

    @property
    def board(self) -> str:
        return self.after("accounts") or ("" if self.part(0) == "j" else self.part(0))

    def jobs(self) -> Iterable[Json]:
        token = ""
        for _ in range(MAX_PAGES):
            reply = self.ask(
                f"https://{self.host}/api/v3/accounts/{self.board}/jobs", {"token": token} if token else {}
            )
            yield from reply.jobs("results")
            if reply.text("nextPage") in ("", token):
                return
            token = reply.text("nextPage")
        self.cut_short = True

    def job(self) -> Json | None:
        code = self.part(1) == "j" and self.part(2)
        return self.ask(f"https://{self.host}/api/v2/accounts/{self.board}/jobs/{code}") if code else None

    def read(self, job: Json) -> Posting:
        return self.posting(
            job.html("description", "requirements", "benefits"),
            title=job.text("title"),
            places=[job.text("location.city"), job.text("location.country")],
            remote=job.text("workplace").lower() == "remote",
            url=f"https://{self.host}/{self.board}/j/{job.text('shortcode')}/",
            employment=f"{job.text('type')}-time",
            posted=job.day("published"),
        )
