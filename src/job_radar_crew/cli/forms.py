"""Answers for an application's form, short mails for the user to send, and the questions of an interview."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, get_args

from job_radar_crew.actions import forms
from job_radar_crew.cli.terminal import (
    KEY_HELP,
    complain,
    finding_line,
    findings_as_json,
    plain,
    print_if_recorded,
    print_json,
    print_section,
    wrapped,
)
from job_radar_crew.errors import RadarError, SourceError, UsageError
from job_radar_crew.folder import write_atomically
from job_radar_crew.forms.answers import answers_of, earlier_answers, is_frozen
from job_radar_crew.forms.asked import UNITS, count
from job_radar_crew.forms.mails import Kind
from job_radar_crew.models import Job
from job_radar_crew.outputs.interview import as_pdf
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs, preparations, runs
from job_radar_crew.store.forms import FormAnswer
from job_radar_crew.store.preparations import Preparation

FROM_TEMPLATE = "This is a template; no model wrote it, and nothing was sent."
RECORDED_CONTACT = "The contact in it comes from the answers that were recorded for the sample."


def ask_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("question", nargs="?", metavar="QUESTION", help="without one, the job's questions are listed")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--words", type=int, metavar="N", help="at most N words")
    limit.add_argument("--chars", type=int, metavar="N", help="at most N characters")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--write", action="store_true", help="have the model write it, whatever answer there is")
    how.add_argument("--own", metavar="TEXT", help="your own answer")
    how.add_argument("--reuse", type=int, metavar="N", help="take earlier answer N, as `ask KEY` numbers them")
    how.add_argument("--remove", action="store_true", help="forget the question and its answer")
    how.add_argument("--resume", action="store_true", help="write the answers that wait for the model")
    parser.add_argument("--json", action="store_true", help="print the answer, or the list, as JSON")


def ask_command(radar: Radar, args: Namespace) -> int:
    job = jobs.get(radar.db, args.key)
    limit = forms.limit_of(*((args.chars, "characters") if args.words is None else (args.words, "words")))
    answer = None if args.question is None else forms.question_for(radar, job, args.question, limit)
    if args.reuse is not None:
        answer = forms.take_earlier(radar, job, args.reuse, answer)
    elif not answer:
        if limit or args.write or args.remove or args.own is not None:
            raise UsageError(f'Give the question too: job-radar ask {job.key} "Why do you want to work here?"')
        return _list(radar, job, args)
    elif args.remove:
        forms.remove(radar, job, forms.numbered(radar, job, answer.id))
        print("The question and its answer are removed.", file=sys.stderr)
        return 0
    elif args.own is not None:
        answer = forms.answer_oneself(radar, job, answer, args.own)
    else:
        answer = _asked(radar, job, answer, args.write)
    if args.json:
        print_json(_as_json(radar, job, answer))
    else:
        _print_answer(radar, job, answer)
    return int(answer.state in ("stopped", "open") or bool(answer.failure))


def _asked(radar: Radar, job: Job, answer: FormAnswer, by_model: bool) -> FormAnswer:
    answer = forms.ask(radar, job, answer, by_model)
    if answer.failure:
        raise UsageError(answer.failure)
    if answer.pending:
        _work_now(radar)
    return forms.numbered(radar, job, answer.id)


def _print_answer(radar: Radar, job: Job, answer: FormAnswer) -> None:
    """Standard output holds only a text that may be sent, so that it can be piped to the clipboard."""
    if answer.state == "ready":
        print(plain(answer.text), flush=True)
    told = _remarks(radar, job, answer)
    if answer.source in ("profile", "left") and not is_frozen(radar, job, answer):
        told.append('--own "TEXT" keeps your own answer, and --write has the model write one.')
    print("\n".join(map(wrapped, [*[""] * (answer.state == "ready"), *told])), file=sys.stderr)
    print_if_recorded(answer.recorded, sys.stderr)


def _remarks(radar: Radar, job: Job, answer: FormAnswer) -> list[str]:
    told = [
        "Stopped: this answer is not ready to send." if answer.state == "stopped" else "",
        "It waits for the model." if answer.pending else "",
        "Frozen with your application." if is_frozen(radar, job, answer) else "",
        " / ".join(answer.choices),
        forms.summary_of(answer, radar.profile.language),
        answer.note,
        *(f"{one.kind}: {finding_line(one)}" for one in answer.findings),
        forms.failure_of(answer, radar.profile.language),
    ]
    return list(filter(None, told))


def _list(radar: Radar, job: Job, args: Namespace) -> int:
    failed = False
    if args.resume and any(answer.pending for answer in answers_of(radar, job)):
        forms.require_model_and_ad(radar, job)
        _work_now(radar)
    elif not args.resume:
        try:
            forms.load_questions(radar, job)
        except SourceError as error:
            complain(f"The form's questions did not load. {error}")
            failed = True
    answers = answers_of(radar, job)
    if args.json:
        print_json([_as_json(radar, job, answer) for answer in answers])
        return int(failed)
    for answer in answers:
        print(wrapped(answer.question, f"{answer.state:9}"))
        for text in [*(answer.text.splitlines() if answer.state == "ready" else []), *_remarks(radar, job, answer)]:
            print(wrapped(text, " " * 9))
        print()
    if not answers:
        print(f'No question yet. Try: job-radar ask {job.key} "Why do you want to work here?" --words 150')
    if earlier := earlier_answers(radar, job):
        print(f"Earlier answers, for `job-radar ask {job.key} --reuse N`:")
    for one in earlier:
        print(wrapped(f"{one.answer.question} ({one.job.company or one.job.title})", f"{one.answer.id:>4}  "))
    print_if_recorded(any(answer.recorded for answer in answers))
    return int(failed)


def _as_json(radar: Radar, job: Job, answer: FormAnswer) -> dict[str, Any]:
    text = answer.text if answer.state == "ready" else None
    return {
        **answer.model_dump(mode="json", include={"id", "question", "choices", "limit", "source", "note", "recorded"}),
        "state": answer.state,
        "answer": text,
        **{unit: count(text or "", unit) for unit in UNITS},
        "evidence": list(answer.draft.evidence.values()) if answer.draft else [],
        "findings": findings_as_json(answer.findings),
        "failure": forms.failure_of(answer, radar.profile.language),
        "frozen": is_frozen(radar, job, answer),
    }


def draft_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("kind", choices=get_args(Kind))
    parser.add_argument("--open", action="store_true", help="open it in your mail program")
    parser.add_argument("--json", action="store_true", help="print to, subject, body and mailto as JSON")


def draft_command(radar: Radar, args: Namespace) -> None:
    job = jobs.get(radar.db, args.key)
    mail, recorded = forms.draft_mail(radar, args.kind, job), runs.recorded(radar.db, job)
    applied = applications.of_job(radar.db, job)
    if args.json:
        print_json({name: getattr(mail, name) for name in ("to", "subject", "body", "mailto")} | {"recorded": recorded})
    else:
        print(plain(f"To: {mail.to}\nSubject: {mail.subject}\n\n{mail.body}\n"), flush=True)
        notes = [FROM_TEMPLATE, RECORDED_CONTACT * recorded, "--open opens it in your mail program." * (not args.open)]
        notes.append("" if applied else "You have not marked this job as applied.")
        print(wrapped(" ".join(filter(None, notes))), file=sys.stderr)
    if args.open:
        import webbrowser

        if not webbrowser.open(mail.mailto):
            raise RadarError("No mail program could be opened here. Copy the text, or use the dashboard.")


def prepare_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    when = parser.add_mutually_exclusive_group()
    when.add_argument("--again", action="store_true", help="ask the model anew, although nothing has changed")
    when.add_argument("--resume", action="store_true", help="ask the model only if that was asked for and still waits")
    parser.add_argument("--json", action="store_true", help="print the questions as JSON")


def prepare_command(radar: Radar, args: Namespace) -> int:
    job = jobs.get(radar.db, args.key)
    due = preparations.of_job(radar.db, job) if args.resume else forms.prepare(radar, job, args.again)
    if due.pending:
        _work_now(radar)
    made, sheet = preparations.of_job(radar.db, job), forms.sheet_of(radar, job)
    if failure := forms.preparation_failure(made, radar.profile.language):
        complain(failure)
    if not made.likely:
        return 1
    write_atomically(path := radar.folder.job(job.key) / "interview.pdf", as_pdf(sheet))
    if args.json:
        print_json(made.model_dump(include={"likely", "to_ask", "recorded"}) | {"pdf": path})
    else:
        _print_preparation(made, sheet["words"], path)
    return int(bool(failure))


def _print_preparation(made: Preparation, words: dict[str, str], path: Path) -> None:
    print(words["likely"])
    for number, one in enumerate(made.likely, 1):
        print(f"\n{wrapped(one.question, f'{number:>2}. ')}")
        print(wrapped(f"{words[one.origin]} {one.line}", "    "))
        print("\n".join(wrapped(line, "    + ") for line in one.evidence) or wrapped(words["no_example"], "    ! "))
    print_section(f"{words['to_ask']}\n", (wrapped(one.question, "  - ") for one in made.to_ask))
    print(f"\nInterview sheet: {path}")
    print_if_recorded(made.recorded)


def _work_now(radar: Radar) -> None:
    """Has the model do now what the user asked for."""
    from job_radar_crew.cli.run import live_progress
    from job_radar_crew.pipeline.day import run_errands
    from job_radar_crew.sample.play import with_a_model

    with with_a_model(radar), live_progress() as on_progress:
        run_errands(radar, on_progress)
