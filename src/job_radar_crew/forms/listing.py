"""Lists the questions of a job's form, where its board gives them."""

import logging
from datetime import timedelta
from typing import TYPE_CHECKING

from job_radar_crew.errors import SourceError
from job_radar_crew.forms.limits import stated_in
from job_radar_crew.forms.prefill import prefilled
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import forms, jobs, postings, state
from job_radar_crew.store.forms import FormAnswer, Limit

if TYPE_CHECKING:
    from job_radar_crew.sources.fetch import Fetcher

log = logging.getLogger(__name__)

ONE_LINE = Limit(most=255, unit="characters")  # Greenhouse cuts a one-line field here, and its API does not say so
TRY_FOR = timedelta(3)  # after the letter was written


def unread_form(radar: Radar, job: Job) -> str | None:
    """The address of the job's form, if there is one whose questions are not listed yet."""
    if state.get(radar.db, f"form:{job.key}"):
        return None
    ad = jobs.steps(radar.db, job).ad
    known = [job.url, *([ad.url, ad.found_at] if ad else []), *postings.urls(radar.db, job)]
    if not (addresses := [url for url in known if url and ("greenhouse" in url or "gh_jid" in url)]):
        return None
    from job_radar_crew.sources.feeds.questions import form_address  # the feeds are slow to import

    return form_address(addresses, job.company, radar.profile.feeds)


def read_form(radar: Radar, job: Job, fetcher: "Fetcher") -> None:
    """Asks no model. Raises SourceError if the board does not answer."""
    from job_radar_crew.sources.feeds.questions import read_questions

    if not (address := unread_form(radar, job)):
        return
    fields = read_questions(address, fetcher)
    with radar.db.transaction():
        listed = {phrase(answer.question) for answer in forms.of_job(radar.db, job)}
        for field in (field for field in fields if phrase(field.label) not in listed):
            answer = FormAnswer(question=field.label, hint=field.hint, choices=field.choices, optional=field.optional)
            answer.limit = ONE_LINE if field.one_line else stated_in(answer.asked)
            forms.save(radar.db, job, prefilled(answer, radar.profile))
        state.put(radar.db, f"form:{job.key}", True)


def read_forms(radar: Radar, fetcher: "Fetcher | None") -> None:
    """For the new letters. A form that will not load is no problem of the run: its page offers to try again."""
    for job in jobs.with_status(radar.db, "letter", "needs_you") if fetcher else []:
        if fetcher and not job.verdict and job.letter_on and job.letter_on >= radar.today - TRY_FOR:
            try:
                read_form(radar, job, fetcher)
            except SourceError as error:
                log.info("the form of job %s did not load: %s", job.key, error)
