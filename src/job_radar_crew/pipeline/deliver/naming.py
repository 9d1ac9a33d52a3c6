"""How a delivery names a job and links to it. Titles and addresses are strangers' text."""

import re

from job_radar_crew.language.text import clean
from job_radar_crew.models import Job
from job_radar_crew.settings import Settings

WEB_ADDRESS = re.compile(r"https?://[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]{1,2000}", re.IGNORECASE)
NOT_IN_XML = re.compile("[\ufffe\uffff]")


def one_line(text: str, characters: int) -> str:
    text = clean(NOT_IN_XML.sub("", text))
    return text if len(text) <= characters else f"{text[: characters - 1].rstrip()}…"


def job_name(job: Job) -> str:
    return ", ".join(filter(None, (one_line(job.title, 80) or job.key, one_line(job.company, 50))))


def ad_link(job: Job) -> str:
    return job.url if WEB_ADDRESS.fullmatch(job.url) else ""


def page_link(settings: Settings, job: Job) -> str:
    """The job's page on the dashboard, if that has an address."""
    return f"{settings.dashboard_url.rstrip('/')}/jobs/{job.key}" if settings.dashboard_url else ""
