"""Short mails for the user to send. The radar sends nothing."""

from job_radar_crew.forms.mails import Kind, ShortMail, short_mail
from job_radar_crew.models import Job, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Effort


def draft_mail(radar: Radar, kind: Kind, about: Job | Effort) -> ShortMail:
    """Also about an application that was made without the radar, and so has no job."""
    db = radar.db
    if isinstance(about, Job):
        job, effort = about, applications.of_job(db, about)
    elif about.job_key:
        job, effort = jobs.get(db, about.job_key), about
    else:
        job = Job(
            id=0, key="", title=about.title, company=about.company, location=about.address, first_seen=radar.today
        )
        return short_mail(radar, kind, job, Steps(), None, about)
    steps, sent = jobs.steps(db, job), applications.sent_letter(db, effort)
    return short_mail(radar, kind, job, steps, sent.letter if sent else steps.letter, effort)
