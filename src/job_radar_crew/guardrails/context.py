"""All that a letter is written from and checked against."""

from dataclasses import dataclass
from datetime import date

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Ad, Job, Sources


@dataclass(frozen=True)
class LetterContext:
    job: Job
    ad: Ad
    sources: Sources
    profile: Profile
    today: date
    folder: Folder | None = None  # whose config/ may change the conventions
