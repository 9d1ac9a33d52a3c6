"""A job's tailored CV and its dossier: getting them, and changing what the CV shows."""

from dataclasses import dataclass, field
from pathlib import Path

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.language.tables import said
from job_radar_crew.language.words import phrase
from job_radar_crew.letters import files
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.tailoring import keeping
from job_radar_crew.tailoring.selection import Mark
from job_radar_crew.tailoring.tailor import Choices, Placed, TailoredCv, market_of

LETTER_BYTES = 30_000  # about what a letter adds to a dossier


@dataclass(frozen=True)
class CvStatus:
    """Whether a job's CV and dossier can be sent, and if not, why."""

    cv: TailoredCv | None = None  # None before one was made, and after a failure
    failure: str = ""
    sent: bool = False  # frozen with the application
    files: dict[str, Path] = field(default_factory=dict)  # "pdf", "docx", and "dossier" once it was made
    attachments: list[str] = field(default_factory=list)
    dossier_ready: bool = False  # it is on file or can be made at once
    dossier_failure: str = ""  # an attachment that cannot be read
    dossier_warning: str = ""  # its size

    @property
    def cv_ready(self) -> bool:
        return self.cv is not None


def cv_status(radar: Radar, job: Job) -> CvStatus:
    """Brings a CV that is due up to date. It makes none for a job without a ready letter, and raises no RadarError."""
    return _status(radar, job) if keeping.is_due(radar, job) else CvStatus()


def make_cv(radar: Radar, job: Job) -> tuple[TailoredCv, CvStatus]:
    """Also for a job without a letter. Raises UsageError with the reason if there can be no CV."""
    if keeping.stored(radar, job).cv is None:
        market_of(radar, job, jobs.steps(radar.db, job))  # refuses a job without an ad, before anything is stored
    status = _status(radar, job)
    if status.cv is None:
        raise UsageError(status.failure)
    return status.cv, status


def make_dossier(radar: Radar, job: Job) -> Path:
    return keeping.make_dossier(radar, job, make_cv(radar, job)[0])


def mark_lines(radar: Radar, job: Job, marks: dict[str, Mark | None]) -> None:
    """Pins or drops lines, or with None leaves them to the radar again. A line is named by its id or some words."""
    with files.lock(radar):
        cv, known = _changeable(radar, job)
        for named, mark in marks.items():
            line = _line_named(radar, cv, named)
            if mark == "drop" and line.essential:
                raise UsageError(said("cv.essential", line=line.text, file=cv.source))
            known.choices.marks.pop(line.id, None)
            known.choices.marks.update({line.id: mark} if mark else {})
        keeping.store(radar, job, known)
        keeping.current(radar, job)


def set_tailored(radar: Radar, job: Job, tailored: bool, afresh: bool = False) -> None:
    """With `afresh`, all pins and drops are forgotten."""
    with files.lock(radar):
        _, known = _changeable(radar, job)
        known.choices = (Choices() if afresh else known.choices).model_copy(update={"tailored": tailored})
        keeping.store(radar, job, known)
        keeping.current(radar, job)


def _status(radar: Radar, job: Job) -> CvStatus:
    try:
        known = keeping.current(radar, job)
    except (UsageError, InputError) as error:  # a sent CV whose files are gone, and a template that is broken
        return CvStatus(failure=str(error))
    if known.cv is None:
        return CvStatus(failure=known.failure)
    keeping.remove_outdated_dossier(radar, job)
    paths = {kind: keeping.path_of(radar, job, known.written[kind]) for kind in keeping.FORMATS}
    sent, made = keeping.is_frozen(radar, job, known), keeping.dossier_on_file(radar, job, known)
    paths |= {"dossier": made} if made else {}
    if made and sent:
        return CvStatus(known.cv, sent=True, files=paths, dossier_ready=True)
    try:
        sizes, failure = keeping.attachment_sizes(radar), ""
    except InputError as error:
        sizes, failure = {}, str(error)
    size = made.stat().st_size if made else LETTER_BYTES + paths["pdf"].stat().st_size + sum(sizes.values())
    return CvStatus(
        known.cv,
        sent=sent,
        files=paths,
        attachments=[path.name for path in keeping.attachments(radar)],
        dossier_ready=not failure and keeping.ready_letter(radar, job) is not None,
        dossier_failure=failure,
        dossier_warning=keeping.size_warning(radar, size, sizes),
    )


def _changeable(radar: Radar, job: Job) -> tuple[TailoredCv, keeping.CvState]:
    cv, status = make_cv(radar, job)
    if status.sent:
        raise UsageError(said("cv.frozen"))
    return cv, keeping.stored(radar, job)


def _line_named(radar: Radar, cv: TailoredCv, named: str) -> Placed:
    wanted = phrase(named)
    same = [line for line in cv.placed if named.strip() == line.id or wanted == phrase(line.text)]
    found = same or [line for line in cv.placed if wanted and f" {wanted}" in f" {phrase(line.text)}"]
    if len(found) == 1:
        return found[0]
    if not found:
        raise UsageError(said("cv.no_line", named=named))
    raise UsageError(said("cv.many_lines", named=named) + "".join(f"\n  {line.id}  {line.text}" for line in found[:8]))
