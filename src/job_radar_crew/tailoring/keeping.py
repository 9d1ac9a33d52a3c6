"""Stores each job's CV and dossier with their files, and keeps them current until the user has applied.

The CV that was made last is the one that can have been sent. So an application freezes it, however it was recorded, and
taking the application back thaws it. A dossier is letter, CV and the files in `knowledge/attachments/` as one PDF.
"""

import re
from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import version_of, write_atomically
from job_radar_crew.knowledge.conventions import CvCustoms, conventions
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.amounts import write_number
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.models import Job, Letter, Problem, Value
from job_radar_crew.outputs.cv import formats, joining
from job_radar_crew.outputs.documents import as_markdown, as_pdf
from job_radar_crew.outputs.documents.page import named
from job_radar_crew.outputs.documents.pictures import PICTURES, as_photo
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, changes, jobs, state
from job_radar_crew.tailoring.tailor import Choices, TailoredCv, tailor

PREFIX = "cv:"
KEPT_UP = "cvs_kept_up"  # how all stood when a run last found every CV current
SUBFOLDER = "cv"
FORMATS = {"pdf": formats.cv_as_pdf, "docx": formats.cv_as_docx}
TEMPLATES = (formats.PDF_TEMPLATE.name, formats.DOCX_TEMPLATE.name, "conventions.yaml")
# No CV shows these parts of the profile, so tuning the search does not have every unsent one tailored again.
SEARCH = {"roles", "places", "workload", "pay", "criteria", "exclude", "feeds", "rules", "efforts"}

MB = 1_000_000
USUAL_LIMIT = 5 * MB  # of upload forms
LARGEST = 100 * MB  # of all attachments together
LITTER = re.compile(r"[.~]|thumbs\.db$|desktop\.ini$|__macosx$", re.I)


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
    of_letter = steps.letter and (steps.letter.market, steps.letter.evidence)
    of_job = job.title, job.company, job.location, steps.ad, steps.match, of_letter
    of_user = knowledge.cv, knowledge.facts, knowledge.bans, knowledge.profile.model_dump(exclude=SEARCH), choices
    applied = bool(applications.of_job(radar.db, job))
    return files.digest(repr([of_job, of_user, applied, [stamp(path) for path in _own_files(radar)]]))


def _own_files(radar: Radar) -> list[Path]:
    own = [*sorted(radar.folder.knowledge.glob("[cC][vV].*.*")), *_photos(radar)]
    return [path for path in (*own, *(radar.folder.config / name for name in TEMPLATES)) if path.is_file()]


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
    names = {f"{stem}{suffix}" for stem in ("photo", "foto") for suffix in PICTURES}
    return sorted(path for path in radar.folder.knowledge.iterdir() if path.name.lower() in names)


def _photo(radar: Radar, cv: TailoredCv) -> tuple[bytes | None, list[str]]:
    """Where one is customary and given. If it cannot be read, a note says so."""
    for path in _photos(radar)[:1] if customs_of(radar, cv).photo else []:
        try:
            return as_photo(path), []
        except ValueError:
            return None, [say(radar.profile.language, "cv.bad_photo", path=path)]
    return None, []


def attachments(radar: Radar) -> list[Path]:
    """By name, with 2 before 10."""
    home = radar.folder.attachments
    found = (path for path in home.rglob("*") if path.is_file())
    wanted = (path for path in found if not any(map(LITTER.match, path.relative_to(home).parts)))
    return sorted(wanted, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), str(path).casefold()))


