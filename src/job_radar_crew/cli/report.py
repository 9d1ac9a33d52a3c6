"""A run in the terminal: progress while it lasts, then what came of it."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from job_radar_crew.actions.senders import overview
from job_radar_crew.cli.senders import print_questions
from job_radar_crew.cli.table import BY_INTEREST, print_jobs
from job_radar_crew.cli.terminal import console, plain, wrapped
from job_radar_crew.errors import InputError
from job_radar_crew.intake.ranking import rank
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import RunReport
from job_radar_crew.radar import Radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.tailoring import keeping
from job_radar_crew.tracker import reminders

MOST_ROWS = 40


@contextmanager
def live_progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal. Under cron the log has the same lines."""
    if not sys.stderr.isatty():
        yield lambda text: None
        return
    from rich.text import Text

    with console(stderr=True).status("starting") as status:
        yield lambda text: status.update(Text(plain(text), no_wrap=True, overflow="ellipsis"))


def print_report(radar: Radar, report: RunReport) -> None:
    changed = sorted(
        rank(report.changed, report.day), key=lambda job: (BY_INTEREST.index(job.status), -(job.score or 0))
    )
    if report.briefing:
        print(wrapped(report.briefing), end="\n\n")
    print_jobs([job.model_dump() for job in changed[:MOST_ROWS]])
    if len(changed) > MOST_ROWS:
        print(f"… and {len(changed) - MOST_ROWS:,} more; `job-radar list` shows them.")
    for job in changed:
        if job.status == "letter":
            print(f"Letter: {radar.folder.job(job.key) / 'letter.md'}")
            if pdf := keeping.stored(radar, job).written.get("pdf"):
                print(f"CV:     {keeping.path_of(radar, job, pdf)}")
    tally = ", ".join(f"{n} {status}" for status, n in Counter(job.status for job in changed).items())
    print(f"{tally or 'Nothing new'}. {_spending(report)}")
    if report.counts["needs_you"]:
        print(f"Drafts that need you: {report.counts['needs_you']}. See `job-radar answer` and `job-radar show KEY`.")
    with suppress(InputError):  # a mistake in senders.txt is among the run's problems
        print_questions(overview(radar), with_subjects=sys.stdout.isatty())  # any other output may be a log
    for line in reminders.due(radar):
        print(wrapped(line))
    if (waiting := report.counts["new"]) and not has_model(radar.settings):
        print(f"{waiting} {'job waits' if waiting == 1 else 'jobs wait'} for a model. Set MODEL in {radar.folder.env}.")
    if report.recorded:
        print(wrapped(RECORDED))


def print_problems(report: RunReport) -> None:
    for problem in report.problems:
        print(f"job-radar: {plain(problem.message)}", file=sys.stderr)


def _spending(report: RunReport) -> str:
    if not report.calls:
        return f"No model call, {report.seconds:.1f} s."
    cost = "cost unknown" if report.cost_usd is None else f"${report.cost_usd:.4f}"
    tokens = report.prompt_tokens + report.completion_tokens
    cost = "nothing billed" if report.recorded and report.cost_usd is None else cost
    return f"{report.calls} model call{'s' * (report.calls != 1)}, {tokens:,} tokens, {cost}, {report.seconds:.1f} s."
