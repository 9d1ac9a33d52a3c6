"""The commands that make a run, and a run in the terminal: progress while it lasts, then what came of it."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import get_args

from job_radar_crew.actions import schedule
from job_radar_crew.actions.edits import require_model
from job_radar_crew.actions.errands import note_failure
from job_radar_crew.actions.jobs import ask_for_score, write_anyway
from job_radar_crew.actions.senders import overview_if_readable
from job_radar_crew.cli.senders import print_questions
from job_radar_crew.cli.terminal import (
    BY_INTEREST,
    KEY_HELP,
    complain,
    console,
    plain,
    print_if_recorded,
    print_jobs,
    print_json,
    wrapped,
)
from job_radar_crew.errors import AlreadyRunning, DeliveryError, RadarError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.intake.ranking import rank
from job_radar_crew.letters.files import markdown_path
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job, Process, RunReport, Scope
from job_radar_crew.outputs import push
from job_radar_crew.pipeline.day import alone, run_day
from job_radar_crew.radar import Radar, local_now
from job_radar_crew.sample import RECORDED, is_sample_applicant, is_unconfigured
from job_radar_crew.settings import Settings, find_folder, load_settings
from job_radar_crew.store import jobs
from job_radar_crew.tailoring import keeping
from job_radar_crew.tracker import reminders

FIGURES = {"counts", "calls", "prompt_tokens", "completion_tokens", "cost_usd", "seconds", "recorded", "briefing"}

MOST_ROWS = 40


def run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--process", choices=get_args(Process), help="default: PROCESS, else sequential")
    parser.add_argument("--scope", choices=get_args(Scope), help="a crew for each job (default), or one for the day")
    parser.add_argument("--offline", action="store_true", help="load no page or feed, and search nothing")
    parser.add_argument("--retry", action="store_true", help="do nothing, unless a run today found no network")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run_command(args: Namespace) -> int:
    folder = find_folder()
    if args.retry and not schedule.take_retry(folder, local_now()):
        return 0
    switches = {name: value for name in ("process", "scope") if (value := getattr(args, name))}
    try:
        settings = load_settings(folder).model_copy(update=switches)
    except RadarError as error:
        note_failure(folder, str(error))
        raise
    try:
        note_failure(folder, "")
        return _run(folder, settings, args)
    except (AlreadyRunning, BrokenPipeError):
        raise
    except Exception as error:
        # The run could not even report, and its silence must not be taken for "no jobs".
        cause = str(error) if isinstance(error, RadarError | OSError) else f"An unexpected {type(error).__name__}."
        note_failure(folder, settings.redact(cause))
        with suppress(DeliveryError):
            push.send(settings, "Job radar: the run failed", cause)
        raise


def _run(folder: Folder, settings: Settings, args: Namespace) -> int:
    playing = is_unconfigured(folder, settings)
    if (settings.imap_host or settings.gmail) and is_sample_applicant(folder):
        raise UsageError(
            f"A mailbox is set, but {folder.knowledge} holds the invented applicant. "
            "Make your own folder with `job-radar init DIR --cv FILE`."
        )
    with ExitStack() as stack:
        if playing:
            from job_radar_crew.sample.play import sample_radar

            stack.enter_context(alone(folder))
            radar = stack.enter_context(sample_radar(folder, settings))
        else:
            radar = stack.enter_context(closing(Radar(folder, settings)))
        with live_progress() as on_progress:
            report = run_day(radar, offline=args.offline or playing, on_progress=on_progress)
        if not (args.offline or playing):
            with suppress(OSError):  # on a full disk, the report matters more
                schedule.note_outcome(folder, report.problems, bool(settings.notify_url), radar.now())
        if args.json:
            _print_figures(report)
        else:
            print_report(radar, report)
            if playing:
                print("This was the sample day. For your own jobs: job-radar init DIR --cv FILE")
    print_problems(report)
    return int(report.failed)


def _print_figures(report: RunReport) -> None:
    notice = {"notice": RECORDED} if report.recorded else {}
    print_json(report.model_dump(include=FIGURES) | {"problems": [p.message for p in report.problems]} | notice)


def score_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--resume", action="store_true", help="keep a score that it has, and do only what is due")
    parser.add_argument("--offline", action="store_true", help="load no page and search nothing")


def score_command(radar: Radar, args: Namespace) -> int:
    require_model(radar)
    job = jobs.get(radar.db, args.key) if args.resume else ask_for_score(radar, args.key)
    if job.deleted or (args.resume and job.verdict and not job.write_anyway):
        print(f"Nothing is due for job {job.key}.")
        return 0
    return int(_run_and_report(radar, job, args.offline).failed or jobs.get(radar.db, job.key).score is None)


def write_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--offline", action="store_true", help="load no page and search nothing")


def write_command(radar: Radar, args: Namespace) -> int:
    require_model(radar)
    job = write_anyway(radar, args.key)
    return int(_run_and_report(radar, job, args.offline).failed or jobs.get(radar.db, job.key).status != "letter")


def _run_and_report(radar: Radar, job: Job, offline: bool) -> RunReport:
    report = run_on(radar, job, offline)
    print_report(radar, report)
    print_problems(report)
    return report


def run_on(radar: Radar, job: Job, offline: bool) -> RunReport:
    with live_progress() as on_progress:
        return run_day(radar, offline=offline, only=job.key, on_progress=on_progress)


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
            print(f"Letter: {markdown_path(radar, job)}")
            if pdf := keeping.stored(radar, job).written.get("pdf"):
                print(f"CV:     {keeping.path_of(radar, job, pdf)}")
    tally = ", ".join(f"{n} {status}" for status, n in Counter(job.status for job in changed).items())
    print(f"{tally or 'Nothing new'}. {_spending(report)}")
    if report.counts["needs_you"]:
        print(f"Drafts that need you: {report.counts['needs_you']}. See `job-radar answer` and `job-radar show KEY`.")
    # Any other output than a terminal may be a log.
    print_questions(overview_if_readable(radar), with_subjects=sys.stdout.isatty())
    for line in reminders.due(radar):
        print(wrapped(line))
    if (waiting := report.counts["new"]) and not has_model(radar.settings):
        print(f"{waiting} {'job waits' if waiting == 1 else 'jobs wait'} for a model. Set MODEL in {radar.folder.env}.")
    print_if_recorded(report.recorded)


def print_problems(report: RunReport) -> None:
    for problem in report.problems:
        complain(problem.message)


def _spending(report: RunReport) -> str:
    if not report.calls:
        return f"No model call, {report.seconds:.1f} s."
    cost = "cost unknown" if report.cost_usd is None else f"${report.cost_usd:.4f}"
    tokens = report.prompt_tokens + report.completion_tokens
    cost = "nothing billed" if report.recorded and report.cost_usd is None else cost
    return f"{report.calls} model call{'s' * (report.calls != 1)}, {tokens:,} tokens, {cost}, {report.seconds:.1f} s."
