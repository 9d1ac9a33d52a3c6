"""Scores the alert reader against mails that have a NAME.expected.json beside them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from job_radar_crew.models import Posting
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.links import addresses
from support.inbox import read_mail


@dataclass
class Score:
    jobs: int = 0
    missed: list[str] = field(default_factory=list)
    false: list[str] = field(default_factory=list)
    wrong_place: list[str] = field(default_factory=list)
    wrong_kind: list[str] = field(default_factory=list)


@contextmanager
def without_portals() -> Iterator[None]:
    addresses.portal_at.cache_clear()
    try:
        with mock.patch.object(addresses, "portals", list):
            yield
    finally:
        addresses.portal_at.cache_clear()


def score_folder(folder: Path) -> Score:
    score = Score()
    for path in sorted(folder.glob("*.eml")):
        expected = json.loads(path.with_suffix(".expected.json").read_bytes())
        reading = read_alert(read_mail(path.read_bytes()))
        if reading.kind != expected["kind"]:
            score.wrong_kind.append(f"{path.name}: {reading.kind}")
        left = list(reading.postings)
        for job in expected["jobs"] if expected["kind"] == "alert" else []:
            score.jobs += 1
            found = next((posting for posting in left if _is_job(posting, job)), None)
            if found is None:
                score.missed.append(f"{path.name}: {job['title']} | {job['company']}")
                continue
            left.remove(found)
            if found.location not in [job["location"] or "", *job.get("location_alt", [])]:
                score.wrong_place.append(f"{path.name}: {found.location!r}, not {job['location']!r}")
        score.false += [f"{path.name}: {posting.title} | {posting.company} | {posting.url[:60]}" for posting in left]
    return score


def _is_job(posting: Posting, job: dict) -> bool:
    marks = [job["url_contains"], *job.get("url_any", []), job.get("job_id_inside_link")]
    return (
        posting.title in [job["title"], *job.get("title_alt", [])]
        and posting.company == job["company"]
        and any(mark in posting.url for mark in marks if mark)
    )
