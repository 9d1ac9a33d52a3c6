"""A letter's life: a new version through all checks, its earlier versions, and the questions about it."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions import edits
from job_radar_crew.actions.letters import OpenQuestion, answer, open_questions, undo_answer
from job_radar_crew.cli.terminal import KEY_HELP, complain, joined, plain, print_if_recorded, print_json, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.guardrails.form import word_count
from job_radar_crew.language.tables import said
from job_radar_crew.letters.files import markdown_path
from job_radar_crew.letters.finishing import adopt_edits, render_documents
from job_radar_crew.letters.versions import Version, difference, numbered, versions_of, wording
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, letters

MARKS = {"removed": ("[-", "-]"), "added": ("{+", "+}")}

YES, NO = ("y", "yes", "j", "ja", "oui"), ("n", "no", "nein", "non")


def rewrite_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("instruction", nargs="?", default="", metavar="INSTRUCTION", help='such as "shorter"')
    what.add_argument("--review", action="store_true", help="change nothing, and have the skeptic read the letter")
    what.add_argument("--resume", action="store_true", help="do what was asked for earlier, and waits or has failed")


def rewrite_command(radar: Radar, args: Namespace) -> int:
    kind: letters.RequestKind = "review" if args.review else "rewrite"
    edits.require_model(radar, kind)
    job = edits.ask_for(radar, args.key, None if args.resume else kind, args.instruction)
    failed = rework(radar, job)
    job = edits.with_edits(radar, jobs.get(radar.db, job.key))
    print(wrapped(f"{job.key}: {job.status}. {job.reason}"))
    letter = jobs.steps(radar.db, job).letter
    for note in letter.findings if letter and not failed else []:
        if note.question and not note.quote:  # such as a wish that the writer declined
            print(wrapped(note.reason))
    print(f"Version {letters.version_count(radar.db, job)}: {markdown_path(radar, job)}")
    return int(failed or job.status != "letter")


def rework(radar: Radar, job: Job) -> bool:
    """Does now what was asked for this job's letter. Returns whether that failed."""
    from job_radar_crew.cli.run import print_problems, run_on
    from job_radar_crew.sample.play import with_a_model

    with with_a_model(radar):
        report = run_on(radar, job, offline=True)
    print_if_recorded(report.recorded)
    if failure := edits.failure_of(radar, job):
        complain(f"{failure} `job-radar rewrite {job.key} --resume` tries again.")
    else:
        print_problems(report)
    return report.failed


def versions_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--restore", type=int, metavar="N", help="make this version the present one")
    what.add_argument("--compare", type=int, metavar="N", help="show what has changed since this version")
    parser.add_argument("--json", action="store_true", help="print every version with its text as JSON")


def versions_command(radar: Radar, args: Namespace) -> None:
    if args.restore is not None:
        edits.restore_version(radar, args.key, args.restore)
    job = edits.with_edits(radar, jobs.get(radar.db, args.key))
    if not (versions := versions_of(radar, job)):
        raise UsageError(said("letter_errors.no_letter", key=job.key))
    if args.json:
        print_json([_version_as_json(version, version is versions[-1]) for version in versions])
        return
    if args.compare is not None:
        _print_changes(numbered(versions, args.compare), versions[-1])
    for version in versions:
        mark, words = "*" if version is versions[-1] else " ", word_count(version.letter)
        print(plain(f"{mark}{version.number:3}  {version.day}  {words:4} words  {version.described('en')}"))
    print(wrapped(f"{job.status}: {job.reason}"))
    print_if_recorded(versions[-1].letter.recorded)


def _version_as_json(version: Version, current: bool) -> dict[str, object]:
    return {
        "number": version.number,
        "date": version.day,
        "cause": version.cause,
        "note": version.note,
        "current": current,
        "words": word_count(version.letter),
        "text": wording(version.letter),
        "recorded": version.letter.recorded,
    }


def _print_changes(old: Version, new: Version) -> None:
    marked = ""
    for kind, text in difference(wording(old.letter), wording(new.letter)):
        opening, closing_mark = MARKS.get(kind, ("", ""))
        marked += f"{opening}{text.rstrip()}{closing_mark}{text[len(text.rstrip()) :] or ' '}"
    print("\n".join(map(wrapped, marked.splitlines())), end="\n\n")


def answer_arguments(parser: ArgumentParser) -> None:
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


def answer_command(radar: Radar, args: Namespace) -> int:
    problems = adopt_edits(radar)
    asked, answered = _questions(radar, args), []
    if args.json:
        print_json(list(map(_question_as_json, asked)))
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
        complain(problem.message)
    return int(any(failed) or any(problem.failure for problem in problems))


def _questions(radar: Radar, args: Namespace) -> list[OpenQuestion]:
    """Those that hold up a letter come first."""
    job = jobs.get(radar.db, args.key) if args.key else None
    asked = [question for question in open_questions(radar, job, needs=True) if args.number in (None, question.number)]
    return sorted(asked, key=lambda question: (not question.blocks, question.kind != "claim"))


def _question_as_json(question: OpenQuestion) -> dict[str, object]:
    named = {name: getattr(question, name) for name in ("number", "quote", "reason", "kind", "blocks")}
    return {"key": question.job.key, "question": question.text} | named


def _the_one(asked: list[OpenQuestion], args: Namespace) -> OpenQuestion:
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


def _show(question: OpenQuestion) -> None:
    job = question.job
    print(f"\n{job.key} {question.number}  {joined(job.title, job.company, by=' · ')}")
    print(plain(f"  “{question.quote}”\n  {question.reason}\n  {question.text}"))


def _interview(radar: Radar, args: Namespace) -> list[Job]:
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


def _ask(question: OpenQuestion) -> tuple[bool | None, str] | None:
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
    failed = False
    if edits.needs_writer(radar, job) and has_model(radar.settings):
        print(f"\n{job.key}: the writer rewords what you ruled out…", flush=True)
        failed = rework(radar, job)
    elif edits.needs_writer(radar, job):
        print(f"\n{job.key}: the writer has to reword this, once MODEL is set. You can also edit letter.md.")
    job = jobs.get(radar.db, job.key)
    print(plain(f"\n{job.key}: {job.status}. {job.reason}"))
    if job.status == "letter":
        print(markdown_path(radar, job))
    return failed
