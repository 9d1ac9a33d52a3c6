"""`job-radar delete`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions.jobs import delete_job
from job_radar_crew.cli.lines import job_line
from job_radar_crew.radar import open_radar
from job_radar_crew.store import applications, jobs


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", nargs="?", help="without it, the deleted jobs are listed")
    parser.add_argument("--undo", action="store_true", help="bring the job back as it was")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        if not args.key:
            print("\n".join(map(job_line, jobs.deleted(radar.db))) or "No job is deleted.")
            return 0
        job = delete_job(radar, args.key, args.undo)
        print(job_line(job))
        print("It is back." if args.undo else f"Deleted. `job-radar delete {job.key} --undo` brings it back.")
        if job.deleted and applications.of_job(radar.db, job):
            print("Your application stays in the tracker and in the proof of efforts.")
    return 0
