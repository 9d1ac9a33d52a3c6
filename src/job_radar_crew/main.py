"""Entry points: `run()` for `crewai run`, `cli()` for `job-radar`."""

import argparse
import gc
import io
import os
import signal
import sys
from importlib import import_module

from job_radar_crew.errors import RadarError
from job_radar_crew.llm import slim_crewai

INTERRUPTED = 130
SAVED = "job-radar: interrupted. What was finished is saved."
# These may be killed at any moment, so Ctrl-C need not wait for their workers or get past a library's `except`.
RESUMABLE = ("run", "score", "write", "rewrite", "ask", "prepare")

# Each is a module of `cli/` with `configure(parser)` and `run(args) -> int`. Only the chosen one is imported.
COMMANDS = {
    "init": "make a radar folder",
    "doctor": "check profile, prompts, model, mail, Google and push",
    "google": "sign in to Google, for Gmail or for Docs and Sheets",
    "run": "read the alerts, judge the jobs and write the letters",
    "list": "list the jobs",
    "show": "show one job with its match, letter and evidence",
    "add": "add a job from a link, a saved page or pasted text",
    "edit": "correct a job's title, employer, place, contact or language",
    "score": "judge one job now",
    "delete": "delete a job, or undo that",
    "mark": "record your verdict on a job",
    "replies": "list employers' replies, and confirm or correct them",
    "write": "write a letter despite the rules",
    "rewrite": "write a new version of a letter",
    "versions": "list, compare and restore the versions of a letter",
    "answer": "answer the open questions about a letter",
    "cv": "make the CV for a job, and its dossier",
    "ask": "answer a question of an application form",
    "draft": "draft a follow-up, thanks or withdrawal for you to send",
    "prepare": "prepare the questions for an interview",
    "join": "make two jobs one",
    "split": "take a job apart that is really two",
    "read": "show what the radar sees in a mail or page",
    "senders": "say who sends job alerts",
    "check": "check any letter against a CV, with no model",
    "serve": "serve the dashboard and run every morning",
    "efforts": "export the proof of job-search efforts",
    "trace": "show what the models were asked about a job",
    "prompts": "list, compare, restore and preview prompts",
    "backup": "copy the database, profile and letters",
    "restore": "bring a backup back",
    "experiment": "compare sequential and hierarchical crews",
    "eval": "score prompts and models on labelled cases",
    "standin": "serve the sample's recorded answers",
}


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="job-radar", description="From job alerts to checked cover letters.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"job_radar_crew.cli.{name}")
            module.configure(command)
            command.set_defaults(handler=module.run)
    return parser


def main(argv: list[str]) -> int:
    try:
        args = build_parser(argv[0] if argv else None).parse_args(argv)
        return int(args.handler(args))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (RadarError, OSError) as error:
        print(f"job-radar: {error}", file=sys.stderr)
        return error.exit_code if isinstance(error, RadarError) else 1
    except KeyboardInterrupt:
        print(SAVED, file=sys.stderr)
        return INTERRUPTED


def set_up_process() -> None:
    gc.set_threshold(50_000)  # at the usual 700, the collector takes a fifth of the time of importing CrewAI
    slim_crewai.install()
    os.umask(0o077)  # all that the radar writes is private to its user
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show is no reason to fail. Windows would write a pipe in an old code page.
        sys.stdout.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")


def cli(argv: list[str] | None = None) -> None:
    set_up_process()
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in RESUMABLE:
        signal.signal(signal.SIGINT, _stop_at_once)
    code = main(argv)
    if code == INTERRUPTED:
        os._exit(code)  # a normal exit would wait for workers that are loading a slow page
    gc.freeze()  # or Python would spend over a second on freeing CrewAI object by object
    sys.exit(code)


def _stop_at_once(*_: object) -> None:
    undo_spinner = "\r\x1b[K\x1b[?25h" if os.isatty(2) else ""
    try:
        os.write(2, f"{undo_spinner}{SAVED}\n".encode())
    finally:
        os._exit(INTERRUPTED)


def run() -> None:
    """`crewai run` forwards no arguments; its options come from the environment."""
    cli(["run"])
