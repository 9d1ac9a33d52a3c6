"""The sample day: an invented applicant with five alert mails and six ads."""

import shutil
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.settings import Settings
from job_radar_crew.store import database_files

SAMPLE = Path(__file__).parent
RECORDED = "The answers were recorded for the sample and replayed by the stand-in; no model judged or wrote anything."


def copy_sample(folder: Folder) -> None:
    """Never overwrites a file."""
    for part in ("knowledge", "inbox", "pages"):
        (folder.root / part).mkdir(parents=True, exist_ok=True)
        for source in (SAMPLE / part).iterdir():
            if not (target := folder.root / part / source.name).exists():
                shutil.copyfile(source, target)


def is_sample_applicant(folder: Folder) -> bool:
    return _is_the_samples(folder, "cv.md")


def is_unconfigured(folder: Folder, settings: Settings) -> bool:
    """Whether nothing here is the user's own: no model, mail, stored job or profile."""
    if settings.model or settings.imap_host or settings.gmail:
        return False
    if any(not path.name.startswith(".") for path in folder.inbox.glob("*")):
        return False
    if folder.knowledge.exists() and not (is_sample_applicant(folder) and _is_the_samples(folder, "profile.yaml")):
        return False
    return database_files.is_unused(folder.database)


def _is_the_samples(folder: Folder, name: str) -> bool:
    own = folder.knowledge / name
    return own.is_file() and own.read_bytes().split() == (SAMPLE / "knowledge" / name).read_bytes().split()
