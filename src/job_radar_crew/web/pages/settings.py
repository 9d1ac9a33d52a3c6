"""The settings with their uploads, and setting up, which is the same forms one after the other."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Annotated
from unicodedata import normalize

from fastapi import APIRouter, Depends, HTTPException, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from job_radar_crew.actions import schedule, senders
from job_radar_crew.errors import RadarError
from job_radar_crew.folder import version_of
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.knowledge.private import without_private
from job_radar_crew.knowledge.text import MAX_BYTES
from job_radar_crew.language.tables import translated
from job_radar_crew.onboarding import checkout, steps
from job_radar_crew.onboarding.checks import BackgroundCheck
from job_radar_crew.onboarding.editing import ADVANCED, EDITORS, uploads
from job_radar_crew.onboarding.editing.editor import Saved, Stale, Typed, save
from job_radar_crew.onboarding.editing.variables import Variables
from job_radar_crew.onboarding.questions import RECOMMENDED_MODEL
from job_radar_crew.outputs.cv.joining import page_as_png
from job_radar_crew.radar import Radar
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.settings import load_settings
from job_radar_crew.tailoring.keeping import LARGEST
from job_radar_crew.web.visit import (
    FORM_BYTES,
    Field,
    RowId,
    download_file,
    found,
    language_if_readable,
    render,
)

router = APIRouter(prefix="/settings")

FIRST_STEP = "/settings/cv?setup=1"
GROUPS = {
    "you": ("profile", "cv", "facts", "style", "attachments"),
    "jobs": ("wishes", "criteria", "context", "feeds", "senders"),
    "radar": ("model", "mailbox", "push", "schedule"),
}
TESTS = {"model": "model", "mailbox": "mail", "push": "push"}  # as `doctor` calls them
AS_TEXT = {"profile": "profile", "wishes": "profile", "feeds": "profile", "facts": "facts", "senders": "senders"}


@dataclass(frozen=True)
class Setting:
    """A request for a settings page. It concerns the user's own folder, and must work while that is empty or broken."""

    request: Request
    radar: Radar

    @property
    def in_setup(self) -> bool:
        return "setup" in self.request.query_params

    def page(
        self, template: str, section: str = "", status: int = 200, error: Exception | None = None, **values: object
    ) -> Response:
        language = language_if_readable(self.request)
        values |= {
            "section": section,
            "error": translated(error or "", language),
            "at_fault": getattr(error, "field", ""),
            "steps": steps.STEPS if self.in_setup and section in steps.STEPS else (),
            "as_text": AS_TEXT.get(section),
        }
        return render(self.request, f"settings/{template}.html", language, status, **values)

    def go(self, path: str, *query: str) -> RedirectResponse:
        asked = "&".join(["setup=1", *query] if self.in_setup else query)
        return RedirectResponse(f"/settings/{path}?{asked}".removesuffix("?"), 303)


def _setting(request: Request) -> Iterator[Setting]:
    home = request.app.state.home
    with closing(replace(home.radar(), folder=home.folder)) as radar:
        yield Setting(request, radar)


async def _typed(request: Request) -> Typed:
    async with request.form() as form:
        texts = {name: value for name, value in form.items() if isinstance(value, str)}
    return {name: normalize("NFC", text.replace("\r\n", "\n").replace("\0", "")) for name, text in texts.items()}


def _section(section: str) -> str:
    if section not in EDITORS:
        raise HTTPException(404)
    return section


Own = Annotated[Setting, Depends(_setting)]
Section = Annotated[str, Depends(_section)]


@router.get("")
def overview(own: Own) -> Response:
    folder, error = own.radar.folder, None
    try:
        load_settings(folder)
    except RadarError as mistake:
        error = mistake
    return own.page("overview", error=error, groups=GROUPS, missing=steps.missing(folder, own.radar.settings))


@router.get("/senders")
def show_senders(own: Own) -> Response:
    if not steps.has_cv(own.radar.folder):
        return RedirectResponse(FIRST_STEP, 303)
    try:
        return own.page("senders", "senders", senders=senders.overview(own.radar))
    except RadarError as error:
        return own.page("senders", "senders", 400, error, senders=senders.SenderList())


@router.post("/cv/upload", max_body_size=MAX_BYTES + FORM_BYTES)
def upload_cv(own: Own, file: UploadFile) -> Response:
    try:
        uploads.receive_cv(own.radar.folder, file.filename or "", file.file.read())
    except RadarError as error:
        return _form(own, "cv", error=error)
    return own.go("cv", "uploaded=1")


@router.get("/cv/original")
def original(own: Own) -> Response:
    return download_file(found(uploads.original_cv(own.radar.folder)))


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
    return download_file(found(uploads.attachment_names(own.radar).get(name)))


@router.post("/attachments/remove")
def detach(own: Own, name: Field) -> Response:
    uploads.remove_attachment(own.radar, name)
    return own.go("attachments")


