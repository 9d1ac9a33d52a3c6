"""`job-radar rewrite`: a new version of a letter, through all checks."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions import edits
from job_radar_crew.cli.terminal import KEY_HELP, plain, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.letters.files import markdown_path
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar, open_radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs, letters


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("instruction", nargs="?", default="", metavar="INSTRUCTION", help='such as "shorter"')
    what.add_argument("--review", action="store_true", help="change nothing, and have the skeptic read the letter")
    what.add_argument("--resume", action="store_true", help="do what was asked for earlier, and waits or has failed")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        if not (has_model(radar.settings) or edits.can_replay(radar, "review" if args.review else "rewrite")):
            raise UsageError(f"This needs a model. Set MODEL in {radar.folder.env}.")
        job = edits.ask_for(
            radar, args.key, None if args.resume else "review" if args.review else "rewrite", args.instruction
        )
        failed = rework(radar, job)
        job = edits.with_edits(radar, jobs.get(radar.db, job.key))
        print(wrapped(f"{job.key}: {job.status}. {job.reason}"))
        letter = jobs.steps(radar.db, job).letter
        for note in letter.findings if letter and not failed else []:
            if note.question and not note.quote:  # such as a wish that the writer declined
                print(wrapped(note.reason))
        print(f"Version {letters.version_count(radar.db, job)}: {markdown_path(radar, job)}")
    return int(failed or job.status != "letter")


def rework(radar: Radar, job: Job) -> bool:
    """Does now what was asked for this job's letter. Returns whether that failed."""
    from job_radar_crew.cli.report import live_progress, print_problems
    from job_radar_crew.pipeline.day import run_day
    from job_radar_crew.sample.play import with_a_model

    with with_a_model(radar), live_progress() as on_progress:
        report = run_day(radar, offline=True, only=job.key, on_progress=on_progress)
    if report.recorded:
        print(wrapped(RECORDED))
    if failure := edits.failure_of(radar, job):
        print(f"job-radar: {plain(failure)} `job-radar rewrite {job.key} --resume` tries again.", file=sys.stderr)
    else:
        print_problems(report)
    return report.failed
