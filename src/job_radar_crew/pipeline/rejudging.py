"""Carries a change of the profile to the jobs that were decided before it.

The rules are applied again to every job without a verdict, which is free. A model is asked again only about a job
that was advertised lately, and only if the change could turn its outcome.
"""

from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import Any
from zlib import crc32

from job_radar_crew import rules
from job_radar_crew.intake.linking import exclusion
from job_radar_crew.intake.ranking import Wishes
from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.letters.finishing import all_follow_knowledge
from job_radar_crew.letters.holding import rule_on_letters
from job_radar_crew.models import Job, Problem, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, outcomes, postings, state

RECENT = timedelta(30)
NEAR_MISS = 2  # points that a change can add to a score


class Told(Value):
    """What the prefilter and the matcher were told about the applicant."""

    roles: list[str]
    places: list[str]
    workload: str
    pay: str
    criteria: list[str]
    criteria_text: int
    context: int
    evidence: int

    @classmethod
    def of(cls, knowledge: Knowledge) -> "Told":
        profile = knowledge.profile
        return cls(
            roles=sorted(map(phrase, profile.roles)),
            places=sorted(map(phrase, profile.places)),
            workload=phrase(profile.workload),
            pay=phrase(profile.pay),
            criteria=sorted(profile.criteria),
            criteria_text=_digest(knowledge.criteria.split()),
            context=_digest(knowledge.context.split()),
            evidence=_digest(knowledge.cv.split(), knowledge.facts),
        )

    def widened(self, earlier: "Told") -> set[str]:
        """The criteria that a job may meet now although it failed them before."""
        if self.criteria_text != earlier.criteria_text:
            return {*self.criteria, *earlier.criteria, "role"}
        changes = {
            "role": set(self.roles) - set(earlier.roles) or (earlier.roles and not self.roles),
            "location": set(self.places) - set(earlier.places) or (earlier.places and not self.places),
            "workload": self.workload != earlier.workload,
            "pay": self.pay != earlier.pay,
        }
        return {name for name, changed in changes.items() if changed} | set(earlier.criteria) - set(self.criteria)


def follow_profile(radar: Radar) -> list[Job]:
    """Returns the jobs that this moved. With nothing stored, as after an upgrade, today's profile is the old one."""
    db, profile, told = radar.db, radar.profile, Told.of(radar.knowledge)
    name = f"told:{_digest(told.model_dump())}"
    ruled = _digest(name, profile.exclude, profile.rules.min_score)
    moved: list[Job] = []
    with db.transaction():
        last = state.get(db, "followed") or _first_state(radar, name, told)
        if last["told"] != name:
            outcomes.note_judged_for(db, last["told"])
        if last["ruled"] != ruled:
            state.put(db, name, told.model_dump())
            state.put(db, "followed", {"told": name, "ruled": ruled})
            moved += _apply_rules(radar)
            moved += rule_on_letters(radar, profile_changed=last["ruled"] is not None)
        earlier = cache(lambda name: state.get_as(db, name, Told))
        for job, judged_for in outcomes.judged_for_other_wishes(db, radar.today - RECENT):
            if not exclusion(radar, job.title) and _could_turn(radar, job, earlier(judged_for), told):
                moved.append(_ask_again(radar, job))
    return list({job.id: job for job in moved}.values())


def apply_rules_again(radar: Radar) -> list[Problem]:
    moved = follow_profile(radar)
    rule_on_letters(radar)
    all_follow_knowledge(radar)  # a letter that counts again may have missed a ban
    due = sum(job.status in ("new", "letter", "needs_you") for job in moved)
    message = say(radar.profile.language, "reasons.profile_changed", due=due, dropped=len(moved) - due)
    return [Problem(message=message, failure=False)] if moved else []


def _first_state(radar: Radar, name: str, told: Told) -> dict[str, Any]:
    """Release 0.1.0 kept only a checksum. If that differs, any role or place may be new."""
    profile = radar.profile
    checksum = crc32(repr((profile.roles, profile.places, profile.exclude, radar.knowledge.cv)).encode())
    if state.get(radar.db, "ranked_for", checksum) != checksum:
        state.put(radar.db, name := "told:unknown", told.model_dump() | {"roles": [], "places": []})
    return {"told": name, "ruled": None}


def _apply_rules(radar: Radar) -> Iterator[Job]:
    """A job that they let through again becomes `new`. The run then weighs earlier applications and the caps."""
    db, profile, wishes = radar.db, radar.profile, Wishes(radar.knowledge)
    for job in outcomes.under_the_rules(db, profile.rules.min_score, radar.today - RECENT):
        steps, was = jobs.steps(db, job), job.status
        if steps.letter:
            continue
        ruling = rules.rule_on(job, steps.match, [], profile, radar.today) if steps.match else None
        if ruling and ruling.verdict == "skipped":
            job = jobs.update(db, job, status="skipped", reason=ruling.reason)
        elif not job.wanted and (excluded := exclusion(radar, job.title)):
            job = jobs.update(db, job, status="filtered", reason=excluded)
        elif was in ("filtered", "skipped"):
            job = _reopen(radar, job)
        if job.status == "new" and not steps.match:
            job = jobs.update(db, job, closeness=wishes.closeness(job.title, job.location))
        if job.status != was:
            yield job


def _could_turn(radar: Radar, job: Job, earlier: Told, now: Told) -> bool:
    match = jobs.steps(radar.db, job).match
    if not match:
        return job.status == "filtered" and bool(now.widened(earlier))
    failed = {name for name, outcome in match.criteria.items() if outcome == "failed"}
    lacking = radar.profile.rules.min_score - match.score
    if not failed and lacking <= 0:  # recommended, so only a stricter wish matters
        return bool(earlier.widened(now))
    if failed:
        return failed <= now.widened(earlier)
    more_known = (now.evidence, now.context) != (earlier.evidence, earlier.context)
    return lacking <= NEAR_MISS and (more_known or "role" in now.widened(earlier))


def _ask_again(radar: Radar, job: Job) -> Job:
    db = radar.db
    jobs.drop_steps(db, job, *(("prefilter",) if job.score is None else ("match", "select")))
    job = jobs.give_up_place(db, job, "prefiltered_on" if job.score is None else "matched_on", radar.today)
    return _reopen(radar, jobs.update(db, job, score=None))


def _reopen(radar: Radar, job: Job) -> Job:
    language, seen = radar.profile.language, postings.last_seen(radar.db, job)
    if radar.today - seen > RECENT:
        return jobs.update(radar.db, job, status="expired", reason=say(language, "reasons.too_late", day=seen))
    return jobs.update(radar.db, job, status="new", reason=say(language, "reasons.judged_again"), due_since=radar.today)


def _digest(*values: object) -> int:
    return crc32(repr(values).encode())
