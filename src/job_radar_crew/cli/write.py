"""`job-radar write`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions.jobs import write_anyway
from job_radar_crew.cli.report import live_progress, print_problems, print_report
from job_radar_crew.cli.terminal import KEY_HELP
from job_radar_crew.errors import UsageError
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.radar import open_radar
from job_radar_crew.store import jobs


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--offline", action="store_true", help="load no page and search nothing")


def run(args: Namespace) -> int:
    radar = open_radar()
    if not has_model(radar.settings):
        raise UsageError(f"A letter needs a model. Set MODEL in {radar.folder.env}.")
    job = write_anyway(radar, args.key)
    with live_progress() as on_progress:
        report = run_day(radar, offline=args.offline, only=job.key, on_progress=on_progress)
    print_report(radar, report)
    print_problems(report)
    return int(report.failed or jobs.get(radar.db, job.key).status != "letter")
