"""`job-radar init`"""

import os
import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass
from pathlib import Path

from job_radar_crew.cli.terminal import as_typed, how_to_set, plain
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import read_env, set_variables
from job_radar_crew.onboarding import checkout, create, questions
from job_radar_crew.onboarding.cv import import_cv
from job_radar_crew.onboarding.questions import CONTACT, QUESTIONS, SETTINGS, WISHES, Answers, Question
from job_radar_crew.onboarding.searches import propose_searches
from job_radar_crew.sample import copy_sample, is_sample_applicant
from job_radar_crew.settings import HOME, variable_names

NO_ANSWER = "-"


def init_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dir", metavar="DIR", type=Path, help="the new radar folder, such as ~/radar")
    applicant = parser.add_mutually_exclusive_group()
    applicant.add_argument("--cv", metavar="FILE", type=Path, help="your CV as PDF, DOCX, Markdown or JSON Resume")
    applicant.add_argument("--sample", action="store_true", help="the invented applicant with her mails and pages")
    parser.add_argument("--no-input", action="store_true", help="ask nothing, as without a terminal")
    answers = parser.add_argument_group("answers", "A question that is answered here is not asked.")
    for question in QUESTIONS:
        answers.add_argument(question.flag, metavar="TEXT", help=question.text.replace("%", "%%"))


def init_command(args: Namespace) -> None:
    folder = Folder(args.dir.expanduser().resolve())
    if folder.root.is_file():
        raise UsageError(f"{folder.root} is a file. Name a folder, and give your CV with --cv.")
    given = {each.name: answer for each in QUESTIONS if (answer := getattr(args, each.name)) is not None}
    if args.sample:
        _init_sample(folder, given)
    else:
        _init_own(folder, args.cv, given, interactive=not args.no_input and sys.stdin.isatty())
    _point_at(folder, only_if_unset=args.sample)
    print("Then `job-radar doctor` checks the set-up, and `job-radar run` reads your alerts and searches.")


def _init_sample(folder: Folder, given: Answers) -> None:
    if given:
        raise UsageError("--sample takes no answers: your own mailbox or model needs your own CV. Use --cv FILE.")
    if _has(folder, "profile.yaml") and not is_sample_applicant(folder):
        raise UsageError(f"{folder.root} holds a real applicant. Put the sample into a folder of its own.")
    create.make_directories(folder)
    copy_sample(folder)
    create.write_env(folder, {})
    print(f"{folder.root} holds the invented applicant with her mails and pages. No model is set.")


def _init_own(folder: Folder, cv_file: Path | None, given: Answers, interactive: bool) -> None:
    checkout.refuse_for_a_real_applicant(folder)
    for question in QUESTIONS:
        questions.check(question, given.get(question.name, ""))
    cv_file = cv_file or (_ask_for_cv() if interactive and not _has(folder, "cv.md") else None)
    cv, doubts = import_cv(cv_file.expanduser()) if cv_file else ("", [])
    if cv and _has(folder, "cv.md"):
        print(f"Kept {folder.knowledge / 'cv.md'}. To import the CV anew, move that file away first.")
        doubts = []
    elif cv:
        print(f"{plain(cv)}\nAbove is your CV as it was read. Letters will claim only what it says.")
    open_questions = _unsaved(folder.knowledge_file("profile.yaml"), CONTACT + WISHES, given)
    open_questions += _unsaved(folder.env, SETTINGS, given)
    answers = _answers(open_questions, questions.proposals_from(cv), given, interactive)
    searches = {} if _has(folder, "profile.yaml") or "feeds" in given else {"feeds": _searches(answers, interactive)}
    create.make_directories(folder)
    create.write_knowledge(folder, cv, answers | searches)
    create.write_env(folder, answers)
    _report(folder, open_questions, answers)
    if doubts:  # last, where it is read
        print(f"\nWarning: the CV's text looks damaged. Compare {folder.knowledge / 'cv.md'} with your original.")
        print(*(plain(f"  - {doubt}") for doubt in doubts), sep="\n")
        print("Correct it there, or move it away and import the CV from another format, such as DOCX.")


def _has(folder: Folder, name: str) -> bool:
    return folder.knowledge_file(name).exists()


def _unsaved(path: Path, its_questions: list[Question], given: Answers) -> list[Question]:
    if not path.exists():
        return its_questions
    unused = ", ".join(question.flag for question in its_questions if question.name in given)
    print(f"Kept {path}." + (f" Not saved, therefore: {unused}. Edit that file instead." if unused else ""))
    return []


