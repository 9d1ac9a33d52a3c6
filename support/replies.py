"""The invented replies and look-alikes that the reply reader learns from."""

import yaml

from job_radar_crew.models import Mail
from support.checkout import ROOT

ANY_SENDER = "Jobs <no-reply@ats.example>"


def labelled_replies():
    """Each mail with its right kind."""
    short, whole = (
        yaml.load((ROOT / "tests" / name).read_bytes(), yaml.CSafeLoader)
        for name in ("alerts/mail_kinds.yaml", "tracker/replies.yaml")
    )
    rows = [(kind, [*row, ANY_SENDER][2], *row[:2]) for kind, mails in short.items() for row in mails]
    rows += [(kind, *row) for kind, mails in whole.items() for row in mails]
    return [(kind, Mail(id="1", sender=sender, subject=subject, text=text)) for kind, sender, subject, text in rows]
