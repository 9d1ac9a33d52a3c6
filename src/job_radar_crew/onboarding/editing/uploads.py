"""Files that the user uploads: a CV, which waits until it is corrected and saved, and attachments."""

import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from job_radar_crew.errors import InputError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding import checkout, create, questions
from job_radar_crew.onboarding.cv import Imported, import_cv, read_cv
from job_radar_crew.outputs.cv import joining
from job_radar_crew.radar import Radar
from job_radar_crew.tailoring import keeping

LONGEST_NAME = 60  # characters, of which a file system may count four bytes each


def receive_cv(folder: Folder, name: str, content: bytes) -> None:
    """Raises InputError for a file that cannot be imported. `cv.md` is not touched yet."""
    checkout.refuse_for_a_real_applicant(folder)
    discard_cv(folder)
    _waiting(folder).mkdir(mode=0o700, parents=True)
    write_atomically(path := _waiting(folder) / _file_name(name), content)
    try:
        read_cv(path)
    except InputError as error:
        discard_cv(folder)
        message = error.args[0]  # it names the file by a path that the user has never seen
        raise InputError(said(message.phrase, **message.values | {"path": path.name})) from error


def received_cv(folder: Folder) -> tuple[Path, Imported] | None:
    path = original_cv(folder)
    return (path, import_cv(path)) if path else None


def original_cv(folder: Folder) -> Path | None:
    return next(_waiting(folder).glob("[!.]*"), None)


def page_count(path: Path) -> int:
    """How many pages can be shown as pictures."""
    with suppress(ValueError):  # PDFium refuses some files that the import reads
        return joining.page_count(path.read_bytes()) if path.suffix.lower() == ".pdf" else 0
    return 0


def discard_cv(folder: Folder) -> None:
    shutil.rmtree(_waiting(folder), ignore_errors=True)


def complete_folder(folder: Folder, cv: str, language: str) -> None:
    """Makes what `init` would make around a first CV."""
    create.make_directories(folder)
    create.write_knowledge(folder, "", questions.proposals_from(cv) | {"language": language})
    create.write_env(folder, {})


def add_attachments(radar: Radar, files: list[tuple[str, bytes]]) -> None:
    """All or none. A file of the same name is never replaced."""
    home = radar.folder.attachments
    new: dict[str, bytes] = {}
    for given, content in files:
        name = _file_name(given)
        there = (home / name).read_bytes() if (home / name).exists() else new.get(name, content)
        if there != content:
            raise InputError(said("errors.attachment_exists", name=name))
        if not (home / name).exists():
            new[name] = content
    if sum(map(len, new.values())) + sum(path.stat().st_size for path in keeping.attachments(radar)) > keeping.LARGEST:
        raise InputError(said("cv.attachments_too_large", most=keeping.LARGEST // keeping.MB))
    with tempfile.TemporaryDirectory(dir=radar.folder.root, prefix=".upload") as scratch:
        for name, content in new.items():
            Path(scratch, name).write_bytes(content)
            try:
                joining.as_pages(Path(scratch, name))
            except ValueError as error:
                raise InputError(said("errors.attachment_unreadable", name=name)) from error
    for name, content in new.items():
        write_atomically(home / name, content)


def attachment_names(radar: Radar) -> dict[str, Path]:
    """In the dossier's order. A form names a file by these, and so never by a path of its own."""
    home = radar.folder.attachments
    return {path.relative_to(home).as_posix(): path for path in keeping.attachments(radar)}


def remove_attachment(radar: Radar, name: str) -> None:
    if path := attachment_names(radar).get(name):
        path.unlink()


def _waiting(folder: Folder) -> Path:
    return folder.data / "uploaded-cv"


def _file_name(given: str) -> str:
    plain = re.sub(r"[^\w .,()+&-]", "_", re.split(r"[/\\]", normalize("NFC", given))[-1]).strip(" .") or "file"
    return Path(plain).stem[:LONGEST_NAME] + Path(plain).suffix[:10]
