"""Exactly one Google Doc for each ready letter."""

from dataclasses import replace
from hashlib import sha256

from job_radar_crew.google_auth import GoogleError
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job, Letter, Problem
from job_radar_crew.outputs.google.drive import DOC, Drive, Upload
from job_radar_crew.pipeline.deliver.drive import Shelf
from job_radar_crew.pipeline.deliver.naming import job_name
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries
from job_radar_crew.store.deliveries import Doc
from job_radar_crew.store.letters import present


def update_docs(radar: Radar, shelf: Shelf, problems: list[Problem]) -> None:
    letters = {job.id: job for job in deliveries.open_letters(radar.db)}
    docs = deliveries.docs(radar.db)
    for job_id, doc in docs.items():
        docs[job_id] = _follow(radar, shelf.drive, doc)
        if doc.link and not docs[job_id].link and job_id in letters:
            problems.append(_warning(radar, "doc_deleted", letters[job_id]))
    for job in letters.values():
        if letter := present(radar.db, job):
            try:
                doc = docs.get(job.id) or _first_doc(radar, shelf, job, letter)
                if doc.link and doc.wording != _wording(radar, letter):
                    problems += _rewrite(radar, shelf.drive, job, letter, doc)
            except GoogleError as error:
                if error.status != 400:  # any other cause would meet the next letter too
                    raise
                problems.append(Problem(message=f"{job_name(job)}: {error}"))


def _follow(radar: Radar, drive: Drive, doc: Doc) -> Doc:
    """Notes that a Doc was deleted, or came back from the trash."""
    file = drive.get(doc.file_id) if doc.link else drive.files.get(doc.file_id)
    for twin in drive.tagged(file.tag) if file else []:
        # Only a search that lagged for longer than we waited can leave a twin.
        if twin.id != doc.file_id and not twin.trashed and twin.untouched:
            drive.trash(twin)
    link = file.link if file and not file.trashed else None
    if link != doc.link:
        doc = replace(doc, link=link)
        deliveries.save_doc(radar.db, doc)
    return doc


def _first_doc(radar: Radar, shelf: Shelf, job: Job, letter: Letter) -> Doc:
    """The Doc that an interrupted run left behind, or a new one."""
    found = sorted(shelf.drive.tagged(job.key), key=lambda file: file.trashed)
    file = found[0] if found else shelf.create(job.key, job_name(job), DOC, _upload(radar, letter))
    doc = Doc(job.id, file.id, None if file.trashed else file.link, file.wording)
    deliveries.save_doc(radar.db, doc)
    return doc


def _rewrite(radar: Radar, drive: Drive, job: Job, letter: Letter, doc: Doc) -> list[Problem]:
    upload = _upload(radar, letter)
    file = drive.rewrite(drive.files[doc.file_id], upload)
    deliveries.save_doc(radar.db, replace(doc, wording=upload.wording))
    return [] if file.wording == upload.wording else [_warning(radar, "doc_edited", job)]


def _upload(radar: Radar, letter: Letter) -> Upload:
    from job_radar_crew.outputs.documents import as_docx

    return Upload(as_docx(letter, radar.profile, radar.folder), _wording(radar, letter), radar.now())


def _wording(radar: Radar, letter: Letter) -> str:
    from job_radar_crew.outputs.documents import as_text

    return sha256(as_text(letter, radar.profile).encode()).hexdigest()[:16]


def _warning(radar: Radar, phrase: str, job: Job) -> Problem:
    place = radar.folder.job(job.key).relative_to(radar.folder.root)
    message = say(radar.profile.language, f"overview.{phrase}", job=job_name(job), place=place)
    return Problem(message=message, failure=False)
