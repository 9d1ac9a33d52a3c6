"""`job-radar check`: the Python checks on any letter, with no model."""

import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from datetime import date
from pathlib import Path

from job_radar_crew.cli.terminal import findings_as_json, plain, print_json
from job_radar_crew.errors import InputError
from job_radar_crew.guardrails.letter import LetterContext, blocking
from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.knowledge.text import decoded, read_bytes, read_text
from job_radar_crew.letters.edits import check_any_letter
from job_radar_crew.letters.evidence import sources_for
from job_radar_crew.models import Ad, Finding, Job, Steps

DOCUMENTS = (".pdf", ".docx")
ANY_PARAGRAPHS = {"min_paragraphs": 1, "max_paragraphs": sys.maxsize}
PAGES = (".html", ".htm", ".xhtml")


def check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letter", type=Path, metavar="LETTER", help="text, Markdown, DOCX or PDF; - for standard input")
    parser.add_argument("--cv", type=Path, metavar="FILE", help="check against this CV instead of the radar folder")
    parser.add_argument("--ad", type=Path, metavar="FILE", help="the ad, as text or as a saved page")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def check_command(args: Namespace) -> int:
    text = decoded(sys.stdin.buffer.read(), "The input") if str(args.letter) == "-" else _read(args.letter)
    folder, job, steps = None, None, Steps()
    if args.cv:
        from job_radar_crew.onboarding.cv import read_cv

        knowledge = Knowledge(Profile.model_construct(name=""), read_cv(args.cv))
    else:
        from job_radar_crew.radar import open_radar
        from job_radar_crew.store import jobs

        with closing(open_radar()) as radar:
            folder, knowledge, home = radar.folder, radar.knowledge, args.letter.resolve().parent
            if home == folder.job(home.name).resolve():
                job = jobs.get(radar.db, home.name)
                steps = jobs.steps(radar.db, job)
    ad = _read_ad(args.ad) if args.ad else steps.ad or Ad(state="empty")
    today = date.today()
    if args.letter.suffix.lower() == ".pdf":  # it does not mark its paragraphs, so they cannot be counted
        knowledge.profile.rules = knowledge.profile.rules.model_copy(update=ANY_PARAGRAPHS)
    job = job or Job(id=0, key="", title=ad.title or "", company=ad.company or "", first_seen=today)
    sources = sources_for(knowledge, ad, steps.research)
    users_choice = bool(steps.letter and (steps.letter.edited or steps.letter.instruction))
    findings = check_any_letter(text, LetterContext(job, ad, sources, knowledge.profile, today, folder), users_choice)
    if args.json:
        print_json({"findings": findings_as_json(findings)})
    else:
        _print(findings, has_ad=bool(ad.text))
    return int(bool(blocking(findings)))


def _read(path: Path) -> str:
    if path.suffix.lower() not in DOCUMENTS:
        return read_text(path)
    from job_radar_crew.onboarding.cv import read_cv

    # The reader marks what looks like a heading, which the letter's author did not write as Markdown.
    return re.sub(r"(?m)^#+ |\*\*", "", read_cv(path))


def _read_ad(path: Path) -> Ad:
    if path.suffix.lower() not in PAGES:
        return Ad(state="live", text=_read(path))
    from job_radar_crew.sources.ads import read_page

    ad = read_page(read_bytes(path))
    if not ad.text:
        raise InputError(f"{path} holds no ad (the page is {ad.state}). Paste the ad into a text file instead.")
    return ad


def _print(findings: list[Finding], has_ad: bool) -> None:
    for finding in findings:
        quote = f"“{finding.quote}”\n       " if finding.quote else ""
        print(plain(f"{finding.kind:<6} {quote}{finding.reason}\n"))
    faults, doubts = len(blocking(findings)), sum(finding.kind == "doubt" for finding in findings)
    print(f"{faults or 'No'} fault{'s' * (faults != 1)} found.{f' Doubts to look at: {doubts}.' if doubts else ''}")
    if not has_ad and any(finding.kind == "fact" for finding in findings):
        print("With --ad FILE, what the letter says about the employer can be checked too.")
