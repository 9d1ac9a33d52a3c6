"""`job-radar run`."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing, suppress
from typing import get_args

from job_radar_crew.actions import schedule
from job_radar_crew.actions.errands import note_failure
from job_radar_crew.cli.report import live_progress, print_problems, print_report
from job_radar_crew.cli.terminal import print_json
from job_radar_crew.errors import AlreadyRunning, DeliveryError, RadarError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.models import Process, RunReport, Scope
from job_radar_crew.outputs import push
from job_radar_crew.pipeline.day import alone, run_day
from job_radar_crew.radar import Radar, local_now
from job_radar_crew.sample import RECORDED, is_sample_applicant, is_unconfigured
from job_radar_crew.settings import Settings, find_folder, load_settings

FIGURES = {"counts", "calls", "prompt_tokens", "completion_tokens", "cost_usd", "seconds", "recorded", "briefing"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--process", choices=get_args(Process), help="default: PROCESS, else sequential")
    parser.add_argument("--scope", choices=get_args(Scope), help="a crew for each job (default), or one for the day")
    parser.add_argument("--offline", action="store_true", help="load no page or feed, and search nothing")
    parser.add_argument("--retry", action="store_true", help="do nothing, unless a run today found no network")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: Namespace) -> int:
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
