"""Decides what kind of mail this is."""

import re
from dataclasses import dataclass, field
from email.utils import parseaddr

from job_radar_crew import links
from job_radar_crew.models import Mail, MailKind, Posting
from job_radar_crew.sources.alerts.lines import Line, read_lines
from job_radar_crew.sources.alerts.numbered import NumberedMail, number_links
from job_radar_crew.sources.alerts.postings import find_postings
from job_radar_crew.sources.alerts.signs import signs_of
from job_radar_crew.sources.markup import html_pieces, text_pieces
from job_radar_crew.sources.replies import opens_as_reply, reply_kind

MAIL_SUBDOMAIN = re.compile(r"^(?:e?mail|alerts?|news|notif\w*|noreply)\.(?=.*\.)")


@dataclass
class Reading:
    kind: MailKind
    postings: list[Posting] = field(default_factory=list)
    portal: str = ""
    unsure: NumberedMail | None = None  # evidently an alert, but no job was found for sure


def read_alert(mail: Mail) -> Reading:
    """Raises InputError for a mail that is past a limit."""
    host = parseaddr(mail.sender)[1].rpartition("@")[2].lower()
    portal = links.portal_name(f"https://{host}") or MAIL_SUBDOMAIN.sub("", host)
    lines, postings = _read_body(mail, portal)
    signs = signs_of(mail, lines)
    if signs.promises_jobs and not postings:
        postings = find_postings(lines, mail, portal, by_shape=True)
    is_alert = bool(postings) and signs.is_alert_with(postings)
    # An ad's own words ("we would love to meet you") must not turn an alert into a reply.
    # But a confirmation often suggests more jobs, and a rejection may link to the ad.
    if is_alert and signs.promises_jobs:
        may_be_reply = False
    else:
        may_be_reply = not (is_alert or signs.promises_jobs) or opens_as_reply(mail)
    if may_be_reply and (kind := reply_kind(mail)) != "other":
        return Reading(kind)
    if is_alert:
        return Reading("alert", postings, portal)
    if signs.promises_jobs:
        return Reading("alert", [], portal, number_links(lines, portal))
    return Reading("other")


def _read_body(mail: Mail, portal: str) -> tuple[list[Line], list[Posting]]:
    """The HTML has more structure; the text serves where that fails."""
    lines = read_lines(html_pieces(mail.html)) if mail.html else []
    postings = find_postings(lines, mail, portal)
    if not postings or not all(found.company for found in postings):
        plain_lines = read_lines(text_pieces(mail.text))
        plain = find_postings(plain_lines, mail, portal)
        if not lines or _yield_of(plain) > _yield_of(postings):
            return plain_lines, plain
    return lines, postings


def _yield_of(postings: list[Posting]) -> int:
    return sum(2 + bool(found.company) for found in postings)
