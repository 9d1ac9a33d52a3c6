"""Invented mails and ad texts for feeding a radar."""

import random
import zipfile
from email.message import EmailMessage
from email.utils import format_datetime
from html import escape

from job_radar_crew.sources.mail.mime import read_mails

SECRET = "Quillwort"  # stands for what is private in a mail
VOCABULARY = (  # noqa: SIM905
    "plan build review forecast guide measure depot team model budget customer report train route grid meter "
    "pipeline quality release partner yearly careful modern shared daily reliable small open with for and our"
).split()


def numbered_jobs(count, first=0):
    """Distinct jobs as (title, company, place, link)."""
    return [
        (f"Data Engineer Unit {n}", f"Firma {n} AG", "Bern", f"https://portal.example.com/job/{100_000 + n}")
        for n in range(first, first + count)
    ]


def alert_mail(jobs, subject="New jobs for your search", received=None, sender="alerts@portal.example.com"):
    cards = "".join(
        f'<tr><td><a href="{escape(url)}">{escape(title)}</a><p>{escape(company)}</p><p>{escape(place)}</p></td></tr>\n'
        for title, company, place, url in jobs
    )
    footer = '<p><a href="https://portal.example.com/unsubscribe">Unsubscribe from this job alert</a></p>'
    body = f"<html><body><h1>Your job alert</h1><table>{cards}</table>{footer}</body></html>"
    return plain_mail(subject, body, received, f"Job Alerts <{sender}>", "html")


def plain_mail(subject, body, received=None, sender="Mia <mia@example.net>", subtype="plain"):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, "lena.vogt@example.org", subject
    if received:
        mail["Date"] = format_datetime(received)
    mail.set_content(body, subtype=subtype)
    return mail.as_bytes()


def read_mail(raw):
    (mail,) = read_mails(raw)
    return mail


def forwarded(*mails):
    """As attachments, all at once."""
    cover = EmailMessage()
    cover["From"], cover["Subject"] = "lena.vogt@example.org", "Fwd: Look"
    for raw in mails:
        cover.add_attachment(raw, maintype="application", subtype="octet-stream", filename="mail.eml")
    return cover.as_bytes()


def odd_alert(sender):
    """An alert that only a model can read."""
    body = (
        f'<p>Have a look at <a href="https://t.example.com/c/a1b2c3d4e5">Wizard of Light</a>, which {SECRET} wants.</p>'
        '<a href="https://t.example.com/unsubscribe">Unsubscribe</a>'
    )
    return plain_mail("New jobs for your job alert", body, sender=sender, subtype="html")


def all_bytes(directory):
    """Every file below it, and what the archives among them hold."""
    files = [path for path in directory.rglob("*") if path.is_file()]
    contents = [path.read_bytes() for path in files]
    for path in filter(zipfile.is_zipfile, files):
        with zipfile.ZipFile(path) as archive:
            contents += map(archive.read, archive.namelist())
    return b"".join(contents)


def mbox(*mails):
    return b"".join(b"From someone@example.net Mon Jan  4 06:00:00 2027\n" + raw + b"\n" for raw in mails)


def ad_text(seed, words=300):
    """The same text for the same seed, and an unrelated one for another."""
    chosen = random.Random(seed).choices(VOCABULARY, k=words)
    return "\n".join(" ".join(chosen[at : at + 12]).capitalize() + "." for at in range(0, words, 12))
