"""A job's letter: editing, questions and downloads."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Response

from job_radar_crew.actions.letters import answer, edit_letter
from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Finding, Job, Letter, Sentence
from job_radar_crew.outputs import documents
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.web.visit import Here, TheJob, download

router = APIRouter(prefix="/jobs/{key}")

Suffix = Literal["pdf", "docx", "txt", "md"]
MEDIA_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "txt": "text/plain",
    "md": "text/markdown",
}


@dataclass(frozen=True)
class ShownLetter:
    letter: Letter
    profile: Profile
    sent: bool
    ready: bool  # a draft is not offered as a file that could be sent by mistake

    @property
    def body(self) -> str:
        return documents.as_body(self.letter)

    @property
    def text(self) -> str:
        return documents.as_text(self.letter, self.profile)

    @property
    def general_findings(self) -> list[Finding]:
        """Those that belong to no one sentence."""
        placed = [finding for sentence in self.letter.sentences for finding in self.findings_on(sentence)]
        return [finding for finding in self.letter.findings if finding not in placed]

    def findings_on(self, sentence: Sentence) -> list[Finding]:
        return [finding for finding in self.letter.findings if finding.quote and finding.quote in sentence.text]


def shown_letter(radar: Radar, job: Job) -> ShownLetter | None:
    """The version that was sent, once there is one."""
    if sent := applications.sent_letter(radar.db, applications.of_job(radar.db, job)):
        return ShownLetter(sent.letter, radar.profile.model_copy(update=sent.letterhead), sent=True, ready=True)
    letter = jobs.steps(radar.db, job).letter
    return ShownLetter(letter, radar.profile, sent=False, ready=job.status == "letter") if letter else None


@router.post("/letter")
def save(here: Here, job: TheJob, text: Annotated[str, Form()] = "") -> Response:
    here.keep(text)
    if applications.of_job(here.radar.db, job):
        raise UsageError("This letter was sent and is frozen. To change it, take back “applied” first.")
    edit_letter(here.radar, job.key, text.replace("\r\n", "\n"))
    passed = jobs.get(here.radar.db, job.key).status == "letter"
    return here.go(f"/jobs/{job.key}#work", "saved" if passed else "saved_with_findings")


@router.post("/questions/{number}")
def reply(
    here: Here, job: TheJob, number: int, true: Annotated[bool, Form()], correction: Annotated[str, Form()] = ""
) -> Response:
    here.keep(correction)
    job = answer(here.radar, job.key, number, true, correction.strip())
    return here.work_on(job) if job.status == "new" else here.back("answered")


@router.get("/letter.{suffix}")
def file(here: Here, job: TheJob, suffix: Suffix) -> Response:
    shown = shown_letter(here.radar, job)
    if shown is None or not (shown.ready or suffix == "md"):
        raise HTTPException(404)
    name = documents.file_name(shown.letter, shown.profile, job, f".{suffix}")
    return download(_content(shown, suffix, here.radar), name, MEDIA_TYPES[suffix])


def _content(shown: ShownLetter, suffix: Suffix, radar: Radar) -> bytes:
    match suffix:
        case "pdf":
            return documents.as_pdf(shown.letter, shown.profile, radar.folder)
        case "docx":
            return documents.as_docx(shown.letter, shown.profile, radar.folder)
        case "txt":
            return shown.text.encode()
        case "md":
            return documents.as_markdown(shown.letter, shown.profile).encode()
