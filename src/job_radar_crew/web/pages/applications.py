"""Applications, calls and visits; the user's word on a reply; the month's proof; taking a decision back."""

from datetime import timedelta
from typing import Annotated, Any, Literal, get_args

import pydantic
from fastapi import APIRouter, Form, Query, Response
from pydantic import BeforeValidator, ConfigDict, Json, field_validator

from job_radar_crew.actions import verdicts
from job_radar_crew.actions.efforts import due_proof, month_proof, proof_to_hand_in
from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import translated
from job_radar_crew.language.text import clean
from job_radar_crew.outputs.efforts import as_csv, as_pdf, next_month
from job_radar_crew.store.applications import RUNNING, Details, Effort, Method, Result
from job_radar_crew.tracker import entries, history, replies
from job_radar_crew.tracker.reminders import unanswered
from job_radar_crew.tracker.verdicts import forget_dislike
from job_radar_crew.web.visit import Field, Here, PageNumber, RowId, TheJob, download, found

router = APIRouter()

PAGE = 60
EmptyIsNone = BeforeValidator(lambda given: given or None)

Kind = Literal["interview", "rejection", "confirmation"]


class EntryForm(Details):
    """The form for an application, a call or a visit."""

    model_config = ConfigDict(defer_build=False)  # FastAPI reads the fields as the page is registered

    shown: Annotated[Json[Details] | None, EmptyIsNone] = None
    twin: Literal["same", "another"] | None = None
    reply: int | None = pydantic.Field(default=None, ge=1, lt=2**63)

    @field_validator("company", "title", "address", "contact", "phone", "workload", "note")
    @classmethod
    def _one_line(cls, text: str) -> str:
        return clean(text)

    @property
    def typed(self) -> Details:
        return Details(**self.details)


@router.get("/applications")
def show(here: Here, page: PageNumber = 1) -> Response:
    efforts = history.all_efforts(here.radar)
    return here.page(
        "applications.html",
        **_paged(efforts, page),
        total=len(efforts),
        invited=[effort for effort in efforts if effort.id and effort.result == "interview"][:PAGE],
        replies=replies.waiting(here.radar),
        unanswered=unanswered(here.radar),
        dislikes=history.shown_dislikes(here.radar),
        faults=history.file_faults(here.radar),
    )


@router.get("/applications/new")
def blank(here: Here, reply: Annotated[int | None, Query(ge=1, lt=2**63)] = None) -> Response:
    if reply is None:
        return _form(here, Effort(sent=here.radar.today))
    # No date: the reply does not say when the application was sent, and the proof must.
    answered = replies.open_reply(here.radar, reply)
    return _form(here, Effort(company=answered.candidates[0].company if answered.candidates else ""), reply=reply)


@router.post("/applications/new")
def enter(here: Here, entry: Annotated[EntryForm, Form()]) -> Response:
    is_same = entry.twin == "same" if entry.twin else None
    try:
        return here.go("/applications", "entered", verdicts.enter(here.radar, entry.typed, is_same, entry.reply))
    except entries.OnRecordAlready as error:
        return _form(here, Effort(**entry.details), 409, error, twin=error.twin, reply=entry.reply)
    except UsageError as error:
        return _form(here, Effort(**entry.details), 400, error, reply=entry.reply)


@router.get("/applications/{ref}")
def edit(here: Here, ref: str) -> Response:
    effort = found(history.find(here.radar, ref))
    return _form(here, effort, shown=effort)


@router.post("/applications/{ref}")
def change(here: Here, ref: str, entry: Annotated[EntryForm, Form()]) -> Response:
    try:
        return here.go("/applications", "entered", verdicts.change_entry(here.radar, ref, entry.typed, entry.shown))
    except entries.ChangedMeanwhile as error:
        return _form(here, error.merged, 409, error, shown=error.current)
    except UsageError as error:
        current = history.find(here.radar, ref)
        typed = (current or Effort()).model_copy(update=entry.details)
        return _form(here, typed, 400, error, shown=current and (entry.shown or current))


@router.post("/applications/{ref}/delete")
def delete(here: Here, ref: str) -> Response:
    return here.go("/applications", "deleted", verdicts.delete_entry(here.radar, ref))


