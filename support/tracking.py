"""Feeds the tracker and reads its proof."""

from job_radar_crew.models import Mail
from job_radar_crew.tracker.history import all_efforts
from job_radar_crew.tracker.replies import note_reply, waiting


def list_in_file(radar, *rows, header="date,company,role,result"):
    """Writes applications.csv, which the radar then reads anew."""
    (radar.folder.knowledge / "applications.csv").write_text("\n".join([header, *rows]), "utf-8")
    radar.__dict__.pop("knowledge", None)


def on_record(radar, *fields):
    return [tuple(getattr(effort, field) for field in fields) for effort in all_efforts(radar)]


def reply_to(radar, text, kind="rejection", subject="", sender="no-reply@ats.example.com", **fields):
    """The reply as the user is shown it."""
    mail = Mail(**{"id": text, "sender": sender, "subject": subject, "text": text} | fields)
    note_reply(radar, mail, kind)
    return next((reply for reply in waiting(radar) if reply.mail_id == mail.id), None)
