"""What the overview says about each matched job."""

from collections.abc import Collection

from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.language.tables import say
from job_radar_crew.outputs.overview.grid import Cell, Row, label
from job_radar_crew.pipeline.deliver.naming import ad_link, one_line, page_link
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries, jobs, runs
from job_radar_crew.store.deliveries import MatchedJob

NAME_CHARACTERS = 200
TEXT_CHARACTERS = 600


def overview_rows(radar: Radar, latest: int = -1, keys: Collection[str] = ()) -> list[Row]:
    return [_row(radar, job) for job in deliveries.matched(radar.db, latest, keys)]


def _row(radar: Radar, job: MatchedJob) -> Row:
    language = radar.profile.language
    status, verdict = label(language, "status", job.status), job.verdict
    if job.deleted:
        status = say(language, "jobs.deleted")
    elif job.joined_to:
        other = jobs.get(radar.db, job.key)
        status, verdict = say(language, "overview.joined", key=other.key), other.verdict
    reason = one_line(job.reason, TEXT_CHARACTERS)
    cells: dict[str, Cell] = {
        "title": one_line(job.title, NAME_CHARACTERS),
        "company": one_line(job.company, NAME_CHARACTERS),
        "score": job.score or 0,
        "status": status,
        "verdict": label(language, "verdict", verdict),
        "letter": _letter_link(radar, job),
        "link": ad_link(job),
        "pay": one_line(describe_pay(job.salary, language), NAME_CHARACTERS) if job.salary else "",
        "risks": one_line(" · ".join(job.risks or []), TEXT_CHARACTERS),
        "reason": say(language, "overview.recorded", reason=reason).strip() if runs.recorded(radar.db, job) else reason,
        "location": one_line(job.location, NAME_CHARACTERS),
        "found": job.first_seen.isoformat(),
        "key": job.key,
    }
    return Row(job.key, job.revision, verdict, cells, bool(job.joined_to))


def _letter_link(radar: Radar, job: MatchedJob) -> str:
    if job.status not in ("letter", "needs_you"):
        return ""
    doc = job.doc_link if job.status == "letter" else None  # a draft's Doc would show an earlier wording
    place = radar.folder.job(job.key).relative_to(radar.folder.data).as_posix()
    beside_the_file = "" if radar.settings.google_drive else f"{place}/letter.md"
    return doc or page_link(radar.settings, job) or beside_the_file
