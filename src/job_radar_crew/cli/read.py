"""`job-radar read`: what the radar sees in a file. It needs no model, network or radar folder."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from job_radar_crew.cli.terminal import complain, joined, plain, print_json
from job_radar_crew.errors import InputError
from job_radar_crew.models import Posting
from job_radar_crew.sources.mail.mime import OUTLOOK_FILE, is_mail, mails_in, read_mails

if TYPE_CHECKING:
    from job_radar_crew.sources.alerts import MailReading

MAIL_SUFFIXES = (".eml", ".mbox", ".msg")
JOB_FIELDS = {"title", "company", "location", "url"}
DETAILS = {"teaser", "pay", "pay_estimated", "workload"}


def read_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a mail (.eml, .mbox), a saved page or an ad as text")
    parser.add_argument("--json", action="store_true", help="print only JSON")


def read_command(args: Namespace) -> int:
    path: Path = args.file
    if not path.is_file():
        raise InputError(f"{path} is no file. Give a mail (.eml, .mbox) or a saved page.")
    start = next(mails_in(path), b"")
    if path.suffix.lower() in MAIL_SUFFIXES or is_mail(start) or start.startswith(OUTLOOK_FILE):
        return _show_mails(path, args.json)
    _show_page(path, start, args.json)
    return 0


def _show_mails(path: Path, as_json: bool) -> int:
    from job_radar_crew.sources.alerts import read_alert

    readings: list[tuple[str, MailReading]] = []
    errors: list[InputError] = []
    for number, raw in enumerate(mails_in(path), 1):
        try:
            readings.extend((mail.subject, read_alert(mail)) for mail in read_mails(raw))
        except InputError as error:
            errors.append(InputError(f"{path.name}, mail {number}: {error}"))
    if not readings:
        raise errors[0] if errors else InputError(f"{path} holds no mail.")
    for skipped in errors:
        complain(skipped)
    if as_json:
        print_json(_as_json(readings))
    else:
        print("\n\n".join(plain(_as_text(subject, reading)) for subject, reading in readings))
    return 1 if errors else 0


def _as_json(readings: "list[tuple[str, MailReading]]") -> dict[str, object]:
    """A mailbox has the same keys as one mail, and `mails` with each by itself."""
    jobs = [_job_as_json(posting) for _, reading in readings for posting in reading.postings]
    kinds = {reading.kind for _, reading in readings}
    kind = "alert" if "alert" in kinds else kinds.pop() if len(kinds) == 1 else "other"
    if len(readings) == 1:
        return {"kind": kind, "jobs": jobs}
    return {"kind": kind, "jobs": jobs, "mails": [_as_json([reading]) for reading in readings]}


def _job_as_json(posting: Posting) -> dict[str, object]:
    details = posting.model_dump(include=DETAILS, exclude_defaults=True)
    return posting.model_dump(include=JOB_FIELDS) | details | ({"ad": posting.ad.text} if posting.ad else {})


def _as_text(subject: str, reading: "MailReading") -> str:
    lines = [f"Subject: {subject}", f"Kind:    {reading.kind}"]
    if reading.unsure:
        lines.append("Not every job was found for sure. In a run, a model is asked to read this alert.")
    elif reading.withheld == "sender":
        lines.append(
            "It may list jobs that were not found. A model reads it only if its sender is known to send alerts."
        )
    elif reading.withheld:
        lines.append("It may list jobs that were not found, but seems personal. No model reads it.")
    for number, job in enumerate(reading.postings, 1):
        details = joined(job.company or "company not named", job.location, by=" · ")
        lines += ["", f"{number:>3}. {job.title}", f"     {details}"]
        terms = joined(job.pay, job.workload, by=" · ")
        text = f"The mail holds the whole ad ({len(job.ad.text):,} characters)." if job.ad else job.teaser
        lines += [f"     {line}" for line in (terms, text, job.url or "no safe link") if line]
    return "\n".join(lines)


def _show_page(path: Path, content: bytes, as_json: bool) -> None:
    from job_radar_crew.knowledge import text as files
    from job_radar_crew.language.ad_terms import describe_pay
    from job_radar_crew.sources.ads import read_page, read_text
    from job_radar_crew.sources.ads.saved import TEXTS

    ad = read_text(files.read_text(path)) if path.suffix.lower() in TEXTS else read_page(content)
    if as_json:
        print_json(ad.model_dump(mode="json"))
        return
    facts = {
        "State": ad.state,
        "Title": ad.title,
        "Company": ad.company,
        "Agency": ad.agency,
        "Place": ad.location,
        "Workload": ad.workload,
        "Pay": ad.salary and describe_pay(ad.salary),
        "Deadline": ad.deadline,
    }
    head = "\n".join(f"{name + ':':<10}{value}" for name, value in facts.items() if value)
    print(plain(f"{head}\n\n{ad.text}".strip()))
