"""`job-radar score`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions.jobs import ask_for_score
from job_radar_crew.cli.report import live_progress, print_problems, print_report
from job_radar_crew.cli.terminal import KEY_HELP
from job_radar_crew.errors import UsageError
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.radar import open_radar
from job_radar_crew.store import jobs


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--resume", action="store_true", help="keep a score that it has, and do only what is due")
    parser.add_argument("--offline", action="store_true", help="load no page and search nothing")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        if not has_model(radar.settings):
            raise UsageError(f"This needs a model. Set MODEL in {radar.folder.env}.")
        job = jobs.get(radar.db, args.key) if args.resume else ask_for_score(radar, args.key)
        if job.deleted or (args.resume and job.verdict and not job.write_anyway):
            print(f"Nothing is due for job {job.key}.")
            return 0
        with live_progress() as on_progress:
            report = run_day(radar, offline=args.offline, only=job.key, on_progress=on_progress)
        print_report(radar, report)
        print_problems(report)
        return int(report.failed or jobs.get(radar.db, job.key).score is None)
