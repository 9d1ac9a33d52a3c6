"""The copies that leave the store, and the verdicts that come back. Each fails alone and is made by a later run."""

from collections.abc import Iterator
from contextlib import contextmanager

from job_radar_crew.models import Problem, RunReport
from job_radar_crew.pipeline.deliver.docs import update_docs
from job_radar_crew.pipeline.deliver.drive import Shelf
from job_radar_crew.pipeline.deliver.overview import Overview
from job_radar_crew.pipeline.deliver.push import push_news
from job_radar_crew.pipeline.failures import explained
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries


def pull_verdicts(radar: Radar) -> list[Problem]:
    """Reads back what the user set in the overview, so that the rules count it."""
    problems: list[Problem] = []
    overview = Overview(radar, problems)
    with _noting(radar, problems):
        overview.pull_file()  # also with Google: a verdict may have been typed there before the switch
    if radar.settings.google_drive:
        with _noting(radar, problems):
            overview.pull_sheet()
    return _unheard(problems, [])


def deliver(radar: Radar, report: RunReport, one_job: bool = False) -> list[Problem]:
    """Docs, overview, then the one push. Returns the problems that the report does not hold yet."""
    problems: list[Problem] = []
    overview = Overview(radar, problems)
    with _noting(radar, problems):
        if radar.settings.google_drive:
            shelf = Shelf(radar)
            with _noting(radar, problems):
                update_docs(radar, shelf, problems)
            overview.update_sheet(shelf)
        else:
            overview.update_file()
    # After work on one job, "none fits today" would be untrue. What is not told now, the next push tells.
    if radar.settings.notify_url and (not one_job or report.failed or problems or deliveries.unannounced(radar.db)):
        with _noting(radar, problems):
            push_news(radar, report, _unheard([*report.problems, *problems], []))
    return _unheard(problems, report.problems)


@contextmanager
def _noting(radar: Radar, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # whatever happens to a copy, or to the database, the push must still go out
        problems.append(Problem(message=explained(radar, error)))


def _unheard(problems: list[Problem], heard: list[Problem]) -> list[Problem]:
    """One cause, such as an expired sign-in, meets several stages and is told once."""
    return list({problem.message: problem for problem in problems if problem not in heard}.values())
