"""Writes a job's letter.md and documents, and tells the radar's own files from those that the user changed."""

import hashlib
import os
import time
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from pydantic import Field

from job_radar_crew.folder import write_atomically
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.letters.parse import NOTICE
from job_radar_crew.models import Job, Letter, Status, Value
from job_radar_crew.outputs.documents import as_file, as_markdown, markdown_notice
from job_radar_crew.outputs.documents.page import file_name, sender_of, signature_path
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, letters, state

# Stands beside a letter.md that the user wrote, which gets no notice at its top.
DRAFT_NOTE = "DRAFT-DO-NOT-SEND.md"
FORMATS = ("txt", "pdf", "docx")
LAYOUT_FILES = ("conventions.yaml", "letter.docx", "letter.typ")
AT_REST_AFTER = 90 * 24 * 3600  # seconds
NOTED = "checked:"  # begins each digest of the knowledge, except those of releases 0.1.0 and 0.2.0
CHECKED_AGAINST: dict[str, Any] = dict.fromkeys(
    ("name", "email", "phone", "website", "language", "salary_expectation", "start_date"), True
) | {"rules": {"min_words", "max_words", "min_paragraphs", "max_paragraphs"}}


class FileState(Value):
    """What the radar knows of a job's files. Anything else in them is the user's work."""

    markdown: str = ""  # the digest of the letter.md that the stored letter matches
    outdated: str | None = None  # that of the file which is being replaced, so that a crash does not pass for an edit
    by_user: bool = False
    documents: dict[str, str] = Field(default_factory=dict)  # digests by file name
    layout: str = ""  # what the documents were rendered with; empty while they are due
    sender: list[str] = Field(default_factory=list)  # the profile's, when letter.md was written
    knowledge: str = ""  # what the letter was checked against
    bans: str | None = None  # the digest of each ban in it; None if release 0.1.0 checked it last
    # Every sentence ever asked about. Its place is the question's number, which therefore never shifts.
    asked: list[str] = Field(default_factory=list)


def in_use(radar: Radar, *statuses: Status) -> list[Job]:
    """The jobs whose files were touched lately. Otherwise a new address would have hundreds rendered again."""
    return [jobs.get(radar.db, key) for key in _touched(radar, jobs.keys_with_status(radar.db, *statuses))]


def to_check_again(radar: Radar) -> list[Job]:
    """The unsent letters that were checked against other knowledge. A draft at rest waits until it is opened."""
    due = letters.checked_against_other(radar.db, knowledge_digest(radar))
    touched = _touched(radar, [job.key for job in due if job.status != "letter"])
    return [job for job in due if job.status == "letter" or job.key in touched]


def _touched(radar: Radar, keys: list[str]) -> list[str]:
    since, jobs_folder = time.time() - AT_REST_AFTER, str(radar.folder.job(""))
    return [key for key in keys if not _at_rest(f"{jobs_folder}/{key}", since)]


def _at_rest(home: str, since: float) -> bool:
    """A folder's time changes when a file in it is added, replaced or deleted."""
    try:
        # No Path objects: every run asks this of thousands of jobs.
        return os.stat(home).st_mtime < since and os.stat(f"{home}/letter.md").st_mtime < since  # noqa: PTH116
    except OSError:
        return False


def state_of(radar: Radar, job: Job) -> FileState:
    return FileState.model_validate(state.get(radar.db, f"letter:{job.key}", {}))


def lock(radar: Radar) -> AbstractContextManager[object]:
    """Held while a letter is read, changed and stored, as a run and several pages may do that at once."""
    from filelock import FileLock

    return FileLock(radar.folder.data / "letters.lock", is_singleton=True)


def note(radar: Radar, job: Job, **changes: object) -> None:
    with radar.db.transaction():
        state.put(radar.db, f"letter:{job.key}", state_of(radar, job).model_dump() | changes)


