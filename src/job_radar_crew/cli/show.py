"""One job with its match, letter and evidence, and its tailored CV."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from job_radar_crew.actions.cv import CvStatus, cv_status, make_cv, make_dossier, mark_lines, set_tailored
from job_radar_crew.actions.edits import failure_of, with_edits
from job_radar_crew.actions.letters import open_questions
from job_radar_crew.actions.readiness import readiness
from job_radar_crew.cli.terminal import (
    KEY_HELP,
    complain,
    finding_line,
    joined,
    plain,
    print_json,
    print_section,
    wrapped,
)
from job_radar_crew.intake.comparing import unproven
from job_radar_crew.intake.origins import origin_of
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.language.tables import say
from job_radar_crew.letters.files import markdown_path, state_of
from job_radar_crew.models import Job, Letter, Match, Research, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs, letters, postings, runs
from job_radar_crew.tailoring.selection import Mark
from job_radar_crew.tailoring.tailor import Placed, TailoredCv

MERGED = {"title", "company", "location", "url", "source"}

MARKS: dict[str, tuple[Mark | None, str]] = {
    "pin": ("pin", "keep a line and put it first in its post, or add a confirmed fact"),
    "drop": ("drop", "leave a line out"),
    "release": (None, "take a pin or a drop back"),
}


def show_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--json", action="store_true", help="print the job and every stored step as JSON")


def show_command(radar: Radar, args: Namespace) -> None:
    job = with_edits(radar, jobs.get(radar.db, args.key))
    steps, recorded = jobs.steps(radar.db, job), runs.recorded(radar.db, job)
    path = markdown_path(radar, job)
    papers = cv_status(radar, job)
    asks = readiness(radar, job, papers, "en")
    if args.json:
        origin = origin_of(radar, job, steps.ad)
        more = {
            "letter": path if job.status == "letter" else None,
            "steps": steps.model_dump(),
            "recorded": recorded,
            "checklist": list(map(asdict, asks)),
            "merged_by_name": [each.model_dump(include=MERGED) for each in unproven(radar, job)],
            "ad_origin": origin and origin.model_dump(include={"route", "url"}),
        }
        print_json(job.model_dump(include=set(jobs.LISTED)) | more)
        return
    _print_job(radar, job, steps)
    if steps.match:
        _print_match(steps.match)
    if steps.research:
        _print_research(steps.research)
    print_section("Your application", (wrapped(f"{one.ad_says} – {one.note}", f"  {one.state:6}") for one in asks))
    if steps.letter:
        print(f"\n{'Letter' if job.status == 'letter' else 'Draft, not ready to send'}: {path}")
        for name in state_of(radar, job).documents:
            print(f"        {radar.folder.job(job.key) / name}")
        _print_letter(steps.letter)
        _print_next_steps(radar, job, steps.letter)
    if made := papers.files.values():
        print("\nCV:     " + "\n        ".join(map(str, made)))
    if recorded:
        print(f"\n{wrapped(RECORDED)}")


def _print_job(radar: Radar, job: Job, steps: Steps) -> None:
    print(wrapped(joined(job.title, job.company, job.location)))
    ad = steps.ad
    fields = {
        job.status: job.reason,
        "deleted": job.deleted and f"`job-radar delete {job.key} --undo` brings it back.",
        "title?": not job.has_title and steps.match and steps.match.guessed_title,
        "contact": job.contact,
        "language": job.language,
        "verdict": job.verdict,
        "briefing": steps.select and steps.select.why,
        "pay": ad and ad.salary and describe_pay(ad.salary),
        "workload": ad and ad.workload,
        "agency": ad and ad.agency,
        "deadline": job.deadline,
    }
    for name, value in fields.items():
        if value:
            print(wrapped(value, f"  {name:10}"))
    for url in postings.urls(radar.db, job):
        print(f"  {'link':10}{plain(url)}")
    if origin := origin_of(radar, job, ad):
        print(wrapped(origin.told, f"  {'ad':10}"))
        if origin.url and origin.url not in postings.urls(radar.db, job):
            print(f"{'':12}{plain(origin.url)}")
    if merged := unproven(radar, job):
        print("\nMerged by name; the ads have not been compared")
        for posting in merged:
            print(wrapped(joined(posting.title, posting.company, posting.location), "  "))
            print(f"    {plain(posting.url or posting.source)}")
        print(f"  If these are other jobs: job-radar split {job.key}")


def _print_match(match: Match) -> None:
    print(f"\nScore {match.score} of 10")
    print(wrapped(match.reason, "  "))
    print(wrapped(", ".join(f"{name}: {outcome.replace('_', ' ')}" for name, outcome in match.criteria.items()), "  "))
    for name, line in match.against.items():
        print(wrapped(f"{name}: “{line}”", "  fail "))
    for need in match.requirements:
        print(wrapped(need.text, f"  {'part' if need.partly else 'met' if need.evidence else 'gap':5}"))
        for label, line in need.evidence.items():
            print(wrapped(line, f"         {label:4}"))
    unstated = [f"The ad does not state: {name}" for name, outcome in match.criteria.items() if outcome == "not_stated"]
    for risk in [*match.risks, *unstated]:
        print(wrapped(risk, "  risk "))


def _print_research(research: Research) -> None:
    print("\nResearch")
    for number, fact in enumerate(research.facts, 1):
        print(wrapped(f"{fact.text} ({fact.url})" if fact.url else fact.text, f"  R{number}  "))
    if research.contact:
        print(wrapped(research.contact.name, "  Contact: "))


def _print_letter(letter: Letter) -> None:
    print(f"\n{wrapped(letter.subject, '  ')}\n\n{wrapped(letter.salutation, '  ')}")
    for paragraph in letter.paragraphs:
        print()
        for sentence in paragraph:
            print(wrapped(sentence.text, "  "))
            for label in sentence.cites:
                print(wrapped(letter.evidence.get(label, ""), f"      {label:4}"))
    print_section("Findings", (wrapped(finding_line(one), f"  {one.kind:6}") for one in letter.findings))


def _print_next_steps(radar: Radar, job: Job, letter: Letter) -> None:
    if job.verdict:
        return
    request, versions = letters.request_of(radar.db, job), letters.version_count(radar.db, job)
    unread, asked = sum(not one.reviewed for one in letter.sentences), len(open_questions(radar, job, needs=True))
    hints = {
        f"rewrite {job.key} --resume": request and (failure_of(radar, job) or "Your request waits for a run."),
        f"rewrite {job.key} --review": unread and f"Changed sentences that the skeptic has not read: {unread}.",
        f"answer {job.key}": asked and f"Questions for you: {asked}.",
        f"versions {job.key}": versions > 1 and f"This is version {versions}.",
    }
    for command, hint in hints.items():
        if hint:
            print(f"\n{wrapped(hint)}\n  job-radar {command}")


def cv_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--json", action="store_true", help="print the files, lines and gaps as JSON")
    parser.add_argument("--lines", action="store_true", help="list every line with its id")
    parser.add_argument("--dossier", action="store_true", help="join letter and CV even if there are no attachments")
    lines = parser.add_argument_group(
        "choices", "They are kept for this job. LINE is a line's id or some of its words."
    )
    for flag, (_, meaning) in MARKS.items():
        lines.add_argument(f"--{flag}", metavar="LINE", action="append", default=[], help=meaning)
    whole = lines.add_mutually_exclusive_group()
    whole.add_argument("--untailored", action="store_true", help="all your lines, in your order")
    whole.add_argument("--tailored", action="store_true", help="back to the tailored CV")
    whole.add_argument("--reset", action="store_true", help="forget all choices")


def cv_command(radar: Radar, args: Namespace) -> None:
    job = with_edits(radar, jobs.get(radar.db, args.key))
    if args.untailored or args.tailored or args.reset:
        set_tailored(radar, job, not args.untailored, afresh=args.reset)
    if marks := {line: mark for flag, (mark, _) in MARKS.items() for line in getattr(args, flag)}:
        mark_lines(radar, job, marks)
    cv, status = make_cv(radar, job)
    if args.dossier or (status.attachments and status.dossier_ready and not status.sent):
        make_dossier(radar, job)
        cv, status = make_cv(radar, job)
    if args.json:
        print_json(_cv_as_json(cv, status))
    else:
        _print_cv(cv, status, radar.profile.language, args.lines)
    for warning in filter(None, (status.dossier_failure, status.dossier_warning)):
        complain(warning)


def _cv_as_json(cv: TailoredCv, status: CvStatus) -> dict[str, object]:
    return {
        **{kind: status.files.get(kind) for kind in ("pdf", "docx", "dossier")},
        "lines": cv.lines,
        "left_out": [line.text for line in cv.left_out],
        "missing": cv.missing,
        "moved_up": [line.text for line in cv.moved_up],
        "facts": [line.text for line in cv.facts if not line.shown],
        "source": cv.source,
        "market": cv.market,
        "tailored": cv.tailored,
        "sent": status.sent,
        "warnings": [*cv.notes, *filter(None, (status.dossier_failure, status.dossier_warning))],
    }


def _print_cv(cv: TailoredCv, status: CvStatus, language: str, every_line: bool) -> None:
    def tell(phrase: str, **values: object) -> str:
        return say(language, f"web/cv.{phrase}", **values)

    def row(line: Placed) -> str:
        remark = line.why or ("pinned" if line.mark == "pin" else "")
        label = " " * len(line.id) if line.essential else line.id
        return wrapped(line.text + (f" ({tell(remark)})" if remark else ""), f"  {label}  ")

    about = "about_sent" if status.sent else "about" if cv.tailored else "about_untailored"
    print(wrapped(tell(about, file=cv.source)))
    first = ("all_lines", [line for line in cv.placed if line.shown]) if every_line else ("moved_up", cv.moved_up)
    for heading, lines in (first, ("left_out", cv.left_out), ("facts", cv.facts)):
        print_section(tell(heading), map(row, lines))
    print_section(tell("missing"), (wrapped(need, "  - ") for need in cv.missing))
    print()
    for note in cv.notes:
        print(wrapped(note))
    for kind, path in status.files.items():
        print(f"{kind.upper() if kind != 'dossier' else 'Dossier'}: {plain(path)}")
