"""Recruitee's public careers pages, which carry their jobs as JSON. Its API needs the employer's own token."""

import json
from collections.abc import Iterable

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.values import Entry
from job_radar_crew.sources.feeds.api import System
from job_radar_crew.sources.markup.tree import decode, parse


class Recruitee(System):
    NAME = "Recruitee"
    HOSTS = r"(?!(?:www|app|api|cdn|careers|jobs-widget|support)\.)[\w-]+\.recruitee\.com"
    site = Entry()

    def board(self) -> str:
        return self.host.partition(".")[0]

    def open(self, path: str) -> Entry:
        app = parse(decode(self.get(f"https://{self.host}/{path}"))).css_first("[data-component=PublicApp]")
        try:
            self.site = Entry(Entry(json.loads((app and app.attrs.get("data-props")) or "")).get("appConfig"))
        except (ValueError, RecursionError) as error:
            advice = "Check the address, or subscribe to the employer's job alert instead."
            raise SourceError(f"{self.host} shows no Recruitee careers page. {advice}") from error
        return self.site

    def jobs(self) -> Iterable[Entry]:
        offers = self.open("").jobs("offers")
        return [job for job in offers if job.text("slug") and job.text("status") in ("", "published")]

    def job(self) -> Entry | None:
        if not (slug := self.after("o")):
            return None
        site = self.open(f"o/{slug}")
        return next((job for job in site.each("offer") + site.each("offers") if job.text("slug") == slug), None)

    def read(self, job: Entry) -> Posting:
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

    def translated(self, thing: Entry) -> Entry:
        found = thing.get("translations")
        if not isinstance(found, dict):
            return Entry()
        language = thing.text("primaryLangCode") or self.site.text("primaryLangCode")
        return Entry(found.get(language) or next(iter(found.values()), {}))
