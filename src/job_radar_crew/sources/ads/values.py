"""Takes single values out of other people's JSON, where any field may be missing, null or of another type."""

from datetime import date
from typing import Any

from job_radar_crew.language.text import clean


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def listed(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def text_of(value: Any, *keys: str) -> str:
    """One clean line."""
    found = dig(value, *keys)
    return clean(str(found)[:2000]) if isinstance(found, str | int) else ""


def day_of(value: Any) -> date | None:
    """The day with which an ISO timestamp begins."""
    try:
        return date.fromisoformat(text_of(value)[:10])
    except ValueError:
        return None
