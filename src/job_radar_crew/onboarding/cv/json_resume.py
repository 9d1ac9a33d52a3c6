"""A CV in the JSON Resume format."""

import json
import re
from collections.abc import Iterator
from typing import Any

from job_radar_crew.language.tables import said
from job_radar_crew.language.text import clean
from job_radar_crew.onboarding.cv.lines import CELL_BREAK

NO_CONTENT = {"$schema", "meta", "image", "picture"}
HEADINGS = {"work": "Experience", "volunteer": "Volunteering"}
# The keys that name an entry, in the order in which they are said.
NAMING = ("position", "studyType", "area", "title", "language", "name", "company", "organization", "institution")
PROSE = ("summary", "description", "reference")
# Keys whose value explains itself. Any other is written out as a label.
UNLABELLED = {"url", "location", "keywords", "fluency", "date", "releaseDate", "awarder", "publisher", "issuer"}


def read_json_resume(text: str) -> str:
    try:
        resume = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(said("errors.cv_json", cause=error)) from error
    if not isinstance(resume, dict) or not isinstance(resume.get("basics"), dict):
        raise ValueError(said("errors.cv_basics"))
    lines = list(_basics(resume.pop("basics")))
    for section, entries in resume.items():
        if section not in NO_CONTENT and _text(entries):
            lines += ["", f"## {HEADINGS.get(section, section.capitalize())}"]
            lines += [line for entry in _listed(entries) for line in _entry(entry)]
    if lines == ["# "]:
        raise ValueError(said("errors.cv_empty"))
    return "\n".join(lines)


def _basics(basics: dict[str, Any]) -> Iterator[str]:
    yield f"# {_text(basics.pop('name', ''))}"
    summary, profiles = basics.pop("summary", ""), basics.pop("profiles", [])
    if isinstance(place := basics.get("location"), dict):
        code, city = _text(place.pop("postalCode", "")), _text(place.pop("city", ""))
        code_comes_last = place.get("countryCode") in ("US", "GB", "CA", "AU", "IE")
        town = f"{city} {code}" if code_comes_last else f"{code} {city}"
        basics["location"] = [place.pop("address", ""), town, *place.values()]
    yield from filter(None, (_text(value) for key, value in basics.items() if key not in NO_CONTENT))
    yield from filter(None, map(_text, _listed(profiles)))
    if summary:
        yield from ["", "## Summary", *_prose(summary)]


def _entry(entry: Any) -> Iterator[str]:
    if not isinstance(entry, dict):
        yield from (f"- {line}" for line in _prose(entry))
        return
    name = _text([entry.pop(key) for key in NAMING if key in entry])
    start, end = (re.sub(r"^(\d{4}-\d\d)-\d\d$", r"\1", _text(entry.pop(key, ""))) for key in ("startDate", "endDate"))
    period = f" ({start} – {end or 'present'})" if start else f" ({end})" if end else ""
    prose = [line for key in PROSE for line in _prose(entry.pop(key, ""))]
    points = _prose(entry.pop("highlights", ""))
    details = [_detail(key, text) for key, value in entry.items() if key not in NO_CONTENT and (text := _text(value))]
    if period or prose or points:
        yield from ["", f"**{name}**{period}", *filter(None, [CELL_BREAK.join(details)]), *prose]
        yield from (f"- {point}" for point in points)
    elif name or details:
        yield f"- {CELL_BREAK.join(filter(None, [name, *details]))}"


def _detail(key: str, text: str) -> str:
    return text if key in UNLABELLED else f"{re.sub('(?<=[a-z])(?=[A-Z])', ' ', key).capitalize()}: {text}"


def _prose(value: Any) -> list[str]:
    parts = (part for item in _listed(value) for part in (item.splitlines() if isinstance(item, str) else [item]))
    return [text for part in parts if (text := _text(part).removeprefix("- "))]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    return "" if value is None else clean(str(value))
