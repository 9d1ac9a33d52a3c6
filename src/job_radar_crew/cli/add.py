"""`job-radar add`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from job_radar_crew.actions.add import LINK, add_job
from job_radar_crew.cli.terminal import job_line, plain
from job_radar_crew.knowledge.text import MAX_BYTES, decoded
from job_radar_crew.radar import Radar


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("given", metavar="URL|FILE|-", help="a link, a saved page, a text file, or - to paste text")
    parser.add_argument("--key", help="the job whose ad this is, if the radar does not recognise it")
    parser.add_argument("--title", default="", help="the job's title, if the ad does not make it clear")
    parser.add_argument("--company", default="", help="the employer, likewise")


def add_command(radar: Radar, args: Namespace) -> int:
    job = add_job(radar, _given(args.given), args.key, args.title, args.company)
    print(job_line(job))
    print(plain(f"{job.status}: {job.reason}"))
    if job.verdict:
        print(f"You marked it {job.verdict}, so runs leave it alone. `job-radar mark {job.key} undo` takes that back.")
    elif job.status in ("skipped", "hint"):
        print(f"It was judged before. `job-radar write {job.key}` writes a letter all the same.")
    elif job.status == "new":
        print(f"`job-radar score {job.key}` judges it now.")
    elif job.status == "needs_ad":
        print(f"Copy the ad's text from your browser and paste it into `job-radar add - --key {job.key}`.")
    return int(job.status in ("needs_ad", "expired"))


def _given(argument: str) -> str | Path:
    if LINK.search(argument) and ("://" in argument or not Path(argument).is_file()):
        return argument
    if argument != "-":
        return Path(argument)
    if sys.stdin.isatty():
        print("Paste the ad, then press Ctrl-D.", file=sys.stderr)
    return decoded(sys.stdin.buffer.read(MAX_BYTES), "The input")
