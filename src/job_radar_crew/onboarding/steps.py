"""The steps of setting up in the browser, and which of them are still missing."""

from contextlib import suppress

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.load import read_profile
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.settings import Settings

STEPS = ("cv", "profile", "wishes", "model", "mailbox", "feeds")


def has_cv(folder: Folder) -> bool:
    path = folder.knowledge_file("cv.md")
    return path.exists() and path.stat().st_size > 0


def is_begun(folder: Folder) -> bool:
    return has_cv(folder) and folder.knowledge_file("profile.yaml").exists()


def missing(folder: Folder, settings: Settings, profile: Profile | None = None) -> list[str]:
    """One source of jobs is enough, so `mailbox` stands for feeds and files in the inbox too."""
    with suppress(UsageError, InputError):
        profile = profile or read_profile(folder)
    has_source = settings.imap_host or settings.gmail or (profile and profile.feeds) or any(folder.inbox.glob("[!.]*"))
    done = {
        "cv": has_cv(folder) and not is_sample_applicant(folder),
        "profile": profile,
        "wishes": profile and profile.roles,
        "model": has_model(settings),
        "mailbox": has_source,
    }
    return [step for step, is_done in done.items() if not is_done]


def after(step: str) -> str:
    """Nothing after the last."""
    return next(iter(STEPS[STEPS.index(step) + 1 :]), "")
