"""What follows when a job gets its title, employer or place only after it was stored."""

from job_radar_crew.intake.linking import Linker
from job_radar_crew.intake.merging import absorb
from job_radar_crew.intake.ranking import Wishes
from job_radar_crew.intake.sightings import Sighting
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings

ADDED = "added"  # the source of the user's own postings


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
    other = Linker(radar).namesake(job)
    if not other or other.deleted or postings.kept_apart(db, job, other):
        return job
    if other.verdict or (other.score is not None and other.status != "expired"):
        return absorb(radar, other, job)
    return absorb(radar, job, other)