# After the pages with names of their own, which these would take for sections.
@router.get("/{section}")
def show(own: Own, section: Section, saved: str = "") -> Response:
    if _needs_cv_first(own, section):
        return RedirectResponse(FIRST_STEP, 303)
    last_version, outcome = own.request.app.state.home.last_saved
    is_news = saved and saved == last_version
    return _form(own, section, outcome=outcome if is_news else Saved() if saved else None)


@router.post("/{section}")
def submit(own: Own, section: Section, typed: Annotated[Typed, Depends(_typed)]) -> Response:
    radar, editor, home = own.radar, EDITORS[section], own.request.app.state.home
    if _needs_cv_first(own, section):
        return RedirectResponse(FIRST_STEP, 303)
    is_first_cv = section == "cv" and not steps.has_cv(radar.folder)
    language = language_if_readable(own.request)
    try:
        if is_first_cv or (is_sample_applicant(radar.folder) and section in ("cv", "mailbox")):
            checkout.refuse_for_a_real_applicant(radar.folder)
        elif is_sample_applicant(radar.folder) and not isinstance(editor, Variables):
            checkout.refuse_inside_checkout(radar.folder)  # where these files are under version control
        outcome = save(radar, editor, typed, typed.get("version", ""))
    except (RadarError, OSError) as error:
        return _form(own, section, typed, error)
    if section == "cv":
        if not steps.has_cv(radar.folder):
            return own.go("cv")
        if is_first_cv:
            uploads.complete_folder(radar.folder, typed["text"], language)
        uploads.discard_cv(radar.folder)
    if "test" in typed and section in TESTS:
        running = home.trials.get(section)
        if not (running and running.result is None and running.is_current):
            home.trials[section] = BackgroundCheck(radar.folder, TESTS[section])
        return own.go(f"{section}/test")
    if own.in_setup and section in steps.STEPS:
        if following := steps.after(section):
            return own.go(following)
        schedule.start_run(radar.folder)
        return RedirectResponse("/?done=started", 303)
    version = version_of(editor.path(radar.folder)) or "none"
    if outcome.moved:  # or a double tap would hide what the first one moved
        home.last_saved = version, outcome
    return own.go(section, f"saved={version}#saved")


@router.get("/{section}/test")
def show_test(own: Own, section: Section) -> Response:
    trial = own.request.app.state.home.trials.get(section)
    if trial is None or not trial.is_current:
        return own.go(section)
    result = trial.result
    response = own.page(
        "test", section, result=result, following=steps.after(section) if section in steps.STEPS else ""
    )
    if result is None:
        response.headers["Refresh"] = "1"
    return response


def _form(
    own: Setting,
    section: str,
    typed: Typed | None = None,
    error: Exception | None = None,
    outcome: Saved | None = None,
) -> Response:
    """With what was typed, if that was not saved. A stale form is answered with the newer values beside its own."""
    folder, editor, typed = own.radar.folder, EDITORS[section], typed or {}
    version, is_stale = version_of(editor.path(folder)), isinstance(error, Stale)
    try:
        fields = editor.fields(folder)
    except RadarError as unreadable:
        fields, error = [], error or unreadable
    secrets = {field.name for field in fields if field.kind == "secret"}
    values = {
        "fields": fields,
        "advanced": [field.name for field in fields if ADVANCED.match(field.name)],
        "typed": {name: text for name, text in typed.items() if name not in secrets},
        "secret_lost": any(map(typed.get, secrets)),
        "version": version if is_stale else typed.get("version", version),
        "is_stale": is_stale,
        "outcome": outcome,
        "has_test": section in TESTS,
        "recommended": RECOMMENDED_MODEL,
    }
    if section == "cv":
        values |= _about_upload(own, typed)
    if section == "profile":
        with suppress(RadarError):  # the form is where a broken profile gets mended
            knowledge = load_knowledge(folder)
            values["cv_as_sent"] = without_private(knowledge.cv, knowledge.profile)
    status = 409 if is_stale else 400 if error else 200
    return own.page("cv" if section == "cv" else "form", section, status, error, **values)


def _about_upload(own: Setting, typed: Typed) -> dict[str, object]:
    received = uploads.received_cv(own.radar.folder) if "uploaded" in own.request.query_params else None
    if received is None:
        return {"original": None}
    path, (text, doubts) = received
    language = language_if_readable(own.request)
    return {
        "original": path.name,
        "pages": uploads.page_count(path),
        "doubts": [translated(doubt, language) for doubt in doubts],
        "typed": {"text": text} | typed,
    }


def _needs_cv_first(own: Setting, section: str) -> bool:
    return section != "cv" and not isinstance(EDITORS[section], Variables) and not steps.has_cv(own.radar.folder)


def _attachments(own: Own, error: RadarError | None = None) -> Response:
    sizes = {name: path.stat().st_size for name, path in uploads.attachment_names(own.radar).items()}
    return own.page("attachments", "attachments", 400 if error else 200, error, sizes=sizes)
