"""Turns postings into jobs: each is linked to the job that it shows, or becomes a new one."""

from collections.abc import Iterable
from functools import cached_property

from job_radar_crew.intake import merging
from job_radar_crew.intake.addresses import preference
from job_radar_crew.intake.ranking import Wishes
from job_radar_crew.intake.sightings import Sighting, likeness, same_ad, same_link
from job_radar_crew.language.places import read_place
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import clean
from job_radar_crew.language.titles import first_mentioned
from job_radar_crew.models import Job, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings

# Alerts go on naming a job for a while after it closed. Only after this long does the old link mean a new search.
REOPENED_DAYS = 30
# Portals pick up a new ad within this time. Later, the same names are as likely to be the employer's next opening.
SPREAD_DAYS = 14

ADDED = "added"  # the source of the user's own postings


def store_postings(radar: Radar, found: Iterable[Posting]) -> list[Job]:
    """The job of each posting, new or known, in their order."""
    linker = Linker(radar)
    with radar.db.transaction():
        return [linker.link(posting) for posting in found]


def tidied(posting: Posting) -> Posting:
    return posting.model_copy(update={name: clean(getattr(posting, name)) for name in ("title", "company", "location")})


class Linker:
    """Counts what was new, for the limit of a run."""

    def __init__(self, radar: Radar) -> None:
        self.radar = radar
        self.today = radar.today
        self.new_postings = 0
        self.new_jobs = 0

    @cached_property
    def wishes(self) -> Wishes:
        return Wishes(self.radar.knowledge)

    def knows(self, posting: Posting) -> bool:
        return postings.with_fingerprint(self.radar.db, Sighting(tidied(posting)).fingerprint) is not None

    def find(self, posting: Posting) -> Job | None:
        """The job that this posting would be linked to."""
        db, new = self.radar.db, Sighting(tidied(posting))
        twin = postings.with_fingerprint(db, new.fingerprint) or self._by_link(new)
        return postings.job_of(db, twin.job_id) if twin else self.by_name(new)

    def link(self, posting: Posting, to: Job | None = None) -> Job:
        """To the job that it shows, unless the user says `to` which."""
        db, new = self.radar.db, Sighting(tidied(posting))
        with db.transaction():
            known = postings.with_fingerprint(db, new.fingerprint)
            if known and (job := postings.job_of(db, known.job_id)).id == (to or job).id:
                postings.seen_again(db, known, self.today)
                if known.guess and posting.ad and not known.ad:
                    postings.give_ad(db, known, posting.ad)  # now the merge can be checked
                return self._with_ad(self._after_pause(job, known), posting)
            self.new_postings += 1
            guess, named = None, to is not None
            if twin := self._by_link(new):
                guess = None if named else twin.guess
                to = to or self._after_pause(postings.job_of(db, twin.job_id), twin)
            elif to := to or self.by_name(new):
                to = self._with_more_towns(self._with_another_link(to), new)
                guess = None if named else self._guess(new, to)
            job = to or self.new_job(new)
            self._store(new, job, guess)
            if to:
                job = merging.refresh_links(self.radar, merging.completed(self.radar, job, new.posting))
            return self._with_ad(job, new.posting)

    def new_job(self, first: Sighting) -> Job:
        posting, language = first.posting, self.radar.profile.language
        self.new_jobs += 1
        reason = say(language, "intake.found" if posting.source else "intake.found_somewhere", source=posting.source)
        excluded = exclusion(self.radar, posting.title)
        return postings.add_job(
            self.radar.db,
            first.keys(),
            title=posting.title or posting.url,
            company=posting.company,
            location=posting.location,
            url=posting.url,
            status="filtered" if excluded else "new",
            reason=excluded or reason,
            first_seen=self.today,
            closeness=self.wishes.closeness(posting.title, posting.location),
        )

    def _store(self, new: Sighting, job: Job, guess: postings.Guess | None) -> None:
        index = {"fingerprint": new.fingerprint, "look": new.look, "preference": preference(new.posting.url, new.link)}
        postings.add(self.radar.db, job, new.posting, new.marks(), last_seen=self.today, guess=guess, **index)

    def _by_link(self, new: Sighting) -> postings.Stored | None:
        found = postings.marked(self.radar.db, new.link_probes())
        return next((old for old in found if same_link(new, Sighting(old))), None)

    def by_name(self, new: Sighting, other_than: Job | None = None) -> Job | None:
        """The recent job whose employer, title and place fit best."""
        db = self.radar.db
        found = postings.marked(db, new.name_probes())
        recent = (old for old in found if (self.today - old.last_seen).days <= merging.STALE_DAYS)
        job_ids = dict.fromkeys(old.job_id for old in recent if likeness(new, [Sighting(old)]))
        best, best_grade = None, (0, False)
        for job in (postings.job_of(db, job_id) for job_id in job_ids):
            if other_than and job.id == other_than.id:
                continue
            seen = [Sighting(old) for old in postings.distinct(db, job)]
            # Its ad may have completed a cut-off title.
            seen.append(merging.sighting_of(self.radar, job.model_copy(update={"url": ""})))
            # After a split both parts fit; a portal's repeat belongs to the part that came from that portal.
            grade = likeness(new, seen), any(old.look == new.look for old in seen)
            if grade[0] and grade > best_grade and (self._can_compare(job) or self._guess(new, job) != "doubtful"):
                best, best_grade = job, grade
        return best

    def _guess(self, new: Sighting, job: Job) -> postings.Guess | None:
        """How safe it is to take this posting for that job by its names. None if the ads prove it."""
        db = self.radar.db
        if same_ad(new, merging.sighting_of(self.radar, job)):
            return None
        known = postings.distinct(db, job)
        if any(new.link.has_other_id_than(Sighting(old).link) for old in known):
            return "doubtful"
        repeats = [old for old in known if Sighting(old).look == new.look]
        since = max((old.last_seen for old in repeats), default=job.first_seen)
        is_recent = (self.today - since).days <= SPREAD_DAYS
        return "likely" if is_recent and not any(old.guess == "doubtful" for old in repeats) else "doubtful"

    def _can_compare(self, job: Job) -> bool:
        """Whether the job has an ad or is about to get one. The links of a filtered job are never opened."""
        if job.status in ("new", "error", "expired") and not (job.verdict or job.deleted):
            return True
        return job.status != "filtered" and jobs.steps(self.radar.db, job).ad is not None

    def _after_pause(self, job: Job, last: postings.Stored) -> Job:
        paused = (self.today - last.last_seen).days >= REOPENED_DAYS
        return self._reopened(job) if paused and job.status == "expired" else job

    def _with_another_link(self, job: Job) -> Job:
        if job.status == "expired":
            postings.close_all(self.radar.db, job)
            return self._reopened(job)
        if job.status == "needs_ad":
            return jobs.update(self.radar.db, job, ad_tries=0, ad_tried_on=None)
        return job

    def _with_more_towns(self, job: Job, new: Sighting) -> Job:
        """A job that the prefilter dropped for its place may be on offer nearby after all."""
        db, towns = self.radar.db, read_place(job.location).towns
        if not towns or not new.place.towns > towns:
            return job
        if job.status == "filtered" and not exclusion(self.radar, job.title):
            jobs.drop_steps(db, job, "prefilter")
            job = jobs.update(db, job, status="new", reason=say(self.radar.profile.language, "intake.found_somewhere"))
        location = new.posting.location
        return jobs.update(db, job, location=location, closeness=self.wishes.closeness(job.title, location))

    def _reopened(self, job: Job) -> Job:
        return job if job.verdict else merging.forget_ad(self.radar, job, "intake.advertised_again")

    def _with_ad(self, job: Job, posting: Posting) -> Job:
        radar, ad = self.radar, merging.brought_ad([posting])
        if not ad or jobs.steps(radar.db, job).ad:
            return job
        return merging.attach_ad(radar, merging.no_longer_waiting(radar, job), ad) or jobs.get(radar.db, job.key)


def exclusion(radar: Radar, title: str) -> str | None:
    """The reason, if the profile excludes a word of this title."""
    word = first_mentioned(title, radar.profile.exclude)
    return say(radar.profile.language, "intake.excluded", word=word) if word else None


def index_names(radar: Radar, job: Job) -> Job:
    """Gives the job's names to what the user added, so that a later alert is recognised as the same job."""
    for posting in postings.of(radar.db, job):
        if posting.source == ADDED and posting.job_id == job.id and job.has_title:
            renamed = posting.model_copy(update={name: getattr(job, name) for name in jobs.NAMES})
            postings.rewrite(radar.db, renamed, Sighting(renamed).marks())
    return jobs.update(radar.db, job, closeness=Wishes(radar.knowledge).closeness(job.title, job.location))


def join_namesake(radar: Radar, job: Job) -> Job:
    """For a job that was just matched. Returns the one that stays: the other, if it was judged or decided before."""
    db = radar.db
    other = Linker(radar).by_name(merging.sighting_of(radar, job), other_than=job)
    if not other or other.deleted or postings.kept_apart(db, job, other):
        return job
    if other.verdict or (other.score is not None and other.status != "expired"):
        return merging.absorb(radar, other, job)
    return merging.absorb(radar, job, other)
