"""Letter, CV and the files in `knowledge/attachments/` as one PDF."""

import re
from functools import lru_cache
from pathlib import Path

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.amounts import write_number
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.models import Job, Letter
from job_radar_crew.outputs.cv import joining
from job_radar_crew.outputs.documents import as_markdown, as_pdf
from job_radar_crew.outputs.documents.page import named
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.tailoring import keeping
from job_radar_crew.tailoring.keeping import CvState, MadeFile
from job_radar_crew.tailoring.tailor import TailoredCv

MB = 1_000_000
USUAL_LIMIT = 5 * MB  # of upload forms
LARGEST = 100 * MB  # of all attachments together
LITTER = re.compile(r"[.~]|thumbs\.db$|desktop\.ini$|__macosx$", re.I)


def attachments(radar: Radar) -> list[Path]:
    """By name, with 2 before 10."""
    home = radar.folder.knowledge / "attachments"
    found = (path for path in home.rglob("*") if path.is_file())
    wanted = (path for path in found if not any(map(LITTER.match, path.relative_to(home).parts)))
    return sorted(wanted, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), str(path).casefold()))


def attachment_sizes(radar: Radar) -> dict[Path, int]:
    """How many bytes each adds. Raises InputError, naming every file that cannot be joined."""
    language, paths = radar.profile.language, attachments(radar)
    if sum(path.stat().st_size for path in paths) > LARGEST:
        raise InputError(say(language, "cv.attachments_too_large", most=LARGEST // MB))
    sizes = {path: _size(path, keeping.stamp(path)) for path in paths}
    if unreadable := [path for path, size in sizes.items() if not size]:
        kinds = {path: "bad" if path.suffix.lower() in (".pdf", *joining.PICTURES) else "other" for path in unreadable}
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


def on_file(radar: Radar, job: Job, known: CvState) -> Path | None:
    """The dossier, if one was made and still holds. One that was sent keeps its attachments and its layout."""
    written = known.written.get("dossier")
    if written is None or not (path := keeping.path_of(radar, job, written)).exists():
        return None
    then, now = written.made_from.split(), _inputs(radar, job, known).split()
    return path if then == now or (then[0] == now[0] and keeping.is_frozen(radar, job, known)) else None


def remove_outdated(radar: Radar, job: Job) -> None:
    known = keeping.stored(radar, job)
    if "dossier" in known.written and not on_file(radar, job, known):
        with files.lock(radar):
            known = keeping.stored(radar, job)
            if not on_file(radar, job, known):
                keeping.remove(radar, job, known, "dossier")
                keeping.store(radar, job, known)


def make(radar: Radar, job: Job, cv: TailoredCv) -> Path:
    """Needs the job's CV to be current."""
    with files.lock(radar):
        known = keeping.stored(radar, job)
        if path := on_file(radar, job, known):
            return path
        if (letter := ready_letter(radar, job)) is None:
            raise UsageError(say(radar.profile.language, "cv.no_letter"))
        parts = [as_pdf(*letter, radar.folder), keeping.path_of(radar, job, known.written["pdf"]).read_bytes()]
        try:
            content = joining.joined(parts + [joining.as_pages(path) for path in attachment_sizes(radar)])
        except ValueError as error:  # the user has saved something else under the CV's name
            path = keeping.path_of(radar, job, known.written["pdf"])
            raise InputError(say(radar.profile.language, "cv.bad_attachment", path=path)) from error
        name = named(keeping.customs_of(radar, cv).dossier_name, radar.profile, job, "pdf")
        written = MadeFile(name=name, digest=files.digest(content), made_from=_inputs(radar, job, known))
        keeping.put(radar, job, known, "dossier", written, content)
        return keeping.path_of(radar, job, written)


def ready_letter(radar: Radar, job: Job) -> tuple[Letter, Profile] | None:
    """With its letterhead, as it was sent or is to be. A draft is never put into a file that could be sent."""
    sent = applications.sent_letter(radar.db, applications.of_job(radar.db, job))
    letter = sent.letter if sent else jobs.steps(radar.db, job).letter if job.status == "letter" else None
    if letter is None or any(finding.blocks for finding in letter.findings):
        return None
    return letter, radar.profile.model_copy(update=sent.letterhead if sent else {})


def _inputs(radar: Radar, job: Job, known: CvState) -> str:
    """Two digests: of what letter and CV say, and of all else."""
    letter, cv = ready_letter(radar, job), known.written.get("pdf")
    wording = letter and as_markdown(*letter), cv and cv.made_from
    rest = files.layout_digest(radar), [keeping.stamp(path) for path in attachments(radar)]
    return f"{files.digest(repr(wording))} {files.digest(repr(rest))}"
