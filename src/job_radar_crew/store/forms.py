"""The questions of application forms, with their answers."""
# ruff: noqa: RUF012 (Pydantic copies mutable defaults)

from typing import Literal

from job_radar_crew.models import Finding, Job, Letter, Value
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database, Parameters

Unit = Literal["words", "characters"]
Source = Literal["nobody", "left", "profile", "model", "earlier", "user"]  # "left": only the user can answer it
State = Literal["ready", "stopped", "missing", "yours", "open"]


class Limit(Value):
    most: int
    unit: Unit


class FormAnswer(Value):
    id: int = 0
    job_key: str = ""
    question: str
    hint: str = ""  # what the form says below the question
    choices: list[str] = []
    optional: bool = False
    limit: Limit | None = None

    source: Source = "nobody"
    topics: list[str] = []  # of an answer from the profile
    text: str = ""
    draft: Letter | None = None  # the text as cited sentences, in the shape that a letter's checks take
    objections: list[Finding] = []  # the skeptic's, and others that no check can make again
    findings: list[Finding] = []
    note: str = ""
    previous: str = ""  # the text that this one replaced
    recorded: bool = False
    later: bool = False  # answered after the application, so it is no part of what was sent

    pending: bool = False  # the model is to write it
    failure: str = ""  # why the last try came to nothing. No run tries again unasked

    @property
    def state(self) -> State:
        if self.text:
            return "stopped" if any(finding.blocks for finding in self.findings) else "ready"
        return "missing" if self.source == "profile" else "yours" if self.source == "left" else "open"

    @property
    def asked(self) -> str:
        return f"{self.question} {self.hint}".strip()


def of_job(db: Database, job: Job) -> list[FormAnswer]:
    """Also those of a job that was since joined to this one."""
    return _select(db, "(jobs.id = ?1 OR joined_to = ?1) ORDER BY a.id", [job.id])


def by_id(db: Database, answer_id: int) -> FormAnswer | None:
    return next(iter(_select(db, "a.id = ?", [answer_id])), None)


def written_for_others(db: Database, job: Job, limit: int) -> list[FormAnswer]:
    """The answers that the model or the user wrote for other jobs, the newest first."""
    condition = """jobs.id != ?1 AND joined_to IS NOT ?1 AND json_extract(answer, '$.source') IN ('model', 'user')
                   ORDER BY a.id DESC LIMIT ?2"""
    return _select(db, condition, [job.id, limit])


def pending(db: Database) -> list[tuple[Job, FormAnswer]]:
    waiting = _select(db, "json_extract(answer, '$.pending') ORDER BY a.id", [])
    return [(jobs.get(db, answer.job_key), answer) for answer in waiting]


def save(db: Database, job: Job, answer: FormAnswer) -> FormAnswer:
    stored = answer.model_dump_json(exclude={"id", "job_key"})
    if answer.id:
        db.update("form_answers", answer.id, answer=stored)
        return answer
    return answer.model_copy(update={"id": db.insert("form_answers", job_id=job.id, answer=stored), "job_key": job.key})


def remove(db: Database, answer: FormAnswer) -> None:
    db.execute("DELETE FROM form_answers WHERE id = ?", [answer.id])


def _select(db: Database, condition: str, parameters: Parameters) -> list[FormAnswer]:
    """Leaves out the answers of a deleted job, which is one that is joined to itself."""
    sql = f"""SELECT json_set(answer, '$.id', a.id, '$.job_key', key)
              FROM form_answers a JOIN jobs ON jobs.id = a.job_id
              WHERE NOT EXISTS (SELECT 1 FROM jobs gone WHERE gone.id = jobs.joined_to AND gone.joined_to = gone.id)
              AND {condition}"""
    return db.documents(FormAnswer, sql, parameters)
