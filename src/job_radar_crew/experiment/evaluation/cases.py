"""The labelled cases: the packaged ones, which are invented and model-labelled, and the user's own verdicts."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Ad, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, measures

PACKAGED = Path(__file__).parent / "cases"
MOST_VERDICTS = 30


class Case(Value):
    """One job, the one task to try on it, and the right answer."""

    applicant: str
    task: Literal["prefilter", "match", "review", "write"]
    title: str
    company: str
    location: str
    ad: Ad | None = None
    good: bool = True  # the job should be kept or recommended, or the letter is true
    score: tuple[int, int] | None = None
    failed: str = ""  # the criterion that the job fails
    letter: str = ""
    claim: str = ""  # the sentence of the letter that the case is about

    @property
    def key(self) -> str:
        """The job's key. The model sees it, so it gives nothing away."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:6]

    @property
    def name(self) -> str:
        return self.claim or ", ".join(filter(None, (self.title, self.company)))


@dataclass(frozen=True)
class Applicant:
    name: str
    knowledge: Knowledge
    cases: list[Case]


def packaged_applicants() -> list[Applicant]:
    applicants = []
    for path in sorted(PACKAGED.glob("*.yaml")):
        given = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        knowledge = Knowledge(Profile.model_validate(given["profile"]), given["cv"], given["criteria"])
        applicants.append(Applicant(path.stem, knowledge, list(_cases(path.stem, given))))
    return applicants


def _cases(applicant: str, given: dict[str, Any]) -> Iterator[Case]:
    def case(task: str, job: list[str], **labels: object) -> Case:
        named = dict(zip(("title", "company", "location"), job, strict=True))
        return Case.model_validate({"applicant": applicant, "task": task, **named, **labels})

    yield from (case("prefilter", job) for job in given["keep"])
    yield from (case("prefilter", job, good=False) for job in given["drop"])
    for entry in given["ads"]:
        ad = Ad(state="live", text=entry["text"])
        yield case("match", entry["job"], ad=ad, score=entry.get("score"), failed=entry.get("failed", ""))
        if entry.get("write"):
            yield case("write", entry["job"], ad=ad)
    first, letter = given["ads"][0], given["letter"]
    for claim in (*letter["lies"], *letter["truths"]):
        text, ad = f"{letter['before']} {claim} {letter['after']}", Ad(state="live", text=first["text"])
        yield case("review", first["job"], ad=ad, letter=text, claim=claim, good=claim in letter["truths"])


def own_applicant(radar: Radar) -> Applicant | None:
    """A job that the user applied for should pass the prefilter and be recommended; one turned down should not be.

    The prefilter keeps a job when it is unsure, so it is not blamed for one that was turned down.
    """
    cases: dict[str, Case] = {}
    for job in measures.newest_with_verdict(radar.db, MOST_VERDICTS) if radar.folder.database.exists() else []:
        good, ad = job.verdict != "not_interested", jobs.steps(radar.db, job).ad
        case = Case(applicant="you", task="prefilter", title=job.title, company=job.company, location=job.location)
        matched = case.model_copy(update={"task": "match", "ad": ad, "good": good})
        cases |= {one.key: one for one, applies in ((case, good), (matched, ad)) if applies}
    return Applicant("you", radar.knowledge, list(cases.values())) if cases else None


def fingerprint(applicants: list[Applicant]) -> str:
    """Changes with any case or CV. Results can be compared only while it stays the same."""
    return hashlib.sha256(repr(applicants).encode()).hexdigest()[:10]
