"""Overrules the radar on a job, and on which postings are one job. These only make work due; a run does it."""

from collections.abc import Callable, Hashable

from job_radar_crew.actions.edits import WRITTEN, with_edits
from job_radar_crew.errors import UsageError
from job_radar_crew.intake.comparing import is_source_of, listings, part_for, unproven
from job_radar_crew.intake.merging import absorb, brought_ad, forget_ad, refresh_links
from job_radar_crew.intake.sightings import Sighting
from job_radar_crew.language.tables import said, say
from job_radar_crew.letters.holding import release
from job_radar_crew.models import Job, Letter, Status
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings
from job_radar_crew.store.postings import Stored

PROGRESS: list[Status] = [
    "expired", "filtered", "error", "needs_ad", "new", "skipped", "hint", "waitlist", "needs_you", "letter",
]  # fmt: skip


def present_job(radar: Radar, key: str) -> Job:
    """For what cannot be done to a deleted job."""
    job = jobs.get(radar.db, key)
    if job.deleted:
        raise UsageError(said("jobs.is_deleted", key=job.key))
    return job


def bring_back(radar: Radar, key: str) -> Job:
    """Has a dropped job matched after all, or matched again."""
    job = present_job(radar, key)
    if letter := jobs.steps(radar.db, job).letter:
        return job if job.status in WRITTEN else _released(radar, job, letter)
    with radar.db.transaction():
        if job.status == "skipped":
            jobs.drop_steps(radar.db, job, "match", "select")
        return reopen(radar, job, "reasons.brought_back")


def ask_for_score(radar: Radar, key: str) -> Job:
    """Past the prefilter and the cap on matches. A job that has a score gets a new one, by today's CV and wishes."""
    with radar.db.transaction():
        job = present_job(radar, key)
        if jobs.steps(radar.db, job).write:
            raise UsageError(said("jobs.has_letter", key=job.key))
        jobs.drop_steps(radar.db, job, "match", "select")
        return reopen(radar, job, "jobs.to_score", score=None)


def write_anyway(radar: Radar, key: str) -> Job:
    """A letter despite the rules and the caps. It passes the same checks as any other."""
    job = present_job(radar, key)
    if letter := jobs.steps(radar.db, job).letter:
        if job.status not in WRITTEN:
            return _released(radar, job, letter)
        path = radar.folder.job(job.key) / "letter.md"
        raise UsageError(said("errors.has_letter", key=job.key, path=path))
    return reopen(radar, job, "reasons.write_anyway", write_anyway=True)


def delete_job(radar: Radar, key: str, undo: bool = False) -> Job:
    """Hides the job from every list and run. Nothing is erased, and an application stays in the proof."""
    return jobs.set_deleted(radar.db, jobs.get(radar.db, key), not undo)


def reopen(radar: Radar, job: Job, phrase: str, **columns: object) -> Job:
    afresh = {"wanted": True, "tries": 0, "ad_tries": 0, "due_since": radar.today}
    return jobs.update(radar.db, job, status="new", reason=say(radar.profile.language, phrase), **afresh, **columns)


def _released(radar: Radar, job: Job, letter: Letter) -> Job:
    return with_edits(radar, release(radar, job, letter, write_anyway=True))


def join(radar: Radar, a: str, b: str) -> Job:
    """The job that is further along stays, so that no verdict or letter disappears. Both keys lead to it."""
    with radar.db.transaction():
        both = [present_job(radar, a), present_job(radar, b)]
        if both[0].id == both[1].id:
            raise UsageError(said("errors.one_job", a=a, b=b))
        stays, goes = sorted(both, key=_standing, reverse=True)
        return absorb(radar, stays, goes)


def split(radar: Radar, key: str) -> list[Job]:
    """Undoes the job's joins. If it has none, or a merge on names alone, each of its postings becomes a job.

    The job itself comes first.
    """
    db = radar.db
    with db.transaction():
        job = present_job(radar, key)
        parts = _unjoined(radar, job)
        if not parts or unproven(radar, job):
            parts += _taken_apart(radar, job)
        if not parts:
            raise UsageError(said("errors.one_posting", key=job.key))
        parts = [refresh_links(radar, jobs.get(db, job.key)), *parts]
        postings.keep_apart(db, parts, job)
        return parts


def _standing(job: Job) -> tuple[bool, bool, int]:
    return job.verdict not in (None, "not_interested"), job.verdict is not None, PROGRESS.index(job.status)


def _unjoined(radar: Radar, job: Job) -> list[Job]:
    keys = postings.joined_to(radar.db, job)
    for key in keys:
        postings.set_joined(radar.db, key, None)
    parts = [jobs.get(radar.db, key) for key in keys]
    for part in parts:
        _give_back(radar, job, part)
    return parts


def _give_back(radar: Radar, job: Job, part: Job) -> None:
    """What the job took over from one that is another after all."""
    db = radar.db
    own, ad = postings.of(db, job), jobs.steps(db, job).ad
    if ad and ad == jobs.steps(db, part).ad and not any(is_source_of(each, ad) for each in own):
        forget_ad(radar, job, "intake.found_somewhere")
        ad = None
    if job.company == part.company and not (ad and ad.company == job.company):
        jobs.update(db, job, company=own[0].company)


def _taken_apart(radar: Radar, job: Job) -> list[Job]:
    db = radar.db
    linked = postings.of(db, job)
    # A portal's repeats of one posting stay together, unless nothing else tells the postings apart.
    groups = _grouped(linked, lambda seen: seen.link.portal_id or seen.look)
    if len(groups) == 1:
        groups = listings(radar, job)
    # The job keeps its results, so it keeps the posting whose ad they are about.
    ad = jobs.steps(db, job).ad
    kept = next((group for group in groups if ad and any(is_source_of(each, ad) for each in group)), groups[0])
    if len(groups) > 1 and (not ad or kept is not groups[0]):
        jobs.update(db, job, title=kept[0].title or job.title, company=kept[0].company, location=kept[0].location)
    postings.set_guess(db, kept, None)
    parts = []
    for group in (group for group in groups if group is not kept):
        parts.append(part_for(radar, job, group))
        if brought := brought_ad(group):
            jobs.save_step(db, parts[-1], "ad", brought)
    return parts


def _grouped(linked: list[Stored], by: Callable[[Sighting], Hashable]) -> list[list[Stored]]:
    groups: dict[Hashable, list[Stored]] = {}
    for posting in linked:
        groups.setdefault(by(Sighting(posting)), []).append(posting)
    return list(groups.values())
