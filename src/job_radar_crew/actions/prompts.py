"""Edits to the prompts: start one, compare it, undo it. Nothing that the user wrote is lost."""

from difflib import unified_diff
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import write_atomically
from job_radar_crew.radar import Radar
from job_radar_crew.store import prompt_versions
from job_radar_crew.tasks.prompts import FILES, load_prompts, parse_prompts, read_files

PACKAGED, CURRENT = "packaged", "current"


def copy_for_editing(radar: Radar) -> list[Path]:
    """Puts the packaged files into `config/`, except where one is there already."""
    paths = [radar.folder.config / name for name in FILES]
    for path, text in zip(paths, read_files().values(), strict=True):
        if not path.exists():
            write_atomically(path, text)
    return paths


def files_of(radar: Radar, version: str) -> dict[str, str]:
    if version in (PACKAGED, CURRENT):
        return read_files(radar.folder if version == CURRENT else None)
    return prompt_versions.files_of(radar.db, version)


def earlier_version(radar: Radar) -> str:
    """What ran last with other words than today's."""
    now = read_files(radar.folder)
    ran = (row["version"] for row in prompt_versions.history(radar.db) if row["calls"])
    return next((version for version in ran if files_of(radar, version) != now), PACKAGED)


def difference(radar: Radar, old: str, new: str) -> list[str]:
    before, after = files_of(radar, old), files_of(radar, new)
    return [
        line
        for name in FILES
        for line in unified_diff(
            before[name].splitlines(), after[name].splitlines(), f"{name} ({old})", f"{name} ({new})", n=2, lineterm=""
        )
    ]


def restore(radar: Radar, version: str) -> str:
    """Returns where the prompts that it replaced can be found."""
    wanted, packaged = parse_prompts(files_of(radar, version)).files, read_files()
    kept = _keep_current(radar)
    for name in FILES:
        if wanted[name] == packaged[name]:  # without a file of its own, the folder follows later releases
            (radar.folder.config / name).unlink(missing_ok=True)
        else:
            write_atomically(radar.folder.config / name, wanted[name])
    return kept


def _keep_current(radar: Radar) -> str:
    try:
        current = load_prompts(radar.folder)
    except UsageError:
        aside = radar.folder.config / f"faulty-{radar.now():%Y-%m-%d-%H%M%S}"
        for path in (radar.folder.config / name for name in FILES):
            if path.exists():
                write_atomically(aside / path.name, path.read_bytes())
        return str(aside)
    prompt_versions.keep(radar.db, current.version, current.files, radar.now())
    return f"version {current.version}"
