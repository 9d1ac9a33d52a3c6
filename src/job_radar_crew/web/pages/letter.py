"""A job's letter: editing, versions, questions and downloads."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Response

from job_radar_crew.actions import edits
from job_radar_crew.actions.letters import OpenQuestion, answer, open_questions, undo_answer
from job_radar_crew.guardrails.form import word_count
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters import versions
from job_radar_crew.letters.questions import readable
from job_radar_crew.models import Finding, Job, Letter, Sentence
from job_radar_crew.outputs import documents
from job_radar_crew.outputs.documents.page import file_name, page_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs, letters
from job_radar_crew.store.letters import Answer, Request
from job_radar_crew.web.visit import Field, Here, RowId, Switch, TheJob, download, found

router = APIRouter()

Suffix = Literal["pdf", "docx", "txt", "md"]


@dataclass(frozen=True)
class ShownLetter:
    radar: Radar
    job: Job
    letter: Letter
    profile: Profile
    sent: bool
    ready: bool  # a draft is not offered as a file that could be sent by mistake

    @property
    def head(self) -> edits.Head:
        page = page_of(self.letter, self.profile, self.radar.folder)
        return edits.Head("\n".join(page.recipient), page.date, page.subject)

    @property
    def body(self) -> str:
        return documents.as_editable(self.letter, self.profile)

    @property
    def text(self) -> str:
        return documents.as_text(self.letter, self.profile)

    @property
    def stamp(self) -> str:
        return versions.stamp(self.letter)

    @property
    def version(self) -> int:
        return letters.version_count(self.radar.db, self.job)

    @property
    def unread(self) -> int:
        """How many sentences the skeptic has not read as they now stand."""
        return sum(not sentence.reviewed for sentence in self.letter.sentences)

    @property
    def request(self) -> Request | None:
        return None if self.sent else letters.request_of(self.radar.db, self.job)

    @property
    def failure(self) -> str:
        return edits.failure_of(self.radar, self.job)

    @property
    def last_answer(self) -> Answer | None:
        return next(reversed(letters.answers(self.radar.db, self.job)), None)

    @property
    def needs(self) -> list[OpenQuestion]:
        return [asked for asked in open_questions(self.radar, self.job, needs=True) if asked.kind != "claim"]

    @property
    def general_findings(self) -> list[Finding]:
        """Those that belong to no one sentence."""
        placed = [finding for sentence in self.letter.sentences for finding in self.findings_on(sentence)]
        return [finding for finding in self.letter.findings if finding not in placed]

    def findings_on(self, sentence: Sentence) -> list[Finding]:
        return [finding for finding in self.letter.findings if finding.quote and finding.quote in sentence.text]


def shown_letter(radar: Radar, job: Job, language: str) -> ShownLetter | None:
    """The version that was sent, once there is one."""
    if sent := applications.sent_letter(radar.db, applications.of_job(radar.db, job)):
        return ShownLetter(radar, job, sent.letter, radar.profile.model_copy(update=sent.letterhead), True, True)
    if letter := jobs.steps(radar.db, job).letter:
        return ShownLetter(radar, job, readable(letter, language), radar.profile, False, job.status == "letter")
    return None


@router.post("/jobs/{key}/letter")
def save(
    here: Here,
    job: TheJob,
    text: Field = "",
    recipient: Field = "",
    date: Field = "",
    date_shown: Field = "",
    subject: Field = "",
    based_on: Field = "",
) -> Response:
    here.keep(text := text.replace("\r\n", "\n"))
    # A date that was left alone goes on following the calendar, even if the editor was open overnight.
    head = edits.Head(recipient, None if date == date_shown else date, subject) if based_on else None
    try:
        job = edits.edit_letter(here.radar, job.key, text, head, based_on)
    except edits.Outdated:
        shown = found(shown_letter(here.radar, job, here.language))
        changes = versions.difference(shown.body, text)
        return here.page("outdated.html", 409, job=job, shown=shown, text=text, head=head, changes=changes)
    doubted = open_questions(here.radar, job) or job.status != "letter"
    return here.go(f"/jobs/{job.key}#work", "saved_with_findings" if doubted else "saved")


@router.post("/jobs/{key}/rewrite")
def rewrite(here: Here, job: TheJob, instruction: Field = "") -> Response:
    here.keep(instruction)
    return _start(here, edits.ask_for(here.radar, job.key, "rewrite", instruction))


@router.post("/jobs/{key}/review")
def review(here: Here, job: TheJob) -> Response:
    return _start(here, edits.ask_for(here.radar, job.key, "review"))


@router.post("/jobs/{key}/request")
def try_again(here: Here, job: TheJob, drop: Switch = False) -> Response:
    if drop:
        letters.set_request(here.radar.db, job, None)
        return here.back()
    return _start(here, edits.ask_for(here.radar, job.key, None))


@router.get("/jobs/{key}/versions")
def history(here: Here, job: TheJob, old: int = 0, new: int = 0) -> Response:
    kept = found(versions.versions_of(here.radar, job))
    first, second = versions.numbered(kept, old or max(len(kept) - 1, 1)), versions.numbered(kept, new or len(kept))
    return here.page(
        "versions.html",
        job=job,
        versions=kept,
        old=first,
        new=second,
        changes=versions.difference(versions.wording(first.letter), versions.wording(second.letter)),
        word_count=word_count,
        sent=applications.of_job(here.radar.db, job) is not None,
    )


@router.post("/jobs/{key}/versions/{number}")
def restore(here: Here, job: TheJob, number: RowId) -> Response:
    edits.restore_version(here.radar, job.key, number)
    return here.go(f"/jobs/{job.key}#work", "restored")


@router.post("/jobs/{key}/questions/{number}")
def reply(
    here: Here, job: TheJob, number: int, true: Annotated[bool | None, Form()] = None, correction: Field = ""
) -> Response:
    here.keep(correction)
    job = answer(here.radar, job.key, number, true, correction)
    if edits.needs_writer(here.radar, job):
        return _start(here, job)
    return here.back("answered", letters.answers(here.radar.db, job)[-1].id)


@router.get("/jobs/{key}/letter.{suffix}")
def file(here: Here, job: TheJob, suffix: Suffix) -> Response:
    shown = shown_letter(here.radar, job, here.language)
    if shown is None or not (shown.ready or suffix == "md"):
        raise HTTPException(404)
    name = file_name(shown.letter, shown.profile, job, suffix, here.radar.folder)
    return download(documents.as_file(suffix, shown.letter, shown.profile, here.radar.folder), name)


@router.post("/answers/{answer_id}/undo")
def take_back(here: Here, answer_id: RowId) -> Response:
    undo_answer(here.radar, answer_id)
    return here.back("undone")


def _start(here: Here, job: Job) -> Response:
    request = letters.request_of(here.radar.db, job)
    return here.work_on(job, "rewrite", request.kind if request else "")
