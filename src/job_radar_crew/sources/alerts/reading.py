"""Decides what kind of mail this is."""

import re
from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import NamedTuple

from job_radar_crew.models import Mail, MailKind, Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.lines import MailLine, read_lines
from job_radar_crew.sources.alerts.numbered import NumberedMail, number_links
from job_radar_crew.sources.alerts.postings import find_postings
from job_radar_crew.sources.alerts.signs import Signs, signs_of
from job_radar_crew.sources.mail.replies import opens_as_reply, reply_kind
from job_radar_crew.sources.markup import Piece, html_pieces, text_pieces

MAIL_SUBDOMAIN = re.compile(r"^(?:e?mail|alerts?|news|notif\w*|noreply)\.(?=.*\.)")


@dataclass
class Reading:
    kind: MailKind
    postings: list[Posting] = field(default_factory=list)
    portal: str = ""
    unsure: NumberedMail | None = None  # evidently an alert, but no job was found for sure


class _Part(NamedTuple):
    lines: list[MailLine]
    signs: Signs
    postings: list[Posting]


def read_alert(mail: Mail) -> Reading:
    """Raises InputError for a mail that is past a limit."""
    host = parseaddr(mail.sender)[1].rpartition("@")[2].lower()
    portal = links.portal_name(f"https://{host}") or MAIL_SUBDOMAIN.sub("", host)
    lines, signs, postings = _read_body(mail, portal)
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


def _read_body(mail: Mail, portal: str) -> _Part:
    """The HTML has more structure; the text serves where that fails."""
    if not mail.html:
        return _read_part(text_pieces(mail.text), mail, portal)
    rich = _read_part(html_pieces(mail.html), mail, portal)
    if rich.postings and all(found.company for found in rich.postings):
        return rich
    return max(rich, _read_part(text_pieces(mail.text), mail, portal), key=_yield_of)


def _read_part(pieces: list[Piece], mail: Mail, portal: str) -> _Part:
    lines = read_lines(pieces)
    signs = signs_of(mail, lines)
    return _Part(lines, signs, find_postings(lines, mail, portal, signs.speaks_of_jobs))


def _yield_of(part: _Part) -> tuple[int, bool]:
    return sum(2 + bool(found.company) for found in part.postings), bool(part.lines)
