"""Recruitee's careers site API."""

from collections.abc import Iterable

from job_radar_crew.models import Posting
from job_radar_crew.sources.feeds.api import Entry, System


class Recruitee(System):
    NAME = "Recruitee"
    HOSTS = r"(?!(?:www|app|api|cdn|careers|jobs-widget|support)\.)[\w-]+\.recruitee\.com"

    def board(self) -> str:
        return self.host.partition(".")[0]

    def jobs(self) -> Iterable[Entry]:
        return self.ask(f"https://{self.host}/api/offers/").jobs("offers")

    def job(self) -> Entry | None:
        jobs = self.jobs() if self.after("o") else []
        return next((job for job in jobs if self.after("o") in job.text("careers_url").split("/")), None)

    def read(self, job: Entry) -> Posting:
        return self.posting(
            job.html("description", "requirements"),
            title=job.text("title"),
            company=job.text("company_name"),
            places=[job.text("city", "location")],
            remote=bool(job.get("remote")),
            url=job.text("careers_url"),
            salary=job.pay("salary", "currency", "period"),
            employment=job.text("employment_type_code"),
            deadline=job.day("close_at"),
            posted=job.day("published_at"),
        )
