"""What an ad or a further posting adds to a job, and the join of two jobs that turn out to be one."""

from collections.abc import Sequence

from job_radar_crew.intake.ranking import Wishes
from job_radar_crew.intake.sightings import Sighting, is_copy, names_no_employer, sketch
from job_radar_crew.language.employers import employer_key
from job_radar_crew.language.tables import say
from job_radar_crew.language.titles import is_cut_off, read_title
from job_radar_crew.models import Ad, Job, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings

# A job that nobody has advertised for this long is over. The same names or text then mean a new search.
STALE_DAYS = 60


def brought_ad(found: Sequence[Posting]) -> Ad | None:
    """The first live ad that a mail or a feed gave with these postings."""
    return next((each.ad for each in found if each.ad and each.ad.state == "live" and each.ad.text), None)


def attach_ad(radar: Radar, job: Job, ad: Ad) -> Job | None:
    """Saves a live ad. None if its text shows the job to be a copy of another, to which it is then joined."""
    db = radar.db
    with db.transaction():
        jobs.save_step(db, job, "ad", ad)
        job = _completed_by_ad(radar, job, ad)
        seen = as_sighting(job, ad)
        hashes = sketch(seen.phrases)
        original = _original(radar, job, seen, hashes)
        postings.mark_text(db, job, hashes)
        if original is None:
            return job
        absorb(radar, original, job)
        return None


def absorb(radar: Radar, job: Job, copy: Job) -> Job:
    """Joins `copy` to `job`. Its row and results stay, so that a split brings it back as it was."""
    db = radar.db
    postings.set_joined(db, copy.key, job)
    ad, theirs = jobs.steps(db, job).ad, sighting_of(radar, copy).posting
    job = completed(radar, job, theirs)
    if names_no_employer(as_sighting(job, ad).posting) and not names_no_employer(theirs):
        job = jobs.update(db, job, company=copy.company)
    job = jobs.update(
        db,
        job,
        wanted=job.wanted or copy.wanted,
        write_anyway=job.write_anyway or copy.write_anyway,
        deadline=job.deadline or copy.deadline,
    )
    if theirs.ad and not ad:
        jobs.save_step(db, job, "ad", theirs.ad)
        job = no_longer_waiting(radar, job)
    return refresh_links(radar, job)


def no_longer_waiting(radar: Radar, job: Job) -> Job:
    """For a job that gets its ad from a posting or another job."""
    if job.status != "needs_ad":
        return job
    return jobs.update(radar.db, job, status="new", reason=say(radar.profile.language, "intake.ad_arrived"))


def forget_ad(radar: Radar, job: Job, why: str) -> Job:
    """Makes the job due again from its ad on. A draft keeps the ad whose lines it cites."""
    db = radar.db
    if not jobs.steps(db, job).write:
        jobs.drop_steps(db, job, "ad", "match", "select", "research")
        job = jobs.update(db, job, score=None)
    elif job.status != "expired":
        return job
    reason = say(radar.profile.language, why)
    return jobs.update(db, job, status="new", reason=reason, deadline=None, ad_tries=0, ad_tried_on=None)


def completed(radar: Radar, job: Job, posting: Posting) -> Job:
    """Fills in what the job lacks. What it has stays, because a page's title may be "Sign in"."""
    found: dict[str, object] = {}
    if posting.title and _is_fuller(posting.title, job):
        found["title"] = posting.title
        found["closeness"] = Wishes(radar.knowledge).closeness(posting.title, job.location or posting.location)
    if employer_key(posting.company) and not employer_key(job.company):
        found["company"] = posting.company
    if posting.location and not job.location:
        found["location"] = posting.location
    return jobs.update(radar.db, job, **found) if found else job


def refresh_links(radar: Radar, job: Job) -> Job:
    best = next(iter(postings.urls(radar.db, job)), job.url)
    return job if best == job.url else jobs.update(radar.db, job, url=best)


def _is_fuller(title: str, job: Job) -> bool:
    if not job.has_title:
        return True
    return not is_cut_off(title) and read_title(job.title).may_continue_as(read_title(title))


def _completed_by_ad(radar: Radar, job: Job, ad: Ad) -> Job:
    told = Posting(title=ad.title or "", company=ad.company or "", location=ad.location or "")
    job = completed(radar, job, told)
    # The mail names who advertises. If that is an agency and the ad names its client, the client is the employer.
    if ad.company and ad.agency and names_no_employer(as_sighting(job, ad).posting):
        job = jobs.update(radar.db, job, company=ad.company)
    return jobs.update(radar.db, job, deadline=ad.deadline) if ad.deadline else job


def as_sighting(job: Job, ad: Ad | None) -> Sighting:
    return Sighting(Posting(title=job.title, company=job.company, location=job.location, url=job.url, ad=ad))


def sighting_of(radar: Radar, job: Job) -> Sighting:
    """The job with the ad that is stored for it."""
    return as_sighting(job, jobs.steps(radar.db, job).ad)


def _original(radar: Radar, job: Job, seen: Sighting, hashes: list[int]) -> Job | None:
    db = radar.db
    # Without titles, two jobs whose ads share an employer's template would be taken for one.
    if not (hashes and job.has_title) or job.verdict or job.score is not None:
        return None
    for other in postings.with_similar_text(db, hashes):
        # Joined to a job that no run looks at any more, this one would be lost.
        if other.id == job.id or other.status in ("filtered", "expired") or postings.kept_apart(db, job, other):
            continue
        if (other.deleted and job.wanted) or not other.has_title:
            continue
        if (radar.today - postings.last_seen(db, other)).days > STALE_DAYS:
            continue
        theirs = [Sighting(posting) for posting in postings.distinct(db, other)]
        if is_copy(seen, sighting_of(radar, other), theirs):
            return other
    return None
