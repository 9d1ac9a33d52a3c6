"""Takes single values out of other people's JSON, where any field may be missing, null or of another type."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from job_radar_crew.errors import SourceError
from job_radar_crew.language.text import clean
from job_radar_crew.models import Salary
from job_radar_crew.sources.ads.pay import from_fields
from job_radar_crew.sources.markup.blocks import fragment_text

MAX_ENTRIES = 10_000  # of one reply


@dataclass(frozen=True)
class Json:
    """Any JSON value. Its fields are named by paths such as "location.city", and the value itself by ""."""

    value: Any = None

    @staticmethod
    def parse(source: str | bytes, complaint: str) -> "Json":
        try:
            return Json(json.loads(source))
        except (ValueError, RecursionError) as error:
            raise SourceError(complaint) from error

    def get(self, path: str) -> Any:
        value = self.value
        for key in filter(None, path.split(".")):
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def each(self, path: str) -> list["Json"]:
        found = self.get(path)
        return [Json(value) for value in (found if isinstance(found, list) else [found]) if value is not None]

    def first(self, path: str) -> "Json":
        return next(iter(self.each(path)), Json())

    def text(self, *paths: str) -> str:
        """The first of these fields that has any, as one clean line."""
        lines = (clean(str(found)[:2000]) for found in map(self.get, paths) if isinstance(found, str | int))
        return next(filter(None, lines), "")

    def texts(self, path: str, *fields: str) -> list[str]:
        """The `text` of each value in a list."""
        return [each.text(*fields or [""]) for each in self.each(path)]

    def html(self, *paths: str, heading: str = "") -> str:
        """All of these fields as one text."""
        text = paragraphs(fragment_text(self.get(path)) for path in paths)
        return text and f"{heading}\n{text}".strip()

    def day(self, path: str) -> date | None:
        """From an ISO timestamp, or from the seconds or milliseconds since 1970."""
        if isinstance(stamp := self.get(path), int) and 10**8 < stamp < 10**13:
            return datetime.fromtimestamp(stamp / 1000 if stamp > 10**11 else stamp, UTC).date()
        try:
            return date.fromisoformat(self.text(path)[:10])
        except ValueError:
            return None

    def pay(self, path: str, currency: str, period: str, low: str = "min", high: str = "max") -> Salary | None:
        stated = self.first(path)
        return from_fields(stated.get(low), stated.get(high), stated.text(currency), stated.text(period))

    def jobs(self, path: str = "") -> list["Json"]:
        """A reply without its list is an error, lest a changed format pass for an empty board."""
        if not isinstance(found := self.get(path), list):
            raise SourceError("The reply has no list of jobs. The service may have changed its format.")
        return [Json(value) for value in found[:MAX_ENTRIES] if isinstance(value, dict)]


def paragraphs(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, texts))
