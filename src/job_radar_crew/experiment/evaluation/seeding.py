"""Stores each case so that the task under test is the only one that the real pipeline finds due."""

import yaml

from job_radar_crew.experiment.evaluation.cases import Applicant, Case
from job_radar_crew.folder import write_atomically
from job_radar_crew.knowledge.facts import add_fact
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.compose import compose
from job_radar_crew.models import Job, Match, Prefiltered, Research, Review, Selection, SourcedLine, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings


def seed(applicant: Applicant, scratch: Radar) -> None:
    _write_knowledge(applicant, scratch)
    for case in applicant.cases:
        job = postings.add_job(
            scratch.db,
            [case.key],
            **case.model_dump(include={"title", "company", "location"}),
            first_seen=scratch.today,
            wanted=case.task == "match",
            write_anyway=case.task in ("write", "review"),
        )
        for name, result in _steps(scratch, case, job):
            if result:
                jobs.save_step(scratch.db, job, name, result)


def _write_knowledge(applicant: Applicant, scratch: Radar) -> None:
    """Without earlier applications and dislikes, which would give the user's verdicts away."""
    knowledge, folder = applicant.knowledge, scratch.folder
    profile = knowledge.profile.model_dump(exclude={"exclude", "feeds"}, exclude_defaults=True)
    # With no letters to give, a match case ends at its match.
    profile["rules"] = profile.get("rules", {}) | {"letters_per_day": 0, "prefilters_per_day": len(applicant.cases)}
    write_atomically(folder.knowledge / "profile.yaml", yaml.safe_dump(profile, allow_unicode=True))
    for name in ("cv", "criteria", "context", "style"):
        write_atomically(folder.knowledge / f"{name}.md", getattr(knowledge, name))
    for fact in knowledge.facts:
        add_fact(folder, fact, scratch.today)


def _steps(scratch: Radar, case: Case, job: Job) -> Steps:
    if not case.ad:
        return Steps()  # a job that the prefilter keeps ends there, because it has no ad to load
    steps = Steps(prefilter=Prefiltered(keep=True), ad=case.ad, select=Selection(verdict="letter", why=""))
    if case.task == "match":
        return steps
    steps.match = Match(score=8, criteria={}, requirements=[], risks=[], reason="")
    steps.research = Research(facts=[SourcedLine(text=case.ad.text.splitlines()[0])])
    if case.task == "write":
        steps.review = Review()
    else:
        # A revision that changes nothing is neither asked for nor rechecked.
        steps.write = steps.revise = compose([case.letter], context_of(scratch, job, steps))
    return steps