def attachment_sizes(radar: Radar) -> dict[Path, int]:
    """How many bytes each adds. Raises InputError, naming every file that cannot be joined."""
    language, paths = radar.profile.language, attachments(radar)
    if sum(path.stat().st_size for path in paths) > LARGEST:
        raise InputError(say(language, "cv.attachments_too_large", most=LARGEST // MB))
    sizes = {path: _size(path, stamp(path)) for path in paths}
    if unreadable := [path for path, size in sizes.items() if not size]:
        kinds = {path: "bad" if path.suffix.lower() in (".pdf", *PICTURES) else "other" for path in unreadable}
        raise InputError(" ".join(say(language, f"cv.{kind}_attachment", path=path) for path, kind in kinds.items()))
    return sizes


@lru_cache(maxsize=256)
def _size(path: Path, _stamp: object) -> int:
    try:
        return len(joining.as_pages(path))
    except (ValueError, OSError):
        return 0


def size_warning(radar: Radar, size: int, sizes: dict[Path, int]) -> str:
    if size <= USUAL_LIMIT or not sizes:
        return ""
    language, largest = radar.profile.language, max(sizes, key=sizes.__getitem__)
    total, part = (write_number(value / MB, language, 1) for value in (size, sizes[largest]))
    return say(language, "cv.dossier_large", size=total, usual=USUAL_LIMIT // MB, name=largest.name, part=part)


def dossier_on_file(radar: Radar, job: Job, known: CvState) -> Path | None:
    """The dossier, if one was made and still holds. One that was sent keeps its attachments and its layout."""
    written = known.written.get("dossier")
    if written is None or not (path := path_of(radar, job, written)).exists():
        return None
    then, now = written.made_from.split(), _dossier_inputs(radar, job, known).split()
    return path if then == now or (then[0] == now[0] and is_frozen(radar, job, known)) else None


def remove_outdated_dossier(radar: Radar, job: Job) -> None:
    known = stored(radar, job)
    if "dossier" in known.written and not dossier_on_file(radar, job, known):
        with files.lock(radar):
            known = stored(radar, job)
            if not dossier_on_file(radar, job, known):
                remove(radar, job, known, "dossier")
                store(radar, job, known)


def make_dossier(radar: Radar, job: Job, cv: TailoredCv) -> Path:
    """Needs the job's CV to be current."""
    with files.lock(radar):
        known = stored(radar, job)
        if path := dossier_on_file(radar, job, known):
            return path
        if (letter := ready_letter(radar, job)) is None:
            raise UsageError(say(radar.profile.language, "cv.no_letter"))
        parts = [as_pdf(*letter, radar.folder), path_of(radar, job, known.written["pdf"]).read_bytes()]
        try:
            content = joining.joined(parts + [joining.as_pages(path) for path in attachment_sizes(radar)])
        except ValueError as error:  # the user has saved something else under the CV's name
            path = path_of(radar, job, known.written["pdf"])
            raise InputError(say(radar.profile.language, "cv.bad_attachment", path=path)) from error
        name = named(customs_of(radar, cv).dossier_name, radar.profile, job, "pdf")
        written = MadeFile(name=name, digest=files.digest(content), made_from=_dossier_inputs(radar, job, known))
        put(radar, job, known, "dossier", written, content)
        return path_of(radar, job, written)


def ready_letter(radar: Radar, job: Job) -> tuple[Letter, Profile] | None:
    """With its letterhead, as it was sent or is to be. A draft is never put into a file that could be sent."""
    sent = applications.sent_letter(radar.db, applications.of_job(radar.db, job))
    letter = sent.letter if sent else jobs.steps(radar.db, job).letter if job.status == "letter" else None
    if letter is None or any(finding.blocks for finding in letter.findings):
        return None
    return letter, radar.profile.model_copy(update=sent.letterhead if sent else {})


def _dossier_inputs(radar: Radar, job: Job, known: CvState) -> str:
    """Two digests: of what letter and CV say, and of all else."""
    letter, cv = ready_letter(radar, job), known.written.get("pdf")
    wording = letter and as_markdown(*letter), cv and cv.made_from
    rest = files.layout_digest(radar), [stamp(path) for path in attachments(radar)]
    return f"{files.digest(repr(wording))} {files.digest(repr(rest))}"


def make_cvs(radar: Radar) -> list[Problem]:
    """A cause that keeps a CV from being made is told once, and then stays on the job's page."""
    language, since = radar.profile.language, radar.today - timedelta(seconds=files.AT_REST_AFTER)
    with_cv = (jobs.get(radar.db, key) for key in state.undecided_jobs_under(radar.db, PREFIX, since))
    due = {job.key: job for job in (*files.in_use(radar, "letter"), *with_cv) if not job.verdict}
    inputs, causes = _all_inputs(radar, due.values()), {}
    if state.get(radar.db, KEPT_UP) == [inputs, _all_files(radar, due)]:
        return []
    for job in due.values():
        before = stored(radar, job)
        try:
            cause = current(radar, job, before).failure
            if "dossier" in before.written:
                remove_outdated_dossier(radar, job)
        except OSError as error:  # a full disk would fail every other CV in the same words
            return [Problem(message=say(language, "cv.not_made", cause=error))]
        if cause not in ("", before.failure):
            causes[cause] = Problem(message=say(language, "cv.not_made", cause=cause), failure=False)
    state.put(radar.db, KEPT_UP, [inputs, _all_files(radar, due)])
    return list(causes.values())


def _all_inputs(radar: Radar, due: Iterable[Job]) -> str:
    """Differs whenever `_inputs` or a dossier's may for one of these jobs, and reads none of their results."""
    own = [stamp(path) for path in (*_own_files(radar), *attachments(radar))]
    stored = changes.results(radar.db), changes.decisions(radar.db), list(due)
    return files.digest(repr([stored, radar.knowledge, own, files.layout_digest(radar)]))


def _all_files(radar: Radar, keys: Iterable[str]) -> str:
    """A folder's time changes when a file in it is added, replaced or deleted."""
    return files.digest(repr([version_of(radar.folder.job(key) / SUBFOLDER) for key in keys]))
