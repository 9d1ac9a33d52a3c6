"""The run's one push. It tells all that no earlier push has told, so a failed or missed one is made up for, once."""

from job_radar_crew.errors import StoreError
from job_radar_crew.models import Problem, RunReport
from job_radar_crew.outputs import push
from job_radar_crew.pipeline.deliver.news import News, compose, gather
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries, jobs, state

TOLD = "push.told"  # the run of the last push that arrived, and the revision of the jobs then
MISSED = "push.missed"  # the day of the first push that has not arrived, and the problems since
PROBLEMS_KEPT = 10


def push_news(radar: Radar, report: RunReport, problems: list[Problem]) -> None:
    try:
        revision = jobs.revision(radar.db)
        told = state.get(radar.db, TOLD, {"run": 0, "revision": 0})
        news = gather(radar, told["revision"], problems)
        news.earlier_usd, news.earlier_tokens = deliveries.spending(radar.db, told["run"], report.run_id)
        _carry_over(radar, report, news)
    except StoreError as error:
        # A full disk or a damaged database is just what the user must hear about.
        bare = News(problems=[Problem(message=str(error)), *(each for each in problems if each.message != str(error))])
        push.send(radar.settings, *compose(radar, report, bare))
        raise
    push.send(radar.settings, *compose(radar, report, news))
    with radar.db.transaction():
        deliveries.note_announced(radar.db, [job for job, _ in news.letters])
        state.put(radar.db, TOLD, {"run": report.run_id, "revision": revision})
        state.put(radar.db, MISSED, None)


def _carry_over(radar: Radar, report: RunReport, news: News) -> None:
    """Adds what a missed push held, and counts this one as missed until it has arrived."""
    missed = state.get(radar.db, MISSED) or {"day": "", "problems": []}
    current = [problem.message for problem in news.problems]
    news.missed_day = missed["day"]
    news.missed_problems = [message for message in missed["problems"] if message not in current]
    kept = [radar.settings.redact(message) for message in current + news.missed_problems][:PROBLEMS_KEPT]
    state.put(radar.db, MISSED, {"day": missed["day"] or report.day.isoformat(), "problems": kept})
