"""`job-radar draft`: a short mail for the user to send."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import get_args

from job_radar_crew.actions.forms import draft_mail
from job_radar_crew.cli.terminal import KEY_HELP, plain, print_json, wrapped
from job_radar_crew.errors import RadarError
from job_radar_crew.forms.mails import Kind
from job_radar_crew.radar import open_radar
from job_radar_crew.store import applications, jobs, runs

FROM_TEMPLATE = "This is a template; no model wrote it, and nothing was sent."
RECORDED = "The contact in it comes from the answers that were recorded for the sample."


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("kind", choices=get_args(Kind))
    parser.add_argument("--open", action="store_true", help="open it in your mail program")
    parser.add_argument("--json", action="store_true", help="print to, subject, body and mailto as JSON")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        job = jobs.get(radar.db, args.key)
        mail, recorded = draft_mail(radar, args.kind, job), runs.recorded(radar.db, job)
        applied = applications.of_job(radar.db, job)
    if args.json:
        print_json({name: getattr(mail, name) for name in ("to", "subject", "body", "mailto")} | {"recorded": recorded})
    else:
        print(plain(f"To: {mail.to}\nSubject: {mail.subject}\n\n{mail.body}\n"), flush=True)
        notes = [FROM_TEMPLATE, RECORDED * recorded, "--open opens it in your mail program." * (not args.open)]
        notes.append("" if applied else "You have not marked this job as applied.")
        print(wrapped(" ".join(filter(None, notes))), file=sys.stderr)
    if args.open:
        import webbrowser

        if not webbrowser.open(mail.mailto):
            raise RadarError("No mail program could be opened here. Copy the text, or use the dashboard.")
    return 0
