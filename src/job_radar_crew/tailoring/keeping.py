"""Stores each job's CV with its files, and keeps it current until the user has applied.

The CV that was made last is the one that can have been sent. So an application freezes it, however it was recorded, and
taking the application back thaws it.
"""

from pathlib import Path

from pydantic import Field

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import write_atomically
from job_radar_crew.knowledge.conventions import CvCustoms, conventions
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.models import Job, Value
from job_radar_crew.outputs.cv import formats, joining
from job_radar_crew.outputs.documents.page import named
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs, state
from job_radar_crew.tailoring.tailor import Choices, TailoredCv, tailor

PREFIX = "cv:"
SUBFOLDER = "cv"
FORMATS = {"pdf": formats.cv_as_pdf, "docx": formats.cv_as_docx}
TEMPLATES = (formats.PDF_TEMPLATE.name, formats.DOCX_TEMPLATE.name, "conventions.yaml")
# No CV shows these parts of the profile, so tuning the search does not have every unsent one tailored again.
SEARCH = {"roles", "places", "workload", "pay", "criteria", "exclude", "feeds", "rules", "efforts"}


class MadeFile(Value):
    """A file of ours in the job's `cv/`."""

    name: str
    digest: str
    made_from: str = ""


class CvState(Value):
    choices: Choices = Field(default_factory=Choices)
    cv: TailoredCv | None = None
    made_from: str = ""  # the digest of all that went into the last attempt
    pages: int = 0  # of the PDF
    signs_lacking: str = ""  # likewise
    failure: str = ""  # why that attempt gave no CV
    after_applying: bool = False  # made only once the application was on record, so it was not sent with it
    written: dict[str, MadeFile] = Field(default_factory=dict)  # "pdf", "docx" and "dossier"


def stored(radar: Radar, job: Job) -> CvState:
    return state.get_as(radar.db, PREFIX + job.key, CvState)


def store(radar: Radar, job: Job, known: CvState) -> None:
    with radar.db.transaction():
        state.put(radar.db, PREFIX + job.key, known.model_dump())


def path_of(radar: Radar, job: Job, written: MadeFile) -> Path:
    return radar.folder.job(job.key) / SUBFOLDER / written.name


def is_frozen(radar: Radar, job: Job, known: CvState) -> bool:
    return bool(known.cv and not known.after_applying and applications.of_job(radar.db, job))


def is_due(radar: Radar, job: Job) -> bool:
    """Whether the job should have a CV: it has a ready letter to send, or had a CV before."""
    if job.status == "letter" and not job.verdict:
        return True
    return state.get(radar.db, PREFIX + job.key) is not None


def current(radar: Radar, job: Job, just_read: CvState | None = None) -> CvState:
    """The job's CV with its files in place, made anew if anything has changed. Or else the reason why there is none."""
    known = just_read or stored(radar, job)
    if _is_settled(radar, job, known):
        return known
    with files.lock(radar):
        known = stored(radar, job)
        if _is_settled(radar, job, known):
            return known
        if is_frozen(radar, job, known) and known.cv:
            _write(radar, job, known, known.cv, _photo(radar, known.cv)[0], sent=True)
        else:
            _make(radar, job, known)
        return known


def _is_settled(radar: Radar, job: Job, known: CvState) -> bool:
    present = all(kind in known.written and path_of(radar, job, known.written[kind]).exists() for kind in FORMATS)
    if is_frozen(radar, job, known):
        return present
    return (present or bool(known.failure)) and known.made_from == _inputs(radar, job, known.choices)


