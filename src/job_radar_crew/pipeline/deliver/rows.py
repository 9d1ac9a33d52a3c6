"""What the overview says about each matched job."""

from collections.abc import Collection

from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.language.tables import say
from job_radar_crew.outputs.overview.grid import Cell, Row, label
from job_radar_crew.pipeline.deliver.naming import ad_link, one_line, page_link
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries, jobs, runs
from job_radar_crew.store.deliveries import Matched

NAME_CHARACTERS = 200
TEXT_CHARACTERS = 600


def overview_rows(radar: Radar, latest: int = -1, keys: Collection[str] = ()) -> list[Row]:
    return [_row(radar, matched) for matched in deliveries.matched(radar.db, latest, keys)]


def _row(radar: Radar, matched: Matched) -> Row:
    job, language = matched.job, radar.profile.language
    status, verdict = label(language, "status", job.status), job.verdict
    if job.deleted:
        status = say(language, "jobs.deleted")
    elif matched.joined:
        other = jobs.get(radar.db, job.key)
        status, verdict = say(language, "overview.joined", key=other.key), other.verdict
    reason = one_line(job.reason, TEXT_CHARACTERS)
    cells: dict[str, Cell] = {
        "title": one_line(job.title, NAME_CHARACTERS),
        "company": one_line(job.company, NAME_CHARACTERS),
        "score": job.score or 0,
        "status": status,
        "verdict": label(language, "verdict", verdict),
        "letter": _letter_link(radar, matched),
        "link": ad_link(job),
        "pay": one_line(describe_pay(matched.salary, language), NAME_CHARACTERS) if matched.salary else "",
        "risks": one_line(" · ".join(matched.risks), TEXT_CHARACTERS),
        "reason": say(language, "overview.recorded", reason=reason).strip() if runs.recorded(radar.db, job) else reason,
        "location": one_line(job.location, NAME_CHARACTERS),
        "found": job.first_seen.isoformat(),
        "key": job.key,
    }
    return Row(job.key, matched.revision, verdict, cells, matched.joined)


def _letter_link(radar: Radar, matched: Matched) -> str:
    job, in_sheet = matched.job, radar.settings.google_drive
    if job.status not in ("letter", "needs_you"):
        return ""
    doc = matched.doc_link if job.status == "letter" else None  # a draft's Doc would show an earlier wording
    place = radar.folder.job(job.key).relative_to(radar.folder.data).as_posix()
    beside_the_file = "" if in_sheet else f"{place}/letter.md"
    return doc or page_link(radar.settings, job) or beside_the_file
