"""What `doctor` checks. A check returns what it saw, or raises a RadarError that says how to mend it."""

import json
import os
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from subprocess import DEVNULL, PIPE
from typing import Any, Literal

from job_radar_crew.actions.errands import launch
from job_radar_crew.errors import RadarError, StoreError, UsageError
from job_radar_crew.folder import Folder, version_of
from job_radar_crew.knowledge.conventions import cliches, conventions
from job_radar_crew.knowledge.env_file import read_env
from job_radar_crew.language.tables import translated
from job_radar_crew.letters.evidence import lines_of
from job_radar_crew.llm.endpoints import endpoints, has_model
from job_radar_crew.radar import Radar
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.store import database_files, losses
from job_radar_crew.tasks.prompts import load_prompts
from job_radar_crew.tracker.history import badly_dated


class NotSetUp(Exception):
    """An optional part is off. The message says how to turn it on."""


@dataclass(frozen=True)
class CheckResult:
    part: str
    state: Literal["ok", "off", "FAILED"]
    message: str


def check_all(radar: Radar, only: str = "", language: str = "en") -> Iterator[CheckResult]:
    """One result after the other, since some take seconds. A failure stops no other check."""
    for part, check in CHECKS.items():
        if only not in ("", part):
            continue
        try:
            seen = check(radar)
            lines = (translated(line, language) for line in ([seen] if isinstance(seen, str) else seen))
            yield CheckResult(part, "ok", radar.settings.redact("\n".join(lines)))
        except NotSetUp as off:
            yield CheckResult(part, "off", str(off))
        except (RadarError, OSError) as error:
            yield CheckResult(part, "FAILED", radar.settings.redact(translated(error, language)))


def _folder(radar: Radar) -> str:
    folder = radar.folder
    losses.refuse_if_lost(folder.database)
    if folder.database.exists():
        if not database_files.is_sound(folder.database):
            raise losses.damaged(folder.database, "it fails SQLite's check")
        if database_files.is_newer(folder.database):
            raise StoreError(f"The database {folder.database} is from a newer version of job-radar. Upgrade.")
    if os.name == "posix" and read_env(folder.env) and all(p.stat().st_mode & 0o055 for p in (folder.root, folder.env)):
        raise UsageError(f"Other users of this computer can read your settings. Run: chmod 600 {folder.env}")
    return str(folder.root)


def _profile(radar: Radar) -> str:
    knowledge, settings = radar.knowledge, radar.settings
    knowledge.listed.require_whole()
    if undated := badly_dated(radar):
        raise UsageError(next(iter(undated.values())))
    seen = (
        f"{knowledge.profile.name}. CV lines: {len(lines_of(knowledge.cv))}, roles: {len(knowledge.profile.roles)}, "
        f"earlier applications: {len(knowledge.applications)}, "
        f"facts: {len(knowledge.facts)}, bans: {len(knowledge.bans)}"
    )
    if not is_sample_applicant(radar.folder):
        return seen
    advice = "Make a folder of your own with `job-radar init DIR --cv FILE`."
    if settings.imap_host or settings.gmail:
        raise UsageError(f"Your mailbox is set, but the applicant is the invented one. {advice}")
    return f"{seen}. This applicant is invented. {advice}"


def _prompts(radar: Radar) -> str:
    load_prompts(radar.folder)
    conventions(radar.folder)
    cliches("en", radar.folder)
    own = sorted(path.name for path in radar.folder.config.glob("*.yaml"))
    return f"your own {', '.join(own)}" if own else "as packaged"


def _model(radar: Radar) -> list[str]:
    if not any(endpoint.model for endpoint in endpoints(radar.settings).values()):
        raise NotSetUp("Jobs are collected and ranked, but not judged. Set MODEL and API_KEY in .env.")
    if not has_model(radar.settings):
        raise UsageError(f"Some agents have no model. Put MODEL and its key into {radar.folder.env}.")
    from job_radar_crew.onboarding.trial import try_models

    return try_models(radar)


def _mail(radar: Radar) -> list[str]:
    from job_radar_crew.sources.mail import gmail, imap

    settings = radar.settings
    seen = [imap.check(settings)] if settings.imap_host or settings.imap_user else []
    seen += [gmail.check(radar.folder, settings)] if settings.gmail else []
    if not seen:
        raise NotSetUp("Only the files in inbox/ are read. Set IMAP_HOST, IMAP_USER and IMAP_PASSWORD in .env.")
    return seen


def _google(radar: Radar) -> str:
    if not (radar.settings.gmail or radar.settings.google_drive):
        raise NotSetUp("Letters and the overview stay in data/. For Docs and a sheet, follow docs/google.md.")
    from job_radar_crew import google_auth

    return google_auth.check(radar.folder, radar.settings)


def _push(radar: Radar) -> str:
    if not radar.settings.notify_url:
        raise NotSetUp(
            "You will not hear of new letters or of a failed run. Set NOTIFY_URL in .env; see docs/server.md."
        )
    from job_radar_crew.outputs import push

    return push.check(radar.settings)


CHECKS: dict[str, Callable[[Radar], str | list[str]]] = {
    "folder": _folder,
    "profile": _profile,
    "prompts": _prompts,
    "model": _model,
    "mail": _mail,
    "google": _google,
    "push": _push,
}


class BackgroundCheck:
    """One check in a process of its own, for the dashboard: a model's needs CrewAI, and may take minutes."""

    def __init__(self, folder: Folder, part: str) -> None:
        self.result: CheckResult | None = None
        self._folder, self._part, self._version = folder, part, version_of(folder.env)
        threading.Thread(target=self._run, name=f"doctor {part}", daemon=True).start()

    @property
    def is_current(self) -> bool:
        return self._version == version_of(self._folder.env)

    def _run(self) -> None:
        doctor = "job_radar_crew", "doctor", "--only", self._part, "--json"
        streams: dict[str, Any] = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE, "encoding": "utf-8"}
        try:
            printed, complaints = launch(self._folder, *doctor, **streams, errors="replace").communicate()
            self.result = CheckResult(**json.loads(printed)[0])
        except OSError as error:
            self.result = CheckResult(self._part, "FAILED", str(error))
        except ValueError:  # only our own messages are shown, since a library's may quote a key
            last = complaints.strip().rpartition("\n")[2]
            self.result = CheckResult(self._part, "FAILED", last.partition("job-radar: ")[2])