def _inputs(radar: Radar, job: Job, choices: Choices) -> str:
    steps, knowledge = jobs.steps(radar.db, job, ("ad", "match", "letter")), radar.knowledge
    own = [*sorted(radar.folder.knowledge.glob("[cC][vV].*.*")), *_photos(radar)]
    own += [radar.folder.config / name for name in TEMPLATES]
    of_letter = steps.letter and (steps.letter.market, steps.letter.evidence)
    of_job = job.title, job.company, job.location, steps.ad, steps.match, of_letter
    of_user = knowledge.cv, knowledge.facts, knowledge.bans, knowledge.profile.model_dump(exclude=SEARCH), choices
    applied = bool(applications.of_job(radar.db, job))
    return files.digest(repr([of_job, of_user, applied, [stamp(path) for path in own if path.is_file()]]))


def stamp(path: Path) -> tuple[str, int, int]:
    return path.name, path.stat().st_size, path.stat().st_mtime_ns


def _make(radar: Radar, job: Job, known: CvState) -> None:
    """After a failure no old file stays, as it may show a line that the user has since taken back."""
    made_from = _inputs(radar, job, known.choices)
    try:
        cv = tailor(radar, job, jobs.steps(radar.db, job), known.choices)
        known.after_applying = bool(applications.of_job(radar.db, job))
        photo, notes = _photo(radar, cv)
        _write(radar, job, known, cv, photo)
        if known.pages > (usual := customs_of(radar, cv).pages):
            notes.append(say(radar.profile.language, "cv.many_pages", pages=known.pages, usual=usual))
        if known.signs_lacking:
            notes.append(say(radar.profile.language, "cv.signs_lacking", signs=known.signs_lacking[:40]))
        known.cv, known.failure = cv.model_copy(update={"notes": cv.notes + notes}), ""
    except (UsageError, InputError) as error:
        remove(radar, job, known, *known.written)
        known.cv, known.failure = None, str(error)
    known.made_from = made_from
    store(radar, job, known)


def customs_of(radar: Radar, cv: TailoredCv) -> CvCustoms:
    return conventions(radar.folder).markets[cv.market].cv


def _write(radar: Radar, job: Job, known: CvState, cv: TailoredCv, photo: bytes | None, sent: bool = False) -> None:
    """A file that would come out the same stays, with whatever the user did to it in Word."""
    templates = [files.digest_of(radar.folder.config / name) for name in TEMPLATES]
    for kind, render in FORMATS.items():
        name = named(customs_of(radar, cv).file_name, radar.profile, job, kind)
        made_from, old = files.digest(repr([name, cv.page, photo, templates])), known.written.get(kind)
        if old and path_of(radar, job, old).exists() and (sent or old.made_from == made_from):
            continue
        content = render(cv.page, photo, radar.folder)
        if kind == "pdf":
            known.pages, known.signs_lacking = joining.page_count(content), formats.signs_lacking(cv.page, content)
        put(radar, job, known, kind, MadeFile(name=name, digest=files.digest(content), made_from=made_from), content)


def put(radar: Radar, job: Job, known: CvState, kind: str, written: MadeFile, content: bytes) -> None:
    remove(radar, job, known, kind)
    known.written[kind] = written
    store(radar, job, known)  # first, or a crash would make the file pass for the user's own
    write_atomically(path_of(radar, job, written), content)


def remove(radar: Radar, job: Job, known: CvState, *kinds: str) -> None:
    for kind in kinds:
        if written := known.written.pop(kind, None):
            path = path_of(radar, job, written)
            if files.digest_of(path) not in ("", written.digest):
                files.set_aside(radar, path)
            path.unlink(missing_ok=True)


def _photos(radar: Radar) -> list[Path]:
    names = {f"{stem}{suffix}" for stem in ("photo", "foto") for suffix in joining.PICTURES}
    return sorted(path for path in radar.folder.knowledge.iterdir() if path.name.lower() in names)


def _photo(radar: Radar, cv: TailoredCv) -> tuple[bytes | None, list[str]]:
    """Where one is customary and given. If it cannot be read, a note says so."""
    for path in _photos(radar)[:1] if customs_of(radar, cv).photo else []:
        try:
            return joining.as_photo(path), []
        except ValueError:
            return None, [say(radar.profile.language, "cv.bad_photo", path=path)]
    return None, []
