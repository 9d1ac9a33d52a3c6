"""The user's word on a job's title, employer, place, contact and language. No run overwrites it."""

from typing import get_args

from job_radar_crew import rules
from job_radar_crew.actions.edits import WRITTEN, as_it_stands
from job_radar_crew.actions.jobs import present_job, reopen
from job_radar_crew.errors import InputError
from job_radar_crew.intake.linking import index_names
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.tables import said
from job_radar_crew.language.text import clean
from job_radar_crew.letters import files, finishing, renaming
from job_radar_crew.letters.checking import with_findings
from job_radar_crew.letters.holding import release
from job_radar_crew.letters.salutation import person_in
from job_radar_crew.models import Contact, Job, Language, Letter, SourcedLine, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.tracker.history import earlier_applications

FIELDS = (*jobs.NAMES, "contact", "language")
LONGEST = 200  # characters of a field
LANGUAGES = {"english": "en", "german": "de", "deutsch": "de", "french": "fr", "français": "fr"}


def as_known(job: Job, steps: Steps) -> dict[str, str]:
    """The fields that can be corrected, as they stand."""
    found = steps.research.contact.name if steps.research and steps.research.contact else ""
    return {
        "title": job.title if job.has_title else "",
        "company": job.company,
        "location": job.location,
        "contact": found if job.contact is None else job.contact,
        "language": job.language or "",
    }


def edit_job(radar: Radar, key: str, **given: str) -> Job:
    """`given` has fields of `as_known`. An unsent letter follows; a sent one, and its entry in the proof, do not."""
    db = radar.db
    with files.lock(radar):
        old = as_it_stands(radar, present_job(radar, key))
        steps = jobs.steps(db, old)
        if not (changes := _changes(old, steps, given)):
            return old
        with db.transaction():
            job = index_names(radar, jobs.correct(db, old, **changes))
        if applications.of_job(db, job):
            return job
        letter = steps.letter or steps.write
        if letter and job.language not in (None, conventions(radar.folder).markets[letter.market].language):
            renaming.withdraw(radar, job)
            return reopen(radar, job, "jobs.corrected", write_anyway=True)
        if steps.letter:
            return as_it_stands(radar, _with_letter(radar, old, job, steps.letter))
        return _without_letter(radar, old, job, steps)


def _changes(job: Job, steps: Steps, given: dict[str, str]) -> dict[str, str | None]:
    known = as_known(job, steps)
    given = {name: clean(value) for name, value in given.items()}
    if any(len(value) > LONGEST for value in given.values()):
        raise InputError(said("jobs.too_long", most=LONGEST))
    if written := given.get("language", "").lower():
        given["language"] = LANGUAGES.get(written, written.replace("_", "-").partition("-")[0])
        if given["language"] not in get_args(Language):
            raise InputError(said("jobs.no_language", name=written))
    changes = {name: value for name, value in given.items() if value != known[name]}
    if changes.get("title") == "":
        raise InputError(said("jobs.empty_title"))
    if (name := changes.get("contact")) and not person_in(Contact(name=name, source=SourcedLine(text=name)), "fr"):
        raise InputError(said("jobs.no_person", name=name))
    return {name: value or None if name == "language" else value for name, value in changes.items()}


def _with_letter(radar: Radar, old: Job, job: Job, letter: Letter) -> Job:
    new = with_findings(renaming.readdressed(radar, letter, old, job), *renaming.old_names(radar, letter, old, job))
    job = finishing.check_and_store(radar, job, new, "edited")
    steps = jobs.steps(radar.db, job)
    if job.company == old.company or job.write_anyway or not (steps.match and steps.letter):
        return job
    hint = rules.hint_for(job, steps.match, earlier_applications(radar), radar.profile, radar.today)
    if hint and job.status in (*WRITTEN, "hint"):
        return jobs.update(radar.db, job, status="hint", reason=hint)
    return release(radar, job, steps.letter) if job.status == "hint" else job


def _without_letter(radar: Radar, old: Job, job: Job, steps: Steps) -> Job:
    """What was decided under the wrong names is decided again. Only a new place can turn a score."""
    db = radar.db
    for name in ("write", "revise"):
        if draft := getattr(steps, name):
            jobs.save_step(db, job, name, renaming.readdressed(radar, draft, old, job))
    if job.verdict or all(getattr(old, name) == getattr(job, name) for name in jobs.NAMES):
        return job
    if not (steps.write or same_employer(old.company, job.company)):
        jobs.drop_steps(db, job, "research")
    if job.status == "skipped" and job.location != old.location:
        jobs.drop_steps(db, job, "match", "select")
        return reopen(radar, job, "jobs.corrected", score=None)
    return reopen(radar, job, "jobs.corrected") if job.status in ("filtered", "hint", "needs_you") else job
