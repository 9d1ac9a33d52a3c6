"""The ways to a job's ad, in their order: its saved page, its links, and a copy elsewhere."""

from datetime import date
from itertools import count

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.intake import origins
from job_radar_crew.intake.merging import as_sighting
from job_radar_crew.intake.sightings import names_no_employer
from job_radar_crew.models import Ad, Job
from job_radar_crew.radar import Radar
from job_radar_crew.sources.ads.elsewhere import Elsewhere, Wanted
from job_radar_crew.sources.ads.loader import AdLoader
from job_radar_crew.sources.ads.setbacks import Learnt, Setbacks
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import postings, state

JOBS_PER_RUN = 40  # that are sought elsewhere; each costs several requests, and perhaps a credit of the search service
AGAIN_AFTER_DAYS = 5
LEARNT = "ad_setbacks"


class Finder:
    """Thread-safe. Without a fetcher it has only the saved pages."""

    def __init__(self, radar: Radar, day: date, fetcher: Fetcher | None) -> None:
        db, profile = radar.db, radar.profile
        learnt = state.get_as(db, LEARNT, Learnt)
        self._radar, self._sought = radar, count(1)
        self._setbacks = Setbacks(day, learnt, lambda now: state.put(db, LEARNT, now.model_dump(mode="json")))
        index = radar.folder.data / "saved-pages.json"
        self.loader = AdLoader(radar.folder.pages, fetcher, profile.open_links, day, self._setbacks, index)
        self._elsewhere = None
        if fetcher and profile.look_elsewhere:
            self._elsewhere = Elsewhere(fetcher, self.loader, self._setbacks, radar.settings, profile.feeds)

    def own_ad(self, job: Job) -> Ad:
        """Live or expired; else an error with the cause."""
        return self.loader.load(job, postings.urls(self._radar.db, job))

    def any_ad(self, job: Job) -> Ad:
        try:
            return self.own_ad(job)
        except (SourceError, InputError):
            if copy := self._copy(job):
                return copy
            raise

    def _copy(self, job: Job) -> Ad | None:
        wanted, miss = self._wanted(job), f"job {job.key}"
        if not (self._elsewhere and wanted) or self._setbacks.missed(miss) or next(self._sought) > JOBS_PER_RUN:
            return None
        for found in self._elsewhere.copies(wanted):
            if ads := [ad for ad in found if not origins.belongs_to_another(self._radar, job, ad)]:
                if origins.are_one_ad(ads):
                    return ads[0]
                break  # the employer has two such openings, and nothing says which one this is
        if self._elsewhere.was_thorough(wanted):
            self._setbacks.miss(miss, AGAIN_AFTER_DAYS)
        return None

    def _wanted(self, job: Job) -> Wanted | None:
        """None where no copy could be known to agree. An agency has many ads of one title."""
        seen, name = as_sighting(job, None), origins.name_of(job.company)
        title = " ".join(origins.as_spelled(job.title, seen.title.words))
        if names_no_employer(seen.posting) or not (name and title and (seen.place.towns or seen.place.countries)):
            return None
        return Wanted(
            company=job.company,
            name=" ".join(name),
            title=title,
            town=" ".join(origins.as_spelled(job.location, " ".join(seen.place.towns).split())),
            countries=seen.place.countries or frozenset([self._radar.profile.country]),
            agrees=lambda posting: origins.is_same_opening(job, posting),
        )
