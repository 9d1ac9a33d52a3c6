"""Turns an error into words for the user, so that one failed piece of work does not stop the rest."""

import logging
from collections.abc import Callable
from typing import TypeVar

from job_radar_crew.errors import RadarError, StoreError
from job_radar_crew.radar import Radar

log = logging.getLogger(__name__)

Result = TypeVar("Result")


def explained(radar: Radar, error: Exception) -> str:
    """An unexpected error could quote anything, so its text goes only to the log."""
    if isinstance(error, RadarError | OSError):
        return radar.settings.redact(str(error))
    log.error("unexpected failure", exc_info=error)
    return f"An unexpected {type(error).__name__}; see the log in {radar.folder.logs}."


def attempt(radar: Radar, work: Callable[[], Result]) -> tuple[Result | None, str]:
    """The result, or None and the cause. Only a database that fails is raised, because nothing works without it."""
    try:
        return work(), ""
    except StoreError:
        raise
    except Exception as error:
        return None, explained(radar, error) or type(error).__name__
