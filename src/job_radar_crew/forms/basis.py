"""What an interview is prepared from."""

import hashlib

from job_radar_crew.letters.checking import context_of
from job_radar_crew.models import Job, Letter
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs


def letter_of(radar: Radar, job: Job) -> Letter | None:
    """The one that was sent or, before that, the one that is ready."""
    if sent := applications.sent_letter(radar.db, applications.of_job(radar.db, job)):
        return sent.letter
    return jobs.steps(radar.db, job).letter if job.status == "letter" else None


def basis_of(radar: Radar, job: Job) -> str:
    sources, letter = context_of(radar, job).sources, letter_of(radar, job)
    texts = [*sources.lines.values(), *sources.bans, *(one.text for one in (letter.sentences if letter else []))]
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
