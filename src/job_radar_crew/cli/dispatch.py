"""The list of commands, and running one of them, for `job-radar` and for the dashboard's worker."""

import argparse
import gc
import io
import os
import sys
from contextlib import closing
from decimal import Decimal
from importlib import import_module
from types import ModuleType
from typing import Any

from job_radar_crew.llm import slim_crewai

# These need no radar, or find their folder themselves.
WITHOUT_RADAR = ("init", "run", "read", "check", "serve", "restore", "standin")
# These work on the user's own folder even while the others show the sample day.
NEVER_ON_SAMPLE = ("doctor", "google", "add", "experiment", "eval")

# Each with its module of `cli/`, which has `NAME_arguments(parser)` and `NAME_command(radar, args)`.
# Only that module is imported.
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


def execute(argv: list[str]) -> int:
    """Runs a command and returns its exit code. A command that returns nothing has succeeded."""
    args = build_parser(argv[0] if argv else None).parse_args(argv)
    if args.command in WITHOUT_RADAR:
        return args.handler(args) or 0
    from job_radar_crew.radar import open_radar, own_radar

    with closing(own_radar() if args.command in NEVER_ON_SAMPLE else open_radar()) as radar:
        return args.handler(radar, args) or 0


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
