"""The services that search many employers' jobs."""

import base64
import re
from collections.abc import Iterable
from typing import ClassVar
from urllib.parse import parse_qs, unquote, urlsplit

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.pay import from_fields
from job_radar_crew.sources.ads.values import Json
from job_radar_crew.sources.feeds.api import System, teaser_of
from job_radar_crew.sources.markup.blocks import fragment_text

DAYS = 14
MARKDOWN = re.compile(r"\\(\W)|\*{2,}|</?em>")


class Arbeitsagentur(System):
    """The API is unofficial. Only a single job has the description."""

    NAME = "Bundesagentur für Arbeit"
    HOSTS = r"(?:(?:www|rest|web)\.)?arbeitsagentur\.de"
    API = "https://rest.arbeitsagentur.de/jobboerse/jobsuche-service/pc"
    HEADERS: ClassVar = {"X-API-Key": "jobboerse-jobsuche"}  # the public id of the site's own client, not a secret
    FILTERS = None  # the site and the API use the same names
    ID = "referenznummer"

    def page(self, number: int) -> list[Json]:
        filters = {name: ";".join(values) for name, values in self.filters.items()}
        if not filters.keys() & {"was", "wo", "beruf", "berufsfeld", "arbeitgeber"}:
            raise SourceError("The address holds no search. Search on arbeitsagentur.de/jobsuche and copy its address.")
        query = {"veroeffentlichtseit": DAYS, **filters, "page": number + 1, "size": self.PAGE_SIZE}
        reply = self.ask(f"{self.API}/v6/jobs", **query)
        total = reply.text("maxErgebnisse")
        # Past the last result the list is left out.
        return [] if total.isdecimal() and int(total) <= number * self.PAGE_SIZE else reply.jobs("ergebnisliste")

    def job(self) -> Json | None:
        reference = unquote(self.after("jobdetail")) or parse_qs(urlsplit(self.url).query).get("id", [""])[-1]
        encoded = base64.b64encode(reference.encode()).decode()
        return self.ask(f"{self.API}/v4/jobdetails/{encoded}") if reference else None

    def read(self, job: Json) -> Posting:
        hours = ("Vollzeit", "TeilzeitFlexibel", "TeilzeitVormittag", "TeilzeitNachmittag")
        low, high = (job.get(f"gehaltsspanne{end}") or job.get("festgehalt") for end in ("Von", "Bis"))
        return self.posting(
            job.html("stellenangebotsBeschreibung"),
            title=job.text("stellenangebotsTitel", "hauptberuf"),
            company=job.text("firma"),
            places=job.texts("stellenlokationen", "adresse.ort"),
            url=f"https://www.arbeitsagentur.de/jobsuche/jobdetail/{job.text('referenznummer')}",
            salary=from_fields(low, high, "EUR", job.text("verguetungsangabe")),
            employment=" ".join(kind for kind in hours if job.get(f"arbeitszeit{kind}")),
            is_agency=bool(job.get("istPrivateArbeitsvermittlung") or job.get("istArbeitnehmerUeberlassung")),
            posted=job.day("datumErsteVeroeffentlichung"),
        )


class JobRoom(System):
    """The Swiss public employment service. Only a single job has the whole description."""

    NAME = "job-room.ch"
    HOSTS = r"(?:(?:www|api)\.)?job-room\.ch"
    API = "https://www.job-room.ch/jobadservice/api/jobAdvertisements"
    WORDING = "jobContent.jobDescriptions"
    FILTERS = ("keywords", "cantons", "company", "days", "language")
    ID = "id"

    def listed(self, name: str) -> list[str]:
        return [item.strip() for value in self.filters.get(name, []) for item in value.split(",") if item.strip()]

    def page(self, number: int) -> list[Json]:
        keywords, company = self.listed("keywords"), self.filter_value("company")
        days = self.filter_value("days", str(DAYS))
        if not (keywords or company) or not re.fullmatch(r"[0-9]{1,3}", days):
            raise SourceError("The address holds no search. Write job-room.ch/job-search?keywords=WORD&cantons=BE,ZH.")
        cantons = [code.upper() for code in self.listed("cantons")]
        search = {"keywords": keywords, "cantonCodes": cantons, "onlineSince": int(days)}
        search |= {"companyName": company} if company else {}
        return self.ask(f"{self.API}/_search", search, page=number, size=self.PAGE_SIZE, sort="date_desc").jobs()

    def jobs(self) -> Iterable[Json]:
        """A job is listed once for each language, under the same reference and at the same address."""
        openings: dict[tuple[str, str], Json] = {}
        for job in (hit.first("jobAdvertisement") for hit in super().jobs()):
            opening = (job.text("externalReference", "id"), job.text("jobContent.company.postalCode"))
            language = job.first(self.WORDING).text("languageIsoCode")
            if opening not in openings or language == self.filter_value("language", "de"):
                openings[opening] = job
        return openings.values()

    def job_id(self) -> str:
        return self.after("job-search", "jobAdvertisements")

    def job(self) -> Json | None:
        return self.ask(f"{self.API}/{self.job_id()}") if self.job_id() else None

    def read(self, job: Json) -> Posting:
        content, is_whole = job.first("jobContent"), bool(self.job_id())
        text = fragment_text(MARKDOWN.sub(r"\1", str(job.first(self.WORDING).get("description") or "")))
        shares = (content.text(f"employment.workloadPercentage{end}") for end in ("Min", "Max"))
        found = self.posting(
            text if is_whole else "",
            title=MARKDOWN.sub(r"\1", job.first(self.WORDING).text("title")),
            company=content.text("company.name"),
            places=[content.text("location.city")],
            url=f"https://www.job-room.ch/job-search/{job.text('id')}",
            is_agency=bool(content.get("company.surrogate")),
            beside=f"Pensum: {'-'.join(filter(None, shares))}%",
            stated_sites=[content.text("company.website")],
            posted=job.day("publication.startDate"),
            closed=is_whole and not job.text("status").startswith("PUBLISHED"),
        )
        return found.model_copy(update={"teaser": teaser_of(text)})


class Himalayas(System):
    """Remote jobs, with their whole text. It fills up with jobs that match no word, so only the newest are read."""

    NAME = "Himalayas"
    HOSTS = r"(?:www\.)?himalayas\.app"
    API = "https://himalayas.app/jobs/api/search"
    FILTERS = ("q", "country", "worldwide", "seniority", "employment_type")
    PAGE_SIZE = 1  # a short page is not the last
    PAGES = 3

    def page(self, number: int) -> list[Json]:
        if "q" not in self.filters:
            raise SourceError("The address holds no search. Write himalayas.app/jobs?q=WORD&country=DE.")
        return self.ask(self.API, **self.filters, sort="recent", page=number + 1).jobs("jobs")

    def read(self, job: Json) -> Posting:
        return self.posting(
            job.html("description"),
            title=job.text("title"),
            company=job.text("companyName"),
            places=job.texts("locationRestrictions", "", "name"),
            remote=True,
            url=job.text("applicationLink", "guid"),
            salary=job.pay("", "currency", "salaryPeriod", "minSalary", "maxSalary"),
            employment=job.text("employmentType"),
            posted=job.day("pubDate"),
        )
