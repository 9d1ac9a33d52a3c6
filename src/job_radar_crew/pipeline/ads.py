"""Gets a job its ad, and makes sure that an ad from an earlier day is still live."""

import threading
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.intake.comparing import Comparer
from job_radar_crew.intake.merging import attach_ad
from job_radar_crew.models import Ad, Job
from job_radar_crew.radar import Radar
from job_radar_crew.sources.ads import LONGEST_AD
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.sources.mail.folder import stamped_files
from job_radar_crew.store import jobs, outcomes, postings, state
from job_radar_crew.tasks.case import Case

if TYPE_CHECKING:
    from job_radar_crew.pipeline.finding import Finder

STILL_SOUGHT = timedelta(90)  # after its last alert, a job is no longer compared with each saved page
MOST_AD_TRIES = 10
FREE_AD_TRIES = 3  # after these, an ad is tried once a day


class Ads:
    def __init__(self, radar: Radar, day: date, fetcher: Fetcher | None) -> None:
        self._radar, self._day, self._fetcher, self._db = radar, day, fetcher, radar.db
        self._lock = threading.Lock()
        self._made: Finder | None = None
        self._comparer: Comparer | None = None

    @property
    def _finder(self) -> "Finder":
        """One for all workers, so that each learns from the others' refusals. An idle run does not load it."""
        from job_radar_crew.pipeline.finding import Finder

        with self._lock:
            self._made = self._made or Finder(self._radar, self._day, self._fetcher)
            return self._made

    def compare_merges(self) -> None:
        """Checks the merges that earlier jobs have gained. A run for a single job leaves this out."""
        self._comparer = Comparer(self._radar, lambda url: self._finder.loader.load_url(url), bool(self._fetcher))
        self._comparer.compare_all()

    def taken_out_of(self, case: Case) -> list[Job]:
        """The other openings that hid behind this job's names, now that it has its ad or is known to get none."""
        if not self._comparer:
            return []
        job = jobs.get(self._db, case.job.key)
        return self._comparer.compare(job) if job.id == case.job.id else []

    def rests(self, case: Case) -> bool:
        return case.next_step == "ad" and case.job.ad_tries >= FREE_AD_TRIES and case.job.ad_tried_on == self._day

    def load(self, case: Case) -> None:
        """A job that ends up without a live ad is closed for this run and gives back its place under the cap."""
        try:
            ad = case.steps.ad or self._finder.any_ad(case.job)
        except (SourceError, InputError) as error:
            self._give_up(case, str(error))
            return
        if ad.state != "live":
            case.close("expired", case.reason("expired"), matched_on=None)
        elif len(ad.text) > LONGEST_AD:
            jobs.drop_steps(self._db, case.job, "ad")
            self._give_up(case, case.reason("too_long", length=len(ad.text)))
        elif case.steps.ad:
            case.write_file("ad.json", ad)
        else:
            self._attach(case, ad)

    def confirm(self, case: Case) -> None:
        """Before a letter. An ad that cannot be checked counts as live, unless its deadline passed while it waited."""
        job = case.job
        if job.write_anyway or self._day in (job.ad_tried_on, job.first_seen):
            return
        try:
            ad = self._finder.own_ad(job)
        except (SourceError, InputError):
            if job.deadline and job.first_seen <= job.deadline < self._day:
                case.close("expired", case.reason("deadline", day=job.deadline), letter_on=None)
            return
        if ad.state == "expired":
            case.close("expired", case.reason("expired"), letter_on=None)

    def revive_saved(self) -> None:
        """However often its address failed, a job goes on once the user has saved its page."""
        pages = stamped_files(self._radar.folder.pages)
        version = crc32(repr(list(pages)).encode())
        if not pages or state.get(self._db, "pages_searched") == version:
            return
        named = [Path(path).stem.lower() for path in pages.values()]
        for job in outcomes.without_ad(self._db, self._day - STILL_SOUGHT, named):
            if job.ad_tries and self._finder.loader.saved(job, postings.urls(self._db, job)):
                jobs.update(self._db, job, ad_tries=0)
        state.put(self._db, "pages_searched", version)

    def _attach(self, case: Case, ad: Ad) -> None:
        case.write_file("ad.json", ad)
        with self._db.transaction():
            case.move("new", case.reason("waiting"), ad_tried_on=self._day)
            job = attach_ad(self._radar, case.job, ad)
            if job is None:  # a copy of another job
                case.update(matched_on=None)
                case.closed = True
                return
            case.job, case.steps.ad = job, ad

    def _give_up(self, case: Case, why: str) -> None:
        tried = {"ad_tries": case.job.ad_tries + 1, "ad_tried_on": self._day} if self._fetcher else {}
        case.close("needs_ad", case.reason("needs_ad", why=why), matched_on=None, **tried)
