"""What the user does to a letter's text: read it as it is today, edit it, restore a version, or ask for a new one."""

from contextlib import suppress
from dataclasses import astuple, dataclass

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.language.tables import said, say
from job_radar_crew.language.text import clean
from job_radar_crew.letters import files, finishing, versions
from job_radar_crew.letters.checking import against_bans, context_of, with_findings
from job_radar_crew.letters.evidence import relabelled
from job_radar_crew.letters.holding import rule_on_letters
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job, Letter, Status
from job_radar_crew.radar import Radar
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.settings import load_settings
from job_radar_crew.store import applications, jobs, letters, runs
from job_radar_crew.store.letters import Request

WRITTEN: tuple[Status, ...] = ("letter", "needs_you")
LONGEST_INSTRUCTION = 500  # characters
LONGEST_FIELD = 600
REPLAYED = ("rewrite", "ask", "prepare")


class Outdated(UsageError):
    """The letter has changed since the editor was opened."""


@dataclass(frozen=True)
class Head:
    recipient: str
    date: str | None  # empty for today's, None to leave it
    subject: str


def with_edits(radar: Radar, job: Job) -> Job:
    """Applies what has changed in letter.md, the CV, facts.md and the date, and makes the documents that show it."""
    if job.status in WRITTEN:
        job = finishing.follow_calendar(radar, finishing.follow_file(radar, finishing.follow_knowledge(radar, job)))
    return as_it_stands(radar, job)


def as_it_stands(radar: Radar, job: Job) -> Job:
    """Only adopts letter.md: for a letter that was just sent, whatever a check would make of it today."""
    if job.status in WRITTEN:
        job = finishing.follow_file(radar, job)
    if job.status == "letter":
        with suppress(UsageError):  # a broken template, which every run reports
            files.write_documents(radar, job, files.layout_digest(radar))
    return job


def recheck_letters(radar: Radar) -> None:
    """Before jobs are listed, so that none is called ready against a new ban or application."""
    if radar.folder.database.exists():
        with suppress(UsageError, InputError):  # unreadable knowledge, which every run reports
            rule_again(radar)
            finishing.all_follow_knowledge(radar)


def rule_again(radar: Radar) -> None:
    """Applies the rules to the unsent letters, unless a fault in applications.csv hides some applications."""
    if not radar.knowledge.listed.faults:
        rule_on_letters(radar)


def unsent_letter(radar: Radar, key: str) -> tuple[Job, Letter]:
    """The letter that is about to be changed. An edit in letter.md is adopted first, and so kept as a version."""
    job = jobs.get(radar.db, key)
    if applications.of_job(radar.db, job):
        raise UsageError(said("letter_errors.frozen"))
    if job.status in WRITTEN:
        with suppress(InputError):  # a file that cannot be read is set aside when the next is written
            job = finishing.follow_file(radar, finishing.follow_knowledge(radar, job))
    if letter := jobs.steps(radar.db, job).letter:
        return jobs.get(radar.db, key), letter
    raise UsageError(said("letter_errors.no_letter", key=job.key))


def edit_letter(radar: Radar, key: str, text: str, head: Head | None = None, based_on: str = "") -> Job:
    """`based_on` is the stamp of the version that the user began with."""
    if head and any(len(field or "") > LONGEST_FIELD for field in astuple(head)):
        raise InputError(said("letter_errors.long_field", most=LONGEST_FIELD))
    with files.lock(radar):
        job, letter = unsent_letter(radar, key)
        new = finishing.edited(radar, job, _with_head(radar, letter, head) if head else letter, text)
        new.edited = letter.edited or versions.stamp(new) != versions.stamp(letter)
        if based_on and versions.stamp(letter) not in (based_on, versions.stamp(new)):
            raise Outdated("The letter was changed elsewhere since you began to edit it.")
        return finishing.check_and_store(radar, job, new, "edited")


def restore_version(radar: Radar, key: str, number: int) -> Job:
    """The old text becomes the newest version, and is checked against today's CV and facts."""
    with files.lock(radar):
        job, _ = unsent_letter(radar, key)
        version = versions.numbered(versions.versions_of(radar, job), number)
        context = context_of(radar, job)
        banned = against_bans(relabelled(version.letter, context.sources), context, radar.knowledge.bans)
        return finishing.check_and_store(radar, job, with_findings(version.letter, *banned), "restored", str(number))


def ask_for(radar: Radar, key: str, kind: letters.RequestKind | None, instruction: str = "") -> Job:
    """Only makes work due: a run does it. Without a `kind`, it is the request that has failed or still waits."""
    if len(instruction := clean(instruction)) > LONGEST_INSTRUCTION:
        raise InputError(said("letter_errors.long_instruction", most=LONGEST_INSTRUCTION))
    job, _ = unsent_letter(radar, key)
    if not (request := Request(kind=kind, instruction=instruction) if kind else letters.request_of(radar.db, job)):
        raise UsageError(said("letter_errors.no_request"))
    letters.set_request(radar.db, job, request.model_copy(update={"failure": ""}))
    return job


def needs_writer(radar: Radar, job: Job) -> bool:
    """Whether the user's answers have left a sentence that only the writer can reword."""
    request = letters.request_of(radar.db, job)
    return bool(request and request.kind == "correct" and not request.failure)


def failure_of(radar: Radar, job: Job) -> str:
    """What to tell the user if their last request came to nothing."""
    request = letters.request_of(radar.db, job)
    failed = request and request.failure
    return say(radar.profile.language, f"letters.failed_{request.kind}", why=failed) if request and failed else ""


def can_ask_model(radar: Radar, kind: str = "") -> bool:
    """Whether a model is set. After the sample day, the stand-in replays some `kind`s of work without one."""
    if has_model(radar.settings) or has_model(load_settings(radar.folder)):
        return True
    return kind in REPLAYED and runs.last_was_recorded(radar.db) and is_sample_applicant(radar.folder)


def require_model(radar: Radar, kind: str = "") -> None:
    if not can_ask_model(radar, kind):
        raise UsageError(said("forms.no_model", env=radar.folder.env))


def _with_head(radar: Radar, letter: Letter, head: Head) -> Letter:
    recipient = list(filter(None, map(clean, head.recipient.splitlines())))
    letter = letter.model_copy(update={"recipient": recipient, "subject": clean(head.subject)})
    return (
        letter if head.date is None else letter.model_copy(update={"dateline": clean(head.date), "dated": radar.today})
    )
