"""The settings that take files: the CV and the attachments."""

from fastapi import APIRouter, HTTPException, Response, UploadFile
from fastapi.responses import RedirectResponse

from job_radar_crew.errors import RadarError
from job_radar_crew.knowledge.text import MAX_BYTES
from job_radar_crew.onboarding import checkout, steps
from job_radar_crew.onboarding.editing import uploads
from job_radar_crew.outputs.cv.joining import page_as_png
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.tailoring.dossier import LARGEST
from job_radar_crew.web.pages.settings import FIRST_STEP, Own, form
from job_radar_crew.web.visit import FORM_BYTES, Field, RowId, download, found

router = APIRouter(prefix="/settings")


@router.post("/cv/upload", max_body_size=MAX_BYTES + FORM_BYTES)
def upload_cv(own: Own, file: UploadFile) -> Response:
    try:
        uploads.receive_cv(own.radar.folder, file.filename or "", file.file.read())
    except RadarError as error:
        return form(own, "cv", error=error)
    return own.go("cv", "uploaded=1")


@router.get("/cv/original")
def original(own: Own) -> Response:
    path = found(uploads.original_cv(own.radar.folder))
    return download(path.read_bytes(), path.name, "application/octet-stream")


@router.get("/cv/original/{number}")
def original_page(own: Own, number: RowId) -> Response:
    path = uploads.original_cv(own.radar.folder)
    if path is None or number > uploads.page_count(path):
        raise HTTPException(404)
    return Response(page_as_png(path, number), media_type="image/png")


@router.get("/attachments")
def attachments(own: Own) -> Response:
    return _attachments(own) if steps.has_cv(own.radar.folder) else RedirectResponse(FIRST_STEP, 303)


@router.post("/attachments", max_body_size=LARGEST + FORM_BYTES)
def attach(own: Own, files: list[UploadFile]) -> Response:
    folder = own.radar.folder
    try:
        if is_sample_applicant(folder) or not steps.has_cv(folder):
            checkout.refuse_for_a_real_applicant(folder)
        uploads.add_attachments(own.radar, [(file.filename or "", file.file.read()) for file in files])
    except RadarError as error:
        return _attachments(own, error)
    return own.go("attachments")


@router.get("/attachments/file")
def attachment(own: Own, name: str) -> Response:
    path = found(uploads.attachment_names(own.radar).get(name))
    return download(path.read_bytes(), path.name, "application/octet-stream")


@router.post("/attachments/remove")
def detach(own: Own, name: Field) -> Response:
    uploads.remove_attachment(own.radar, name)
    return own.go("attachments")


def _attachments(own: Own, error: RadarError | None = None) -> Response:
    sizes = {name: path.stat().st_size for name, path in uploads.attachment_names(own.radar).items()}
    return own.page("attachments", "attachments", 400 if error else 200, error or "", sizes=sizes)