def markdown_path(radar: Radar, job: Job) -> Path:
    return radar.folder.job(job.key) / "letter.md"


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]


def digest_of(path: Path) -> str:
    """Empty if there is no such file."""
    return digest(path.read_bytes()) if path.exists() else ""


def is_edited(radar: Radar, job: Job) -> bool:
    """Whether letter.md holds a change that the stored letter lacks."""
    known = state_of(radar, job)
    return digest_of(markdown_path(radar, job)) not in ("", known.markdown, known.outdated)


def next_markdown(radar: Radar, job: Job, letter: Letter, in_file: Letter | None) -> str | bytes:
    """If the user's file holds the letter `in_file`, only its date and a notice that we put there are changed."""
    path = markdown_path(radar, job)
    if in_file is None:
        return as_markdown(letter, radar.profile)
    theirs = read_text(path)
    text = theirs.replace(in_file.dateline, letter.dateline, 1) if in_file.dateline and letter.dateline else theirs
    notice = markdown_notice(letter, radar.profile)
    if text.lstrip().startswith("> **") and not (notice and text.startswith(notice)):
        return notice + NOTICE.sub("", text)
    return path.read_bytes() if text == theirs else text


def write_markdown(radar: Radar, job: Job, letter: Letter, content: str | bytes) -> None:
    path = markdown_path(radar, job)
    if digest_of(path) != digest(content):
        write_atomically(path, content)
    if job.status != "letter" and not read_text(path).startswith(">"):
        write_atomically(path.with_name(DRAFT_NOTE), markdown_notice(letter, radar.profile))
    else:
        path.with_name(DRAFT_NOTE).unlink(missing_ok=True)
    note(radar, job, markdown=digest(content), outdated=None)


def layout_digest(radar: Radar) -> str:
    signature = signature_path(radar.folder)
    paths = [*(radar.folder.config / name for name in LAYOUT_FILES), *([signature] if signature else [])]
    return digest(repr([sender_of(radar.profile), list(map(digest_of, paths))]))


def knowledge_digest(radar: Radar) -> str:
    """Of what a letter is checked against, so that tuning the search has none checked again."""
    known = radar.knowledge
    return NOTED + digest(repr([known.cv, known.facts, known.bans, known.profile.model_dump(include=CHECKED_AGAINST)]))


def note_checked(radar: Radar, *checked: Job) -> None:
    knowledge, bans = knowledge_digest(radar), " ".join(map(digest, radar.knowledge.bans))
    for job in checked:
        note(radar, job, knowledge=knowledge, bans=bans)


def write_documents(radar: Radar, job: Job, layout: str) -> None:
    """Makes a ready letter's documents if they are missing or stale. After a verdict, a new layout changes nothing."""
    known, profile, folder = state_of(radar, job), radar.profile, radar.folder
    is_current = known.layout == layout and all((folder.job(job.key) / name).exists() for name in known.documents)
    if is_current or (known.layout and job.verdict) or not (letter := jobs.steps(radar.db, job).letter):
        return
    named = {file_name(letter, profile, job, kind, folder): as_file(kind, letter, profile, folder) for kind in FORMATS}
    remove_documents(radar, job)
    note(radar, job, documents={name: digest(content) for name, content in named.items()})
    for name, content in named.items():
        write_atomically(folder.job(job.key) / name, content)
    note(radar, job, layout=layout)


def remove_documents(radar: Radar, job: Job) -> None:
    for name, written in state_of(radar, job).documents.items():
        path = radar.folder.job(job.key) / name
        if digest_of(path) in ("", written):
            path.unlink(missing_ok=True)
        else:
            set_aside(radar, path)
    note(radar, job, documents={}, layout="")


def set_aside(radar: Radar, path: Path) -> None:
    """Keeps a file that the user changed, such as a DOCX polished in Word, before ours takes its place."""
    path.replace(path.with_stem(f"{path.stem}.yours-{radar.today}-{digest_of(path)[:4]}"))
