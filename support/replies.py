"""The invented replies and look-alikes that the reply reader learns from."""

import yaml

from job_radar_crew.models import Mail
from support.checkout import ROOT
from support.inbox import read_mail
from support.template_alerts import templates_in

ANY_SENDER = "Jobs <no-reply@ats.example>"
FOLDER = ROOT / "tests" / "tracker" / "replies"


def short_replies():
    """Each mail with its right kind. They are a few sentences long, and were written with sight of the reader."""
    rows = [
        (kind, [*row, ANY_SENDER][2], *row[:2])
        for kind, mails in _load(ROOT / "tests" / "alerts" / "mail_kinds.yaml").items()
        for row in mails
    ]
    rows += [(kind, *row) for kind, mails in _load(FOLDER / "short.yaml").items() for row in mails]
    return [(kind, Mail(id="1", sender=sender, subject=subject, text=text)) for kind, sender, subject, text in rows]


def replies_by_writer():
    """Whole mails with their right kinds."""
    return {
        path.stem: [
            (one["kind"], Mail(id="1", sender=one["from"], subject=one["subject"], text=one["text"]))
            for one in _load(path)
        ]
        for path in sorted(FOLDER.glob("writer_*.yaml"))
    }


def alerts():
    return [read_mail(template.raw()) for template in templates_in(ROOT / "tests" / "alerts" / "portal_alerts.yaml")]


def sentences():
    return {kind: lines.splitlines() for kind, lines in _load(FOLDER / "sentences.yaml").items()}


def _load(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
