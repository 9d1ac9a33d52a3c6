"""`job-radar prepare`: likely interview questions with the user's evidence, and questions to ask."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions import forms
from job_radar_crew.cli.errands import work_now
from job_radar_crew.cli.terminal import KEY_HELP, plain, print_json, wrapped
from job_radar_crew.folder import write_atomically
from job_radar_crew.outputs.interview import as_pdf
from job_radar_crew.radar import open_radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs, preparations


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    when = parser.add_mutually_exclusive_group()
    when.add_argument("--again", action="store_true", help="ask the model anew, although nothing has changed")
    when.add_argument("--resume", action="store_true", help="ask the model only if that was asked for and still waits")
    parser.add_argument("--json", action="store_true", help="print the questions as JSON")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        job = jobs.get(radar.db, args.key)
        due = preparations.of_job(radar.db, job) if args.resume else forms.prepare(radar, job, args.again)
        if due.pending:
            work_now(radar)
        made, sheet = preparations.of_job(radar.db, job), forms.sheet_of(radar, job)
        if failure := forms.preparation_failure(radar, made):
            print(f"job-radar: {plain(failure)}", file=sys.stderr)
        if not made.likely:
            return 1
    write_atomically(path := radar.folder.job(job.key) / "interview.pdf", as_pdf(sheet))
    if args.json:
        print_json(made.model_dump(include={"likely", "to_ask", "recorded"}) | {"pdf": path})
        return int(bool(failure))
    words = sheet["words"]
    print(words["likely"])
    for number, one in enumerate(made.likely, 1):
        print(f"\n{wrapped(one.question, f'{number:>2}. ')}")
        print(wrapped(f"{words[one.origin]} {one.line}", "    "))
        print("\n".join(wrapped(line, "    + ") for line in one.evidence) or wrapped(words["no_example"], "    ! "))
    if made.to_ask:
        print(f"\n{words['to_ask']}\n")
    for question in made.to_ask:
        print(wrapped(question.question, "  - "))
    print(f"\nInterview sheet: {path}")
    if made.recorded:
        print(wrapped(RECORDED))
    return int(bool(failure))