def _answers(open_questions: list[Question], proposals: Answers, given: Answers, interactive: bool) -> Answers:
    if interactive:
        # Only someone who is asked for its key is offered a model that costs money.
        proposals = {**proposals, "model": questions.RECOMMENDED_MODEL, "imap_folder": "INBOX"}
        print(f"\nEnter takes the proposal in brackets, and {NO_ANSWER} leaves an answer empty.")
    answers: Answers = {}
    for question in open_questions:
        is_host = question.name == "imap_host"
        proposal = questions.imap_host_of(answers["imap_user"]) if is_host else proposals.get(question.name, "")
        if question.name in given:
            answers[question.name] = given[question.name]
        elif question.when(answers):
            answers[question.name] = _ask(question, proposal) if interactive else proposal
    if answers.get("imap_ca_file"):
        answers["imap_ca_file"] = str(Path(answers["imap_ca_file"]).expanduser().resolve())
    return answers


def _searches(answers: Answers, interactive: bool) -> str:
    """Unasked, they are saved only for someone who would otherwise have no jobs at all."""
    urls = [feed.url for feed in propose_searches(questions.profile_from(answers))]
    if not urls or (answers.get("imap_user") and not interactive):
        return ""
    print("\nThese searches bring jobs from the first run on. They send your roles and places, and nothing else:")
    print(*(f"  {url}" for url in urls), sep="\n")
    if interactive and _read("Read them every morning? [Y/n]: ").lower().startswith(("n", NO_ANSWER)):
        return ""
    print("They stand under `feeds:` in knowledge/profile.yaml, where you can change or delete them.")
    return " ".join(urls)


def _ask(question: Question, proposal: str) -> str:
    while True:
        typed = _read(f"{question.text}{f' [{plain(proposal)}]' if proposal else ''}: ", question.secret)
        answer = "" if typed == NO_ANSWER else typed or proposal
        try:
            questions.check(question, answer)
        except UsageError as error:
            print(error)
        else:
            return answer


def _ask_for_cv() -> Path | None:
    # A file that is dragged onto a terminal arrives in quotation marks, or with its spaces escaped.
    typed = _read("Your CV as PDF, DOCX, Markdown or JSON Resume: ").strip("'\"").replace("\\ ", " ")
    return Path(typed) if typed else None


def _read(prompt: str, secret: bool = False) -> str:
    try:
        return (getpass(prompt) if secret else input(prompt)).strip()
    except EOFError as error:
        raise UsageError("The input ended before the last question. Nothing was written.") from error


def _report(folder: Folder, asked: list[Question], answers: Answers) -> None:
    print(f"\nYour radar folder is {folder.root}. Correct anything in its knowledge/ files and .env.")
    for question in asked:
        if answer := answers.get(question.name):
            hidden = question.secret or question.name == "notify_url"
            print(f"  {question.name:<14}{'(saved)' if hidden else plain(answer)}")
    missing = {
        "roles": "No roles are named, so jobs are ranked by your CV alone. Add `roles:` in knowledge/profile.yaml.",
        "model": "No model is set, so a run only collects and ranks jobs. Add MODEL and API_KEY in .env.",
        "imap_user": "No mailbox is set. Add one in .env, or put alerts as .eml files into inbox/.",
    }
    for question in asked:
        if question.name in missing and not answers.get(question.name):
            print(missing[question.name])
    if not _has(folder, "cv.md"):
        print(f"There is no CV yet. Import it with `job-radar init {as_typed(folder.root)} --cv FILE`.")


def _point_at(folder: Folder, only_if_unset: bool) -> None:
    here = Folder(Path.cwd())
    saved = read_env(here.env) if checkout.is_checkout(here.root) else None
    if saved is None or os.environ.get(HOME) or (only_if_unset and HOME in saved):
        if os.environ.get(HOME) != str(folder.root):
            print(f"\nTo use this folder: {how_to_set(HOME, folder.root)}")
        return
    set_variables(here.env, {HOME: str(folder.root)})
    print(f"\n`crewai run` and `job-radar` in this checkout now use this folder ({HOME} in ./.env).")
    settings = [name for name in saved if name != HOME and (name in variable_names() or name.endswith("_API_KEY"))]
    if others := ", ".join(name for name in settings if name not in read_env(folder.env)):
        print(f"Settings now come from {folder.env}. Move these there from ./.env: {others}.")
