"""Entry points: `run()` for `crewai run`, `cli()` for `job-radar`."""

import argparse
import gc
import io
import os
import signal
import sys
from decimal import Decimal
from importlib import import_module
from types import ModuleType
from typing import Any

from job_radar_crew.errors import RadarError
from job_radar_crew.llm import slim_crewai

INTERRUPTED = 130
SAVED = "job-radar: interrupted. What was finished is saved."
# These may be killed at any moment, so Ctrl-C need not wait for their workers or get past a library's `except`.
RESUMABLE = ("run", "score", "write", "rewrite", "ask", "prepare")

# Each with its module of `cli/`, which has `NAME_arguments(parser)` and `NAME_command(args)`. Only one is imported.
COMMANDS = {
    "init": ("init", "make a radar folder"),
    "doctor": ("doctor", "check profile, prompts, model, mail, Google and push"),
    "google": ("doctor", "sign in to Google, for Gmail or for Docs and Sheets"),
    "run": ("run", "read the alerts, judge the jobs and write the letters"),
    "list": ("list", "list the jobs"),
    "show": ("show", "show one job with its match, letter and evidence"),
    "add": ("add", "add a job from a link, a saved page or pasted text"),
    "edit": ("jobs", "correct a job's title, employer, place, contact or language"),
    "score": ("run", "judge one job now"),
    "delete": ("jobs", "delete a job, or undo that"),
    "mark": ("tracker", "record your verdict on a job"),
    "replies": ("tracker", "list employers' replies, and confirm or correct them"),
    "write": ("run", "write a letter despite the rules"),
    "rewrite": ("letters", "write a new version of a letter"),
    "versions": ("letters", "list, compare and restore the versions of a letter"),
    "answer": ("letters", "answer the open questions about a letter"),
    "cv": ("show", "make the CV for a job, and its dossier"),
    "ask": ("forms", "answer a question of an application form"),
    "draft": ("forms", "draft a follow-up, thanks or withdrawal for you to send"),
    "prepare": ("forms", "prepare the questions for an interview"),
    "join": ("jobs", "make two jobs one"),
    "split": ("jobs", "take a job apart that is really two"),
    "read": ("read", "show what the radar sees in a mail or page"),
    "senders": ("senders", "say who sends job alerts"),
    "check": ("check", "check any letter against a CV, with no model"),
    "serve": ("serve", "serve the dashboard and run every morning"),
    "efforts": ("tracker", "export the proof of job-search efforts"),
    "trace": ("prompts", "show what the models were asked about a job"),
    "prompts": ("prompts", "list, compare, restore and preview prompts"),
    "backup": ("backup", "copy the database, profile and letters"),
    "restore": ("backup", "bring a backup back"),
    "experiment": ("experiment", "compare sequential and hierarchical crews"),
    "eval": ("eval", "score prompts and models on labelled cases"),
    "standin": ("standin", "serve the sample's recorded answers"),
}


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="job-radar", description="From job alerts to checked cover letters.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (subject, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"job_radar_crew.cli.{subject}")
            getattr(module, f"{name}_arguments")(command)
            command.set_defaults(handler=getattr(module, f"{name}_command"))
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


def skip_optional_imports() -> None:
    """httpx 0.28 loads its command line, and openpyxl 3.1 loads NumPy to name its number types: 0.2 s together."""
    numbers = ModuleType("openpyxl.compat.numbers")
    vars(numbers).update(NUMERIC_TYPES=(int, float, Decimal), NUMPY=False)
    unloaded: dict[str, Any] = {"httpx._main": None, numbers.__name__: numbers}
    sys.modules.update(unloaded | sys.modules)


def set_up_process() -> None:
    gc.set_threshold(50_000)  # at the usual 700, the collector takes a fifth of the time of importing CrewAI
    slim_crewai.install()
    skip_optional_imports()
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
