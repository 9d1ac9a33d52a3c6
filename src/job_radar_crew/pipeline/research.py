"""What the web says of an employer, kept for some weeks."""

from datetime import date, timedelta

from job_radar_crew.language.employers import employer_key
from job_radar_crew.models import SourcedLine
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import state

KEPT_FOR = timedelta(weeks=4)


def web_lines(board: Board, case: Case, fetcher: Fetcher | None) -> list[SourcedLine]:
    radar, employer = board.radar, employer_key(case.job.company)
    if not (employer and case.steps.ad):
        return []
    kept = state.get(radar.db, f"research:{employer}")
    if kept and board.day - date.fromisoformat(kept["day"]) < KEPT_FOR:
        return [SourcedLine.model_validate(line) for line in kept["lines"]]
    from job_radar_crew.sources.research.employer_site import gather

    lines = gather(case.job.company, case.steps.ad, radar.settings, fetcher) if fetcher else []
    if lines:
        listed = [line.model_dump() for line in lines]
        state.put(radar.db, f"research:{employer}", {"day": board.day.isoformat(), "lines": listed})
    return lines