@router.post("/applications/{ref}/part")
def part(here: Here, ref: str) -> Response:
    verdicts.part_from_line(here.radar, ref)
    return here.go("/applications", "entered")


@router.post("/applications/{ref}/followed-up")
def followed_up(here: Here, ref: str) -> Response:
    return here.back("followed_up", entries.follow_up(here.radar, ref))


@router.post("/applications/{ref}/mute")
def mute(here: Here, ref: str) -> Response:
    return here.back("muted", entries.mute(here.radar, ref))


@router.post("/jobs/{key}/forget-reason")
def forget_reason(here: Here, job: TheJob) -> Response:
    return here.back("forgotten", forget_dislike(here.radar, job))


@router.post("/jobs/{key}/take-back")
def take_back(here: Here, job: TheJob, shown: Annotated[verdicts.Shown | None, Form()] = None) -> Response:
    try:
        return here.back("undone", verdicts.take_back(here.radar, job.key, shown))
    except verdicts.VerdictChanged:
        return here.go(f"/jobs/{job.key}", "changed_meanwhile")


@router.post("/undo/{number}")
def undo(here: Here, number: RowId) -> Response:
    verdicts.undo(here.radar, number)
    return here.back("undone")


def _paged(efforts: list[Effort], page: int) -> dict[str, Any]:
    return {
        "efforts": efforts[(page - 1) * PAGE : page * PAGE],
        "previous": page > 1 and f"page={page - 1}",
        "following": page * PAGE < len(efforts) and f"page={page + 1}",
    }


def _form(
    here: Here,
    effort: Effort,
    status: int = 200,
    warning: Exception | str = "",
    *,
    shown: Details | None = None,
    twin: Effort | None = None,
    reply: int | None = None,
) -> Response:
    """`shown` is the entry as it is stored, so that a later save can tell whether it has changed."""
    return here.page(
        "application.html",
        status,
        effort=effort,
        warning=translated(warning, here.language),
        shown=Details(**shown.details).model_dump_json() if shown else "",
        twin=twin,
        reply=reply,
        methods=get_args(Method),
        results=get_args(Result),
    )


@router.get("/replies/{number}")
def choose_application(here: Here, number: RowId, page: PageNumber = 1) -> Response:
    """For a reply that is about none of the applications on its card."""
    efforts = sorted(history.all_efforts(here.radar), key=lambda effort: effort.result not in RUNNING)
    return here.page("reply.html", reply=replies.open_reply(here.radar, number), **_paged(efforts, page))


@router.post("/replies/{number}/kind")
def correct_reply(here: Here, number: RowId, kind: Annotated[Kind, Form()]) -> Response:
    replies.correct(here.radar, number, kind)
    return here.back()


@router.post("/replies/{number}/confirm")
def confirm_application(
    here: Here, number: RowId, about: Field = "", kind: Annotated[Kind | None, Form()] = None, then: Field = ""
) -> Response:
    decision = verdicts.confirm_reply(here.radar, number, about, kind)
    return here.go(then, "confirmed", decision) if then else here.back("confirmed", decision)


@router.post("/replies/{number}/dismiss")
def dismiss_reply(here: Here, number: RowId) -> Response:
    return here.back("dismissed", replies.dismiss(here.radar, number))


@router.get("/efforts")
def show_proof(here: Here, month: str = "") -> Response:
    proof = month_proof(here.radar, month) if month else due_proof(here.radar)
    return here.page(
        "efforts.html",
        proof=proof,
        earlier=proof.month - timedelta(1),
        later=next_month(proof.month),
        faults=history.file_faults(here.radar),
    )


@router.get("/efforts.csv")
def csv_file(here: Here, month: str = "") -> Response:
    proof = proof_to_hand_in(here.radar, month)
    # Excel reads UTF-8 only after a byte order mark.
    return download(as_csv(proof).encode("utf-8-sig"), proof.file_name("csv"))


@router.get("/efforts.pdf")
def pdf_file(here: Here, month: str = "") -> Response:
    proof = proof_to_hand_in(here.radar, month)
    return download(as_pdf(proof), proof.file_name("pdf"))
