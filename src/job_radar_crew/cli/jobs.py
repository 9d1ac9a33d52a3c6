"""Correcting a job, deleting it, and saying which postings are one job."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions.corrections import FIELDS, edit_job
from job_radar_crew.actions.jobs import delete_job, join, split
from job_radar_crew.cli.terminal import KEY_HELP, job_line, plain, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs


def edit_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--title", metavar="T", help="the job's title")
    parser.add_argument("--company", metavar="C", help="the employer")
    parser.add_argument("--place", metavar="P", dest="location", help="the place of work")
    parser.add_argument(
        "--contact", metavar="NAME", help='whom the letter greets, such as "Ms Anna Meier"; "" for nobody'
    )
    parser.add_argument("--language", metavar="L", help="en, de or fr; an unsent letter in another is written anew")


def edit_command(radar: Radar, args: Namespace) -> None:
    if not (given := {name: value for name in FIELDS if (value := getattr(args, name)) is not None}):
        raise UsageError("Say what to correct: --title, --company, --place, --contact or --language.")
    job = edit_job(radar, args.key, **given)
    print(job_line(job))
    if "contact" in given:
        print(wrapped(job.contact or "nobody", "Contact: ") if job.contact is not None else "Contact: as in the ad")
    print(wrapped(f"{job.status}: {job.reason}"))
    if job.status == "new":
        print(f"`job-radar score {job.key} --resume` carries on now.")


def delete_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", nargs="?", help="without it, the deleted jobs are listed")
    parser.add_argument("--undo", action="store_true", help="bring the job back as it was")


def delete_command(radar: Radar, args: Namespace) -> None:
    if not args.key:
        print("\n".join(map(job_line, jobs.deleted(radar.db))) or "No job is deleted.")
        return
    job = delete_job(radar, args.key, args.undo)
    print(job_line(job))
    print("It is back." if args.undo else f"Deleted. `job-radar delete {job.key} --undo` brings it back.")
    if job.deleted and applications.of_job(radar.db, job):
        print("Your application stays in the tracker and in the proof of efforts.")


def join_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("keys", metavar="KEY", nargs=2, help="the two jobs' keys, as `job-radar list` shows them")


def join_command(radar: Radar, args: Namespace) -> None:
    job = join(radar, *args.keys)
    print(job_line(job))
    print(f"The two are now this job. `job-radar split {job.key}` undoes it.")


def split_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)


def split_command(radar: Radar, args: Namespace) -> None:
    parts = split(radar, args.key)
    for job in parts:
        print(job_line(job), plain(job.url))
    print(f"These are now {len(parts)} jobs. `job-radar join KEY KEY` makes two of them one again.")
