"""`job-radar answer`: settles the claims that stayed open, and finishes the letters from there."""

import argparse
import sys
from contextlib import closing

from job_radar_crew.actions.letters import Question, answer, open_questions
from job_radar_crew.cli.terminal import plain, print_json
from job_radar_crew.errors import UsageError
from job_radar_crew.letters.files import markdown_path
from job_radar_crew.letters.finishing import adopt_edits, render_documents
from job_radar_crew.models import Job, Problem
from job_radar_crew.radar import Radar, open_radar
from job_radar_crew.store import jobs

REPLIES = {
    "y": True,
    "yes": True,
    "j": True,
    "ja": True,
    "oui": True,
    "n": False,
    "no": False,
    "nein": False,
    "non": False,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", nargs="?", metavar="KEY", help="only this job's questions")
    parser.add_argument("number", nargs="?", type=int, metavar="NUMBER", help="the question, if the job has several")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--yes", action="store_true", help="the sentence is true: keep it as a fact")
    how.add_argument("--no", action="store_true", help="it is false: remove it and never claim it again")
    how.add_argument("--correct", metavar="SENTENCE", help="it is false, and this is true instead")
    how.add_argument("--list", action="store_true", help="only show the open questions")
    how.add_argument("--json", action="store_true", help="only show them, as JSON")


def run(args: argparse.Namespace) -> int:
    with closing(open_radar()) as radar:
        problems = adopt_edits(radar)
        asked = _questions(radar, args)
        if args.json:
            print_json(
                [
                    {"key": q.job.key, "number": q.number, "question": q.text, "quote": q.quote, "reason": q.reason}
                    for q in asked
                ]
            )
        elif args.yes or args.no or args.correct is not None:
            question = _the_one(asked, args)
            _show(question)
            problems += _finish(radar, [answer(radar, question.job.key, question.number, args.yes, args.correct or "")])
        elif not asked:
            print("No open questions.")
        elif args.list:
            for question in asked:
                _show(question)
        else:
            problems += _finish(radar, _interview(radar, args))
        problems += render_documents(radar)
    for problem in problems:
        print(f"job-radar: {plain(problem.message)}", file=sys.stderr)
    return int(any(problem.failure for problem in problems))


def _questions(radar: Radar, args: argparse.Namespace) -> list[Question]:
    job = jobs.get(radar.db, args.key) if args.key else None
    return [question for question in open_questions(radar, job) if args.number in (None, question.number)]


def _the_one(asked: list[Question], args: argparse.Namespace) -> Question:
    if args.key and len(asked) == 1:
        return asked[0]
    cause = (
        "Name the job and the question, as in `job-radar answer KEY 1 --yes`." if asked else "No such question is open."
    )
    raise UsageError(f"{cause} `job-radar answer --list` shows the open ones.")


def _show(question: Question) -> None:
    job = question.job
    print(plain(f"\n{job.key} {question.number}  {' · '.join(filter(None, [job.title, job.company]))}"))
    print(plain(f"  “{question.quote}”\n  {question.reason}\n  {question.text}"))


def _interview(radar: Radar, args: argparse.Namespace) -> list[Job]:
    """The list is read afresh each time, because one answer may settle other questions."""
    answered: dict[str, Job] = {}
    seen: set[tuple[str, int]] = set()
    try:
        while question := next((q for q in _questions(radar, args) if (q.job.key, q.number) not in seen), None):
            seen.add((question.job.key, question.number))
            _show(question)
            true = _ask("  Is the whole sentence true? [y]es, [n]o, Enter for later: ")
            if true is not None:
                correction = "" if true else input("  The sentence as it should read, or Enter to remove it: ")
                answered[question.job.key] = answer(radar, question.job.key, question.number, true, correction)
    except EOFError:
        print("\nThe rest stay open. Without a terminal, use `job-radar answer KEY NUMBER --yes`, --no or --correct.")
    return [jobs.get(radar.db, key) for key in answered]


def _ask(prompt: str) -> bool | None:
    while reply := input(prompt).strip().lower():
        if reply in REPLIES:
            return REPLIES[reply]
    return None


def _finish(radar: Radar, answered: list[Job]) -> list[Problem]:
    problems = []
    for job in answered:
        if job.status == "new":
            from job_radar_crew.pipeline.day import run_day

            print(plain(f"\n{job.key}: the writer rewords what you ruled out…"), flush=True)
            problems += run_day(radar, only=job.key).problems
            job = jobs.get(radar.db, job.key)
        print(plain(f"\n{job.key}: {job.status}. {job.reason}"))
        if job.status == "letter":
            print(markdown_path(radar, job))
    return problems
