"""Holds back an unsent letter that the rules would no longer write, and lets it go again. The letter itself stays."""

from datetime import timedelta
from zlib import crc32

from job_radar_crew import rules
from job_radar_crew.language.tables import say
from job_radar_crew.language.titles import first_mentioned
from job_radar_crew.models import Application, Job, Letter, Match, Status
from job_radar_crew.radar import Radar
from job_radar_crew.store import changes, jobs, outcomes, state
from job_radar_crew.tracker.history import earlier_applications

RECENT = timedelta(90)


def rule_on_letters(radar: Radar, profile_changed: bool = False) -> list[Job]:
    """A letter is held only by what is new since it was last ruled on, so that the user's "anyway" lasts."""
    db, seen = radar.db, state.get(radar.db, "letters_ruled", {})
    stamp = crc32(repr((changes.decisions(db), radar.knowledge.applications)).encode())
    if seen.get("stamp") == stamp and not profile_changed:
        return []
    moved = []
    with db.transaction():
        applied = {crc32(repr((one.company, one.title, one.sent)).encode()): one for one in earlier_applications(radar)}
        fresh = [applied[mark] for mark in applied.keys() - set(seen.get("applied", []))]
        for job in outcomes.with_unsent_letter(db, radar.today - RECENT):
            is_held = job.status not in ("letter", "needs_you")
            if not (is_held or profile_changed or rules.applications_at(job, fresh)):
                continue
            steps = jobs.steps(db, job)
            if not (steps.match and steps.letter) or (job.write_anyway and not seen):
                continue
            by_profile = is_held or (profile_changed and not job.write_anyway and not steps.letter.edited)
            objection = _objection(radar, job, steps.match, list(applied.values()) if is_held else fresh, by_profile)
            if objection and objection[0] != job.status:
                moved.append(jobs.update(db, job, status=objection[0], reason=objection[1], write_anyway=False))
            elif is_held and not objection:
                moved.append(release(radar, job, steps.letter))
        state.put(db, "letters_ruled", {"stamp": stamp, "applied": list(applied)})
    return moved


def release(radar: Radar, job: Job, letter: Letter, **columns: object) -> Job:
    status = "needs_you" if any(finding.blocks for finding in letter.findings) else "letter"
    reason = say(radar.profile.language, "reasons.letter_back")
    return jobs.update(radar.db, job, status=status, reason=reason, **columns)


def _objection(
    radar: Radar, job: Job, match: Match, applications: list[Application], by_profile: bool
) -> tuple[Status, str] | None:
    profile = radar.profile
    if hint := rules.hint_for(job, match, applications, profile, radar.today):
        return "hint", hint
    if by_profile and not job.wanted and (word := first_mentioned(job.title, profile.exclude)):
        return "filtered", say(profile.language, "intake.excluded", word=word)
    ruling = rules.rule_on(job, match, [], profile, radar.today)
    return ("skipped", ruling.reason) if by_profile and ruling.verdict == "skipped" and not job.wanted else None
