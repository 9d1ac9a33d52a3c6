"""A merge on names alone holds only until the ads can be compared. A posting with another ad becomes a job."""

from collections.abc import Callable

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.intake.linking import Linker
from job_radar_crew.intake.merging import attach_ad, brought_ad, refresh_links
from job_radar_crew.intake.sightings import Sighting, same_ad
from job_radar_crew.models import Ad, Job, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings
from job_radar_crew.store.postings import Stored

LINKS_PER_RUN = 25

Listing = list[Stored]  # the postings of one job that have one id or address, oldest first


class Comparer:
    """One run's comparisons. `load` gives the ad at an address, or raises a SourceError."""

    def __init__(self, radar: Radar, load: Callable[[str], Ad], online: bool) -> None:
        self._radar, self._db, self._load, self._online = radar, radar.db, load, online
        self._links_left = LINKS_PER_RUN

    def compare_all(self) -> list[Job]:
        return [part for job in postings.with_open_guesses(self._db) for part in self.compare(job)]

    def compare(self, job: Job) -> list[Job]:
        """Returns the jobs that were taken out of this one."""
        if not any(each.guess and not each.tried for each in postings.of(self._db, job)):
            return []
        steps = jobs.steps(self._db, job)
        if steps.ad and _passed_prefilter(job, steps):
            own, others = _guessed_beside(self._radar, job, steps.ad)
            parts = [self._compare(job, _showing(own, steps.ad), listing) for listing in others]
        elif job.status == "filtered" or (job.status in ("new", "error") and not job.verdict):
            return []  # the prefilter's word holds for all of like names, or is still to come
        else:
            doubtful = [listing for listing in listings(self._radar, job) if listing[0].guess == "doubtful"]
            parts = [take_out(self._radar, job, listing) for listing in doubtful if self._online]
        return [part for part in parts if part]

    def _compare(self, job: Job, own: Sighting, listing: Listing) -> Job | None:
        ad = brought_ad(listing)
        if not ad and listing[0].url:
            if self._online and self._links_left <= 0:
                return None
            self._links_left -= 1
            try:
                ad = self._load(listing[0].url)
            except (SourceError, InputError):
                if not self._online:
                    return None
        closed = ad is not None and ad.state == "expired"  # whatever opening it was, there is nothing to miss
        same = same_ad(_showing(listing, ad), own) if ad and not closed else None
        if same is False or (same is None and listing[0].guess == "doubtful" and not closed):
            return take_out(self._radar, job, listing, ad)
        postings.set_guess(self._db, listing, None if same else "likely", tried=True)
        refresh_links(self._radar, jobs.get(self._db, job.key))
        return None


def listings(radar: Radar, job: Job) -> list[Listing]:
    grouped: dict[str, Listing] = {}
    for posting in postings.of(radar.db, job):
        seen = Sighting(posting)
        grouped.setdefault(seen.link.portal_id or seen.link.address or seen.fingerprint, []).append(posting)
    return list(grouped.values())


def unproven(radar: Radar, job: Job) -> list[Stored]:
    """The postings that only their names tie to the job; of a portal's repeats, the latest."""
    return list({Sighting(each).look: each for each in postings.of(radar.db, job) if each.guess}.values())


def take_out(radar: Radar, job: Job, moved: list[Stored], ad: Ad | None = None) -> Job | None:
    """Makes these postings a job of their own. None if their ad shows them to be a copy of yet another job."""
    db, ad = radar.db, ad or brought_ad(moved)
    with db.transaction():
        if not {each.id for each in moved} < {each.id for each in postings.of(db, job)}:
            return None  # the user has split the job meanwhile
        part = part_for(radar, job, moved)
        if ad:
            postings.keep_apart(db, [job, part], job)
        refresh_links(radar, jobs.get(db, job.key))
        return attach_ad(radar, part, ad) if ad else part


def part_for(radar: Radar, job: Job, moved: list[Stored]) -> Job:
    """A new job for some of this one's postings. The prefilter has passed these names already."""
    db = radar.db
    part = Linker(radar).new_job(Sighting(moved[0]))
    postings.move(db, moved, part)
    postings.set_guess(db, moved, None)
    prefiltered = jobs.steps(db, job).prefilter
    if prefiltered and prefiltered.keep and moved[0].guess:
        jobs.save_step(db, part, "prefilter", prefiltered)
        part = jobs.update(db, part, promise=job.promise)
    return refresh_links(radar, part)


def is_source_of(posting: Stored, ad: Ad) -> bool:
    return posting.ad == ad or bool(posting.url and posting.url in (ad.url, ad.found_at))


def _guessed_beside(radar: Radar, job: Job, ad: Ad) -> tuple[Listing, list[Listing]]:
    """The listing that the job's ad is from, and those that wait to be compared with it."""
    found = listings(radar, job)
    own = next((listing for listing in found if any(is_source_of(each, ad) for each in listing)), found[0])
    if own[0].guess:
        # The job is judged by the later posting's ad, so now the first one is the guess.
        with radar.db.transaction():
            postings.set_guess(radar.db, found[0], own[0].guess)
            postings.set_guess(radar.db, own, None)
            refresh_links(radar, job)
        found = listings(radar, job)
    return own, [listing for listing in found if any(each.guess and not each.tried for each in listing)]


def _passed_prefilter(job: Job, steps: Steps) -> bool:
    return job.status != "filtered" and bool(job.wanted or steps.match or (steps.prefilter and steps.prefilter.keep))


def _showing(listing: Listing, ad: Ad | None) -> Sighting:
    return Sighting(listing[0].model_copy(update={"ad": ad}))
