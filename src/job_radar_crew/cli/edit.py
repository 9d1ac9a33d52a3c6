"""`job-radar edit`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions.corrections import FIELDS, edit_job
from job_radar_crew.cli.lines import job_line
from job_radar_crew.cli.terminal import KEY_HELP, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.radar import open_radar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--title", metavar="T", help="the job's title")
    parser.add_argument("--company", metavar="C", help="the employer")
    parser.add_argument("--place", metavar="P", dest="location", help="the place of work")
    parser.add_argument(
        "--contact", metavar="NAME", help='whom the letter greets, such as "Ms Anna Meier"; "" for nobody'
    )
    parser.add_argument("--language", metavar="L", help="en, de or fr; an unsent letter in another is written anew")


def run(args: Namespace) -> int:
    if not (given := {name: value for name in FIELDS if (value := getattr(args, name)) is not None}):
        raise UsageError("Say what to correct: --title, --company, --place, --contact or --language.")
    with closing(open_radar()) as radar:
        job = edit_job(radar, args.key, **given)
    print(job_line(job))
    if "contact" in given:
        print(wrapped(job.contact or "nobody", "Contact: ") if job.contact is not None else "Contact: as in the ad")
    print(wrapped(f"{job.status}: {job.reason}"))
    if job.status == "new":
        print(f"`job-radar score {job.key} --resume` carries on now.")
    return 0
