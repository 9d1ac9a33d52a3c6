"""`job-radar answer`: answers the questions about a letter, and finishes it from there."""

import argparse
import sys
from contextlib import closing

from job_radar_crew.actions.letters import Question, answer, open_questions, undo_answer
from job_radar_crew.cli.rewrite import rework
from job_radar_crew.cli.terminal import plain, print_json
from job_radar_crew.errors import UsageError
from job_radar_crew.letters.files import markdown_path
from job_radar_crew.letters.finishing import adopt_edits, render_documents
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar, open_radar
from job_radar_crew.store import jobs, letters

YES, NO = ("y", "yes", "j", "ja", "oui"), ("n", "no", "nein", "non")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", nargs="?", metavar="KEY", help="only this job's questions")
    parser.add_argument("number", nargs="?", type=int, metavar="NUMBER", help="the question, if the job has several")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--yes", action="store_true", help="it is true: keep it as a fact")
    how.add_argument("--no", action="store_true", help="it is false: remove it and never claim it again")
    how.add_argument("--correct", metavar="SENTENCE", help="it is false, and this is true instead")
    how.add_argument("--tell", metavar="TEXT", help="what you have to show for a need of the ad: keep it as a fact")
    how.add_argument("--skip", action="store_true", help="do not ask about this need of the ad again")
    how.add_argument("--undo", action="store_true", help="take back the last answer for this job")
    how.add_argument("--list", action="store_true", help="only show the open questions")
    how.add_argument("--json", action="store_true", help="only show them, as JSON")


def run(args: argparse.Namespace) -> int:
    with closing(open_radar()) as radar:
        problems = adopt_edits(radar)
        asked, answered = _questions(radar, args), []
        if args.json:
            print_json(list(map(_as_json, asked)))
        elif args.undo:
            answered = [_undo(radar, args.key)]
        elif args.yes or args.no or args.skip or args.correct is not None or args.tell is not None:
            question = _the_one(asked, args)
            _show(question)
            true = None if args.skip or args.tell is not None else args.yes
            answered = [answer(radar, question.job.key, question.number, true, args.correct or args.tell or "")]
        elif not asked:
            print("No open questions.")
        elif args.list:
            for question in asked:
                _show(question)
        else:
            answered = _interview(radar, args)
        failed = [_finish(radar, job) for job in answered]
        problems += render_documents(radar)
    for problem in problems:
        print(f"job-radar: {plain(problem.message)}", file=sys.stderr)
    return int(any(failed) or any(problem.failure for problem in problems))


def _questions(radar: Radar, args: argparse.Namespace) -> list[Question]:
    """Those that hold up a letter come first."""
    job = jobs.get(radar.db, args.key) if args.key else None
    asked = [question for question in open_questions(radar, job, needs=True) if args.number in (None, question.number)]
    return sorted(asked, key=lambda question: (not question.blocks, question.kind != "claim"))


def _as_json(question: Question) -> dict[str, object]:
    named = {name: getattr(question, name) for name in ("number", "quote", "reason", "kind", "blocks")}
    return {"key": question.job.key, "question": question.text} | named


def _the_one(asked: list[Question], args: argparse.Namespace) -> Question:
    """Without a number, a yes or a no is about a sentence. It never lands on a need of the ad by accident."""
    about_need = args.skip or args.tell is not None
    meant = [question for question in asked if args.number or (question.kind != "claim") == about_need]
    if args.key and len(meant) == 1:
        return meant[0]
    cause = (
        "Name the job and the question, as in `job-radar answer KEY 1 --yes`." if asked else "No such question is open."
    )
    raise UsageError(f"{cause} `job-radar answer --list` shows the open ones.")


def _undo(radar: Radar, key: str | None) -> Job:
    given = letters.answers(radar.db, jobs.get(radar.db, key)) if key else []
    if not given:
        raise UsageError("Name a job whose question you have answered, as in `job-radar answer KEY --undo`.")
    print(plain(f"Taken back: your answer about “{given[-1].quote}”"))
    return undo_answer(radar, given[-1].id)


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
            if reply := _ask(question):
                answered[question.job.key] = answer(radar, question.job.key, question.number, *reply)
    except EOFError:
        print("\nThe rest stay open. Without a terminal, use `job-radar answer KEY NUMBER --yes`, --no or --correct.")
    return [jobs.get(radar.db, key) for key in answered]


def _ask(question: Question) -> tuple[bool | None, str] | None:
    if question.kind == "story":
        text = input("  Your example, or Enter for later: ").strip()
        return (None, text) if text else None
    whole = "Is the whole sentence true? " if question.kind == "claim" else ""
    while reply := input(f"  {whole}[y]es, [n]o, Enter for later: ").strip().lower():
        if reply in YES:
            return True, "" if whole else input("  Where and how, in a sentence, or Enter: ")
        if reply in NO:
            return False, input("  The sentence as it should read, or Enter to remove it: ") if whole else ""
    return None


def _finish(radar: Radar, job: Job) -> bool:
    """Returns whether the writer was needed and failed."""
    request, failed = letters.request_of(radar.db, job), False
    if request and request.kind == "correct" and not request.failure:
        if has_model(radar.settings):
            print(plain(f"\n{job.key}: the writer rewords what you ruled out…"), flush=True)
            failed = rework(radar, job)
        else:
            print(plain(f"\n{job.key}: the writer has to reword this, once MODEL is set. You can also edit letter.md."))
    job = jobs.get(radar.db, job.key)
    print(plain(f"\n{job.key}: {job.status}. {job.reason}"))
    if job.status == "letter":
        print(markdown_path(radar, job))
    return failed
