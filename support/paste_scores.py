"""Scores the reading of labelled pastes, and of the visible text of pages."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from job_radar_crew.language.employers import employer_key
from job_radar_crew.language.words import phrase
from job_radar_crew.sources.ads import read_text
from job_radar_crew.sources.ads.employer import UNNAMED_AGENCY
from job_radar_crew.sources.markup import visible_text

Case = tuple[str, str, dict[str, str | None]]


def pastes(folder: Path) -> Iterator[Case]:
    for name, labels in json.loads((folder / "labels.json").read_bytes()).items():
        yield name, (folder / name).read_text("utf-8"), labels


def pages(folder: Path) -> Iterator[Case]:
    """Those that show an ad without running a script."""
    for page in sorted(folder.glob("*.html")):
        labels = json.loads(page.with_suffix(".expected.json").read_bytes())
        if labels["title"] and len(text := visible_text(page.read_text("utf-8"))) > 300:
            yield page.name, text, {"title": labels["title"], "company": labels["company"]}


def is_right(field: str, found: str, label: str) -> bool:
    """An employer may lack its legal form, and a place may come with its street or country."""
    if field == "company":
        return employer_key(found) == employer_key(label)
    return phrase(label) in phrase(found) if field == "place" else phrase(label) == phrase(found)


def score(cases: Iterator[Case]) -> tuple[dict[str, Counter[str]], list[str]]:
    counts: dict[str, Counter[str]] = {}
    notes = []
    for name, text, labels in cases:
        ad = read_text(text)
        answers = {"title": ad.title, "company": ad.company or ad.agency, "place": ad.location}
        for field in answers.keys() & labels.keys():
            found, label = answers[field] if answers[field] != UNNAMED_AGENCY else None, labels[field]
            agrees = is_right(field, found, label) if found and label else not (found or label)
            outcome = "right" if agrees else "wrong" if found else "left empty"
            counts.setdefault(field, Counter())[outcome] += 1
            if not agrees:
                notes.append(f"{outcome}: {name}, {field} is {found!r}, not {label!r}")
    return counts, sorted(notes)
