"""The month's proof of efforts."""

from datetime import timedelta

from fastapi import APIRouter, Response

from job_radar_crew.outputs.efforts import Proof, as_csv, as_pdf, next_month, parse_month, proof_for
from job_radar_crew.radar import Radar
from job_radar_crew.tracker.history import efforts_in, file_faults
from job_radar_crew.web.visit import Here, download

router = APIRouter()


@router.get("/efforts")
def show(here: Here, month: str = "") -> Response:
    proof = month_proof(here.radar, month) if month else _due_proof(here.radar)
    return here.page(
        "efforts.html",
        proof=proof,
        earlier=proof.month - timedelta(1),
        later=next_month(proof.month),
        faults=file_faults(here.radar),
    )


@router.get("/efforts.csv")
def csv_file(here: Here, month: str = "") -> Response:
    here.radar.knowledge.listed.require_whole()
    proof = month_proof(here.radar, month)
    # Excel reads UTF-8 only after a byte order mark.
    return download(as_csv(proof).encode("utf-8-sig"), proof.file_name("csv"), "text/csv")


@router.get("/efforts.pdf")
def pdf_file(here: Here, month: str = "") -> Response:
    here.radar.knowledge.listed.require_whole()
    proof = month_proof(here.radar, month)
    return download(as_pdf(proof), proof.file_name("pdf"), "application/pdf")


def _due_proof(radar: Radar) -> Proof:
    """Last month's until the day on which it is handed in, unless it is empty."""
    current = month_proof(radar)
    if radar.today.day > (current.form.due_day or 0):
        return current
    last = month_proof(radar, f"{current.month - timedelta(1):%Y-%m}")
    return last if last.efforts else current


def month_proof(radar: Radar, month: str = "") -> Proof:
    first_day = parse_month(month, radar.today)
    return proof_for(first_day, efforts_in(radar, first_day), radar.profile, radar.folder)
